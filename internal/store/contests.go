package store

import (
	"context"
	"database/sql"
	"errors"
	"math/rand/v2"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/ident"
)

// Why a contest cannot be found or opened.
var (
	ErrNoContest       = errors.New("there is no such contest")
	ErrHasRematch      = errors.New("the race has a rematch that is still open")
	ErrClosed          = errors.New("the contest is closed")
	ErrTooManyContests = errors.New("the server has too many open contests")
	ErrTooManyOfOwn    = errors.New("the member has too many open contests")
	ErrTooManyKept     = errors.New("the member has too many contests, open or closed")
)

// The columns, in the order in which OpenContest and readContest list them.
const contestColumns = `id, kind, server, channel, starter, language,
	pegs, rule, start, goal, best,
	opened, duration, closes, rematch,
	title, instructions, collects, by_moderator,
	expires, deadline, closed_by_moderator, keeps_output, erased`

// OpenContest gives c an ID and its times, and saves it. If it is the rematch of a race, follows names that race,
// and it fails with [ErrHasRematch] if another is open.
func (s *Store) OpenContest(ctx context.Context, c game.Contest, follows ident.ID) (game.Contest, error) {
	c.ID = 1 + rand.N[ident.ID](1<<62)
	c.Schedule()
	p := c.Puzzle
	return c, s.write(ctx, func(tx *sql.Tx) error {
		const openRematch = "SELECT EXISTS (SELECT 1 FROM contests WHERE id = (SELECT rematch FROM contests WHERE id = ?) AND closes > ?)"
		var hasRematch bool
		err := tx.QueryRow(openRematch, follows, c.Opened.UnixMilli()).Scan(&hasRematch)
		if err != nil {
			return err
		}
		if hasRematch {
			return ErrHasRematch
		}
		if err := checkRoomToKeep(tx, &c); err != nil {
			return err
		}
		if err := checkRoomToOpen(tx, &c, c.Opened); err != nil {
			return err
		}
		_, err = tx.Exec("INSERT INTO contests ("+contestColumns+") VALUES (?,?,?,?,?,?, ?,?,?,?,?, ?,?,?,?, ?,?,?,?, ?,?,0,?,0)",
			c.ID, c.Kind, c.Server, c.Channel, c.Starter, c.Language,
			p.Pegs, int(p.Rule), writePosition(p.Start, p.StartColours), writePosition(p.Goal, p.GoalColours), c.Best,
			c.Opened.UnixMilli(), c.Duration.Milliseconds(), c.Closes.UnixMilli(), c.Rematch,
			c.Title, c.Instructions, c.CollectsPrograms, c.ByModerator,
			c.Expires.UnixMilli(), c.Deadline.UnixMilli(), c.KeepsOutput,
		)
		if err != nil {
			return err
		}
		_, err = tx.Exec("UPDATE contests SET rematch = ? WHERE id = ?", c.ID, follows)
		return err
	})
}

// checkRoomToKeep fails if c would be one too many of its starter's in its server.
func checkRoomToKeep(tx *sql.Tx, c *game.Contest) error {
	var kept int
	err := tx.QueryRow("SELECT count(*) FROM contests WHERE starter = ? AND server = ? AND expires > ?", c.Starter, c.Server, c.Opened.UnixMilli()).Scan(&kept)
	if err == nil && kept >= game.MaxContestsOfMember {
		return ErrTooManyKept
	}
	return err
}

// checkRoomToOpen fails if c would be one current contest too many. Moderators and other members each have room of their own.
// A contest whose starter is forgotten takes none, or one member could fill it all by being forgotten again and again.
func checkRoomToOpen(tx *sql.Tx, c *game.Contest, at time.Time) error {
	const openOnes = `SELECT count(*), count(*) FILTER (WHERE starter = ?) FROM contests
		WHERE server = ? AND min(closes, deadline) > ? AND by_moderator = ? AND starter != 0`
	var open, own int
	err := tx.QueryRow(openOnes, c.Starter, c.Server, at.UnixMilli(), c.ByModerator).Scan(&open, &own)
	switch {
	case err != nil:
		return err
	case !c.ByModerator && own >= game.MaxOpenContestsOfMember:
		return ErrTooManyOfOwn
	case open >= game.MaxOpenContests:
		return ErrTooManyContests
	default:
		return nil
	}
}

