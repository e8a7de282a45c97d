package live

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"hanoi/bot/internal/respond"
	"hanoi/bot/internal/wire"
	"hanoi/internal/chat"
	"hanoi/internal/ident"
)

// Posts keeps each contest's post current while a live token can edit it. A post is drawn as it is when its edit is sent,
// with a pause after each, so a crowd costs no more edits than one person. After a restart a post waits for its next press.
type Posts struct {
	hold func() (release func())
	log  *slog.Logger

	mu   sync.Mutex // also guards every post
	kept map[ident.ID]*post
}

// An Interaction is one that has made a post, pressed one of its buttons, or changed what it shows.
type Interaction struct {
	Answer  *respond.Answer
	ID      string
	At      time.Time            // by Discord's clock
	Pressed *wire.PressedMessage // nil for a command
}

// now returns the time by Discord's clock, which the host's may be far from.
func (in Interaction) now() time.Time { return in.At.Add(time.Since(in.Answer.Arrived)) }

func (in Interaction) isOnPost(reply chat.Reply) bool {
	isOnPublic := in.Pressed != nil && !in.Pressed.IsPrivate()
	return reply.Live.Post != nil && reply.Answer == chat.Private && isOnPublic
}

// A post is one that is being kept current. It is drawn when it is sent, so its waiting version is only a flag.
type post struct {
	chat.Post
	editor Interaction // whose token edits the message
	origin string      // the interaction that made the message, which tells two copies of a post apart; "" if unknown
	latest Interaction // the last that changed it
	alarm  *time.Timer // rings at the post's close, or else when its token expires

	shown      chat.Reply // what is surely on the message, if anything is
	isOutdated bool       // it is waiting for an edit
	isSending  bool       // its goroutine is running
}

// expires returns when the post's token does, by Discord's clock.
func (p *post) expires() time.Time { return p.editor.At.Add(respond.TokenLifetime) }

// NewPosts returns posts of which none is kept yet. The bot should not stop between a call of hold and its release.
func NewPosts(hold func() (release func()), log *slog.Logger) *Posts {
	return &Posts{hold: hold, log: log, kept: map[ident.ID]*post{}}
}

// NeedsToken reports whether a press on a post should be deferred as an update, which makes its token one that edits the post.
// That costs its reply a second call, so it is not done if the token at hand outlasts the post's last change.
func (all *Posts) NeedsToken(in Interaction, reply chat.Reply) bool {
	if !in.isOnPost(reply) || reply.Form != nil {
		return false
	}
	all.mu.Lock()
	defer all.mu.Unlock()
	p := all.kept[reply.Live.Post.ID]
	if p == nil {
		return true
	}
	isOtherCopy := in.Pressed.Origin.ID != "" && in.Pressed.Origin.ID != p.origin
	lasts := p.expires().After(reply.Live.Post.ChangesAt) && p.expires().After(in.At)
	return isOtherCopy || !lasts
}

// AfterReply takes an interaction's token if that edits a post, and has the post drawn again if it may have changed.
func (all *Posts) AfterReply(ctx context.Context, in Interaction, reply chat.Reply) {
	id := reply.Live.Outdates
	if reply.Live.Post != nil {
		id = reply.Live.Post.ID
	}
	if id == 0 || reply.Form != nil {
		return
	}
	if in.isOnPost(reply) && in.Answer.PressedIsDeleted() {
		in.sayPostIsDeleted(ctx)
		return
	}
	isKept := all.takeNote(ctx, in, id, reply)
	if !isKept && reply.Live.IfStale != "" {
		in.remark(ctx, reply.Live.IfStale)
	}
}

// takeNote reports whether the post is kept current from here on.
func (all *Posts) takeNote(ctx context.Context, in Interaction, id ident.ID, reply chat.Reply) (isKept bool) {
	firstAnswer, isAccepted := in.Answer.Accepted()
	isNewPost := isAccepted && reply.Live.Post != nil && reply.Answer == chat.Public && firstAnswer == chat.Public
	editsThePost := isAccepted && in.isOnPost(reply) && firstAnswer == chat.Update

	all.mu.Lock()
	defer all.mu.Unlock()
	switch {
	case isNewPost:
		p := all.keep(ctx, in, *reply.Live.Post, in.ID)
		p.shown = reply
	case editsThePost:
		p := all.keep(ctx, in, *reply.Live.Post, in.Pressed.Origin.ID)
		all.outdate(ctx, p, in)
	case all.kept[id] != nil:
		all.outdate(ctx, all.kept[id], in)
	}
	return all.kept[id] != nil
}

// The caller of each method below holds the lock.

// keep gives a post the token of an interaction.
func (all *Posts) keep(ctx context.Context, in Interaction, content chat.Post, origin string) *post {
	p := all.kept[content.ID]
	if p == nil {
		p = &post{}
		all.kept[content.ID] = p
	}
	if origin != p.origin || origin == "" {
		p.shown = chat.Reply{} // what is known of one copy says nothing of another
	}
	p.Post = content
	p.editor = in
	p.origin = origin
	p.latest = in
	all.setAlarm(ctx, p)
	return p
}

func (all *Posts) setAlarm(ctx context.Context, p *post) {
	if p.alarm != nil {
		p.alarm.Stop()
	}
	now := p.latest.now()
	ringsAt := p.expires()
	if p.ChangesAt.After(now) && p.ChangesAt.Before(ringsAt) {
		ringsAt = p.ChangesAt
	}
	p.alarm = time.AfterFunc(ringsAt.Sub(now), func() {
		all.mu.Lock()
		defer all.mu.Unlock()
		if all.kept[p.ID] == p && ctx.Err() == nil {
			all.outdate(ctx, p, p.latest)
		}
	})
}

// outdate asks for an edit, and starts the post's goroutine if it has none.
func (all *Posts) outdate(ctx context.Context, p *post, in Interaction) {
	p.latest = in
	if !in.now().Before(p.expires()) {
		all.stopKeeping(p)
		return
	}
	all.setAlarm(ctx, p)
	p.isOutdated = true
	if p.isSending {
		return
	}
	p.isSending = true
	release := all.hold()
	go func() {
		defer release()
		all.sendEdits(ctx, p)
	}()
}

func (all *Posts) stopKeeping(p *post) {
	p.alarm.Stop()
	if all.kept[p.ID] == p {
		delete(all.kept, p.ID)
	}
}

func (in Interaction) sayPostIsDeleted(ctx context.Context) {
	in.remark(ctx, in.Answer.Lang.Say("reply.postDeleted"))
}

// remark follows the interaction's answer with a private sentence.
func (in Interaction) remark(ctx context.Context, text string) {
	if _, isAccepted := in.Answer.Accepted(); !isAccepted {
		return
	}
	_ = in.Answer.FollowUp(ctx, chat.Reply{Answer: chat.Private, Text: text}) // their answer itself has arrived
}
