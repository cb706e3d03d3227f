package postlink

import (
	"iter"
	"slices"
)

// dropUnusedCases joins each case that nothing leads to with the one before it, which
// runs on into it. It follows jumpDirectly, and takes the entries that jumps still use.
//
// It must know every place where Go resumes a function. After a Go upgrade, compare
// them with the uses of ARESUMEPOINT in the compiler and the assembler.
func dropUnusedCases(code []instruction, jumpedTo []int) []instruction {
	count, table, _ := findSwitch(code)
	targets := code[table].depths()
	cases, tail := splitCases(code[table+2:], count)

	entered := make([]bool, count) // through the table
	for _, entry := range jumpedTo {
		entered[targets[entry]] = true
	}
	for k, body := range cases {
		// A goroutine resumes after a call. After a recover, it goes on at the call
		// that runs what was deferred, for which Go begins a case.
		entered[k] = entered[k] || k == 0 || endsWith(cases[k-1], afterCall) || startsWith(body, lowerSP)
	}
	used := slices.Clone(entered)
	for k, body := range cases {
		for _, blocksOut := range exits(body) {
			if target := k + 1 + blocksOut; target < count {
				used[target] = true
			}
		}
	}
	var dropped []int
	for k, kept := range used {
		if !kept {
			dropped = append(dropped, k)
		}
	}
	// renumber also serves for the blocks round the switch, which follow its cases.
	renumber := func(k int) int {
		before, _ := slices.BinarySearch(dropped, k)
		return k - before
	}

	depths, latest := appendNumber(nil, len(targets)-1), 0
	for _, k := range targets {
		if entered[k] {
			latest = renumber(k)
		}
		depths = appendNumber(depths, latest) // An entry that nobody takes packs best as a repeat.
	}
	joined := slices.Concat(code[:table-1-len(dropped)], []instruction{getEntry, {opBrTable, string(depths)}})
	for k, body := range cases {
		if used[k] {
			joined = append(joined, instruction{op: opEnd})
		}
		for i, blocksOut := range exits(body) {
			body[i] = branch(body[i].op, body[i].number()-blocksOut+renumber(k+1+blocksOut)-renumber(k+1))
		}
		joined = append(joined, body...)
	}
	return append(joined, tail...)
}

// splitCases cuts code at the ends of the switch's blocks. The tail begins with the loop's.
func splitCases(code []instruction, count int) (cases [][]instruction, tail []instruction) {
	start, depth := 0, 0
	for i, in := range code {
		if depth += in.nesting(); depth < 0 {
			if cases = append(cases, code[start:i]); len(cases) == count {
				return cases, code[i:]
			}
			start, depth = i+1, 0
		}
	}
	return cases, nil
}

// exits yields the place of each branch out of a case, and how many of the blocks round
// the case it passes.
func exits(body []instruction) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		depth := 0
		for i, in := range body {
			depth += in.nesting()
			if (in.op == opBr || in.op == opBrIf) && in.number() >= depth && !yield(i, in.number()-depth) {
				return
			}
		}
	}
}
