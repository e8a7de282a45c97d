package movelist

import (
	"cmp"
	"slices"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// withStyle reads some lines again with what they show together: a header, numbered rows, or a sentence.
func withStyle(s stretch, header *line.Header, reader *line.Reader) stretch {
	style := line.Style{Header: header, RowsAreNumbered: rowsAreNumbered(s)}
	read := func(e *entry) line.Line {
		if e.isSpace() || e.isCode() {
			return e.Line
		}
		return reader.Read(e.Tokens, style)
	}
	if style.Header != nil || style.RowsAreNumbered {
		return s.reread(read)
	}
	// A program may word the move of its base case in a way of its own.
	const mostSentences = 2
	for range mostSentences {
		sentence := learnSentence(s.tally(), style, reader)
		if sentence == nil {
			break
		}
		style.Sentences = append(style.Sentences, sentence)
		s = s.reread(read)
	}
	return s
}

// rowsAreNumbered reports whether lines of four numbers begin 1, 2, 3.
func rowsAreNumbered(s stretch) bool {
	const mostLookedAt = 1000
	var firsts []token.Value
	for _, e := range s.upTo(min(s.end, s.begin+mostLookedAt)).entries() {
		if len(e.Moves) == 2 && e.Moves[0].Notation == line.NumberPair && !e.Moves[0].IsBracketed {
			firsts = append(firsts, e.Moves[0].Cells[line.First].Value)
		}
	}
	return len(firsts) >= shortestPattern && firsts[0] <= 1 && firsts[1] == firsts[0]+1 && firsts[2] == firsts[0]+2
}

// learnSentence returns a sentence that reads what the notations do not, or nil.
func learnSentence(counts []lineCount, style line.Style, reader *line.Reader) *line.Sentence {
	sample := sampleOf(counts, len(style.Sentences) > 0)
	if !slices.ContainsFunc(sample, func(u lineCount) bool {
		return u.Kind != line.Moves || !u.IsPlain || u.HasRemark || u.Stray.Kind != token.None
	}) {
		return nil
	}
	var lines []line.Sample
	for _, u := range sample {
		lines = append(lines, line.Sample{Tokens: u.firstTokens(), Times: u.times})
	}
	sentence := reader.LearnSentence(lines)
	if sentence == nil {
		return nil
	}
	if len(style.Sentences) > 0 && !sentence.HasPegsOf(style.Sentences[0]) {
		return nil
	}
	// It must read more than the notations do of the same lines, and must not be something that only accompanies their moves.
	var gained, readOtherwise int
	for i, u := range sample {
		before := u.Line
		if len(lines[i].Tokens) < len(u.Tokens) {
			before = reader.Read(lines[i].Tokens, line.Style{})
		}
		after := reader.Read(lines[i].Tokens, line.Style{Sentences: []*line.Sentence{sentence}})
		isRepeated := func(m *line.Move) bool { return m.Notation == line.Repeated }
		areStepAndDisk := before.Doubt == line.Mention && !sentence.HasNumberedPegs()
		switch {
		case slices.ContainsFunc(after.Moves, isRepeated) && isReadSurely(before) && !areStepAndDisk:
			gained += u.times * (len(after.Moves) - len(before.Moves))
		case slices.ContainsFunc(after.Moves, isRepeated):
			gained += u.times * len(after.Moves)
		case isReadSurely(before) && before.Doubt == line.NoDoubt && !mayBeDrawn(before):
			readOtherwise += u.times * len(before.Moves)
		}
	}
	gainsEnough := gained > 1 || (gained == 1 && isOneLine(counts))
	if !gainsEnough || readOtherwise >= shortestPattern {
		return nil
	}
	return sentence
}

// isReadSurely reports whether a line has moves that a sentence would read no better.
func isReadSurely(l line.Line) bool {
	if l.Kind != line.Moves {
		return false
	}
	return l.Doubt != line.Mention || l.Moves[0].IsOnlyNumbers()
}

// sampleOf returns enough of a passage to tell its sentence: the commonest lines that may have one.
func sampleOf(counts []lineCount, onlyUnread bool) []lineCount {
	const mostTokens = 10_000
	sample := slices.DeleteFunc(slices.Clone(counts), func(u lineCount) bool {
		isRead := u.Kind == line.Position || (onlyUnread && u.Kind == line.Moves)
		return len(u.Tokens) == 0 || u.isCode() || isRead
	})
	slices.SortStableFunc(sample, func(a, b lineCount) int { return cmp.Compare(b.times, a.times) })
	total := 0
	for i, u := range sample {
		total += len(u.firstTokens())
		if total > mostTokens {
			return sample[:i]
		}
	}
	return sample
}
