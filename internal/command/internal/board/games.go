package board

import (
	"context"
	"errors"
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/game"
	"hanoi/internal/ident"
)

// A Change is what a request does to a game. If it fails, the game stays as it was.
type Change func(*game.Game) error

// Get returns a game, unless it is someone else's private one.
func (all *Boards) Get(r *chat.Request, id ident.ID) (game.Game, error) {
	g, err := all.Games.Get(id, r.At)
	if err != nil {
		return game.Game{}, err
	}
	return g, g.MaySee(fair.Actor(r))
}

// NewGame returns a game of the asker's that still lacks its Puzzle and its Best.
func (all *Boards) NewGame(ctx context.Context, r *chat.Request, kind game.Kind) game.Game {
	if _, isAdded := all.kinds[kind]; !isAdded {
		panic("a game of a kind that was not given to Boards.Add")
	}
	return game.Game{
		Kind:     kind,
		Channel:  r.Channel,
		Servers:  []ident.ID{r.Server},
		Starter:  r.User,
		Language: r.Lang.Locale,
		Picture:  all.wantsPicture(ctx, r),
		Started:  r.At,
	}
}

// Start is [game.Games.Start] for a request.
func (all *Boards) Start(ctx context.Context, r *chat.Request, g game.Game, replace ident.ID) (game.Game, error) {
	g.Teaches = !all.Store.HasWonUnder(ctx, r.User, g.Puzzle.Rule)
	noteName(r, &g)
	return all.Games.Start(g, replace)
}

// Open starts a game and shows it in a new message. If another has its slot, that one is
// brought back instead if it is an attempt or isSame says so, and otherwise it makes way.
func (all *Boards) Open(ctx context.Context, r *chat.Request, g game.Game, isSame func(begun *game.Game) bool) (chat.Reply, error) {
	inSlot, err := all.Start(ctx, r, g, 0)
	if errors.Is(err, game.ErrBusy) && !g.Kind.IsAttempt() && !isSame(&inSlot) {
		inSlot, err = all.Start(ctx, r, g, inSlot.ID)
	}
	if errors.Is(err, game.ErrBusy) {
		return all.Reopen(ctx, r, &inSlot)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return all.Post(ctx, r, &inSlot)
}

// Reopen brings back a game that its player has asked for again, perhaps in another server or another view.
func (all *Boards) Reopen(ctx context.Context, r *chat.Request, begun *game.Game) (chat.Reply, error) {
	if IsOpenedTwice(r, begun) { // the first tap's board must stay in play
		return all.Post(ctx, r, begun)
	}
	return all.Repost(ctx, r, begun.ID, func(g *game.Game) error {
		if game.DayOf(r.At) == game.DayOf(g.Started) { // a ranking of a day that is over takes no newcomers
			g.ListIn(r.Server)
		}
		if r.Has(ViewOption) {
			g.Picture = all.wantsPicture(ctx, r)
		}
		return nil
	})
}

// IsOpenedTwice reports whether a press is the second of a double tap that has just started a game.
func IsOpenedTwice(r *chat.Request, g *game.Game) bool {
	return r.Press.ID != "" && r.At.Sub(g.Started) <= doubleTap
}

func (all *Boards) update(r *chat.Request, id ident.ID, apply Change) (game.Game, error) {
	return all.Games.Update(id, r.At, func(g *game.Game) error {
		if err := g.MaySee(fair.Actor(r)); err != nil {
			return err
		}
		if err := apply(g); err != nil {
			return err
		}
		noteName(r, g)
		return nil
	})
}

// noteName holds the asker's name in memory, to be saved with a ranked result.
// An attempt holds it from the start, since it may be won in another server.
func noteName(r *chat.Request, g *game.Game) {
	isOwnWin := g.Won && g.IsListed() && slices.Contains(g.Players, r.User)
	isListedHere := r.Server != 0 && slices.Contains(g.Servers, r.Server)
	if isListedHere && (isOwnWin || g.Kind.IsAttempt()) {
		g.SetName(game.Name{Server: r.Server, Text: r.DisplayName})
	}
}
