package solver

import (
	"context"
	"slices"
)

// bothEnds is a search from a start and from some goals, until the two ends meet.
type bothEnds struct {
	small, large Puzzle // the puzzle's disks, in two groups
	start, goal  *end
	// If the goal is the start in a mirror, one end serves as both. These are then not nil.
	mirror       mirror
	mirroredGate []gate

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
	b := &bothEnds{best: infinite}
	b.small, b.large = puzzles[0].split()
	number := b.small.searchable().number
	// The roots are the start and then each goal.
	placements := []uint32{number(b.small.StartBoard())}
	blocks := []uint32{number(b.large.StartBoard())}
	for _, p := range puzzles {
		small, large := p.split()
		placements = append(placements, number(small.GoalBoard()))
		blocks = append(blocks, number(large.GoalBoard()))
	}
	forwards := newGates(b.small, b.small.forwards(), placements)
	backwards := forwards
	if !b.small.isReversible() {
		backwards = newGates(b.small, b.small.backwards(), placements)
	}
	root := func(i int) spot { return spot{block: blocks[i], gate: forwards.at(placements[i])} }

	b.start = newEnd(b.large.Positions(), forwards, backwards, b.large.forwards(), b.large.backwards())
	b.start.add(root(0), 0)
	if len(puzzles) == 1 {
		b.mirror = puzzles[0].mirror()
	}
	if b.mirror != nil {
		b.goal = b.start
		for _, placement := range forwards.placements {
			b.mirroredGate = append(b.mirroredGate, forwards.at(b.mirror.number(placement, b.small.Disks())))
		}
		b.meet(b.start, root(0), 0)
		return b
	}
	b.goal = newEnd(b.large.Positions(), backwards, forwards, b.large.backwards(), b.large.forwards())
	for i := range puzzles {
		b.goal.add(root(1+i), cost(i))
		b.meet(b.goal, root(1+i), cost(i))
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
	limit := b.best - cost(other.clock)*oneMove
	e.advance(limit, func(s spot, c cost) {
		e.add(s, c)
		b.meet(e, s, c)
	})
}

// meet notes the way through a spot that one end has reached, if that is the best so far.
func (b *bothEnds) meet(e *end, s spot, c cost) {
	other := b.goal
	if e != b.start {
		other = b.start
	}
	seen := s
	if b.mirror != nil {
		seen = spot{block: b.mirror.number(s.block, len(b.large.Start)), gate: b.mirroredGate[s.gate]}
	}
	if rest, _ := other.cheapest(seen); c+rest < b.best {
		b.best = c + rest
		b.fromStart, b.fromGoal = s, seen
	}
}

// moves returns those from the start to the meeting, followed by those from the goal taken back.
func (b *bothEnds) moves() moveList {
	var moves []byte
	for _, m := range slices.Backward(b.start.retrace(b.fromStart, b.small.Disks())) {
		moves = appendMove(moves, m)
	}
	for _, m := range b.goal.retrace(b.fromGoal, b.small.Disks()) {
		if b.mirror != nil {
			m.From, m.To = b.mirror[m.From], b.mirror[m.To]
		}
		moves = appendMove(moves, m.reversed())
	}
	return moveList(moves)
}
