package game

import (
	"errors"
	"slices"
	"time"

	"hanoi/internal/ident"
	"hanoi/solver"
)

// An Actor is a person in a channel, at a moment.
type Actor struct {
	User, Channel ident.ID
	Moderator     bool // may manage other people's messages in that channel
	At            time.Time
}

// Why a change to a game is refused.
var (
	ErrPrivate  = errors.New("the game is someone else's private one")
	ErrSolo     = errors.New("the game is solo")
	ErrWon      = errors.New("the game is won")
	ErrNoMoves  = errors.New("there is no move to take back")
	ErrMoveCap  = errors.New("the game has reached its limit of moves")
	ErrNotYours = errors.New("the game is someone else's to end")
)

// MaySee returns why a may have nothing to do with the game.
func (g *Game) MaySee(a Actor) error {
	if g.Kind.IsPrivate() && a.User != g.Starter {
		return ErrPrivate
	}
	return nil
}

// MayPlay returns why a may not move, undo or ask for a hint.
func (g *Game) MayPlay(a Actor) error {
	starterOnly := g.Solo || g.Kind.IsPrivate()
	switch {
	case starterOnly && a.User != g.Starter:
		return ErrSolo
	case g.Won:
		return ErrWon
	case kinds[g.Kind].isQuiz:
		return ErrInReview
	default:
		return nil
	}
}

// MayEnd returns why a may not restart, stop or replace the game.
func (g *Game) MayEnd(a Actor) error {
	isAbandoned := a.At.Sub(g.Touched) >= Abandoned
	switch {
	case g.Won:
		return ErrWon
	case a.User == g.Starter, g.Starter == Forgotten:
		return nil
	case !g.Kind.IsPrivate() && (a.Moderator || isAbandoned):
		return nil
	default:
		return ErrNotYours
	}
}

// Play makes legal moves, or changes nothing. An illegal one gives a [*solver.MoveError].
func (g *Game) Play(a Actor, moves ...solver.Move) error {
	if err := g.MayPlay(a); err != nil {
		return err
	}
	if g.Made()+len(moves) > MaxMoves {
		return ErrMoveCap
	}
	board := g.Board()
	for _, m := range moves {
		if _, err := g.Puzzle.Rule.Play(board, m); err != nil {
			return err
		}
	}
	g.setHistory(a, g.History.With(moves...))
	g.Mover = a.User
	g.Won = g.Puzzle.IsSolvedBy(board)
	g.Batched = g.Batched || len(moves) > 1
	g.Players = including(g.Players, a.User)
	return nil
}

// Undo takes the last move back.
func (g *Game) Undo(a Actor) error {
	if err := g.MayPlay(a); err != nil {
		return err
	}
	if g.History.Len == 0 {
		return ErrNoMoves
	}
	g.setHistory(a, g.History.First(g.History.Len-1))
	g.Undone++
	g.Undoer = a.User
	g.Rewinds++
	g.Players = including(g.Players, a.User)
	return nil
}

// Restart begins the same puzzle with a clean slate. In an attempt, of which there is
// only one, it just takes every move back.
func (g *Game) Restart(a Actor) error {
	if err := g.MayEnd(a); err != nil {
		return err
	}
	if kinds[g.Kind].isQuiz {
		return ErrInReview
	}
	if g.Kind.IsAttempt() {
		g.Undone += g.History.Len
	} else {
		g.Players = nil
		g.Undone = 0
		g.Undoer = 0
		g.Hints = 0
		g.Helped = nil
		g.Batched = false
		g.Started = a.At
	}
	g.setHistory(a, History{})
	g.Rewinds++
	return nil
}

// Hint counts a hint, once for each position in which it is asked.
func (g *Game) Hint(a Actor) error {
	if err := g.MayPlay(a); err != nil {
		return err
	}
	if !g.Hinted {
		g.Hints++
	}
	g.Hinted = true
	g.Helped = including(g.Helped, a.User)
	g.touch(a)
	return nil
}

// SetSolo says whether only the starter may move. That is for the starter to say.
func (g *Game) SetSolo(a Actor, solo bool) error {
	switch {
	case g.Won:
		return ErrWon
	case a.User != g.Starter:
		return ErrNotYours
	default:
		g.Solo = solo
		return nil
	}
}

// ListIn adds a server to those whose rankings list the result.
func (g *Game) ListIn(server ident.ID) { g.Servers = including(g.Servers, server) }

// SetName notes what the game's one player is called in a server.
func (g *Game) SetName(name Name) {
	others := slices.DeleteFunc(slices.Clone(g.Names), func(n Name) bool { return n.Server == name.Server })
	g.Names = append(others, name)
}

func (g *Game) setHistory(a Actor, history History) {
	g.History = history
	g.Mover = 0
	g.Hinted = false
	g.touch(a)
}

func (g *Game) touch(a Actor) {
	if a.At.After(g.Touched) {
		g.Touched = a.At
	}
}

// including returns ids with id among them. It does not change the slice, which snapshots share.
func including(ids []ident.ID, id ident.ID) []ident.ID {
	if slices.Contains(ids, id) {
		return ids
	}
	return append(slices.Clip(ids), id)
}
