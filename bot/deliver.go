package bot

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"

	"hanoi/internal/command"
	"hanoi/internal/lang"
)

// An exchange is one interaction on its way to an answer.
type exchange struct {
	*bot
	in      interaction
	lang    *lang.Language
	route   command.Route
	arrived time.Time

	timer    *time.Timer   // defers the answer if it is slow
	deferred chan struct{} // closed when that is done
	deferErr error
	waiting  bool // Discord has been told that the answer will follow
}

func answerOf(reply *command.Reply) command.Answer {
	switch {
	case reply.Update:
		return command.Update
	case reply.Private:
		return command.Private
	default:
		return command.Public
	}
}

func (x *exchange) deliver(reply *command.Reply) error {
	if !x.timer.Stop() {
		if <-x.deferred; x.deferErr != nil {
			return x.deferErr
		}
		x.waiting = true
	}
	if reply.Update && x.in.Message == nil {
		reply.Update, reply.Private = false, true
	}
	switch {
	case x.in.Type == discordgo.InteractionApplicationCommandAutocomplete: // /hanoi has none
		return x.callback(context.Background(), nil, response[map[string][0]string]{
			discordgo.InteractionApplicationCommandAutocompleteResult, map[string][0]string{"choices": {}}})
	case reply.Form != nil && !x.waiting && x.in.Type != discordgo.InteractionModalSubmit:
		return x.callback(context.Background(), nil, response[modal]{discordgo.InteractionResponseModal, newModal(reply.Form)})
	case reply.Form != nil: // a form can only be a first answer
		*reply = command.Reply{Text: x.lang.Say("bad.busy"), Private: true, Refused: true}
	}
	const fileTooLarge = 50045
	err := x.send(reply)
	if reply.File != nil && (hasStatus(err, http.StatusRequestEntityTooLarge) || hasCode(err, discordgo.ErrCodeRequestEntityTooLarge, fileTooLarge)) {
		reply.Text, reply.File = reply.File.Instead, nil
		return x.send(reply)
	}
	return err
}

// send takes the shortest way that Discord allows to show a reply.
func (x *exchange) send(reply *command.Reply) error {
	want := answerOf(reply)
	if !x.waiting {
		err := x.respond(reply)
		if !errors.Is(err, errSlowUpload) {
			return err
		}
		// If the upload arrived after all, the defer is refused and the edit does no harm.
		x.route.Answer = want
		if err := x.postpone(); err != nil && !hasCode(err, discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged) {
			return err
		}
		x.waiting = true
	}
	original := x.webhook() + "/messages/@original"
	switch x.route.Answer {
	case want:
		m := newMessage(reply)
		m.Flags = 0 // the defer settled them
		return x.later(call{method: http.MethodPatch, url: original, body: m, file: reply.File})
	case command.Public, command.Private: // the placeholder has the wrong audience
		_ = x.later(call{method: http.MethodDelete, url: original}) // the answer matters more
		x.route.Answer = command.Update
	case command.Update:
	}
	return x.followUp(reply)
}

var errSlowUpload = errors.New("the upload would miss Discord's deadline")

// respond sends a reply as the first answer.
func (x *exchange) respond(reply *command.Reply) error {
	ctx, kind := context.Background(), discordgo.InteractionResponseChannelMessageWithSource
	if reply.Update {
		kind = discordgo.InteractionResponseUpdateMessage
	}
	if reply.File != nil {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, x.arrived.Add(x.timing.uploadUntil))
		defer cancel()
	}
	err := x.callback(ctx, reply.File, response[message]{kind, newMessage(reply)})
	if err != nil && ctx.Err() != nil {
		return errSlowUpload
	}
	return err
}

// postpone tells Discord that the answer will follow.
func (x *exchange) postpone() error {
	type flags struct {
		Flags discordgo.MessageFlags `json:"flags"`
	}
	r := response[flags]{Type: discordgo.InteractionResponseDeferredChannelMessageWithSource}
	switch x.route.Answer {
	case command.Private:
		r.Data.Flags = discordgo.MessageFlagsEphemeral
	case command.Update:
		r.Type = discordgo.InteractionResponseDeferredMessageUpdate
	case command.Public:
	}
	return x.callback(context.Background(), nil, r)
}

func (x *exchange) callback(ctx context.Context, file *command.File, body any) error {
	address := discordgo.EndpointInteractionResponse(url.PathEscape(x.in.ID), url.PathEscape(x.in.Token))
	_, err := x.api.do(ctx, call{method: http.MethodPost, url: address, body: body, file: file, until: x.arrived.Add(x.timing.answerBy)})
	return err
}

func (x *exchange) followUp(reply *command.Reply) error {
	return x.later(call{method: http.MethodPost, url: x.webhook(), body: newMessage(reply), file: reply.File, once: true})
}

// later makes a call after the first answer, when the token has minutes to live.
func (x *exchange) later(c call) error {
	c.until = time.Now().Add(x.timing.call)
	_, err := x.api.do(context.Background(), c)
	return err
}

func (x *exchange) webhook() string {
	return discordgo.EndpointWebhookToken(url.PathEscape(x.in.App), url.PathEscape(x.in.Token))
}
