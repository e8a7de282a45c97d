package discordtest

import (
	"cmp"
	"encoding/json"
)

// An interactionEvent is an interaction as the gateway sends it.
type interactionEvent struct {
	ID             string          `json:"id"`
	AppID          string          `json:"application_id"`
	Type           int             `json:"type"`
	Token          string          `json:"token"`
	Version        int             `json:"version"`
	Channel        reference       `json:"channel"`
	Owners         map[int]string  `json:"authorizing_integration_owners"`
	Locale         string          `json:"locale"`
	BotPermissions int             `json:"app_permissions,string"`
	UploadLimit    int             `json:"attachment_size_limit"`
	Guild          string          `json:"guild_id,omitempty"`
	GuildLocale    string          `json:"guild_locale,omitempty"`
	Member         *eventMember    `json:"member,omitempty"` // in a server
	User           *eventUser      `json:"user,omitempty"`   // in a direct message
	Message        *eventMessage   `json:"message,omitempty"`
	Data           json.RawMessage `json:"data"` // usually a commandData, a pressData or a formData
}

type eventUser struct {
	ID            string  `json:"id"`
	Username      string  `json:"username"`
	GlobalName    string  `json:"global_name"`
	Discriminator string  `json:"discriminator"`
	Avatar        *string `json:"avatar"`
	PublicFlags   int     `json:"public_flags"`
}

type eventMember struct {
	User        *eventUser `json:"user"`
	Nickname    string     `json:"nick,omitempty"`
	Permissions int        `json:"permissions,string"`
	Roles       []string   `json:"roles"`
	JoinedAt    string     `json:"joined_at"`
	Deaf        bool       `json:"deaf"`
	Mute        bool       `json:"mute"`
}

// An eventMessage is the message that an interaction came from.
type eventMessage struct {
	ID         string          `json:"id"`
	Channel    string          `json:"channel_id"`
	Content    string          `json:"content"`
	Flags      int             `json:"flags"`
	Components json.RawMessage `json:"components"`
	Origin     messageOrigin   `json:"interaction_metadata"`
}

// A messageOrigin says which interaction made a message, and whose.
type messageOrigin struct {
	ID   string    `json:"id"`
	User reference `json:"user"`
}

// commandData is the data of an InteractionCommand.
type commandData struct {
	ID          string           `json:"id"`
	Type        int              `json:"type"`
	Name        string           `json:"name"`
	Resolved    resolvedData     `json:"resolved"`
	Subcommands []subcommandData `json:"options,omitempty"`
	Target      string           `json:"target_id,omitempty"`
}

type subcommandData struct {
	Type    int          `json:"type"`
	Name    string       `json:"name"`
	Options []optionData `json:"options"`
}

type optionData struct {
	Name  string          `json:"name"`
	Type  int             `json:"type"`
	Value json.RawMessage `json:"value"`
}

// resolvedData holds the things that a command's options name by ID.
type resolvedData struct {
	Attachments map[string]attachedFile  `json:"attachments,omitempty"`
	Messages    map[string]targetMessage `json:"messages,omitempty"`
}

type targetMessage struct {
	Content     string          `json:"content"`
	Attachments []attachedFile  `json:"attachments"`
	Embeds      json.RawMessage `json:"embeds,omitempty"`
	Components  json.RawMessage `json:"components,omitempty"`
	Forwarded   []snapshot      `json:"message_snapshots,omitempty"`
}

type snapshot struct {
	Message targetMessage `json:"message"`
}

type attachedFile struct {
	ID          string `json:"id"`
	Name        string `json:"filename"`
	Title       string `json:"title,omitempty"`
	Size        int    `json:"size"`
	URL         string `json:"url"`
	ContentType string `json:"content_type"`
}

// pressData is the data of an InteractionComponent.
type pressData struct {
	ComponentType int      `json:"component_type"`
	CustomID      string   `json:"custom_id"`
	Values        []string `json:"values,omitempty"`
}

// formData is the data of an InteractionModalSubmit.
type formData struct {
	CustomID string       `json:"custom_id"`
	Labels   []formLabel  `json:"components"`
	Resolved resolvedData `json:"resolved"`
}

type formLabel struct {
	Type  int       `json:"type"`
	Input formInput `json:"component"`
}

type formInput struct {
	Type     int      `json:"type"`
	CustomID string   `json:"custom_id"`
	Value    string   `json:"value"`
	Files    []string `json:"values,omitempty"`
}

// newInteractionEvent describes x to the bot. The caller holds the server's lock.
func newInteractionEvent(x *Interaction, data json.RawMessage) interactionEvent {
	p := x.person
	event := interactionEvent{
		ID:          x.id,
		AppID:       AppID,
		Type:        x.kind,
		Token:       x.Token,
		Version:     1,
		Channel:     reference{ID: p.Channel},
		Owners:      map[int]string{installGuild: cmp.Or(p.Guild, "0")},
		Locale:      p.Locale,
		UploadLimit: p.uploadLimit(),
		Data:        data,
	}
	if p.ForcedPrivate {
		event.Owners = map[int]string{installUser: p.ID}
	}
	if !p.NoFiles {
		event.BotPermissions = permissionAttachFiles
	}
	if p.Guild == noGuild {
		event.User = newEventUser(p)
	} else {
		event.Guild = p.Guild
		event.GuildLocale = "en-US"
		event.Member = newEventMember(p)
	}
	if x.pressed != nil {
		event.Message = newEventMessage(x.pressed, p.Channel)
	}
	return event
}

func newEventUser(p Person) *eventUser {
	return &eventUser{ID: p.ID, Username: "user" + p.ID, GlobalName: p.Name, Discriminator: "0"}
}

func newEventMember(p Person) *eventMember {
	member := &eventMember{
		User:        newEventUser(p),
		Nickname:    p.Nickname,
		Permissions: permissionSendMessages,
		Roles:       []string{},
		JoinedAt:    "2026-01-01T00:00:00Z",
	}
	if !p.ForcedPrivate {
		member.Permissions |= permissionUseExternalApps
	}
	if p.ManagesServer {
		member.Permissions |= permissionManageServer
	}
	if p.Moderator {
		member.Permissions |= permissionManageMessages
	}
	return member
}

func newEventMessage(m *Message, channel string) *eventMessage {
	message := &eventMessage{
		ID:         m.ID,
		Channel:    channel,
		Content:    m.Content,
		Components: m.components,
		Origin:     m.origin,
	}
	if m.components == nil {
		message.Components = json.RawMessage("[]")
	}
	if m.Private {
		message.Flags = flagEphemeral
	}
	return message
}
