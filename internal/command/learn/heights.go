package learn

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"hanoi/internal/notation"
	"hanoi/solver"
)

// What each of the [forms] prints for a height, and the way back: the bot sees an output, but never its input.

// The limits of Baekjoon 1914, which the counted programs solve.
const (
	tallestCounted = 100
	tallestListed  = 20
)

func countedOutput(disks, most int) []string {
	if disks > tallestListed {
		return firstLines(disks, notation.Judge, 0)
	}
	return firstLines(disks, notation.Judge, most)
}

func repeatedOutput(disks, most int) []string { return firstLines(disks, notation.Plain, most) }

func firstLines(disks int, style notation.Style, moves int) []string {
	solution, _ := solver.New(disks).Solve() // a tower always has one
	listing := notation.Listing{Solution: solution, Style: style}
	return trimmedLines(listing.Head(moves))
}

// countedHeight goes by the count if that is alone or is a tower's, and else by the output's length.
func countedHeight(output []string) []int {
	if count, isAlone := loneNumber(output); isAlone {
		return []int{nearestHeight(count)}
	}
	if len(output) > 0 {
		numbers := strings.Fields(output[0])
		isAMove := len(numbers) == 2
		for disks := 1; disks <= tallestCounted && !isAMove; disks++ {
			if numbers[0] == countedOutput(disks, 0)[0] {
				return []int{disks}
			}
		}
	}
	return []int{heightByLength(output)}
}

// repeatedHeights cuts the moves into towers. Wrong moves that are as many as one tower has are taken for that tower.
func repeatedHeights(output []string) []int {
	isNoMove := func(line string) bool { return !strings.Contains(line, "Move from") }
	moves := slices.DeleteFunc(slices.Clone(output), isNoMove)
	if len(moves) == 0 {
		return []int{heightByLength(output)}
	}
	var heights []int
	var wanted []string
	for len(wanted) < len(moves) {
		disks := firstHeight(moves[len(wanted):])
		heights = append(heights, disks)
		wanted = append(wanted, repeatedOutput(disks, fewestMoves(disks))...)
	}
	if disks := heightByLength(moves); len(moves) == fewestMoves(disks) && !slices.Equal(moves, wanted) {
		return []int{disks}
	}
	return heights
}

// firstHeight returns the height of the tower that some moves begin with.
//
// An even tower's first move goes to peg 2. Every tower begins with the moves of one that has two disks fewer,
// and its second move after those leaves peg 3. Where new towers follow instead, that move leaves peg 1.
func firstHeight(moves []string) int {
	disks := 1
	if strings.HasSuffix(moves[0], "to 2") {
		disks = 2
	}
	for {
		secondAfter := fewestMoves(disks) + 1
		if secondAfter >= len(moves) || !strings.Contains(moves[secondAfter], "from 3") {
			return disks
		}
		disks += 2
	}
}

// loneNumber reads an output that is nothing but a number, which may be rounded, as 1.8e19 is.
func loneNumber(output []string) (float64, bool) {
	if len(output) != 1 {
		return 0, false
	}
	number, err := strconv.ParseFloat(output[0], 64)
	return number, err == nil && !math.IsNaN(number)
}

func heightByLength(output []string) int {
	lines := slices.DeleteFunc(slices.Clone(output), func(line string) bool { return line == "" })
	return nearestHeight(float64(len(lines)))
}

func nearestHeight(moves float64) int {
	disks := math.Round(math.Log2(moves + 0.5))
	return int(min(max(disks, 1), tallestCounted))
}
