package solver

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func byTable(t *testing.T, p Puzzle) moveList {
	depths := newTable(p)
	if slices.Contains(depths, unreached) {
		t.Fatalf("%v: some position cannot reach the goal", p)
	}
	return depths.walkDown(p)
}

// wantSolves fails unless the moves are legal and reach the goal.
func wantSolves(t *testing.T, p Puzzle, moves moveList) {
	board := p.StartBoard()
	moves.moves(func(m Move) bool {
		if _, err := p.Rule.Play(board, m); err != nil {
			t.Fatalf("%v: %v", p, err)
		}
		return true
	})
	if !p.IsSolvedBy(board) {
		t.Fatalf("%v: ends at %v", p, board)
	}
}

// puzzlesUpTo returns the usual puzzles of each rule that may be searched.
func puzzlesUpTo(mostPegs, mostPositions int) []Puzzle {
	var puzzles []Puzzle
	for _, rule := range []Rule{Classic, Adjacent, Cyclic, Star, Bicolour} {
		fewest, most := rule.Pegs()
		for pegs := fewest; pegs <= min(most, mostPegs); pegs++ {
			for disks := 1; rule.Puzzle(disks, pegs).Positions() < mostPositions; disks++ {
				puzzles = append(puzzles, rule.Puzzle(disks, pegs))
			}
		}
	}
	return puzzles
}

// A search has numbers and a player has a board. Both must offer the same moves, with the same results.
func TestSearchMakesTheMovesOfABoard(t *testing.T) {
	room := make([]link, mostWays)
	for _, p := range puzzlesUpTo(5, 2000) {
		forwards := p.forwards()
		for number := range p.Positions() {
			board := p.BoardAt(number)
			var searched []Move
			for _, l := range forwards(p.searchable().number(board), room) {
				m := l.move()
				searched = append(searched, m)
				after := board.Clone()
				_, err := p.Rule.Play(after, m)
				if err != nil || p.searchable().number(after) != l.position() {
					t.Fatalf("%v at %v: %v leads to %v, and not to %v (%v)", p.Rule, board, m, p.BoardAt(int(l.position())), after, err)
				}
			}
			if want := p.Rule.LegalMoves(board); !slices.Equal(searched, want) {
				t.Fatalf("%v at %v: the search has %v, the board %v", p.Rule, board, searched, want)
			}
		}
	}
}

// wantAsByTable compares the search from both ends with the plain one that fills a table.
func wantAsByTable(t *testing.T, p Puzzle) {
	if p.startsSolved() {
		return
	}
	want := byTable(t, p)
	_, got, err := Search{}.fromBothEnds(t.Context(), p.Unsettled())
	if err != nil || got.len() != want.len() {
		t.Fatalf("%v: %d moves, by the table %d (%v)", p, got.len(), want.len(), err)
	}
	wantSolves(t, p, got)
	wantSolves(t, p, want)
}

func TestBothEndsAgreeWithTheTable(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for _, usual := range puzzlesUpTo(MaxPegs, 5000) {
		wantAsByTable(t, usual)
		for i := range 20 {
			p := usual.FromBoard(usual.BoardAt(r.IntN(usual.Positions())))
			if i%2 == 0 {
				p = p.ToBoard(usual.BoardAt(r.IntN(usual.Positions())))
			}
			wantAsByTable(t, p)
		}
	}
}

func TestOneEndServesForAGoalInAMirror(t *testing.T) {
	r := rand.New(rand.NewPCG(11, 12))
	for _, p := range puzzlesUpTo(MaxPegs, 5000) {
		if p.Rule.HasColours() {
			continue
		}
		for axis := range p.Pegs {
			p.Start = scattered(r, p.Disks(), p.Pegs)
			for i, peg := range p.Start {
				p.Goal[i] = Peg((axis + p.Pegs - int(peg)) % p.Pegs)
			}
			wantAsByTable(t, p)
		}
	}
	if b := newBothEnds([]Puzzle{towers(5, 4, Cyclic)}); b.start != b.goal {
		t.Error("a tower is searched from two ends")
	}
}

func TestGatherTakesTheFirstOfTheNearestPegs(t *testing.T) {
	r := rand.New(rand.NewPCG(13, 14))
	for _, p := range puzzlesUpTo(7, 2000) {
		if p.Pegs == MinPegs {
			continue
		}
		for i := range 8 {
			p.Start = scattered(r, p.Disks(), p.Pegs)
			var pegs []Peg
			var lengths []int
			for _, peg := range r.Perm(p.Pegs) {
				p.Goal = Tower(p.Disks(), Peg(peg))
				pegs = append(pegs, Peg(peg))
				lengths = append(lengths, byTable(t, p).len())
			}
			want := slices.Min(lengths)
			s, peg, err := Search{MostPositions: MaxPositions, OnlyCounts: i%2 == 0}.Gather(t.Context(), p, pegs)
			p.Goal = Tower(p.Disks(), peg)
			if err != nil || peg != pegs[slices.Index(lengths, want)] || len(replay(t, p, s)) != want {
				t.Fatalf("%v: takes %v of %v, whose lengths are %v (%v)", p, peg, pegs, lengths, err)
			}
		}
	}
}

