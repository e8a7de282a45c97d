package notation

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"hanoi/solver"
)

// MaxDisks is the most disks in a listed position.
const MaxDisks = 64

// A Flaw is what is wrong with a written position.
type Flaw uint8

// The flaws. All but the first and the last come with a disk.
const (
	Shapeless  Flaw = iota // neither a peg nor lists of disks
	NoSuchDisk             // 0, or past MaxDisks
	Repeated
	Misplaced // above a smaller one
	Missing
	Miscoloured // the colours, or the lack of them, do not fit the rule
)

// A PositionError says what is wrong with a written position.
type PositionError struct {
	Flaw Flaw
	Disk int
}

func (e *PositionError) Error() string {
	return fmt.Sprintf("position: flaw %d at disk %d", e.Flaw, e.Disk)
}

var (
	pegPattern       = regexp.MustCompile(`^(?:(?:peg|rod|pole|tower) *)?([a-j]|10|[1-9])$`) // all of "b", "2" or "peg b"
	labelPattern     = regexp.MustCompile(`\b([a-j])["']? *[:=]`)                            // "a:" before a peg's disks
	bracketedPattern = regexp.MustCompile(`[\[(][^\[\]()]*[\])]`)                            // "[3,2]" or "(3,2)"
	barPattern       = regexp.MustCompile(`[|/;\n]`)                                         // between two pegs
	colouredPattern  = regexp.MustCompile(`\d[rb]\b`)                                        // "3r" or "3b"
	numberPattern    = regexp.MustCompile(`\d+`)
)

// positionWrapping is what may stand around a position: space, quotes and a full stop.
const positionWrapping = " \t\r\n\"'`“”‘’."

// ReadPosition reads a peg, which stands for a tower there, or each peg's disks
// from the bottom up: "3 2 | 1 |", "[[3,2],[1],[]]" or a [PegList].
// Where the rule has colours, either each disk has one or none has, as in "3r 2r | 1b |" or "red 3, red 2 | blue 1 |".
// Its error is a [*PositionError].
func ReadPosition(text string, rule solver.Rule) (Layout, error) {
	text = norm.NFKC.String(text)
	text = strings.ToLower(text)
	text = strings.Trim(text, positionWrapping)
	text = strings.TrimPrefix(text, "-# ") // as a phone copies a board's small print
	if match := pegPattern.FindStringSubmatch(text); match != nil {
		return checkColours(Layout{Pegs: pegsUpTo(match[1])}, rule)
	}
	stacks := splitStacks(text)
	if len(stacks) == 0 || len(stacks) > solver.MaxPegs {
		return Layout{}, &PositionError{Flaw: Shapeless}
	}
	board, err := readSizes(stacks, rule.DisksPerSize())
	if err != nil {
		return Layout{}, err
	}
	for peg, stack := range stacks {
		if !readColours(stack, solver.Peg(peg), board[peg], rule) {
			return Layout{}, &PositionError{Flaw: Miscoloured}
		}
	}
	layout := Layout{Pegs: len(stacks)}
	layout.Listed, layout.Colours = board.Flatten()
	return checkColours(layout, rule)
}

// checkColours refuses a layout in which only some disks have a colour, or in which two of one size cannot be told apart.
func checkColours(layout Layout, rule solver.Rule) (Layout, error) {
	lacksNeeded := layout.Colours == nil && rule.HasPairs()
	if lacksNeeded || slices.Contains(layout.Colours, solver.NoColour) {
		return Layout{}, &PositionError{Flaw: Miscoloured}
	}
	return layout, nil
}

var (
	colourWords = map[string]solver.Colour{
		"r": solver.Red, "red": solver.Red, "빨강": solver.Red, "빨간": solver.Red,
		"b": solver.Blue, "blue": solver.Blue, "파랑": solver.Blue, "파란": solver.Blue,
	}
	// Any other word beside a disk may be a colour that we do not know.
	wordsOfNoColour = []string{"peg", "rod", "pole", "tower", "disk", "disks", "disc", "discs", "and", "기둥", "원반"}
)

// readColours gives a peg's disks the colours that its text names, in their order. It reports whether there is one for each, or none.
func readColours(text string, peg solver.Peg, disks []solver.Disk, rule solver.Rule) bool {
	if !rule.HasColours() {
		return !colouredPattern.MatchString(text)
	}
	ownLetter := strings.ToLower(peg.String()) + " "
	text = strings.TrimPrefix(strings.TrimSpace(text)+" ", ownLetter)
	var colours []solver.Colour
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		colour, isColour := colourWords[word]
		switch {
		case isColour:
			colours = append(colours, colour)
		case len(disks) > 0 && !slices.Contains(wordsOfNoColour, word):
			return false
		}
	}
	if len(colours) != len(disks) {
		return len(colours) == 0
	}
	for i, colour := range colours {
		disks[i].Colour = colour
	}
	return true
}

// pegsUpTo returns how many pegs there are up to and including the named one: 2 for "2" or "b".
func pegsUpTo(name string) int {
	number, err := strconv.Atoi(name)
	if err != nil {
		return int(name[0]-'a') + 1
	}
	return number
}

// readSizes reads the text of each peg as its disks from the bottom up. There must be so many disks of each size.
func readSizes(stacks []string, perSize int) (solver.Board, error) {
	board := make(solver.Board, len(stacks))
	var counts [MaxDisks + 1]int // by size
	for peg, stack := range stacks {
		below := MaxDisks
		// One number more than there can be is enough to show a flaw.
		for _, digits := range numberPattern.FindAllString(stack, perSize*MaxDisks+1) {
			size, _ := strconv.Atoi(digits) // on overflow this is the largest int, refused next
			switch {
			case size < 1 || size > MaxDisks:
				return nil, &PositionError{Flaw: NoSuchDisk, Disk: size}
			case counts[size] == perSize:
				return nil, &PositionError{Flaw: Repeated, Disk: size}
			case size > below:
				return nil, &PositionError{Flaw: Misplaced, Disk: size}
			}
			counts[size]++
			board[peg] = append(board[peg], solver.Disk{Size: size})
			below = size
		}
	}
	if board.Count() == 0 {
		return nil, &PositionError{Flaw: Shapeless}
	}
	for size := 1; size <= board.Largest(); size++ {
		if counts[size] < perSize {
			return nil, &PositionError{Flaw: Missing, Disk: size}
		}
	}
	return board, nil
}

// splitStacks returns the text of each peg, or nothing if the pegs cannot be told apart.
func splitStacks(text string) []string {
	if stacks := splitLabelledStacks(text); len(stacks) > 0 {
		return stacks
	}
	if stacks := bracketedPattern.FindAllString(text, -1); len(stacks) > 1 {
		return stacks
	}
	if stacks := barPattern.Split(text, -1); len(stacks) > 1 {
		return stacks
	}
	return nil
}

// splitLabelledStacks gives each peg the text from its label to the next.
// Labels may come in any order, and a peg may have none or several.
func splitLabelledStacks(text string) []string {
	const labelStart, labelEnd, letterStart = 0, 1, 2 // a match lists these offsets into text
	labels := labelPattern.FindAllStringSubmatchIndex(text, -1)
	var stacks []string
	for i, label := range labels {
		letter := text[label[letterStart]]
		peg := int(letter - 'a')
		end := len(text)
		if i+1 < len(labels) {
			end = labels[i+1][labelStart]
		}
		for len(stacks) <= peg {
			stacks = append(stacks, "")
		}
		stacks[peg] += " " + text[label[labelEnd]:end]
	}
	return stacks
}
