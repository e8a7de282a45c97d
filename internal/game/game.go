// Package game holds one game's history and rights, the games in memory, and what results and contests are.
package game

import (
	"fmt"
	"time"

	"hanoi/internal/ident"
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

// Forgotten stands for a person who asked to be erased.
const Forgotten ident.ID = 0

// A Game is a value: its slices are replaced and never changed, so a copy is a snapshot.
type Game struct {
	ID, Channel, Starter ident.ID
	Kind                 Kind
	Day                  Day      // of a Daily or a Practice
	Race                 ident.ID // of a game InRace
	Level                Level    // of a game AtLevel, and of its Review or Again
	IsRetry              bool     // its player had begun an attempt at this puzzle, and had that forgotten
	Puzzle               solver.Puzzle
	Best                 int        // the fewest moves from the start
	Solo                 bool       // only the starter may move
	Picture              bool       // the board is an image
	Teaches              bool       // the board shows the rules, since the starter had not won under them
	Language             string     // the starter's
	Servers              []ident.ID // whose rankings list the result; 0 stands for direct messages

	// Names are what the player of a ranked win is called in those servers. They are saved with the result, and not with the game.
	Names []Name

	History History
	Won     bool
	Mover   ident.ID // who made the last move, unless an undo came after it

	// A Review's History is the reviewed game's up to a mistake, and then a best move once that has been found.
	Reviewed History
	Mistake  int // its first wasted move, counted from 0

	// What undo does not erase.
	Players          []ident.ID
	Batched          bool // several moves were typed at once
	Undone, Hints    int
	Undoer           ident.ID   // who took a move back last
	Helped           []ident.ID // who took a hint
	Hinted           bool       // the present position has had its hint; in a review, its move was shown
	Started, Touched time.Time

	Posting int // the number of the board that was posted last; only that one may be played on
	Rewinds int // counts undos and restarts, so that a button can tell its second tap from its first
}

// A Name is what a person is called in a server.
type Name struct {
	Server ident.ID
	Text   string
}

// LastMove returns the end of the history, or nil before the first move.
func (g *Game) LastMove() *solver.Move {
	if g.History.Len == 0 {
		return nil
	}
	return new(g.History.At(g.History.Len - 1))
}

// Board returns where the disks are.
func (g *Game) Board() solver.Board {
	board, _ := g.replay() // Play and Validate let only legal moves in
	return board
}

// Rest returns the puzzle that is left to solve.
func (g *Game) Rest() solver.Puzzle { return g.Puzzle.FromBoard(g.Board()) }

func (g *Game) replay() (solver.Board, error) {
	board := g.Puzzle.StartBoard()
	for i := range g.History.Len {
		if _, err := g.Puzzle.Rule.Play(board, g.History.At(i)); err != nil {
			return nil, err
		}
	}
	return board, nil
}

// IsPlayable reports whether a puzzle's size is within a game's limits.
func IsPlayable(p solver.Puzzle) bool {
	return p.Pegs <= MaxPegs && p.Disks() >= 1 && p.Disks() <= MostDisks(p.Rule, p.Pegs)
}

// Validate checks a game that comes from outside.
func (g *Game) Validate() error {
	if err := g.Puzzle.Validate(); err != nil {
		return err
	}
	if !IsPlayable(g.Puzzle) {
		return fmt.Errorf("a game of %d disks on %d pegs", g.Puzzle.Disks(), g.Puzzle.Pegs)
	}
	if int(g.Kind) >= len(kinds) {
		return fmt.Errorf("a game of kind %d", g.Kind)
	}
	if kinds[g.Kind].isQuiz && (g.Mistake < 0 || g.Mistake >= g.Reviewed.Len) {
		return fmt.Errorf("a review of move %d of %d", g.Mistake+1, g.Reviewed.Len)
	}
	_, err := g.replay()
	return err
}
