package bot

import (
	"bytes"
	"encoding/binary"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hanoi/internal/discordtest"
	"hanoi/internal/game"
	"hanoi/internal/notation"
	"hanoi/solver"
)

const day = 24 * time.Hour

var pegList = regexp.MustCompile(`(?m)^A: .*$`)

func isLegal(b discordtest.Button) bool { return b.Style == 1 }

// lastSixDiskDay is the Sunday before each weekday got its own kind of daily.
const lastSixDiskDay = game.FirstThemedDay - 1

// at returns p at a time of lastSixDiskDay, UTC. A test that needs a certain daily must not go by today's date.
func at(p person, clock time.Duration) person {
	return later(p, time.Until(lastSixDiskDay.Begins().Add(clock)))
}

// solveUnaided wins a classic three-peg game with no hint.
func (r *rig) solveUnaided(p person, board seen) seen {
	r.Helper()
	layout, err := notation.ReadPosition(pegList.FindString(board.Content), solver.Classic)
	if err != nil {
		r.Fatal(err)
	}
	return r.tapSolution(p, board, solver.New(len(layout.Listed)).From(layout.Listed))
}

// tapSolution wins a game whose board shows the start of a puzzle.
func (r *rig) tapSolution(p person, board seen, puzzle solver.Puzzle) seen {
	r.Helper()
	s, err := puzzle.Solve()
	if err != nil {
		r.Fatal(err)
	}
	for m := range s.Moves() {
		board = r.tap(p, board, m.From.String()+"→"+m.To.String())
	}
	return r.want(board, "Solved")
}

// winDaily opens p's daily, which must be that of a day, and wins it.
func (r *rig) winDaily(p person, today game.Day) {
	r.Helper()
	board := r.private(p.Run("daily"), today.String())
	puzzle, _ := game.Schedule{}.Puzzle(today)
	if puzzle.Rule != solver.Classic {
		r.want(board, "a rule of its own")
		board = r.tap(p, board, "Start")
	}
	r.tapSolution(p, board, puzzle)
}

func (r *rig) wantRanking(m seen, want ...person) {
	r.Helper()
	var names []string
	for _, p := range want {
		names = append(names, p.Name)
	}
	if got := regexp.MustCompile(`Player \d+`).FindAllString(m.Content, -1); !slices.Equal(got, names) {
		r.Errorf("want %v in\n%s", names, m.Content)
	}
}

func TestTheDaily(t *testing.T) {
	r := running(t)
	ann := at(r.ann, day-time.Minute)
	bob := at(r.bob, day-time.Minute)
	bob.Guild, bob.Channel = "", "77"
	first := r.private(ann.Run("daily"), "Daily Hanoi")
	r.restart()
	second := r.private(bob.Run("daily"), first.Content)
	r.tap(bob, second, second.Labels()[slices.IndexFunc(slices.Concat(second.Rows...), isLegal)]+" More Restart")
	r.restart()
	r.solveUnaided(bob, r.private(bob.Run("daily"), "undone: 1"))
	r.wantRanking(r.public(ann.Run("top"), "Nobody"))

	// Begun before midnight and won after it.
	tomorrow := later(ann, 2*time.Minute)
	if next := r.private(tomorrow.Run("daily")); pegList.FindString(next.Content) == pegList.FindString(first.Content) {
		t.Error("the position stayed the same across midnight")
	}
	won := r.solveUnaided(tomorrow, first)
	r.wantRanking(r.public(tomorrow.Run("top")))
	r.wantRanking(r.public(ann.Run("top")), ann)
	bob.Guild = ann.Guild
	r.private(bob.Run("daily"), "Solved")
	r.wantRanking(r.public(ann.Run("top")), ann, bob)

	share := ann.Press(won, "Share")
	again := ann.Press(won, "Share")
	if m := r.public(share, "<@"+ann.ID+"> solved"); strings.Contains(m.Content, "→") || m.Files != nil {
		t.Errorf("sharing gives the solution away:\n%s", m.Content)
	}
	r.private(again, "has been shared")
	r.private(ann.Press(won, "Replay"))
}

