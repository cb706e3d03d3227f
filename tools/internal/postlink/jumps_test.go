package postlink

import (
	"strings"
	"testing"
)

// threeCases is a function as Go writes it. Entries 0 and 1 lead to the first
// case, 2 to the second and 3 to the third. A goroutine may resume at each.
func threeCases(cases [3]string) string {
	return "block loop block block block get 0 br_table 3 0 0 1 2 end lower " + strings.Join(cases[:], " end lower ") + " end end end"
}

func rewriteJumps(code []instruction) []instruction { return foldBranches(jumpDirectly(code)) }

func TestJumps(t *testing.T) {
	for name, test := range map[string]struct{ from, to [3]string }{
		"to the next case":        {[3]string{"const 2 set 0 br 2"}, [3]string{"br 0"}},
		"past a case":             {[3]string{"const 3 set 0 br 2"}, [3]string{"br 1"}},
		"from a later case":       {[3]string{1: "const 3 set 0 br 1"}, [3]string{1: "br 0"}},
		"on a condition":          {[3]string{"get 1 if const 3 set 0 br 3 end"}, [3]string{"get 1 br_if 1"}},
		"after other work":        {[3]string{"get 1 if call 7 const 3 set 0 br 3 end"}, [3]string{"get 1 if call 7 br 2 end"}},
		"from an else":            {[3]string{"get 1 if else const 3 set 0 br 3 end"}, [3]string{"get 1 if else br 2 end"}},
		"beside an indirect call": {[3]string{"set 0 const 0 get 0 const 2 set 0 br 2"}, [3]string{"set 0 const 0 get 0 br 0"}},
		"beside a jump back":      {[3]string{"const 3 set 0 br 2", "const 1 set 0 br 1"}, [3]string{"br 1", "const 1 set 0 br 1"}},
		"a nop":                   {[3]string{"call 1 nop call 2"}, [3]string{"call 1 call 2"}},
	} {
		expect(t, name, rewriteJumps, threeCases(test.from), threeCases(test.to))
	}
}

func TestFunctionsThatStayAsTheyAre(t *testing.T) {
	const ahead = "const 3 set 0 br 2"
	for name, body := range map[string]string{
		"a jump to its own case":       threeCases([3]string{1: "const 2 set 0 br 1"}),
		"a jump back from inside ifs":  threeCases([3]string{2: "get 1 if get 1 if const 3 set 0 br 2 end end"}),
		"a way out of the function":    threeCases([3]string{"const 3 set 0 br 3"}),
		"an if that only leaves":       threeCases([3]string{"get 1 if br 0 end"}),
		"a reader of the local":        threeCases([3]string{ahead, "get 0 set 1"}),
		"a trip with the old local":    threeCases([3]string{ahead, "br 1"}),
		"a trip on a condition":        threeCases([3]string{ahead, "get 1 const 0 set 0 br_if 1"}),
		"a trip through another table": threeCases([3]string{ahead, "get 1 br_table 1 0 1"}),
		"a computed case":              threeCases([3]string{ahead, "get 1 set 0 br 1"}),
		"an entry beyond the table":    threeCases([3]string{"const 9 set 0 br 2"}),
		"a loop with no switch":        "loop block const 0 set 0 br 1 end end end",
		"a table that leaves the loop": "block loop block get 0 br_table 1 0 2 const 0 set 0 br 1 end end end end",
	} {
		expect(t, name, rewriteJumps, body, body)
	}
}

func TestUnusedCasesAreJoined(t *testing.T) {
	const three, two, one = "block loop block block block get 0 br_table 2 ", "block loop block block get 0 br_table 2 ", "block loop block get 0 br_table 2 "
	for name, test := range map[string]struct{ from, to string }{
		"that only run on": {three + "0 1 2 end call 1 end call 2 end call 3", one + "0 0 0 end call 1 call 2 call 3"},
		"under a jump":     {three + "0 1 2 end get 1 if const 2 set 0 br 3 end end call 2 end call 3", two + "0 0 0 end get 1 br_if 0 call 2 end call 3"},
		"inside a loop":    {three + "0 1 2 end call 1 end call 2 end const 1 set 0 br 0", two + "0 1 1 end call 1 end call 2 const 1 set 0 br 0"},
		"before a loop":    {three + "0 1 2 end const 0 set 0 br 2 end call 2 end const 2 set 0 br 0", two + "0 0 1 end const 0 set 0 br 1 call 2 end const 2 set 0 br 0"},
		"after a call":     {three + "0 1 2 end call 1 reload br_if 3 end call 2 end call 3", two + "0 1 1 end call 1 reload br_if 2 end call 2 call 3"},
		"before a defer":   {three + "0 1 2 end call 1 end call 2 end lower", two + "0 0 1 end call 1 call 2 end lower"},
	} {
		expect(t, name, rewriteJumps, test.from+" end end end", test.to+" end end end")
	}
}
