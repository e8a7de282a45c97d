package command

import (
	"strings"
	"testing"

	"hanoi/internal/lang"
)

func TestCheckReadsWhatSolveShowsInKorean(t *testing.T) {
	for _, puzzle := range [][]string{{"disks", "4"}, {"disks", "5", "pegs", "4"}, {"disks", "3", "rule", "magnetic"}, {"disks", "2", "rule", "bicolour"}} {
		r := request("solve", puzzle...)
		r.Lang = lang.For("ko")
		message := WithoutStore().Handle(t.Context(), r).Text
		moves := codeBlock.FindStringSubmatch(message)[2]
		withPadding := strings.Replace(moves, "\n", "\x00\n", 1) // as an export of fixed width leaves it
		for _, text := range []string{message, moves, withPadding} {
			verdict := WithoutStore().Handle(t.Context(), request("check", append(puzzle, "moves", text)...)).Text
			if !strings.Contains(moves, "원반") || !strings.HasPrefix(verdict, "Optimal") {
				t.Errorf("%q\n%s", text, verdict)
			}
		}
	}
}
