package bot

import (
	"context"
	"log/slog"
	"time"
)

// An outcome is how an interaction ended, for the log and the metrics.
type outcome string

const (
	answered     outcome = "ok"
	refused      outcome = "refused" // a user's mistake, or a limit
	failed       outcome = "error"
	undelivered  outcome = "undelivered"
	dropped      outcome = "dropped" // for want of room
	repeated     outcome = "repeated"
	unanswerable outcome = "unanswerable"
)

// report writes the interaction's one line of log, which has none of the user's text.
func (s *server) report(x *interaction, how outcome, err error) {
	took := time.Since(x.answer.Arrived)
	s.metrics.countInteraction(x.route.Name, how, took)
	level := slog.LevelWarn
	switch how {
	case answered, refused, repeated:
		level = slog.LevelInfo
	case failed:
		level = slog.LevelError
	case undelivered, dropped, unanswerable:
	}
	attrs := []slog.Attr{
		slog.String("command", x.route.Name),
		slog.String("outcome", string(how)),
		slog.Duration("duration", took.Round(10*time.Microsecond)),
	}
	if err != nil {
		attrs = append(attrs, slog.String("error", err.Error()))
	}
	s.log.LogAttrs(context.Background(), level, "interaction", attrs...)
}
