package solver

import (
	"slices"
	"sync"
)

// What is kept of the latest searches. A table serves every hint of a game, and a solution every press of a stepper.
var (
	tables    = kept[func() table]{mostBytes: 24 << 20, serves: Puzzle.hasGoalOf}
	solutions = kept[moveList]{mostBytes: 8 << 20, serves: Puzzle.Equal}
)

// IsSearchKept reports whether one of the latest searches serves p, so that solving it now takes no other.
func (p Puzzle) IsSearchKept() bool {
	if p.Positions() <= TablePositions {
		_, hasTable := tables.find(p)
		return hasTable
	}
	_, hasSolution := solutions.find(p)
	return hasSolution
}

// keptTable searches outside the lock, so that one puzzle does not hold up another. Those who ask meanwhile share the result.
func keptTable(p Puzzle) table {
	const bytesPerDepth = 2
	search := sync.OnceValue(func() table { return newTable(p) })
	return tables.findOrAdd(p, search, p.Positions()*bytesPerDepth)()
}

// mostKept bounds the time that finding one takes.
const mostKept = 64

// kept holds results up to a size. It drops the one that was used longest ago.
type kept[Result func() table | moveList] struct {
	mostBytes int
	serves    func(kept, wanted Puzzle) bool

	mu      sync.Mutex
	entries []keptEntry[Result] // the latest last
	bytes   int
}

type keptEntry[Result func() table | moveList] struct {
	puzzle Puzzle
	result Result
	bytes  int
}

func (k *kept[Result]) find(p Puzzle) (Result, bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.use(p)
}

// findOrAdd returns the result that is kept for p. If there is none, it keeps and returns the given one.
func (k *kept[Result]) findOrAdd(p Puzzle, result Result, bytes int) Result {
	k.mu.Lock()
	defer k.mu.Unlock()
	if found, ok := k.use(p); ok {
		return found
	}
	k.entries = append(k.entries, keptEntry[Result]{puzzle: p, result: result, bytes: bytes})
	k.bytes += bytes
	for k.bytes > k.mostBytes || len(k.entries) > mostKept {
		k.bytes -= k.entries[0].bytes
		k.entries = slices.Delete(k.entries, 0, 1)
	}
	return result
}

// use finds the entry that serves p, and makes it the latest.
func (k *kept[Result]) use(p Puzzle) (result Result, ok bool) {
	i := slices.IndexFunc(k.entries, func(e keptEntry[Result]) bool { return k.serves(e.puzzle, p) })
	if i < 0 {
		return result, false
	}
	entry := k.entries[i]
	k.entries = slices.Delete(k.entries, i, i+1)
	k.entries = append(k.entries, entry)
	return entry.result, true
}
