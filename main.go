// Hanoi is a Discord bot, a console and a shell command for the Tower of Hanoi.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"hanoi/bot"
	"hanoi/config"
	"hanoi/internal/command"
	"hanoi/internal/console"
	"hanoi/internal/lang"
	"hanoi/internal/store"
)

const noToken = "No DISCORD_TOKEN is set. Get one on the Bot page of your application at " +
	"https://discord.com/developers/applications and put it in .env (see .env.example)."

func main() { os.Exit(run(os.Args[1:])) }

func run(args []string) int {
	terminal := &console.Terminal{Service: command.New(nil, nil), Lang: lang.For(os.Getenv("LANG")), In: os.Stdin, Out: os.Stdout, Err: os.Stderr}
	switch only := len(args) == 1; {
	case only && args[0] == "console":
		return terminal.Prompt()
	case only && args[0] == "--version":
		info, _ := debug.ReadBuildInfo()
		fmt.Println("hanoi", cmp.Or(info.Main.Version, "(devel)"), info.GoVersion)
		return 0
	case len(args) > 0 && (!only || args[0] != "health"):
		return terminal.Shell(args)
	}
	cfg, err := config.Load()
	switch {
	case err != nil:
		return fail(2, err)
	case len(args) > 0:
		return fail(1, health(cfg))
	case cfg.Token != "":
		return fail(1, serve(cfg))
	case console.IsTerminal(os.Stdin) && console.IsTerminal(os.Stdout):
		fmt.Println(noToken + " Until then, here is the console.")
		return terminal.Prompt()
	default:
		return fail(2, errors.New(noToken+" `hanoi console` and `hanoi help` need none."))
	}
}

// fail reports err and returns status, or returns 0 if there is no error.
func fail(status int, err error) int {
	if err == nil {
		return 0
	}
	fmt.Fprintln(os.Stderr, "hanoi:", err)
	return status
}

func health(cfg config.Config) error {
	if cfg.HealthAddr == "" {
		return errors.New("set HANOI_HEALTH_ADDR, for the bot and for this command")
	}
	if err := bot.Probe(context.Background(), cfg.HealthAddr); err != nil {
		return err
	}
	fmt.Println("connected")
	return nil
}

func serve(cfg config.Config) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	log := slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: cfg.LogLevel}))
	db, games, err := store.Open(cfg.DB, log)
	if err != nil {
		return err
	}
	defer func() {
		if err := db.Close(); err != nil {
			log.Error("the last changes could not be saved", "error", err)
		}
	}()
	former, err := db.Registration()
	if err != nil {
		return err
	}
	log.Info("opened the database", "path", cfg.DB, "games", len(games))
	return bot.Run(ctx, bot.Options{
		Token: cfg.Token, APIURL: cfg.APIURL, Shard: cfg.Shard, Shards: cfg.Shards, HealthAddr: cfg.HealthAddr,
		GuildID: cfg.GuildID, FormerGuildID: former, Registered: db.SetRegistration,
		Service: command.New(db, games), Log: log,
	})
}
