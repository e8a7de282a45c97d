package rank

import (
	"context"

	"hanoi/internal/chat"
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
	if err := r.GiveUpTurn().Spend(ctx, chat.Cost{Units: forgetUnits}); err != nil {
		return chat.Reply{}, err
	}
	hadGames := f.games.Forget(r.User)
	if err := f.results.Forget(ctx, r.User, hadGames); err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Answer: chat.Update, Text: r.Lang.Say("forget.done")}, nil
}
