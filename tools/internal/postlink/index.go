package postlink

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// Go's runtime finds the function at an address through an index, findfunctab, with a
// bucket for every 4,096 addresses. In wasm each function takes 65,536 of them, so the index
// only counts the functions, 16 times over. It is still half of the program's data.
const (
	bucketBytes        = 20
	bucketsPerFunction = 16
	functionBytes      = bucketsPerFunction * bucketBytes
)

// functionIndex is where the index lies in memory.
type functionIndex struct{ address, functions int }

func bucketsOf(function int) []byte {
	var bucket [bucketBytes]byte
	binary.LittleEndian.PutUint32(bucket[:], uint32(function))
	return bytes.Repeat(bucket[:], bucketsPerFunction)
}

// takeIndex clears the index from memory, if it is there, and says where it was.
func takeIndex(memory []byte) (index functionIndex, found bool) {
	if index.address = bytes.Index(memory, slices.Concat(bucketsOf(0), bucketsOf(1), bucketsOf(2))); index.address < 0 {
		return index, false
	}
	for rest := memory[index.address:]; bytes.HasPrefix(rest, bucketsOf(index.functions)); rest = rest[functionBytes:] {
		clear(rest[:functionBytes])
		index.functions++
	}
	return index, true
}

// writer returns the body of a function that puts the index back. Its loop takes one
// turn for each function: V8 would set about optimising one with a turn for each bucket.
func (index functionIndex) writer() []byte {
	const twoIntegers = "\x01\x02\x7f"
	function, distance := instruction{opLocalGet, "\x00"}, instruction{opLocalGet, "\x01"}
	code := []instruction{{opLoop, noResult}, function, constant(functionBytes), {op: opI32Mul}, {opLocalSet, "\x01"}}
	for bucket := range bucketsPerFunction {
		code = append(code, distance, function, access(opI32Store, 2, index.address+bucket*bucketBytes))
	}
	code = append(code, function, constant(1), add, instruction{opLocalTee, "\x00"},
		constant(index.functions), instruction{op: opI32LtU}, branch(opBrIf, 0), instruction{op: opEnd}, instruction{op: opEnd})
	return appendCode([]byte(twoIntegers), code...)
}
