package notation

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hanoi/solver"
)

var styles = []Style{Steps, Plain, Judge, JSON}

func listing(t testing.TB, disks, pegs int, rule solver.Rule, style Style) Listing {
	s, err := solver.Puzzle{Pegs: pegs, Rule: rule, Start: solver.Tower(disks, 0), Goal: solver.Tower(disks, solver.Peg(pegs-1))}.Solve()
	if err != nil {
		t.Fatal(err)
	}
	return Listing{s, style}
}

// spell writes moves the slow and obvious way.
func spell(moves []solver.Move, style Style) string {
	var lines []string
	for i, m := range moves {
		from, to := int(m.From), int(m.To)
		switch style {
		case Steps:
			lines = append(lines, fmt.Sprintf("%d. Move disk %d from %v to %v\n", i+1, m.Disk, m.From, m.To))
		case Plain:
			lines = append(lines, fmt.Sprintf("Move from %d to %d\n", from+1, to+1))
		case Judge:
			lines = append(lines, fmt.Sprintf("%d %d\n", from+1, to+1))
		case JSON:
			lines = append(lines, fmt.Sprintf("[%d,%d,%d]", m.Disk, from, to))
		}
	}
	switch style {
	case JSON:
		return "[" + strings.Join(lines, ",\n") + "]\n"
	case Judge:
		return fmt.Sprintln(len(moves)) + strings.Join(lines, "")
	default:
		return strings.Join(lines, "")
	}
}

func TestFastPathWritesTheSameBytes(t *testing.T) {
	for _, style := range styles {
		for _, size := range [][3]int{{0, 3, 0}, {1, 3, 0}, {12, 3, 0}, {17, 3, 0}, {10, 3, 1}, {10, 3, 2}, {70, 4, 0}, {1000, 10, 0}, {5, 4, 2}} {
			l := listing(t, size[0], size[1], solver.Rule(size[2]), style)
			moves := slices.Collect(l.Solution.Moves())
			want := spell(moves, style)
			var got bytes.Buffer
			if err := l.Write(&got, nil); err != nil || got.String() != want || l.Head(len(moves)) != want {
				t.Errorf("%s %v: the text differs (%v)", style, size, err)
			}
			if !strings.HasPrefix(want, l.Head(3)) || style == JSON && !json.Valid(got.Bytes()) {
				t.Errorf("%s %v: head %q", style, size, l.Head(3))
			}
			n, fits := l.Size(len(want))
			if _, fitsLess := l.Size(len(want) - 1); n != len(want) || !fits || fitsLess {
				t.Errorf("%s %v: size %d, want %d", style, size, n, len(want))
			}
		}
	}
}

type fullWriter struct{}

func (fullWriter) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestAnEndlessListingStopsAtAnError(t *testing.T) {
	for _, style := range styles {
		if err := listing(t, 64, 3, solver.Classic, style).Write(fullWriter{}, nil); !errors.Is(err, io.ErrShortWrite) {
			t.Errorf("%s: %v", style, err)
		}
	}
}

func TestAnyLegalListReadsBack(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for range 500 {
		p := solver.Puzzle{Pegs: 3 + r.IntN(8)}
		pos, moves := solver.Tower(1+r.IntN(12), 0), []solver.Move{}
		for n := 1 + r.IntN(60); len(moves) < n; {
			m := solver.Move{From: solver.Peg(r.IntN(p.Pegs)), To: solver.Peg(r.IntN(p.Pegs))}
			if m.Disk, _ = p.Play(pos, m); m.Disk > 0 {
				moves = append(moves, m)
			}
		}
		for _, style := range styles {
			text := spell(moves, style)
			list, err := Read(strings.NewReader(text), p.Pegs)
			if err != nil {
				t.Fatalf("%v in\n%s", err, text)
			}
			var got []solver.Move
			for _, m := range list.Readings(p.Pegs)[0].Moves() {
				got = append(got, m)
			}
			if !slices.EqualFunc(got, moves, func(a, b solver.Move) bool {
				return a.From == b.From && a.To == b.To && (a.Disk == 0 || a.Disk == b.Disk)
			}) {
				t.Fatalf("read %v from\n%s", got, text)
			}
		}
	}
}

