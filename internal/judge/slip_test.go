package judge

import (
	"slices"
	"strings"
	"testing"

	"hanoi/internal/notation"
	"hanoi/solver"
)

// A student's program is written out here, apart from the recursion that the judge runs.
type student struct {
	first, second, printed string // the pegs as letters: source, target, spare (v)
	order                  string // of the first call, the print and the second call
	stopsAt                int
	outer                  string
	alwaysParksOnB         bool
}

var rightProgram = student{first: "svt", second: "vts", printed: "st", order: "1p2", outer: "stv"}

func (s student) prints(disks int) []solver.Move {
	var moves []solver.Move
	var hanoi func(n int, pegs map[byte]solver.Peg)
	pass := func(pegs map[byte]solver.Peg, as string) map[byte]solver.Peg {
		return map[byte]solver.Peg{'s': pegs[as[0]], 't': pegs[as[1]], 'v': pegs[as[2]]}
	}
	hanoi = func(n int, pegs map[byte]solver.Peg) {
		if s.alwaysParksOnB {
			pegs['v'] = 1
		}
		for _, line := range s.order {
			switch {
			case n == s.stopsAt:
			case line == '1':
				hanoi(n-1, pass(pegs, s.first))
			case line == '2':
				hanoi(n-1, pass(pegs, s.second))
			default:
				moves = append(moves, solver.Move{Disk: n, From: pegs[s.printed[0]], To: pegs[s.printed[1]]})
			}
		}
	}
	hanoi(disks, pass(map[byte]solver.Peg{'s': 0, 't': 2, 'v': 1}, s.outer))
	return moves
}

func slippedStudents() map[student]string {
	all := map[student]string{}
	add := func(kind string, change func(*student)) {
		s := rightProgram
		change(&s)
		if s != rightProgram {
			all[s] = kind
		}
	}
	for _, pegs := range []string{"stv", "svt", "tsv", "tvs", "vst", "vts"} {
		add("first-call", func(s *student) { s.first = pegs })
		add("second-call", func(s *student) { s.second = pegs })
		add("print", func(s *student) { s.printed = pegs[:2] })
		add("target", func(s *student) { s.outer = pegs })
	}
	for order, kind := range map[string]string{"p12": "order", "12p": "order", "2p1": "swapped-calls", "1p": "missing-call"} {
		add(kind, func(s *student) { s.order = order })
	}
	add("base-case", func(s *student) { s.stopsAt = 1 })
	add("base-case", func(s *student) { s.stopsAt = -1 })
	add("fixed-spare", func(s *student) { s.alwaysParksOnB = true })
	add("both-calls", func(s *student) { s.first, s.second = "stv", "tvs" })
	return all
}

func TestEachSlipIsNamed(t *testing.T) {
	formats := []format{
		{line: "Move disk {disk} from {from} to {to}", pegs: []string{"A", "B", "C"}},
		{line: "{from} {to}", pegs: []string{"1", "2", "3"}},
		{line: "{step}. {from} -> {to}", pegs: []string{"left", "middle", "right"}},
		{line: "[{disk}, {from}, {to}]", pegs: []string{"0", "1", "2"}},
		{line: "Bringe Scheibe {disk} von {from} nach {to}", pegs: []string{"A", "B", "C"}},
	}
	for s, want := range slippedStudents() {
		for disks := 3; disks <= 5; disks++ {
			for _, f := range formats {
				text := f.text(f.lines(s.prints(disks)))
				v := judgeText(t, text, Task{Disks: disks, Goal: notation.TowerOn(2)})
				if v.Slip == nil || v.Slip.Mistake.Kind() != want {
					t.Errorf("%+v, %d disks, as %q: %s, %+v; want %s", s, disks, f.line, summary(v), v.Slip, want)
				}
			}
		}
	}
}

func TestASlipIsNamedWithoutTheTaskToo(t *testing.T) {
	f := format{line: "{from} -> {to}", pegs: []string{"A", "B", "C"}}
	for s, want := range slippedStudents() {
		v := judgeText(t, f.text(f.lines(s.prints(4))), Task{})
		isRightForAnotherTask := v.Outcome == Optimal && (want == "target" || want == "base-case")
		needsTheTask := isRightForAnotherTask && v.Slip == nil
		if needsTheTask || want == "missing-call" { // whose length does not tell its disks
			continue
		}
		if v.Slip == nil || v.Slip.Mistake.Kind() != want || v.Puzzle.Disks() != 4 {
			t.Errorf("%+v: %s for %d disks, %+v; want %s", s, summary(v), v.Puzzle.Disks(), v.Slip, want)
		}
	}
}

func TestNoTwoKindsOfSlipPrintTheSame(t *testing.T) {
	for disks := 3; disks <= 6; disks++ {
		right := textbook()
		printed := [][]solver.Move{slices.Collect(right.run(disks, pegs{0, 2, 1}))}
		kinds := []string{"none"}
		for _, s := range slippedPrograms() {
			moves := slices.Collect(s.program.run(disks, pegs{0, 2, 1}))
			for i, other := range printed {
				if slices.Equal(moves, other) && kinds[i] != s.mistake.Kind() {
					t.Errorf("%d disks: %s prints the same as %s", disks, s.mistake.Kind(), kinds[i])
				}
			}
			printed = append(printed, moves)
			kinds = append(kinds, s.mistake.Kind())
		}
	}
}

func TestOtherMistakesGetTheExpectedMoveAndNoSlip(t *testing.T) {
	moves := strings.Fields("ac ab cb ac ba bc ac")
	moves[4] = "cb"
	v := judgeText(t, strings.Join(moves, " "), Task{})
	wantCalls := []solver.Call{{Disks: 3, From: 0, To: 2}, {Disks: 2, From: 1, To: 2}, {Disks: 1, From: 1, To: 0}}
	if d := v.Departure; v.Slip != nil || d.Number != 5 || !slices.Equal(d.Calls, wantCalls) {
		t.Errorf("%s: %+v, %+v", summary(v), v.Slip, d)
	}
}