func TestSettledDisksDoNotCount(t *testing.T) {
	few := towers(5, 4, Cyclic)
	many := towers(20, 4, Cyclic)
	copy(many.Start[5:], many.Goal)
	want := byTable(t, few).len()
	wantDistance(t, many, want)

	search := Search{MostPositions: MaxPositions}
	s, peg, err := search.Gather(t.Context(), many, []Peg{3, 0, 1, 2})
	if err != nil || peg != 3 || len(replay(t, many, s)) != want {
		t.Errorf("they are gathered on %v (%v)", peg, err)
	}
	// With only one disk settled, it is cheaper to move that one.
	one := towers(6, 4, Cyclic).From(Position{0, 0, 0, 0, 0, 3})
	search.MostPositions = few.Positions()
	if _, peg, err := search.Gather(t.Context(), one, []Peg{3, 0, 1, 2}); !errors.Is(err, ErrTooLarge) {
		t.Errorf("they are gathered on %v (%v)", peg, err)
	}
}

func TestGatherOfATowerThatHasAFormula(t *testing.T) {
	search := Search{MostPositions: MaxPositions, OnlyCounts: true}
	s, _, err := search.Gather(t.Context(), towers(3, 4, Classic), []Peg{1, 2})
	if err != nil {
		t.Fatal(err)
	}
	if last, err := s.Step(s.Len()); err != nil || !slices.Equal(last.After, Tower(3, 1)) {
		t.Errorf("the last step leaves %v (%v)", last.After, err)
	}
	// The centre is nearer than an outer peg, which is more moves away than an int64 holds.
	for disks := 1000; disks < 1010; disks++ {
		if _, peg, err := search.Gather(t.Context(), towers(disks, 4, Star), []Peg{3, Centre}); !errors.Is(err, ErrTooLarge) {
			t.Errorf("%d disks are gathered on %v (%v)", disks, peg, err)
		}
	}
}

func TestGatherWithNoRoomToSearch(t *testing.T) {
	if _, peg, err := (Search{}).Gather(t.Context(), towers(3, 4, Cyclic), []Peg{0, 1}); err != nil || peg != 0 {
		t.Errorf("a tower on A is gathered on %v (%v)", peg, err)
	}
}

func TestCountingBuildsNoTable(t *testing.T) {
	p := towers(6, 6, Cyclic).ToBoard(Position{0, 1, 2, 3, 4, 5}.Board(6))
	s, err := Search{MostPositions: MaxPositions, OnlyCounts: true}.Solve(t.Context(), p)
	if err != nil || p.IsSearchKept() || len(replay(t, p, s)) != byTable(t, p).len() {
		t.Errorf("%v: %v, with a table: %t", p, err, p.IsSearchKept())
	}
}

func TestLongSearchAgreesWithTheFormulas(t *testing.T) {
	for _, p := range []Puzzle{towers(12, 4, Classic), towers(12, 4, Star), towers(9, 5, Classic), towers(8, 6, Classic), towers(10, 3, Cyclic)} {
		_, moves, err := Search{}.fromBothEnds(t.Context(), p)
		want := solve(t, p).Len().Int64()
		if err != nil || int64(moves.len()) != want {
			t.Fatalf("%v: %d moves, want %d (%v)", p.Rule, moves.len(), want, err)
		}
		wantSolves(t, p, moves)
	}
}

func TestBothEndsFindThePublishedCounts(t *testing.T) {
	for _, c := range published {
		for i, want := range strings.Fields(c.counts) {
			p := c.rule.Puzzle(i+1, c.pegs)
			if !p.MayNeedSearch() || p.Positions() > MaxPositions {
				break
			}
			if _, moves, err := (Search{}).fromBothEnds(t.Context(), p); strconv.Itoa(moves.len()) != want {
				t.Errorf("%s, %d disks: %d moves, want %s (%v)", c.sequence, i+1, moves.len(), want, err)
			}
		}
	}
}

func TestAShortSearchReportsNoProgress(t *testing.T) {
	reports := 0
	search := Search{Progress: func(int) { reports++ }}
	if _, _, err := search.fromBothEnds(t.Context(), towers(6, 4, Cyclic)); err != nil || reports > 0 {
		t.Errorf("%d reports, %v", reports, err)
	}
}

func TestSearchEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	search := Search{MostPositions: LargestSearch, Progress: func(int) { cancel() }}
	_, err := search.Solve(ctx, towers(13, 4, Cyclic))
	if !errors.Is(err, context.Canceled) {
		t.Errorf("the search ended with %v", err)
	}
}

func TestSearchEndsWithItsMemory(t *testing.T) {
	search := Search{MostPositions: LargestSearch, MostBytes: 2 << 20}
	if _, err := search.Solve(t.Context(), towers(13, 4, Cyclic)); !errors.Is(err, ErrTooLarge) {
		t.Errorf("the search ended with %v", err)
	}
}

