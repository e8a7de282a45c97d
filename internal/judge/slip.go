package judge

import (
	"cmp"
	"iter"
	"math/bits"
	"slices"
	"sync"

	"hanoi/internal/movelist"
	"hanoi/solver"
)

// A Mistake is one thing that can be wrong in the recursion.
type Mistake uint8

// The mistakes.
const (
	WrongFirstCall Mistake = iota
	WrongSecondCall
	WrongPrint
	WrongPrintOfSmallest // in the form that has a line of its own for disk 1
	PrintsBefore
	PrintsAfter
	StopsEarly
	StopsLate
	WrongOuterCall
	SwappedCalls
	NoFirstCall
	NoSecondCall
	NoReturn
	WrongDiskNumber
	OneDiskTooFew
	OneDiskTooMany
	BothCallsWrong // the one that takes two changes, as when the parameters are in another order than the calls assume
	FixedSpare
	NoBaseCase // known by its crash, and not by its moves
)

var kinds = map[Mistake]string{
	WrongFirstCall: "first-call", WrongSecondCall: "second-call",
	WrongPrint: "print", WrongPrintOfSmallest: "print",
	PrintsBefore: "order", PrintsAfter: "order",
	StopsEarly: "base-case", StopsLate: "base-case",
	WrongOuterCall: "target",
	SwappedCalls:   "swapped-calls",
	NoFirstCall:    "missing-call", NoSecondCall: "missing-call",
	NoReturn:        "missing-return",
	WrongDiskNumber: "disk-number",
	OneDiskTooFew:   "size", OneDiskTooMany: "size",
	BothCallsWrong: "both-calls",
	FixedSpare:     "fixed-spare",
	NoBaseCase:     "no-base-case",
}

// Kind returns the name by which scripts know a mistake.
func (m Mistake) Kind() string { return kinds[m] }

// A Slip says that a list is exactly what the textbook recursion prints with one mistake in it.
type Slip struct {
	Mistake Mistake
	Written []Role // the pegs of the wrong call or print, if the mistake is in one
	Disks   int
	Goal    solver.Peg
	Twins   []Slip // mistakes of other kinds that print the same list
}

type slipped struct {
	mistake Mistake
	written []Role
	program recursion
}

// slippedPrograms lists every program that is tried. Where two print the same, the earlier is the likelier.
var slippedPrograms = sync.OnceValue(func() []slipped {
	var all []slipped
	add := func(mistake Mistake, written []Role, change func(*recursion)) {
		program := textbook()
		change(&program)
		all = append(all, slipped{mistake: mistake, written: written, program: program})
	}
	for _, a := range otherOrders(RightFirstCall) {
		add(WrongFirstCall, a[:], func(r *recursion) { r.first = a })
	}
	for _, a := range otherOrders(RightSecondCall) {
		add(WrongSecondCall, a[:], func(r *recursion) { r.second = a })
	}
	for _, p := range otherPrints() {
		add(WrongPrint, p[:], func(r *recursion) { r.print, r.printSmallest = p, p })
		add(WrongPrint, p[:], func(r *recursion) { r.print = p })
		add(WrongPrintOfSmallest, p[:], func(r *recursion) { r.printSmallest = p })
	}
	for mistake, body := range [...][]statement{
		PrintsBefore: {printMove, firstCall, secondCall},
		PrintsAfter:  {firstCall, secondCall, printMove},
		SwappedCalls: {secondCall, printMove, firstCall},
		NoFirstCall:  {printMove, secondCall},
		NoSecondCall: {firstCall, printMove},
	} {
		if body != nil {
			add(Mistake(mistake), nil, func(r *recursion) { r.body = body })
		}
	}
	add(StopsEarly, nil, func(r *recursion) { r.smallest = 2 })
	add(StopsLate, nil, func(r *recursion) { r.smallest = 0 })
	for _, a := range otherOrders(RightOuterCall) {
		add(WrongOuterCall, a[:], func(r *recursion) { r.outer = a })
	}
	// The form with a line of its own for the smallest disk often has "disk 1" written out there.
	add(StopsEarly, nil, func(r *recursion) {
		r.smallest = 2
		r.label = asDiskOne(2)
	})
	add(StopsLate, nil, func(r *recursion) {
		r.smallest = 0
		r.label = asDiskOne(0)
	})
	add(NoReturn, nil, func(r *recursion) { r.repeatSmallest = true })
	add(WrongDiskNumber, nil, func(r *recursion) { r.label = func(int) int { return 1 } })
	add(WrongDiskNumber, nil, func(r *recursion) { r.label = func(level int) int { return max(1, level-1) } })
	add(WrongDiskNumber, nil, func(r *recursion) { r.label = func(level int) int { return level + 1 } })
	add(OneDiskTooFew, nil, func(r *recursion) { r.extraDisks = -1 })
	add(OneDiskTooMany, nil, func(r *recursion) { r.extraDisks = 1 })
	add(FixedSpare, nil, func(r *recursion) { r.hasFixedSpare = true })
	for _, first := range otherOrders(RightFirstCall) {
		for _, second := range otherOrders(RightSecondCall) {
			if areSwapped := first == RightSecondCall && second == RightFirstCall; !areSwapped {
				add(BothCallsWrong, nil, func(r *recursion) { r.first, r.second = first, second })
			}
		}
	}
	return all
})

