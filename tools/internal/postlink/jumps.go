package postlink

import "slices"

// Go compiles a function to a loop around a switch, so that a goroutine can
// resume anywhere in it. Local 0 holds the entry (Go's PC_B), which is an index
// into the switch's table. Several entries may lead to one case:
//
//	loop
//	  block block block
//	  local.get 0  br_table 0 1 2
//	  end (case 0)  end (case 1)  end (case 2)
//	end
//
// Every jump sets that local and goes round the loop.
var (
	getEntry = instruction{opLocalGet, "\x00"}
	setEntry = instruction{opLocalSet, "\x00"}
)

// findSwitch returns the number of cases and the place of the br_table, if the
// function has that shape.
func findSwitch(code []instruction) (cases, table int, found bool) {
	loop := slices.IndexFunc(code, func(in instruction) bool { return in.op == opLoop })
	if loop < 0 {
		return 0, 0, false
	}
	cases = slices.IndexFunc(code[loop+1:], func(in instruction) bool { return in != instruction{opBlock, noResult} })
	table = loop + cases + 2
	found = cases > 0 && table < len(code) && code[table-1] == getEntry && code[table].op == opBrTable &&
		slices.Max(code[table].depths()) < cases
	return cases, table, found
}

// jumpDirectly turns each jump to a later case into a branch out of that case's
// block. Besides being slow, a trip round the loop counts as a loop's work in
// V8, which then sets about optimising functions while the page is starting.
//
// Such a jump no longer sets the local, so a function in which anything could
// read the old value is returned as it is.
func jumpDirectly(code []instruction) []instruction {
	cases, table, found := findSwitch(code)
	if !found {
		return code
	}
	targets := code[table].depths()
	direct := slices.Clone(code[:table+1])
	var jumpedTo []int // the entries of the jumps back
	ahead := cases     // the cases that have not begun; negative once the loop has ended
	depth := cases     // their blocks, and any others that are open inside the loop
	for i := table + 1; i < len(code); i++ {
		in := code[i]
		switch {
		case in == getEntry:
			// An indirect call parks its target there for one instruction.
			if code[i-2] != setEntry || code[i-1].op != opI32Const {
				return code
			}
		case ahead < 0:
		case in.nesting() != 0:
			depth += in.nesting()
			ahead = min(ahead, depth)
		case in.op == opBrTable:
			return code
		case slices.Contains(in.depths(), depth):
			entry := code[i-2].number()
			if in.op != opBr || code[i-1] != setEntry || uint(entry) >= uint(len(targets)) || code[i-2] != constant(entry) {
				return code
			}
			// The last case's block is the first inside the loop.
			if nesting := cases - targets[entry]; nesting <= ahead {
				direct, in = direct[:len(direct)-2], branch(opBr, depth-nesting)
			} else {
				jumpedTo = append(jumpedTo, entry)
			}
		}
		direct = append(direct, in)
	}
	return dropUnusedCases(direct, jumpedTo)
}

// foldBranches turns an if that holds nothing but a branch into a br_if.
func foldBranches(code []instruction) (folded []instruction) {
	onlyBranches := []instruction{{opIf, noResult}, {opBr, anyNumber}, {op: opEnd}}
	for _, in := range code {
		folded = append(folded, in)
		if n := len(folded); endsWith(folded, onlyBranches) && folded[n-2].number() > 0 {
			folded = append(folded[:n-3], branch(opBrIf, folded[n-2].number()-1))
		}
	}
	return folded
}
