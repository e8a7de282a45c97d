package rank

import (
	"context"

	"hanoi/internal/chat"
	"hanoi/internal/game"
)

const forgetUnits = chat.BudgetUnits / 3

// forgetButton is the payload of both answers to the question.
type forgetButton struct{ Erase bool }

func (b *forgetButton) fields() []chat.Field { return []chat.Field{chat.Bits(&b.Erase)} }

var forgetAction = chat.Action[forgetButton]{Name: "forget", Fields: (*forgetButton).fields, Answer: chat.Update, Ordered: true}

func askToForget(_ context.Context, r *chat.Request) (chat.Reply, error) {
	erase := forgetAction.Button(r.Lang.Say("button.erase"), forgetButton{Erase: true})
	keep := forgetAction.Button(r.Lang.Say("button.keep"), forgetButton{Erase: false})
	return chat.Reply{
		Answer: chat.Private,
		Text:   r.Lang.Say("forget.ask"),
		Rows:   [][]chat.Button{{erase.In(chat.Dangerous), keep}},
	}, nil
}

func (f *feature) pressForget(ctx context.Context, r *chat.Request, b forgetButton) (chat.Reply, error) {
	if !b.Erase {
		return chat.Reply{Answer: chat.Update, Text: r.Lang.Say("forget.kept")}, nil
	}
	slow := r.GiveUpTurn()
	if err := slow.Spend(ctx, chat.Cost{Units: forgetUnits}); err != nil {
		return chat.Reply{}, err
	}
	// A request of theirs that is under way would store their ID again, so the erasure waits for those.
	err := slow.Alone(ctx, func() error {
		return f.games.Forget(r.User, func(games game.Change) error { return f.results.Erase(r.User, games) })
	})
	if err != nil {
		return chat.Reply{Answer: chat.Private, Text: r.Lang.Say("forget.failed"), Result: chat.Result{Err: err}}, nil
	}
	f.results.Scrub(ctx)
	return chat.Reply{Answer: chat.Update, Text: r.Lang.Say("forget.done")}, nil
}
