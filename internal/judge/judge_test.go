package judge

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"hanoi/internal/movelist"
	"hanoi/internal/notation"
	"hanoi/solver"
)

func judge(t testing.TB, r io.Reader, task Task) Verdict {
	list, err := movelist.Read(r, task.Hints())
	if problem, ok := errors.AsType[*movelist.Error](err); ok {
		return Unread(problem, task)
	}
	if err != nil {
		t.Fatal(err)
	}
	return Judge(list, task)
}

func judgeText(t testing.TB, text string, task Task) Verdict {
	return judge(t, strings.NewReader(text), task)
}

func summary(v Verdict) string { return fmt.Sprint(v.Outcome, " ", v.Number()) }

type testCase struct {
	name, verdict, list string
	options             map[string]string
}

func cases(t testing.TB) (all []testCase) {
	text, err := os.ReadFile("testdata/lists.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range strings.Split(string(text), "\n== ")[1:] {
		head, list, _ := strings.Cut(c, "\n")
		head, name, _ := strings.Cut(head, " # ")
		fields := strings.Fields(head)
		options := map[string]string{}
		for _, option := range fields[2:] {
			name, value, _ := strings.Cut(option, "=")
			options[name] = value
		}
		all = append(all, testCase{name: name, verdict: fields[0] + " " + fields[1], list: list, options: options})
	}
	return all
}

func (c testCase) task() (task Task) {
	task.Disks, _ = strconv.Atoi(c.options["disks"])
	task.Pegs, _ = strconv.Atoi(c.options["pegs"])
	for _, rule := range solver.Rules() {
		if rule.String() == c.options["rule"] {
			task.Rule = rule
		}
	}
	task.Start, _ = notation.ReadPosition(c.options["start"], task.Rule)
	task.Goal, _ = notation.ReadPosition(c.options["goal"], task.Rule)
	task.Strict = c.options["strict"] != ""
	task.Names, _ = movelist.ParseNames(c.options["given"])
	task.Disks = max(task.Disks, len(task.Start.Listed)/task.Rule.DisksPerSize())
	return task
}

var problemNames = map[movelist.Problem]string{
	movelist.Empty: "empty", movelist.SourceCode: "code", movelist.Drawing: "drawing", movelist.PDDL: "pddl", movelist.Jump: "jump",
	movelist.Unplaced: "unplaced", movelist.NotAMove: "line", movelist.Nonsense: "nonsense", movelist.NoOrder: "order",
	movelist.TwoColumns: "columns", movelist.WrongCount: "count", movelist.NoMatch: "format", movelist.NoAnswer: "none", movelist.NotUTF8: "encoding",
	movelist.ErrorMessage: "error", movelist.EndlessRecursion: "crash", movelist.SeveralAnswers: "answers", movelist.NotStrict: "strict",
	movelist.TwoLists: "lists", movelist.Unfilled: "unfilled", movelist.SpreadOut: "spread",
}

// findings returns what a case may expect of a verdict besides its word and number.
func findings(v Verdict) map[string]string {
	got := map[string]string{"lines": fmt.Sprint(v.Account.Lines.First, "-", v.Account.Lines.Last)}
	got["skipped"] = strings.ReplaceAll(strings.Trim(fmt.Sprint(v.Account.Skipped), "[]"), " ", ",")
	if v.Waste != nil {
		got["waste"] = strconv.Itoa(v.Waste.Number)
	}
	if v.Outcome == Unfinished {
		got["remaining"] = v.Remaining.Len().String()
	}
	if v.Problem != nil {
		got["cause"] = problemNames[v.Problem.Problem]
	}
	if v.Slip != nil {
		got["slip"] = v.Slip.Mistake.Kind()
		for _, twin := range v.Slip.Twins {
			got["slip"] += "," + twin.Mistake.Kind()
		}
	}
	if v.Choices.StartName != "" {
		got["names"] = v.Choices.StartName + "," + v.Choices.GoalName
	}
	if count := v.Account.WrongCount; count != nil {
		got["count"] = strconv.Itoa(*count)
	}
	if v.SolvesFrom != nil {
		got["from"] = v.SolvesFrom.String()
	}
	return got
}

