package line

import (
	"cmp"
	"maps"
	"slices"

	"hanoi/internal/movelist/internal/token"
)

// A Sentence is the words that a text keeps putting between two pegs. It needs no knowledge of their language.
type Sentence struct {
	pegs        token.Kind    // Word for names, among which there may be a lone letter
	names       []token.Value // of the pegs, if they are words
	joint       token.List
	isBackwards bool
}

func (s *Sentence) hasName(t token.Token) bool {
	return t.IsText() && slices.Contains(s.names, t.Value)
}

func (s *Sentence) isPeg(t token.Token) bool {
	if s.pegs == token.Word {
		return s.hasName(t)
	}
	return t.Kind == s.pegs && canBePeg(t)
}

// HasNumberedPegs reports whether the sentence's pegs are numbers.
func (s *Sentence) HasNumberedPegs() bool { return s.pegs == token.Number }

// HasPegsOf reports whether two sentences name their pegs alike.
func (s *Sentence) HasPegsOf(other *Sentence) bool {
	isKnown := func(name token.Value) bool { return slices.Contains(other.names, name) }
	return s.pegs == other.pegs && (s.pegs != token.Word || slices.ContainsFunc(s.names, isKnown))
}

// repeated reads one of the style's sentences.
func (p *parser) repeated(at int) (match, bool) {
	for _, s := range p.style.Sentences {
		second := at + len(s.joint) + 1
		if !s.isPeg(p.tokens[at]) || !s.isPeg(p.tokens.At(second)) || !p.tokens[at+1:second].IsWordedLike(s.joint) {
			continue
		}
		saysFromAndTo := s.pegs != token.Small && s.leadsTo() && p.follows(at, token.From, token.MaybeFrom)
		isSettled := s.isBackwards || saysFromAndTo
		return p.joined(Move{Notation: Repeated, IsUnlabelled: !isSettled}, at, second, s.isBackwards), true
	}
	return match{}, false
}

func (s *Sentence) leadsTo() bool {
	return s.joint.Has(token.To, token.MaybeTo) || s.joint.Count(token.Arrow) > 0
}

// A Sample is a distinct line, with how often a passage has it.
type Sample struct {
	Tokens token.List
	Times  int
}

// A candidate is a sentence, with the pairs of values that it was seen between.
type candidate struct {
	Sentence
	pairs           map[[2]token.Value]int
	lines, lastLine int  // how many lines have it, and the last of the sample that does
	arePlaces       bool // every value is a word that names a peg
	beginsAtDisk    bool

	moves, kindsOfMove int  // between the commonest names
	isTwoWay           bool // some name is both a source and a target
}

// LearnSentence returns the likeliest sentence of some lines, or nil if they repeat none.
func (r *Reader) LearnSentence(sample []Sample) *Sentence {
	isOneLine := len(sample) == 1 && sample[0].Times == 1
	candidates := slices.DeleteFunc(r.candidates(sample), func(c *candidate) bool { return !c.weigh(r.pegs, isOneLine) })
	if len(candidates) == 0 {
		return nil
	}
	// A prompt or a position may be printed a little more often than a move, so the count alone does not decide.
	most := 0
	for _, c := range candidates {
		if c.kindsOfMove > 1 && len(c.joint) > 0 { // any heading has words in a row
			most = max(most, c.lines)
		}
	}
	candidates = slices.DeleteFunc(candidates, func(c *candidate) bool { return 2*c.lines <= most })
	slices.Reverse(candidates) // so that the last of equals wins
	best := slices.MaxFunc(candidates, compareCandidates)
	if best.pegs != token.Word {
		best.names = nil
	}
	return &best.Sentence
}

func compareCandidates(a, b *candidate) int {
	return cmp.Or(
		compareTruth(a.kindsOfMove > 1, b.kindsOfMove > 1),
		compareTruth(!a.beginsAtDisk, !b.beginsAtDisk),
		compareTruth(a.pegs == token.Capital, b.pegs == token.Capital),
		compareTruth(a.leadsTo(), b.leadsTo()),
		compareTruth(a.pegs == token.Small, b.pegs == token.Small),
		compareTruth(a.isTwoWay && a.pegs != token.Capital, b.isTwoWay && b.pegs != token.Capital),
		compareTruth(a.pegs == token.Number, b.pegs == token.Number),
		cmp.Compare(a.moves, b.moves),
		cmp.Compare(len(b.joint), len(a.joint)),
	)
}

func compareTruth(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	default:
		return -1
	}
}

// candidates returns every run of tokens that stands between two values of one kind.
func (r *Reader) candidates(sample []Sample) []*candidate {
	const longestJoint = 10
	type key struct {
		pegs  token.Kind
		joint string
	}
	var all []*candidate
	index := map[key]*candidate{}
	for number, line := range sample {
		p := parser{Reader: r, tokens: line.Tokens}
		for first := range p.tokens {
			for second := first + 1; second < min(len(p.tokens), first+longestJoint+2); second++ {
				joint := p.tokens[first+1 : second]
				for _, pegs := range r.kindsOfPegs(p.tokens[first], joint, p.tokens[second]) {
					k := key{pegs: pegs, joint: joint.WordingKey()}
					if index[k] == nil {
						index[k] = p.newCandidate(pegs, first, second)
						all = append(all, index[k])
					}
					index[k].count(p.tokens[first], p.tokens[second], number+1, line.Times)
				}
			}
		}
	}
	return all
}

