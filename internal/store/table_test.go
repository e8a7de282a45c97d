package store

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"hanoi/internal/game"
	"hanoi/internal/ident"
)

func table(t testing.TB, s *Store, server ident.ID, ranking game.Ranking, person ident.ID) game.Table {
	found, err := s.Table(t.Context(), TableQuery{Server: server, Ranking: ranking, Head: 10, Person: person})
	must(t, err)
	return found
}

func TestRankingKeepsEachPlayersBest(t *testing.T) {
	s, _ := open(t, copyFixture(t, "version1.db"))
	for _, g := range []game.Game{
		won(11, 1, 9, 2, 5),
		won(12, 1, 9, 0, 50),
		won(13, 1, 9, 1, 1),
		won(14, 2, 9, 0, 40),
		won(14, 2, 9, 0, 40),
		won(15, 1, 8, 0, 30),
	} {
		s.Record(game.Change{Saved: []game.Game{g}})()
	}
	want := []game.Standing{{Player: 2, Place: 1, Moves: 1, Time: 40 * time.Second}, {Player: 1, Place: 2, Moves: 1, Time: 50 * time.Second}}
	if diff := cmp.Diff(want, table(t, s, 9, game.Ranking{Of: game.OneSize, Disks: 1}, 0).Head); diff != "" {
		t.Error(diff)
	}
	for player, want := range map[ident.ID]Stats{
		1: {Wins: 4, Bests: []Best{{Disks: 1, Moves: 1, Time: 30 * time.Second}}},
		2: {Wins: 1, Bests: []Best{{Disks: 1, Moves: 1, Time: 40 * time.Second}}},
	} {
		if got, err := s.Stats(t.Context(), player); err != nil || !cmp.Equal(got, want) {
			t.Errorf("player %d: %+v, %v", player, got, err)
		}
	}
}

const (
	regulars = 25
	lastDay  = game.Day(20000)
)

// randomDailies returns three weeks of wins in server 9, with gaps, hints and many ties, in a random order.
func randomDailies(seed uint64) []game.Game {
	random := rand.New(rand.NewPCG(seed, 1))
	var wins []game.Game
	for day := lastDay - 20; day <= lastDay; day++ {
		for player := ident.ID(1); player <= regulars; player++ {
			g := won(ident.ID(len(wins)+1), player, 9, random.IntN(2), time.Duration(1+random.IntN(2)))
			g.Kind = game.Daily
			g.Day = day
			_, g.Best = game.Schedule{}.Puzzle(day)
			g.Undone += g.Best - 1
			isEarly := day < lastDay-1 // a file from before the tallies does not say in which server a hinted win was
			if isEarly && random.IntN(10) == 0 {
				g.Helped = []ident.ID{player}
			}
			if random.IntN(5) > 0 {
				wins = append(wins, g)
			}
		}
	}
	random.Shuffle(len(wins), func(i, j int) { wins[i], wins[j] = wins[j], wins[i] })
	return wins
}

// plainStandings works out a ranking from the games, in the plain way.
func plainStandings(wins []game.Game, ranking game.Ranking) []game.Standing {
	var all []game.Standing
	for player := ident.ID(1); player <= regulars; player++ {
		if s := plainStanding(wins, player, ranking); s.Days+s.Moves > 0 {
			all = append(all, s)
		}
	}
	key := func(s game.Standing) []int { return []int{-s.Days, s.Moves, int(s.Time)} }
	slices.SortStableFunc(all, func(a, b game.Standing) int { return slices.Compare(key(a), key(b)) })
	for i := range all {
		ties := func(other game.Standing) bool {
			return all[i].Days == other.Days && all[i].Moves == other.Moves && all[i].Time == other.Time
		}
		all[i].Place = 1 + slices.IndexFunc(all, ties)
	}
	return all
}

func plainStanding(wins []game.Game, player ident.ID, ranking game.Ranking) game.Standing {
	s := game.Standing{Player: player}
	hasWon := map[game.Day]bool{}
	for _, g := range wins {
		if g.Starter != player {
			continue
		}
		hasWon[g.Day] = true
		isInWeek := ranking.Of == game.OneWeek && g.Day <= ranking.Day && g.Day >= ranking.Day-6
		isOnDay := ranking.Of == game.OneDay && g.Day == ranking.Day
		if g.Unaided() && (isInWeek || isOnDay) {
			s.Moves += g.Made()
			s.Time += g.Elapsed()
		}
		if g.Unaided() && isInWeek {
			s.Days++
			s.Moves -= g.Best
		}
	}
	day := ranking.Day
	if !hasWon[day] {
		day--
	}
	for ; ranking.Of == game.Streaks && hasWon[day]; day-- {
		s.Days++
	}
	return s
}

