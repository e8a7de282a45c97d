package contest

import (
	"strings"
	"testing"
	"time"

	"hanoi/internal/chat"
	"hanoi/internal/game"
	"hanoi/solver"
)

// Release a35312a took these instructions, since its post had fewer words.
func TestAnOldHomeworkWithLongInstructionsStillFitsInAPost(t *testing.T) {
	opened := time.Unix(1798200000, 0)
	homework := game.Contest{
		Kind: game.Homework, Starter: 1234567890123456789, Language: "en", Puzzle: solver.New(2), CollectsPrograms: true,
		Title: "T560", Instructions: strings.Repeat("-", 560) + strings.Repeat("a", 440),
		Opened: opened, Deadline: opened.Add(day), Closes: opened.Add(day), Expires: opened.Add(31 * day),
	}
	post, err := new(Feature).drawPost(t.Context(), &homework, opened)
	isWhole := strings.Contains(post.Text, strings.Repeat("a", 440)) && strings.Contains(post.Text, "kept for 30 days")
	if err != nil || !isWhole || chat.Length(post.Text) > 2000 {
		t.Errorf("%d characters (%v):\n%s", chat.Length(post.Text), err, post.Text)
	}
}
