package view

import (
	"hanoi/internal/game"
	"hanoi/internal/lang"
)

// themeWords has each theme's name, and a line for its board if the rule's own does not say enough.
var themeWords = map[game.Theme]struct{ name, line lang.Key }{
	game.WarmUp:     {name: "theme.warmUp"},
	game.Rearrange:  {name: "theme.rearrange", line: "theme.rearrangeLine"},
	game.FourPegs:   {name: "theme.fourPegs"},
	game.OneWay:     {name: "rule.cyclic"},
	game.Star:       {name: "rule.star"},
	game.TwoColours: {name: "rule.bicolour"},
	game.Magnets:    {name: "rule.magnetic", line: "theme.magnetsLine"},
	game.SixDisks:   {name: "theme.sixDisks"},
}

// ThemeName names a kind of daily puzzle.
func ThemeName(l *lang.Language, theme game.Theme) lang.Arg {
	return lang.Text(l.Say(themeWords[theme].name))
}

// ThemeLine is empty if the rule says all.
func ThemeLine(l *lang.Language, theme game.Theme) string {
	if line := themeWords[theme].line; line != "" {
		return l.Say(line)
	}
	return ""
}
