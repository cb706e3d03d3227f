// Package postlink rewrites what Go's linker writes for js/wasm into a module
// that is smaller and starts faster. A browser copies and checks all of the code at
// every visit, and compiles each function that it runs. The module does the same as
// before, except that its stack traces have no files or lines.
//
// What the code looks like is decided in Go's cmd/internal/obj/wasm/wasmobj.go.
package postlink

import (
	"cmp"
	"encoding/binary"
	"errors"
	"slices"
)

// From the WebAssembly binary format, in which sections come in this order.
const (
	headerBytes     = 8
	customSection   = 0
	typeSection     = 1
	importSection   = 2
	functionSection = 3
	startSection    = 8
	codeSection     = 10
	dataSection     = 11
)

var errLayout = errors.New("the compiled program is not laid out as expected")

// sections holds the contents of each section, by its ID.
type sections [dataSection + 1][]byte

// Rewrite returns the improved module.
func Rewrite(module []byte) ([]byte, error) {
	var (
		s      sections
		custom []byte
	)
	r := &reader{rest: module}
	rewritten := slices.Clone(r.bytes(headerBytes))
	for r.more() {
		switch id, section := r.byte(), r.sized(); {
		case id == customSection:
			custom = appendSized(append(custom, id), section)
		case id == startSection || id > dataSection: // We add a start, and later sections count the segments.
			r.fail()
		default:
			s[id] = section
		}
	}
	if r.err != nil {
		return nil, r.err
	}
	if err := s.rewrite(); err != nil {
		return nil, err
	}
	for id, section := range s {
		if section != nil {
			rewritten = appendSized(append(rewritten, byte(id)), section)
		}
	}
	return append(rewritten, custom...), nil
}

func (s *sections) rewrite() (err error) {
	if s[codeSection] != nil {
		if s[codeSection], err = rewriteCode(s[codeSection], s[functionSection]); err != nil {
			return err
		}
	}
	memory, err := initialMemory(s[dataSection])
	if err != nil {
		return err
	}
	dropLineNumbers(memory, (&reader{rest: s[functionSection]}).number())
	if index, found := takeIndex(memory); found {
		s.runAtStart(index.writer())
	}
	s[dataSection] = segmentsOf(memory)
	return nil
}

// runAtStart adds a function that runs as soon as memory is filled.
func (s *sections) runAtStart(body []byte) {
	const takesAndGivesNothing = "\x60\x00\x00"
	imported := (&reader{rest: s[importSection]}).number() // Go imports only functions.
	signature := s.add(typeSection, []byte(takesAndGivesNothing))
	s.add(functionSection, appendNumber(nil, signature))
	s[startSection] = appendNumber(nil, imported+s.add(codeSection, appendSized(nil, body)))
}

// add puts an item at the end of a section, and returns its number there.
func (s *sections) add(id int, item []byte) int {
	r := &reader{rest: s[id]}
	count := r.number()
	s[id] = slices.Concat(appendNumber(nil, count+1), r.rest, item)
	return count
}

func rewriteCode(section, signatures []byte) ([]byte, error) {
	// The runtime's few other functions are written in assembly, and take no entry.
	const goSignature = 0
	bodies, types := &reader{rest: section}, &reader{rest: signatures}
	count := bodies.number()
	if count != types.number() {
		return nil, errLayout
	}
	rewritten := appendNumber(nil, count)
	for range count {
		locals, code, err := decodeFunction(bodies.sized())
		if err != nil {
			return nil, err
		}
		// The build's ID is given a function that is never called.
		if types.number() == goSignature && !slices.Equal(code, []instruction{constant(0), {op: opEnd}}) {
			if !startsWith(code, reloadSP) {
				return nil, errLayout
			}
			code = improve(code)
		}
		rewritten = appendSized(rewritten, appendCode(slices.Clone(locals), code...))
	}
	return rewritten, cmp.Or(bodies.err, types.err)
}

// improve takes a Go function. Each step counts on the shape that those before it leave.
func improve(code []instruction) []instruction {
	code = foldBranches(passReturnAddresses(jumpDirectly(code)))
	return foldOffsets(shorten(code, conversions))
}

func appendNumber(b []byte, n int) []byte { return binary.AppendUvarint(b, uint64(n)) }

func appendSized(b, data []byte) []byte { return append(appendNumber(b, len(data)), data...) }
