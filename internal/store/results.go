package store

import (
	"context"
	"database/sql"
	"slices"

	"hanoi/internal/game"
	"hanoi/internal/ident"
)

const (
	addResult = "INSERT OR IGNORE INTO results (player, day, game, perfect) VALUES (?, ?, ?, ?)"
	addToDay  = `INSERT INTO day_totals (day, winners, perfect) VALUES (?, 1, ?)
		ON CONFLICT DO UPDATE SET winners = winners + 1, perfect = perfect + excluded.perfect`
	addStars    = "INSERT INTO stars (player, track, level, stars) VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET stars = max(stars, excluded.stars)"
	addStanding = `INSERT INTO standings (player, day, disks, server, moves, millis) VALUES (?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET moves = excluded.moves, millis = excluded.millis
		WHERE (excluded.moves, excluded.millis) < (moves, millis)`
	addRuleBest = `INSERT INTO rule_bests (player, rule, disks, moves, millis) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET disks = excluded.disks, moves = excluded.moves, millis = excluded.millis
		WHERE (-excluded.disks, excluded.moves, excluded.millis) < (-disks, moves, millis)`
	addFinish = `INSERT OR IGNORE INTO entries (contest, player, moves, millis, history, name)
		SELECT id, ?, ?, ?, ?, ? FROM contests WHERE id = ? AND closes > ?`
	setWeek = `REPLACE INTO tallies (player, day, period, server, days, moves, millis)
		SELECT player, ?1, 'week', server, count(*), sum(max(0, moves - best)), sum(millis) FROM standings JOIN day_bests USING (day)
		WHERE player = ?2 AND day > ?1 - ?3 AND day <= ?1 GROUP BY server`
	addDayBest  = "INSERT OR IGNORE INTO day_bests (day, best) VALUES (?, ?)"
	addRuleWon  = "INSERT OR IGNORE INTO rules_won (player, rule) VALUES (?, ?)"
	setName     = "REPLACE INTO names (player, server, name) VALUES (?, ?, ?)"
	setStreak   = "REPLACE INTO tallies (player, day, period, server, days, moves, millis) VALUES (?, ?, 'streak', ?, ?, 0, 0)"
	mendStreaks = "UPDATE tallies SET days = ? WHERE player = ? AND day = ? AND period = 'streak'" // in the servers of other days' wins
)

// writeResults runs in the transaction that saves a won game, as often as it is
// saved. A later time counts no win twice, and only adds what a newly listed server lacks.
func writeResults(tx *sql.Tx, g *game.Game) error {
	for _, player := range g.Players {
		if player == game.Forgotten {
			continue
		}
		for _, write := range []func(*sql.Tx, *game.Game, ident.ID) error{writeWin, writeRuleWon, writeStars, writeRanked, writeRuleBest, writeTallies, writeNames} {
			if err := write(tx, g, player); err != nil {
				return err
			}
		}
	}
	return writeServerWins(tx, g)
}

func writeWin(tx *sql.Tx, g *game.Game, player ident.ID) error {
	isDaily := g.Kind.Record() == game.DaysResult
	var day game.Day
	if isDaily || g.CountsForStreak() {
		day = g.Day
	}
	isPerfectDaily := isDaily && g.IsPerfect()
	added, err := change(tx, addResult, player, day, g.ID, isPerfectDaily)
	if err != nil || added == 0 || !isDaily || g.IsRetry {
		return err
	}
	_, err = tx.Exec(addToDay, day, isPerfectDaily)
	return err
}

func writeRuleWon(tx *sql.Tx, g *game.Game, player ident.ID) error {
	_, err := tx.Exec(addRuleWon, player, int(g.Puzzle.Rule))
	return err
}

func writeStars(tx *sql.Tx, g *game.Game, player ident.ID) error {
	if g.Stars() == 0 {
		return nil
	}
	_, err := tx.Exec(addStars, player, g.Level.Track, g.Level.Number, g.Stars())
	return err
}

func writeRanked(tx *sql.Tx, g *game.Game, player ident.ID) error {
	ranking, hasRanking := g.Ranking()
	if !hasRanking || !g.Unaided() {
		return nil
	}
	millis := g.Elapsed().Milliseconds()
	if ranking.Of == game.OneRace {
		var name string
		if len(g.Names) > 0 { // a race has one server
			name = g.Names[0].Text
		}
		_, err := tx.Exec(addFinish, player, g.Made(), millis, g.History.Bytes(), name, g.Race, g.Touched.UnixMilli())
		return err
	}
	for _, server := range g.Servers {
		if _, err := tx.Exec(addStanding, player, ranking.Day, ranking.Disks, server, g.Made(), millis); err != nil {
			return err
		}
	}
	return nil
}

func writeRuleBest(tx *sql.Tx, g *game.Game, player ident.ID) error {
	p := g.Puzzle
	_, hasRanking := g.Ranking()
	if hasRanking || !g.IsFreePlay() || !p.IsUsual() || !g.Unaided() {
		return nil
	}
	_, err := tx.Exec(addRuleBest, player, int(p.Rule), p.Disks(), g.Made(), g.Elapsed().Milliseconds())
	return err
}

func writeNames(tx *sql.Tx, g *game.Game, player ident.ID) error {
	if g.Kind.Record() == game.RaceFinish || !g.IsListed() {
		return nil
	}
	for _, name := range g.Names {
		if _, err := tx.Exec(setName, player, name.Server, name.Text); err != nil {
			return err
		}
	}
	return nil
}

// writeTallies works out a daily's winner's week and streak, for each day on which the win can still count.
func writeTallies(tx *sql.Tx, g *game.Game, player ident.ID) error {
	if !g.CountsForStreak() {
		return nil
	}
	if _, err := tx.Exec(addDayBest, g.Day, g.Best); err != nil {
		return err
	}
	solved, err := solvedDays(context.Background(), tx, player)
	if err != nil {
		return err
	}
	latest := slices.Max(solved) // later than the game's day if that was finished late, and may have joined two streaks
	for day := g.Day; day < latest+game.DaysInWeek; day++ {
		if _, err := tx.Exec(setWeek, day, player, game.DaysInWeek); err != nil {
			return err
		}
		streak := solved.Streak(day)
		if streak == 0 {
			continue
		}
		if _, err := tx.Exec(mendStreaks, streak, player, day); err != nil {
			return err
		}
		for _, server := range g.Servers {
			if _, err := tx.Exec(setStreak, player, day, server, streak); err != nil {
				return err
			}
		}
	}
	return nil
}
