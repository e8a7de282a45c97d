package bot

import (
	"github.com/bwmarrin/discordgo"

	"hanoi/internal/command"
)

// These stand in for discordgo's types, which lack alt text and cannot say "no mentions" or "no attachments".

type response[Data any] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data Data                              `json:"data,omitzero"`
}

// A message always has all of its parts, so that an edit replaces them.
type message struct {
	Content     string                 `json:"content"`
	Components  []component            `json:"components"`
	Attachments []attachment           `json:"attachments"`
	Flags       discordgo.MessageFlags `json:"flags,omitempty"`
	Mentions    noMentions             `json:"allowed_mentions"`
}

type noMentions struct {
	Parse [0]string `json:"parse"`
}

type attachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description"`
}

type component struct {
	Type       discordgo.ComponentType `json:"type"`
	Components []component             `json:"components,omitempty"`
	CustomID   string                  `json:"custom_id,omitempty"`
	Label      string                  `json:"label,omitempty"`
	Style      uint                    `json:"style,omitempty"`
	Disabled   bool                    `json:"disabled,omitempty"`
	Value      string                  `json:"value,omitempty"`
}

type modal struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []component `json:"components"`
}

var buttonStyles = [...]discordgo.ButtonStyle{
	command.Quiet: discordgo.SecondaryButton, command.Inviting: discordgo.PrimaryButton, command.Dangerous: discordgo.DangerButton,
}

func newMessage(reply *command.Reply) message {
	m := message{Content: reply.Text, Components: make([]component, len(reply.Rows)), Attachments: []attachment{}}
	for i, row := range reply.Rows {
		buttons := make([]component, len(row))
		for j, b := range row {
			buttons[j] = component{Type: discordgo.ButtonComponent, CustomID: b.ID, Label: b.Label, Style: uint(buttonStyles[b.Tone]), Disabled: b.Disabled}
		}
		m.Components[i] = component{Type: discordgo.ActionsRowComponent, Components: buttons}
	}
	if f := reply.File; f != nil {
		m.Attachments = []attachment{{"0", f.Name, f.Alt}}
	}
	if reply.Private && !reply.Update {
		m.Flags = discordgo.MessageFlagsEphemeral
	}
	return m
}

func newModal(f *command.Form) modal {
	input := component{Type: discordgo.TextInputComponent, CustomID: "text", Label: f.Label, Style: uint(discordgo.TextInputShort)}
	if f.Long {
		input.Style = uint(discordgo.TextInputParagraph)
	}
	return modal{f.ID, f.Title, []component{{Type: discordgo.ActionsRowComponent, Components: []component{input}}}}
}
