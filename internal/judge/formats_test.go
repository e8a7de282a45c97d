package judge

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"hanoi/solver"
)

// A format is how an imagined program prints its moves.
type format struct {
	line      string // with {step}, {disk}, {from} and {to}
	pegs      []string
	head, end string
}

var (
	lineShapes = []string{
		"Move disk {disk} from {from} to {to}", "{step}. Move disk {disk} from peg {from} to peg {to}.", "{from} -> {to}",
		"Step {step}: {from} → {to}", "{disk}: {from} => {to}", "Take the top disk from {from} and put it onto {to}",
		"{to} <- {from}", "{from} --> {to} (disk {disk})", "Bringe Scheibe {disk} von {from} nach {to}",
		"Przenieś z {from} na {to}", "Siirrä kiekko {disk} tangosta {from} tankoon {to}", "{disk}번 원반을 {from}에서 {to}로 이동",
		"把第{disk}个盘子从{from}移到{to}", "{from}, {to}", "({from}, {to})", "[{disk}, {from}, {to}]", "{disk};{from};{to}",
		`{"to": "{to}", "disk": {disk}, "from": "{from}"}`, "from={from} to={to}", "{from}-{to}",
		"12:00:07 INFO [main] disk {disk}: {from} -> {to}", "| {step} | {disk} | {from} | {to} |",
	}
	pegNames = [][]string{
		{"A", "B", "C"}, {"a", "b", "c"}, {"1", "2", "3"}, {"0", "1", "2"}, {"X", "Y", "Z"},
		{"left", "middle", "right"}, {"Source", "Helper", "Target"}, {"uno", "dos", "tres"}, {"S", "T", "D"},
	}
	heads   = []string{"", "", "Tower of Hanoi\n\n", "==== my homework ====\n", "Enter n: 3\n"}
	ends    = []string{"", "", "Done!\n", "\nTotal moves: {moves}\n", "It took 0.002 s\n"}
	prompts = []string{"How many disks? ", "Enter the number of disks: ", "n = ", "Höhe: ", "원반의 개수: ", "> "}
	// What may stand round a move's line.
	remarks = []string{
		"%s again", "oops %s", "now %s", "%s (I think)", "wait, maybe %s instead", "oops\n%s", "%s\nthat was wrong",
		"\n%s\n", "%s  # the hard one", "Finally: %s", "hmm\nthen %s\nand so on",
	}
)

func pick[T any](random *rand.Rand, among []T) T { return among[random.IntN(len(among))] }

func randomFormat(random *rand.Rand) format {
	return format{line: pick(random, lineShapes), pegs: pick(random, pegNames), head: pick(random, heads), end: pick(random, ends)}
}

func (f format) lines(moves []solver.Move) []string {
	var lines []string
	for i, m := range moves {
		fill := strings.NewReplacer(
			"{step}", strconv.Itoa(i+1), "{disk}", strconv.Itoa(m.Disk), "{from}", f.pegs[m.From], "{to}", f.pegs[m.To])
		lines = append(lines, fill.Replace(f.line))
	}
	return lines
}

func (f format) text(lines []string) string {
	return f.head + strings.Join(lines, "\n") + "\n" + strings.ReplaceAll(f.end, "{moves}", strconv.Itoa(len(lines)))
}

// randomSolution returns a shortest solution of three to five disks, or one in which the smallest disk makes a detour.
func randomSolution(random *rand.Rand) (moves []solver.Move, want Outcome) {
	moves = slices.Collect(solve(solver.New(3 + random.IntN(3))).Moves())
	if random.IntN(3) > 0 {
		return moves, Optimal
	}
	i := 2 * random.IntN(len(moves)/2)
	m := moves[i]
	via := 3 - m.From - m.To
	detour := []solver.Move{{Disk: 1, From: m.From, To: via}, {Disk: 1, From: via, To: m.To}}
	return slices.Replace(moves, i, i+1, detour...), Solved
}

// failures keeps a property that is broken from filling the screen.
type failures struct {
	*testing.T
	count int
}

func (f *failures) add(got Verdict, text string) {
	f.count++
	if f.count <= 12 {
		f.Errorf("%s:\n%.330s", summary(got), text)
	}
}

func TestALegalListGetsItsVerdictInEveryFormat(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	failed := failures{T: t}
	for range 1500 {
		f := randomFormat(random)
		moves, want := randomSolution(random)
		plain := f.text(f.lines(moves))
		f.head += pick(random, prompts)
		for _, text := range []string{plain, f.text(f.lines(moves))} {
			if v := judgeText(t, text, Task{}); v.Outcome != want || v.Moves != len(moves) {
				failed.add(v, text)
			}
		}
	}
}

// withIllegalMove changes or adds one move, so that it cannot be made. It returns where that is.
func withIllegalMove(random *rand.Rand, moves []solver.Move) ([]solver.Move, int) {
	p := solver.New(slices.MaxFunc(moves, func(a, b solver.Move) int { return a.Disk - b.Disk }).Disk)
	// The ends are where a reader is tempted to leave a line out.
	i := pick(random, []int{1, len(moves) - 1, len(moves), random.IntN(len(moves))})
	pos := slices.Clone(p.Start)
	for _, m := range moves[:i] {
		pos[m.Disk-1] = m.To
	}
	for {
		wrong := pick(random, slices.Collect(p.Ways()))
		if _, err := p.Play(slices.Clone(pos), wrong); err == nil {
			continue
		}
		wrong.Disk = max(1, pos.Top(wrong.From))
		replaced := min(len(moves), i+random.IntN(2))
		return slices.Replace(slices.Clone(moves), i, replaced, wrong), i
	}
}

func TestAnIllegalMoveIsNeverPassedWhateverStandsRoundIt(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 4))
	failed := failures{T: t}
	for range 3000 {
		f := randomFormat(random)
		solution, _ := randomSolution(random)
		moves, illegal := withIllegalMove(random, solution)
		if illegal == 0 && !slices.Contains([]string{"A", "a", "1", "0", "X", "left", "Source"}, f.pegs[0]) {
			continue // with unknown names, the first move says which peg is the start
		}
		lines := f.lines(moves)
		lines[illegal] = fmt.Sprintf(pick(random, remarks), lines[illegal])
		if v := judgeText(t, f.text(lines), Task{}); v.Outcome >= Solved {
			failed.add(v, f.head+"…"+strings.Join(lines[max(0, illegal-1):min(len(lines), illegal+2)], "\n"))
		}
	}
}
