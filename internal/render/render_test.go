package render

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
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
	if got := Text(solver.Position{2, 0, 0}, 3); got != want[1:] {
		t.Errorf("got\n%s", got)
	}
}

func TestTextFitsAPhoneAndShowsEveryDisk(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for i := range MaxTextDisks * 8 * 5 {
		pos, pegs := make(solver.Position, 1+i%MaxTextDisks), 3+i/MaxTextDisks%8
		for d := range pos {
			pos[d] = solver.Peg(r.IntN(pegs))
		}
		text := Text(pos, pegs)
		for line := range strings.SplitSeq(text, "\n") {
			if len(line) > 32 {
				t.Fatalf("too wide:\n%s", text)
			}
		}
		for d := range pos {
			if !slices.Contains(strings.Fields(strings.ReplaceAll(text, "=", " ")), strconv.Itoa(d+1)) {
				t.Fatalf("no disk %d:\n%s", d+1, text)
			}
		}
	}
}

func animate(t testing.TB, p solver.Puzzle) []byte {
	s, err := p.Solve()
	if err != nil {
		t.Fatal(err)
	}
	data, err := GIF(p, slices.Collect(s.Moves()))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestGIFEndsOnTheGoal(t *testing.T) {
	tall := solver.Tower(64, 0)
	tall[0] = 1
	for _, p := range []solver.Puzzle{
		solver.New(1), solver.New(4), solver.New(2).From(solver.Tower(2, 2)), solver.New(64).From(slices.Concat(tall[:2], solver.Tower(62, 2))),
		{Pegs: 10, Start: solver.Tower(5, 9), Goal: solver.Position{0, 1, 0, 3, 9}},
	} {
		g, err := gif.DecodeAll(bytes.NewReader(animate(t, p)))
		if err != nil {
			t.Fatal(err)
		}
		screen := g.Image[0]
		for _, frame := range g.Image[1:] {
			blit(screen, frame, image.Point{})
		}
		below := image.Rect(0, header, g.Config.Width, g.Config.Height)
		if want := newScene(p, header+8, 1).paint(p.Goal); !bytes.Equal(crop(screen, below).Pix, crop(want, below).Pix) {
			t.Errorf("%v: the last frame is not the goal", p)
		}
		if g.LoopCount != 0 && len(g.Image) > 1 || g.Delay[0] < 100 || g.Delay[len(g.Delay)-1] < 100 || slices.Min(g.Delay) < 2 {
			t.Errorf("%v: loops %d, delays %v", p, g.LoopCount, g.Delay)
		}
	}
}

func BenchmarkGIF(b *testing.B) {
	for _, p := range []solver.Puzzle{solver.New(6), solver.New(8), {Pegs: 10, Start: solver.Tower(56, 0), Goal: solver.Tower(56, 9)}} {
		b.Run(fmt.Sprintf("%d-disks-%d-pegs", p.Disks(), p.Pegs), func(b *testing.B) {
			size := 0
			for b.Loop() {
				size = len(animate(b, p))
			}
			b.ReportMetric(float64(size)/1e6, "MB")
		})
	}
}
