package view

import (
	"strings"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
	"hanoi/solver"
)

// FinishersShown is how many rows a race's post has room for: a class, in one message.
const FinishersShown = 30

// A RaceState is a race as it stands at one time.
type RaceState struct {
	Race   *game.Contest
	IsOpen bool
	Table  game.Table
	Racers game.Racers
}

// AllHaveFinished reports whether somebody has joined, and nobody is still playing.
func (s RaceState) AllHaveFinished() bool { return s.Racers.Joined > 0 && s.Racers.Playing == 0 }

// Race is a race's post. It shows nothing of the scramble.
func (a Audience) Race(s RaceState) string {
	p := s.Race.Puzzle
	size := []string{Size(a.Lang, p)}
	heading := a.Lang.Say("race.heading", lang.Text(strings.Join(append(size, variants(a.Lang, p)...), ", ")), a.Mention(s.Race.Starter))
	finishers := a.Standings(game.OneRace, s.Table.Head)
	if !s.IsOpen {
		counts := a.Lang.Say("race.finalCounts", lang.Int(s.Table.Players), lang.Int(s.Race.Best))
		return Lines(heading, a.winners(s.Table), finishers, counts)
	}
	counts := a.Lang.Say("race.counts", lang.Int(s.Table.Players), lang.Int(s.Racers.Playing))
	if s.AllHaveFinished() {
		return Lines(heading, a.leaders(s.Table), finishers, counts, a.Lang.Say("race.closes", lang.Text(Countdown(s.Race.Closes))))
	}
	return Lines(heading, a.Lang.Say("race.rules", lang.Text(Countdown(s.Race.Closes))), finishers, counts)
}

const mostWinnersNamed = 3

func (a Audience) inFirstPlace(t game.Table) (names []string) {
	for _, s := range t.Head {
		if s.Place == 1 {
			names = append(names, a.nameAmong(len(t.Head), s.Player, s.Name).String())
		}
	}
	return names
}

func (a Audience) leaders(t game.Table) string {
	if t.Players == 0 {
		return a.Lang.Say("race.allDone")
	}
	return a.Lang.Say("race.leader", a.FirstOf(a.inFirstPlace(t), mostWinnersNamed))
}

func (a Audience) winners(t game.Table) string {
	winners := a.inFirstPlace(t)
	switch len(winners) {
	case 0:
		return a.Lang.Say("race.noWinner")
	case 1:
		return a.Lang.Say("race.winner", lang.Text(winners[0]))
	default:
		return a.Lang.Say("race.winners", a.FirstOf(winners, mostWinnersNamed))
	}
}

// Homework is a homework's post.
func (a Audience) Homework(c *game.Contest, at time.Time) string {
	how := lang.Key("homework.how")
	if c.CollectsPrograms {
		how = "homework.howWithProgram"
	}
	return a.homeworkWith(c, at, a.Lang.Say(how))
}

// BriefHomework is the post without the advice on handing in.
func (a Audience) BriefHomework(c *game.Contest, at time.Time) string {
	return a.homeworkWith(c, at, "")
}

func (a Audience) homeworkWith(c *game.Contest, at time.Time, how string) string {
	name := a.contestName(c, wholeText)
	heading := a.Lang.Say("homework.heading", lang.Text(name), lang.Text(Puzzle(a.Lang, c.Puzzle)), a.Mention(c.Starter))
	if instructions := escapedButLinks(c.Instructions); instructions != "" {
		heading = Lines(heading, "> "+lang.Isolated(instructions))
	}
	if !c.IsOpen(at) {
		return Lines(heading, a.Lang.Say("homework.isClosed", lang.Text(Date(c.Closes))), a.Due(c), a.Expiry(c))
	}
	rule := strings.TrimSpace(a.Lang.Say("board.rule") + " " + ruleLine(a.Lang, c.Puzzle.Rule))
	afterwards := a.Lang.Say("homework.thenLate")
	if !c.Closes.Equal(game.Never) {
		afterwards = a.Lang.Say("homework.closesOn", lang.Text(Date(c.Closes)))
	}
	due := a.Due(c) + " " + afterwards
	days := lang.Int(int(c.KeptFor().Hours() / 24))
	privacy := lang.Key("homework.privacy")
	switch {
	case c.KeepsOutput:
		privacy = "homework.privacyWithOutput"
	case c.CollectsPrograms:
		privacy = "homework.privacyWithProgram"
	}
	return Lines(heading, rule, how, due, a.Lang.Say(privacy, days))
}

// Due gives a homework's deadline.
func (a Audience) Due(c *game.Contest) string {
	return a.Lang.Say("homework.due", lang.Text(Date(c.Deadline)), lang.Text(Countdown(c.Deadline)))
}

// Expiry says on which day a contest is deleted.
func (a Audience) Expiry(c *game.Contest) string {
	return a.Lang.Say("contest.expires", lang.Text(Date(c.Expires)))
}

// contestName is a contest's title, cut to so many characters, or else its kind.
func (a Audience) contestName(c *game.Contest, room int) string {
	title := escaped(c.Title, room)
	switch {
	case title != "":
		return "**" + lang.Isolated(title) + "**"
	case c.Kind == game.Homework:
		return a.Lang.Say("homework.title")
	default:
		return a.Lang.Say("race.title")
	}
}

// ContestLine names a contest in a line that is short enough for a list of 12.
func (a Audience) ContestLine(c *game.Contest, at time.Time) string {
	const roomForTitle = 36
	closing := a.Lang.Say("contest.closed", lang.Text(Countdown(c.Closes)))
	if c.IsOpen(at) {
		closing = a.Lang.Say("contest.due", lang.Text(Countdown(c.Deadline)))
	}
	return Facts(a.contestName(c, roomForTitle), SizeAndRule(a.Lang, c.Puzzle), a.Mention(c.Starter).String(), closing)
}

// SizeAndRule names a puzzle in a few words.
func SizeAndRule(l *lang.Language, p solver.Puzzle) string {
	if p.Rule == solver.Classic {
		return Size(l, p)
	}
	return Size(l, p) + ", " + Words(p.Rule).InFull(l)
}

// ListedContest is ContestLine with the contest's channel, if that is not the reader's.
func (a Audience) ListedContest(c *game.Contest, here ident.ID, at time.Time) string {
	if c.Channel == here {
		return a.ContestLine(c, at)
	}
	return Facts(a.ContestLine(c, at), Channel(c.Channel))
}
