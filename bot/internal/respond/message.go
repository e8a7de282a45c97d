package respond

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"hanoi/bot/internal/wire"
	"hanoi/internal/chat"
)

// Discord's limits, in characters.
const (
	MaxText  = 2000 // in a message
	MaxTyped = 4000 // in a form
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

// ReadStamp returns the stamp of the reply that a message shows, or 0.
func ReadStamp(m *wire.PressedMessage) int {
	if len(m.Rows) == 0 || len(m.Rows[0].Components) == 0 {
		return 0
	}
	return max(0, m.Rows[0].Components[0].ID-stampOffset)
}

// namedCommand matches a command that a sentence names, such as `/hanoi solve 5`.
var namedCommand = regexp.MustCompile("`/(hanoi [a-z]+) ?([^`\n]*)`")

// tappable turns the commands that a text names into ones that can be tapped, if it then still fits in a message.
func (r *Responder) tappable(text string) string {
	id := r.CommandID()
	if id == "" || !strings.Contains(text, "`/hanoi ") {
		return text
	}
	linked := namedCommand.ReplaceAllStringFunc(text, func(named string) string {
		parts := namedCommand.FindStringSubmatch(named)
		command, options := parts[1], parts[2]
		if options == "" {
			return "</" + command + ":" + id + ">"
		}
		return "</" + command + ":" + id + "> `" + options + "`"
	})
	if chat.Length(linked) > MaxText {
		return text
	}
	return linked
}

func (r *Responder) newMessage(reply chat.Reply) wire.Message {
	m := wire.Message{Content: r.tappable(reply.Text), Components: []wire.Component{}, Attachments: []wire.Attachment{}}
	for _, row := range reply.Rows {
		m.Components = append(m.Components, newRow(row))
	}
	if reply.Menu != nil {
		m.Components = append(m.Components, newMenu(reply.Menu))
	}
	if reply.Live.Stamp != 0 && len(m.Components) > 0 {
		m.Components[0].Components[0].ID = stampOffset + reply.Live.Stamp
	}
	for i, file := range reply.Files {
		m.Attachments = append(m.Attachments, wire.Attachment{ID: strconv.Itoa(i), Filename: file.Name, Description: file.Alt})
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

// newMenu returns a row. Each choice's value is its button's ID, so choosing it is pressing that.
func newMenu(menu *chat.Menu) wire.Component {
	list := wire.Component{Type: discordgo.SelectMenuComponent, CustomID: "menu", Placeholder: menu.Prompt}
	for _, choice := range menu.Choices {
		list.Options = append(list.Options, wire.MenuOption{Label: choice.Label, Value: choice.ID})
	}
	return wire.Component{Type: discordgo.ActionsRowComponent, Components: []wire.Component{list}}
}

// These begin the IDs of a form's inputs, besides those of its first box.
const (
	SecondBox  = "second-"
	FormOption = "option-" // its name follows
)

func newModal(form *chat.Form) wire.Modal {
	labels := newInputs(form.Box, "")
	if form.Second != nil {
		labels = append(labels, newInputs(*form.Second, SecondBox)...)
	}
	for _, carried := range form.Options {
		input := wire.Component{
			Type:      discordgo.TextInputComponent,
			CustomID:  FormOption + carried.Option.Name,
			Style:     uint(discordgo.TextInputShort),
			Value:     carried.Value,
			MaxLength: carried.Option.Max,
		}
		labels = append(labels, wire.Component{Type: wire.LabelComponent, Label: carried.Label, Component: &input})
	}
	return wire.Modal{CustomID: form.ID, Title: form.Title, Components: labels}
}

func newInputs(box chat.Box, idPrefix string) []wire.Component {
	style := discordgo.TextInputShort
	if box.Long {
		style = discordgo.TextInputParagraph
	}
	input := wire.Component{Type: discordgo.TextInputComponent, CustomID: idPrefix + "text", Style: uint(style)}
	labels := []wire.Component{{Type: wire.LabelComponent, Label: box.Label, Description: box.Advice, Component: &input}}
	if box.FileLabel == "" {
		return labels
	}
	input.Required = new(false)
	upload := wire.Component{Type: wire.FileUploadComponent, CustomID: idPrefix + "file", Required: new(false)}
	return append(labels, wire.Component{Type: wire.LabelComponent, Label: box.FileLabel, Component: &upload})
}
