package contest

import (
	"context"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/board"
	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/view"
)

var (
	askToDeleteAction = chat.Action[ident.ID]{Name: "askdelete", Fields: chat.OneNumber[ident.ID], Answer: chat.Update}
	keepAction        = chat.Action[ident.ID]{Name: "keep", Fields: chat.OneNumber[ident.ID], Answer: chat.Update}
	deleteAction      = chat.Action[ident.ID]{Name: "delete", Fields: chat.OneNumber[ident.ID], Answer: chat.Update, Ordered: true}
)

func askToDelete(_ context.Context, r *chat.Request, c *game.Contest) (chat.Reply, error) {
	keep := keepAction.Button(r.Lang.Say("button.keep"), c.ID)
	remove := deleteAction.Button(r.Lang.Say("button.yesDelete"), c.ID).In(chat.Dangerous)
	text := view.Lines(audience(r.Lang).ContestLine(c, r.At), r.Lang.Say("contest.askToDelete"))
	// Each answer has a row of its own, and the safe one is where Delete was, so that a double tap deletes nothing.
	return chat.Reply{Answer: chat.Update, Text: text, Rows: [][]chat.Button{{remove}, {keep}}}, nil
}

// resultsInPlace shows a contest's results in place of the message that was pressed.
func (f *Feature) resultsInPlace(ctx context.Context, r *chat.Request, c *game.Contest) (chat.Reply, error) {
	return board.InPlace(f.pressResults(ctx, r, c))
}

func (f *Feature) pressDelete(ctx context.Context, r *chat.Request, c *game.Contest) (chat.Reply, error) {
	r.GiveUpTurn()
	if err := f.Store.DeleteContest(ctx, c.ID); err != nil {
		return chat.Reply{}, err
	}
	rows := [][]chat.Button{{postsAction.Button(r.Lang.Say("button.posts"), 0)}}
	return chat.Reply{Answer: chat.Update, Text: r.Lang.Say("contest.deleted"), Rows: rows, Live: chat.Live{Outdates: c.ID}}, nil
}
