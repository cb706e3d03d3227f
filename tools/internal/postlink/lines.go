package postlink

import (
	"bytes"
	"encoding/binary"
)

// The layout of the runtime's table of functions, from its pcHeader and _func. Go
// changes the number that opens the table whenever it changes this.
const (
	tableOpening = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// In the header, after the count of functions: distances from its start, 8 bytes each.
	filesAt     = 40 // cuOffset
	valuesAt    = 56 // pctabOffset
	functionsAt = 64 // pclnOffset

	// In a function's record, 4 bytes each. A list gives a value for each place in the function.
	frameListAt  = 16 // pcsp
	fileListAt   = 20 // pcfile
	lineListAt   = 24 // pcln
	otherCountAt = 28 // npcdata
	firstLineAt  = 36 // startLine
	otherListsAt = 44 // pcdata
)

// dropLineNumbers clears the files and lines of the source from memory, if it has a
// table of that many functions. A stack trace still names its functions.
func dropLineNumbers(memory []byte, count int) {
	order := binary.LittleEndian
	start := bytes.Index(memory, order.AppendUint64([]byte(tableOpening), uint64(count)))
	if start < 0 {
		return
	}
	table := memory[start:]
	header := func(at int) int { return int(order.Uint64(table[at:])) }
	values, functions := table[header(valuesAt):], table[header(functionsAt):]

	kept, moved := []byte{0}, map[uint32]uint32{0: 0} // 0 stands for no list
	keep := func(field []byte) {
		old := order.Uint32(field)
		if _, done := moved[old]; !done {
			moved[old] = uint32(len(kept))
			kept = append(kept, firstList(values[old:])...)
		}
		order.PutUint32(field, moved[old])
	}
	for i := range count {
		record := functions[order.Uint32(functions[8*i+4:]):]
		keep(record[frameListAt:])
		for other := range order.Uint32(record[otherCountAt:]) {
			keep(record[otherListsAt+4*other:])
		}
		for _, at := range []int{fileListAt, lineListAt, firstLineAt} {
			order.PutUint32(record[at:], 0)
		}
	}
	clear(table[header(filesAt):header(functionsAt)])
	copy(values, kept)
}

// firstList returns pairs of a change of value and a distance, up to a change of 0.
// Only the first pair may have that.
func firstList(values []byte) []byte {
	r := &reader{rest: values}
	r.skipNumbers(2)
	for r.number() != 0 {
		r.skipNumbers(1)
	}
	return r.since(values)
}
