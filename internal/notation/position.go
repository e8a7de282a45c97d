package notation

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"hanoi/solver"
)

// MaxDisks is the most disks in a listed position or a move list.
const MaxDisks = 64

// PegList writes pos as "A: 3 2 | B: empty | C: 1", with the given word for empty.
func PegList(pos solver.Position, pegs int, empty string) string {
	var b strings.Builder
	for peg := range solver.Peg(pegs) {
		if peg > 0 {
			b.WriteString(" | ")
		}
		b.WriteString(peg.String() + ":")
		stack := pos.Stack(peg)
		for _, disk := range stack {
			b.WriteString(" " + strconv.Itoa(disk))
		}
		if len(stack) == 0 {
			b.WriteString(" " + empty)
		}
	}
	return b.String()
}

// A Flaw is what is wrong with a written position.
type Flaw uint8

// The flaws. All but Shapeless come with a disk.
const (
	Shapeless  Flaw = iota // neither a peg nor lists of disks
	NoSuchDisk             // 0, or past MaxDisks
	Repeated
	Misplaced // above a smaller one
	Missing
)

// A PositionError says what is wrong with a written position.
type PositionError struct {
	Flaw Flaw
	Disk int
}

func (e *PositionError) Error() string {
	return fmt.Sprintf("position: flaw %d at disk %d", e.Flaw, e.Disk)
}

// A Layout is a position as someone wrote it.
type Layout struct {
	Pegs   int             // how many pegs it reaches over
	Listed solver.Position // nil for a whole tower on the last of those pegs
}

// Position returns the layout for a number of disks. A listed one has its own number.
func (l Layout) Position(disks int) solver.Position {
	if l.Listed != nil {
		return l.Listed
	}
	return solver.Tower(disks, solver.Peg(l.Pegs-1))
}

var patterns = sync.OnceValue(func() (p struct{ peg, label, bracketed, bar, number *regexp.Regexp }) {
	p.peg = regexp.MustCompile(`^(?:(?:peg|rod|pole|tower) *)?([a-j]|10|[1-9])$`)
	p.label = regexp.MustCompile(`\b([a-j])["']? *[:=]`)
	p.bracketed = regexp.MustCompile(`[\[(][^\[\]()]*[\])]`)
	p.bar = regexp.MustCompile(`[|/;\n]`)
	p.number = regexp.MustCompile(`\d+`)
	return p
})

// ReadPosition reads a peg, which stands for a tower there, or each peg's disks
// from the bottom up: "3 2 | 1 |", "[[3,2],[1],[]]" or a [PegList].
// Its error is a [*PositionError].
func ReadPosition(text string) (Layout, error) {
	text = strings.Trim(strings.ToLower(norm.NFKC.String(text)), " \t\r\n\"'`“”‘’.")
	if m := patterns().peg.FindStringSubmatch(text); m != nil {
		if n, err := strconv.Atoi(m[1]); err == nil {
			return Layout{Pegs: n}, nil
		}
		return Layout{Pegs: int(m[1][0]-'a') + 1}, nil
	}
	stacks := splitStacks(text)
	if len(stacks) == 0 || len(stacks) > solver.MaxPegs {
		return Layout{}, &PositionError{Flaw: Shapeless}
	}
	const unplaced = solver.MaxPegs
	var pos solver.Position
	for peg, stack := range stacks {
		below := MaxDisks
		for _, digits := range patterns().number.FindAllString(stack, MaxDisks+1) {
			disk, _ := strconv.Atoi(digits) // on overflow this is the largest int, refused next
			if disk < 1 || disk > MaxDisks {
				return Layout{}, &PositionError{NoSuchDisk, disk}
			}
			pos = append(pos, solver.Tower(max(0, disk-len(pos)), unplaced)...)
			if pos[disk-1] != unplaced {
				return Layout{}, &PositionError{Repeated, disk}
			}
			if disk > below {
				return Layout{}, &PositionError{Misplaced, disk}
			}
			pos[disk-1], below = solver.Peg(peg), disk
		}
	}
	if i := slices.Index(pos, unplaced); i >= 0 {
		return Layout{}, &PositionError{Missing, i + 1}
	}
	if pos == nil {
		return Layout{}, &PositionError{Flaw: Shapeless}
	}
	return Layout{len(stacks), pos}, nil
}

// splitStacks returns the text of each peg, or nothing if the pegs cannot be told apart.
func splitStacks(text string) []string {
	labels := patterns().label.FindAllStringSubmatchIndex(text, -1)
	if labels == nil {
		if stacks := patterns().bracketed.FindAllString(text, -1); len(stacks) > 1 {
			return stacks
		}
		if stacks := patterns().bar.Split(text, -1); len(stacks) > 1 {
			return stacks
		}
		return nil
	}
	var stacks []string
	for i, label := range labels {
		peg, end := int(text[label[2]]-'a'), len(text)
		if i+1 < len(labels) {
			end = labels[i+1][0]
		}
		stacks = append(stacks, make([]string, max(0, peg+1-len(stacks)))...)
		stacks[peg] += " " + text[label[1]:end]
	}
	return stacks
}
