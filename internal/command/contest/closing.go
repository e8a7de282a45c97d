package contest

import (
	"context"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
	"hanoi/internal/view"
)

var (
	closeAction  = chat.Action[ident.ID]{Name: "close", Fields: chat.OneNumber[ident.ID], Answer: chat.Update, Ordered: true}
	reopenAction = chat.Action[ident.ID]{Name: "reopen", Fields: chat.OneNumber[ident.ID], Answer: chat.Update, Ordered: true}

	// Opening the form changes nothing, so it takes no turn.
	deadlineAction     = chat.Action[ident.ID]{Name: "deadline", Fields: chat.OneNumber[ident.ID], Answer: chat.Update}
	deadlineFormAction = chat.Action[ident.ID]{Name: "due", Fields: chat.OneNumber[ident.ID], Answer: chat.Update, Ordered: true}
)

func (f *Feature) pressClose(ctx context.Context, r *chat.Request, c *game.Contest) (chat.Reply, error) {
	return f.changeTimes(ctx, r, c, func(current *game.Contest) error {
		current.Close(fair.Actor(r))
		return nil
	})
}

func (f *Feature) pressReopen(ctx context.Context, r *chat.Request, homework *game.Contest) (chat.Reply, error) {
	if !f.isAllowedContests(r) {
		return chat.Reply{}, errOnlyModerators
	}
	return f.changeTimes(ctx, r, homework, func(current *game.Contest) error { return current.Reopen(fair.Actor(r)) })
}

func pressDeadline(_ context.Context, r *chat.Request, homework *game.Contest) (chat.Reply, error) {
	box := chat.Box{Label: r.Lang.Say("due.formLabel"), Advice: r.Lang.Say("due.formAdvice")}
	return chat.Reply{Form: &chat.Form{ID: deadlineFormAction.ID(homework.ID), Title: r.Lang.Say("due.formTitle"), Box: box}}, nil
}

// submitDeadline takes a time that has passed too, since a wrong deadline may be noticed only after the right one.
func (f *Feature) submitDeadline(ctx context.Context, r *chat.Request, homework *game.Contest) (chat.Reply, error) {
	deadline, err := readDeadline(r, r.Press.Typed)
	if err != nil {
		return chat.Reply{}, err
	}
	if !deadline.After(homework.Opened) {
		return chat.Reply{}, chat.Refuse("due.beforeItWasSet", lang.Text(view.Date(deadline)))
	}
	return f.changeTimes(ctx, r, homework, func(current *game.Contest) error {
		current.SetDeadline(fair.Actor(r), deadline)
		return nil
	})
}

// changeTimes saves a change, shows the results in place of those that were pressed, and has the post drawn again.
func (f *Feature) changeTimes(ctx context.Context, r *chat.Request, c *game.Contest, change func(*game.Contest) error) (chat.Reply, error) {
	changed, err := f.Store.ChangeTimes(ctx, c.ID, fair.Actor(r), change)
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := f.resultsInPlace(ctx, r, &changed)
	reply.Live.Outdates = c.ID
	reply.Live.IfStale = r.Lang.Say("contest.stale")
	return reply, err
}