func checkRankings(t *testing.T, s *Store, wins []game.Game) {
	for _, scope := range []game.Scope{game.OneDay, game.OneWeek, game.Streaks} {
		for day := lastDay; day <= lastDay+7; day++ {
			ranking := game.Ranking{Of: scope, Day: day}
			all := plainStandings(wins, ranking)
			if got := table(t, s, 9, ranking, 0); got.Players != len(all) || !slices.Equal(got.Head, all[:min(len(all), 10)]) {
				t.Fatalf("%+v:\n got %+v\nwant %+v", ranking, got, all)
			}
			for i := 0; i < len(all); i += 4 {
				if own := table(t, s, 9, ranking, all[i].Player).Own; own == nil || *own != all[i] {
					t.Fatalf("%+v: got %+v, want %+v", ranking, own, all[i])
				}
			}
		}
	}
}

func TestRankingsAgreeWithThePlainWay(t *testing.T) {
	t.Parallel()
	wins := randomDailies(1)
	s, _ := open(t, ":memory:")
	for _, g := range wins {
		s.Record(game.Change{Saved: []game.Game{g}})()
	}
	s.Sweep(lastDay.Begins())
	checkRankings(t, s, wins)
}

func TestAnUpgradeRanksTheWinsOfOlderReleases(t *testing.T) {
	wins := randomDailies(2)
	statements := []string{"BEGIN; DELETE FROM results; DELETE FROM standings"}
	for _, g := range wins {
		statements = append(statements, fmt.Sprintf("INSERT INTO results VALUES (%d, %d, %d)", g.Starter, g.Day, g.ID))
		if g.Unaided() {
			row := fmt.Sprintf("(%d, %d, 0, 9, %d, %d)", g.Starter, g.Day, g.Made(), g.Elapsed().Milliseconds())
			statements = append(statements, "INSERT INTO standings VALUES "+row)
		}
	}
	path := copyFixture(t, "version2.db")
	exec(t, path, strings.Join(append(statements, "COMMIT"), ";"))
	s, _ := open(t, path)
	checkRankings(t, s, wins)
}

func BenchmarkMillionResults(b *testing.B) {
	// 2,500 people in one server, each with 390 dailies and ten sizes. The upgrade works out their tallies.
	path := copyFixture(b, "version2.db")
	exec(b, path, `DELETE FROM results; DELETE FROM standings;
		WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 999999)
		INSERT INTO results SELECT 1 + i / 400, iif(i % 400 < 10, 0, 20000 + i % 400), i FROM n;
		INSERT INTO standings SELECT player, day, iif(day, 0, 1 + game % 10), 9, 15 + game % 37, game FROM results`)
	began := time.Now()
	s, _ := open(b, path)
	b.Logf("the upgrade took %v", time.Since(began))
	const today = 20399
	for name, ranking := range map[string]game.Ranking{
		"today":  {Of: game.OneDay, Day: today},
		"week":   {Of: game.OneWeek, Day: today},
		"streak": {Of: game.Streaks, Day: today},
		"size":   {Of: game.OneSize, Disks: 5},
	} {
		b.Run("top-"+name, func(b *testing.B) {
			for b.Loop() {
				if found := table(b, s, 9, ranking, 1234); found.Players != 2500 || found.Own == nil {
					b.Fatal(found)
				}
			}
		})
	}
	b.Run("stats", func(b *testing.B) {
		for b.Loop() {
			if stats, err := s.Stats(b.Context(), 1234); stats.Dailies.Streak(today) != 390 || stats.Dailies.BestStreak() != 390 {
				b.Fatal(stats, err)
			}
		}
	})
	b.Run("daily-win", func(b *testing.B) {
		g := won(99, 1234, 9, 0, 1)
		g.Kind = game.Daily
		g.Day = today + 1
		for b.Loop() {
			s.Record(game.Change{Saved: []game.Game{g}})()
		}
	})
	b.Run("forget", func(b *testing.B) {
		for b.Loop() {
			must(b, forget(s, game.NewGames(nil, s.Record), 7))
		}
	})
}
