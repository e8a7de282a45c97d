package play

import (
	"context"
	"errors"

	"hanoi/internal/chat"
	"hanoi/internal/game"
)

func (f *Feature) daily(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	g := newGame(r, game.Daily)
	g.Day = game.DayOf(r.At)
	g.Puzzle, g.Best = game.DailyPuzzle(g.Day)
	g.Picture = viewOption.Of(r) == pictureStyle
	g, err := f.start(r, g, 0)
	if errors.Is(err, game.ErrBusy) {
		return f.repost(ctx, r, g.ID, func(begun *game.Game) error {
			begun.ListIn(r.Server)
			if viewOption.Given(r) {
				begun.Picture = viewOption.Of(r) == pictureStyle
			}
			return nil
		})
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return f.newBoard(ctx, r, &g)
}

var shareAction = chat.Action[boardButton]{Name: "share", Fields: (*boardButton).fields, Ordered: true}

// pressShare tells the channel the result and none of the moves. It counts as a new posting
// of the board, so the same button cannot share twice.
func (f *Feature) pressShare(_ context.Context, r *chat.Request, b boardButton) (chat.Reply, error) {
	g, err := f.nextPosting(r, b.Game, func(g *game.Game) error {
		isOwnWonDaily := g.Won && g.Kind == game.Daily && g.Starter == r.User
		if !isOwnWonDaily {
			return chat.ErrUnknownButton
		}
		if b.Posting < g.Posting {
			return chat.Refuse("daily.shared")
		}
		g.Posting = b.Posting
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	invitation := chat.Shortcut{Command: "daily"}.Button(r.Lang.Say("button.daily")).In(chat.Inviting)
	return chat.Reply{Text: asker(r).Share(&g), Rows: [][]chat.Button{{invitation}}}, nil
}
