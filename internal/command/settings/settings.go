// Package settings is the command with which a server's managers say how the bot behaves there.
package settings

import (
	"context"

	"hanoi/internal/chat"
	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/store"
	"hanoi/internal/view"
)

const (
	public     chat.Word = "public"
	private    chat.Word = "private"
	everyone   chat.Word = "everyone"
	moderators chat.Word = "moderators"
)

var (
	announceOption = chat.Flag{Name: "announce", About: "option.announce"}
	answersOption  = chat.Choice[chat.Word]{Name: "answers", About: "option.answers", Values: []chat.Word{public, private}}
	contestsOption = chat.Choice[chat.Word]{Name: "contests", About: "option.contests", Values: []chat.Word{everyone, moderators}}
)

type feature struct{ store *store.Store }

// New returns the feature.
func New(db *store.Store) chat.Feature {
	f := &feature{store: db}
	return chat.Feature{Commands: []chat.Command{{
		Name:    "settings",
		About:   "about.settings",
		Options: []chat.Option{announceOption, answersOption, contestsOption},
		Needs:   chat.NeedsShared,
		Answer:  chat.Private,
		Ordered: true,
		Handle:  f.settings,
	}}}
}

// WithAnswersAsSet returns a feature whose answers are private in a server that has asked for that.
func WithAnswersAsSet(db *store.Store, answering chat.Feature) chat.Feature {
	answering.IsPrivate = func(r *chat.Request) bool { return db != nil && db.Settings(r.Server).PrivateAnswers }
	return answering
}

func (f *feature) settings(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	switch {
	case r.Server == 0:
		return chat.Reply{}, chat.Refuse("settings.dm")
	case !r.ManagesServer:
		return chat.Reply{}, chat.Refuse("settings.notManager")
	}
	heading := lang.Key("settings.heading")
	if len(r.Options) > 0 {
		if err := f.store.ChangeSettings(ctx, r.Server, func(s *game.Settings) { applyOptions(r, s) }); err != nil {
			return chat.Reply{}, err
		}
		heading = "settings.saved"
	}
	barred, err := f.store.Barred(ctx, r.Server)
	if err != nil {
		return chat.Reply{}, err
	}
	text := view.Lines(r.Lang.Say(heading), describe(r.Lang, f.store.Settings(r.Server)), unranked(r.Lang, barred))
	return chat.Reply{Answer: chat.Private, Text: text}, nil
}

func applyOptions(r *chat.Request, s *game.Settings) {
	switch {
	case announceOption.Of(r):
		s.AnnounceIn = r.Channel
		s.AnnounceLanguage = r.Lang.Locale
	case r.Has(announceOption):
		s.AnnounceIn = 0
	}
	if r.Has(answersOption) {
		s.PrivateAnswers = answersOption.Of(r) == private
	}
	if r.Has(contestsOption) {
		s.ModeratorContests = contestsOption.Of(r) == moderators
	}
}

func describe(l *lang.Language, s game.Settings) string {
	announce := l.Say("settings.announceOff")
	if s.AnnounceIn != 0 {
		announce = l.Say("settings.announceOn", lang.Text(view.Channel(s.AnnounceIn)))
	}
	answers := l.Say("settings.answersPublic")
	if s.PrivateAnswers {
		answers = l.Say("settings.answersPrivate")
	}
	contests := l.Say("settings.contestsEveryone")
	if s.ModeratorContests {
		contests = l.Say("settings.contestsModerators")
	}
	return view.Lines(announce, answers, contests)
}

// unranked gives each member's mention, which `unrank` takes, and their name where one is stored.
func unranked(l *lang.Language, barred []store.Member) string {
	const most = 15
	if len(barred) == 0 {
		return l.Say("settings.nobodyUnranked")
	}
	audience := view.Audience{Lang: l, Shared: true}
	var people []string
	for _, member := range barred {
		person := audience.Mention(member.ID).String()
		if member.Name != "" {
			person += " (" + audience.Name(member.ID, member.Name).String() + ")"
		}
		people = append(people, person)
	}
	return l.Say("settings.unranked", audience.FirstOf(people, most))
}
