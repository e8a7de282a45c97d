package solver

import (
	"context"
	"slices"
)

// bothEnds is a search from a start and from some goals, until the two ends meet.
type bothEnds struct {
	start, goal *end
	smallDisks  int
	mirror      *mirror // if the goal is the start in a mirror; one end then serves as both

	best                cost // of the cheapest meeting so far
	fromStart, fromGoal spot // that meeting, as each end knows it
}

// progressEvery is how many arrivals a search adds between two reports.
const progressEvery = 1 << 16

// fromBothEnds takes puzzles that differ only in their goals. It returns the index of the first that has the shortest solution, and that solution.
func (s Search) fromBothEnds(ctx context.Context, puzzles ...Puzzle) (int, moveList, error) {
	b := newBothEnds(puzzles)
	nextReport := progressEvery
	for b.mayFindBetter() {
		b.advance()
		added, bytes := b.size()
		if s.MostBytes > 0 && bytes > s.MostBytes {
			return 0, "", ErrTooLarge
		}
		if s.Progress != nil && added >= nextReport {
			s.Progress(added)
			nextReport = added + progressEvery
		}
		if err := ctx.Err(); err != nil {
			return 0, "", err
		}
	}
	return b.best.goal(), b.moves(), nil
}

// split parts the small disks from the large. With more small ones, finding the gates would take longer than it saves.
// Within [Search.MostDisks], there are at most 4,096 placements of them, and none is over 255 moves from another.
func (p Puzzle) split() (small, large Puzzle) {
	smallDisks := p.Disks() * 2 / 5
	return p.sizes(0, smallDisks), p.sizes(smallDisks, p.Disks())
}

func newBothEnds(puzzles []Puzzle) *bothEnds {
	small, large := puzzles[0].split()
	number := small.searchable().number
	// The roots are the start, and then each goal.
	placements := []uint32{number(small.StartBoard())}
	blocks := []uint32{number(large.StartBoard())}
	for _, p := range puzzles {
		small, large := p.split()
		placements = append(placements, number(small.GoalBoard()))
		blocks = append(blocks, number(large.GoalBoard()))
	}
	forwards := newGates(small, small.forwards(), placements)
	backwards := forwards
	if !small.isReversible() {
		backwards = newGates(small, small.backwards(), placements)
	}
	root := func(i int) spot { return spot{block: blocks[i], gate: forwards.gateAt[placements[i]]} }

	b := &bothEnds{smallDisks: small.Disks(), best: infinite}
	b.start = newEnd(large.Positions(), forwards, backwards, large.forwards(), large.backwards())
	b.start.add(root(0), 0)
	if len(puzzles) == 1 && large.Disks() > 0 {
		b.mirror = findMirror(puzzles[0], forwards)
	}
	if b.mirror != nil {
		b.goal = b.start
		b.meet(b.goal, root(0), 0)
		return b
	}
	b.goal = newEnd(large.Positions(), backwards, forwards, large.backwards(), large.forwards())
	for i := range puzzles {
		b.goal.add(root(1+i), cost(i))
		b.meet(b.start, root(1+i), cost(i))
	}
	return b
}

// mayFindBetter is false once every way that is cheaper than the best would pass a position whose cost is final at both ends.
func (b *bothEnds) mayFindBetter() bool { return b.best > cost(b.start.clock+b.goal.clock+1)*oneMove }

func (b *bothEnds) size() (added, bytes int) {
	if b.mirror != nil {
		return b.start.added, b.start.bytes
	}
	return b.start.added + b.goal.added, b.start.bytes + b.goal.bytes
}

// advance grows the smaller end. What lies beyond the limit is either too costly, or known to the other end.
func (b *bothEnds) advance() {
	e, other := b.start, b.goal
	if other.added < e.added {
		e, other = other, e
	}
	limit := func() cost { return b.best - cost(other.clock)*oneMove }
	e.advance(limit, func(s spot, c cost) {
		e.add(s, c)
		b.meet(other, s, c)
	})
}

// meet notes the way through a spot that one end has reached, if the other end makes it the best so far.
func (b *bothEnds) meet(other *end, s spot, c cost) {
	seen := s
	if b.mirror != nil {
		seen = b.mirror.image(s)
	}
	if rest, _ := other.cheapest(seen); c+rest < b.best {
		b.best = c + rest
		b.fromStart, b.fromGoal = s, seen
	}
}

// moves returns those from the start to the meeting, followed by those from the goal taken back.
func (b *bothEnds) moves() moveList {
	var moves []byte
	for _, m := range slices.Backward(b.start.retrace(b.fromStart, b.smallDisks)) {
		moves = appendMove(moves, m)
	}
	for _, m := range b.goal.retrace(b.fromGoal, b.smallDisks) {
		if b.mirror != nil {
			m.From, m.To = b.mirror.pegs[m.From], b.mirror.pegs[m.To]
		}
		moves = appendMove(moves, m.reversed())
	}
	return moveList(moves)
}
