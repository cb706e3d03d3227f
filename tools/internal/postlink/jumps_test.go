package postlink

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var mnemonics = map[string]instruction{
	"block": {opBlock, noResult}, "loop": {opLoop, noResult}, "if": {opIf, noResult}, "else": {op: opElse}, "end": {op: opEnd},
	"br": {op: opBr}, "br_if": {op: opBrIf}, "br_table": {op: opBrTable}, "nop": {op: opNop},
	"call": {op: opCall}, "const": {op: opI32Const}, "get": {op: opLocalGet}, "set": {op: opLocalSet},
	"simd": {op: 0xfd},
}

// assemble makes a function with one i64 local. Each number is one byte.
func assemble(source string) []byte {
	body := []byte{1, 1, 0x7e}
	for word := range strings.FieldsSeq(source) {
		if in, known := mnemonics[word]; known {
			body = appendCode(body, in)
		} else if n, err := strconv.Atoi(word); err == nil {
			body = append(body, byte(n))
		} else {
			panic("no such instruction: " + word)
		}
	}
	return body
}

// threeCases is a function as Go writes it. Entries 0 and 1 lead to the first
// case, 2 to the second and 3 to the third.
func threeCases(cases [3]string) []byte {
	return assemble("block loop block block block get 0 br_table 3 0 0 1 2 end " + strings.Join(cases[:], " end ") + " end end end")
}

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
		if got, want := rewriteFunction(threeCases(test.from)), threeCases(test.to); !bytes.Equal(got, want) {
			t.Errorf("%s:\n got % x\nwant % x", name, got, want)
		}
	}
}

func TestFunctionsThatStayAsTheyAre(t *testing.T) {
	const ahead = "const 3 set 0 br 2"
	for name, body := range map[string][]byte{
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
		"an unknown instruction":       threeCases([3]string{ahead, "simd 12"}),
		"a loop with no switch":        assemble("loop block const 0 set 0 br 1 end end end"),
		"a table that leaves the loop": assemble("block loop block get 0 br_table 1 0 2 const 0 set 0 br 1 end end end end"),
	} {
		if got := rewriteFunction(slices.Clone(body)); !bytes.Equal(got, body) {
			t.Errorf("%s:\n got % x\nwant % x", name, got, body)
		}
	}
}
