package view

import (
	"slices"
	"strings"

	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/render"
)

const mostPlayersNamed = 10

func (a Audience) win(g *game.Game) string {
	cheer := a.Lang.Say("won.perfect")
	switch extra := g.Made() - g.Best; {
	case g.Undone > 0:
		cheer = a.Lang.Say("won.withUndone", lang.Int(g.Made()), lang.Int(g.Undone))
	case extra > 0:
		cheer = a.Lang.Say("won.over", lang.Int(extra))
	}
	details := []string{a.Lang.Say("won.time", lang.Text(Clock(g.Elapsed())))}
	if a.isWatched(g) {
		var players []string
		for _, player := range g.Players {
			players = append(players, a.Mention(player).String())
		}
		details = append(details, a.Lang.Say("won.players", a.FirstOf(players, mostPlayersNamed)))
	}
	if g.Hints > 0 && !g.OnlookerTookHint() {
		details = append(details, a.Lang.Say("won.hints", lang.Int(g.Hints)))
	}
	text := Lines(cheer, earned(a.Lang, g), Facts(details...), a.WhyUnranked(g))
	if g.History.Len > render.MaxAnimatedMoves {
		return Lines(text, a.Lang.Say("won.noReplay", lang.Int(render.MaxAnimatedMoves)))
	}
	return text
}

// WhyUnranked says what keeps a win out of its ranking, if anything does.
func (a Audience) WhyUnranked(g *game.Game) string {
	_, hasRanking := g.Ranking()
	if !a.Shared || !hasRanking || g.Unaided() {
		return ""
	}
	var reasons []string
	if g.PlayerTookHint() {
		reasons = append(reasons, a.Lang.Say("won.hinted"))
	}
	if g.Batched {
		reasons = append(reasons, a.Lang.Say("won.batched"))
	}
	if g.IsRetry {
		reasons = append(reasons, a.Lang.Say("won.retry"))
	}
	if len(g.Players) > 1 {
		reasons = append(reasons, a.Lang.Say("won.shared"))
	}
	return a.Lang.Say("won.unranked", lang.Text(strings.Join(reasons, ", ")))
}

// Share tells others of a daily's win and its player's streak, and none of its moves.
func (a Audience) Share(g *game.Game, streak int) string {
	result := a.Lang.Say("daily.share", a.Mention(g.Starter), lang.Text(g.Day.String()), ThemeName(a.Lang, g.Theme()))
	score := Facts(a.Lang.Say("daily.shareScore", lang.Int(g.Made()), lang.Int(g.Best)), Clock(g.Elapsed()))
	undone := slices.Repeat([]int{1}, g.Undone) // it is not known when they were made, so they come last
	row := squares(append(game.Setbacks(g.Puzzle, g.History), undone...))
	return Lines(result, row, score, Streak(a.Lang, streak), a.WhyUnranked(g))
}

// squares draws a game as one row on a phone. Each square is an equal stretch of it, in the colour of its worst move.
func squares(setbacks []int) string {
	const most = 10
	colours := []string{"🟩", "🟨", "🟥"} // by how many moves were lost; a move that cannot be taken back may lose more than two
	count := min(len(setbacks), most)
	var row strings.Builder
	for i := range count {
		stretch := setbacks[i*len(setbacks)/count : (i+1)*len(setbacks)/count]
		row.WriteString(colours[min(slices.Max(stretch), len(colours)-1)])
	}
	return row.String()
}
