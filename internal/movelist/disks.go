package movelist

import (
	"maps"
	"slices"
	"strings"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// A diskNaming gives each disk's name its size, from 1 for the smallest.
type diskNaming struct {
	sizes    map[token.Value]int
	fromZero bool

	// The smallest disk moves first and most often. If the largest name does so, the list may count from the largest.
	mayBeMirrored, isMirrored bool
}

// noDisk is the size of a name that is of another kind than the list's other disks.
const noDisk = MaxDisks + 1

// sizeWords has the words and initials for a small, a medium and a large disk.
var sizeWords = []string{"S SMALL SMALLEST LITTLE 작은 PEQUEÑO PETIT KLEINE", "M MEDIUM MIDDLE MID 중간 MEDIANO MOYEN MITTLERE", "L LARGE LARGEST BIG BIGGEST 큰 GRANDE GRAND GROßE"}

// nameDisks reads numbers, letters from A, and sizes. Other names get their sizes in the order in which they first move.
func nameDisks(v values, words *token.Words) diskNaming {
	var names []token.Token
	uses := map[token.Value]int{}
	allAreNamed := true
	for _, w := range v.distinct {
		if w.disk.Kind == token.None {
			allAreNamed = false
			continue
		}
		if uses[w.disk.Value] == 0 {
			names = append(names, w.disk)
		}
		uses[w.disk.Value] += w.times
	}
	n := diskNaming{sizes: map[token.Value]int{}, fromZero: uses[0] > 0}
	hasNumbers := slices.ContainsFunc(names, func(t token.Token) bool { return t.Kind == token.Number })
	areOrdered := hasNumbers || uses[token.LetterA] > 0
	for i, name := range names {
		isDescribed := name.Kind == token.Word && name.IsDisk() // "the largest disk" may be any, unless every move says so
		switch {
		case isDescribed && (areOrdered || !allAreNamed):
			n.sizes[name.Value] = 0
		case name.Kind == token.Number && n.fromZero:
			n.sizes[name.Value] = int(name.Value) + 1
		case name.Kind == token.Number:
			n.sizes[name.Value] = int(name.Value)
		case hasNumbers || (areOrdered && !name.IsLetter()):
			n.sizes[name.Value] = noDisk
		case areOrdered:
			n.sizes[name.Value] = int(name.Value-token.LetterA) + 1
		default:
			n.sizes[name.Value] = sizeAmong(names, i, words)
		}
	}
	if areOrdered && allAreNamed && len(names) > 1 {
		first := names[0].Value
		n.mayBeMirrored = n.sizes[first] == n.largest() && uses[first] == slices.Max(slices.Collect(maps.Values(uses)))
	}
	return n
}

// sizeAmong ranks one name among others that say small, medium or large. Where they do not, it goes by their order.
func sizeAmong(names []token.Token, index int, words *token.Words) int {
	var degrees []int
	for _, name := range names {
		word := strings.ToUpper(words.Spelling(name.Value))
		degree := slices.IndexFunc(sizeWords, func(row string) bool { return slices.Contains(strings.Fields(row), word) })
		if degree < 0 {
			return index + 1
		}
		degrees = append(degrees, degree)
	}
	ranked := slices.Compact(slices.Sorted(slices.Values(degrees)))
	return slices.Index(ranked, degrees[index]) + 1
}

func (n diskNaming) largest() int { return slices.Max(slices.Collect(maps.Values(n.sizes))) }

func (n diskNaming) mirrored() diskNaming {
	largest := n.largest()
	mirror := diskNaming{sizes: map[token.Value]int{}, isMirrored: true}
	for name, size := range n.sizes {
		mirror.sizes[name] = (largest + 1 - size) * min(size, 1)
	}
	return mirror
}

// withDisksApart gives each move the disk that stands on a line of its own, if every move has one above it or below it.
func withDisksApart(s stretch, reader *line.Reader) stretch {
	largest, _ := sizeOfSolution(s.countMoves())
	isADisk := func(e *entry) bool { return e.loneDisk(largest).Kind != token.None }
	for gap := range s.gaps() {
		if !gap.contains(isADisk) {
			return s
		}
	}
	list := s.trimmed()
	step := -1
	if after := s.from(list.end); after.begin < after.end && isADisk(after.at(after.begin)) {
		step = +1
	}
	s = s.copied()
	twins := map[[2]*entry]uint32{}
	for place, e := range list.entries() {
		near := s.skip(place+step, step, (*entry).isSpace)
		if largest < 2 || len(e.Moves) != 1 || e.Moves[0].Disk.Kind != token.None || !s.has(near) {
			continue
		}
		pair := [2]*entry{e, s.at(near)}
		if _, isKnown := twins[pair]; !isKnown {
			twin, m := *e, *e.Moves[0]
			m.Disk = pair[1].loneDisk(largest)
			twin.Moves = []*line.Move{reader.Shared(m)}
			twins[pair] = s.lines.add(&twin)
		}
		s.lines.order[place-s.begin] = twins[pair]
	}
	return s
}

// loneDisk returns the disk that a line of prose names, or its only number if that can be a disk's. Otherwise it returns the zero token.
func (e *entry) loneDisk(largest int) token.Token {
	if e.Kind != line.Prose || e.Tokens.Count(token.Comma) > 0 {
		return token.Token{}
	}
	mayBeADisk := func(t token.Token) bool {
		isOnlyNumber := t.Kind == token.Number && t.Sense == token.Unknown && e.Tokens.Count(token.Number) == 1
		isShort := e.Tokens.Count(token.Word) <= 1 && int(t.Value) <= largest
		return t.IsDisk() || isOnlyNumber && (isShort || e.Tokens.Has(token.Disk))
	}
	return e.Tokens.At(slices.IndexFunc(e.Tokens, mayBeADisk))
}