// kindsOfPegs returns the kinds of sentence that two tokens and what is between them may belong to.
func (r *Reader) kindsOfPegs(first token.Token, joint token.List, second token.Token) []token.Kind {
	isOnlyAnd := len(joint) == 1 && joint[0].Sense == token.And
	areTwoMoves := joint.Count(token.Comma) == len(joint) && r.isPegLetters(first) && r.isPegLetters(second) // "ab ac"
	if isOnlyAnd || areTwoMoves || second.IsDisk() {
		return nil
	}
	var kinds []token.Kind
	saysMoreThanATuple := slices.ContainsFunc(joint, func(t token.Token) bool {
		return !t.Is(token.Comma, token.Dash, token.Number, token.Open, token.Close, token.Capital)
	})
	if first.Kind != token.Word && areAlike(first, second) && saysMoreThanATuple {
		kinds = append(kinds, first.Kind)
	}
	mayBeName := func(t token.Token) bool {
		return t.IsText() && (t.IsPlace() || t.Means(token.Unknown, token.NamedPeg, token.Task, token.Final, token.Red, token.Blue, token.Colour))
	}
	areBothLetters := first.IsLetter() && second.IsLetter()
	if mayBeName(first) && mayBeName(second) && (!areBothLetters || first.Kind == second.Kind) {
		kinds = append(kinds, token.Word)
	}
	return kinds
}

func (p *parser) newCandidate(pegs token.Kind, first, second int) *candidate {
	c := &candidate{pairs: map[[2]token.Value]int{}, beginsAtDisk: p.tokens[first].IsDisk()}
	c.arePlaces = true
	c.pegs = pegs
	c.joint = p.tokens[first+1 : second]
	saysFromLast := c.joint.Has(token.From) || (c.joint.Has(token.MaybeFrom) && p.follows(first, token.To, token.MaybeTo))
	c.isBackwards = (saysFromLast || c.joint.Count(token.BackArrow) > 0) && !c.leadsTo()
	return c
}

func (c *candidate) count(first, second token.Token, line, times int) {
	c.pairs[[2]token.Value{first.Value, second.Value}] += times
	c.arePlaces = c.arePlaces && first.IsPlace() && second.IsPlace()
	if line != c.lastLine {
		c.lastLine = line
		c.lines += times
	}
}

// weigh counts a candidate's moves, and reports whether they are enough to take it for a sentence.
// The less its values look like pegs by themselves, the more they must behave like pegs.
func (c *candidate) weigh(pegs int, isOneLine bool) bool {
	const fewestMoves = 3
	c.names = commonestValues(c.pairs, pegs)
	total := 0
	sources := map[token.Value]bool{}
	targets := map[token.Value]bool{}
	for pair, times := range c.pairs {
		total += times
		if slices.Contains(c.names, pair[0]) && slices.Contains(c.names, pair[1]) {
			c.moves += times
			c.kindsOfMove++
			sources[pair[0]] = true
			targets[pair[1]] = true
		}
	}
	c.isTwoWay = slices.ContainsFunc(c.names, func(v token.Value) bool { return sources[v] && targets[v] })
	hasFewNames := 4*c.moves >= 3*total
	switch c.pegs {
	case token.Capital:
		return c.moves > 1 || isOneLine
	case token.Small:
		areFirstLetters := int(slices.Max(c.names)-token.LetterA) < pegs
		return c.moves >= fewestMoves && hasFewNames && (areFirstLetters || c.isTwoWay)
	case token.Number:
		return c.moves >= fewestMoves && hasFewNames && int(slices.Max(c.names)) <= pegs
	default:
		// Words that every line has seem to lead to each other too, several times on each line.
		isOncePerLine := total < 2*c.lines || isOneLine
		isJoinedByTo := c.leadsTo() && len(c.joint) == 1
		behavesLikeNames := c.kindsOfMove > 1 && isOncePerLine && (c.isTwoWay || isJoinedByTo)
		return c.moves >= fewestMoves && hasFewNames && (c.arePlaces || behavesLikeNames)
	}
}

// commonestValues returns the values that occur most in some pairs, at most n of them.
func commonestValues(pairs map[[2]token.Value]int, n int) []token.Value {
	uses := map[token.Value]int{}
	for pair, times := range pairs {
		uses[pair[0]] += times
		uses[pair[1]] += times
	}
	values := slices.SortedFunc(maps.Keys(uses), func(a, b token.Value) int {
		return cmp.Or(cmp.Compare(uses[b], uses[a]), cmp.Compare(a, b))
	})
	return values[:min(n, len(values))]
}
