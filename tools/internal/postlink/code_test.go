package postlink

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

var mnemonics = map[string][]instruction{
	"block": {{opBlock, noResult}}, "loop": {{opLoop, noResult}}, "if": {{opIf, noResult}}, "else": {{op: opElse}}, "end": {{op: opEnd}},
	"br": {{op: opBr}}, "br_if": {{op: opBrIf}}, "br_table": {{op: opBrTable}}, "nop": {{op: opNop}}, "return": {leave},
	"call": {{op: opCall}}, "const": {{op: opI32Const}}, "const64": {{op: opI64Const}}, "get": {{op: opLocalGet}}, "set": {{op: opLocalSet}},
	"load": {{op: opI32Load}}, "store": {{op: opI64Store}}, "add": {add}, "add64": {{op: opI64Add}},
	"widen": {widen}, "narrow": {narrow}, "eqz": {isZero}, "eqz64": {{op: opI64Eqz}},
	"lower": lowerSP, "reload": reloadSP, "save": {saveSP}, "tee_sp": {teeSP}, "function_of_address": functionOfAddress,
}

// assemble reads a function's code, in which each number is one byte.
func assemble(t *testing.T, source string) []instruction {
	body := []byte{0} // no locals
	for word := range strings.FieldsSeq(source) {
		if code, known := mnemonics[word]; known {
			body = appendCode(body, code...)
		} else if n, err := strconv.Atoi(word); err == nil {
			body = append(body, byte(n))
		} else {
			t.Fatalf("no such instruction: %s", word)
		}
	}
	_, code, err := decodeFunction(body)
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	return code
}

func expect(t *testing.T, name string, rewrite func([]instruction) []instruction, from, to string) {
	t.Helper()
	if got, want := rewrite(assemble(t, from)), assemble(t, to); !slices.Equal(got, want) {
		t.Errorf("%s:\n got % x\nwant % x", name, appendCode(nil, got...), appendCode(nil, want...))
	}
}

func TestAddresses(t *testing.T) {
	const local = "get 1 widen const64 8 add64 narrow "
	rewrite := func(code []instruction) []instruction { return foldOffsets(shorten(code, conversions)) }
	for from, to := range map[string]string{
		"const64 5 narrow":                            "const 5",
		"const64 255 255 255 255 7 narrow":            "const 255 255 255 255 7",
		"eqz64 widen eqz64 eqz br_if 100":             "eqz64 br_if 100",
		"eqz widen narrow":                            "eqz",
		local + "load 2 4":                            "get 1 load 2 12",
		local + "get 2 store 3 0":                     "get 1 get 2 store 3 8",
		local + local + "load 2 0 store 3 1":          "get 1 get 1 load 2 8 store 3 9",
		"get 2 " + local + "store 3 0":                "get 2 get 1 const 8 add store 3 0",
		local + "get 2 get 3 add64 store 3 0":         "get 1 get 2 get 3 add64 store 3 8",
		local + "call 7 store 3 0":                    "get 1 const 8 add call 7 store 3 0",
		"get 2 widen const64 8 add64 narrow load 2 0": "get 2 const 8 add load 2 0",
	} {
		expect(t, from, rewrite, from, to)
	}
	for name, source := range map[string]string{
		"a negative distance":       "get 1 widen const64 120 add64 narrow load 2 16",
		"a constant beyond an i32":  "const64 128 128 128 128 8 narrow",
		"a padded constant":         "const64 129 128 128 128 128 0 narrow",
		"a truth value that counts": "get 2 eqz eqz set 3",
	} {
		expect(t, name, rewrite, source, source)
	}
}

func TestCalls(t *testing.T) {
	const pushed = "lower get 1 const64 130 128 8 store 3 0 "
	rewrite := func(code []instruction) []instruction { return shorten(code, calls) }
	for from, to := range map[string]string{
		pushed + "const 0 call 7":                                  "const 130 128 8 call 7",
		pushed + "function_of_address const 0 get 0":               "function_of_address const 130 128 8 get 0",
		"if " + pushed + "const 0 call 7 reload br_if 4 end":       "if const 130 128 8 call 7 return end",
		pushed + "const 0 call 7 reload br_if 4 end":               "const 130 128 8 call 7 reload br_if 4 end",
		"tee_sp save get 1 const 8 add tee_sp save const 0 return": "const 8 add save const 0 return",
		"const 0 call 7 return":                                    "const 0 call 7 return",
	} {
		expect(t, from, rewrite, from, to)
	}
}
