package render

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"image/png"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hanoi/solver"
)

func TestTextOfThreeDisks(t *testing.T) {
	want := `
  |      |      |
 =2=     |      |
==3==    |      1
-------------------
  A      B      C`
	if got := Text(solver.Position{2, 0, 0}.Board(3)); got != want[1:] {
		t.Errorf("got\n%s", got)
	}
}

func TestTextShowsColoursWithoutColour(t *testing.T) {
	want := `
  |       |       |
  |       |       |
  |       |       |
  1r      1b      |
 #2b#    =2r=     |
==3r==  ##3b##    |
----------------------
  A       B       C`
	if got := Text(solver.Bicolour.Puzzle(3, 3).StartBoard()); got != want[1:] {
		t.Errorf("got\n%s", got)
	}
	for disks := 1; disks <= MaxTextDisks; disks++ {
		board := solver.Bicolour.Puzzle(disks, 3).StartBoard()
		board[0], board[2] = nil, board[0]
		text := Text(board)
		wantNarrowAndComplete(t, strings.NewReplacer("r", " ", "b", " ", "#", " ").Replace(text), disks)
		if strings.Count(text, "r") != disks || strings.Count(text, "b") != disks {
			t.Errorf("a colour is missing:\n%s", text)
		}
	}
}

func TestTextFitsAPhoneAndShowsEveryDisk(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 5 {
		for pegs := solver.MinPegs; pegs <= solver.MaxPegs; pegs++ {
			for disks := 1; disks <= MaxTextDisks; disks++ {
				pos := make(solver.Position, disks)
				for i := range pos {
					pos[i] = solver.Peg(r.IntN(pegs))
				}
				wantNarrowAndComplete(t, Text(pos.Board(pegs)), disks)
			}
		}
	}
}

func TestTextIsCentredOnThreePegsAtEverySize(t *testing.T) {
	for disks := 1; disks <= MaxTextDisks; disks++ {
		lines := strings.Split(Text(solver.Tower(disks, 1).Board(3)), "\n")
		column := strings.Index(lines[len(lines)-1], "B")
		for i, line := range lines[:disks] {
			number := strconv.Itoa(i + 1)
			left, right, _ := strings.Cut(strings.Fields(line)[1], number)
			if strings.Index(line, number) != column || len(left) != len(right) {
				t.Errorf("%d disks: %q", disks, line)
			}
		}
	}
}

