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
)

// The columns, in the order in which OpenContest and readContest list them.
const contestColumns = `id, kind, server, channel, starter, language,
	pegs, rule, start, goal, best,
	opened, duration, closes, rematch,
	title, instructions, collects, by_moderator`

// OpenContest gives c an ID and a closing time, and saves it. If it is the rematch of a race, follows names that race,
// and it fails with [ErrHasRematch] if another is open.
func (s *Store) OpenContest(c game.Contest, follows ident.ID) (game.Contest, error) {
	c.ID = 1 + rand.N[ident.ID](1<<62)
	c.Closes = c.Opened.Add(c.Duration)
	p := c.Puzzle
	return c, s.transact(func(tx *sql.Tx) error {
		const openRematch = "SELECT EXISTS (SELECT 1 FROM contests WHERE id = (SELECT rematch FROM contests WHERE id = ?) AND closes > ?)"
		var hasRematch bool
		err := tx.QueryRow(openRematch, follows, c.Opened.UnixMilli()).Scan(&hasRematch)
		if err != nil {
			return err
		}
		if hasRematch {
			return ErrHasRematch
		}
		if err := checkRoom(tx, &c, c.Opened); err != nil {
			return err
		}
		_, err = tx.Exec("INSERT INTO contests ("+contestColumns+") VALUES (?,?,?,?,?,?, ?,?,?,?,?, ?,?,?,?, ?,?,?,?)",
			c.ID, c.Kind, c.Server, c.Channel, c.Starter, c.Language,
			p.Pegs, int(p.Rule), writePosition(p.Start, p.StartColours), writePosition(p.Goal, p.GoalColours), c.Best,
			c.Opened.UnixMilli(), c.Duration.Milliseconds(), c.Closes.UnixMilli(), c.Rematch,
			c.Title, c.Instructions, c.CollectsPrograms, c.ByModerator,
		)
		if err != nil {
			return err
		}
		_, err = tx.Exec("UPDATE contests SET rematch = ? WHERE id = ?", c.ID, follows)
		return err
	})
}

// checkRoom fails if c would be one open contest too many. Moderators and other members each have room of their own.
// A contest whose starter is forgotten takes none, or one member could fill it all by being forgotten again and again.
func checkRoom(tx *sql.Tx, c *game.Contest, at time.Time) error {
	const openOnes = `SELECT count(*), count(*) FILTER (WHERE starter = ?) FROM contests
		WHERE server = ? AND closes > ? AND by_moderator = ? AND starter != 0`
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
	const query = "SELECT " + contestColumns + " FROM contests WHERE id = ? AND closes > ?"
	found, err := collect(ctx, q, readContest, query, id, expiredUpTo(at))
	if err != nil {
		return game.Contest{}, err
	}
	if len(found) == 0 {
		return game.Contest{}, ErrNoContest
	}
	return found[0], nil
}

// A ContestQuery asks for a channel's contests of one kind.
type ContestQuery struct {
	Server, Channel ident.ID
	Kind            game.ContestKind
	Most            int
}

// Contests returns those that were posted last, of the ones that have not expired by the given time.
func (s *Store) Contests(ctx context.Context, q ContestQuery, at time.Time) ([]game.Contest, error) {
	const query = "SELECT " + contestColumns + ` FROM contests
		WHERE server = ? AND channel = ? AND kind = ? AND closes > ? ORDER BY opened DESC LIMIT ?`
	return collect(ctx, s.db, readContest, query, q.Server, q.Channel, q.Kind, expiredUpTo(at), q.Most)
}

// expiredUpTo returns the latest closing time, as it is stored, of a contest that has expired at the given time.
func expiredUpTo(at time.Time) int64 { return at.Add(-game.ContestLifetime).UnixMilli() }

func readContest(rows *sql.Rows) (game.Contest, error) {
	var c game.Contest
	var start, goal string
	var opened, closes int64
	p := &c.Puzzle
	err := rows.Scan(
		&c.ID, &c.Kind, &c.Server, &c.Channel, &c.Starter, &c.Language,
		&p.Pegs, &p.Rule, &start, &goal, &c.Best,
		&opened, &c.Duration, &closes, &c.Rematch,
		&c.Title, &c.Instructions, &c.CollectsPrograms, &c.ByModerator,
	)
	p.Start, p.StartColours = readPosition(start)
	p.Goal, p.GoalColours = readPosition(goal)
	c.Opened = time.UnixMilli(opened)
	c.Duration *= time.Millisecond
	c.Closes = time.UnixMilli(closes)
	return c, errors.Join(err, p.Validate())
}

// CloseContest brings a contest's close forward to the given time.
func (s *Store) CloseContest(ctx context.Context, id ident.ID, at time.Time) error {
	_, err := s.db.ExecContext(ctx, "UPDATE contests SET closes = min(closes, ?) WHERE id = ?", at.UnixMilli(), id)
	return err
}

// PostponeContest gives a contest the close that postpone returns for it. If that opens it again, whoever asks must have room for it.
func (s *Store) PostponeContest(ctx context.Context, id ident.ID, by game.Actor, postpone func(*game.Contest) (time.Time, error)) error {
	return s.transact(func(tx *sql.Tx) error {
		c, err := findContest(ctx, tx, id, by.At)
		if err != nil {
			return err
		}
		closes, err := postpone(&c)
		if err != nil {
			return err
		}
		if !c.IsOpen(by.At) {
			c.ByModerator = by.Moderator
			if err := checkRoom(tx, &c, by.At); err != nil {
				return err
			}
		}
		_, err = tx.Exec("UPDATE contests SET closes = ?, by_moderator = ? WHERE id = ?", closes.UnixMilli(), c.ByModerator, id)
		return err
	})
}

// DropContest deletes a contest that nobody has entered. It is for one whose post never appeared, and logs a failure.
func (s *Store) DropContest(id ident.ID) {
	_, err := s.db.Exec("DELETE FROM contests WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM entries WHERE contest = ?1)", id)
	if err != nil {
		s.log.Warn("cannot delete a contest that was never posted; it will expire", "error", err)
	}
}
