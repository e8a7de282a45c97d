package view

import (
	"fmt"
	"slices"
	"strings"

	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/level"
)

const starsInTrack = game.LevelsPerTrack * game.MostStars

func starRow(stars int) string {
	return strings.Repeat("★", stars) + strings.Repeat("☆", game.MostStars-stars)
}

// TrackName names a track.
func TrackName(l *lang.Language, track int) lang.Arg {
	return lang.Text(l.Say(level.Tracks[track].Label))
}

// TrackMap has a row for each track, with a digit for each level's stars.
func TrackMap(l *lang.Language, stars game.Stars) string {
	var rows []string
	for track := range level.Tracks {
		var digits strings.Builder
		for number := 1; number <= game.LevelsPerTrack; number++ {
			digits.WriteByte(".123"[stars[game.Level{Track: track, Number: number}]])
		}
		rows = append(rows, fmt.Sprintf("%s %2d/%d %v", &digits, stars.InTrack(track), starsInTrack, TrackName(l, track)))
	}
	return Lines(l.Say("levels.heading"), CodeBlock(Lines(rows...)), l.Say("levels.legend"))
}

// TrackPage has each level's stars, laid out like the buttons below it.
func TrackPage(l *lang.Language, track int, stars game.Stars) string {
	const inRow = 3
	var cells, rows []string
	for number := 1; number <= game.LevelsPerTrack; number++ {
		cells = append(cells, fmt.Sprintf("%2d %s", number, starRow(stars[game.Level{Track: track, Number: number}])))
	}
	for row := range slices.Chunk(cells, inRow) {
		rows = append(rows, strings.Join(row, "  "))
	}
	heading := l.Say("levels.track", TrackName(l, track), lang.Int(stars.InTrack(track)), lang.Int(starsInTrack))
	return Lines(heading, ruleLine(l, level.Tracks[track].Rule), CodeBlock(Lines(rows...)), l.Say("levels.choose"))
}

// StarTotals gives the stars of each track that has any.
func StarTotals(l *lang.Language, stars game.Stars) string {
	var totals []string
	for track := range level.Tracks {
		if sum := stars.InTrack(track); sum > 0 {
			totals = append(totals, fmt.Sprintf("%v %d/%d", TrackName(l, track), sum, starsInTrack))
		}
	}
	if len(totals) == 0 {
		return ""
	}
	return l.Say("stats.stars", lang.Text(Facts(totals...)))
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
	idea, _ := level.Idea(first) // every track begins with one
	heading := l.Say("board.daily", lang.Text(day.String()), ThemeName(l, theme))
	return Lines(heading, l.Say("card.newRule"), "> "+ruleLine(l, p.Rule), "> "+l.Say(idea), ThemeLine(l, theme), l.Say("card.choose", lang.Int(best)))
}
