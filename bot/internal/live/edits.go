package live

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"hanoi/bot/internal/rest"
	"hanoi/internal/chat"
)

// sendEdits is a post's goroutine. It ends when the post has not changed since its last edit.
func (all *Posts) sendEdits(ctx context.Context, p *post) {
	const (
		betweenEdits = time.Second
		firstRetry   = 2 * time.Second
		longestRetry = time.Minute
	)
	failures := 0
	for {
		snapshot, isOutdated := all.take(p)
		if !isOutdated {
			return
		}
		pause := betweenEdits
		err := all.edit(ctx, p, snapshot)
		if err == nil {
			failures = 0
		} else {
			pause = rest.Backoff(firstRetry, longestRetry, failures, err)
			failures++
		}
		if rest.Sleep(ctx, pause) != nil {
			return
		}
	}
}

// take returns a copy of a post if it needs an edit. Otherwise its goroutine must end.
func (all *Posts) take(p *post) (snapshot post, isOutdated bool) {
	all.mu.Lock()
	defer all.mu.Unlock()
	p.isSending = p.isOutdated && all.kept[p.ID] == p
	p.isOutdated = false
	return *p, p.isSending
}

// edit draws a post and shows it, unless that would change nothing. It returns an error only if it is to be tried again.
func (all *Posts) edit(ctx context.Context, p *post, snapshot post) error {
	reply, err := snapshot.drawSafely(ctx)
	if err != nil {
		all.log.Warn("cannot draw a post", "error", err)
		return nil
	}
	if looksTheSame(snapshot.shown, reply) {
		return nil
	}
	err = snapshot.editor.Answer.Edit(ctx, reply)
	all.noteEdit(p, snapshot.editor, reply, err)

	const stillLooking = 10 * time.Second // after that, nobody is waiting to hear that the post is gone
	switch rest.MeaningOf(err) {
	case rest.Done:
	case rest.TooSoon, rest.Unanswered:
		return err
	case rest.MessageIsDeleted:
		if time.Since(snapshot.latest.Answer.Arrived) < stillLooking {
			snapshot.latest.sayPostIsDeleted(ctx)
		}
	default:
		all.log.Warn("cannot update a post; its next press will", "error", err)
	}
	return nil
}

// noteEdit records how an edit through an interaction's token has ended.
func (all *Posts) noteEdit(p *post, editor Interaction, reply chat.Reply, err error) {
	all.mu.Lock()
	defer all.mu.Unlock()
	p.shown = chat.Reply{} // even an edit that failed may have changed the message
	hasSameToken := p.editor.ID == editor.ID
	switch meaning := rest.MeaningOf(err); {
	case meaning == rest.TooSoon, meaning == rest.Unanswered:
		p.isOutdated = true
	case !hasSameToken: // the new one may be for another copy of the post
	case meaning == rest.Done:
		p.shown = reply
	case meaning == rest.MessageIsDeleted, meaning.EndsTheToken():
		all.stopKeeping(p)
	}
}

// drawSafely turns a panic into an error, as the router does for a handler.
func (p *post) drawSafely(ctx context.Context) (reply chat.Reply, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return p.Draw(ctx, p.latest.now())
}

func looksTheSame(before, next chat.Reply) bool {
	return before.Text == next.Text && slices.EqualFunc(before.Rows, next.Rows, slices.Equal)
}
