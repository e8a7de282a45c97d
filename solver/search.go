package solver

import (
	"errors"
	"math/bits"
	"slices"
	"sync"
)

// MaxPositions is the most positions, pegs to the power of disks, that a search visits.
const MaxPositions = 1 << 20

// ErrTooLarge means that a puzzle has no formula and more than [MaxPositions] positions.
var ErrTooLarge = errors.New("solver: no formula for this puzzle, and too many positions to search")

// NeedsSearch reports whether no formula solves p. A search takes two bytes per
// position. The 16 latest are kept, and each serves every start for its goal.
func (p Puzzle) NeedsSearch() bool {
	return p.Pegs > 3 && (p.Rule != Classic || !p.Towers()) && !slices.Equal(p.Start, p.Goal)
}

// SearchDisks returns the most disks that can be searched on [MinPegs] or more pegs.
func SearchDisks(pegs int) int {
	disks := 0
	for n := pegs; n <= MaxPositions && pegs >= MinPegs; n *= pegs {
		disks++
	}
	return disks
}

// search walks downhill through the distances to the goal.
func (p Puzzle) search() []Part {
	depth := p.cachedDepths()
	pos := slices.Clone(p.Start)
	var plan []Part
	for here := depth[p.index(pos)]; here > 1; here-- {
		for m := range p.Ways() {
			disk, err := p.Play(pos, m)
			if err != nil {
				continue
			}
			if depth[p.index(pos)] == here-1 {
				plan = append(plan, p.single(disk, m.From, m.To))
				break
			}
			pos[disk-1] = m.From
		}
	}
	return plan
}

// index reads pos as a number in base p.Pegs, with disk 1 as the lowest digit.
func (p Puzzle) index(pos Position) uint32 {
	var n uint32
	for _, peg := range slices.Backward(pos) {
		n = n*uint32(p.Pegs) + uint32(peg)
	}
	return n
}

// depths returns, by index, one more than each position's distance to the goal.
// It searches backwards, which matters because cyclic moves cannot be reversed.
func (p Puzzle) depths() []uint16 {
	var sources [MaxPegs]uint16
	for m := range p.Ways() {
		sources[m.To] |= 1 << m.From
	}
	pegs := uint32(p.Pegs)
	size := p.index(Tower(p.Disks(), Peg(pegs-1))) + 1
	depth := make([]uint16, size)
	queue := append(make([]uint32, 0, size), p.index(p.Goal))
	depth[queue[0]] = 1
	for head := 0; len(queue) < int(size); head++ {
		here := queue[head]
		open := uint16(1)<<pegs - 1 // the pegs with no smaller disk
		for digits, place := here, uint32(1); place < size && open&(open-1) != 0; digits, place = digits/pegs, place*pegs {
			peg := digits % pegs
			if open&(1<<peg) == 0 {
				continue
			}
			open &^= 1 << peg
			for from := open & sources[peg]; from != 0; from &= from - 1 {
				if there := here + (uint32(bits.TrailingZeros16(from))-peg)*place; depth[there] == 0 {
					depth[there] = depth[here] + 1
					queue = append(queue, there)
				}
			}
		}
	}
	return depth
}

const keptSearches = 16

type keptSearch struct {
	puzzle Puzzle
	depths func() []uint16
}

// searches is ordered by last use, oldest first.
var searches struct {
	sync.Mutex
	kept []keptSearch
}

func (p Puzzle) cachedDepths() []uint16 {
	searches.Lock()
	found := keptSearch{p, sync.OnceValue(p.depths)}
	if i := slices.IndexFunc(searches.kept, func(k keptSearch) bool {
		return k.puzzle.Pegs == p.Pegs && k.puzzle.Rule == p.Rule && slices.Equal(k.puzzle.Goal, p.Goal)
	}); i >= 0 {
		found = searches.kept[i]
		searches.kept = slices.Delete(searches.kept, i, i+1)
	} else if len(searches.kept) == keptSearches {
		searches.kept = slices.Delete(searches.kept, 0, 1)
	}
	searches.kept = append(searches.kept, found)
	searches.Unlock()
	return found.depths()
}
