package bot

import (
	"context"
	"io"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"hanoi/bot/internal/wire"
	"hanoi/internal/chat"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
)

// Frontend says what Discord can do in a channel that limits nothing.
func Frontend() chat.Frontend {
	return chat.Frontend{
		MaxText:      2000,
		MaxUpload:    chat.MaxFile,
		MaxDownload:  chat.MaxFile,
		Interactive:  true,
		Shared:       true,
		Pictures:     true,
		Metered:      true,
		ShowsOptions: true,
	}
}

// request translates an interaction. What is malformed becomes a request that no handler knows.
func (b *bot) request(in *wire.Interaction, wellFormed bool) chat.Request {
	at, err := discordgo.SnowflakeTimestamp(in.ID)
	r := chat.Request{
		At:        at,
		User:      parseID(in.Author()),
		UserName:  in.AuthorName(),
		Channel:   parseID(in.ChannelID()),
		Server:    parseID(in.Guild),
		Moderator: in.Member.Permissions.Allow(discordgo.PermissionManageMessages),
		Lang:      lang.For(in.Locale),
		Frontend:  Frontend(),
	}
	r.Frontend.MaxUpload = uploadLimit(in)
	r.Frontend.AlwaysPrivate = in.IsForcedPrivate()
	hasOrigin := err == nil && r.User != 0 && r.Channel != 0
	if !wellFormed || !hasOrigin {
		return r
	}
	switch in.Type {
	case discordgo.InteractionApplicationCommand:
		b.readCommand(&in.Data, &r)
	case discordgo.InteractionMessageComponent, discordgo.InteractionModalSubmit:
		r.Press = readPress(in)
		r.Uploads = b.formFiles(&in.Data)
	default:
	}
	return r
}

// parseID returns 0 for what is not an ID.
func parseID(text string) ident.ID {
	n, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0
	}
	return ident.ID(n)
}

func uploadLimit(in *wire.Interaction) int {
	mayAttach := in.AppPermissions == "" || in.AppPermissions.Allow(discordgo.PermissionAttachFiles)
	switch {
	case !mayAttach:
		return 0
	case in.UploadLimit <= 0:
		return chat.MaxFile
	default:
		return min(in.UploadLimit, chat.MaxFile)
	}
}

func (b *bot) readCommand(data *wire.InteractionData, r *chat.Request) {
	if data.Type == discordgo.MessageApplicationCommand {
		b.readMenuCommand(data, r)
		return
	}
	if data.Name != commandName || len(data.Options) != 1 {
		return
	}
	subcommand := data.Options[0]
	r.Command = subcommand.Name
	r.Options = map[string]string{}
	for _, option := range subcommand.Options {
		value := option.Text()
		r.Options[option.Name] = value
		if file, isFile := data.Resolved.Attachments[value]; isFile {
			r.Uploads = append(r.Uploads, b.upload(file))
		}
	}
}

func (b *bot) readMenuCommand(data *wire.InteractionData, r *chat.Request) {
	target := data.Resolved.Messages[data.Target]
	r.Command = data.Name
	r.MessageText = target.Content
	for _, file := range target.Attachments {
		if !file.IsMedia() {
			r.Uploads = append(r.Uploads, b.upload(file))
		}
	}
}

func (b *bot) formFiles(data *wire.InteractionData) []chat.Upload {
	var uploads []chat.Upload
	for _, input := range data.Inputs() {
		for _, id := range input.Values {
			uploads = append(uploads, b.upload(data.Resolved.Attachments[id]))
		}
	}
	return uploads
}

func (b *bot) upload(file wire.Download) chat.Upload {
	download := func(ctx context.Context) (io.ReadCloser, error) { return b.api.Download(ctx, file.URL) }
	return chat.Upload{Size: file.Size, Open: download}
}

func readPress(in *wire.Interaction) chat.Press {
	press := chat.Press{ID: in.Data.CustomID}
	for _, input := range in.Data.Inputs() {
		press.Typed += input.Value
	}
	if m := in.Message; m != nil {
		asker := m.Origin.User.ID
		press.OnOthersMessage = !m.IsPrivate() && asker != "" && asker != in.Author()
		press.Stamp = readStamp(m)
	}
	return press
}