type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = e.text[(e.at+i)%len(e.text)]
	}
	e.at += len(p)
	return len(p), nil
}

func TestEndlessInputIsRefused(t *testing.T) {
	for text, want := range map[string]Problem{"[": TooDeep, "[\n": TooDeep, "x": NoMoves, "1": NoMoves, "\x00": NoMoves, "\n": NoMoves, "hello\n": NoMoves} {
		in := &endless{text: text}
		if _, err := Read(in, 3); !isProblem(err, want) || in.at > 2*maxProse {
			t.Errorf("%q: %v after %d bytes", text, err, in.at)
		}
	}
	if _, err := Read(&endless{text: "ac" + strings.Repeat(" ", 1000)}, 3); !isProblem(err, LineTooLong) {
		t.Errorf("a line of moves: %v", err)
	}
}

func isProblem(err error, want Problem) bool {
	e, ok := errors.AsType[*ListError](err)
	return ok && e.Problem == want
}

var positions = map[string]string{
	"B": "BBB", " peg c ": "CCC", "1": "AAA", "10": "JJJ",
	"3 2 | 1 |": "BAA", "3,2|1": "BAA", "[[3,2],[1],[]]": "BAA", "((3, 2), (1,), ())": "BAA", "3 2 / 1 / -": "BAA", "`|| 2 1`": "CC",
	"A: 3 2 | B: empty | C: 1": "CAA", "c:1 a:3 2": "CAA", `{"A": [3, 2], "B": [], "C": [1]}`: "CAA", "３ ２｜１｜": "BAA",
	"3 | 1 |": "flaw 4 at disk 2", "2 1 | 1 |": "flaw 2 at disk 1", "2 3 | 1 |": "flaw 3 at disk 3", "321||": "flaw 1 at disk 321", "0||": "flaw 1 at disk 0",
	"": "flaw 0", "tower": "flaw 0", "3 2 1": "flaw 0", "||": "flaw 0", "1||||||||||": "flaw 0",
}

func TestReadPosition(t *testing.T) {
	for text, want := range positions {
		layout, err := ReadPosition(text)
		got := strings.NewReplacer("[", "", "]", "", " ", "").Replace(fmt.Sprintf("%v", layout.Position(3)))
		if err != nil && !strings.Contains(err.Error(), want) || err == nil && got != want {
			t.Errorf("%q: %s, %v; want %s", text, got, err, want)
		}
	}
}

func FuzzPosition(f *testing.F) {
	for text := range positions {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		layout, err := ReadPosition(text)
		if err != nil {
			return
		}
		pos, pegs := layout.Position(3), max(layout.Pegs, 3)
		if err := (solver.Puzzle{Pegs: pegs, Start: pos, Goal: pos}).Validate(); err != nil || len(pos) > MaxDisks {
			t.Fatal(pos, err)
		}
		if again, err := ReadPosition(PegList(pos, pegs, "empty")); err != nil || !slices.Equal(again.Listed, pos) {
			t.Fatalf("%v reads back as %v, %v", pos, again, err)
		}
	})
}

func BenchmarkWrite(b *testing.B) {
	for _, style := range styles {
		for _, size := range [][3]int{{25, 3, 0}, {16, 3, 1}, {17, 3, 2}, {220, 4, 0}} {
			l := listing(b, size[0], size[1], solver.Rule(size[2]), style)
			b.Run(fmt.Sprintf("%s-%v-%d", style, solver.Rule(size[2]), size[1]), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if err := l.Write(io.Discard, nil); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(l.Solution.Len().Int64()), "moves/op")
			})
		}
	}
}
