package view

import (
	"fmt"
	"strings"

	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/level"
)

const starsInTrack = game.LevelsPerTrack * game.MostStars

func starRow(stars int) string {
	return strings.Repeat("⭐", stars) + strings.Repeat("▪️", game.MostStars-stars)
}

// TrackName names a track.
func TrackName(l *lang.Language, track int) lang.Arg {
	return lang.Text(l.Say(level.Tracks[track].Label))
}

func trackHeading(l *lang.Language, track int, stars game.Stars) string {
	return l.Say("levels.track", TrackName(l, track), lang.Int(stars.InTrack(track)), lang.Int(starsInTrack))
}

// TrackMap has a row for each track, with a mark for each level.
func TrackMap(l *lang.Language, stars game.Stars) string {
	marks := [game.MostStars + 1]string{"⬛", "✅", "✅", "⭐"}
	lines := []string{l.Say("levels.heading")}
	for track := range level.Tracks {
		var row strings.Builder
		for number := 1; number <= game.LevelsPerTrack; number++ {
			row.WriteString(marks[stars[game.Level{Track: track, Number: number}]])
		}
		lines = append(lines, trackHeading(l, track, stars), row.String())
	}
	return Lines(append(lines, l.Say("levels.legend"))...)
}

// LevelName is a level's number and name.
func LevelName(l *lang.Language, of game.Level) string {
	name, _ := level.Words(of)
	return fmt.Sprintf("%d. %s", of.Number, l.Say(name))
}

// TrackPage lists each level with its stars.
func TrackPage(l *lang.Language, track int, stars game.Stars) string {
	lines := []string{trackHeading(l, track, stars)}
	for number := 1; number <= game.LevelsPerTrack; number++ {
		listed := game.Level{Track: track, Number: number}
		lines = append(lines, starRow(stars[listed])+" "+LevelName(l, listed))
	}
	return Lines(lines...)
}

// StarTotal gives the stars of all tracks, if there are any.
func StarTotal(l *lang.Language, stars game.Stars) string {
	total := 0
	for _, earned := range stars {
		total += earned
	}
	if total == 0 {
		return ""
	}
	return l.Say("stats.stars", lang.Int(total), lang.Int(len(level.Tracks)*starsInTrack))
}

// earned shows a win's stars, and says how to get the rest.
func earned(l *lang.Language, g *game.Game) string {
	switch g.Stars() {
	case 0:
		return ""
	case game.MostStars:
		return starRow(game.MostStars)
	default:
		return starRow(g.Stars()) + " " + l.Say("levels.forThree")
	}
}

// Card tells of a day's rule, and shows none of its puzzle.
func Card(l *lang.Language, day game.Day, theme game.Theme) string {
	first := game.Level{Track: theme.Track(), Number: 1}
	p, best := level.Puzzle(first)
	heading := l.Say("card.heading", lang.Text(day.String()), ThemeName(l, theme))
	return Lines(heading, l.Say("card.newRule"), "> "+ruleLine(l, p.Rule), ThemeLine(l, theme), l.Say("card.choose", lang.Int(best)))
}
