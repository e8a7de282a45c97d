package command

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"hanoi/internal/chat"
	"hanoi/internal/lang"
	"hanoi/internal/notation"
	"hanoi/solver"
)

var codeBlock = regexp.MustCompile("(?s)```([a-z]*)\n(.*?)```")

// everyScreen returns what a command's buttons lead to, short of other commands.
// Screens that differ only in their counts are one, and so are drafts with as many blanks. It stops after some rounds of bugs.
func everyScreen(t *testing.T, l *lang.Language, command string) []chat.Reply {
	router := newStage(t).router
	r := request(command)
	r.Lang = l
	screens := []chat.Reply{router.Handle(t.Context(), r)}
	unlike := regexp.MustCompile(`\d+ · |\d+ moves\.|\d+회 만에|source|spare|target`)
	lateRound := regexp.MustCompile(`^1:bug:\w\w`)
	seen := map[string]bool{}
	for i := 0; i < len(screens); i++ {
		for _, button := range buttonsOn(screens[i]) {
			if button.Disabled || lateRound.MatchString(button.ID) || strings.HasPrefix(button.ID, "1:do:") {
				continue
			}
			r.Press = chat.Press{ID: button.ID, Stamp: screens[i].Live.Stamp}
			next := router.Handle(t.Context(), r)
			if key := unlike.ReplaceAllString(next.Text, ""); !seen[key] {
				seen[key] = true
				screens = append(screens, next)
			}
		}
	}
	return screens
}

func columns(line string) int {
	n := 0
	for _, r := range line {
		n++
		if unicode.Is(unicode.Hangul, r) {
			n++
		}
	}
	return n
}

func wantFitsAPhone(t *testing.T, screen chat.Reply) {
	const mostCharacters, mostColumns, mostRows, mostInRow = 900, 32, 5, 4
	if screen.Result.Refused || screen.Result.Err != nil || utf8.RuneCountInString(screen.Text) > mostCharacters {
		t.Errorf("%v:\n%s", screen.Result.Err, screen.Text)
	}
	for _, block := range codeBlock.FindAllStringSubmatch(screen.Text, -1) {
		for line := range strings.SplitSeq(block[2], "\n") {
			if columns(line) > mostColumns {
				t.Errorf("too wide: %q", line)
			}
		}
	}
	ids := map[string]bool{}
	for _, row := range screen.Rows {
		for _, button := range row {
			if ids[button.ID] || len(row) > mostInRow || len(screen.Rows) > mostRows {
				t.Fatalf("buttons that Discord or a phone cannot show: %v", screen.Rows)
			}
			ids[button.ID] = true
		}
	}
}

func TestEveryScreenFitsDiscordAndAPhone(t *testing.T) {
	for _, l := range lang.All() {
		help := everyScreen(t, l, "help")
		if length := utf8.RuneCountInString(help[0].Text); length >= 600 {
			t.Errorf("%s: help has %d characters", l.Locale, length)
		}
		screens := slices.Concat(help, everyScreen(t, l, "learn"))
		for _, at := range []string{"1", "2^58", "2^59", "864691128455135232", "last"} {
			r := request("step", "disks", "64", "at", at)
			r.Lang = l
			reply := WithoutStore().Handle(t.Context(), r)
			reply.Text = codeBlock.FindAllString(reply.Text, -1)[1] // the call stack
			screens = append(screens, reply)
		}
		for _, screen := range screens {
			wantFitsAPhone(t, screen)
		}
	}
}

func TestHelpsPagesNameEveryCommand(t *testing.T) {
	var all string
	for _, screen := range everyScreen(t, lang.For("en"), "help") {
		all += screen.Text
	}
	for _, command := range WithoutStore().Commands() {
		if !strings.Contains(all, "/hanoi "+command.Name) && !strings.Contains(all, "**"+command.Name+"**") {
			t.Errorf("no page names %s", command.Name)
		}
	}
}

// runners build a program, and then run it. A Java program's file is named after its class.
var runners = map[string]struct{ tool, file, script string }{
	"python": {tool: "python3", file: "hanoi.py", script: "python3 hanoi.py"},
	"c":      {tool: "cc", file: "hanoi.c", script: "[ -f a.out ] || cc -Wall -Werror hanoi.c && ./a.out"},
	"java":   {tool: "javac", file: "Main.java", script: "ls | grep -q class || javac -encoding UTF-8 Main.java && java $(basename *.class .class)"},
	"go":     {tool: "go", file: "hanoi.go", script: "[ -f hanoi ] || go build hanoi.go && ./hanoi"},
}