// Contest returns a contest, unless it has expired by the given time.
func (s *Store) Contest(ctx context.Context, id ident.ID, at time.Time) (game.Contest, error) {
	return findContest(ctx, s.db, id, at)
}

func findContest(ctx context.Context, q querier, id ident.ID, at time.Time) (game.Contest, error) {
	const query = "SELECT " + contestColumns + " FROM contests WHERE id = ? AND expires > ?"
	found, err := collect(ctx, q, readContest, query, id, at.UnixMilli())
	if err != nil {
		return game.Contest{}, err
	}
	if len(found) == 0 {
		return game.Contest{}, ErrNoContest
	}
	return found[0], nil
}

// A ContestQuery asks for a part of the contests that a person has started in a server, or that were posted in a channel.
type ContestQuery struct {
	Server, Channel, Person ident.ID
	Skip, Most              int
}

// Contests lists the person's own first, and then what is most likely to be looked for. It leaves out what has expired by the given time.
func (s *Store) Contests(ctx context.Context, q ContestQuery, at time.Time) ([]game.Contest, error) {
	const query = "SELECT " + contestColumns + ` FROM contests
		WHERE server = ?1 AND (starter = ?2 OR channel = ?3) AND expires > ?4
		ORDER BY starter = ?2 DESC, min(closes, deadline) > ?4 DESC, kind DESC, by_moderator DESC, opened DESC, id LIMIT ?5 OFFSET ?6`
	return collect(ctx, s.db, readContest, query, q.Server, q.Person, q.Channel, at.UnixMilli(), q.Most, q.Skip)
}

// HomeworksOf returns those that a person has set in a server, the earliest first.
func (s *Store) HomeworksOf(ctx context.Context, server, person ident.ID, at time.Time) ([]game.Contest, error) {
	const query = "SELECT " + contestColumns + " FROM contests WHERE starter = ? AND server = ? AND kind = ? AND expires > ? ORDER BY opened, id"
	return collect(ctx, s.db, readContest, query, person, server, game.Homework, at.UnixMilli())
}

func readContest(rows *sql.Rows) (game.Contest, error) {
	var c game.Contest
	var start, goal string
	var opened, closes, expires, deadline int64
	p := &c.Puzzle
	err := rows.Scan(
		&c.ID, &c.Kind, &c.Server, &c.Channel, &c.Starter, &c.Language,
		&p.Pegs, &p.Rule, &start, &goal, &c.Best,
		&opened, &c.Duration, &closes, &c.Rematch,
		&c.Title, &c.Instructions, &c.CollectsPrograms, &c.ByModerator,
		&expires, &deadline, &c.ClosedByModerator, &c.KeepsOutput, &c.Erased,
	)
	p.Start, p.StartColours = readPosition(start)
	p.Goal, p.GoalColours = readPosition(goal)
	c.Opened = time.UnixMilli(opened)
	c.Duration *= time.Millisecond
	c.Closes = time.UnixMilli(closes)
	c.Expires = time.UnixMilli(expires)
	c.Deadline = time.UnixMilli(deadline)
	return c, errors.Join(err, p.Validate())
}

// ChangeTimes saves what change does to a contest's deadline or close, and returns the contest.
// If that makes it current again, there must be room for it among those of the actor's rank.
func (s *Store) ChangeTimes(ctx context.Context, id ident.ID, a game.Actor, change func(*game.Contest) error) (c game.Contest, err error) {
	err = s.write(ctx, func(tx *sql.Tx) error {
		if c, err = findContest(ctx, tx, id, a.At); err != nil {
			return err
		}
		wasCurrent := c.IsCurrent(a.At)
		if err := change(&c); err != nil {
			return err
		}
		if !wasCurrent && c.IsCurrent(a.At) {
			c.ByModerator = a.Moderator
			if err := checkRoomToOpen(tx, &c, a.At); err != nil {
				return err
			}
		}
		const save = "UPDATE contests SET closes = ?, expires = ?, deadline = ?, closed_by_moderator = ?, by_moderator = ? WHERE id = ?"
		_, err = tx.Exec(save, c.Closes.UnixMilli(), c.Expires.UnixMilli(), c.Deadline.UnixMilli(), c.ClosedByModerator, c.ByModerator, id)
		return err
	})
	return c, err
}
