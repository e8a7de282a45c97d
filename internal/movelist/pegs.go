package movelist

import (
	"slices"
	"strings"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
	"hanoi/solver"
)

// noPeg is what a name gets that can be no peg of any puzzle.
const noPeg solver.Peg = solver.MaxPegs

// A pegNaming gives each name its peg.
type pegNaming struct {
	pegs        map[token.Value]solver.Peg // for a name that is not simply a peg's number or letter
	fromZero    [line.Notations]bool       // one notation may count from 0 and another from 1
	haveNoOrder bool
	choices     Choices
}

func (n pegNaming) peg(name token.Token, notation line.Notation) solver.Peg {
	if peg, isNamed := n.pegs[name.Value]; isNamed {
		return peg
	}
	index := -1
	switch {
	case name.Kind == token.Number && n.fromZero[notation]:
		index = int(name.Value)
	case name.Kind == token.Number:
		index = int(name.Value) - 1
	case name.IsLetter():
		index = int(name.Value - token.LetterA)
	case name.Means(token.FirstPlace, token.SecondPlace, token.ThirdPlace):
		index = int(name.Sense - token.FirstPlace)
	}
	if index < 0 || index > int(noPeg) {
		return noPeg
	}
	return solver.Peg(index)
}

// namePegs tries the names that were given, numbers and letters, the well-known rows, and last the order of use.
func namePegs(v values, words *token.Words, hints Hints) pegNaming {
	n := pegNaming{pegs: map[token.Value]solver.Peg{}}
	names := v.pegNames(func(m *line.Move) bool { return m.Notation == v.assignment.main || hints.Names != nil })
	if hints.Names != nil {
		for _, name := range names {
			n.pegs[name.Value], _ = hints.Names.Peg(words.Spelling(name.Value))
		}
		return n
	}
	n.fromZero = countFromZero(v, hints.Pegs)
	n.choices.PegsFromZero = n.fromZero[v.assignment.main] && names[0].Kind == token.Number

	const lastUsualPeg = 3 // D is a fourth peg, and H is an initial
	usual := 0
	for _, name := range names {
		if int(n.peg(name, v.assignment.main)) <= max(lastUsualPeg, hints.Pegs-1, len(names)-1) {
			usual++
		}
	}
	if usual == len(names) {
		return n
	}
	row, known := bestRow(names, words)
	isOfNumbers := names[0].Kind == token.Number
	// One stray name among ordinary ones is a mistake, and stays no peg.
	hasAStray := len(names) != hints.Pegs || isOfNumbers
	switch {
	case usual >= known && usual > 0 && hasAStray:
	case known == len(names) || known > 0 && len(names) > hints.Pegs:
		n.takeRow(row, names, words, hints)
	case len(names) <= hints.Pegs && (!isOfNumbers || len(v.distinct) > 1):
		n.takeOrderOfUse(v, names, words, hints)
		n.announce(names, words, hints)
	}
	if row.isOfInitials && len(n.pegs) > 0 {
		n.announce(names, words, hints)
	}
	return n
}

// pegNames returns the distinct names in the moves that pass a test, in the order of their first use.
func (v values) pegNames(test func(*line.Move) bool) []token.Token {
	const mostNames = 200 // more than there are numbers and letters
	var names []token.Token
	for _, w := range v.distinct {
		for _, name := range []token.Token{w.from, w.to} {
			isNew := name.Kind != token.None && !hasName(names, name.Value)
			if isNew && test(w.move) && len(names) < mostNames {
				names = append(names, name)
			}
		}
	}
	return names
}

func hasName(names []token.Token, name token.Value) bool {
	return slices.ContainsFunc(names, func(t token.Token) bool { return t.Value == name })
}

// countFromZero reports for each notation whether its numbered pegs count from 0. A 0 shows that they do, and the last peg's number
// that they do not. Short of that, triples beside another notation do as our JSON style does, and the rest as the main notation.
func countFromZero(v values, pegs int) (fromZero [line.Notations]bool) {
	namesIn := func(notation line.Notation) []token.Token {
		return v.pegNames(func(m *line.Move) bool { return m.Notation == notation })
	}
	isMixed := slices.ContainsFunc(v.distinct, func(w written) bool { return w.move.Notation != v.distinct[0].move.Notation })
	mainHasZero := hasName(namesIn(v.assignment.main), 0)
	for i := range fromZero {
		names := namesIn(line.Notation(i))
		byDefault := mainHasZero || (isMixed && line.Notation(i) == line.NumberTriple)
		fromZero[i] = hasName(names, 0) || (byDefault && !hasName(names, token.Value(pegs)))
	}
	return fromZero
}

// takeRow gives the names of a row their pegs. In a row of roles, those depend on the task.
func (n *pegNaming) takeRow(r row, names []token.Token, words *token.Words, hints Hints) {
	pegs := []solver.Peg{0, 1, 2, 3}
	if r.isOfRoles && hints.Start != hints.Goal {
		spare := slices.IndexFunc(pegs, func(peg solver.Peg) bool { return peg != hints.Start && peg != hints.Goal })
		pegs = []solver.Peg{hints.Start, pegs[spare], hints.Goal}
	}
	for _, name := range names {
		n.pegs[name.Value] = noPeg
		if i := r.index(name, words); i >= 0 {
			n.pegs[name.Value] = pegs[i]
		}
	}
}

