package board

import (
	"cmp"
	"context"
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/film"
	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
	"hanoi/internal/store"
	"hanoi/internal/view"
)

const buttonsInRow = 3

// InRows lays out buttons for a phone.
func InRows(buttons []chat.Button) [][]chat.Button {
	return slices.Collect(slices.Chunk(buttons, buttonsInRow))
}

// DailyButton leads to today's puzzle.
func DailyButton(l *lang.Language) chat.Button {
	return chat.Shortcut{Command: "daily"}.Button(l.Say("button.daily"))
}

// LevelsButton leads to the levels.
func LevelsButton(l *lang.Language) chat.Button {
	return chat.Shortcut{Command: "levels"}.Button(l.Say("button.levels"))
}

// winButtons offers what a winner may do next, the likeliest first.
func (all *Boards) winButtons(l *lang.Language, g *game.Game, screen Screen) [][]chat.Button {
	const most = 2 * buttonsInRow
	buttons := screen.Urgent
	if g.Made() > g.Best {
		buttons = append(buttons, all.ReviewButton(l, g))
	}
	if g.IsPoorWin() {
		buttons = append(buttons, cmp.Or(screen.Again, all.AgainButton(l, g)))
	}
	buttons = append(buttons, screen.Next...)
	if g.History.Len <= film.MaxMoves {
		buttons = append(buttons, replayButton(l, g))
	}
	buttons = append(buttons, screen.Others...)
	if len(buttons) > 0 {
		buttons[0].Tone = chat.Inviting
	}
	return InRows(buttons[:min(len(buttons), most)])
}

// Place says where a win stands in its ranking. It is empty outside a server, and for a win that is not ranked.
func (all *Boards) Place(ctx context.Context, r *chat.Request, audience view.Audience, g *game.Game) (string, error) {
	if r.Server == 0 {
		return "", nil
	}
	ranking, _ := g.Ranking()
	table, err := all.Store.Table(ctx, store.TableQuery{Server: r.Server, Ranking: ranking, Person: g.Starter})
	return audience.Place(table), err
}

// A replay has two actions, since its audience must be known before it is drawn.
var (
	replayAction        = chat.Action[ident.ID]{Name: "replay", Fields: chat.OneNumber[ident.ID]}
	privateReplayAction = chat.Action[ident.ID]{Name: "review", Fields: chat.OneNumber[ident.ID], Answer: chat.Private}
)

func replayButton(l *lang.Language, g *game.Game) chat.Button {
	if g.Kind.IsPrivate() {
		return privateReplayAction.Button(l.Say("button.replay"), g.ID)
	}
	return replayAction.Button(l.Say("button.replay"), g.ID)
}

// replay keeps a private game's replay private, so that a daily or a race gives nothing away.
func replay(ctx context.Context, r *chat.Request, g *game.Game) (chat.Reply, error) {
	if !g.Won || g.History.Len > film.MaxMoves {
		return chat.Reply{}, chat.ErrUnknownButton
	}
	caption := r.Lang.Say("animate.replay", lang.Text(view.Puzzle(r.Lang, g.Puzzle)), lang.Int(g.History.Len))
	reply, err := film.Replay(ctx, r, caption, g.Puzzle, g.History)
	reply.Answer = answerFor(g)
	return reply, err
}
