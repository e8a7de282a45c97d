package movelist

import (
	"cmp"
	"slices"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
	"hanoi/solver"
)

// A history is the moves that a passage's positions imply.
type history struct {
	last solver.Position
	pegs int

	moves   []placedMove
	earlier []Lines // the runs before the last
	jump    *Error

	direction int    // +1 if stacks are written from the top down, -1 if from the bottom up, 0 if none has shown it
	disorder  *Error // a stack that goes the other way
}

type placedMove struct {
	place int
	move  solver.Move
}

// markPositions finds the lines that together give the place of each disk, and marks them as positions.
// It returns nil if the passage has no stack that could not as well be a move.
func (p passage) markPositions(lineCounts []lineCount) *history {
	isSurelyAStack := func(u lineCount) bool {
		return len(u.Stacks) > 0 && (u.Kind != line.Moves || len(u.Stacks[0].Disks) == 0 || slices.Max(u.Stacks[0].Disks) == 0)
	}
	if !slices.ContainsFunc(lineCounts, isSurelyAStack) {
		return nil
	}
	h := &history{}
	for place := p.begin; place < p.end; place++ {
		stacks, lines := p.from(place).firstStacks()
		slices.SortStableFunc(stacks, byLabel)
		pos, isPosition := line.PositionOf(stacks)
		if len(stacks) < p.hints.Pegs || !isPosition {
			isBroken := len(stacks) >= p.hints.Pegs && h.last != nil && p.at(place).Kind == line.Position
			if isBroken && h.jump == nil {
				h.jump = p.errorAt(lines.end-1, Jump)
			}
			continue
		}
		lines.mark(line.Position, func(e *entry) bool {
			return len(e.Moves) == 1 && len(e.Stacks) == 1 && e.Stacks[0].Label.Kind == token.None
		})
		h.pegs = len(stacks)
		h.add(lines, pos)
		h.checkOrder(lines, stacks)
		place = lines.end - 1
	}
	return h
}

// byLabel orders stacks by their pegs' names, as far as those are A to J, numbers or places.
func byLabel(a, b line.Stack) int {
	isInitial := func(s line.Stack) bool { return s.Label.IsLetter() && s.Label.Value >= token.LetterA+solver.MaxPegs }
	switch {
	case isInitial(a) || isInitial(b):
		return 0
	case a.Label.IsPlace():
		return cmp.Compare(a.Label.Sense, b.Label.Sense)
	default:
		return cmp.Compare(a.Label.Value, b.Label.Value)
	}
}

func (h *history) checkOrder(lines stretch, stacks []line.Stack) {
	for _, s := range stacks {
		disks := slices.DeleteFunc(slices.Clone(s.Disks), func(disk token.Value) bool { return disk == 0 })
		for i := 1; i < len(disks); i++ {
			direction := cmp.Compare(disks[i], disks[i-1])
			h.direction = cmp.Or(h.direction, direction)
			if direction != h.direction && h.disorder == nil {
				h.disorder = lines.errorAt(lines.end-1, Jump)
			}
		}
	}
}

// firstStacks returns the stacks of as many lines in a row as it takes to have one for each peg, and those lines.
func (s stretch) firstStacks() ([]line.Stack, stretch) {
	var stacks []line.Stack
	for place, e := range s.entries() {
		isOtherForm := len(stacks) > 0 && len(e.Stacks) > 0 && e.Stacks[0].Label.Kind != stacks[0].Label.Kind
		if len(e.Stacks) == 0 || isOtherForm {
			return stacks, s.upTo(place)
		}
		stacks = append(stacks, e.Stacks...)
		if len(stacks) >= s.hints.Pegs {
			return stacks, s.upTo(place + 1)
		}
	}
	return stacks, s
}

func (h *history) add(lines stretch, pos solver.Position) {
	place := lines.end - 1
	areTowers := len(pos) > 1 && pos.IsTower() && h.last.IsTower()
	if startsAgain := len(pos) != len(h.last) || (areTowers && pos[0] != h.last[0]); startsAgain {
		if len(h.moves) > 0 {
			h.earlier = append(h.earlier, h.stretch(lines.text).lines())
		}
		*h = history{pegs: h.pegs, last: pos, earlier: h.earlier}
		// Some programs print nothing until they have made a move.
		if tower := solver.Tower(len(pos), lines.hints.Start); slices.Equal(pos[1:], tower[1:]) {
			h.last = tower
		}
	}
	var changed []solver.Move
	for i := range pos {
		if pos[i] != h.last[i] {
			changed = append(changed, solver.Move{Disk: i + 1, From: h.last[i], To: pos[i]})
		}
	}
	if len(changed) > 1 && h.jump == nil {
		h.jump = lines.errorAt(place, Jump)
	}
	if len(changed) == 1 {
		h.moves = append(h.moves, placedMove{place: place, move: changed[0]})
	}
	h.last = pos
}

func (h *history) stretch(t *text) stretch {
	return stretch{text: t, begin: h.moves[0].place, end: h.moves[len(h.moves)-1].place + 1}
}

func (h *history) reading() *Reading {
	moves := func(yield func(int, solver.Move) bool) {
		for _, m := range h.moves {
			if !yield(m.place, m.move) {
				return
			}
		}
	}
	return &Reading{Pegs: h.pegs, Disks: len(h.last), Moves: moves}
}

// outweighs reports whether the positions are the list. Moves that are written out come first, unless they are a few mentions.
func (h *history) outweighs(writtenMoves int) bool {
	return len(h.moves) > 0 && writtenMoves < shortestPattern && 3*writtenMoves <= len(h.moves)
}
