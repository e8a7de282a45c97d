package wire

import "github.com/bwmarrin/discordgo"

// A Response is the first answer to an interaction.
type Response[Data Message | Modal | Deferral | NoChoices] struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data Data                              `json:"data,omitzero"`
}

// A Message always has all of its parts, so that an edit replaces them.
type Message struct {
	Content     string                 `json:"content"`
	Components  []Component            `json:"components"`
	Attachments []Attachment           `json:"attachments"`
	Flags       discordgo.MessageFlags `json:"flags,omitempty"`
	Mentions    noMentions             `json:"allowed_mentions"`
}

type noMentions struct {
	Parse [0]string `json:"parse"`
}

// An Attachment describes the uploaded file whose index is its ID.
type Attachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description"`
}

// The components of forms that discordgo lacks.
const (
	LabelComponent      discordgo.ComponentType = 18 // holds one input
	FileUploadComponent discordgo.ComponentType = 19
)

// A Component is a row, a button, a menu, a label or an input.
type Component struct {
	Type        discordgo.ComponentType `json:"type"`
	ID          int                     `json:"id,omitempty"`         // Discord counts from 1 where there is none
	Components  []Component             `json:"components,omitempty"` // of a row
	Component   *Component              `json:"component,omitempty"`  // of a label
	CustomID    string                  `json:"custom_id,omitempty"`
	Label       string                  `json:"label,omitempty"`
	Description string                  `json:"description,omitempty"` // of a label
	Style       uint                    `json:"style,omitempty"`
	Disabled    bool                    `json:"disabled,omitempty"`
	Placeholder string                  `json:"placeholder,omitempty"` // of a menu
	Options     []MenuOption            `json:"options,omitempty"`
	Value       string                  `json:"value,omitempty"`
	MaxLength   int                     `json:"max_length,omitempty"`
	Values      []string                `json:"values,omitempty"`   // the IDs of uploaded files
	Required    *bool                   `json:"required,omitempty"` // true if it is left out
}

// A MenuOption is one choice of a menu.
type MenuOption struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

// A Modal is a form.
type Modal struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []Component `json:"components"`
}

// A Deferral says who will see the answer that follows.
type Deferral struct {
	Flags discordgo.MessageFlags `json:"flags"`
}

// NoChoices answers an autocomplete with nothing. The list must be there, and empty.
type NoChoices struct {
	Choices []struct{} `json:"choices"`
}
