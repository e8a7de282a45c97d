package board

import (
	"context"
	"errors"
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
	"hanoi/internal/view"
)

var moreAction = Action("more", (*Button).Fields)

func (all *Boards) pressMore(ctx context.Context, r *chat.Request, b Button) (chat.Reply, error) {
	return all.OnBoard(ctx, r, b, OnlyLook, all.menu)
}

// publicMenu is a private message. Whoever may not change the game gets only its rules.
func publicMenu(r *chat.Request, g *game.Game) chat.Reply {
	rules := Asker(r).Rules(g)
	if g.MayEnd(fair.Actor(r)) != nil {
		return chat.Reply{Answer: chat.Private, Text: view.Lines(rules, r.Lang.Say("game.notYours"))}
	}
	rows := [][]chat.Button{append(endingButtons(r.Lang, g), viewButtons(r, r.Lang, g)...)}
	if r.Frontend.Shared && g.Starter == r.User {
		rows = append(rows, []chat.Button{soloButton(r.Lang, g)})
	}
	return chat.Reply{Answer: chat.Private, Text: view.Lines(rules, r.Lang.Say("game.menu")), Rows: rows}
}

// menu has the rules, and the rarer buttons. A private game shows it on the board itself.
func (all *Boards) menu(ctx context.Context, r *chat.Request, g *game.Game) (chat.Reply, error) {
	if !g.Kind.IsPrivate() {
		return publicMenu(r, g), nil
	}
	l := Players(r, g).Lang
	screen, err := all.screen(ctx, r, g)
	if err != nil {
		return chat.Reply{}, err
	}
	withRules := *g
	withRules.Teaches = true
	reply := all.draw(r, &withRules, screen)
	reply.Answer = chat.Update
	ways := []chat.Button{backAction.Button(l.Say("button.back"), ButtonOf(g))}
	if all.kinds[g.Kind].HintRefusal == nil {
		ways = slices.Insert(ways, 0, typeAction.Button(l.Say("button.type"), ButtonOf(g)))
	}
	ways = append(ways, screen.InMenu...)
	reply.Rows = [][]chat.Button{ways, append(endingButtons(l, g), viewButtons(r, l, g)...)}
	return reply, nil
}

func endingButtons(l *lang.Language, g *game.Game) []chat.Button {
	restart := restartAction.Button(l.Say("button.restart"), rewindButton{Button: ButtonOf(g), Rewinds: g.Rewinds})
	if g.Kind.IsAttempt() {
		return []chat.Button{restart}
	}
	stop := stopAction.Button(l.Say("button.stop"), g.ID)
	return []chat.Button{restart, stop.In(chat.Dangerous)}
}

var backAction = Action("show", (*Button).Fields)

func (all *Boards) pressBack(ctx context.Context, r *chat.Request, b Button) (chat.Reply, error) {
	return all.OnBoard(ctx, r, b, OnlyLook, all.Redraw)
}

var restartAction = Action("restart", (*rewindButton).fields)

func (all *Boards) pressRestart(ctx context.Context, r *chat.Request, b rewindButton) (chat.Reply, error) {
	restartOnce := func(g *game.Game) error {
		if b.Rewinds != g.Rewinds {
			return ErrUnchanged
		}
		return g.Restart(fair.Actor(r))
	}
	return all.fromMenu(ctx, r, b.Button, restartOnce, "game.restarted")
}

// switchButton is the payload of a button that turns something on or off.
type switchButton struct {
	Button
	On bool
}

func (b *switchButton) fields() []chat.Field { return append(b.Fields(), chat.Bits(&b.On)) }

// viewAction turns the picture on or off.
var viewAction = Action("view", (*switchButton).fields)

// viewButtons returns the button for the other view, where there is one.
func viewButtons(r *chat.Request, l *lang.Language, g *game.Game) []chat.Button {
	if !showsPictures(r) {
		return nil
	}
	label := l.Say("button.picture")
	if g.Picture {
		label = l.Say("button.text")
	}
	return []chat.Button{viewAction.Button(label, switchButton{Button: ButtonOf(g), On: !g.Picture})}
}

func (all *Boards) pressView(ctx context.Context, r *chat.Request, b switchButton) (chat.Reply, error) {
	switchOnce := func(g *game.Game) error {
		if g.Picture == b.On {
			return ErrUnchanged
		}
		g.Picture = b.On
		return g.MayEnd(fair.Actor(r))
	}
	reply, err := all.fromMenu(ctx, r, b.Button, switchOnce, "game.redrawn")
	if err == nil {
		_ = all.Store.SetPrefersText(ctx, r.User, !b.On) // the store logs it, and the board has changed even so
	}
	return reply, err
}

// soloAction closes a channel's game to the others, or opens it again.
var soloAction = Action("solo", (*switchButton).fields)

func soloButton(l *lang.Language, g *game.Game) chat.Button {
	label := l.Say("button.solo")
	if g.Solo {
		label = l.Say("button.unsolo")
	}
	return soloAction.Button(label, switchButton{Button: ButtonOf(g), On: !g.Solo})
}

func (all *Boards) pressSolo(ctx context.Context, r *chat.Request, b switchButton) (chat.Reply, error) {
	switchOnce := func(g *game.Game) error {
		if g.Solo == b.On {
			return ErrUnchanged
		}
		return g.SetSolo(fair.Actor(r), b.On)
	}
	announcement := lang.Key("game.opened")
	if b.On {
		announcement = "game.madeSolo"
	}
	return all.fromMenu(ctx, r, b.Button, switchOnce, announcement)
}

// fromMenu makes a change and shows the board. A channel's menu is a message of its own, so there
// the board is posted anew, under a line that says who did what.
func (all *Boards) fromMenu(ctx context.Context, r *chat.Request, b Button, apply Change, announcement lang.Key) (chat.Reply, error) {
	g, err := all.Get(r, b.Game)
	if err != nil {
		return chat.Reply{}, err
	}
	if g.Kind.IsPrivate() {
		return all.OnBoard(ctx, r, b, apply, all.Redraw)
	}
	reply, err := all.Repost(ctx, r, g.ID, apply)
	if errors.Is(err, ErrUnchanged) {
		return chat.Reply{}, chat.Refuse("game.menuUsed")
	}
	audience := Players(r, &g)
	reply.Introduce(audience.Lang.Say(announcement, audience.Mention(r.User)))
	return reply, err
}

// inGame finds a button's game for its handler.
func (all *Boards) inGame(handle Show) func(context.Context, *chat.Request, ident.ID) (chat.Reply, error) {
	return func(ctx context.Context, r *chat.Request, id ident.ID) (chat.Reply, error) {
		g, err := all.Get(r, id)
		if err != nil {
			return chat.Reply{}, err
		}
		return handle(ctx, r, &g)
	}
}

var stopAction = Action("stop", chat.OneNumber[ident.ID])

// Stop ends a game.
func (all *Boards) Stop(_ context.Context, r *chat.Request, g *game.Game) (chat.Reply, error) {
	if g.Kind.IsAttempt() {
		return chat.Reply{}, chat.Refuse("game.noStop")
	}
	if err := all.Games.Stop(g.ID, fair.Actor(r)); err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Reply{Text: r.Lang.Say("game.stopped", Asker(r).Mention(r.User), lang.Int(g.History.Len))}
	if g.Kind.IsPrivate() {
		reply.Answer = chat.Update
	}
	if !g.IsFreePlay() {
		reply.Rows = [][]chat.Button{{LevelsButton(r.Lang), DailyButton(r.Lang)}}
	}
	return reply, nil
}
