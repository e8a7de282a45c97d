package view

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/solver"
)

func TestTheFullestTablesFitAMessage(t *testing.T) {
	const longestID, discordsLimit = math.MaxInt64, 2000
	race := game.Contest{Starter: longestID, Puzzle: solver.New(10), Best: game.MaxBest, Deadline: time.Unix(1<<32, 0), Closes: time.Unix(1<<32, 0)}
	race.Puzzle.Pegs = 4
	race.Puzzle.Rule = solver.Adjacent
	slowest := game.Standing{Player: longestID, Name: strings.Repeat("*", 32), Place: 1, Moves: game.MaxMoves, Time: game.LongestRace}
	table := game.Table{Head: slices.Repeat([]game.Standing{slowest}, FinishersShown), Players: game.MaxRacers, IsBarred: true}
	failed := game.Attempt{Name: strings.Repeat("😀", 32), Verdict: "Unfinished", Slip: "missing-call", IsLate: true}
	class := slices.Repeat([]game.Work{{Student: longestID, Attempts: []game.Attempt{failed}}}, game.MaxStudents)
	late := failed
	late.Verdict = "Optimal"
	class = append(class, slices.Repeat([]game.Work{{Student: longestID, Attempts: []game.Attempt{late}}}, 100)...)
	homework := race
	homework.Kind = game.Homework
	homework.Channel = longestID
	homework.Title = strings.Repeat("_", 80)
	homework.Puzzle = solver.Bicolour.Puzzle(7, 3)
	for _, l := range lang.All() {
		a := Audience{Lang: l, Shared: true}
		posts := strings.Repeat("1200. "+a.ListedContest(&homework, 1, time.Time{})+"\n", 12)
		for _, text := range []string{
			Lines(a.Race(RaceState{Race: &race, Table: table, IsOpen: true, Racers: game.Racers{Joined: game.MaxRacers, Playing: game.MaxRacers}}), a.Place(table)),
			Lines(a.Race(RaceState{Race: &race, Table: table}), a.Place(table)),
			Lines(a.Race(RaceState{Race: &race, Table: table, IsOpen: true, Racers: game.Racers{Joined: game.MaxRacers}}), a.Place(table)),
			Lines(l.Say("contest.list"), posts),
			Lines(a.ContestLine(&homework, race.Closes), a.Due(&homework), a.Class(class), a.Expiry(&homework), l.Say("file.forbidden"), a.ClassRows(class)),
		} {
			if length := len(utf16.Encode([]rune(text))); length > discordsLimit {
				t.Errorf("%d characters:\n%s", length, text)
			}
		}
	}
}

func TestSquaresShowTheWorstMoveOfEachStretch(t *testing.T) {
	long := make([]int, 40)
	long[0], long[1], long[39] = 1, 2, 1
	for want, setbacks := range map[string][]int{"🟩🟨🟥": {0, 1, 2}, "🟥🟩🟩🟩🟩🟩🟩🟩🟩🟨": long} {
		if got := squares(setbacks); got != want {
			t.Errorf("%v: %s", setbacks, got)
		}
	}
}

func TestANameStaysText(t *testing.T) {
	a := Audience{Lang: lang.For("en"), Shared: true}
	for name, want := range map[string]string{
		"Zoë 김":            "Zoë 김",
		"**a**\n# b":       `\*\*a\*\* \# b`,
		"<@1> @everyone":   `\<\@1\> \@everyone`,
		"[x](https://y.z)": `\[x\]\(https\:\/\/y.z\)`,
		"a\u202eb\\":       `ab\\`,
		"שלום\u2069":       "שלום",
	} {
		if got := a.Name(7, name).String(); got != "\u2068"+want+"\u2069" {
			t.Errorf("%q: %s, want %s between the marks that isolate it", name, got, want)
		}
	}
	if got := a.Name(7, " ").String(); got != "<@7>" {
		t.Errorf("a blank name: %s", got)
	}
}

func TestALinkInInstructionsStaysALink(t *testing.T) {
	for text, want := range map[string]string{
		"See https://a.edu/x_y?z=1#top.":        `See <https://a.edu/x_y?z=1#top>.`,
		"(https://a.org/wiki/Go_(game)), *now*": `\(<https://a.org/wiki/Go_(game)>\), \*now\*`,
		"(https://a.edu/notes.)":                `\(<https://a.edu/notes>.\)`,
		"[https://a.edu/b?c[]=1]":               `\[<https://a.edu/b?c[]=1>\]`,
		"“Https://a.edu/c”":                     "“<https://a.edu/c>”",
		"[a.edu](https://b.com)":                `\[a.edu\]\(<https://b.com>\)`,
		"https://a.edu/><@1>`":                  "<https://a.edu/>\\>\\<\\@1\\>\\`",
		"no link: @everyone\n":                  `no link\: \@everyone`,
	} {
		if got := escapedButLinks(text); got != want {
			t.Errorf("%q: %s, want %s", text, got, want)
		}
	}
}
