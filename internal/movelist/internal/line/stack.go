package line

import (
	"slices"

	"hanoi/internal/movelist/internal/token"
	"hanoi/solver"
)

// A Stack is the disks that are written for one peg.
type Stack struct {
	Disks []token.Value
	Label token.Token // its peg's name, or the zero token
}

// stacks reads what is on all of the pegs, as in "[[3, 2], [], [1]]".
func (p *parser) stacks(at int) (match, bool) {
	first := at
	isEnclosed := p.tokens[at].Kind == token.Open && p.tokens.At(at+1).Kind == token.Open
	if isEnclosed {
		first++
	}
	m := match{begin: at, end: first}
	for len(m.stacks) <= solver.MaxPegs {
		disks, end, found := p.bracketedDisks(p.skipSeparator(m.end))
		if !found {
			break
		}
		m.stacks = append(m.stacks, Stack{Disks: disks})
		m.end = end
		// Most arrays are moves, and show it at once.
		if !isEnclosed && hasDiskTwice(m.stacks) {
			return match{}, false
		}
	}
	if len(m.stacks) < solver.MinPegs || len(m.stacks) > solver.MaxPegs {
		return match{}, false
	}
	_, isPosition := PositionOf(m.stacks)
	return m, isPosition || slices.ContainsFunc(m.stacks, func(s Stack) bool { return len(s.Disks) == 0 })
}

// labelledStack reads what is on one peg, as in "A: 3 2".
func (p *parser) labelledStack(at int) (match, bool) {
	name := p.tokens[at]
	isInitial := name.Kind == token.Capital && name.Value != token.LetterA+'n'-'a' // N is the number of disks
	isPegName := name.Kind != token.Number && p.mayNamePeg(at) || name.Sense == token.NamedPeg
	if name.IsDisk() || (!isPegName && !isInitial) {
		return match{}, false
	}
	end := at + 1
	if p.tokens.At(end).Sense == token.Peg {
		end++
	}
	hasColon := p.tokens.At(end).Kind == token.Colon
	if hasColon || p.tokens.At(end).Kind == token.Arrow {
		end++
	}
	if disks, afterBrackets, found := p.bracketedDisks(end); found {
		return match{begin: at, end: afterBrackets, stacks: []Stack{{Disks: disks, Label: name}}}, true
	}
	disks, end := numbersAt(p.tokens, end)
	if p.tokens.At(end).Sense == token.Empty {
		end++
	}
	goesOn := len(disks) == 0 && p.tokens.At(end).IsText() && !p.tokens.At(end+1).Is(token.Colon, token.Number, token.Capital)
	return match{begin: at, end: end, stacks: []Stack{{Disks: disks, Label: name}}}, hasColon && !goesOn && !p.beginsMove(end-1)
}

func (p *parser) bracketedDisks(at int) (disks []token.Value, end int, found bool) {
	if p.tokens.At(at).Kind != token.Open {
		return nil, 0, false
	}
	disks, end = numbersAt(p.tokens, at+1)
	end = p.skipSeparator(end) // as in Python's (1,)
	return disks, end + 1, p.tokens.At(end).Kind == token.Close
}

// numbersAt returns up to a tower's worth of numbers, with any commas between them, and where they end.
func numbersAt(tokens token.List, begin int) (numbers []token.Value, end int) {
	for end = begin; tokens.At(end).Kind == token.Number && len(numbers) < int(token.Large); end++ {
		numbers = append(numbers, tokens[end].Value)
		if next := tokens.At(end + 1); next.Kind == token.Comma && next.Value != '|' && tokens.At(end+2).Kind == token.Number {
			end++
		}
	}
	return numbers, end
}

// loneStack returns the stack that a line such as "[3, 2]" or "| 3 2" may be. Most of them can be a move as well.
func loneStack(tokens token.List) []Stack {
	disks, end := numbersAt(tokens, 1)
	isBracketed := tokens.At(0).Kind == token.Open && tokens.At(end).Kind == token.Close && end == len(tokens)-1
	isBarred := tokens.At(0) == token.Token{Kind: token.Comma, Value: '|'} && end == len(tokens)
	if !isBracketed && !isBarred {
		return nil
	}
	return []Stack{{Disks: disks}}
}

// isPegHeading reports whether a line is "A B C", as it stands over or under a drawing.
func isPegHeading(tokens token.List) bool {
	next := token.LetterA
	for _, t := range tokens {
		if t.IsText() && t.Value == next {
			next++
		} else if t.IsText() && t.Sense != token.Peg || t.Is(token.Number, token.Arrow) {
			return false
		}
	}
	return next == token.LetterA+solver.MinPegs
}

func hasDiskTwice(stacks []Stack) bool {
	var seen [token.Large + 1]bool
	for _, s := range stacks {
		for _, disk := range s.Disks {
			if seen[disk] && disk != 0 {
				return true
			}
			seen[disk] = true
		}
	}
	return false
}

// PositionOf reads stacks that have each disk once. One 0 is the smallest disk, and several are empty slots.
func PositionOf(stacks []Stack) (pos solver.Position, ok bool) {
	var all []token.Value
	for _, s := range stacks {
		all = append(all, s.Disks...)
	}
	slices.Sort(all)
	zeros := max(0, slices.IndexFunc(all, func(v token.Value) bool { return v != 0 }))
	smallest := token.Value(0)
	if zeros != 1 {
		smallest = 1
		all = all[zeros:]
	}
	for i, disk := range all {
		if disk != smallest+token.Value(i) || disk == token.Large {
			return nil, false
		}
	}
	// In "(0, 1) (0, 2) (0, 3)" the zeros are pegs, since no stack has room for the tower.
	hasRoom := zeros <= 1 || slices.ContainsFunc(stacks, func(s Stack) bool { return len(s.Disks) >= len(all) || len(s.Disks) < 2 })
	pos = make(solver.Position, len(all))
	for peg, s := range stacks {
		for _, disk := range s.Disks {
			if disk >= smallest {
				pos[disk-smallest] = solver.Peg(peg)
			}
		}
	}
	return pos, len(pos) > 0 && len(stacks) <= solver.MaxPegs && hasRoom
}
