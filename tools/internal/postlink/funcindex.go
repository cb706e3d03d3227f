package postlink

import (
	"bytes"
	"encoding/binary"
)

// Go's runtime finds a function from an address through findfunctab, which has
// a bucket for every 4,096 addresses. In wasm every function owns 65,536.
const (
	bucketBytes        = 20
	bucketsPerFunction = 16
)

// thinFunctionIndex clears all but the first of each function's buckets. They
// are a fifth of the program, and in wasm runtime.findfunc never reads them. A
// runtime that did would still be right, only slower: a bucket just says where
// a search may begin, and zero is the start of the list.
//
// An index that is laid out in any other way is left alone.
func thinFunctionIndex(memory []byte) {
	start := bytes.Index(memory, append(bucketsOf(1), bucketsOf(2)...))
	if start < 0 {
		return
	}
	rest := memory[start:]
	for function := uint32(1); ; function++ {
		buckets := bucketsOf(function)
		if !bytes.HasPrefix(rest, buckets) {
			return
		}
		clear(rest[bucketBytes:len(buckets)])
		rest = rest[len(buckets):]
	}
}

// bucketsOf returns what the linker writes for a function.
func bucketsOf(function uint32) []byte {
	bucket := make([]byte, bucketBytes)
	binary.LittleEndian.PutUint32(bucket, function)
	return bytes.Repeat(bucket, bucketsPerFunction)
}
