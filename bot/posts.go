package bot

import (
	"context"
	"sync"
	"time"

	"hanoi/internal/chat"
	"hanoi/internal/ident"
)

// posts holds a keeper for each post that a live token can edit. Tokens are never saved,
// so after a restart a post waits for its next press.
type posts struct {
	mu      sync.Mutex // also guards every keeper
	keepers map[ident.ID]*keeper
}

// A token is a way to edit one post.
type token struct {
	webhook string
	origin  string    // the interaction that made the message, which tells two copies of a post apart; "" if unknown
	expires time.Time // by Discord's clock
}

func (x *exchange) isOnPost(reply chat.Reply) bool {
	isOnPublic := x.in.Message != nil && !x.in.Message.IsPrivate()
	return reply.Live.Post != nil && reply.Answer == chat.Private && isOnPublic
}

// needsToken reports whether a press on a post should give its token to the post's keeper. That costs its
// reply a second call, so it is not done if the keeper's own token outlasts the post's last change.
func (all *posts) needsToken(x *exchange, reply chat.Reply) bool {
	if !x.isOnPost(reply) || reply.Form != nil {
		return false
	}
	all.mu.Lock()
	defer all.mu.Unlock()
	k := all.keepers[reply.Live.Post.ID]
	if k == nil {
		return true
	}
	pressed := x.in.Message.Origin.ID
	isOtherCopy := pressed != "" && pressed != k.token.origin
	lasts := k.token.expires.After(reply.Live.Post.ChangesAt) && k.token.expires.After(x.request.At)
	return isOtherCopy || !lasts
}

// note takes an interaction's token if that edits a post, and has the post drawn again if the interaction may have changed it.
// It is called when the reply has been sent.
func (all *posts) note(ctx context.Context, x *exchange, reply chat.Reply) {
	id := reply.Live.Outdates
	if reply.Live.Post != nil {
		id = reply.Live.Post.ID
	}
	if id == 0 || reply.Form != nil {
		return
	}
	if x.isOnPost(reply) && x.isPressedDeleted() {
		x.sayPostIsDeleted(ctx)
		return
	}
	promised, accepted, _ := x.firstState()
	isPost := reply.Live.Post != nil && reply.Answer == chat.Public
	offered := token{webhook: x.webhook(), expires: x.request.At.Add(tokenLifetime)}

	all.mu.Lock()
	defer all.mu.Unlock()
	switch {
	case accepted && isPost && promised == chat.Public:
		offered.origin = x.in.ID
		all.keep(ctx, x, *reply.Live.Post, offered)
	case accepted && x.isOnPost(reply) && promised == chat.Update:
		offered.origin = x.in.Message.Origin.ID
		all.keep(ctx, x, *reply.Live.Post, offered)
		all.keepers[id].outdate(x)
	case all.keepers[id] != nil:
		all.keepers[id].outdate(x)
	}
}

// keep gives a post's keeper a token, and starts the keeper if there is none. The caller holds the lock.
func (all *posts) keep(ctx context.Context, x *exchange, post chat.Post, t token) {
	if k := all.keepers[post.ID]; k != nil {
		k.token = t
		return
	}
	if all.keepers == nil {
		all.keepers = map[ident.ID]*keeper{}
	}
	k := &keeper{bot: x.bot, post: post, token: t, latest: x, outdated: make(chan func(), 1), drawnAt: x.request.At}
	all.keepers[post.ID] = k
	go k.run(ctx)
}

func (x *exchange) sayPostIsDeleted(ctx context.Context) {
	if _, accepted, _ := x.firstState(); !accepted {
		return
	}
	remark := chat.Reply{Answer: chat.Private, Text: x.request.Lang.Say("reply.postDeleted")}
	_ = x.followUp(ctx, remark) // their answer itself has arrived
}
