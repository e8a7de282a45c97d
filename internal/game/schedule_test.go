package game

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

	"hanoi/solver"
)

const threeYears = 3*365 + 1

func describe(p solver.Puzzle) string { return fmt.Sprint(p.Rule, p.StartBoard(), p.GoalBoard()) }

func TestTheScheduleNeverChanges(t *testing.T) {
	all := sha256.New()
	for day := FirstThemedDay; day < FirstThemedDay+50*365; day++ {
		p, best := Schedule{}.Puzzle(day)
		_, _ = fmt.Fprintln(all, day, describe(p), best)
	}
	if got := fmt.Sprintf("%v %x", FirstThemedDay, all.Sum(nil)[:8]); got != "2027-01-04 2a62c4e18237b1b9" {
		t.Errorf("fifty years of puzzles come to %s", got)
	}
}

func TestNoPuzzleRepeatsWithinThreeYears(t *testing.T) {
	lastSeen := map[string]Day{}
	for day := FirstThemedDay - threeYears; day < FirstThemedDay+20*365; day++ {
		p, _ := Schedule{}.Puzzle(day)
		if before, isRepeat := lastSeen[describe(p)]; isRepeat && day >= FirstThemedDay && day-before <= threeYears {
			t.Fatalf("%v has the puzzle of %v", day, before)
		}
		lastSeen[describe(p)] = day
	}
}

// obviousMove returns the move that puts the largest disk it can on that disk's goal peg, if there is one.
func obviousMove(p solver.Puzzle) (obvious solver.Move, ok bool) {
	start := p.StartBoard()
	for _, m := range p.Rule.LegalMoves(start) {
		isTheDisk := func(wanted solver.Disk) bool {
			return solver.Board{{start.Top(m.From)}}.Matches(solver.Board{{wanted}})
		}
		if slices.ContainsFunc(p.GoalBoard()[m.To], isTheDisk) && m.Disk > obvious.Disk {
			obvious = m
		}
	}
	return obvious, obvious.Disk > 0
}

func TestEachWeekGrowsHarderAndHasTraps(t *testing.T) {
	var tempting, traps [DaysInWeek]int
	var monday int
	for day := FirstThemedDay; day < FirstThemedDay+threeYears; day++ {
		p, best := Schedule{}.Puzzle(day)
		g := Game{Day: day, Puzzle: p}
		weekday := day.Weekday()
		if weekday == 0 {
			monday = best
		}
		isShortSunday := weekday == DaysInWeek-1 && best < 2*monday
		if g.Validate() != nil || g.Theme() != Theme(weekday) || best < 7 || best > 45 || isShortSunday {
			t.Fatalf("%v: %s takes %d moves", day, describe(p), best)
		}
		if m, ok := obviousMove(p); ok {
			tempting[weekday]++
			if Cost(p, m) > 0 {
				traps[weekday]++
			}
		}
	}
	for weekday := range DaysInWeek {
		if share := float64(traps[weekday]) / float64(tempting[weekday]); share < 0.33 || share > 0.95 {
			t.Errorf("weekday %d: the obvious move is wrong %d times in %d", weekday, traps[weekday], tempting[weekday])
		}
	}
}

func TestEarlierAndBegunDaysKeepTheirPuzzles(t *testing.T) {
	begun := FirstThemedDay + 2
	schedule := Schedule{BegunAsSixDisks: []Day{begun}}
	for day := FirstThemedDay - 3; day < FirstThemedDay+5; day++ {
		p, _ := schedule.Puzzle(day)
		old, _ := sixDisks(day)
		g := Game{Day: day, Puzzle: p}
		if isOld := day < FirstThemedDay || day == begun; p.Equal(old) != isOld || g.Theme() != schedule.Theme(day) || !g.Theme().IsLike(p) {
			t.Errorf("%v: %s, theme %d", day, describe(p), g.Theme())
		}
	}
}
