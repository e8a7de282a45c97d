// Package contest is races and homework. Both are a posted puzzle, a deadline, an entry for each person, and a table.
package contest

import (
	"context"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/board"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
	"hanoi/internal/store"
	"hanoi/internal/view"
)

// A Feature is the contests. Its exported fields are what it needs.
type Feature struct {
	Store  *store.Store
	Boards *board.Boards

	// HasOtherProcesses says that a contest which is not found may be in the database of another.
	HasOtherProcesses bool
}

// Declare adds races to the boards, and returns the commands and buttons.
func (f *Feature) Declare() chat.Feature {
	f.Boards.Add(game.InRace, f.racersBoard())
	commands := []chat.Command{
		{Name: "race", About: "about.race", Example: "5", Options: raceOptions, Ordered: true, Handle: f.race},
		{Name: "homework", About: "about.homework", Example: "4", Options: homeworkOptions, Ordered: true, Handle: f.homework},
		{Name: "posts", About: "about.posts", Answer: chat.Private, Handle: f.posts},
	}
	for i := range commands {
		commands[i].Needs = chat.NeedsShared
	}
	actions := []chat.Binding{
		resultsAction.Bind(f.onPost(f.pressResults)),
		closeAction.Bind(f.inContest(f.pressClose, mustRunIt)),
		askToDeleteAction.Bind(f.inContest(askToDelete, mustRunIt)),
		keepAction.Bind(f.inContest(f.resultsInPlace, mustRunIt)),
		deleteAction.Bind(f.inContest(f.pressDelete, mustRunIt)),

		postsAction.Bind(f.turnPage),
		postAction.Bind(f.inContest(f.pressPost)),
		postHereAction.Bind(f.inContest(f.pressPostHere, mustRunIt)),

		joinAction.Bind(f.onPost(f.pressJoin, mustBe(game.Race))),
		replayAction.Bind(f.inContest(f.pressReplay, mustBe(game.Race))),
		rematchAction.Bind(f.inContest(f.pressRematch, mustBe(game.Race))),

		handInAction.Bind(f.onPost(pressHandIn)),
		handInFormAction.Bind(f.inContest(f.handIn, mayHandIn)),
		reopenAction.Bind(f.inContest(f.pressReopen, mustBe(game.Homework), mustRunIt)),
		deadlineAction.Bind(f.inContest(pressDeadline, mustBe(game.Homework), mustRunIt)),
		deadlineFormAction.Bind(f.inContest(f.submitDeadline, mustBe(game.Homework), mustRunIt)),
		programsAction.Bind(f.pressPrograms),
		gradebookAction.Bind(f.pressGradebook),
	}
	declared := chat.Feature{Commands: commands, Actions: actions, Refusals: f.refusals()}
	if f.Store != nil {
		declared.Sweep = f.Store.Sweep
	}
	return declared
}

func (f *Feature) refusals() map[error]*chat.Refusal {
	missing := chat.Refuse("contest.gone")
	if f.HasOtherProcesses {
		missing = chat.Refuse("contest.notHere")
	}
	return map[error]*chat.Refusal{
		store.ErrNoContest:        missing,
		store.ErrTooManyContests:  chat.Refuse("contest.tooMany", lang.Limit(game.MaxOpenContests)),
		store.ErrTooManyOfOwn:     chat.Refuse("contest.tooManyOfOwn", lang.Int(game.MaxOpenContestsOfMember)),
		store.ErrTooManyKept:      chat.Refuse("contest.tooManyKept", lang.Int(game.MaxContestsOfMember)),
		store.ErrClosed:           chat.Refuse("homework.closed"),
		store.ErrClassFull:        chat.Refuse("homework.full", lang.Limit(game.MaxStudents)),
		store.ErrTooManyAttempts:  chat.Refuse("homework.noMoreAttempts", lang.Int(game.MaxAttempts)),
		game.ErrClosedByModerator: chat.Refuse("homework.closedByModerator"),
	}
}

type (
	buttonHandler  = func(context.Context, *chat.Request, ident.ID) (chat.Reply, error)
	contestHandler = func(context.Context, *chat.Request, *game.Contest) (chat.Reply, error)
)

// A condition returns why a button may not be pressed for a contest.
type condition func(*chat.Request, *game.Contest) error

func mustRunIt(r *chat.Request, c *game.Contest) error {
	if !c.IsRunBy(fair.Actor(r)) {
		return chat.Refuse("contest.notYours")
	}
	return nil
}

func mustBe(kind game.ContestKind) condition {
	return func(_ *chat.Request, c *game.Contest) error {
		if c.Kind != kind {
			return chat.ErrUnknownButton
		}
		return nil
	}
}

// find returns the contest that a button names, if the conditions are met.
func (f *Feature) find(ctx context.Context, r *chat.Request, id ident.ID, conditions ...condition) (*game.Contest, error) {
	c, err := f.Store.Contest(ctx, id, r.At)
	if err != nil {
		return nil, err
	}
	if c.Server != r.Server { // a moderator's rights end with their server
		return nil, chat.ErrUnknownButton
	}
	for _, check := range conditions {
		if err := check(r, &c); err != nil {
			return nil, err
		}
	}
	return &c, nil
}

// inContest finds a button's contest for its handler.
func (f *Feature) inContest(handle contestHandler, conditions ...condition) buttonHandler {
	return func(ctx context.Context, r *chat.Request, id ident.ID) (chat.Reply, error) {
		c, err := f.find(ctx, r, id, conditions...)
		if err != nil {
			return chat.Reply{}, err
		}
		return handle(ctx, r, c)
	}
}

// onPost is inContest for a button of the post, whose press brings the post up to date even if it is refused.
func (f *Feature) onPost(handle contestHandler, conditions ...condition) buttonHandler {
	return f.inContest(func(ctx context.Context, r *chat.Request, c *game.Contest) (chat.Reply, error) {
		reply, err := handle(ctx, r, c)
		if refusal, isRefused := r.RefusalOf(err); isRefused {
			reply = refusal.Reply(r.Lang)
		} else if err != nil {
			return chat.Reply{}, err
		}
		reply.Live.Post = f.postOf(c)
		return reply, nil
	}, conditions...)
}

func audience(l *lang.Language) view.Audience { return view.Audience{Lang: l, Shared: true} }
