package play

import (
	"context"
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/board"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/game"
	"hanoi/internal/lang"
)

var movesOption = chat.Text{Name: "moves", About: "option.moves", Required: true}

// current returns the game that typed commands mean.
func (f *feature) current(r *chat.Request) (game.Game, error) {
	focused, err := f.boards.Get(r, r.Focus)
	if err == nil && !focused.Won {
		return focused, nil
	}
	kind := game.InChannel
	if r.Frontend.AlwaysPrivate {
		kind = game.Private
	}
	g, ok := f.find(r, kind)
	if !ok {
		return game.Game{}, f.refuseWithoutGame(r)
	}
	return g, nil
}

// refuseWithoutGame says where the asker's own game is, if they have one that typed commands do not reach.
func (f *feature) refuseWithoutGame(r *chat.Request) error {
	isPlayedHere := func(g *game.Game) bool { return g.Channel == r.Channel && g.Kind.IsPrivate() && !g.Won }
	own := f.boards.Games.StartedBy(r.User, r.At, isPlayedHere)
	if len(own) == 0 {
		return chat.Refuse("game.none")
	}
	latest := slices.MaxFunc(own, func(a, b game.Game) int { return a.Touched.Compare(b.Touched) })
	return chat.Refuse("game.isPrivate", lang.Text(f.boards.WayBack(r.Lang, &latest, r.At)))
}

// inCurrent finds the game that a command means for its handler.
func (f *feature) inCurrent(handle board.Show) chat.Handler {
	return func(ctx context.Context, r *chat.Request) (chat.Reply, error) {
		g, err := f.current(r)
		if err != nil {
			return chat.Reply{}, err
		}
		return handle(ctx, r, &g)
	}
}

func (f *feature) board(ctx context.Context, r *chat.Request, g *game.Game) (chat.Reply, error) {
	return f.boards.Repost(ctx, r, g.ID, board.NoChange)
}

func (f *feature) undo(ctx context.Context, r *chat.Request, g *game.Game) (chat.Reply, error) {
	return f.boards.Repost(ctx, r, g.ID, func(g *game.Game) error { return g.Undo(fair.Actor(r)) })
}

func (f *feature) move(ctx context.Context, r *chat.Request, g *game.Game) (chat.Reply, error) {
	moves, _ := movesOption.Of(r)
	return f.boards.Move(ctx, r, g, moves)
}
