package respond

import (
	"context"
	"errors"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"hanoi/bot/internal/rest"
	"hanoi/bot/internal/wire"
	"hanoi/internal/chat"
	"hanoi/internal/lang"
)

// Send takes the shortest way that Discord allows to show a reply. If its file does not get through, its text does.
func (a *Answer) Send(ctx context.Context, reply chat.Reply) error {
	if a.Claim(reply.Answer) {
		err := a.sendAsFirst(ctx, reply)
		switch state, _ := a.current(); {
		case state == presumed: // an edit shows the reply whether or not it has arrived
		case !mayWorkAsText(reply, err):
			return err
		case errors.Is(err, context.DeadlineExceeded): // an upload that was merely too slow gets more time after a defer
		default:
			reply = a.withoutFiles(reply, err)
		}
	}
	err := a.Acknowledge(ctx)
	if rest.MeaningOf(err) == rest.MessageIsDeleted && reply.Answer != chat.Update { // a new message does not need the pressed one
		a.notePressedIsDeleted(reply.Answer)
		return a.sendAsFirst(ctx, reply)
	}
	if err != nil {
		return err
	}
	err = a.sendAfterFirst(ctx, reply)
	if mayWorkAsText(reply, err) {
		return a.sendAfterFirst(ctx, a.withoutFiles(reply, err))
	}
	return err
}

func mayWorkAsText(reply chat.Reply, err error) bool {
	meaning := rest.MeaningOf(err)
	return err != nil && len(reply.Files) > 0 && meaning != rest.TooSoon && !meaning.EndsTheToken()
}

// withoutFiles returns a reply as text, after its upload has failed with err.
func (a *Answer) withoutFiles(reply chat.Reply, err error) chat.Reply {
	reason := lang.Key("file.failed")
	switch rest.MeaningOf(err) {
	case rest.FileIsTooLarge:
		reason = "file.tooLarge"
	case rest.FileIsForbidden:
		reason = "file.forbidden"
	default:
	}
	reply.Text = reply.WithoutFiles(a.Lang.Say(reason))
	reply.Files = nil
	return reply
}

// notePressedIsDeleted changes the kind of the first answer, which can no longer be an update.
func (a *Answer) notePressedIsDeleted(kind chat.Answer) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.promised = kind
	a.pressedIsDeleted = true
}

// pastFilters sends a reply. If a server's filter refuses that, it is sent without its users' text, and failing that as a notice alone.
func (a *Answer) pastFilters(reply chat.Reply, send func(chat.Reply) error) error {
	err := send(reply)
	if rest.MeaningOf(err) != rest.Filtered {
		return err
	}
	reply.Text = lang.WithoutIsolated(reply.Text)
	if explained := reply.Text + "\n" + a.Lang.Say("reply.partlyFiltered"); chat.Length(explained) <= MaxText {
		reply.Text = explained
	}
	if err := send(reply); rest.MeaningOf(err) != rest.Filtered {
		return err
	}
	reply.Text = a.Lang.Say("reply.filtered")
	reply.Files = nil
	return send(reply)
}

func (a *Answer) sendAsFirst(ctx context.Context, reply chat.Reply) error {
	kind := discordgo.InteractionResponseChannelMessageWithSource
	if reply.Answer == chat.Update {
		kind = discordgo.InteractionResponseUpdateMessage
	}
	return a.pastFilters(reply, func(reply chat.Reply) error {
		response := wire.Response[wire.Message]{Type: kind, Data: a.responder.newMessage(reply)}
		return a.sendFirst(ctx, rest.Call{Name: "respond", Body: response, Files: filesOf(reply)})
	})
}

// sendAfterFirst shows a reply after a defer, which may have promised another kind.
func (a *Answer) sendAfterFirst(ctx context.Context, reply chat.Reply) error {
	switch _, promised := a.current(); promised {
	case reply.Answer:
		return a.Edit(ctx, reply)
	case chat.Update: // which left no placeholder
		return a.FollowUp(ctx, reply)
	default:
		return a.replacePlaceholder(ctx, reply)
	}
}

// replacePlaceholder shows a reply to another audience than the defer's. Discord would put a
// follow-up into a placeholder that is still loading, whatever its flags, so that is filled first.
func (a *Answer) replacePlaceholder(ctx context.Context, reply chat.Reply) error {
	if err := a.Edit(ctx, chat.Reply{Text: a.Lang.Say("reply.elsewhere")}); err != nil {
		return err
	}
	if err := a.FollowUp(ctx, reply); err != nil {
		return err
	}
	_ = a.sendLater(ctx, rest.Call{Name: "delete", Method: http.MethodDelete, URL: a.originalURL()}) // it does no harm
	return nil
}

// Edit puts a reply in place of the message that the first answer made or updated.
func (a *Answer) Edit(ctx context.Context, reply chat.Reply) error {
	call := rest.Call{Name: "edit", Method: http.MethodPatch, URL: a.originalURL()}
	if reply.Answer == chat.Update { // the next press on the message waits for this call
		call.FirstTry = updateHungAfter
	}
	return a.pastFilters(reply, func(reply chat.Reply) error {
		message := a.responder.newMessage(reply)
		message.Flags = 0 // the first answer settled them
		call.Body = message
		call.Files = filesOf(reply)
		return a.sendLater(ctx, call)
	})
}

// FollowUp sends a further message, after the first answer.
func (a *Answer) FollowUp(ctx context.Context, reply chat.Reply) error {
	call := rest.Call{Name: "follow up", Method: http.MethodPost, URL: a.webhookURL(), Once: true}
	return a.pastFilters(reply, func(reply chat.Reply) error {
		call.Body = a.responder.newMessage(reply)
		call.Files = filesOf(reply)
		return a.sendLater(ctx, call)
	})
}

// OpenForm says to try again where no form can be shown: it must be a first answer, and not to another form.
func (a *Answer) OpenForm(ctx context.Context, form *chat.Form) error {
	if a.in.Type == discordgo.InteractionModalSubmit || !a.Claim(chat.Private) {
		return a.Send(ctx, chat.ErrBusy.Reply(a.Lang))
	}
	response := wire.Response[wire.Modal]{Type: discordgo.InteractionResponseModal, Data: newModal(form)}
	return a.sendFirst(ctx, rest.Call{Name: "open a form", Body: response})
}

// SuggestNothing answers an autocomplete, of which /hanoi has none.
func (a *Answer) SuggestNothing(ctx context.Context) error {
	response := wire.Response[wire.NoChoices]{
		Type: discordgo.InteractionApplicationCommandAutocompleteResult,
		Data: wire.NoChoices{Choices: []struct{}{}},
	}
	a.Claim(chat.Private)
	return a.sendFirst(ctx, rest.Call{Name: "suggest nothing", Body: response})
}

func filesOf(reply chat.Reply) (files []rest.File) {
	for _, file := range reply.Files {
		files = append(files, rest.File{Name: file.Name, Data: file.Data})
	}
	return files
}