// takeOrderOfUse gives the start and the goal to the names of those roles, or else to the first move's peg and the last one's.
// The other pegs go in the order of their use. The names have an order if one is the target, or all but two are spares.
func (n *pegNaming) takeOrderOfUse(v values, names []token.Token, words *token.Words, hints Hints) {
	const source, spare, target = 0, 1, 2
	var byRole [target + 1][]token.Token
	for _, name := range names {
		if role := roles.index(name, words); role >= 0 {
			byRole[role] = append(byRole[role], name)
		}
	}
	var taken []solver.Peg
	give := func(name token.Token, peg solver.Peg) {
		if _, isNamed := n.pegs[name.Value]; !isNamed && name.Kind != token.None && !slices.Contains(taken, peg) {
			n.pegs[name.Value] = peg
			taken = append(taken, peg)
		}
	}
	if len(byRole[source]) == 1 {
		give(byRole[source][0], hints.Start)
	}
	if len(byRole[target]) == 1 {
		give(byRole[target][0], hints.Goal)
	}
	give(v.distinct[0].from, hints.Start)
	for _, name := range names {
		if len(byRole[spare]) == hints.Pegs-2 && !slices.Contains(byRole[spare], name) {
			give(name, hints.Goal)
		}
	}
	n.haveNoOrder = !slices.Contains(taken, hints.Goal)
	give(v.assignment.written(v.lines.lastMove()).to, hints.Goal)
	for _, name := range names {
		for peg := range solver.Peg(hints.Pegs) {
			if peg != hints.Start {
				give(name, peg)
			}
		}
		give(name, hints.Start)
	}
}

func (n *pegNaming) announce(names []token.Token, words *token.Words, hints Hints) {
	for _, name := range names {
		switch n.pegs[name.Value] {
		case hints.Start:
			n.choices.StartName = spell(name, words)
		case hints.Goal:
			n.choices.GoalName = spell(name, words)
		}
	}
}

// A row is names for pegs whose order is well known. Each place has its alternatives, parted by bars.
type row struct {
	places       string
	isOfRoles    bool // the places are the source, the spare and the target
	isOfInitials bool // a verdict says how it took them
}

var roles = row{
	places: "source|first|INITIAL|INIT|BEG|BEGIN|BEGINNING|FROM|ORIG|ORIGINAL|INICIAL|DEPART|DÉPART|처음|원본 " +
		"spare|second|VIA|USING|EXTRA|OTHER|TEMPORARY|HELP|INTER|WORK|STORAGE|경유|임시 " +
		"target|FINAL|GOAL|FINISH|FIN|DES|LAST|TO|ARRIVEE|ARRIVÉE|끝|목적|목적지|최종",
	isOfRoles: true,
}

// A word that the vocabulary knows for a place stands here as that place in small letters.
var rows = []row{
	{places: "first|ONE|첫|첫째|하나|일|좌 second|TWO|두|둘째|둘|이|중 third|THREE|LAST|세|셋째|셋|삼|우 FOURTH|FOUR|네|넷째|넷|사"},
	{places: "X Y Z"}, {places: "first|L second|M third|R"}, {places: "L C R"}, {places: "F S T"}, {places: "P Q R"}, {places: "I II III IV"}, {places: "ALPHA|Α BETA|Β GAMMA|Γ DELTA|Δ"},
	{places: "가|ㄱ|갑|에이 나|ㄴ|을|비 다|ㄷ|병|씨 라|ㄹ|정|디"}, {places: "甲 乙 丙"},
	{places: "А Б В"}, {places: "А В С"}, // Cyrillic
	{places: "65|97 66|98 67|99"}, // letters that are printed as numbers
	roles,
	{places: "S|O A|H|M|T D", isOfRoles: true, isOfInitials: true},
	{places: "S A|H|M T", isOfRoles: true, isOfInitials: true},
}

var placeNames = map[token.Sense]string{
	token.FirstPlace: "first", token.SecondPlace: "second", token.ThirdPlace: "third",
	token.Source: "source", token.Spare: "spare", token.Target: "target",
}

func (r row) index(name token.Token, words *token.Words) int {
	label, isPlace := placeNames[name.Sense]
	if !isPlace {
		label = strings.ToUpper(words.Spelling(name.Value))
	}
	if !strings.Contains(r.places, label) {
		return -1
	}
	isAt := func(place string) bool { return slices.Contains(strings.Split(place, "|"), label) }
	return slices.IndexFunc(strings.Fields(r.places), isAt)
}

// bestRow returns the first row that has a place of its own for most of some names, and for how many it has.
func bestRow(names []token.Token, words *token.Words) (best row, known int) {
	for _, r := range rows {
		places := map[[2]int]bool{} // a place may have a word and an initial
		for _, name := range names {
			if i := r.index(name, words); i >= 0 {
				places[[2]int{i, int(name.Kind)}] = true
			}
		}
		if len(places) > known {
			best, known = r, len(places)
		}
	}
	return best, known
}