// shownProgram presses a button, and returns a way to run the program that it shows.
func shownProgram(t *testing.T, l *lang.Language, id string) (run func(input string) string) {
	r := request("")
	r.Lang = l
	r.Press.ID = id
	block := codeBlock.FindStringSubmatch(WithoutStore().Handle(t.Context(), r).Text)
	runner := runners[block[1]]
	if _, err := exec.LookPath(runner.tool); err != nil {
		t.Skip(err)
	}
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, runner.file), []byte(block[2]), 0o600))
	return func(input string) string {
		program := exec.Command("sh", "-c", runner.script)
		program.Dir = dir
		program.Stdin = strings.NewReader(input)
		printed, err := program.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, printed)
		}
		return string(printed)
	}
}

func TestTheCoursesProgramsPassTheCheck(t *testing.T) {
	for _, l := range lang.All() {
		for language := range len(runners) {
			t.Run(fmt.Sprint(language, "-", l.Locale), func(t *testing.T) {
				printed := shownProgram(t, l, fmt.Sprint("1:program:", language))("")
				r := request("check", "moves", printed, "disks", "3", "goal", "C")
				if verdict := WithoutStore().Handle(t.Context(), r).Text; !strings.HasPrefix(verdict, "Optimal: 7 ") {
					t.Errorf("%s\n%s", printed, verdict)
				}
			})
		}
	}
}

// wantAccepted pastes an output into the form of lesson 14.
func wantAccepted(t *testing.T, form int, output, heights string) {
	t.Helper()
	r := request("")
	r.Press = chat.Press{ID: fmt.Sprint("1:judged:", form), Typed: output}
	verdict := WithoutStore().Handle(t.Context(), r).Text
	if !strings.Contains(verdict, "Accepted") || !strings.Contains(verdict, " "+heights+", letter") {
		t.Errorf("heights %s: %s", heights, verdict)
	}
}

func solvedIn(t *testing.T, style notation.Style, heights ...int) string {
	var text strings.Builder
	for _, disks := range heights {
		solution, err := solver.New(disks).Solve()
		must(t, err)
		must(t, notation.Listing{Solution: solution, Style: style}.Write(&text, nil))
	}
	return text.String()
}

func TestTheProgramsForAJudgePrintWhatSolveDoes(t *testing.T) {
	for language := range len(runners) {
		t.Run(fmt.Sprint(language), func(t *testing.T) {
			counted := shownProgram(t, lang.For("en"), fmt.Sprintf("1:whole:%d:0", language))
			for _, disks := range []int{1, 2, 15, 20} {
				if counted(fmt.Sprintln(disks)) != solvedIn(t, notation.Judge, disks) {
					t.Errorf("%d disks differ from the judge style", disks)
				}
			}
			// At 60 disks the count has a 19th digit, and at 98 its last 18 begin with a zero.
			for _, disks := range []int{21, 60, 63, 64, 65, 98, 100} {
				solution, err := solver.New(disks).Solve()
				must(t, err)
				printed := counted(fmt.Sprintln(disks))
				if printed != fmt.Sprintln(solution.Len()) {
					t.Errorf("%d disks give %.40q", disks, printed)
				}
				wantAccepted(t, 0, printed, fmt.Sprint(disks))
			}
			repeated := shownProgram(t, lang.For("en"), fmt.Sprintf("1:whole:%d:1", language))
			want := solvedIn(t, notation.Plain, 3, 1, 10)
			if repeated("3\n1\n10\n0\n2\n") != want || repeated("3 1 10") != want {
				t.Error("several heights differ from the plain style")
			}
		})
	}
}

func TestAnyThreeSmallHeightsInARowAreAccepted(t *testing.T) {
	const tallest = 6
	for a := 1; a <= tallest; a++ {
		for b := 1; b <= tallest; b++ {
			for c := 1; c <= tallest; c++ {
				wantAccepted(t, 1, solvedIn(t, notation.Plain, a, b, c), fmt.Sprintf("%d, %d, %d", a, b, c))
			}
		}
	}
}
