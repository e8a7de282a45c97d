package movelist

import (
	"slices"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// withoutTalk returns a stretch from its first move to its last. It leaves out the lines at either end that
// read as a move and state the task, or are figures. The verdict names those.
func withoutTalk(s stretch, example *entry) stretch {
	s = s.trimmed()
	usual := s.trimmedTo(func(e *entry) bool { return e.hasMoves() && isAsUsual(e, example) })
	if usual == s || 2*usual.countMoves() < s.countMoves() { // there is nothing to leave out, or no usual wording to go by
		return s
	}
	wordings := map[string]int{}
	for _, u := range s.tally() {
		wordings[u.firstTokens().WordingKey()] += u.times
	}
	var whole line.Move
	whole.Cells[line.First] = usual.firstMove().Cells[line.First]
	whole.Cells[line.Second] = usual.lastMove().Cells[line.Second]
	_, restIsWhole := sizeOfSolution(usual.countMoves())
	return s.trimmedTo(func(e *entry) bool {
		if !e.hasMoves() || isAsUsual(e, example) && e.IsPlain {
			return e.hasMoves()
		}
		isLikeAMove := e.IsPlain && e.Tokens.Has(token.Verb) || e.Has(example.Wording())
		mayFollowAPrompt := e.Opening().Count(token.Colon) > 0 && !s.at(s.begin+1).isSpace()
		isTitleOfAWhole := e == s.at(s.begin) && restIsWhole && !mayFollowAPrompt
		mayBeATitle := wordings[e.firstTokens().WordingKey()] == 1 && (!isLikeAMove || isTitleOfAWhole)
		isTheTask := mayBeATitle && len(e.Moves) == 1 && statesTheTask(e, example, &whole)
		return !isTheTask && !isAFigure(e, example)
	})
}

// isAsUsual reports whether a line of moves has the usual wording, with no more words before it.
func isAsUsual(e, example *entry) bool {
	return e.Has(example.Wording()) && e.Opening().Count(token.Word) <= example.Opening().Count(token.Word)
}

// statesTheTask reports whether a line goes from one position to another, gives the pegs their roles, or says in words where the whole list goes.
func statesTheTask(e, example *entry, whole *line.Move) bool {
	m := e.Moves[0]
	showsPositions := len(e.Stacks) > 1 && len(example.Stacks) == 0 && !e.IsPlain
	givesRoles := e.Tokens.Has(token.Source, token.Spare, token.Target) && !m.Cells[line.Second].IsPlace()
	isInWords := e.Tokens.Count(token.Word) > 0 && !m.IsBare() && e.Tokens[0].Kind != token.Open
	return showsPositions || m.Disk.Kind == token.None && (givesRoles || isInWords && m.HasPegsOf(whole))
}

// isAFigure reports whether a line is numbers such as "31", "[3, 2, 1]" or "2 4 8 16", which the list's moves are not like.
func isAFigure(e, example *entry) bool {
	const widestMove, lastUsualPeg = 4, 4
	numbers := e.Tokens.Count(token.Number)
	isLarge := func(t token.Token) bool { return t.Kind == token.Number && t.Value > lastUsualPeg }
	hasLargeNumber := slices.ContainsFunc(e.Tokens, isLarge)
	switch model := example.Moves[0]; {
	case e.hasMoves() && e.Moves[0].IsTowerOfThree():
		return model.Notation != line.NumberTriple
	case !hasNothingButNumbers(e.Tokens), model.Notation == line.Short:
		return false
	case model.IsOnlyNumbers():
		return hasLargeNumber && (numbers > widestMove && e.Tokens.Count(token.Open) < 2 || numbers == 1 && e.hasMoves())
	default:
		return hasLargeNumber || numbers >= widestMove
	}
}
