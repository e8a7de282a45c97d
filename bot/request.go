package bot

import (
	"context"
	"io"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"hanoi/bot/internal/respond"
	"hanoi/bot/internal/wire"
	"hanoi/internal/chat"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
)

// maxSearch is 8 pairs of disks, or 14 disks on four pegs. The worst search of so many positions takes about 2 s, and one of 15 disks over 6.
const maxSearch = 430_000_000

// Frontend says what Discord can do in a channel that limits nothing.
func Frontend() chat.Frontend {
	return chat.Frontend{
		MaxText:      respond.MaxText,
		MaxUpload:    chat.MaxFile,
		MaxDownload:  chat.MaxFile,
		MaxSearch:    maxSearch,
		MaxTyped:     respond.MaxTyped,
		Interactive:  true,
		Shared:       true,
		Pictures:     true,
		Metered:      true,
		ShowsOptions: true,
	}
}

// A downloader opens an attachment.
type downloader func(ctx context.Context, address string) (io.ReadCloser, error)

// newRequest translates an interaction. What is malformed becomes a request that no handler knows.
func newRequest(in *wire.Interaction, wellFormed bool, download downloader) chat.Request {
	at, err := discordgo.SnowflakeTimestamp(in.ID)
	r := chat.Request{
		At:            at,
		User:          parseID(in.Author()),
		DisplayName:   in.AuthorName(),
		Username:      in.AuthorUsername(),
		Channel:       parseID(in.ChannelID()),
		Server:        parseID(in.Guild),
		Moderator:     in.Member.Permissions.Allow(discordgo.PermissionManageMessages),
		ManagesServer: in.Member.Permissions.Allow(discordgo.PermissionManageServer),
		Lang:          lang.For(in.Locale),
		Frontend:      Frontend(),
	}
	if in.UploadLimit > 0 {
		r.Frontend.MaxUpload = min(in.UploadLimit, chat.MaxFile)
	}
	r.Frontend.FilesForbidden = in.AppPermissions != "" && !in.AppPermissions.Allow(discordgo.PermissionAttachFiles)
	r.Frontend.AlwaysPrivate = in.IsForcedPrivate()
	hasOrigin := err == nil && r.User != 0 && r.Channel != 0
	if !wellFormed || !hasOrigin {
		return r
	}
	switch in.Type {
	case discordgo.InteractionApplicationCommand:
		readCommand(&in.Data, &r, download)
	case discordgo.InteractionMessageComponent, discordgo.InteractionModalSubmit:
		r.Press = readPress(in)
		readForm(&in.Data, &r, download)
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

func readCommand(data *wire.InteractionData, r *chat.Request, download downloader) {
	if data.Type == discordgo.MessageApplicationCommand {
		readMenuCommand(data, r, download)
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
			r.Uploads = append(r.Uploads, download.upload(file))
		}
	}
}

func readMenuCommand(data *wire.InteractionData, r *chat.Request, download downloader) {
	target := data.Resolved.Messages[data.Target].Original()
	r.Command = data.Name
	for _, file := range target.Attachments {
		if !file.IsMedia() {
			r.Uploads = append(r.Uploads, download.upload(file))
		}
	}
	r.Uploads = append(r.Uploads, chat.Typed(target.Text()))
}

func readForm(data *wire.InteractionData, r *chat.Request, download downloader) {
	var first chat.Filling
	r.Options = map[string]string{}
	for _, input := range data.Inputs() {
		if name, isOption := strings.CutPrefix(input.CustomID, respond.FormOption); isOption {
			r.Options[name] = input.Value
			continue
		}
		box := &first
		if strings.HasPrefix(input.CustomID, respond.SecondBox) {
			box = &r.Press.Second
		}
		box.Typed += input.Value
		for _, id := range input.Values {
			box.Uploads = append(box.Uploads, download.upload(data.Resolved.Attachments[id]))
		}
	}
	r.Press.Typed = first.Typed
	r.Uploads = first.Uploads
}

func (download downloader) upload(file wire.Download) chat.Upload {
	open := func(ctx context.Context) (io.ReadCloser, error) { return download(ctx, file.URL) }
	return chat.Upload{Name: file.OwnName(), Size: file.Size, IsPicture: file.IsPicture(), Open: open}
}

func readPress(in *wire.Interaction) chat.Press {
	press := chat.Press{ID: in.Data.CustomID}
	if len(in.Data.Chosen) == 1 {
		press.ID = in.Data.Chosen[0]
	}
	if m := in.Message; m != nil {
		asker := m.Origin.User.ID
		press.OnPublicMessage = !m.IsPrivate()
		press.OnOthersMessage = press.OnPublicMessage && asker != "" && asker != in.Author()
		press.Message = parseID(m.ID)
		press.Stamp = respond.ReadStamp(m)
	}
	return press
}
