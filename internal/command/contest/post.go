package contest

import (
	"context"
	"errors"
	"time"

	"hanoi/internal/chat"
	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
	"hanoi/internal/store"
)

// mayPost refuses a place where nobody else could take part, and a member whom the server's settings do not allow.
func (f *Feature) mayPost(r *chat.Request) error {
	switch {
	case r.Server == 0:
		return chat.Refuse("contest.dm")
	case r.Frontend.AlwaysPrivate:
		return chat.Refuse("contest.onlyPrivate")
	case !f.isAllowedContests(r):
		return errOnlyModerators
	default:
		return nil
	}
}

var errOnlyModerators = chat.Refuse("contest.onlyModerators")

// isAllowedContests reports whether the server's settings let the asker start a contest, post one again or open one again.
func (f *Feature) isAllowedContests(r *chat.Request) bool {
	return r.Moderator || !f.Store.Settings(r.Server).ModeratorContests
}

// open makes c, which has its kind, puzzle and duration, the asker's contest, and answers with its post.
func (f *Feature) open(ctx context.Context, r *chat.Request, c game.Contest, follows ident.ID) (chat.Reply, error) {
	c.Server = r.Server
	c.Channel = r.Channel
	c.Starter = r.User
	c.ByModerator = r.Moderator
	c.Language = r.Lang.Locale
	c.Opened = r.At
	c, err := f.Store.OpenContest(ctx, c, follows)
	if err != nil {
		return chat.Reply{}, err
	}
	return f.drawPost(ctx, &c, r.At)
}

func (f *Feature) postOf(c *game.Contest) *chat.Post {
	id := c.ID
	l := lang.For(c.Language)
	draw := func(ctx context.Context, at time.Time) (chat.Reply, error) {
		current, err := f.Store.Contest(ctx, id, at)
		if errors.Is(err, store.ErrNoContest) {
			return chat.Reply{Text: l.Say("contest.deletedPost")}, nil
		}
		if err != nil {
			return chat.Reply{}, err
		}
		return f.drawPost(ctx, &current, at)
	}
	return &chat.Post{ID: id, ChangesAt: c.Closes, Draw: draw}
}

// longestPost is in characters. A post is also drawn with no request, whose front end would say this.
const longestPost = 2000

// drawPost keeps the starter's language, whoever asks.
func (f *Feature) drawPost(ctx context.Context, c *game.Contest, at time.Time) (chat.Reply, error) {
	l := lang.For(c.Language)
	if c.Kind == game.Homework {
		text := audience(l).Homework(c, at)
		if chat.Length(text) > longestPost { // it fitted in the words of the release that it was set with
			text = audience(l).BriefHomework(c, at)
		}
		return chat.Reply{Text: text, Rows: homeworkButtons(l, c, at), Live: chat.Live{Post: f.postOf(c)}}, nil
	}
	state, err := f.raceState(ctx, c, at, 0)
	if err != nil {
		return chat.Reply{}, err
	}
	row := append(raceButtons(l, state), resultsButton(l, c.ID))
	return chat.Reply{Text: audience(l).Race(state), Rows: [][]chat.Button{row}, Live: chat.Live{Post: f.postOf(c)}}, nil
}
