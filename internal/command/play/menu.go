package play

import (
	"context"
	"errors"
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
)

var moreAction = boardAction("more", (*boardButton).fields)

func (f *Feature) pressMore(ctx context.Context, r *chat.Request, b boardButton) (chat.Reply, error) {
	onlyCheckRights := func(g *game.Game) error {
		if err := g.MayEnd(fair.Actor(r)); err != nil {
			return err
		}
		return errUnchanged
	}
	return f.onBoard(ctx, r, b, onlyCheckRights, f.menu)
}

// menu is a private message for a channel's game. A private game shows it on the board itself.
func (f *Feature) menu(ctx context.Context, r *chat.Request, g *game.Game) (chat.Reply, error) {
	if g.Kind == game.InChannel {
		rows := [][]chat.Button{append(endingButtons(r.Lang, g), viewButtons(r, r.Lang, g)...)}
		if r.Frontend.Shared && g.Starter == r.User {
			rows = append(rows, []chat.Button{soloButtonFor(r.Lang, g)})
		}
		text := r.Lang.Say("game.menu")
		if r.Frontend.Pictures {
			text += " " + r.Lang.Say("game.menuView")
		}
		return chat.Reply{Answer: chat.Private, Text: text, Rows: rows}, nil
	}
	l := players(r, g).Lang
	reply, err := f.redraw(ctx, r, g)
	ways := []chat.Button{backAction.Button(l.Say("button.back"), boardOf(g))}
	if g.Kind != game.InRace { // where typing several moves would cost the one attempt
		ways = slices.Insert(ways, 0, typeAction.Button(l.Say("button.type"), boardOf(g)))
	}
	if g.Kind == game.AtLevel {
		ways = append(ways, trackButton(l, g.Level.Track))
	}
	reply.Rows = [][]chat.Button{ways, append(endingButtons(l, g), viewButtons(r, l, g)...)}
	return reply, err
}

func endingButtons(l *lang.Language, g *game.Game) []chat.Button {
	restart := restartAction.Button(l.Say("button.restart"), rewindButton{boardButton: boardOf(g), Rewinds: g.Rewinds})
	if g.Kind.IsAttempt() {
		return []chat.Button{restart}
	}
	stop := stopAction.Button(l.Say("button.stop"), gameButton{Game: g.ID})
	return []chat.Button{restart, stop.In(chat.Dangerous)}
}

var backAction = boardAction("show", (*boardButton).fields)

func (f *Feature) pressBack(ctx context.Context, r *chat.Request, b boardButton) (chat.Reply, error) {
	return f.onBoard(ctx, r, b, onlyLook, f.redraw)
}

var restartAction = boardAction("restart", (*rewindButton).fields)

func (f *Feature) pressRestart(ctx context.Context, r *chat.Request, b rewindButton) (chat.Reply, error) {
	restartOnce := func(g *game.Game) error {
		if b.Rewinds != g.Rewinds {
			return errUnchanged
		}
		return g.Restart(fair.Actor(r))
	}
	return f.fromMenu(ctx, r, b.boardButton, restartOnce, "game.restarted")
}

// viewButton is the payload of the button that switches between text and picture.
type viewButton struct {
	boardButton
	Picture bool
}

func (b *viewButton) fields() []chat.Field {
	return append(b.boardButton.fields(), chat.Bits(&b.Picture))
}

var viewAction = boardAction("view", (*viewButton).fields)

// viewButtons returns the button for the other view, where there is one.
func viewButtons(r *chat.Request, l *lang.Language, g *game.Game) []chat.Button {
	if !r.Frontend.Pictures {
		return nil
	}
	label := l.Say("button.picture")
	if g.Picture {
		label = l.Say("button.text")
	}
	return []chat.Button{viewAction.Button(label, viewButton{boardButton: boardOf(g), Picture: !g.Picture})}
}

func (f *Feature) pressView(ctx context.Context, r *chat.Request, b viewButton) (chat.Reply, error) {
	switchOnce := func(g *game.Game) error {
		if g.Picture == b.Picture {
			return errUnchanged
		}
		g.Picture = b.Picture
		return g.MayEnd(fair.Actor(r))
	}
	reply, err := f.fromMenu(ctx, r, b.boardButton, switchOnce, "game.redrawn")
	if err == nil {
		f.rememberView(ctx, r, b.Picture)
	}
	return reply, err
}

// soloButton is the payload of the button that closes a channel's game to the others, or opens it again.
type soloButton struct {
	boardButton
	Solo bool
}

func (b *soloButton) fields() []chat.Field { return append(b.boardButton.fields(), chat.Bits(&b.Solo)) }

var soloAction = boardAction("solo", (*soloButton).fields)

func soloButtonFor(l *lang.Language, g *game.Game) chat.Button {
	label := l.Say("button.solo")
	if g.Solo {
		label = l.Say("button.unsolo")
	}
	return soloAction.Button(label, soloButton{boardButton: boardOf(g), Solo: !g.Solo})
}

func (f *Feature) pressSolo(ctx context.Context, r *chat.Request, b soloButton) (chat.Reply, error) {
	switchOnce := func(g *game.Game) error {
		if g.Solo == b.Solo {
			return errUnchanged
		}
		return g.SetSolo(fair.Actor(r), b.Solo)
	}
	announcement := lang.Key("game.opened")
	if b.Solo {
		announcement = "game.madeSolo"
	}
	return f.fromMenu(ctx, r, b.boardButton, switchOnce, announcement)
}

// fromMenu makes a change and shows the board. A channel's menu is a message of its own, so there
// the board is posted anew, under a line that says who did what.
func (f *Feature) fromMenu(ctx context.Context, r *chat.Request, b boardButton, apply change, announcement lang.Key) (chat.Reply, error) {
	g, err := f.get(r, b.Game)
	if err != nil {
		return chat.Reply{}, err
	}
	if g.Kind.IsPrivate() {
		return f.onBoard(ctx, r, b, apply, f.redraw)
	}
	reply, err := f.repost(ctx, r, g.ID, apply)
	if errors.Is(err, errUnchanged) {
		return chat.Reply{}, chat.Refuse("game.menuUsed")
	}
	audience := players(r, &g)
	reply.Introduce(audience.Lang.Say(announcement, audience.Mention(r.User)))
	return reply, err
}

// gameButton is the payload of a button that works whichever board is the latest.
type gameButton struct{ Game ident.ID }

func (b *gameButton) fields() []chat.Field { return []chat.Field{chat.Int(&b.Game)} }

var stopAction = boardAction("stop", (*gameButton).fields)

func (f *Feature) pressStop(_ context.Context, r *chat.Request, b gameButton) (chat.Reply, error) {
	g, err := f.get(r, b.Game)
	if err != nil {
		return chat.Reply{}, err
	}
	return f.end(r, &g)
}

func (f *Feature) end(r *chat.Request, g *game.Game) (chat.Reply, error) {
	if g.Kind.IsAttempt() {
		return chat.Reply{}, chat.Refuse("game.noStop")
	}
	if err := f.Games.Stop(g.ID, fair.Actor(r)); err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Reply{Text: r.Lang.Say("game.stopped", asker(r).Mention(r.User), lang.Int(g.History.Len))}
	if g.Kind.IsPrivate() {
		reply.Answer = chat.Update
	}
	if !g.IsFreePlay() {
		reply.Rows = [][]chat.Button{{levelsButton(r.Lang), dailyButton(r.Lang).In(chat.Quiet)}}
	}
	return reply, nil
}
