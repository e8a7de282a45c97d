package movelist

import (
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
	"hanoi/solver"
)

// noPeg is what a name gets that can be no peg of any puzzle.
const noPeg solver.Peg = solver.MaxPegs

// A naming gives each name its peg. It has a table for each notation, since one may count from 0 and another from 1.
type naming struct {
	pegs    [line.Notations][]solver.Peg // by the name's value
	choices Choices
}

// namePegs returns the naming of the pegs that a converter finds in some moves.
func (s stretch) namePegs(c converter, distinct []*line.Move) *naming {
	const mostNames = 200 // more than there are numbers and letters
	var names [line.Notations][]token.Token
	largest := token.Value(0)
	for _, m := range distinct {
		from, to, _ := c.values(m)
		for _, name := range []token.Token{from, to} {
			known := names[m.Notation]
			if name.Kind != token.None && len(known) < mostNames && indexOfName(known, name) < 0 {
				names[m.Notation] = append(known, name)
			}
			largest = max(largest, name.Value)
		}
	}
	mainNames := names[c.main]
	fromZero := s.countsFromZero(&names, c.main, c.main)
	n := &naming{choices: Choices{PegsFromZero: fromZero}}
	order := s.ownOrder(mainNames, fromZero)
	if s.haveNoOrder(mainNames, order) {
		order = s.orderOfUse(c, mainNames, order)
		n.choices.StartName = s.spellingOf(mainNames, slices.Index(order, s.hints.Start))
		if s.hints.Goal != s.hints.Start {
			n.choices.GoalName = s.spellingOf(mainNames, slices.Index(order, s.hints.Goal))
		}
	}
	for notation, used := range names {
		if used == nil {
			continue
		}
		n.pegs[notation] = slices.Repeat([]solver.Peg{noPeg}, int(largest)+1)
		ownFromZero := s.countsFromZero(&names, line.Notation(notation), c.main)
		for i, peg := range s.ownOrder(used, ownFromZero) {
			isCountedOtherwise := used[i].Kind == token.Number && ownFromZero != fromZero
			if j := indexOfName(mainNames, used[i]); j >= 0 && !isCountedOtherwise {
				peg = order[j]
			}
			n.pegs[notation][used[i].Value] = peg
		}
	}
	return n
}

func indexOfName(names []token.Token, name token.Token) int {
	return slices.IndexFunc(names, func(t token.Token) bool { return t.Value == name.Value })
}

func (s stretch) spellingOf(names []token.Token, i int) string {
	const longest = 20
	switch {
	case i < 0:
		return ""
	case names[i].Kind == token.Number:
		return strconv.Itoa(int(names[i].Value))
	}
	letters := []rune(s.words.Spelling(names[i].Value))
	return string(letters[:min(len(letters), longest)])
}

// countsFromZero reports whether the numbered pegs of one notation count from 0. A 0 shows that they do, and the last peg's number
// that they do not. Short of that, triples beside another notation do as our JSON style does, and the rest as the main notation.
func (s stretch) countsFromZero(names *[line.Notations][]token.Token, notation, main line.Notation) bool {
	has := func(notation line.Notation, number int) bool {
		return indexOfName(names[notation], token.Token{Value: token.Value(number)}) >= 0
	}
	notations := 0
	for _, used := range names {
		notations += min(1, len(used))
	}
	switch {
	case has(notation, 0):
		return true
	case has(notation, s.hints.Pegs):
		return false
	default:
		isTripleBesideOthers := notation == line.NumberTriple && notations > 1
		return isTripleBesideOthers || has(main, 0)
	}
}

// ownOrder returns which peg each name says that it is, or noPeg.
func (s stretch) ownOrder(names []token.Token, fromZero bool) []solver.Peg {
	alphabet := s.alphabetOf(names)
	order := make([]solver.Peg, len(names))
	for i, name := range names {
		var index int
		switch {
		case name.Kind == token.Number && fromZero:
			index = int(name.Value)
		case name.Kind == token.Number:
			index = int(name.Value) - 1
		case name.IsPlace():
			index = int(name.Sense - token.FirstPlace)
		default:
			index = slices.Index(alphabet, strings.ToUpper(s.words.Spelling(name.Value)))
		}
		order[i] = noPeg
		if index >= 0 && index < int(noPeg) {
			order[i] = solver.Peg(index)
		}
	}
	return order
}

