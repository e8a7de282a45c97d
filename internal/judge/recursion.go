package judge

import "hanoi/solver"

// A Role is one of the recursion's three parameters, as in hanoi(n, source, target, spare).
type Role uint8

// The roles.
const (
	Source Role = iota
	Target
	Spare
)

// String returns the parameter's name, which is the same in every language.
func (r Role) String() string {
	return [...]string{Source: "source", Target: "target", Spare: "spare"}[r]
}

// Arguments are the pegs that a call passes on, in the order of the roles.
type Arguments [3]Role

// The textbook's calls and the pegs that it prints.
var (
	RightOuterCall  = Arguments{Source, Target, Spare}
	RightFirstCall  = Arguments{Source, Spare, Target}
	RightSecondCall = Arguments{Spare, Target, Source}
	RightPrint      = [2]Role{Source, Target}
)

// A statement is one line of the recursion's body.
type statement uint8

const (
	firstCall statement = iota
	printMove
	secondCall
)

// A recursion is the textbook program, perhaps with something changed. It covers both textbook forms: the one that
// stops at 0 prints disk 1 with its usual line, and the one that stops at 1 has a line of its own for that.
type recursion struct {
	outer, first, second Arguments
	print, printSmallest [2]Role
	body                 []statement

	smallest       int                 // the last level that prints
	repeatSmallest bool                // the line for the smallest disk lacks its return
	hasFixedSpare  bool                // every call parks on the outermost call's spare peg
	extraDisks     int                 // in the outermost call
	label          func(level int) int // the disk's number that is printed
}

func textbook() recursion {
	return recursion{
		outer:         RightOuterCall,
		first:         RightFirstCall,
		second:        RightSecondCall,
		print:         RightPrint,
		printSmallest: RightPrint,
		body:          []statement{firstCall, printMove, secondCall},
		smallest:      1,
		label:         func(level int) int { return level },
	}
}

type pegs [3]solver.Peg

func (p pegs) pass(a Arguments) pegs { return pegs{p[a[0]], p[a[1]], p[a[2]]} }

// run yields what the program prints for a tower. A move's disk may be 0.
func (r *recursion) run(disks int, given pegs) func(yield func(solver.Move) bool) {
	return func(yield func(solver.Move) bool) { r.call(disks+r.extraDisks, given.pass(r.outer), yield) }
}

func (r *recursion) call(level int, p pegs, yield func(solver.Move) bool) bool {
	move := func(printed [2]Role) solver.Move {
		return solver.Move{Disk: r.label(level), From: p[printed[0]], To: p[printed[1]]}
	}
	if level < r.smallest {
		return true
	}
	if level == r.smallest {
		return yield(move(r.printSmallest)) && (!r.repeatSmallest || yield(move(r.print)))
	}
	first, second := p.pass(r.first), p.pass(r.second)
	if r.hasFixedSpare {
		first[Spare], second[Spare] = p[Spare], p[Spare]
	}
	for _, s := range r.body {
		var goesOn bool
		switch s {
		case firstCall:
			goesOn = r.call(level-1, first, yield)
		case printMove:
			goesOn = yield(move(r.print))
		case secondCall:
			goesOn = r.call(level-1, second, yield)
		}
		if !goesOn {
			return false
		}
	}
	return true
}
