package play

import (
	"context"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/board"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/view"
)

// offerChoices answers someone who wants a game in a channel that is taken.
func (f *feature) offerChoices(r *chat.Request, taken *game.Game, wanted setup) chat.Reply {
	forTheChannel := []chat.Button{bringAction.Button(r.Lang.Say("button.bring"), board.ButtonOf(taken))}
	if taken.MayEnd(fair.Actor(r)) == nil {
		replace := playAction.Button(r.Lang.Say("button.replace"), playButton{setup: wanted, Replace: taken.ID})
		forTheChannel = append(forTheChannel, replace.In(chat.Dangerous))
	}
	rows := [][]chat.Button{forTheChannel}
	busy := lang.Key("game.underWay")
	if r.Frontend.Shared {
		busy = "game.busy"
		label := r.Lang.Say("button.private")
		if _, hasOne := f.find(r, game.Private); hasOne {
			label = r.Lang.Say("button.resume")
		}
		rows = append(rows, []chat.Button{privateAction.Button(label, wanted)})
	}
	size := view.Size(r.Lang, taken.Puzzle)
	text := r.Lang.Say(busy, lang.Text(size), lang.Int(taken.History.Len))
	return chat.Reply{Answer: chat.Private, Text: text, Rows: rows}
}

var bringAction = chat.Action[board.Button]{Name: "bring", Fields: (*board.Button).Fields, Ordered: true}

func (f *feature) pressBring(ctx context.Context, r *chat.Request, b board.Button) (chat.Reply, error) {
	return f.boards.Repost(ctx, r, b.Game, func(g *game.Game) error {
		if g.Posting != b.Posting { // a double tap, or someone else was quicker
			return chat.Refuse("game.brought")
		}
		return nil
	})
}
