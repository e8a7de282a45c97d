// Package respond answers one interaction: in time, to the right audience, and with its file if that gets through.
//
// Discord takes one first answer, within 3 s. If the reply is ready soon enough, it is the first answer, which takes
// one call. Otherwise a timer sends a defer, which promises a reply and settles who will see it. The reply then
// follows as an edit, or as a further message if it is for another audience. Whichever is ready first, the reply or
// the timer, claims the first answer. A first answer that hangs is sent again, and a failed upload is sent as text.
package respond

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"hanoi/bot/internal/rest"
	"hanoi/bot/internal/wire"
	"hanoi/internal/chat"
	"hanoi/internal/lang"
)

// The intervals of answering, each from the interaction's arrival unless it says otherwise.
const (
	deferAfter  = 1500 * time.Millisecond
	uploadUntil = 2200 * time.Millisecond // an upload then gives way to a defer
	answerBy    = 3 * time.Second         // Discord then stops waiting
	retryFor    = 10 * time.Second        // from its first try, while an edit or a follow-up may be tried again
)

// A call that has had no response for so long is given up, and made again.
const (
	firstHungAfter  = time.Second             // a first answer with no large file
	updateHungAfter = 1500 * time.Millisecond // an edit of the pressed message
)

// largestQuickFile is in bytes. One so small, such as a board's picture, takes no longer than a text.
const largestQuickFile = 32 << 10

// TokenLifetime is how long an answer can be edited. It is a minute short of what Discord gives.
const TokenLifetime = 14 * time.Minute

// A Responder makes answers.
type Responder struct {
	API       *rest.Client
	CommandID func() string // of /hanoi, or "" if it is not registered yet
}

// An Answer is the way to one interaction's user. It is safe for concurrent use.
type Answer struct {
	Arrived time.Time
	Lang    *lang.Language

	responder *Responder
	in        *wire.Interaction
	expected  chat.Answer // what a defer promises if no reply is ready

	mu               sync.Mutex
	state            state
	promised         chat.Answer // by whoever claimed the first answer; a defer settles who will see the reply
	firstCalls       int
	pressedIsDeleted bool

	deferOnce sync.Once
	deferred  chan struct{} // is closed when the defer has ended
	deferErr  error
}

// A state is what is known of the first answer.
type state uint8

const (
	unclaimed state = iota // nothing has been sent
	claimed                // it is being sent, or was surely refused
	uncertain              // a call failed, and may have arrived
	presumed               // its repeat was called an unknown interaction, so it has probably arrived
	accepted               // Discord has it
)

// Begin returns the answer to an interaction that has just arrived. It sends nothing yet.
func (r *Responder) Begin(in *wire.Interaction, l *lang.Language, expected chat.Answer) *Answer {
	a := &Answer{Arrived: time.Now(), Lang: l, responder: r, in: in, deferred: make(chan struct{})}
	a.expected = a.Possible(expected)
	return a
}

// Possible returns the nearest kind of answer that the interaction allows: with no message, there is nothing to update.
func (a *Answer) Possible(kind chat.Answer) chat.Answer {
	if kind == chat.Update && a.in.Message == nil {
		return chat.Private
	}
	return kind
}

// UntilDefer returns how much longer a reply may take before it is deferred.
func (a *Answer) UntilDefer() time.Duration { return deferAfter - time.Since(a.Arrived) }

// DeferIfSlow tells Discord to wait if nothing has claimed the first answer in time.
func (a *Answer) DeferIfSlow(ctx context.Context) (stop func() bool) {
	return time.AfterFunc(a.UntilDefer(), func() {
		if a.Claim(a.expected) {
			_ = a.Acknowledge(ctx) // whoever sends the reply gets the same error
		}
	}).Stop
}

// Claim settles the kind of the first answer, and reports whether the caller was the first to do so.
func (a *Answer) Claim(kind chat.Answer) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.state != unclaimed {
		return false
	}
	a.state = claimed
	a.promised = kind
	return true
}

