package bot

import (
	"cmp"
	"encoding/json"
	"io"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"hanoi/internal/command"
	"hanoi/internal/game"
	"hanoi/internal/lang"
)

// An interaction is read from the raw event. discordgo's own type lacks the upload
// limit, and is left half decoded by a component that it does not know.
type interaction struct {
	ID          string                    `json:"id"`
	App         string                    `json:"application_id"`
	Token       string                    `json:"token"`
	Type        discordgo.InteractionType `json:"type"`
	Guild       string                    `json:"guild_id"`
	Channel     string                    `json:"channel_id"`
	Locale      string                    `json:"locale"`
	Permissions string                    `json:"app_permissions"`
	UploadLimit int                       `json:"attachment_size_limit"`
	User        user                      `json:"user"`
	Member      struct {
		User        user   `json:"user"`
		Permissions string `json:"permissions"`
	} `json:"member"`
	Message *struct {
		Content string                 `json:"content"`
		Flags   discordgo.MessageFlags `json:"flags"`
		Origin  struct {
			User user `json:"user"`
		} `json:"interaction_metadata"`
	} `json:"message"`
	Data struct {
		Name       string      `json:"name"`
		Guild      string      `json:"guild_id"` // set if the command is one server's own
		Options    []option    `json:"options"`
		CustomID   string      `json:"custom_id"`
		Components []component `json:"components"`
		Resolved   struct {
			Attachments map[string]struct {
				URL  string `json:"url"`
				Size int    `json:"size"`
			} `json:"attachments"`
		} `json:"resolved"`
	} `json:"data"`
}

type user struct {
	ID string `json:"id"`
}

type option struct {
	Name    string          `json:"name"`
	Value   json.RawMessage `json:"value"`
	Options []option        `json:"options"`
}

// request translates an interaction. What is malformed becomes a request that no handler knows.
func (b *bot) request(in *interaction, wellFormed bool) command.Request {
	author := cmp.Or(in.Member.User.ID, in.User.ID)
	r := command.Request{Lang: lang.For(in.Locale), Channel: id(in.Channel), Server: id(in.Guild)}
	r.User, r.Moderator = id(author), permits(in.Member.Permissions, discordgo.PermissionManageMessages)
	at, err := discordgo.SnowflakeTimestamp(in.ID)
	if r.At = at; !wellFormed || err != nil || r.User == 0 || r.Channel == 0 {
		return r
	}
	if in.Permissions == "" || permits(in.Permissions, discordgo.PermissionAttachFiles) {
		r.Upload = min(cmp.Or(max(in.UploadLimit, 0), command.MaxUpload), command.MaxUpload)
	}
	if m := in.Message; m != nil {
		r.Shown = m.Content
		r.Foreign = m.Flags&discordgo.MessageFlagsEphemeral == 0 && cmp.Or(m.Origin.User.ID, author) != author
	}
	switch data := &in.Data; {
	case in.Type == discordgo.InteractionApplicationCommand && data.Name == commandName && len(data.Options) == 1:
		r.Command, r.Options = data.Options[0].Name, map[string]string{}
		for _, o := range data.Options[0].Options {
			value := string(o.Value)
			_ = json.Unmarshal(o.Value, &value) // a number or a flag stays as it is written
			r.Options[o.Name] = value
		}
		if file, ok := data.Resolved.Attachments[r.Options["file"]]; ok {
			r.Size, r.Open = file.Size, func() (io.ReadCloser, error) { return b.api.download(file.URL) }
		}
	case in.Type == discordgo.InteractionMessageComponent || in.Type == discordgo.InteractionModalSubmit:
		r.Button = data.CustomID
		if len(data.Components) > 0 && len(data.Components[0].Components) > 0 {
			r.Typed = data.Components[0].Components[0].Value
		}
	}
	return r
}

// id returns 0 for what is not an ID.
func id(text string) game.ID {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0
	}
	return game.ID(n)
}

func permits(permissions string, want uint64) bool {
	granted, _ := strconv.ParseUint(permissions, 10, 64)
	return granted&(want|discordgo.PermissionAdministrator) != 0
}
