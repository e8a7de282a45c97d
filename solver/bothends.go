package solver

import (
	"context"
	"slices"
)

// An end is one half of a search from both ends. It grows by one move at a time, from the start or backwards from the goal.
type end struct {
	graph
	roots   []uint32
	mark    uint64 // what it leaves in marks
	waiting queue  // after each move, the positions that it has just reached
	trail   trail
}

// marks has two bits for each position, which say whether each end has reached it.
type marks []uint64

const (
	fromStart = 0b01
	fromGoal  = 0b10

	marksPerWord = wordBits / 2
)

func (m marks) at(position uint32) (word *uint64, shift uint32) {
	return &m[position/marksPerWord], position % marksPerWord * 2
}

// progressEvery is how many positions a search visits between two looks at its context.
const progressEvery = 1 << 18

// fromBothEnds grows the end that has fewer positions waiting, until the two meet. Each has by then reached all
// that is nearer to it than the meeting, so the way through the meeting is a shortest one.
func (s Search) fromBothEnds(ctx context.Context, p Puzzle) (moveList, error) {
	p = p.withoutSettledDisks()
	reached := make(marks, p.Positions()/marksPerWord+1)
	start := newEnd(p.forwards(), p.numbering().numbers(p.StartBoard()), fromStart, reached)
	goal := newEnd(p.backwards(), p.numbering().numbers(p.GoalBoard()), fromGoal, reached)
	room := make([]link, mostWays)
	nextLook := progressEvery
	for start.waiting.len() > 0 && goal.waiting.len() > 0 {
		smaller := start
		if goal.waiting.len() < start.waiting.len() {
			smaller = goal
		}
		if meeting, met := smaller.grow(reached, room); met {
			return join(start.wayTo(meeting, room), goal.wayTo(meeting, room)), nil
		}
		visited := start.waiting.pushed + goal.waiting.pushed
		if visited < nextLook {
			continue
		}
		nextLook = visited + progressEvery
		if err := ctx.Err(); err != nil {
			return "", err
		}
		if s.Progress != nil {
			s.Progress(visited)
		}
	}
	return "", ErrUnreachable
}

// withoutSettledDisks leaves out the largest plain disks while they are on their goal, since they are in nobody's way.
func (p Puzzle) withoutSettledDisks() Puzzle {
	if p.Rule.HasColours() {
		return p
	}
	disks := p.Disks()
	for p.Start[disks-1] == p.Goal[disks-1] {
		disks--
	}
	p.Start = p.Start[:disks]
	p.Goal = p.Goal[:disks]
	return p
}

func newEnd(g graph, roots []uint32, mark uint64, reached marks) *end {
	e := &end{graph: g, roots: roots, mark: mark, trail: trail{width: g.mostLinks}}
	for _, root := range roots {
		word, shift := reached.at(root)
		*word |= mark << shift
		e.waiting.push(root)
	}
	return e
}

// grow makes every move from the positions that are waiting. It stops at a position that the other end has reached.
func (e *end) grow(reached marks, room []link) (meeting uint32, met bool) {
	for range e.waiting.len() {
		var row uint64
		for i, l := range e.links(e.waiting.pop(), room) {
			word, shift := reached.at(l.position)
			before := *word >> shift & (fromStart | fromGoal)
			if before&e.mark != 0 {
				continue
			}
			*word |= e.mark << shift
			row |= 1 << i
			e.waiting.push(l.position)
			if before != 0 {
				e.trail.add(row)
				return l.position, true
			}
		}
		e.trail.add(row)
	}
	return 0, false
}

// wayTo returns the moves from a root to a position that is waiting, as a [moveList] has them. It ends the search.
func (e *end) wayTo(position uint32, room []link) []byte {
	root, choices := e.trail.wayTo(e.waiting.popUntil(position), len(e.roots), e.waiting.pushed)
	moves := make([]byte, 0, len(choices)*bytesPerMove)
	here := e.roots[root]
	for _, choice := range choices {
		taken := e.links(here, room)[choice]
		moves = appendMove(moves, taken)
		here = taken.position
	}
	return moves
}

// join returns the moves from the start, followed by those from the goal taken back.
func join(fromStart, fromGoal []byte) moveList {
	moves := slices.Grow(fromStart, len(fromGoal))
	for i := len(fromGoal) - bytesPerMove; i >= 0; i -= bytesPerMove {
		size, from, to := fromGoal[i], fromGoal[i+1], fromGoal[i+2]
		moves = append(moves, size, to, from)
	}
	return moveList(moves)
}
