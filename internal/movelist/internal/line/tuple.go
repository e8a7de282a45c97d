package line

import (
	"slices"
	"strings"

	"hanoi/internal/movelist/internal/token"
)

// pair reads two letters or places with nothing but a comma, a dash or a disk between them.
func (p *parser) pair(at int) (match, bool) {
	second := p.skipSeparator(at + 1)
	if p.tokens.At(second).Kind == token.Number && !p.isLabel(second) {
		second = p.skipSeparator(second + 1)
	}
	first := p.tokens[at]
	if first.Kind == token.Number || !areAlike(first, p.tokens.At(second)) || p.beginsMove(second) || isPegHeading(p.tokens) {
		return match{}, false
	}
	move := Move{Notation: Pair}
	move.IsBracketed = p.isInTuple(at)
	third := p.skipSeparator(second + 1)
	if !areAlike(first, p.tokens.At(third)) || !p.tokens.At(third+1).Is(token.Close, token.None) || p.tokens.At(at-1).Kind == first.Kind {
		return p.joined(move, at, second, false), true
	}
	// In "(1 A C B)" one of the three is the spare peg or the disk.
	move.IsUnlabelled = true
	move.Cells[After] = p.tokens[third]
	m := p.joined(move, at, second, false)
	m.end = third + 1
	return m, true
}

// isInTuple reports whether a bracket opens just before a peg, or before the number that leads it.
func (p *parser) isInTuple(peg int) bool {
	isSecond := p.tokens.At(peg-1).Kind == token.Comma && p.tokens.At(peg-3).Kind == token.Open
	return isSecond || p.tokens.At(peg-1).Kind == token.Open
}

func (p *parser) skipSeparator(i int) int {
	if p.tokens.At(i).Is(token.Comma, token.Dash) {
		return i + 1
	}
	return i
}

// A numberRun is some numbers in a row.
type numberRun struct {
	items token.List
	// beforeChange is how many come before the separator changes, as it does after two in "1-3, 1-2". It is 0 if none does.
	beforeChange int
	end          int
}

func (p *parser) numberRunAt(at int) numberRun {
	var run numberRun
	var firstSeparator token.Token
	run.end = at
	for i := at; p.isItem(i, len(run.items)); i = p.skipSeparator(i + 1) {
		var separator token.Token
		if i > run.end {
			separator = p.tokens[i-1]
		}
		if len(run.items) == 1 {
			firstSeparator = separator
		} else if len(run.items) > 1 && run.beforeChange == 0 && separator != firstSeparator {
			run.beforeChange = len(run.items)
		}
		run.items = append(run.items, p.tokens[i])
		run.end = i + 1
	}
	return run
}

// isItem reports whether a token goes on a run of numbers, and does not begin what comes after that.
func (p *parser) isItem(i, itemsBefore int) bool {
	t := p.tokens.At(i)
	if t.Kind != token.Number || !canBePeg(t) || p.beginsMove(i) {
		return false
	}
	numbersTheNextMove := itemsBefore > 1 && p.isLabel(i) && p.isLabel(0) && p.tokens[i+1] == p.tokens[1]
	isADisk := itemsBefore > 0 && t.IsDisk() // the numbers after the first are pegs
	return !numbersTheNextMove && !isADisk
}

// numbers reads one move of two to four numbers, or many that have lost their line ends.
func (p *parser) numbers(at int) (match, bool) {
	begin := at
	isBracketed := p.tokens[at].Kind == token.Open
	if isBracketed {
		at++
	}
	run := p.numberRunAt(at)
	end := run.end
	if isBracketed {
		end = p.skipSeparator(end)
		isCutOff := end == len(p.tokens) && len(run.items) > 0
		if isCutOff && len(run.items) < 3 {
			return match{begin: begin, end: end, isHalf: true}, true
		}
		if !isCutOff && p.tokens.At(end).Kind != token.Close {
			return match{}, false
		}
		end = min(end+1, len(p.tokens))
	}
	isBrokenItem := isBracketed && p.tokens.At(begin-1).Is(token.Comma, token.Open) && p.tokens.At(begin-2).Kind == token.Close
	if len(run.items) == 0 || len(run.items) == 1 && !isBrokenItem {
		return match{}, false
	}
	items, width := p.rows(run, isBracketed)
	m := match{begin: begin, end: end, isHalf: width == 0}
	if m.isHalf {
		return m, true
	}
	m.first = at
	m.second = p.skipSeparator(at + 1)
	m.moves = make([]*Move, 0, len(items)/width)
	for row := range slices.Chunk(items, width) {
		m.moves = append(m.moves, p.Shared(numberMove(row, isBracketed)))
	}
	return m, true
}

