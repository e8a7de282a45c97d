package notation

import (
	"errors"
	"math/big"
	"strings"

	"hanoi/solver"
)

// A packed puzzle is short enough for a button's ID, where it stays for ever.
//
// It is one number of mixed radix, written in base 36. From the lowest digit up, version 1 has
// the pegs, the rule and the disks, and then the start and the goal. Each of those is either a tower's peg,
// or one more than the last peg followed by each disk's peg.
//
// Version 2 is for the rules that version 1 has no room for, and begins with "2.". After the disks it has a digit
// that is 0 for the rule's usual start and goal, which ends it. Otherwise the start and the goal follow,
// and then the colours of each: a 0 if it has none, or else a 1 and each disk's colour.
//
// The radixes below never change. A later version must begin with its number and a full stop.
// [Unpack] refuses every version that it does not know.
const (
	packedBase    = 36
	packedPegs    = 8  // 3 to 10
	packedDisks   = 64 // 1 to 64
	packedColours = 3
	packedFlag    = 2

	rulesInVersion1 = 3
	rulesInVersion2 = 64
	version2        = "2."
)

var errNoRoom = errors.New("notation: a packed puzzle has no room for this one")

// Pack writes a puzzle of 1 to 64 disks. It fails if that is not valid.
func Pack(p solver.Puzzle) (string, error) {
	if err := p.Validate(); err != nil {
		return "", err
	}
	if p.Disks() < 1 || p.Disks() > packedDisks || p.Rule >= rulesInVersion2 {
		return "", errNoRoom
	}
	var w digitWriter
	w.place.SetInt64(1)
	if p.Rule < rulesInVersion1 {
		w.putSize(p, rulesInVersion1)
		w.putPositions(p)
		return w.number.Text(packedBase), nil
	}
	w.putSize(p, rulesInVersion2)
	isOwn := !p.Equal(p.Rule.Puzzle(p.Disks(), p.Pegs))
	w.putFlag(isOwn)
	if isOwn {
		w.putPositions(p)
		w.putColours(p.StartColours)
		w.putColours(p.GoalColours)
	}
	return version2 + w.number.Text(packedBase), nil
}

type digitWriter struct{ number, place, scratch big.Int }

func (w *digitWriter) put(digit, radix int) {
	w.scratch.SetInt64(int64(digit))
	w.scratch.Mul(&w.scratch, &w.place)
	w.number.Add(&w.number, &w.scratch)
	w.scratch.SetInt64(int64(radix))
	w.place.Mul(&w.place, &w.scratch)
}

func (w *digitWriter) putFlag(flag bool) {
	digit := 0
	if flag {
		digit = 1
	}
	w.put(digit, packedFlag)
}

func (w *digitWriter) putSize(p solver.Puzzle, rules int) {
	w.put(p.Pegs-solver.MinPegs, packedPegs)
	w.put(int(p.Rule), rules)
	w.put(p.Disks()-1, packedDisks)
}

func (w *digitWriter) putPositions(p solver.Puzzle) {
	w.putPosition(p.Start, p.Pegs)
	w.putPosition(p.Goal, p.Pegs)
}

func (w *digitWriter) putPosition(pos solver.Position, pegs int) {
	if pos.IsTower() {
		w.put(int(pos[0]), pegs+1)
		return
	}
	w.put(pegs, pegs+1)
	for _, peg := range pos {
		w.put(int(peg), pegs)
	}
}

func (w *digitWriter) putColours(colours []solver.Colour) {
	w.putFlag(colours != nil)
	for _, colour := range colours {
		w.put(int(colour), packedColours)
	}
}

// Unpack undoes [Pack]. Every puzzle that it returns is valid.
func Unpack(text string) (p solver.Puzzle, ok bool) {
	digits, isVersion2 := strings.CutPrefix(text, version2)
	var r digitReader
	_, isNumber := r.number.SetString(digits, packedBase)
	if !isNumber || r.number.Sign() < 0 {
		return solver.Puzzle{}, false
	}
	if isVersion2 {
		p = r.takeVersion2()
	} else {
		p = r.takeUsual(rulesInVersion1)
		r.takePositions(&p)
	}
	isOfItsVersion := isVersion2 == (p.Rule >= rulesInVersion1)
	nothingIsLeft := r.number.Sign() == 0
	return p, isOfItsVersion && nothingIsLeft && p.Validate() == nil
}

type digitReader struct{ number, digit big.Int }

func (r *digitReader) take(radix int) int {
	r.number.DivMod(&r.number, big.NewInt(int64(radix)), &r.digit)
	return int(r.digit.Int64())
}

func (r *digitReader) takeVersion2() solver.Puzzle {
	p := r.takeUsual(rulesInVersion2)
	if isOwn := r.take(packedFlag) == 1; isOwn {
		r.takePositions(&p)
		p.StartColours = r.takeColours(len(p.Start))
		p.GoalColours = r.takeColours(len(p.Goal))
	}
	return p
}

// takeUsual reads the pegs, the rule and the disks, and returns their usual puzzle.
func (r *digitReader) takeUsual(rules int) solver.Puzzle {
	pegs := solver.MinPegs + r.take(packedPegs)
	rule := solver.Rule(r.take(rules))
	disks := 1 + r.take(packedDisks)
	return rule.Puzzle(disks, pegs)
}

func (r *digitReader) takePositions(p *solver.Puzzle) {
	p.Start = r.takePosition(len(p.Start), p.Pegs)
	p.Goal = r.takePosition(len(p.Goal), p.Pegs)
}

func (r *digitReader) takePosition(disks, pegs int) solver.Position {
	if peg := r.take(pegs + 1); peg < pegs {
		return solver.Tower(disks, solver.Peg(peg))
	}
	pos := make(solver.Position, disks)
	for i := range pos {
		pos[i] = solver.Peg(r.take(pegs))
	}
	return pos
}

func (r *digitReader) takeColours(disks int) []solver.Colour {
	if hasNone := r.take(packedFlag) == 0; hasNone {
		return nil
	}
	colours := make([]solver.Colour, disks)
	for i := range colours {
		colours[i] = solver.Colour(r.take(packedColours))
	}
	return colours
}
