package movelist

import (
	"slices"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// withoutTalk returns a stretch from its first move to its last. It leaves out the lines before and after
// the list that read as a move and are a title, a plan or a summary. The verdict names those.
func (p settled) withoutTalk(s stretch) stretch {
	s = s.trimmed()
	body := s.trimmedTo(func(place int) bool { return p.isSurelyAMove(s, place) })
	if body == s || 2*body.countMoves() <= s.countMoves() { // there is no usual wording to go by
		return s
	}
	spacing := 0
	for gap := range body.gaps() {
		spacing = max(spacing, gap.end-gap.begin)
	}
	for body.begin > s.begin {
		outer := s.upTo(body.begin).trimmed().end - 1
		if p.isTalk(outer, s.from(outer+1).upTo(body.begin), body, spacing) {
			break
		}
		body.begin = outer
	}
	for body.end < s.end {
		outer := s.from(body.end).trimmed().begin
		if p.isTalk(outer, s.from(body.end).upTo(outer), body, spacing) {
			break
		}
		body.end = outer + 1
	}
	return body
}

// A fit is how closely a line is worded like most of its list.
type fit uint8

const (
	usual    fit = iota
	prefixed     // the usual words, after others
	reworded
)

func (p settled) fitOf(e *entry) fit {
	switch {
	case !e.Has(p.example.Wording()):
		return reworded
	case e.Opening().Count(token.Word) > p.example.Opening().Count(token.Word):
		return prefixed
	default:
		return usual
	}
}

func (p settled) isSurelyAMove(s stretch, place int) bool {
	e := s.at(place)
	return e.Kind == line.Moves && (p.fitOf(e) == usual || e.IsPlain) && !p.mayBeAFigure(e) && !p.isInPlan(place)
}

// mayBeAFigure reports whether a line is a number such as "31" or a tower such as "[3, 2, 1]", beside a list that is not written so.
func (p settled) mayBeAFigure(e *entry) bool {
	m := e.Moves[0]
	isOneNumber := len(e.Moves) == 1 && m.Notation == line.Short && m.Cells[line.First].Kind == token.Number
	return (isOneNumber || e.IsWholeTower()) && m.Notation != p.example.Moves[0].Notation
}

// isInPlan reports whether a move stands between two remarks on several disks, as the middle step of the recursion does.
func (p settled) isInPlan(place int) bool {
	isPlan := func(place int) bool {
		return p.has(place) && p.at(place).Kind == line.Suspect && p.at(place).Tokens.Has(token.Pile)
	}
	return isPlan(place-1) && isPlan(place+1)
}

// isTalk decides on a line next to a list's body that is not surely a move. The gap is what parts them.
func (p settled) isTalk(place int, gap, body stretch, spacing int) bool {
	e := p.at(place)
	if p.mayBeAFigure(e) {
		return true
	}
	last, isNumbered := body.at(body.end - 1).stepNumber()
	next, hasNumber := e.stepNumber()
	isNextStep := place >= body.end && isNumbered && hasNumber && next == last+1
	if isNextStep && body.beginsNumbering() {
		return false
	}
	fit := p.fitOf(e)
	isSetOff := fit == reworded || gap.contains(func(e *entry) bool { return e.role == blank })
	if gap.end-gap.begin > spacing && isSetOff {
		return true
	}
	said := e.Moves[0]
	if len(e.Moves) > 1 || said.Disk.Kind != token.None {
		return false
	}
	// "3 schijven, A -> C" gives the task's size. What a prompt asks for stands before its colon.
	opening := e.Opening()
	hasExtraNumber := opening.Count(token.Number) > p.example.Opening().Count(token.Number)
	isPrompt := opening.Count(token.Colon) > 0 || opening.Has(token.Prompt)
	givesASize := hasExtraNumber && !isPrompt && len(p.example.Wording().Lead) == 0
	if fit != reworded && !givesASize {
		return false
	}
	return body.isSummedUpBy(said) || !body.hasPegsOf(said)
}

// isSummedUpBy reports whether a move leads from the list's first peg to its last.
func (s stretch) isSummedUpBy(m *line.Move) bool {
	first := s.at(s.begin).Moves[0]
	last := s.at(s.end - 1).Moves
	return m.Cells[line.First].Value == first.Cells[line.First].Value && m.Cells[line.Second].Value == last[len(last)-1].Cells[line.Second].Value
}

// hasPegsOf reports whether the list uses both names of a move.
func (s stretch) hasPegsOf(m *line.Move) bool {
	uses := func(name token.Token) bool {
		return s.contains(func(e *entry) bool {
			return slices.ContainsFunc(e.Moves, func(own *line.Move) bool {
				return own.Cells[line.First].Value == name.Value || own.Cells[line.Second].Value == name.Value
			})
		})
	}
	return uses(m.Cells[line.First]) && uses(m.Cells[line.Second])
}
