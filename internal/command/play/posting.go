package play

import (
	"context"
	"errors"
	"fmt"

	"hanoi/internal/chat"
	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
	"hanoi/internal/level"
	"hanoi/internal/view"
)

// A game's board can be posted many times, and only the last posting may be played on.
// A typed command posts a new board. A button changes the board that it is on.

// A show is the reply to a change that was made.
type show func(context.Context, *chat.Request, *game.Game) (chat.Reply, error)

var (
	errRetired = errors.New("a newer board has been posted")
	// A change returns errUnchanged to have the game left alone and unsaved, though nothing is wrong with the press.
	errUnchanged = errors.New("the press changes nothing")
)

func noChange(*game.Game) error { return nil }

// onlyLook is the change of a press that shows something, and saves nothing.
func onlyLook(*game.Game) error { return errUnchanged }

// repost makes a change and answers with a new board, which retires the one before.
func (f *Feature) repost(ctx context.Context, r *chat.Request, id ident.ID, apply change) (chat.Reply, error) {
	g, err := f.nextPosting(r, id, apply)
	if err != nil {
		return chat.Reply{}, err
	}
	return f.newBoard(ctx, r, &g)
}

// isOpenedTwice reports whether a press is the second of a double tap that has just started a game. Its board must stay in play.
func isOpenedTwice(r *chat.Request, g *game.Game) bool {
	return r.Press.ID != "" && r.At.Sub(g.Started) <= doubleTap
}

// reopen brings back a game that its player has opened again. The second press of a double tap only shows its board.
func (f *Feature) reopen(ctx context.Context, r *chat.Request, begun *game.Game, apply change) (chat.Reply, error) {
	if isOpenedTwice(r, begun) {
		return f.newBoard(ctx, r, begun)
	}
	return f.repost(ctx, r, begun.ID, apply)
}

// nextPosting makes a change and retires the game's board.
func (f *Feature) nextPosting(r *chat.Request, id ident.ID, apply change) (game.Game, error) {
	return f.update(r, id, func(g *game.Game) error {
		if g.Kind == game.InChannel && r.Frontend.AlwaysPrivate { // the channel would be left with no board
			return chat.Refuse("game.onlyPrivate")
		}
		if err := apply(g); err != nil {
			return err
		}
		g.Posting++
		return nil
	})
}

// boardButton is the payload of a button on a board.
type boardButton struct {
	Game    ident.ID
	Posting int
}

func (b *boardButton) fields() []chat.Field {
	return []chat.Field{chat.Int(&b.Game), chat.Int(&b.Posting)}
}

func boardOf(g *game.Game) boardButton { return boardButton{Game: g.ID, Posting: g.Posting} }

// boardAction declares a button that takes its turn among a channel's presses, and usually updates its message.
func boardAction[P any](name string, fields func(*P) []chat.Field) chat.Action[P] {
	return chat.Action[P]{Name: name, Fields: fields, Answer: chat.Update, Ordered: true}
}

// onBoard makes the change that a board's button asks for, and then answers with respond.
func (f *Feature) onBoard(ctx context.Context, r *chat.Request, b boardButton, apply change, respond show) (chat.Reply, error) {
	g, err := f.update(r, b.Game, func(g *game.Game) error {
		if b.Posting < g.Posting {
			return errRetired
		}
		g.Posting = b.Posting // which is later if a kill has lost the save of its posting
		return apply(g)
	})
	refusal, isRefused := errors.AsType[*chat.Refusal](explain(err))
	switch {
	case errors.Is(err, game.ErrGone), errors.Is(err, game.ErrPrivate): // there is no board to show
		return chat.Reply{}, err
	case errors.Is(err, errRetired):
		return retire(r, &g), nil
	case g.Won: // whatever was pressed, perhaps a moment too late, the answer is the win
		return f.redraw(ctx, r, &g)
	case isRefused:
		reply := refusal.Reply(r.Lang)
		closed, _ := f.ifRaceIsOver(ctx, asker(r), r, &g) // the refusal holds without it
		reply.Text = view.Lines(reply.Text, closed)
		return f.withBoardIfBehind(ctx, r, &g, reply)
	case err != nil && !errors.Is(err, errUnchanged):
		return chat.Reply{}, err
	}
	reply, err := respond(ctx, r, &g)
	if err != nil {
		return chat.Reply{}, err
	}
	return f.withBoardIfBehind(ctx, r, &g, reply)
}

// withBoardIfBehind adds the board to a private reply, if the pressed message shows an old position.
// That happens when an update has failed, and a hint or a refusal would then make no sense.
func (f *Feature) withBoardIfBehind(ctx context.Context, r *chat.Request, g *game.Game, reply chat.Reply) (chat.Reply, error) {
	if reply.Answer == chat.Update {
		return reply, nil
	}
	isBehind := r.Press.Stamp != 0 && r.Press.Stamp != stamp(g.Board())
	if !isBehind {
		return reply, nil
	}
	board, err := f.redraw(ctx, r, g)
	board.Note = &reply
	board.Result.Refused = reply.Result.Refused
	return board, err
}

// retire takes the buttons from an old board, and names the command that brings the game back.
func retire(r *chat.Request, g *game.Game) chat.Reply {
	l := players(r, g).Lang
	if g.Won {
		return chat.Reply{Answer: chat.Update, Text: l.Say("board.staleWon")}
	}
	if g.Kind == game.InRace {
		return chat.Reply{Answer: chat.Update, Text: l.Say("board.staleRace")}
	}
	if hasNoCommand(g) {
		return chat.Reply{Answer: chat.Update, Text: l.Say("board.staleOwn")}
	}
	return chat.Reply{Answer: chat.Update, Text: l.Say("board.stale", commandFor(g, game.DayOf(r.At)))}
}

// commandFor returns the command that brings back a game which is in no race.
func commandFor(g *game.Game, today game.Day) lang.Arg {
	switch {
	case g.Kind == game.InChannel:
		return lang.Text("board")
	case g.Kind == game.AtLevel && g.Level.Number != game.Another:
		return lang.Text(fmt.Sprintf("levels track:%v level:%d", level.Tracks[g.Level.Track], g.Level.Number))
	case g.Kind == game.AtLevel:
		return lang.Text(fmt.Sprint("levels track:", level.Tracks[g.Level.Track]))
	case g.Day == 0:
		return lang.Text("play")
	case g.Day == today:
		return lang.Text("daily")
	default:
		return lang.Text("daily date:" + g.Day.String())
	}
}

// hasNoCommand reports whether a game is a review or a retry, which no command brings back.
func hasNoCommand(g *game.Game) bool { return g.Kind == game.Review || g.Kind == game.Again }
