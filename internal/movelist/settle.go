package movelist

import (
	"slices"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// settle gives each line its kind, with the help of the lines round it.
func settle(p passage, reader *line.Reader, hints Hints) passage {
	p.stretch = withStyle(p.stretch, p.header, reader)
	p.stretch = p.marked(stepNumbers(p.stretch), line.Prose)
	histories, stacks := historiesOf(p.stretch, hints)
	p.stretch = withoutDrawings(p.marked(stacks, line.Position))
	counts := p.tally()
	example := usualLine(counts)
	isDoubted := func(e *entry) bool { return e.Doubt != line.NoDoubt && !isWrittenLike(e, example) }
	if slices.ContainsFunc(counts, func(u lineCount) bool { return isDoubted(u.entry) }) {
		p.stretch = p.reread(func(e *entry) line.Line {
			if !isDoubted(e) {
				return e.Line
			}
			return e.Dismissed()
		})
	}
	if len(histories) > 0 {
		// Moves that are written out come first, unless they are a few mentions.
		if written := p.countMoves(); written < shortestPattern && 3*written <= len(histories[len(histories)-1].moves) {
			p.stretch = asMoves(p.stretch, histories, reader)
			p.histories = histories
			return p
		}
	}
	if example != nil {
		p.stretch = p.marked(restatements(p.stretch, example), line.Talk)
		p.stretch = withDisksApart(p.stretch, reader)
	}
	p.example = example
	return p
}

// stepNumbers returns the lines such as "12" that read as a move, where lines of one number have counted up to them from 1.
func stepNumbers(s stretch) (places []int) {
	next := 1
	for place, e := range s.entries() {
		if e.count == nil || *e.count != next {
			continue
		}
		next++
		if e.hasMoves() {
			places = append(places, place)
		}
	}
	return places
}

// usualLine returns a line in the wording that most moves have. Lines that are in doubt count only if they are nearly all there is.
func usualLine(counts []lineCount) *entry {
	sure, sureMoves := commonestWording(counts, func(u lineCount) bool { return u.Doubt == line.NoDoubt })
	doubted, doubtedMoves := commonestWording(counts, func(u lineCount) bool { return u.Doubt != line.NoDoubt })
	isAllThereIs := isOneLine(counts) && doubted != nil && doubted.Doubt == line.Mention
	isRepeated := doubtedMoves >= shortestPattern && sureMoves < shortestPattern && doubtedMoves > 2*sureMoves
	if isAllThereIs || isRepeated {
		return doubted
	}
	return sure
}

func isOneLine(counts []lineCount) bool {
	written := slices.DeleteFunc(slices.Clone(counts), func(u lineCount) bool { return len(u.Tokens) == 0 })
	return len(written) == 1 && written[0].times == 1
}

// commonestWording returns a line of the wording that most moves have, and of that wording's commonest shape.
func commonestWording(counts []lineCount, test func(lineCount) bool) (example *entry, most int) {
	type shape struct {
		wording                   string
		tokens, numbers, capitals int
		disk                      token.Kind
	}
	moves := map[string]int{}
	lines := map[shape]int{}
	commonest := map[string]shape{}
	examples := map[string]*entry{}
	for _, u := range counts {
		if !u.hasMoves() || !test(u) {
			continue
		}
		key := u.Wording().Key()
		own := shape{key, len(u.Tokens), u.Tokens.Count(token.Number), u.Tokens.Count(token.Capital), u.Moves[0].Disk.Kind}
		moves[key] += u.times * len(u.Moves)
		lines[own] += u.times
		if lines[own] > lines[commonest[key]] || examples[key] == nil {
			examples[key], commonest[key] = u.entry, own
		}
		if moves[key] >= most {
			example, most = examples[key], moves[key]
		}
	}
	return example, most
}

// isWrittenLike reports whether a line that is in doubt is too like the usual one to be anything but a move.
func isWrittenLike(e, example *entry) bool {
	const shortestLead = 2 // "from" alone does not tell a move from a plan
	if example == nil {
		return false
	}
	usual := example.Wording()
	if e.Doubt == line.Mention {
		return e.IsJoinedLike(&example.Line) && e.Moves[0].IsUnlabelled == example.Moves[0].IsUnlabelled
	}
	return e.Has(usual) && (len(usual.Lead) >= shortestLead || example.Doubt == line.Plan)
}

// restatements returns the lines that give the same move as their neighbour in another form. These are the second
// of two lines, if every move has two, or else each heading such as "Step 2: Move disk 3 to C" over that move.
func restatements(s stretch, example *entry) []int {
	mayBeHeading := map[*entry]bool{}
	for _, u := range s.tally() {
		if len(u.Moves) == 1 && u.mayBeHeadingAmong(example) {
			mayBeHeading[u.entry] = true
		}
	}
	var headings, echoes []int
	allEcho, lines := true, 1
	for gap := range s.gaps() {
		said, next := s.at(gap.begin-1), s.at(gap.end)
		lines++
		if allEcho && lines%2 == 0 {
			allEcho = len(said.Moves)+len(next.Moves) == 2 && said.Moves[0].HasPegsOf(next.Moves[0]) && !next.Tokens.IsWordedLike(said.Tokens)
			echoes = append(echoes, gap.end)
		}
		if !allEcho && len(mayBeHeading) == 0 {
			return nil
		}
		if mayBeHeading[said] && !mayBeHeading[next] && len(next.Moves) == 1 && announces(said.Moves[0], next.Moves[0]) {
			headings = append(headings, gap.begin-1)
		}
	}
	if allEcho && lines%2 == 0 && len(echoes) >= shortestPattern {
		return echoes
	}
	return headings
}

func (e *entry) mayBeHeadingAmong(example *entry) bool {
	isNumbered := func(e *entry) bool { return e.Opening().Has(token.StepNumber, token.Bullet) }
	isReworded := !e.Has(example.Wording())
	standsOut := isNumbered(e) && (isReworded || !isNumbered(example))
	return standsOut || line.IsTalk(e.Tokens) || (isReworded && !e.IsPlain && e.Moves[0].Notation != line.Repeated)
}

// announces allows that a heading has a word for a peg or a disk where its move has a letter or a number.
func announces(heading, move *line.Move) bool {
	agreesOn := func(a, b token.Token) bool {
		return a.Value == b.Value || a.Kind != b.Kind && (a.Is(token.Word, token.None) || b.Is(token.Word, token.None))
	}
	return !move.Cells[line.First].IsDisk() && agreesOn(heading.Disk, move.Disk) &&
		agreesOn(heading.Cells[line.First], move.Cells[line.First]) && agreesOn(heading.Cells[line.Second], move.Cells[line.Second])
}
