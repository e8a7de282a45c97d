// Package board is what every game shares: its drawing, moves, undo, hints, the menu under More, and typed moves.
//
// It never asks which kind a game is. What differs comes from the kind's row in package game,
// and from the [Kind] that the kind's own package adds.
package board

import (
	"context"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
	"hanoi/internal/store"
	"hanoi/internal/view"
	"hanoi/solver"
)

// Boards show games and take presses on them.
type Boards struct {
	Games   *game.Games
	Store   *store.Store
	Referee fair.Referee

	// These return the buttons that lead from a win to its mistakes, and to another try at its puzzle.
	ReviewButton, AgainButton func(l *lang.Language, won *game.Game) chat.Button

	kinds map[game.Kind]Kind
}

// A Kind is what a kind of game gives its board. Only Screen is required.
type Kind struct {
	// Screen says what is particular to the board of a game, as that stands now.
	Screen func(context.Context, *chat.Request, view.Audience, *game.Game) (Screen, error)
	// WayBack returns a sentence on how to get the board again, on a given day. See [ByCommand].
	WayBack func(*lang.Language, *game.Game, game.Day) string
	// HintRefusal is the answer to asking for a hint, if the kind has none. It then offers no typed moves either.
	HintRefusal error
	// Answer takes a move in place of the board, if the kind is a quiz.
	Answer func(context.Context, *chat.Request, Button, *game.Game, solver.Move) (chat.Reply, error)
}

// A Screen is a kind's part of a board. Only Name is required.
// Its texts should keep their lengths from move to move, or the buttons will jump.
type Screen struct {
	Name    string // before the task
	Tip     string // under the task
	Advice  string // with the rules
	Remark  string // at the end
	Warning string // at the end too, and of a refused press

	// While the game is played:
	HasNoMoves bool          // the move buttons are off
	Controls   []chat.Button // the row under the moves, if it is not Undo, Hint and More
	Extra      []chat.Button // a further row
	InMenu     []chat.Button // under More

	// Once it is won, in this order. The board puts Review before Next, and Replay after it.
	Urgent, Next, Others []chat.Button
	Again                chat.Button // follows Review after a poor win, if the kind has a better way than AgainButton
	Outdates             ident.ID    // a post that the win changes

	Missing error // for the log: why the screen lacks something
}

// Add gives the boards a kind, before any request is handled.
func (all *Boards) Add(of game.Kind, kind Kind) {
	if all.kinds == nil {
		all.kinds = map[game.Kind]Kind{}
	}
	all.kinds[of] = kind
}

// Feature returns a kind's commands and buttons, set up as those of any game must be.
func (all *Boards) Feature(commands []chat.Command, actions ...chat.Binding) chat.Feature {
	for i := range commands {
		commands[i].Needs = chat.NeedsInteractive
		commands[i].Ordered = true
		commands[i].Handle = all.rememberingView(commands[i].Handle)
	}
	return chat.Feature{Commands: commands, Actions: actions}
}

// Declare returns the buttons that all boards share.
func (all *Boards) Declare() chat.Feature {
	actions := []chat.Binding{
		moveAction.Bind(all.pressMove),
		undoAction.Bind(all.pressUndo),
		hintAction.Bind(all.pressHint),
		hintAnywayAction.Bind(all.inGame(all.hintAnyway)),

		moreAction.Bind(all.pressMore),
		backAction.Bind(all.pressBack),
		viewAction.Bind(all.pressView),
		soloAction.Bind(all.pressSolo),
		restartAction.Bind(all.pressRestart),
		stopAction.Bind(all.inGame(all.Stop)),
		typeAction.Bind(all.pressType),
		typeAnywayAction.Bind(all.askForMoves),
		typeFormAction.Bind(all.submitMoves),

		replayAction.Bind(all.inGame(replay)),
		privateReplayAction.Bind(all.inGame(replay)),
	}
	return chat.Feature{Actions: actions, Refusals: refusals, Sweep: all.Games.Sweep}
}

var refusals = map[error]*chat.Refusal{
	game.ErrGone:     chat.Refuse("game.gone"),
	game.ErrWon:      chat.Refuse("game.gone"),
	game.ErrPrivate:  chat.Refuse("game.private"),
	game.ErrSolo:     chat.Refuse("game.solo"),
	game.ErrNotYours: chat.Refuse("game.notYours"),
	game.ErrInReview: chat.Refuse("review.oneMove"),
	game.ErrNoMoves:  chat.Refuse("game.nothingToUndo"),
	game.ErrMoveCap:  chat.Refuse("game.moveCap", lang.Limit(game.MaxMoves)),
	game.ErrRaceFull: chat.Refuse("race.full", lang.Limit(game.MaxRacers)),
	game.ErrFull:     chat.Refuse("game.full", lang.Limit(game.MaxGames)),
}

// Asker is the audience of what is said to the person who asked.
func Asker(r *chat.Request) view.Audience {
	return view.Audience{Lang: r.Lang, Shared: r.Frontend.Shared}
}

// Players is the audience of a board, which keeps its starter's language whoever presses it.
func Players(r *chat.Request, g *game.Game) view.Audience {
	return view.Audience{Lang: lang.For(g.Language), Shared: r.Frontend.Shared}
}
