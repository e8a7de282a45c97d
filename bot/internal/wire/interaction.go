// Package wire is Discord's JSON, where discordgo v0.28.1's types fall short. Those lack
// the upload limit, alt text and install contexts, cannot say "no mentions" or "no
// attachments", and are left half decoded by a component that they do not know.
package wire

import (
	"cmp"
	"encoding/json"
	"math/big"
	"path"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// An Interaction is something that a person did.
type Interaction struct {
	ID             string                    `json:"id"`
	App            string                    `json:"application_id"`
	Token          string                    `json:"token"`
	Type           discordgo.InteractionType `json:"type"`
	Guild          string                    `json:"guild_id"`
	Channel        Channel                   `json:"channel"`
	OldChannelID   string                    `json:"channel_id"` // may be deprecated
	Owners         map[Install]string        `json:"authorizing_integration_owners"`
	Locale         string                    `json:"locale"`
	AppPermissions Permissions               `json:"app_permissions"`
	UploadLimit    int                       `json:"attachment_size_limit"`
	User           User                      `json:"user"`   // in a direct message
	Member         Member                    `json:"member"` // in a server
	Message        *PressedMessage           `json:"message"`
	Data           InteractionData           `json:"data"`
}

// Author returns the ID of the person.
func (in *Interaction) Author() string { return cmp.Or(in.Member.User.ID, in.User.ID) }

// AuthorName returns the person's name as others see it there.
func (in *Interaction) AuthorName() string {
	user := cmp.Or(in.Member.User, in.User)
	return cmp.Or(in.Member.Nickname, user.DisplayName, user.Username)
}

// AuthorUsername returns the person's username.
func (in *Interaction) AuthorUsername() string { return cmp.Or(in.Member.User, in.User).Username }

// ChannelID returns where the interaction happened.
func (in *Interaction) ChannelID() string { return cmp.Or(in.Channel.ID, in.OldChannelID) }

// IsForcedPrivate reports whether Discord makes every reply private, whatever its flags. It does so in a server
// where the application is only user-installed, if the member may not use external apps or send messages there.
func (in *Interaction) IsForcedPrivate() bool {
	const useExternalApps = 1 << 50
	_, byServer := in.Owners[ServerInstall]
	_, byUser := in.Owners[UserInstall]
	if in.Guild == "" || byServer || !byUser {
		return false
	}
	var send int64 = discordgo.PermissionSendMessages
	if channel := (discordgo.Channel{Type: in.Channel.Type}); channel.IsThread() {
		send = discordgo.PermissionSendMessagesInThreads
	}
	return !in.Member.Permissions.Allow(useExternalApps) || !in.Member.Permissions.Allow(send)
}

// A Channel is where an interaction happened.
type Channel struct {
	ID   string                `json:"id"`
	Type discordgo.ChannelType `json:"type"`
}

// A User is a person.
type User struct {
	ID          string `json:"id"`
	Username    string `json:"username"`
	DisplayName string `json:"global_name"`
}

// A Member is a person in a server.
type Member struct {
	User        User        `json:"user"`
	Nickname    string      `json:"nick"`
	Permissions Permissions `json:"permissions"`
}

// Permissions are any number of bits, written in decimal.
type Permissions string

// Allow reports whether the permissions include one, as an administrator's always do.
func (p Permissions) Allow(permission int64) bool {
	granted, isNumber := new(big.Int).SetString(string(p), 10)
	if !isNumber || granted.Sign() < 0 {
		return false
	}
	enough := big.NewInt(permission | discordgo.PermissionAdministrator)
	return granted.And(granted, enough).Sign() != 0
}

// A PressedMessage is the message that a button is on.
type PressedMessage struct {
	ID    string                 `json:"id"`
	Flags discordgo.MessageFlags `json:"flags"`
	Rows  []struct {
		Components []struct {
			ID int `json:"id"`
		} `json:"components"`
	} `json:"components"`
	Origin struct {
		ID   string `json:"id"` // of the interaction that made the message
		User User   `json:"user"`
	} `json:"interaction_metadata"`
}

// IsPrivate reports whether only the presser sees the message.
func (m *PressedMessage) IsPrivate() bool { return m.Flags&discordgo.MessageFlagsEphemeral != 0 }

// InteractionData is a command, a button's ID, or a filled-in form.
type InteractionData struct {
	Type       discordgo.ApplicationCommandType `json:"type"`
	Target     string                           `json:"target_id"` // the message that a command of its menu was used on
	Name       string                           `json:"name"`
	Guild      string                           `json:"guild_id"` // set if the command is one server's own
	Options    []Option                         `json:"options"`
	CustomID   string                           `json:"custom_id"`
	Chosen     []string                         `json:"values"` // in a menu
	Components []Component                      `json:"components"`
	Resolved   struct {
		Attachments map[string]Download      `json:"attachments"`
		Messages    map[string]TargetMessage `json:"messages"`
	} `json:"resolved"`
}

// Inputs returns what was filled in on a form. Discord sends each input in a label, or for an older form in a row.
func (d *InteractionData) Inputs() []Component {
	var inputs []Component
	for _, outer := range d.Components {
		inputs = append(inputs, outer.Components...)
		if outer.Component != nil {
			inputs = append(inputs, *outer.Component)
		}
	}
	return inputs
}

// A Download is a file that a person attached.
type Download struct {
	Name        string `json:"filename"`
	Title       string `json:"title"`
	URL         string `json:"url"`
	Size        int    `json:"size"`
	ContentType string `json:"content_type"`
}

// OwnName returns the name that the person gave the file. If that is not ASCII, Discord makes it the title, with or without its ending.
func (d Download) OwnName() string {
	if d.Title == "" {
		return d.Name
	}
	ending := path.Ext(d.Name)
	return strings.TrimSuffix(d.Title, ending) + ending
}

// IsMedia reports whether the file is a picture, a film or a sound.
func (d Download) IsMedia() bool {
	kind, _, _ := strings.Cut(d.ContentType, "/")
	return kind == "image" || kind == "video" || kind == "audio"
}

// IsPicture reports whether the file is an image.
func (d Download) IsPicture() bool { return strings.HasPrefix(d.ContentType, "image/") }

// An Option is a subcommand or one of its values.
type Option struct {
	Name    string          `json:"name"`
	Value   json.RawMessage `json:"value"`
	Options []Option        `json:"options"`
}

// Text returns the value as a person would type it.
func (o Option) Text() string {
	var text string
	if err := json.Unmarshal(o.Value, &text); err != nil { // a number or a flag
		return string(o.Value)
	}
	return text
}
