package postlink

import "slices"

// A goroutine has its own stack in memory. The stack pointer is global 0, of which
// a function keeps a copy in local 1.
var (
	getSP    = instruction{opLocalGet, "\x01"}
	teeSP    = instruction{opLocalTee, "\x01"}
	saveSP   = instruction{opGlobalSet, "\x00"}
	reloadSP = []instruction{{opGlobalGet, "\x00"}, {opLocalSet, "\x01"}}
	lowerSP  = []instruction{getSP, constant(8), {op: opI32Sub}, teeSP, saveSP}
)

func push(value ...instruction) []instruction {
	return slices.Concat(lowerSP, []instruction{getSP}, value, []instruction{access(opI64Store, 3, 0)})
}

var (
	anyCall = instruction{opCall, anyNumber}
	leave   = instruction{op: opReturn}

	// afterCall leaves the function too if the call gave 1, which means that the
	// goroutine has stopped running.
	afterCall = append(slices.Clip(reloadSP), instruction{opBrIf, anyNumber})

	// functionOfAddress leaves in local 0 the function that an indirect call goes to.
	functionOfAddress = []instruction{{opI64Const, constant(entryBits).immediates}, {op: opI64ShrU}, narrow, setEntry}
)

// entryBits is how much of an address is the entry. The rest names the function, and is never 0.
const entryBits = 16

// Go pushes the return address at every call, and then passes the entry 0. These pass
// the address instead, so that the code to push it stands once, in the function called.
var calls = []shortcut{
	{append(push(anyI64), constant(0), anyCall), []instruction{anyI32, anyCall}},
	{
		slices.Concat(push(anyI64), functionOfAddress, []instruction{constant(0), getEntry}),
		slices.Concat(functionOfAddress, []instruction{anyI32, getEntry}),
	},
	// Inside an if, these are calls of morestack or sigpanic. Neither returns, so each gives 1.
	{
		slices.Concat([]instruction{{opIf, noResult}, anyI32, anyCall}, afterCall, []instruction{{op: opEnd}}),
		[]instruction{{opIf, noResult}, anyI32, anyCall, leave, {op: opEnd}},
	},
	// A return takes off the frame and the address in two steps.
	{
		[]instruction{teeSP, saveSP, getSP, constant(8), add, teeSP, saveSP, constant(0), leave},
		[]instruction{constant(8), add, saveSP, constant(0), leave},
	},
}

// pushReturnAddress does nothing when it is given an entry, as for resuming or a tail call.
var pushReturnAddress = slices.Concat(
	[]instruction{getEntry, constant(entryBits), {op: opI32ShrU}, {opIf, noResult}},
	push(getEntry, widen),
	[]instruction{constant(0), setEntry, {op: opEnd}})

// passReturnAddresses must be applied to every Go function, or to none.
func passReturnAddresses(code []instruction) []instruction {
	return slices.Insert(shorten(code, calls), len(reloadSP), pushReturnAddress...)
}
