package bot

import (
	"github.com/bwmarrin/discordgo"

	"hanoi/bot/internal/wire"
	"hanoi/internal/chat"
)

var buttonStyles = map[chat.Tone]discordgo.ButtonStyle{
	chat.Quiet:     discordgo.SecondaryButton,
	chat.Inviting:  discordgo.PrimaryButton,
	chat.Dangerous: discordgo.DangerButton,
}

// A reply's stamp travels as the numeric ID of its first button, which Discord sends back with
// every press on the message. It is not in a custom ID, since those must stay the same from one
// update to the next. The offset keeps it clear of the small IDs that Discord gives out itself.
const stampOffset = 1000

func readStamp(m *wire.PressedMessage) int {
	if len(m.Rows) == 0 || len(m.Rows[0].Components) == 0 {
		return 0
	}
	return max(0, m.Rows[0].Components[0].ID-stampOffset)
}

func newResponse(reply chat.Reply) wire.Response[wire.Message] {
	kind := discordgo.InteractionResponseChannelMessageWithSource
	if reply.Answer == chat.Update {
		kind = discordgo.InteractionResponseUpdateMessage
	}
	return wire.Response[wire.Message]{Type: kind, Data: newMessage(reply)}
}

func newMessage(reply chat.Reply) wire.Message {
	m := wire.Message{Content: reply.Text, Components: []wire.Component{}, Attachments: []wire.Attachment{}}
	for _, row := range reply.Rows {
		m.Components = append(m.Components, newRow(row))
	}
	if reply.Live.Stamp != 0 && len(reply.Rows) > 0 {
		m.Components[0].Components[0].ID = stampOffset + reply.Live.Stamp
	}
	if file := reply.File; file != nil {
		m.Attachments = []wire.Attachment{{ID: "0", Filename: file.Name, Description: file.Alt}}
	}
	if reply.Answer == chat.Private {
		m.Flags = discordgo.MessageFlagsEphemeral
	}
	return m
}

func newRow(buttons []chat.Button) wire.Component {
	row := wire.Component{Type: discordgo.ActionsRowComponent, Components: make([]wire.Component, len(buttons))}
	for i, b := range buttons {
		row.Components[i] = wire.Component{
			Type:     discordgo.ButtonComponent,
			CustomID: b.ID,
			Label:    b.Label,
			Style:    uint(buttonStyles[b.Tone]),
			Disabled: b.Disabled,
		}
	}
	return row
}

func newModal(form *chat.Form) wire.Modal {
	style := discordgo.TextInputShort
	if form.Long {
		style = discordgo.TextInputParagraph
	}
	input := wire.Component{Type: discordgo.TextInputComponent, CustomID: "text", Style: uint(style)}
	labels := []wire.Component{{Type: wire.LabelComponent, Label: form.Label, Component: &input}}
	if form.FileLabel != "" {
		input.Required = new(false)
		upload := wire.Component{Type: wire.FileUploadComponent, CustomID: "file", Required: new(false)}
		labels = append(labels, wire.Component{Type: wire.LabelComponent, Label: form.FileLabel, Component: &upload})
	}
	return wire.Modal{CustomID: form.ID, Title: form.Title, Components: labels}
}
