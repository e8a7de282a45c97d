// Package game holds one game's history and rights, and the games in memory.
package game

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"hanoi/solver"
)

// Limits on a game.
const (
	MaxDisks = 10
	MaxPegs  = 4
	MaxBest  = 2000 // moves in the best solution
	MaxMoves = 20000

	Abandoned = 10 * time.Minute   // idle this long, anyone may end it
	Lifetime  = 7 * 24 * time.Hour // idle this long, it is gone
)

// An ID names a game, a person, a channel or a server. None is 0.
type ID int64

// An Actor is a person at a moment.
type Actor struct {
	User      ID
	Moderator bool // may manage other people's messages here
	At        time.Time
}

// Why a change to a game is refused.
var (
	ErrSolo     = errors.New("the game is solo")
	ErrWon      = errors.New("the game is won")
	ErrNoMoves  = errors.New("there is no move to take back")
	ErrMoveCap  = errors.New("the game has reached its limit of moves")
	ErrNotYours = errors.New("the game is someone else's to end")
)

// A Game is a value: its slices are replaced and never changed, so a copy is a snapshot.
type Game struct {
	ID, Channel, Starter ID
	Puzzle               solver.Puzzle
	Best                 int // the fewest moves from the start
	Solo, Private        bool
	Picture              bool   // the board is an image
	Language             string // the starter's
	Day                  Day    // whose daily puzzle this is, or 0
	Servers              []ID   // whose rankings list the result; 0 stands for direct messages

	History string // the moves, each made a byte by Pack
	Won     bool
	Mover   ID // who made the last move, unless an undo came after it

	// What undo does not erase.
	Players          []ID // with 0 for each who asked to be forgotten
	Batched          bool // several moves were typed at once
	Undone, Hints    int
	Hinted           bool // the present position has had its hint
	Started, Touched time.Time

	Board   int // counts the boards posted; only the latest may be played on
	Rewinds int // counts undos and restarts, so that a button can tell its second tap from its first
}

// Move returns the pegs of the move at index i of the history.
func (g *Game) Move(i int) solver.Move { return Unpack(g.History[i]) }

// Pack returns a move's byte: the peg it leaves times 16, plus the peg it reaches.
func Pack(m solver.Move) byte { return byte(m.From<<4 | m.To) }

// Unpack undoes [Pack].
func Unpack(b byte) solver.Move { return solver.Move{From: solver.Peg(b >> 4), To: solver.Peg(b & 15)} }

// Position returns where the disks are.
func (g *Game) Position() solver.Position {
	pos, _ := g.replay() // Play and Validate let only legal moves in
	return pos
}

func (g *Game) replay() (solver.Position, error) {
	pos := slices.Clone(g.Puzzle.Start)
	for i := range len(g.History) {
		if _, err := g.Puzzle.Play(pos, g.Move(i)); err != nil {
			return nil, err
		}
	}
	return pos, nil
}

// Validate checks a game that comes from outside.
func (g *Game) Validate() error {
	if err := g.Puzzle.Validate(); err != nil {
		return err
	}
	if n := g.Puzzle.Disks(); n < 1 || n > MaxDisks || g.Puzzle.Pegs > MaxPegs {
		return fmt.Errorf("a game of %d disks on %d pegs", n, g.Puzzle.Pegs)
	}
	_, err := g.replay()
	return err
}

// MayPlay returns why a may not move, undo or ask for a hint.
func (g *Game) MayPlay(a Actor) error {
	switch {
	case (g.Solo || g.Private) && a.User != g.Starter:
		return ErrSolo
	case g.Won:
		return ErrWon
	}
	return nil
}

// MayEnd returns why a may not restart, stop or replace the game.
func (g *Game) MayEnd(a Actor) error {
	switch {
	case g.Won:
		return ErrWon
	case a.User == g.Starter, g.Starter == 0, !g.Private && (a.Moderator || a.At.Sub(g.Touched) >= Abandoned):
		return nil
	}
	return ErrNotYours
}

// Play makes legal moves, or changes nothing. An illegal one gives a [*solver.MoveError].
func (g *Game) Play(a Actor, moves ...solver.Move) error {
	if err := g.MayPlay(a); err != nil {
		return err
	}
	if g.Made()+len(moves) > MaxMoves {
		return ErrMoveCap
	}
	pos, history := g.Position(), []byte(g.History)
	for _, m := range moves {
		if _, err := g.Puzzle.Play(pos, m); err != nil {
			return err
		}
		history = append(history, Pack(m))
	}
	g.changed(a, string(history))
	g.Mover, g.Won = a.User, slices.Equal(pos, g.Puzzle.Goal)
	g.Batched = g.Batched || len(moves) > 1
	g.join(a)
	return nil
}

// Undo takes the last move back.
func (g *Game) Undo(a Actor) error {
	if err := g.MayPlay(a); err != nil {
		return err
	}
	if g.History == "" {
		return ErrNoMoves
	}
	g.changed(a, g.History[:len(g.History)-1])
	g.Undone++
	g.Rewinds++
	g.join(a)
	return nil
}

// Restart begins the same puzzle with a clean slate. A daily allows one attempt,
// so there it only takes every move back.
func (g *Game) Restart(a Actor) error {
	if err := g.MayEnd(a); err != nil {
		return err
	}
	if g.Day == 0 {
		g.Players, g.Undone, g.Hints, g.Batched, g.Started = nil, 0, 0, false, a.At
	} else {
		g.Undone += len(g.History)
	}
	g.changed(a, "")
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
	g.touch(a)
	return nil
}

func (g *Game) changed(a Actor, history string) {
	g.History, g.Mover, g.Hinted = history, 0, false
	g.touch(a)
}

func (g *Game) touch(a Actor) {
	if a.At.After(g.Touched) {
		g.Touched = a.At
	}
}

func (g *Game) join(a Actor) {
	if !slices.Contains(g.Players, a.User) {
		g.Players = append(slices.Clip(g.Players), a.User)
	}
}