// rows returns a run without any count of its moves, and how many numbers make a move. That is 0 if no number does.
func (p *parser) rows(run numberRun, isBracketed bool) (items token.List, width int) {
	const widest = 4
	items = run.items
	isOneMove := len(items) < widest || len(items) == widest && (isBracketed || p.style.RowsAreNumbered)
	switch {
	case len(items) == 1:
		return nil, 0
	case isOneMove:
		return items, len(items)
	case run.beforeChange > 0 && run.beforeChange <= widest && len(items)%run.beforeChange == 0:
		return items, run.beforeChange
	}
	// Pairs that have lost their line ends may have their count before or after them.
	count := token.Value(min(len(items)/2, int(token.Large)))
	switch last := len(items) - 1; {
	case len(items)%2 == 0:
		return items, 2
	case items[0].Value == count:
		return items[1:], 2
	case items[last].Value == count:
		return items[:last], 2
	default:
		return nil, 0
	}
}

func numberMove(row token.List, isBracketed bool) Move {
	move := Move{Notation: NumberPair, IsBracketed: isBracketed}
	move.Cells[First] = row[len(row)-2]
	move.Cells[Second] = row[len(row)-1]
	if len(row) > 2 {
		move.Notation = NumberTriple
		move.IsUnlabelled = true
		move.Cells[Before] = row[len(row)-3]
		move.Cells[Earlier] = row.At(len(row) - 4)
	}
	return move
}

// short reads pegs with no space between them, as people type them: "ac", "acabcb" or "13".
func (p *parser) short(at int) (match, bool) {
	t := p.tokens[at]
	m := match{begin: at, end: at + 1}
	if t.Kind == token.Number {
		if !p.isTwoPegs(t) || p.isLabel(at) || p.isAmongOtherValues(at) {
			return match{}, false
		}
		m.moves = []*Move{p.shortMove(token.Number, t.Value/10, t.Value%10)}
		return m, true
	}
	if !p.isPegLetters(t) {
		return match{}, false
	}
	letters := strings.ToLower(p.words.Spelling(t.Value))
	if len(letters)%2 != 0 {
		return match{}, false
	}
	m.moves = make([]*Move, 0, len(letters)/2)
	for i := 0; i < len(letters); i += 2 {
		from := token.LetterA + token.Value(letters[i]-'a')
		to := token.LetterA + token.Value(letters[i+1]-'a')
		m.moves = append(m.moves, p.shortMove(token.Small, from, to))
	}
	return m, true
}

// isAmongOtherValues reports whether a number has a neighbour that makes it a step or a disk, as in "12 A C".
func (p *parser) isAmongOtherValues(i int) bool {
	next := p.tokens.At(p.skipSeparator(i + 1))
	if next.Kind == token.Number {
		return next.Value < 10 && !p.isLabel(p.skipSeparator(i+1))
	}
	return next.IsText() && next.Sense != token.And || next.LeadsTo() || p.tokens.At(i-1).LeadsTo()
}

// isTwoPegs reports whether a number's two digits are two pegs, counted from 1.
func (r *Reader) isTwoPegs(t token.Token) bool {
	from, to := t.Value/10, t.Value%10
	return t.Sense == token.Unknown && min(from, to) > 0 && int(max(from, to)) <= r.shortPegs()
}

func (p *parser) shortMove(kind token.Kind, from, to token.Value) *Move {
	move := Move{Notation: Short}
	move.Cells[First] = token.Token{Kind: kind, Value: from}
	move.Cells[Second] = token.Token{Kind: kind, Value: to}
	return p.Shared(move)
}

// shortPegs allows for a fourth peg. More would make moves of words such as "be" and "if", unless the task has them.
func (r *Reader) shortPegs() int { return max(r.pegs, 4) }

func (r *Reader) isPegLetter(t token.Token) bool {
	return t.IsLetter() && int(t.Value-token.LetterA) < r.shortPegs()
}

func (r *Reader) isPegLetters(t token.Token) bool {
	const letters = "aAbBcCdDeEfFgGhHiIjJ"
	if t.Kind != token.Word {
		return false
	}
	spelling := r.words.Spelling(t.Value)
	return spelling != "" && strings.Trim(spelling, letters[:2*r.shortPegs()]) == ""
}