func TestMostDisks(t *testing.T) {
	search := Search{MostPositions: LargestSearch}
	for _, largest := range []Puzzle{towers(16, 4, Star), towers(12, 5, Cyclic), towers(8, 10, Adjacent), Bicolour.Puzzle(8, 3)} {
		tooLarge := largest.Rule.Puzzle(largest.Disks()+1, largest.Pegs)
		tooLarge.Start = slices.Repeat(Position{Centre}, len(tooLarge.Start))
		tooLarge.Goal = slices.Repeat(Position{0}, len(tooLarge.Start))
		_, err := search.Solve(t.Context(), tooLarge)
		if got := search.MostDisks(largest.Rule, largest.Pegs); got != largest.Disks() || !errors.Is(err, ErrTooLarge) {
			t.Errorf("%v: %d disks, want %d; one more gives %v", largest.Rule, got, largest.Disks(), err)
		}
	}
}

// A gate's number and a trip's moves have only a few bits.
func TestSmallDisksFitTheirFields(t *testing.T) {
	for _, p := range puzzlesUpTo(MaxPegs, MaxPegs+3) {
		if !p.MayNeedSearch() {
			continue
		}
		most := Search{MostPositions: LargestSearch}.MostDisks(p.Rule, p.Pegs)
		small, _ := p.Rule.Puzzle(most, p.Pegs).split()
		if farthest := slices.Max(newTable(small)); small.Positions() > 1<<gateBits || farthest > math.MaxUint8 {
			t.Errorf("%v: %d placements, up to %d moves from the goal", small, small.Positions(), farthest)
		}
	}
}

// Each of these magnets would show the wrong side to every larger one, and no peg is empty.
func TestUnreachableGoal(t *testing.T) {
	stuck := Board{{{Size: 3, Colour: Red}}, {{Size: 2, Colour: Red}}, {{Size: 1, Colour: Red}}}
	p := Magnetic.Puzzle(3, 3).FromBoard(stuck)
	if _, err := p.Solve(); !errors.Is(err, ErrUnreachable) {
		t.Errorf("solving gives %v", err)
	}
}

// plainDistance is the textbook's search from both ends, on four pegs by the classic rule. It only counts.
func plainDistance(p Puzzle) int {
	const lowBits = 0x55555555
	digits := uint32(lowBits & (1<<(2*p.Disks()) - 1))
	var frontiers [2][]uint32
	var seen [2][]uint64
	for side, board := range []Board{p.StartBoard(), p.GoalBoard()} {
		frontiers[side] = []uint32{p.searchable().number(board)}
		seen[side] = make([]uint64, p.Positions()/64)
		seen[side][frontiers[side][0]/64] |= 1 << (frontiers[side][0] % 64)
	}
	for distance := 1; ; distance++ {
		side := 0
		if len(frontiers[1]) < len(frontiers[0]) {
			side = 1
		}
		var next []uint32
		for _, here := range frontiers[side] {
			var tops [4]int
			for peg := range uint32(4) {
				differs := here ^ peg*lowBits
				tops[peg] = bits.TrailingZeros32(^(differs | differs>>1) & digits)
			}
			for way := range uint32(16) {
				from, to := way/4, way%4
				if tops[from] >= tops[to] {
					continue
				}
				there := here ^ (from^to)<<tops[from]
				bit := uint64(1) << (there % 64)
				if seen[1-side][there/64]&bit != 0 {
					return distance
				}
				if seen[side][there/64]&bit == 0 {
					seen[side][there/64] |= bit
					next = append(next, there)
				}
			}
		}
		frontiers[side] = next
	}
}

func BenchmarkSlowestSearches(b *testing.B) {
	for _, p := range []Puzzle{towers(14, 4, Cyclic), towers(12, 5, Cyclic), towers(9, 8, Adjacent), towers(8, 10, Adjacent)} {
		b.Run(fmt.Sprintf("%v-%d", p.Rule, p.Pegs), func(b *testing.B) {
			for b.Loop() {
				if _, _, err := (Search{}).fromBothEnds(b.Context(), p); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkFourteenDisks sets our search, which also finds the moves, beside the plain one.
func BenchmarkFourteenDisks(b *testing.B) {
	r := rand.New(rand.NewPCG(9, 10))
	for pair := range 3 {
		p := scatteredPuzzle(r, 14, 4, Classic)
		p.Start[13] = 0
		p.Goal[13] = 3
		want := plainDistance(p)
		b.Run(fmt.Sprintf("pair-%d/ours", pair), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, moves, err := Search{}.fromBothEnds(b.Context(), p)
				if err != nil || moves.len() != want {
					b.Fatalf("%d moves, want %d (%v)", moves.len(), want, err)
				}
			}
		})
		b.Run(fmt.Sprintf("pair-%d/plain", pair), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				plainDistance(p)
			}
		})
	}
}
