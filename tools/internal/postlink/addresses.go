package postlink

import "slices"

var (
	widen  = instruction{op: opI64ExtendI32U}
	narrow = instruction{op: opI32WrapI64}
	isZero = instruction{op: opI32Eqz}
	add    = instruction{op: opI32Add}
)

// Go works out addresses and truth values in 64 bits, and converts them at every use.
var conversions = []shortcut{
	{[]instruction{anyI64, narrow}, []instruction{anyI32}},
	{[]instruction{widen, narrow}, nil},
	{[]instruction{widen, anyI64, {op: opI64Add}, narrow}, []instruction{anyI32, add}},
	{[]instruction{widen, {op: opI64Eqz}}, []instruction{isZero}},
	{[]instruction{isZero, isZero, {opBrIf, anyNumber}}, []instruction{{opBrIf, anyNumber}}},
}

// foldOffsets moves the distance from the stack pointer into each load or store.
// Other sums stay, since they may count on wrapping round.
func foldOffsets(code []instruction) []instruction {
	onStack := []instruction{getSP, anyI32, add}
	folded := make([]instruction, 0, len(code))
	for _, in := range code {
		if opI32Load <= in.op && in.op <= opI64Store32 {
			end := len(folded) // of the address
			if in.op >= opI32Store {
				end = startOfValue(folded)
			}
			if endsWith(folded[:end], onStack) {
				r := in.reader()
				alignment, offset := r.number(), r.number()
				in = access(in.op, alignment, offset+folded[end-2].number())
				folded = slices.Delete(folded, end-2, end)
			}
		}
		folded = append(folded, in)
	}
	return folded
}

// startOfValue returns where the last value begins, or 0 if it is not a simple one.
func startOfValue(code []instruction) int {
	missing := 1
	for i, in := range slices.Backward(code) {
		switch op := in.op; {
		case op == opLocalGet, op == opGlobalGet, opI32Const <= op && op <= opF64Const:
			missing--
		case opI32Load <= op && op < opI32Store, op == opLocalTee, in == widen, in == narrow:
		case op == opI32Add, op == opI64Add:
			missing++
		default:
			return 0
		}
		if missing == 0 {
			return i
		}
	}
	return 0
}
