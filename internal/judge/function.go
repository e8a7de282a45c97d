package judge

import (
	"slices"

	"hanoi/solver"
)

// A Function is what can vary in the form of the recursion that the course teaches:
//
//	def hanoi(n, source, target, spare):
//	    if n == StopsAt: return
//	    hanoi(n-1, First)
//	    print(Print)
//	    hanoi(n-1, Second)
//
//	hanoi(disks, Outer)
type Function struct {
	StopsAt       int
	First, Second Arguments
	Print         [2]Role
	Outer         Arguments
}

// RightFunction returns the one that solves the puzzle.
func RightFunction() Function {
	return Function{First: RightFirstCall, Print: RightPrint, Second: RightSecondCall, Outer: RightOuterCall}
}

// Run returns the moves that the function prints, when the tower is to go from A to C.
func (f Function) Run(disks int) []solver.Move {
	program := textbook()
	program.smallest = f.StopsAt + 1
	program.first = f.First
	program.second = f.Second
	program.print = f.Print
	program.printSmallest = f.Print
	program.outer = f.Outer
	return slices.Collect(program.run(disks, pegs{Source: 0, Spare: 1, Target: 2}))
}

// A Bug is a function with one wrong line.
type Bug struct {
	Function Function
	Mistake  Mistake
	Written  []Role // as in a [Slip]
}

// Bugs returns every slip that can be made in one line of a [Function].
func Bugs() []Bug {
	var bugs []Bug
	add := func(mistake Mistake, written []Role, change func(*Function)) {
		f := RightFunction()
		change(&f)
		bugs = append(bugs, Bug{Function: f, Mistake: mistake, Written: written})
	}
	add(StopsEarly, nil, func(f *Function) { f.StopsAt = 1 })
	add(StopsLate, nil, func(f *Function) { f.StopsAt = -1 })
	for _, a := range otherOrders(RightFirstCall) {
		add(WrongFirstCall, a[:], func(f *Function) { f.First = a })
	}
	for _, p := range otherPrints() {
		add(WrongPrint, p[:], func(f *Function) { f.Print = p })
	}
	for _, a := range otherOrders(RightSecondCall) {
		add(WrongSecondCall, a[:], func(f *Function) { f.Second = a })
	}
	for _, a := range otherOrders(RightOuterCall) {
		add(WrongOuterCall, a[:], func(f *Function) { f.Outer = a })
	}
	return bugs
}