func TestLists(t *testing.T) {
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	for _, c := range cases(t) {
		windows, _ := utf16.String(strings.ReplaceAll(c.list, "\n", "\r\n") + "\r\n")
		for _, text := range []string{c.list, "\uFEFF" + c.list + "\n\n", windows, strings.ReplaceAll(c.list, "\n", "\r")} {
			if wrong := c.check(judgeText(t, text, c.task())); wrong != "" {
				t.Errorf("%s: %s", c.name, wrong)
				break
			}
		}
	}
}

func (c testCase) check(v Verdict) (wrong string) {
	if summary(v) != c.verdict {
		return fmt.Sprintf("%s, want %s", summary(v), c.verdict)
	}
	for key, got := range findings(v) {
		want, isExpected := c.options[key]
		if got != want && (isExpected || !slices.Contains([]string{"lines", "slip", "names"}, key)) {
			wrong += fmt.Sprintf("%s is %q, want %q; ", key, got, want)
		}
	}
	for _, key := range []string{"waste", "remaining", "cause", "from", "slip", "names", "count"} {
		if c.options[key] != "" && findings(v)[key] == "" {
			wrong += "no " + key + "; "
		}
	}
	return wrong
}

func listing(t testing.TB, p solver.Puzzle, style notation.Style) []byte {
	s, err := p.Solve()
	var text bytes.Buffer
	if err := errors.Join(err, notation.Listing{Solution: s, Style: style}.Write(&text, nil)); err != nil {
		t.Fatal(err)
	}
	return text.Bytes()
}

func tower(disks, pegs int, rule solver.Rule) solver.Puzzle {
	return Task{Pegs: pegs, Rule: rule}.Puzzle(disks)
}

func TestOurOwnListingsAreOptimal(t *testing.T) {
	for _, style := range []notation.Style{notation.Steps, notation.Plain, notation.Judge, notation.JSON} {
		for _, p := range []solver.Puzzle{
			solver.New(1), solver.New(2), solver.New(5), solver.New(13),
			tower(3, 3, solver.Adjacent), tower(3, 3, solver.Cyclic), tower(4, 4, solver.Cyclic),
			tower(15, 4, solver.Classic), tower(64, 10, solver.Classic),
		} {
			text := string(listing(t, p, style))
			if v := judgeText(t, text, Task{Rule: p.Rule, Strict: true}); v.Outcome != Optimal {
				t.Errorf("%s, %d disks, %d pegs, strictly: %s", style, p.Disks(), p.Pegs, summary(v))
			}
			for _, text := range []string{text, strings.ReplaceAll(text, "\n", " ")} {
				v := judgeText(t, text, Task{Rule: p.Rule})
				if v.Outcome != Optimal || v.Puzzle.Disks() != p.Disks() || len(v.Account.Skipped) > 0 {
					t.Errorf("%s, %d disks, %d pegs, %d lines: %s", style, p.Disks(), p.Pegs, strings.Count(text, "\n"), summary(v))
				}
			}
		}
	}
}

func TestWasteFarIntoALongList(t *testing.T) {
	lines := strings.SplitAfter(string(listing(t, solver.New(17), notation.Plain)), "\n")
	const format = "Move from %d to %d\n"
	for _, k := range []int{6000, 65536, 65537} {
		var a, b int
		if _, err := fmt.Sscanf(lines[k-2], format, &a, &b); err != nil {
			t.Fatal(err)
		}
		text := slices.Insert(slices.Clone(lines), k-1, fmt.Sprintf(format, b, a), lines[k-2])
		v := judgeText(t, strings.Join(text, ""), Task{})
		if v.Outcome != Solved || v.Waste.Number != k {
			t.Fatalf("a detour at %d: %v, %+v", k, v.Outcome, v.Waste)
		}
		if better := fmt.Sprintf(format, v.Waste.Better.From+1, v.Waste.Better.To+1); better != lines[k-1] {
			t.Errorf("instead of a detour at %d: %s", k, better)
		}
	}
}

