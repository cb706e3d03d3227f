package postlink

// The opcodes that need telling apart, from the WebAssembly binary format.
const (
	opUnreachable   = 0x00
	opNop           = 0x01
	opBlock         = 0x02
	opLoop          = 0x03
	opIf            = 0x04
	opElse          = 0x05
	opEnd           = 0x0b
	opBr            = 0x0c
	opBrIf          = 0x0d
	opBrTable       = 0x0e
	opReturn        = 0x0f
	opCall          = 0x10
	opCallIndirect  = 0x11
	opDrop          = 0x1a
	opSelect        = 0x1b
	opLocalGet      = 0x20
	opLocalSet      = 0x21
	opLocalTee      = 0x22
	opGlobalGet     = 0x23
	opGlobalSet     = 0x24
	opI32Load       = 0x28
	opI32Store      = 0x36
	opI64Store      = 0x37
	opI64Store32    = 0x3e
	opMemorySize    = 0x3f
	opI32Const      = 0x41
	opI64Const      = 0x42
	opF32Const      = 0x43
	opF64Const      = 0x44
	opI32Eqz        = 0x45
	opI32LtU        = 0x49
	opI64Eqz        = 0x50
	opI32Add        = 0x6a
	opI32Sub        = 0x6b
	opI32Mul        = 0x6c
	opI32ShrU       = 0x76
	opI64Add        = 0x7c
	opI64ShrU       = 0x88
	opI32WrapI64    = 0xa7
	opI64ExtendI32U = 0xad
	opI64Extend32S  = 0xc4
	opPrefixed      = 0xfc

	// These follow opPrefixed.
	opI64TruncSatF64U = 7
	opMemoryCopy      = 10
	opMemoryFill      = 11

	noResult = "\x40" // the type of a block that takes and leaves no value
)

// instruction keeps its immediates as they are encoded.
type instruction struct {
	op         byte
	immediates string
}

// constant returns an i32.const. Its number is signed, so the last byte of one
// that is not negative must not look it.
func constant(n int) instruction {
	var encoded []byte
	for ; n >= 0x40; n >>= 7 {
		encoded = append(encoded, byte(n)|0x80)
	}
	return instruction{opI32Const, string(append(encoded, byte(n)))}
}

func branch(op byte, depth int) instruction {
	return instruction{op, string(appendNumber(nil, depth))}
}

// access returns a load or a store. It is aligned to 1<<alignment bytes.
func access(op byte, alignment, offset int) instruction {
	return instruction{op, string(appendNumber(appendNumber(nil, alignment), offset))}
}

// nesting returns 1 if the instruction opens a block, and -1 if it closes one.
func (in instruction) nesting() int {
	switch in.op {
	case opBlock, opLoop, opIf:
		return 1
	case opEnd:
		return -1
	}
	return 0
}

func (in instruction) reader() *reader { return &reader{rest: []byte(in.immediates)} }

// number returns the first immediate.
func (in instruction) number() int { return in.reader().number() }

// depths returns how many blocks out each target of a branch lies.
func (in instruction) depths() (depths []int) {
	if in.op != opBr && in.op != opBrIf && in.op != opBrTable {
		return nil
	}
	r := in.reader()
	if in.op == opBrTable {
		r.number() // their count
	}
	for r.more() {
		depths = append(depths, r.number())
	}
	return depths
}

func decodeFunction(body []byte) (locals []byte, code []instruction, err error) {
	r := &reader{rest: body}
	r.skipNumbers(2 * r.number())
	locals = r.since(body)
	for r.more() {
		op, rest := r.byte(), r.rest
		skipImmediates(r, op)
		if op != opNop { // Go marks inlined calls with these.
			code = append(code, instruction{op, string(r.since(rest))})
		}
	}
	return locals, code, r.err
}

// skipImmediates fails on any instruction that Go does not emit.
func skipImmediates(r *reader, op byte) {
	within := func(first, last byte) bool { return first <= op && op <= last }
	switch {
	case within(opUnreachable, opNop), op == opElse, op == opEnd, op == opReturn, within(opDrop, opSelect), within(opI32Eqz, opI64Extend32S):
	case within(opBlock, opIf), within(opBr, opBrIf), op == opCall, within(opLocalGet, opGlobalSet), within(opMemorySize, opI64Const):
		r.skipNumbers(1)
	case op == opCallIndirect, within(opI32Load, opI64Store32):
		r.skipNumbers(2)
	case op == opBrTable:
		r.skipNumbers(r.number() + 1)
	case op == opF32Const:
		r.bytes(4)
	case op == opF64Const:
		r.bytes(8)
	case op == opPrefixed:
		switch op := r.number(); {
		case op == opMemoryCopy:
			r.skipNumbers(2)
		case op == opMemoryFill:
			r.skipNumbers(1)
		case op > opI64TruncSatF64U:
			r.fail()
		}
	default:
		r.fail()
	}
}

func appendCode(b []byte, code ...instruction) []byte {
	for _, in := range code {
		b = append(append(b, in.op), in.immediates...)
	}
	return b
}