func TestStreaks(t *testing.T) {
	r := running(t)
	noon := at(r.ann, 12*time.Hour)
	r.private(noon.Run("stats"), "no wins")
	for _, c := range []struct {
		day   game.Day
		plays bool
		want  string
	}{
		{day: 0, plays: true, want: "1 day"},
		{day: 1, plays: true, want: "2 days"},
		{day: 2, plays: false, want: "2 days"},
		{day: 3, plays: false, want: "0 days"},
		{day: 3, plays: true, want: "1 day"},
	} {
		p := later(noon, time.Duration(c.day)*day)
		if c.plays {
			r.winDaily(p, lastSixDiskDay+c.day)
		}
		r.private(p.Run("stats"), "Streak: "+c.want)
	}
}

func TestEachWeekdaysDailyCanBeWonByItsButtons(t *testing.T) {
	r := running(t)
	p := at(r.ann, 12*time.Hour)
	for weekday := range game.Day(game.DaysInWeek) {
		p = later(p, day)
		r.winDaily(p, game.FirstThemedDay+weekday)
		r.wantRanking(r.public(p.Run("top")), p)
	}
	r.private(p.Run("stats"), "Streak: 7 days")
}

func TestOnlyUnaidedWinsHereAreRanked(t *testing.T) {
	r := running(t)
	play := func(p person) seen { return r.public(p.Run("play disks:2")) }
	hinter := r.Person(3)
	typist := r.Person(4)
	away := r.Person(5)
	slow := r.Person(6)
	away.Guild, away.Channel = "901", "501"

	r.want(r.followHints(hinter, play(hinter)), "Not ranked: hints")
	play(typist)
	r.public(typist.Run("move moves:ab ac bc"), "Not ranked: several moves")
	r.want(r.tap(typist, r.tap(hinter, play(hinter), "A→B"), "A→C B→C"), "Not ranked: several people")
	r.tap(typist, r.public(typist.Run("play disks:2 pegs:4")), "A→B A→D B→D")
	r.tap(away, play(away), twoDisks)
	r.wantRanking(r.public(r.ann.Run("top disks:2"), "Nobody"))

	r.tap(r.bob, play(r.bob), "A→C Undo "+twoDisks)
	r.tap(later(slow, time.Minute), play(slow), twoDisks)
	board := r.tap(r.ann, play(r.ann), "A→B A→C")
	r.tap(r.ann, board, "B→C")
	r.restart()
	r.tap(r.ann, board, "B→C")
	r.wantRanking(r.public(r.ann.Run("top disks:2"), "3 moves", "4 moves"), r.ann, slow, r.bob)
	r.wantRanking(r.public(away.Run("top disks:2")), away)
	r.private(r.ann.Run("stats"), "Games won: 1 ", "Best with 2 disks: 3 moves")
}

func TestForget(t *testing.T) {
	r := running(t)
	r.ann = at(r.ann, 12*time.Hour)
	r.bob = at(r.bob, 12*time.Hour)
	r.tap(r.ann, r.public(r.ann.Run("play disks:2")), twoDisks)
	r.tap(r.bob, r.public(r.bob.Run("play disks:2")), twoDisks)
	r.solveUnaided(r.ann, r.private(r.ann.Run("daily")))
	shared := r.tap(r.ann, r.tap(r.bob, r.public(r.ann.Run("play disks:2")), "A→B"), "A→C")
	alone := r.public(in(r.ann, "501").Run("play solo:true"))

	r.private(r.ann.Press(r.private(r.ann.Run("forget")), "Cancel"), "Nothing")
	r.private(r.ann.Run("stats"), "Games won: 2")
	r.private(r.ann.Press(r.private(r.ann.Run("forget")), "Yes, erase everything"), "Done")
	r.private(r.ann.Run("stats"), "no wins")
	r.private(in(r.ann, "501").Press(alone, "A→B"), "over")
	r.want(r.tap(r.bob, shared, "B→C"), "Solved", "someone", "Not ranked")
	r.wantRanking(r.public(r.bob.Run("top disks:2")), r.bob)

	all := r.databaseBytes()
	stored := func(p person) bool {
		n, _ := strconv.ParseUint(p.ID, 10, 64)
		return bytes.Contains(all, []byte(p.ID)) || bytes.Contains(all, binary.BigEndian.AppendUint64(nil, n))
	}
	if stored(r.ann) || !stored(r.bob) {
		t.Errorf("in the database's bytes: the forgotten %v, the other %v", stored(r.ann), stored(r.bob))
	}
}
