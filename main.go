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
	"slices"
	"strings"
	"syscall"

	"hanoi/bot"
	"hanoi/config"
	"hanoi/internal/chat"
	"hanoi/internal/command"
	"hanoi/internal/console"
	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/memory"
	"hanoi/internal/store"
)

// Exit statuses, besides 0.
const (
	statusFailed    = 1
	statusWrongCall = 2 // or a wrong setting
)

const noToken = "No DISCORD_TOKEN is set. Get one on the Bot page of your application at " +
	"https://discord.com/developers/applications and put it in .env (see .env.example)."

func main() { os.Exit(run(context.Background(), os.Args[1:])) }

func run(ctx context.Context, args []string) (status int) {
	switch {
	case len(args) == 0:
		return start(ctx)
	case slices.Equal(args, []string{"console"}):
		return prompt(ctx)
	case slices.Equal(args, []string{"health"}):
		return health(ctx)
	case args[0] == "backup":
		return withFile(ctx, args, backup)
	case args[0] == "restore":
		return withFile(ctx, args, restore)
	case slices.Equal(args, []string{"--version"}):
		fmt.Println("hanoi", version())
		return 0
	default:
		return terminal(command.WithoutStore()).Shell(ctx, args)
	}
}

func terminal(router *chat.Router) *console.Terminal {
	return &console.Terminal{
		Router: router,
		Lang:   lang.For(os.Getenv("LANG")),
		In:     os.Stdin,
		Out:    os.Stdout,
		Err:    os.Stderr,
	}
}

// prompt runs the console, which remembers as the bot does, but only until it ends.
func prompt(ctx context.Context) (status int) {
	db, _, err := store.Open(store.InMemory, slog.Default())
	if err != nil {
		return fail(statusFailed, err)
	}
	defer db.Close()
	return terminal(command.New(db, game.NewGames(nil, db.Record), command.Host{})).Prompt(ctx)
}

func version() string {
	info, _ := debug.ReadBuildInfo()
	return cmp.Or(info.Main.Version, "(devel)") + " " + info.GoVersion
}

// fail reports err and returns status.
func fail(status int, err error) int {
	fmt.Fprintln(os.Stderr, "hanoi:", err)
	return status
}

// start runs the bot. With no token it runs the console, if a person is there.
func start(ctx context.Context) (status int) {
	cfg, err := config.Load()
	if err != nil {
		return fail(statusWrongCall, err)
	}
	if cfg.Token == "" {
		return startWithoutToken(ctx)
	}
	if err := serve(ctx, cfg); err != nil {
		return fail(statusFailed, err)
	}
	return 0
}

func startWithoutToken(ctx context.Context) (status int) {
	if !console.IsTerminal(os.Stdin) || !console.IsTerminal(os.Stdout) {
		return fail(statusWrongCall, errors.New(noToken+" `hanoi console` and `hanoi help` need none."))
	}
	fmt.Println(noToken + " Until then, here is the console.")
	return prompt(ctx)
}

func health(ctx context.Context) (status int) {
	cfg, err := config.Load()
	if err != nil {
		return fail(statusWrongCall, err)
	}
	if cfg.HealthAddr == "" {
		return fail(statusFailed, errors.New("set HANOI_HEALTH_ADDR, for the bot and for this command"))
	}
	if err := bot.Probe(ctx, cfg.HealthAddr); err != nil {
		return fail(statusFailed, err)
	}
	fmt.Println("connected")
	return 0
}

// standardStream in place of a file's name means standard output or input.
const standardStream = "-"

// withFile runs a command that takes one file, and the database. A signal ends it as a kill would, but leaves no copy of the data.
func withFile(ctx context.Context, args []string, do func(database, file string) error) (status int) {
	if len(args) != 2 || (args[1] != standardStream && strings.HasPrefix(args[1], "-")) {
		return fail(statusWrongCall, fmt.Errorf("%[1]s needs the name of one file, as in `hanoi %[1]s backup.db`", args[0]))
	}
	cfg, err := config.Load()
	if err != nil {
		return fail(statusWrongCall, err)
	}
	ctx, stop := signal.NotifyContext(ctx, stopSignals()...)
	defer stop()
	file := args[1]
	done := make(chan error, 1)
	go func() { done <- do(cfg.DB, file) }()
	select {
	case err = <-done:
	case <-ctx.Done():
		store.RemoveDrafts(cfg.DB, file)
		err = fmt.Errorf("%s was interrupted: run it again", args[0])
	}
	if err != nil {
		return fail(statusFailed, err)
	}
	return 0
}

func backup(database, file string) error {
	if file == standardStream {
		if console.IsTerminal(os.Stdout) {
			return errors.New("a backup is no text, so send it to a file, as in `hanoi backup - > backup.db`")
		}
		return store.BackupTo(database, os.Stdout)
	}
	if err := store.Backup(database, file); err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, "Backed up", store.FullPath(database), "to", store.FullPath(file))
	return nil
}

func restore(database, file string) (err error) {
	if file == standardStream {
		err = store.Restore(database, os.Stdin)
	} else {
		err = store.RestoreFile(database, file)
	}
	if err == nil {
		fmt.Fprintln(os.Stderr, "Restored", store.FullPath(database))
	}
	return err
}

func serve(ctx context.Context, cfg config.Config) error {
	ctx, stop := signal.NotifyContext(ctx, stopSignals()...)
	defer stop()
	log := slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: cfg.LogLevel}))
	log.Info("starting hanoi", "version", version(), "database", store.FullPath(cfg.DB))
	restoreLimit := memory.KeepUnder(memory.WhileLoading)
	db, saved, err := store.Open(cfg.DB, log)
	restoreLimit()
	if err != nil {
		return err
	}
	log.Info("opened the database", "games", len(saved))
	runErr := runBot(ctx, cfg, log, db, game.NewGames(saved, db.Record))
	if err := db.Close(); err != nil {
		return errors.Join(runErr, fmt.Errorf("the last changes could not be saved: %w", err))
	}
	return runErr
}

func stopSignals() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) { // by nohup, whose user wants the bot to outlive the terminal
		return []os.Signal{os.Interrupt, syscall.SIGTERM}
	}
	return []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP}
}

func runBot(ctx context.Context, cfg config.Config, log *slog.Logger, db *store.Store, games *game.Games) error {
	formerGuildID, err := db.Registration()
	if err != nil {
		return err
	}
	go memory.Limit(ctx, func() int { return games.Totals().Bytes })
	host := command.Host{Privacy: cfg.PrivacyURL, Contact: cfg.ContactURL, HasOtherProcesses: !cfg.AllShards && cfg.Shards > 1}
	return bot.Run(ctx, bot.Options{
		Token:         cfg.Token,
		APIURL:        cfg.APIURL,
		AllShards:     cfg.AllShards,
		Shard:         cfg.Shard,
		Shards:        cfg.Shards,
		HealthAddr:    cfg.HealthAddr,
		GuildID:       cfg.GuildID,
		FormerGuildID: formerGuildID,
		Registered:    db.SetRegistration,
		Router:        command.New(db, games, host),
		OpenGames:     func() int { return games.Totals().Open },
		SaveTrouble:   db.Trouble,
		Log:           log,
	})
}
