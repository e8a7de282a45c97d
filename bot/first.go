package bot

import (
	"context"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"

	"github.com/bwmarrin/discordgo"

	"hanoi/bot/internal/rest"
	"hanoi/bot/internal/wire"
	"hanoi/internal/chat"
)

// Discord takes one first answer to an interaction, within 3 s: either the reply
// itself, or a defer that promises one. Whichever is ready first claims it.
type firstAnswer struct {
	mu        sync.Mutex
	claimed   bool
	promised  chat.Answer // by whoever claimed it; a defer settles who will see the reply
	accepted  bool
	uncertain bool // a call failed in a way that leaves open whether Discord took it

	pressedIsDeleted bool

	calls     atomic.Int32
	deferOnce sync.Once
	deferErr  error
}

// claim reports whether the caller is the one to give the first answer.
func (x *exchange) claim(answer chat.Answer) bool {
	x.first.mu.Lock()
	defer x.first.mu.Unlock()
	if x.first.claimed {
		return false
	}
	x.first.claimed = true
	x.first.promised = answer
	return true
}

// answerWithoutPressed changes the kind of the first answer, after Discord has said that the pressed message is deleted.
func (x *exchange) answerWithoutPressed(answer chat.Answer) {
	x.first.mu.Lock()
	defer x.first.mu.Unlock()
	x.first.promised = answer
	x.first.pressedIsDeleted = true
}

func (x *exchange) isPressedDeleted() bool {
	x.first.mu.Lock()
	defer x.first.mu.Unlock()
	return x.first.pressedIsDeleted
}

func (x *exchange) isClaimed() bool {
	x.first.mu.Lock()
	defer x.first.mu.Unlock()
	return x.first.claimed
}

func (x *exchange) firstState() (promised chat.Answer, accepted, uncertain bool) {
	x.first.mu.Lock()
	defer x.first.mu.Unlock()
	return x.first.promised, x.first.accepted, x.first.uncertain
}

// delivery says what became of the reply, given the error of delivering it.
func (x *exchange) delivery(err error) chat.Delivery {
	_, accepted, uncertain := x.firstState()
	switch {
	case err == nil:
		return chat.Delivered
	case accepted || uncertain:
		return chat.Unconfirmed
	default:
		return chat.Rejected
	}
}

func (x *exchange) deferIfUnclaimed(ctx context.Context) {
	if x.claim(x.route.Answer) {
		_ = x.acknowledge(ctx) // whoever sends the reply gets the same error
	}
}

// acknowledge returns nil once Discord has a first answer. If it has none yet, it is sent a defer.
func (x *exchange) acknowledge(ctx context.Context) error {
	x.claim(x.route.Answer)
	promised, accepted, _ := x.firstState()
	if accepted {
		return nil
	}
	x.first.deferOnce.Do(func() {
		x.first.deferErr = x.answerFirst(ctx, rest.Call{Name: "defer", Body: deferral(promised)})
	})
	return x.first.deferErr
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

// answerFirst sends a call's body and file as the first answer. That cannot be
// done twice, so a try that hangs is safely given up, and made again.
func (x *exchange) answerFirst(ctx context.Context, call rest.Call) error {
	call.Method = http.MethodPost
	call.URL = discordgo.EndpointInteractionResponse(url.PathEscape(x.in.ID), url.PathEscape(x.in.Token))
	call.Until = x.arrived.Add(x.timing.answerBy)
	call.Deadline = call.Until.Add(x.timing.hung)
	if call.File == nil {
		call.FirstTry = x.timing.hung
	} else {
		call.Deadline = x.arrived.Add(x.timing.uploadUntil)
	}
	isFirstCall := x.first.calls.Add(1) == 1
	_, err := x.api.Do(ctx, call)

	x.first.mu.Lock()
	defer x.first.mu.Unlock()
	anEarlierCallArrived := !isFirstCall && rest.HasCode(err, discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged)
	if err == nil || anEarlierCallArrived {
		x.first.accepted = true
		return nil
	}
	if !rest.IsSurelyNotDone(err) {
		x.first.uncertain = true
	}
	return err
}

func (x *exchange) suggestNothing(ctx context.Context) error {
	response := wire.Response[wire.NoChoices]{
		Type: discordgo.InteractionApplicationCommandAutocompleteResult,
		Data: wire.NoChoices{Choices: []struct{}{}},
	}
	x.claim(chat.Private)
	return x.answerFirst(ctx, rest.Call{Name: "suggest nothing", Body: response})
}

// openForm says to try again where no form can be shown: it must be a first answer, and not to another form.
func (x *exchange) openForm(ctx context.Context, form *chat.Form) error {
	x.endTurn()
	if x.in.Type == discordgo.InteractionModalSubmit || !x.claim(chat.Private) {
		return x.send(ctx, chat.ErrBusy.Reply(x.request.Lang))
	}
	response := wire.Response[wire.Modal]{Type: discordgo.InteractionResponseModal, Data: newModal(form)}
	return x.answerFirst(ctx, rest.Call{Name: "open a form", Body: response})
}
