package judge

import (
	"fmt"
	"testing"

	"hanoi/internal/movelist"
	"hanoi/internal/notation"
	"hanoi/solver"
)

var (
	handIn     = Task{Disks: 3, Goal: notation.TowerOn(2), IsOneOutput: true}
	inWords    = format{line: "Move disk {disk} from {from} to {to}", pegs: []string{"A", "B", "C"}}
	inArrows   = format{line: "{from} -> {to}", pegs: []string{"A", "B", "C"}}
	inNumbers  = format{line: "{from} {to}", pegs: []string{"1", "2", "3"}}
	inEstonian = format{line: "Tõsta ketas {disk} vardalt {from} vardale {to}", pegs: []string{"A", "B", "C"}}
)

func (f format) of(moves []solver.Move) string { return f.text(f.lines(moves)) }

// namedPairs set two lists side by side, under titles that give no size.
var namedPairs = []string{
	"Mine:\n%sTeacher's:\n%s", "Attempt\n```\n%s```\nCorrected:\n```\n%s```\n", "%sFinal answer:\n%s",
	"Mein Ergebnis\n%s\nSo sollte es sein\n%s", "My output for 3 disks:\n%sExpected output for 3 disks:\n%s",
	"```\n%s```\nThat was my first try, and here is what it prints now.\n```\n%s```\n",
}

func TestOneOutputNeverPassesWithAWrongListBesideIt(t *testing.T) {
	failed := failures{T: t}
	right := rightProgram.prints(3)
	for s := range slippedStudents() {
		for _, f := range []format{inWords, inArrows, inNumbers, inEstonian} {
			pairs := namedPairs
			if s.stopsAt == 0 { // or else it prints a run for another size
				pairs = append([]string{"%s%s", "%s\n%s", "```\n%s```\n```\n%s```\n", "Run 1\n%sRun 2\n%s", "<think>\n%s</think>\n%s"}, pairs...)
			}
			wrong := f.of(s.prints(3))
			for _, pair := range pairs {
				for _, text := range []string{fmt.Sprintf(pair, wrong, inWords.of(right)), fmt.Sprintf(pair, inWords.of(right), wrong)} {
					if v := judgeText(t, text, handIn); v.Outcome >= Solved {
						failed.add(v, text)
					}
				}
			}
		}
	}
}

func TestOneOutputMayRepeatItsListOrHaveOtherSizes(t *testing.T) {
	two, three, four := inWords.of(rightProgram.prints(2)), inWords.of(rightProgram.prints(3)), inWords.of(rightProgram.prints(4))
	for _, text := range []string{
		three + "\n" + three,
		"Recursive:\n" + three + "Iterative:\n" + inNumbers.of(rightProgram.prints(3)),
		"Mine:\n```\n" + three + "```\nExpected:\n```\n" + inArrows.of(rightProgram.prints(3)) + "```",
		two + "\n" + three + "\n" + four,
		"n = 4\n" + four + "n = 3\n" + three + "n = 2\n" + two,
		"Test 1\n```\n" + two + "```\nTest 2\n```\n" + three + "```",
		two + "Done!\n" + three + "Done!\n",
		"n = 3\n```\n" + three + "```\nn = 4\n```\n" + four + "```",
	} {
		if v := judgeText(t, text, handIn); summary(v) != "Optimal 7" {
			t.Errorf("%s:\n%s", summary(v), text)
		}
	}
}

func TestAListDoesNotPassBesideACrash(t *testing.T) {
	right := inArrows.of(rightProgram.prints(3))
	for _, crash := range []string{
		"Press Enter: Traceback (most recent call last):", "IndexError: pop from empty list", "KeyboardInterrupt",
		`Exception in thread "main" java.util.EmptyStackException`, "Unhandled exception. System.InvalidOperationException: Stack empty.",
		"Uncaught TypeError: pegs.pop is not a function", "panic: runtime error: index out of range [-1]", "exit status 2",
		"thread 'main' panicked at src/main.rs:9:5:", "terminate called after throwing an instance of 'std::out_of_range'",
		"Aborted (core dumped)", "zsh: abort      ./a.out", "Bus error: 10", "Floating point exception", "Killed",
		"*** stack smashing detected ***: terminated", "a.out: t.c:8: main: Assertion `n > 0' failed.",
		"t.rb:4:in 'hanoi': undefined method 'pop' for nil (NoMethodError)", "PHP Fatal error:  Uncaught Error: oops",
		"stack traceback:", "Fatal error: Index out of range", "*** Exception: Prelude.head: empty list", "Process finished with exit code 139",
	} {
		for _, text := range []string{right + crash, crash + "\n" + right} {
			if v := judgeText(t, text, handIn); v.Problem == nil || v.Problem.Problem != movelist.ErrorMessage {
				t.Errorf("%s:\n%s", summary(v), text)
			}
		}
	}
	for _, remark := range []string{"Process finished with exit code 0", "No errors.", "Error: n must be positive", "Errors: 0"} {
		if v := judgeText(t, right+remark, handIn); v.Outcome != Optimal {
			t.Errorf("%s with %q", summary(v), remark)
		}
	}
}

func TestOneDiskTooManyIsASlipOfSize(t *testing.T) {
	for want, f := range map[string]format{"size": inWords, "base-case,size": inArrows} {
		if got := findings(judgeText(t, f.of(rightProgram.prints(4)), handIn))["slip"]; got != want {
			t.Errorf("%q: %q, want %q", f.line, got, want)
		}
	}
}
