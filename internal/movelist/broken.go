package movelist

import (
	"slices"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// isWordedLike reports whether a line is the usual one with something else, such as "null" or "{n}", for its values.
func (e *entry) isWordedLike(usual *entry) bool {
	says := func(t token.Token) bool {
		return t.Is(token.Word, token.Arrow, token.BackArrow) && !usual.Moves[0].Holds(t)
	}
	words := slices.DeleteFunc(slices.Clone(usual.firstTokens()), func(t token.Token) bool { return !says(t) })
	hasRoom := len(e.Tokens)-e.Tokens.Count(token.Open)-e.Tokens.Count(token.Close) <= len(usual.Tokens)
	return len(words) > 0 && len(words) < len(e.Tokens) && hasRoom && isPartOf(words, e.Tokens) || e.hasTargetLike(usual)
}

// hasTargetLike reports whether a line has the first word of the usual one, and a peg after the word that leads to that one's target.
func (e *entry) hasTargetLike(usual *entry) bool {
	w := usual.Wording()
	link := w.Joint.At(len(w.Joint) - 1)
	at := slices.Index(e.Tokens, link)
	return link.IsText() && at > 0 && e.Tokens.At(at+1).Kind == w.Peg && e.Tokens[0].Wording() == usual.Tokens[0].Wording()
}

// lacksTheDisk reports whether a line names no disk where the usual one does, and is not plainly a move in a notation of its own.
func (c columns) lacksTheDisk(e, usual *entry, a assignment) bool {
	model := usual.Moves[0]
	if !e.hasMoves() || a.written(model).disk.Kind == token.None {
		return false
	}
	isJoinedAlike := e.IsJoinedLike(&usual.Line)
	lacksANumber := model.Disk.Kind != token.None && e.Opening().Count(token.Number) < usual.Opening().Count(token.Number)
	isInBrackets := e.Tokens.Count(token.Open) > 0
	lacksIt := func(m *line.Move) bool {
		hasLikePegs := m.Cells[line.Second].Kind == model.Cells[line.Second].Kind
		mayHaveItBetween := a.disk == line.Between || (m.Notation == model.Notation && model.IsUnlabelled)
		isAlike := hasLikePegs && (isJoinedAlike || mayHaveItBetween)
		if model.Notation == line.NumberTriple && m.Notation == line.NumberPair {
			isAlike = isInBrackets || !model.IsBracketed
		}
		lacksAStep := c.cells[line.Earlier] != nil && m.Cells[line.Earlier].Kind == token.None
		hasStepForDisk := isAlike && a.disk == line.Before && m.Disk.Kind == token.None && (lacksAStep || lacksANumber)
		return hasStepForDisk || (a.written(m).disk.Kind == token.None && (isAlike || !e.IsPlain))
	}
	return slices.ContainsFunc(e.EachMove(), lacksIt)
}

// isBroken reports whether a line breaks off, or is the list's usual line with a peg left out.
func isBroken(e, usual *entry) bool {
	model := usual.Moves[0]
	switch {
	case e.IsHalf:
		return true
	case e.Kind == line.Position || len(e.Tokens) == 0:
		return false
	case e.hasMoves():
		return e.Moves[0].Cells[line.First].IsDisk() && !model.Cells[line.First].IsDisk()
	case hasNothingButNumbers(e.Tokens) && hasNothingButNumbers(usual.firstTokens()):
		return true
	case model.Notation == line.Short || len(usual.Tokens) == 2:
		return len(e.Tokens) == 1 && e.Tokens[0].IsLetter()
	default:
		saysEnough := len(e.Tokens) >= shortestPattern && slices.ContainsFunc(e.Tokens, token.Token.IsValue) && e.Tokens.Count(token.Capital) < 2
		return saysEnough && !line.IsTalk(e.Tokens) && len(e.Tokens) < len(usual.Tokens) && isPartOf(e.Tokens, usual.firstTokens())
	}
}

// hasNothingButNumbers reports whether a line has small numbers, and no word, letter or arrow.
func hasNothingButNumbers(tokens token.List) bool {
	isSmall := func(t token.Token) bool {
		return t.Kind == token.Number && t.Value < token.Large && !t.Means(token.Bullet, token.Amount)
	}
	saysMore := func(t token.Token) bool { return t.IsText() || t.Is(token.Arrow, token.BackArrow) }
	return slices.ContainsFunc(tokens, isSmall) && !slices.ContainsFunc(tokens, saysMore)
}

// isPartOf reports whether some tokens are what is left of others when some are taken away. Any value stands for any other.
func isPartOf(part, whole token.List) bool {
	for _, t := range whole {
		next := part.At(0)
		areLikeValues := next.IsValue() && t.IsValue() && next.Kind == t.Kind
		if areLikeValues || next.Wording() == t.Wording() {
			part = part[1:]
		}
	}
	return len(part) == 0
}
