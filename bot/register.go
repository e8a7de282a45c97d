package bot

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"hanoi/internal/command"
	"hanoi/internal/lang"
)

const commandName = "hanoi"

// A fatal error does not pass by itself. It says what the host must fix.
type fatal string

func (f fatal) Error() string { return string(f) }

const errBadToken fatal = "Discord rejects the token: reset it on the Bot page of the developer portal, and put the new one in DISCORD_TOKEN"

func isFatal(err error) bool {
	_, ok := errors.AsType[fatal](err)
	return ok
}

// stayRegistered tries until it succeeds. It calls tried after each attempt, so
// that a bot registered before can serve while Discord refuses a new registration.
func (b *bot) stayRegistered(ctx context.Context, tried func()) error {
	for failures := 0; ; failures++ {
		err := b.register(ctx)
		if isFatal(err) {
			return err
		}
		if tried(); err == nil || ctx.Err() != nil {
			return nil
		}
		pause := b.timing.backoff(failures, 30*time.Second, err)
		b.Log.Warn("cannot register /hanoi yet", "error", err, "retry_in", pause.Round(time.Millisecond))
		if !sleep(ctx, pause) {
			return nil
		}
	}
}

// application is the part of GET /applications/@me that discordgo lacks.
type application struct {
	ID       string           `json:"id"`
	Endpoint string           `json:"interactions_endpoint_url"`
	Installs map[int]struct{} `json:"integration_types_config"`
}

// Where an application can be installed, and where a command can be used.
const (
	serverInstall, userInstall        = 0, 1
	inServers, inBotDMs, inOtherChats = 0, 1, 2
)

type registration struct {
	discordgo.ApplicationCommand
	Installs []int `json:"integration_types,omitempty"`
	Contexts []int `json:"contexts,omitempty"`
}

func (b *bot) register(ctx context.Context) error {
	var app application
	if err := b.ask(ctx, http.MethodGet, discordgo.EndpointApplication("@me"), nil, &app); err != nil {
		return err
	}
	invite := fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", app.ID, discordgo.PermissionAttachFiles)
	r := registration{ApplicationCommand: declare(b.Service.Commands())}
	route := discordgo.EndpointApplicationGuildCommands(app.ID, b.GuildID)
	if b.GuildID == "" {
		route, r.Installs, r.Contexts = discordgo.EndpointApplicationGlobalCommands(app.ID), []int{serverInstall}, []int{inServers, inBotDMs}
		if _, ok := app.Installs[userInstall]; ok {
			r.Installs, r.Contexts = slices.Sorted(maps.Keys(app.Installs)), append(r.Contexts, inOtherChats)
		}
	}
	switch err := b.ask(ctx, http.MethodPut, route, []registration{r}, nil); {
	case b.GuildID != "" && hasStatus(err, http.StatusForbidden, http.StatusNotFound):
		return fatal("the bot is not in the server that DISCORD_GUILD_ID names: correct the ID, or invite it with " + invite)
	case hasStatus(err, http.StatusBadRequest):
		return fatal(fmt.Sprintf("Discord rejects the command's declaration (%v): check the Installation page of the developer portal, or upgrade hanoi", err))
	case err != nil:
		return err
	}
	b.Log.Info("registered /hanoi", "invite", invite)
	if app.Endpoint != "" {
		b.Log.Warn("the application has an Interactions Endpoint URL, so Discord sends commands there and none here: clear it under General Information in the developer portal")
	}
	b.removeTwins(ctx, app.ID)
	return nil
}

// removeTwins sees to it that switching DISCORD_GUILD_ID leaves one /hanoi in that server.
func (b *bot) removeTwins(ctx context.Context, app string) {
	if b.GuildID != "" {
		var global []discordgo.ApplicationCommand
		err := b.ask(ctx, http.MethodGet, discordgo.EndpointApplicationGlobalCommands(app), nil, &global)
		if err == nil && slices.ContainsFunc(global, func(c discordgo.ApplicationCommand) bool { return c.Name == commandName }) {
			b.Log.Warn("/hanoi shows twice in the DISCORD_GUILD_ID server, as it is also registered globally, where other servers may rely on it: " +
				"unset DISCORD_GUILD_ID and restart to remove the server's copy, or use a second application for trials")
		}
	}
	if b.FormerGuildID != b.GuildID && (b.FormerGuildID == "" || b.unregister(ctx, app, b.FormerGuildID)) {
		if err := b.Registered(b.GuildID); err != nil {
			b.Log.Warn("cannot note where /hanoi is registered", "error", err)
		}
	}
}

// unregister removes a server's own /hanoi, and reports whether it is gone.
func (b *bot) unregister(ctx context.Context, app, guild string) bool {
	err := b.ask(ctx, http.MethodPut, discordgo.EndpointApplicationGuildCommands(app, guild), []registration{}, nil)
	if err != nil && !hasStatus(err, http.StatusForbidden, http.StatusNotFound) {
		b.Log.Warn("cannot remove a leftover /hanoi, so it shows twice in that server: restart to try again", "server", guild, "error", err)
		return false
	}
	b.Log.Info("removed a leftover /hanoi", "server", guild)
	return true
}

func declare(commands []command.Command) discordgo.ApplicationCommand {
	about, translations := describe("about.hanoi")
	root := discordgo.ApplicationCommand{Type: discordgo.ChatApplicationCommand, Name: commandName, Description: about, DescriptionLocalizations: &translations}
	for _, cmd := range commands {
		sub := &discordgo.ApplicationCommandOption{Type: discordgo.ApplicationCommandOptionSubCommand, Name: cmd.Name}
		sub.Description, sub.DescriptionLocalizations = describe("about." + cmd.Name)
		for _, o := range cmd.Options {
			sub.Options = append(sub.Options, declareOption(o))
		}
		root.Options = append(root.Options, sub)
	}
	return root
}

func declareOption(o command.Option) *discordgo.ApplicationCommandOption {
	d := &discordgo.ApplicationCommandOption{Type: discordgo.ApplicationCommandOptionString, Name: o.Name, Required: o.Required}
	d.Description, d.DescriptionLocalizations = describe(o.About)
	switch o.Kind {
	case command.Number:
		d.Type, d.MinValue, d.MaxValue = discordgo.ApplicationCommandOptionInteger, new(float64(o.Min)), float64(o.Max)
	case command.Flag:
		d.Type = discordgo.ApplicationCommandOptionBoolean
	case command.Attachment:
		d.Type = discordgo.ApplicationCommandOptionAttachment
	case command.Text, command.Choice:
	}
	for _, choice := range o.Choices {
		d.Choices = append(d.Choices, &discordgo.ApplicationCommandOptionChoice{Name: choice, Value: choice})
	}
	return d
}

func describe(key string) (english string, translations map[discordgo.Locale]string) {
	translations = map[discordgo.Locale]string{}
	for _, l := range lang.All() {
		if l.Locale != "en" {
			translations[discordgo.Locale(l.Locale)] = l.Say(key)
		}
	}
	return lang.For("en").Say(key), translations
}