// alphabetOf returns the first well-known row of names that has all of a list's, or else the letters.
func (s stretch) alphabetOf(names []token.Token) []string {
	rows := []string{"A B C D", "X Y Z", "L M R", "L C R", "P Q R", "I II III IV", "А Б В", "А В С"} // the last two are Cyrillic
	for _, row := range rows {
		alphabet := strings.Fields(row)
		isMissing := func(t token.Token) bool {
			return t.Kind != token.Number && !slices.Contains(alphabet, strings.ToUpper(s.words.Spelling(t.Value)))
		}
		if !slices.ContainsFunc(names, isMissing) {
			return alphabet
		}
	}
	return strings.Fields("A B C D E F G H I J")
}

// haveNoOrder reports whether a few names are no ordinary ones, like s, t and m, or 10, 11 and 12.
// One stray name among ordinary ones is a mistake, and stays no peg.
func (s stretch) haveNoOrder(names []token.Token, own []solver.Peg) bool {
	const lastUsualPeg = 3 // D is a fourth peg, and H is an initial
	if len(names) > s.hints.Pegs {
		return false
	}
	unusual := 0
	for i, peg := range own {
		if int(peg) > max(lastUsualPeg, s.hints.Pegs-1) || slices.Contains(own[:i], peg) {
			unusual++
		}
	}
	if slices.ContainsFunc(names, func(t token.Token) bool { return t.Kind == token.Number }) {
		return unusual == len(names) && s.countMoves() > 1
	}
	return unusual == len(names) || (unusual > 0 && len(names) == s.hints.Pegs)
}

// goalByInitial returns the place of D or T among names that begin with S for source or O for origin, or -1.
func (s stretch) goalByInitial(names []token.Token) int {
	var initials []string
	for _, name := range names {
		initials = append(initials, s.words.Spelling(name.Value))
	}
	namesTheSpare := slices.ContainsFunc(initials, func(initial string) bool { return initial == "A" || initial == "H" })
	switch {
	case initials[0] != "S" && initials[0] != "O":
		return -1
	case slices.Contains(initials, "D") || !namesTheSpare:
		return slices.Index(initials, "D")
	default:
		return slices.Index(initials, "T")
	}
}

// orderOfUse keeps the pegs of words such as "source", and the order of numbers. It gives the start to the first move's
// peg, the goal to the last one's, and the other pegs in the order of their use.
func (s stretch) orderOfUse(c converter, names []token.Token, own []solver.Peg) []solver.Peg {
	order := slices.Repeat([]solver.Peg{noPeg}, len(names))
	give := func(i int, peg solver.Peg) {
		if i >= 0 && order[i] == noPeg && !slices.Contains(order, peg) {
			order[i] = peg
		}
	}
	for i, name := range names {
		if name.IsPlace() {
			give(i, own[i])
		}
		if name.Kind == token.Number { // such as 65, 66 and 67
			smaller := slices.DeleteFunc(slices.Clone(names), func(t token.Token) bool { return t.Value >= name.Value })
			give(i, solver.Peg(len(smaller)))
		}
	}
	lastLine := s.at(s.end - 1).Moves
	first, _, _ := c.values(s.at(s.begin).Moves[0])
	_, last, _ := c.values(lastLine[len(lastLine)-1])
	if first.Kind != token.None {
		give(indexOfName(names, first), s.hints.Start)
	}
	give(s.goalByInitial(names), s.hints.Goal)
	give(indexOfName(names, last), s.hints.Goal)
	for i := range names {
		for peg := range solver.Peg(s.hints.Pegs) {
			if first.Kind != token.None || peg != s.hints.Start {
				give(i, peg)
			}
		}
		give(i, s.hints.Start)
	}
	return order
}
