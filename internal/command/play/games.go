package play

import (
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/game"
	"hanoi/internal/ident"
)

// Handlers reach the games only through these methods. They keep everybody but its owner from a private game.

// A change is what a request does to a game. If it fails, the game stays as it was.
type change func(*game.Game) error

func (f *Feature) get(r *chat.Request, id ident.ID) (game.Game, error) {
	g, err := f.Games.Get(id, r.At)
	if err != nil {
		return game.Game{}, err
	}
	return g, g.MaySee(fair.Actor(r))
}

func (f *Feature) channelGame(r *chat.Request) (g game.Game, ok bool) {
	g, err := f.Games.Find(game.ChannelSlot(r.Channel), r.At)
	return g, err == nil
}

func (f *Feature) privateGame(r *chat.Request) (g game.Game, ok bool) {
	g, err := f.Games.Find(game.PrivateSlot(r.Channel, r.User), r.At)
	return g, err == nil
}

func (f *Feature) start(r *chat.Request, g game.Game, replace ident.ID) (game.Game, error) {
	noteName(r, &g)
	return f.Games.Start(g, replace)
}

func (f *Feature) update(r *chat.Request, id ident.ID, apply change) (game.Game, error) {
	return f.Games.Update(id, r.At, func(g *game.Game) error {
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
// A daily holds it from the start, since it may be won in another server.
func noteName(r *chat.Request, g *game.Game) {
	isOwnWin := g.Won && g.IsListed() && slices.Contains(g.Players, r.User)
	isListedHere := r.Server != 0 && slices.Contains(g.Servers, r.Server)
	if isListedHere && (isOwnWin || g.Kind == game.Daily) {
		g.SetName(game.Name{Server: r.Server, Text: r.DisplayName})
	}
}