func TestAPictureShowsTheLastMoveAndAScatteredGoal(t *testing.T) {
	draw := func(goal solver.Position, last *solver.Move) string {
		data := PNG(solver.Puzzle{Pegs: 3, Start: solver.Tower(3, 0), Goal: goal}, solver.Position{2, 1, 0}.Board(3), last)
		if _, err := png.Decode(bytes.NewReader(data)); err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	pictures := map[string]bool{}
	for _, goal := range []solver.Position{{2, 2, 2}, {0, 1, 2}, {1, 0, 2}} {
		for _, last := range []*solver.Move{nil, {To: 2}, {To: 1}} {
			pictures[draw(goal, last)] = true
		}
	}
	if len(pictures) != 9 {
		t.Errorf("only %d of 9 pictures differ", len(pictures))
	}
}

func wantNarrowAndComplete(t *testing.T, text string, disks int) {
	for line := range strings.SplitSeq(text, "\n") {
		if len(line) > 32 {
			t.Fatalf("too wide:\n%s", text)
		}
	}
	words := strings.Fields(strings.NewReplacer("=", " ", "-", " ").Replace(text))
	for disk := 1; disk <= disks; disk++ {
		if !slices.Contains(words, strconv.Itoa(disk)) {
			t.Fatalf("no disk %d:\n%s", disk, text)
		}
	}
}

func animate(t testing.TB, p solver.Puzzle) []byte {
	s, err := p.Solve()
	if err != nil {
		t.Fatal(err)
	}
	data, err := GIF(p, slices.Collect(s.Moves()), nil)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestGIFEndsOnTheGoal(t *testing.T) {
	nearlySolved := solver.Tower(64, 2)
	nearlySolved[0] = 1
	nearlySolved[1] = 0
	puzzles := []solver.Puzzle{
		solver.New(1),
		solver.New(4),
		solver.New(2).From(solver.Tower(2, 2)),
		solver.New(64).From(nearlySolved),
		{Pegs: 10, Start: solver.Tower(5, 9), Goal: solver.Position{0, 1, 0, 3, 9}},
		solver.Bicolour.Puzzle(2, 3),
		solver.Magnetic.Puzzle(1, 3).ToBoard(solver.Board{nil, nil, {{Size: 1, Colour: solver.Blue}}}),
	}
	for _, p := range puzzles {
		g, err := gif.DecodeAll(bytes.NewReader(animate(t, p)))
		if err != nil {
			t.Fatal(err)
		}
		screen := g.Image[0]
		for _, frame := range g.Image[1:] {
			blit(screen, frame, image.Point{})
		}
		below := image.Rect(0, header, g.Config.Width, g.Config.Height)
		want := painted(p, p.GoalBoard())
		if !bytes.Equal(crop(screen, below).Pix, crop(want, below).Pix) {
			t.Errorf("%v: the last frame is not the goal", p)
		}
		loops := g.LoopCount == 0 || len(g.Image) == 1
		restsAtBothEnds := g.Delay[0] >= 100 && g.Delay[len(g.Delay)-1] >= 100
		tooFastForViewers := slices.Min(g.Delay) < 2
		if !loops || !restsAtBothEnds || tooFastForViewers {
			t.Errorf("%v: loops %d, delays %v", p, g.LoopCount, g.Delay)
		}
	}
}

func BenchmarkGIF(b *testing.B) {
	puzzles := []solver.Puzzle{
		solver.New(6),
		solver.New(8),
		{Pegs: 10, Start: solver.Tower(56, 0), Goal: solver.Tower(56, 9)},
	}
	for _, p := range puzzles {
		b.Run(fmt.Sprintf("%d-disks-%d-pegs", p.Disks(), p.Pegs), func(b *testing.B) {
			size := 0
			for b.Loop() {
				size = len(animate(b, p))
			}
			b.ReportMetric(float64(size)/1e6, "MB")
		})
	}
}

// painted is a film's stage with a board on it.
func painted(p solver.Puzzle, board solver.Board) *image.Paletted {
	s := newScene(p, headroom, 1)
	s.stack(s.stage, board)
	return s.stage
}

func BenchmarkBoard(b *testing.B) {
	for _, p := range []solver.Puzzle{solver.New(5), solver.Star.Puzzle(10, 4), solver.Magnetic.Puzzle(5, 3), solver.Bicolour.Puzzle(3, 3)} {
		b.Run(p.Rule.String(), func(b *testing.B) {
			size := 0
			for b.Loop() {
				size = len(PNG(p, p.StartBoard(), nil))
			}
			b.ReportMetric(float64(size), "bytes")
		})
	}
}

func TestAWastedMoveIsMarkedAndLeavesNoTrace(t *testing.T) {
	p := solver.New(1)
	data, err := GIF(p, []solver.Move{{From: 0, To: 1}, {From: 1, To: 2}}, []int{1, 0})
	if err != nil {
		t.Fatal(err)
	}
	g, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	screen := g.Image[0]
	above := image.Rect(0, 0, g.Config.Width, header)
	below := image.Rect(0, header, g.Config.Width, g.Config.Height)
	hasRed := func(box image.Rectangle) bool {
		return slices.Contains(crop(screen, box).Pix, hueRamp(redHue).shade(1))
	}
	wasMarked := false
	for _, frame := range g.Image[1:] {
		blit(screen, frame, image.Point{})
		wasMarked = wasMarked || hasRed(below)
	}
	if !wasMarked || !hasRed(above) {
		t.Errorf("the disk was marked: %t, and the progress bar: %t", wasMarked, hasRed(above))
	}
	if !bytes.Equal(crop(screen, below).Pix, crop(painted(p, p.GoalBoard()), below).Pix) {
		t.Error("the last frame is not the goal")
	}
}