func (a *Answer) current() (state, chat.Answer) {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.state, a.promised
}

// IsClaimed reports whether the first answer has been settled.
func (a *Answer) IsClaimed() bool {
	state, _ := a.current()
	return state != unclaimed
}

// Accepted returns the kind of the first answer, and whether Discord surely has it.
func (a *Answer) Accepted() (kind chat.Answer, ok bool) {
	state, promised := a.current()
	return promised, state == accepted
}

// PressedIsDeleted reports whether Discord has said that the pressed message is gone.
func (a *Answer) PressedIsDeleted() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.pressedIsDeleted
}

// Acknowledge returns nil once Discord has a first answer, or is presumed to. If it has none yet, it is sent a defer.
func (a *Answer) Acknowledge(ctx context.Context) error {
	a.Claim(a.expected)
	state, promised := a.current()
	if state == presumed || state == accepted {
		return nil
	}
	a.deferOnce.Do(func() {
		go func() {
			defer close(a.deferred)
			a.deferErr = a.sendFirst(ctx, rest.Call{Name: "defer", Body: deferral(promised)})
		}()
	})
	<-a.deferred
	if state, _ := a.current(); state == presumed {
		return nil
	}
	return a.deferErr
}

func deferral(promised chat.Answer) wire.Response[wire.Deferral] {
	response := wire.Response[wire.Deferral]{Type: discordgo.InteractionResponseDeferredChannelMessageWithSource}
	switch promised {
	case chat.Private:
		response.Data.Flags = discordgo.MessageFlagsEphemeral
	case chat.Update:
		response.Type = discordgo.InteractionResponseDeferredMessageUpdate
	case chat.Public:
	}
	return response
}

// sendFirst sends a call's body and file as the first answer. That cannot be
// done twice, so a try that hangs is safely given up, and made again.
func (a *Answer) sendFirst(ctx context.Context, call rest.Call) error {
	call.Method = http.MethodPost
	call.URL = discordgo.EndpointInteractionResponse(url.PathEscape(a.in.ID), url.PathEscape(a.in.Token))
	call.Until = a.Arrived.Add(answerBy)
	call.Deadline = call.Until.Add(firstHungAfter)
	if len(call.Files) > 0 {
		call.Until = a.Arrived.Add(uploadUntil)
		call.Deadline = call.Until
	}
	isLarge := func(file rest.File) bool { return len(file.Data) > largestQuickFile }
	if !slices.ContainsFunc(call.Files, isLarge) {
		call.FirstTry = firstHungAfter
	}
	_, err := a.responder.API.Do(ctx, call)

	a.mu.Lock()
	defer a.mu.Unlock()
	a.firstCalls++
	meaning := rest.MeaningOf(err)
	mayHaveArrived := a.state == uncertain || !rest.IsSurelyNotDone(err)
	switch {
	case meaning == rest.Done, meaning == rest.AlreadyAnswered && a.firstCalls > 1:
		a.state = accepted
		return nil
	case meaning == rest.UnknownInteraction && mayHaveArrived:
		a.state = presumed
	case mayHaveArrived:
		a.state = uncertain
	}
	return err
}

// sendLater makes an edit or a follow-up. If that works, a first answer that was only presumed has arrived.
func (a *Answer) sendLater(ctx context.Context, call rest.Call) error {
	call.Until = time.Now().Add(retryFor)
	_, err := a.responder.API.Do(ctx, call)
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.state == presumed && err == nil {
		a.state = accepted
	}
	return err
}

func (a *Answer) webhookURL() string {
	return discordgo.EndpointWebhookToken(url.PathEscape(a.in.App), url.PathEscape(a.in.Token))
}

// originalURL is that of the message which the first answer made or updated.
func (a *Answer) originalURL() string { return a.webhookURL() + "/messages/@original" }
