package command

import (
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
)

var codeBlock = regexp.MustCompile("(?s)```([a-z]*)\n(.*?)```")

// everyScreen returns what a command's buttons lead to, short of other commands.
// Screens that differ only in their counts are one, and so are drafts with as many blanks. It stops after some rounds of bugs.
func everyScreen(t *testing.T, l *lang.Language, command string) []chat.Reply {
	router := InMemory()
	r := request(command)
	r.Lang = l
	screens := []chat.Reply{router.Handle(t.Context(), r)}
	movesMade := regexp.MustCompile(`^(1:(?:carry|coach|where):\w+:\w+):\w+`)
	draft := regexp.MustCompile(`^1:draft:\d+`)
	pegsAlike := strings.NewReplacer("1", "0", "2", "0")
	lateRound := regexp.MustCompile(`^1:bug:\w\w`)
	pressed := map[string]bool{}
	for i := 0; i < len(screens); i++ {
		for _, button := range slices.Concat(screens[i].Rows...) {
			key := movesMade.ReplaceAllString(button.ID, "$1")
			key = draft.ReplaceAllStringFunc(key, pegsAlike.Replace)
			if pressed[key] || button.Disabled || lateRound.MatchString(key) || strings.HasPrefix(key, "1:do:") {
				continue
			}
			pressed[key] = true
			r.Press.ID = button.ID
			screens = append(screens, router.Handle(t.Context(), r))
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
			reply := InMemory().Handle(t.Context(), r)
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
	for _, command := range InMemory().Commands() {
		if !strings.Contains(all, "/hanoi "+command.Name) && !strings.Contains(all, "**"+command.Name+"**") {
			t.Errorf("no page names %s", command.Name)
		}
	}
}

func TestTheCoursesProgramsPassTheCheck(t *testing.T) {
	runners := map[string]struct{ tool, file, script string }{
		"python": {tool: "python3", file: "hanoi.py", script: "python3 hanoi.py"},
		"c":      {tool: "cc", file: "hanoi.c", script: "cc -Wall -Werror hanoi.c && ./a.out"},
		"java":   {tool: "javac", file: "Hanoi.java", script: "javac -encoding UTF-8 Hanoi.java && java Hanoi"},
		"go":     {tool: "go", file: "hanoi.go", script: "go run hanoi.go"},
	}
	for _, l := range lang.All() {
		sources := map[string]string{}
		for _, screen := range everyScreen(t, l, "learn") {
			if block := codeBlock.FindStringSubmatch(screen.Text); block != nil && strings.HasPrefix(screen.Rows[0][0].ID, "1:program:") {
				sources[block[1]] = block[2]
			}
		}
		for name, runner := range runners {
			t.Run(name+"-"+l.Locale, func(t *testing.T) {
				if _, err := exec.LookPath(runner.tool); err != nil {
					t.Skip(err)
				}
				run := exec.Command("sh", "-c", runner.script)
				run.Dir = t.TempDir()
				must(t, os.WriteFile(filepath.Join(run.Dir, runner.file), []byte(sources[name]), 0o600))
				printed, err := run.CombinedOutput()
				r := request("check", "moves", string(printed), "disks", "3", "goal", "C")
				verdict := InMemory().Handle(t.Context(), r).Text
				if err != nil || !strings.HasPrefix(verdict, "Optimal: 7 ") {
					t.Errorf("%v: %s\n%s", err, printed, verdict)
				}
			})
		}
	}
}