func asDiskOne(smallest int) func(int) int {
	return func(level int) int {
		if level == smallest {
			return 1
		}
		return level
	}
}

func otherOrders(right Arguments) []Arguments {
	all := []Arguments{
		{Source, Target, Spare}, {Source, Spare, Target}, {Target, Source, Spare},
		{Target, Spare, Source}, {Spare, Source, Target}, {Spare, Target, Source},
	}
	return slices.DeleteFunc(all, func(a Arguments) bool { return a == right })
}

func otherPrints() [][2]Role {
	var all [][2]Role
	for from := range Spare + 1 {
		for to := range Spare + 1 {
			if printed := [2]Role{from, to}; printed != RightPrint {
				all = append(all, printed)
			}
		}
	}
	return all
}

// findSlip runs the slipped programs, and returns the first that prints the list, with its twins.
// Under three disks many slips print the same, so none is named.
func (t *trial) findSlip(task Task) *Slip {
	const fewestDisks = 3
	disks := t.likelySize(task)
	start := t.Puzzle.Start[0]
	hasNothingToDo := task.HasGoal() && t.Puzzle.Goal[0] == start
	if t.Outcome == Unreadable || !t.Puzzle.IsClassicTower() || disks < fewestDisks || hasNothingToDo {
		return nil
	}
	const movesInOpening = 64
	opening := slices.Collect(firstMoves(t.reading, movesInOpening).Moves)
	for _, goal := range task.goals(t.Puzzle) {
		given := pegs{Source: start, Target: goal, Spare: 3 - start - goal}
		var found []Slip
		for _, s := range slippedPrograms() {
			isOfItsKind := func(known Slip) bool { return known.Mistake.Kind() == s.mistake.Kind() }
			program := s.program.run(disks, given)
			if !slices.ContainsFunc(found, isOfItsKind) && t.beginsAlike(opening, program) && t.isPrintedBy(program) {
				found = append(found, Slip{Mistake: s.mistake, Written: s.written, Disks: disks, Goal: goal})
			}
		}
		if len(found) > 0 {
			found[0].Twins = found[1:]
			return &found[0]
		}
	}
	return nil
}

// likelySize returns the number of disks that a program was probably run with.
func (t *trial) likelySize(task Task) int {
	named := t.reading.Disks
	if named == 1 { // on every line, which is a slip itself
		named = 0
	}
	return min(cmp.Or(task.Disks, named, bits.Len(uint(t.reading.Len))), movelist.MaxDisks)
}

// beginsAlike rules out most programs, without the coroutine that it takes to compare one with a whole list.
func (t *trial) beginsAlike(opening []movelist.Move, program iter.Seq[solver.Move]) bool {
	for printed := range program {
		if len(opening) == 0 || !t.isAsPrinted(opening[0], printed) {
			break
		}
		opening = opening[1:]
	}
	return len(opening) == 0
}

func (t *trial) isAsPrinted(written movelist.Move, printed solver.Move) bool {
	if t.reading.DisksFromZero {
		printed.Disk++
	}
	return isSameMove(written.Move, printed)
}

func (t *trial) isPrintedBy(program iter.Seq[solver.Move]) bool {
	next, stop := iter.Pull(program)
	defer stop()
	for m := range t.reading.Moves {
		printed, ok := next()
		if !ok || !t.isAsPrinted(m, printed) {
			return false
		}
	}
	_, printsMore := next()
	return !printsMore
}

// isSameMove reports whether a move as it was written, perhaps with no disk or no source, can be another.
func isSameMove(written, other solver.Move) bool {
	diskAgrees := written.Disk == 0 || written.Disk == other.Disk
	sourceAgrees := written.From == movelist.Anywhere || written.From == other.From
	return diskAgrees && sourceAgrees && written.To == other.To
}
