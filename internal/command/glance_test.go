package command

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"hanoi/internal/chat"
	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/level"
	"hanoi/internal/view"
	"hanoi/solver"
)

// linesOnAPhone counts the lines of a message when it is wrapped between words at 40 characters.
func linesOnAPhone(text string) (lines int) {
	const width = 40
	for line := range strings.Lines(chat.WithoutMarkdown(text)) {
		used := width
		for word := range strings.FieldsSeq(line) {
			length := utf8.RuneCountInString(word)
			used += 1 + length
			if used > width {
				lines++
				used = length
			}
		}
	}
	return lines
}

// playThrough makes a person's best moves, and returns the boards that they see before the win.
func (s *stage) playThrough(p *person) (boards []chat.Reply) {
	g, err := s.live.Get(p.board.message.Live.Board, s.now)
	must(s.t, err)
	solution, err := game.Solve(g.Rest())
	must(s.t, err)
	for m := range solution.Moves() {
		boards = append(boards, p.board.message.Reply)
		s.act(p, "["+view.Arrow(m)+"]")
	}
	return boards
}

func wantAGlance(t *testing.T, boards []chat.Reply) {
	t.Helper()
	const mostLines = 6
	for _, board := range boards {
		isSteady := strings.Count(board.Text, "\n") == strings.Count(boards[0].Text, "\n") && len(board.Rows) == len(boards[0].Rows)
		if linesOnAPhone(board.Text) > mostLines || !isSteady || len(board.Files) != 1 {
			t.Fatalf("%d lines and %d files:\n%s\nafter\n%s", linesOnAPhone(board.Text), len(board.Files), board.Text, boards[0].Text)
		}
	}
}

func TestAReturningPlayersBoardIsAPictureAndAFewSteadyLines(t *testing.T) {
	t.Parallel()
	for _, locale := range []string{"en", "ko"} {
		s := newStage(t)
		s.perform("set ann locale=" + locale)
		for _, rule := range solver.Rules() {
			s.perform(fmt.Sprint("ann> /play disks:1 rule:", rule))
			if first := s.playThrough(s.person("ann"))[0]; !strings.Contains(first.Text, lang.For(locale).Say("board.rule")) {
				t.Errorf("a newcomer is not told the rules:\n%s", first.Text)
			}
			s.perform(fmt.Sprint("ann> /play disks:2 rule:", rule))
			wantAGlance(t, s.playThrough(s.person("ann")))
		}
		s.perform("wait 216h")
		for range game.DaysInWeek {
			s.perform("wait 24h")
			s.perform("ann> /daily")
			wantAGlance(t, s.playThrough(s.person("ann")))
		}
		if win := s.person("ann").board.message.Text; !strings.Contains(win, "🔥") {
			t.Errorf("a streak of seven days:\n%s", win)
		}
	}
}

func TestEveryLevelFitsAGlanceAndTheLastWinEndsItsTrack(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.perform("ann> /play disks:1")
	s.perform("ann> solves")
	for _, track := range level.Tracks {
		for number := 1; number <= game.LevelsPerTrack; number++ {
			s.perform(fmt.Sprintf("ann> /levels track:%v level:%d", track, number))
			if boards := s.playThrough(s.person("ann")); number > 1 {
				wantAGlance(t, boards)
			}
			win := s.person("ann").board.message.Text
			if isLast := number == game.LevelsPerTrack; strings.Contains(win, "🏆") != isLast {
				t.Errorf("%v, level %d:\n%s", track, number, win)
			}
		}
	}
}
