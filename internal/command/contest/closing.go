package contest

import (
	"context"
	"errors"
	"time"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
)

var closeAction = chat.Action[button]{Name: "close", Fields: (*button).fields, Answer: chat.Update, Ordered: true}

func closeButton(l *lang.Language, contest ident.ID) chat.Button {
	return closeAction.Button(l.Say("button.closeNow"), button{Contest: contest}).In(chat.Dangerous)
}

func (f *Feature) pressClose(ctx context.Context, r *chat.Request, c *game.Contest) (chat.Reply, error) {
	if !c.IsRunBy(fair.Actor(r)) {
		return chat.Reply{}, errNotYours
	}
	if err := f.Store.CloseContest(ctx, c.ID, r.At); err != nil {
		return chat.Reply{}, err
	}
	return f.showChange(ctx, r, c.ID)
}

// extendButton has the close that its results show, so that a double tap adds one day.
type extendButton struct {
	Contest ident.ID
	Closes  int64 // in Unix milliseconds
}

func (b *extendButton) fields() []chat.Field {
	return []chat.Field{chat.Int(&b.Contest), chat.Int(&b.Closes)}
}

var extendAction = chat.Action[extendButton]{Name: "extend", Fields: (*extendButton).fields, Answer: chat.Update, Ordered: true}

var errHasChanged = errors.New("the homework's close has changed since the button was shown")

func (f *Feature) pressExtend(ctx context.Context, r *chat.Request, b extendButton) (chat.Reply, error) {
	homework, err := f.homeworkRunBy(ctx, r, b.Contest)
	if err != nil {
		return chat.Reply{}, err
	}
	if !homework.IsOpen(r.At) && !f.isAllowedContests(r) {
		return chat.Reply{}, errOnlyModerators
	}
	err = f.Store.PostponeContest(ctx, b.Contest, fair.Actor(r), func(current *game.Contest) (time.Time, error) {
		if current.Closes.UnixMilli() != b.Closes {
			return time.Time{}, errHasChanged
		}
		return aDayLater(current, r.At)
	})
	outcome := lang.Key("homework.extended")
	switch {
	case errors.Is(err, errHasChanged):
		outcome = "homework.hasChanged"
	case err != nil:
		return chat.Reply{}, err
	case !homework.IsOpen(r.At):
		outcome = "homework.reopened"
	}
	reply, err := f.showChange(ctx, r, b.Contest)
	reply.Introduce(r.Lang.Say(outcome))
	return reply, err
}

// aDayLater counts from the homework's close, or from now if that has passed.
func aDayLater(homework *game.Contest, now time.Time) (time.Time, error) {
	if !homework.IsOpen(now) {
		return now.Add(day), nil
	}
	closes := homework.Closes.Add(day)
	if closes.Sub(now) > game.LongestHomework {
		return time.Time{}, chat.Refuse("homework.tooFar", lang.Int(daysOption.Max))
	}
	return closes, nil
}

// showChange shows a contest's results as they now are, in place of those that were pressed, and has its post drawn again.
func (f *Feature) showChange(ctx context.Context, r *chat.Request, id ident.ID) (chat.Reply, error) {
	c, err := f.Store.Contest(ctx, id, r.At)
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := f.pressResults(ctx, r, &c)
	reply.Answer = chat.Update
	reply.Live.Outdates = id
	reply.Live.IfStale = r.Lang.Say("contest.stale")
	return reply, err
}
