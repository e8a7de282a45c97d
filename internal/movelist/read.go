package movelist

import (
	"io"
	"slices"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// A text is what was read, and what it takes to speak of that.
type text struct {
	whole     stretch
	numbering numbering
	words     *token.Words
	passages  []passage
	blocks    []block // of all the passages, in their order
}

// Read finds the list in a text, which is UTF-8, or UTF-16 with a byte order mark.
// An error that is not the reader's own is an [*Error].
func Read(r io.Reader, hints Hints) (*List, error) {
	words := &token.Words{Names: hints.Names, HasColours: hints.HasColours, KeepsNumbers: hints.Names.haveLongNumbers()}
	reader := line.NewReader(words, hints.Pegs)
	if hints.Format != nil {
		return hints.Format.read(r, hints, reader, words)
	}
	l := &loader{parse: func(text string) []*entry { return parse(text, reader) }, words: words}
	joiner := joiner{add: l.add}
	if err := l.load(r, joiner.take); err != nil {
		return nil, err
	}
	joiner.flush()
	t := text{whole: l.whole(), numbering: l.numbering, words: words}
	if second := t.secondJSONAnswer(); second != nil {
		return nil, t.errorOf(second)
	}
	if crashed := t.whole.first(EndlessRecursion, func(e *entry) bool { return e.class == crash }); crashed != nil {
		return nil, t.errorOf(crashed)
	}

	above := t.whole
	for _, p := range passages(t.whole, reader) {
		p = settle(p, reader, hints)
		t.passages = append(t.passages, p)
		for _, b := range p.blocks(hints) {
			b.above = above.upTo(b.begin)
			above.begin = b.end
			t.blocks = append(t.blocks, b)
		}
	}
	if len(t.blocks) == 0 {
		return nil, t.errorOf(whyNoList(t.whole))
	}
	list, unexplained := t.list(newChosen(choose(t.blocks, hints)), hints)
	if unexplained != nil {
		problem := t.errorOf(unexplained)
		problem.Guess = list.Readings[0]
		return nil, problem
	}
	return list, nil
}

// list reads the chosen block, and accounts for the text round it.
func (t text) list(b chosen, hints Hints) (*List, *flaw) {
	list := &List{Account: t.account(b), IfSolved: t.errorOf(t.objection(b.block, hints)), Rivals: t.rivals(b.block, hints)}
	var notStrict *flaw
	if hints.Strict {
		notStrict = b.checkStrictly(t.whole)
	}
	if h := b.history; h != nil {
		if !h.isLabelled {
			hints.Names = nil
		}
		t.addReadings(list, b, []assignment{asKeyed}, hints)
		list.Readings = list.Readings[:1] // a position shows which disk is the smallest
		list.Readings[0].Disks = len(h.pegs)
		list.UnlessIllegal = t.errorOf(h.disorder)
		return list, earliest(h.jump, notStrict)
	}

	columns := columnsOf(b)
	assignments := columns.assignments()
	plainest := assignments[0]
	before, atEnd := b.unexplainedEdges(hints.Pegs)
	inside, cutOff := explain(b, columns, plainest)
	others := slices.DeleteFunc(assignments[1:], func(a assignment) bool {
		unexplained, _ := explain(b, columns, a)
		return unexplained != nil
	})
	list.UnlessIllegal = t.errorOf(earliest(cutOff, atEnd))
	list.IfFailed = t.errorOf(b.unsureLine(t.blocks))
	list.OmitsAfter = b.omitsAfter()
	if !b.isSure(plainest) {
		list.IfNonsense = t.errorOf(&flaw{problem: Nonsense, place: b.begin})
	}
	t.addReadings(list, b, append([]assignment{plainest}, others...), hints)
	return list, earliest(before, inside, b.variableForDisk(plainest, t.words), notStrict)
}

// addReadings gives a list its readings, and keeps it from passing if their pegs cannot show the goal.
func (t text) addReadings(list *List, b chosen, assignments []assignment, hints Hints) {
	readings, haveNoOrder := t.readings(b, assignments, hints)
	list.Readings = readings
	if hints.NeedsOrder && haveNoOrder && list.IfSolved == nil {
		list.IfSolved = t.errorOf(&flaw{problem: NoOrder, place: b.begin})
	}
}

// readings returns one for each assignment, and whether the pegs' names in any have no order.
// One that needs more pegs than another is left out, unless it is the plainest, where one stray peg may be a mistake.
func (t text) readings(b chosen, assignments []assignment, hints Hints) (readings []*Reading, haveNoOrder bool) {
	for _, a := range assignments {
		values := a.valuesIn(b)
		pegs := namePegs(values, t.words, hints)
		haveNoOrder = haveNoOrder || pegs.haveNoOrder
		disks := nameDisks(values, t.words)
		readings = append(readings, newReading(values, pegs, disks, t.numbering))
		if disks.mayBeMirrored && !hints.Strict && hints.Format == nil {
			readings = append(readings, newReading(values, pegs, disks.mirrored(), t.numbering))
		}
	}
	plain := readings[0]
	pegsOf := func(r *Reading) int { return max(r.Pegs, hints.Pegs) }
	slices.SortStableFunc(readings, func(a, b *Reading) int { return pegsOf(a) - pegsOf(b) })
	fewest := pegsOf(readings[0])
	return slices.DeleteFunc(readings, func(r *Reading) bool { return pegsOf(r) > fewest && r != plain }), haveNoOrder
}