func TestNoAdvicePastTheSearchLimit(t *testing.T) {
	for _, detour := range []string{"Move from 1 to 2\nMove from 2 to 1\n", "ab ba\n"} {
		text := detour + string(listing(t, tower(12, 4, solver.Classic), notation.Plain))
		if v := judgeText(t, text, Task{Pegs: 4}); summary(v) != "Solved 83" || v.Best.Len().Int64() != 81 || v.Waste != nil {
			t.Errorf("too long by %q: %+v", detour, v)
		}
	}
	if v := judgeText(t, "ab", Task{Pegs: 4, Disks: 12}); v.Outcome != Unfinished || v.Remaining != nil {
		t.Errorf("cut short: %+v", v)
	}
}

func FuzzList(f *testing.F) {
	for _, c := range cases(f) {
		f.Add(c.list)
	}
	f.Fuzz(func(t *testing.T, text string) {
		v := judgeText(t, text, Task{Pegs: 3})
		if v.Number() < 1 {
			t.Fatal(summary(v))
		}
		if v.Outcome == Optimal && v.Best.Len().Int64() != int64(v.Moves) {
			t.Fatalf("%s, but the best is %v", summary(v), v.Best.Len())
		}
		if v.Outcome >= Solved && v.Moves != v.Account.Len {
			t.Fatalf("%s, of a list of %d", summary(v), v.Account.Len)
		}
		if v.Outcome == Solved && v.Waste == nil {
			t.Fatalf("%s, with no move wasted", summary(v))
		}
		if slices.Contains(v.Account.Skipped, 0) {
			t.Fatal("line 0 was skipped")
		}
		if v.Outcome != Unreadable && (v.Account.Lines.First < 1 || v.Account.Lines.First > v.Account.Lines.Last) {
			t.Fatalf("lines %d to %d", v.Account.Lines.First, v.Account.Lines.Last)
		}
	})
}

func BenchmarkCheck(b *testing.B) {
	million := listing(b, solver.New(20), notation.Steps)
	// There and back again keeps a list legal at any length.
	back := listing(b, solver.Puzzle{Pegs: 3, Start: solver.Tower(20, 2), Goal: solver.Tower(20, 0)}, notation.Steps)
	for _, times := range []int{1, 10} {
		b.Run(fmt.Sprint(times, "-million"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				var parts []io.Reader
				for i := range times {
					parts = append(parts, bytes.NewReader([][]byte{million, back}[i%2]))
				}
				if v := judge(b, io.MultiReader(parts...), Task{}); v.Moves != times*(1<<20-1) {
					b.Fatal(summary(v))
				}
			}
		})
	}
}

func TestNoLengthHidesAMove(t *testing.T) {
	for text, want := range map[string]string{
		"A -> B\nA -> C\n" + strings.Repeat(" ", 1000) + "C -> A\nB -> C":                       "Unfinished 4",
		strings.Repeat("[1] [] []\n[] [1] []\n", 1<<12) + "[] [] [1]\n[1] [] []":                "Unfinished 8193",
		strings.Repeat("1: A->B 1: B->A ", 5000) + "2: A->B":                                    "Illegal 10001",
		strings.Repeat("A->B (disk 1), B->A (disk 1), ", 5000) + "A->B (disk 1), A->C (disk 2)": "Unfinished 10002",
	} {
		if got := summary(judgeText(t, text, Task{Goal: notation.TowerOn(2)})); got != want {
			t.Errorf("%.40q…: %s, want %s", text, got, want)
		}
	}
}

func BenchmarkOneLine(b *testing.B) {
	for _, style := range []notation.Style{notation.JSON, notation.Judge, notation.Steps} {
		lines := string(listing(b, solver.New(17), style))
		for layout, text := range map[string]string{"lines": lines, "one-line": strings.ReplaceAll(lines, "\n", " ")} {
			b.Run(style.String()+"/"+layout, func(b *testing.B) {
				for b.Loop() {
					if v := judgeText(b, text, Task{}); v.Outcome != Optimal {
						b.Fatal(summary(v))
					}
				}
			})
		}
	}
}
