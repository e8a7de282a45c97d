package view

import (
	"fmt"
	"strings"

	"hanoi/internal/lang"
	"hanoi/internal/notation"
	"hanoi/internal/render"
	"hanoi/solver"
)

// Puzzle names a puzzle: "5 disks, from A to C", with its pegs and rule unless they are
// the usual ones. Any remarks come after the disks.
func Puzzle(l *lang.Language, p solver.Puzzle, remarks ...string) string {
	parts := []string{Size(l, p)}
	parts = append(parts, remarks...)
	parts = append(parts, variants(l, p)...)
	parts = append(parts, l.Say("puzzle.route", startOf(p), goalOf(p)))
	return strings.Join(parts, ", ")
}

// variants names a puzzle's pegs and rule, unless they are the usual ones.
func variants(l *lang.Language, p solver.Puzzle) []string {
	var names []string
	if usualPegs, _ := p.Rule.Pegs(); p.Pegs != usualPegs {
		names = append(names, l.Say("puzzle.pegs", lang.Int(p.Pegs)))
	}
	if p.Rule != solver.Classic {
		names = append(names, Words(p.Rule).InFull(l))
	}
	return names
}

func startOf(p solver.Puzzle) lang.Arg {
	start, _ := notation.Layouts(p)
	return place(start, p.StartBoard)
}

func goalOf(p solver.Puzzle) lang.Arg {
	_, goal := notation.Layouts(p)
	return place(goal, p.GoalBoard)
}

// place writes a start or a goal inside a sentence, in a form that can be typed back. A tower may be too tall for a board.
func place(layout notation.Layout, board func() solver.Board) lang.Arg {
	if layout.IsTower() {
		return lang.Text(solver.Peg(layout.Pegs - 1).String())
	}
	var stacks []string
	for peg, stack := range board() {
		stacks = append(stacks, fmt.Sprintf("%v%v", solver.Peg(peg), stack))
	}
	return lang.Text("`" + strings.Join(stacks, " ") + "`")
}

// Headline names a puzzle and the length of its solution, which the caller has written as count.
func Headline(l *lang.Language, p solver.Puzzle, s *solver.Solution, count lang.Arg) string {
	puzzle := lang.Text(Puzzle(l, p))
	if s.Proven() {
		return l.Say("puzzle.fewest", puzzle, count)
	}
	return l.Say("puzzle.bestKnown", puzzle, count)
}

// PegList writes a board as "A: 3 2 | B: empty | C: 1".
func PegList(l *lang.Language, board solver.Board) string {
	return notation.PegList(board, l.Say("puzzle.empty"))
}

// Tower draws a board in text.
func Tower(board solver.Board) string { return CodeBlock(render.Text(board)) }

// NumberedTower draws a board of three pegs that are called 1, 2 and 3.
func NumberedTower(board solver.Board) string {
	return CodeBlock(strings.NewReplacer("A", "1", "B", "2", "C", "3").Replace(render.Text(board)))
}

// Position shows a board as a drawing and a peg list. Where there are too many disks to draw, the list stands alone.
func Position(l *lang.Language, board solver.Board) string {
	if board.Largest() > render.MaxTextDisks {
		return PegList(l, board)
	}
	return Lines(Tower(board), PegList(l, board))
}
