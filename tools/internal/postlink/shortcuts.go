package postlink

import (
	"math"
	"slices"
)

// A shortcut replaces a run of instructions with a shorter one that does the same.
// The numbers that match anyNumber fill its places in the replacement, in order.
type shortcut struct{ long, short []instruction }

// anyNumber stands for an index, a depth, or a constant from 0 to the largest i32.
const anyNumber = "any number"

var (
	anyI32 = instruction{opI32Const, anyNumber}
	anyI64 = instruction{opI64Const, anyNumber}
)

// shorten tries the shortcuts, in order, at each instruction.
func shorten(code []instruction, shortcuts []shortcut) []instruction {
	short := make([]instruction, 0, len(code))
	for _, in := range code {
		short = append(short, in)
		for _, s := range shortcuts {
			if endsWith(short, s.long) {
				short = s.take(short)
			}
		}
	}
	return short
}

func startsWith(code, pattern []instruction) bool {
	return len(code) >= len(pattern) && slices.EqualFunc(code[:len(pattern)], pattern, instruction.matches)
}

func endsWith(code, pattern []instruction) bool {
	return startsWith(code[max(len(code)-len(pattern), 0):], pattern)
}

func (in instruction) matches(pattern instruction) bool {
	switch {
	case in.op != pattern.op || pattern.immediates != anyNumber:
		return in == pattern
	case in.op == opI32Const || in.op == opI64Const:
		n := in.number()
		return uint(n) <= math.MaxInt32 && in.immediates == constant(n).immediates
	}
	return true
}

// take replaces the end of code, which must match.
func (s shortcut) take(code []instruction) []instruction {
	start := len(code) - len(s.long)
	var numbers []string
	for i, in := range s.long {
		if in.immediates == anyNumber {
			numbers = append(numbers, code[start+i].immediates)
		}
	}
	code = code[:start]
	for _, in := range s.short {
		if in.immediates == anyNumber {
			in.immediates, numbers = numbers[0], numbers[1:]
		}
		code = append(code, in)
	}
	return code
}
