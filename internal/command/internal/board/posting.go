package board

import (
	"context"
	"errors"
	"time"

	"hanoi/internal/chat"
	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
	"hanoi/internal/view"
)

// A game's board can be posted many times, and only the last posting may be played on.
// A typed command posts a new board. A button changes the board that it is on.

// A Show answers a request about a game.
type Show func(context.Context, *chat.Request, *game.Game) (chat.Reply, error)

var (
	errRetired = errors.New("a newer board has been posted")
	// ErrUnchanged is what a change returns to leave the game alone and unsaved, though nothing is wrong with the press.
	ErrUnchanged = errors.New("the press changes nothing")
)

// NoChange is the change of a request that only posts the board again.
func NoChange(*game.Game) error { return nil }

// OnlyLook is the change of a press that shows something, and saves nothing.
func OnlyLook(*game.Game) error { return ErrUnchanged }

// Repost makes a change and answers with a new board, which retires the one before.
func (all *Boards) Repost(ctx context.Context, r *chat.Request, id ident.ID, apply Change) (chat.Reply, error) {
	g, err := all.NextPosting(r, id, apply)
	if err != nil {
		return chat.Reply{}, err
	}
	return all.Post(ctx, r, &g)
}

// NextPosting makes a change and retires the game's board.
func (all *Boards) NextPosting(r *chat.Request, id ident.ID, apply Change) (game.Game, error) {
	return all.update(r, id, func(g *game.Game) error {
		if !g.Kind.IsPrivate() && r.Frontend.AlwaysPrivate { // the channel would be left with no board
			return chat.Refuse("game.onlyPrivate")
		}
		if err := apply(g); err != nil {
			return err
		}
		g.Posting++
		return nil
	})
}

// Button is the payload of a button on a board.
type Button struct {
	Game    ident.ID
	Posting int
}

// Fields are those of its ID.
func (b *Button) Fields() []chat.Field {
	return []chat.Field{chat.Int(&b.Game), chat.Int(&b.Posting)}
}

// ButtonOf returns the payload for a game's latest board.
func ButtonOf(g *game.Game) Button { return Button{Game: g.ID, Posting: g.Posting} }

// Action declares a button that takes its turn among a channel's presses, and usually updates its message.
func Action[P any](name string, fields func(*P) []chat.Field) chat.Action[P] {
	return chat.Action[P]{Name: name, Fields: fields, Answer: chat.Update, Ordered: true}
}

// OnBoard makes the change that a board's button asks for, and then answers with respond.
func (all *Boards) OnBoard(ctx context.Context, r *chat.Request, b Button, apply Change, respond Show) (chat.Reply, error) {
	g, err := all.update(r, b.Game, func(g *game.Game) error {
		if b.Posting < g.Posting {
			return errRetired
		}
		g.Posting = b.Posting // which is later if a kill has lost the save of its posting
		return apply(g)
	})
	refusal, isRefused := r.RefusalOf(err)
	switch {
	case errors.Is(err, game.ErrGone), errors.Is(err, game.ErrPrivate): // there is no board to show
		return chat.Reply{}, err
	case errors.Is(err, errRetired):
		return all.retire(r, &g), nil
	case g.Won: // whatever was pressed, perhaps a moment too late, the answer is the win
		return all.Redraw(ctx, r, &g)
	case isRefused:
		reply := refusal.Reply(r.Lang)
		screen, _ := all.kinds[g.Kind].Screen(ctx, r, Asker(r), &g) // the refusal holds without it
		reply.Text = view.Lines(reply.Text, screen.Warning)
		return all.withBoardIfBehind(ctx, r, &g, reply)
	case err != nil && !errors.Is(err, ErrUnchanged):
		return chat.Reply{}, err
	}
	reply, err := respond(ctx, r, &g)
	if err != nil {
		return chat.Reply{}, err
	}
	return all.withBoardIfBehind(ctx, r, &g, reply)
}

// withBoardIfBehind adds the board to a private reply, if the pressed message shows an old position.
// That happens when an update has failed, and a hint or a refusal would then make no sense.
func (all *Boards) withBoardIfBehind(ctx context.Context, r *chat.Request, g *game.Game, reply chat.Reply) (chat.Reply, error) {
	if reply.Answer == chat.Update {
		return reply, nil
	}
	isBehind := r.Press.Stamp != 0 && r.Press.Stamp != stamp(g.Board())
	if !isBehind {
		return reply, nil
	}
	board, err := all.Redraw(ctx, r, g)
	board.Note = &reply
	board.Result.Refused = reply.Result.Refused
	return board, err
}

// retire takes the buttons from an old board, and says how to get the game back.
func (all *Boards) retire(r *chat.Request, g *game.Game) chat.Reply {
	l := Players(r, g).Lang
	if g.Won {
		return chat.Reply{Answer: chat.Update, Text: l.Say("board.staleWon")}
	}
	return chat.Reply{Answer: chat.Update, Text: view.Lines(l.Say("board.stale"), all.WayBack(l, g, r.At))}
}

// WayBack says how to get a game's board again, if there is a way.
func (all *Boards) WayBack(l *lang.Language, g *game.Game, at time.Time) string {
	if wayBack := all.kinds[g.Kind].WayBack; wayBack != nil {
		return wayBack(l, g, game.DayOf(at))
	}
	return ""
}

// ByCommand is the WayBack of a kind whose games one command brings back.
func ByCommand(command string) func(*lang.Language, *game.Game, game.Day) string {
	return func(l *lang.Language, _ *game.Game, _ game.Day) string { return CommandBringsBack(l, command) }
}

// CommandBringsBack is the way back of a game that a command, such as "daily", shows again.
func CommandBringsBack(l *lang.Language, command string) string {
	return l.Say("board.wayBack", lang.Text(command))
}
