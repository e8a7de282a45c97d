package bot

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"hanoi/internal/chat"
)

// A keeper keeps one post current while it has a live token. It makes one edit at a time, each of the post as it
// is just then, with a pause after it. So a crowd costs no more edits than one person, and no post waits for another.
type keeper struct {
	*bot
	outdated chan func() // holds a wish for an edit, as the function that ends its count in the workload

	// These are guarded by the lock of the posts.
	token  token
	latest *exchange // the last that concerned the post

	// These are run's own.
	post    chat.Post
	drawnAt time.Time
}

// outdate asks for an edit, unless one is asked for already. The caller holds the lock.
func (k *keeper) outdate(x *exchange) {
	k.latest = x
	if len(k.outdated) == 0 {
		k.outdated <- k.work.extend()
	}
}

// state returns the token, the latest interaction, and the time by Discord's clock, which the host's may be far from.
func (k *keeper) state() (t token, latest *exchange, now time.Time) {
	k.posts.mu.Lock()
	defer k.posts.mu.Unlock()
	return k.token, k.latest, k.latest.request.At.Add(time.Since(k.latest.arrived))
}

func (k *keeper) run(ctx context.Context) {
	for {
		t, _, now := k.state()
		wakeAt := t.expires
		if k.post.ChangesAt.After(k.drawnAt) && k.post.ChangesAt.Before(wakeAt) {
			wakeAt = k.post.ChangesAt
		}
		done := func() {}
		select {
		case <-ctx.Done():
			return
		case done = <-k.outdated:
		case <-time.After(wakeAt.Sub(now)):
		}
		spent, isSpent := k.redraw(ctx)
		done()
		if isSpent && k.retire(spent) {
			return
		}
		time.Sleep(k.timing.postPause)
	}
}

// redraw edits the post. It returns the token that it used, and whether that is of no further use.
func (k *keeper) redraw(ctx context.Context) (used token, isSpent bool) {
	t, latest, now := k.state()
	if !now.Before(t.expires) {
		return t, true
	}
	k.drawnAt = now
	reply, err := k.draw(ctx, now)
	if err == nil {
		k.post = *reply.Live.Post
		err = latest.edit(ctx, t.webhook, reply)
	}
	switch {
	case isDeleted(err) && now.Sub(latest.request.At) < k.timing.rest.Call: // else nobody is waiting to hear
		latest.sayPostIsDeleted(ctx)
	case err != nil && !isDeleted(err):
		k.Log.Warn("cannot update a post; its next press will", "error", err)
	}
	return t, isDeleted(err) || isDead(err)
}

// draw turns a panic into an error, as the router does for a handler.
func (k *keeper) draw(ctx context.Context, at time.Time) (reply chat.Reply, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	return k.post.Draw(ctx, at)
}

// retire forgets the keeper, unless it has been given another token than the spent one.
func (k *keeper) retire(spent token) (retired bool) {
	k.posts.mu.Lock()
	defer k.posts.mu.Unlock()
	if k.token != spent {
		return false
	}
	delete(k.posts.keepers, k.post.ID)
	if len(k.outdated) > 0 {
		done := <-k.outdated
		done()
	}
	return true
}
