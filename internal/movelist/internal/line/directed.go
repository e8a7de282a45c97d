package line

import (
	"slices"

	"hanoi/internal/movelist/internal/token"
)

// directed reads two pegs with "to" or an arrow between them, or "to C from A".
func (p *parser) directed(at int) (match, bool) {
	second, isBackwards, found := p.secondPeg(at)
	if !found {
		return match{}, false
	}
	// In "1 -> 1 to 3" and "disk 1 to 3 from 1", the move begins later.
	if !p.follows(at, token.From) && p.leadsOn(at, second) {
		return match{}, false
	}
	move := Move{Notation: Directed}
	isAfterArrow := p.tokens.At(at-1).Kind == token.Arrow && p.tokens.At(at-2).Kind == token.Number
	move.IsUnlabelled = isAfterArrow && p.tokens[at].Kind == token.Number && p.tokens[at+1].Kind == token.Arrow // 1->2->3
	return p.joined(move, at, second, isBackwards), true
}

func (p *parser) leadsOn(first, second int) bool {
	_, isBackwards, beginsAnother := p.secondPeg(second)
	isChain := p.tokens.At(second+1).Kind == token.Arrow && p.tokens[second-1].Kind == token.Arrow
	return beginsAnother && (isChain || isBackwards || p.tokens[first].Kind == token.Number)
}

// beginsMove reports whether a token is the first peg of a move with words or an arrow.
func (p *parser) beginsMove(at int) bool {
	_, isRepeated := p.repeated(at)
	_, _, isDirected := p.secondPeg(at)
	return isRepeated || isDirected
}

func (p *parser) secondPeg(first int) (second int, isBackwards, found bool) {
	const wordsBeforeTo, wordsAfterFrom, wordsAfterTo = 2, 6, 4
	peg := p.tokens[first]
	endsATuple := p.tokens.At(first+1).Kind == token.Close && p.tokens.At(first-1).Kind == token.Comma
	if !canBePeg(peg) || endsATuple {
		return 0, false, false
	}
	middle := p.skipIdle(first+1, peg, wordsBeforeTo, false)
	if p.follows(first, token.From) {
		middle = p.skipIdle(first+1, peg, wordsAfterFrom, true)
	}
	link := p.tokens.At(middle)
	saysFromLast := link.Sense == token.From && p.follows(first, token.To)
	isBackwards = link.Kind == token.BackArrow || saysFromLast
	if !isBackwards && !link.LeadsTo() {
		return 0, false, false
	}
	hasDiskInArrow := peg.Kind != token.Number && p.tokens.At(middle+1).Kind == token.Number && p.tokens.At(middle+2).LeadsTo()
	if hasDiskInArrow { // a->1->c
		middle += 2
	}
	for p.tokens.At(middle+1).LeadsTo() || p.tokens.At(middle+1).Kind == token.Colon {
		middle++
	}
	isListOfWords := p.tokens.At(middle-1).Kind == token.Comma && p.tokens.At(middle+1).Kind == token.Comma // Prolog's [from,a,to,c]
	second = p.skipIdle(middle+1, peg, wordsAfterTo, isListOfWords)
	if p.isLabelOfPlace(second) {
		second++
	}
	target := p.tokens.At(second)
	isAimed := peg.IsDisk() && (target.Sense == token.NamedPeg || saysFromLast)
	sendsADisk := peg.IsDisk() && peg.Kind == token.Number && target.Kind == token.Capital && !isBackwards // "disk 1 to C"
	return second, isBackwards, (areAlike(peg, target) && !isAimed || sendsADisk) && !target.IsDisk()
}

// isLabelOfPlace reports whether a place only says what the next one is, as in "to destination End".
func (p *parser) isLabelOfPlace(i int) bool {
	return p.tokens.At(i).IsPlace() && p.tokens.At(i+1).IsPlace() && !p.tokens.At(i+2).LeadsTo() && !p.tokens.At(i+2).Means(token.Peg)
}

// follows reports whether a word of some sense stands shortly before a peg, with no other value between them.
func (p *parser) follows(peg int, senses ...token.Sense) bool {
	const reach = 4
	for _, t := range slices.Backward(p.tokens[max(0, peg-reach):peg]) {
		if t.Means(senses...) {
			return true
		}
		isAnotherPeg := t.Kind == p.tokens[peg].Kind && t.IsValue()
		if t.Is(token.Number, token.Capital) || isAnotherPeg {
			return false
		}
	}
	return false
}

// skipIdle passes over what says nothing of a move: brackets, a few unknown words, and a disk's number.
// In a clause that "from" has begun, it passes commas, "and" and "disk" too.
func (p *parser) skipIdle(i int, peg token.Token, mostWords int, isAfterFrom bool) int {
	for ; ; i++ {
		switch t := p.tokens.At(i); {
		case (t.IsDisk() || t.Kind == token.Comma) && isAfterFrom:
		case t.Kind == token.Number && peg.Kind != token.Number && p.tokens.At(i+1).Kind == token.Close: // A[2] to C[0]
		case t.Kind == peg.Kind && t.IsValue(), t.Means(token.From, token.To, token.Pile):
			return i
		case t.Means(token.And, token.Disk) && !isAfterFrom:
			return i
		case t.Kind == token.Dash && p.tokens.At(i+1).Kind == token.Suffix:
		case t.Is(token.Open, token.Close, token.Suffix, token.Mark), t.Means(token.Peg, token.Nth, token.Particle):
		case t.Is(token.Word, token.Small) && mostWords > 0 && (t.Kind == token.Word || !peg.IsPlace()):
			mostWords--
		default:
			return i
		}
	}
}
