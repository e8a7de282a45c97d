// Package levels is the tracks of short puzzles that are played for stars. Package level has the puzzles.
package levels

import (
	"context"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/board"
	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/level"
	"hanoi/internal/view"
)

var (
	trackOption = chat.Choice[level.Track]{
		Name: "track", About: "option.track", Values: level.Tracks,
		Label: func(t level.Track) lang.Key { return t.Label },
	}
	levelOption = chat.Number{Name: "level", About: "option.level", Min: 1, Max: game.LevelsPerTrack}
)

type feature struct{ boards *board.Boards }

// New adds the kind to the boards, and returns the feature.
func New(boards *board.Boards) chat.Feature {
	f := &feature{boards: boards}
	boards.Add(game.AtLevel, board.Kind{Screen: f.screen, WayBack: wayBack})
	options := []chat.Option{trackOption, levelOption}
	commands := []chat.Command{{Name: "levels", About: "about.levels", Options: options, Answer: chat.Private, Handle: f.levels}}
	return boards.Feature(commands, levelAction.Bind(f.pressLevel), mapAction.Bind(f.pressMap))
}

func (f *feature) levels(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	chosen := game.Level{Track: trackOption.Index(r), Number: levelOption.Of(r)}
	switch {
	case r.Has(levelOption):
		return f.openLevel(ctx, r, chosen)
	case r.Has(trackOption):
		return f.trackPage(ctx, r, chosen.Track)
	default:
		return f.trackMap(ctx, r)
	}
}

// levelFields are those of a button that opens a level, or with the number 0 its track.
func levelFields(l *game.Level) []chat.Field {
	return []chat.Field{chat.Int(&l.Track), chat.Int(&l.Number)}
}

// These stand only on private messages, and take their place.
var (
	levelAction = board.Action("level", levelFields)
	mapAction   = chat.Action[struct{}]{Name: "tracks", Answer: chat.Update}
)

func trackButton(l *lang.Language, track int) chat.Button {
	return levelAction.Button(l.Say("button.levels"), game.Level{Track: track})
}

func nextButton(l *lang.Language, after game.Level) chat.Button {
	label := lang.Key("button.nextLevel")
	if after.Next().Number == game.Another {
		label = "button.another"
	}
	return levelAction.Button(l.Say(label), after.Next())
}

func (f *feature) pressLevel(ctx context.Context, r *chat.Request, chosen game.Level) (chat.Reply, error) {
	switch {
	case chosen.Track >= len(level.Tracks) || chosen.Number > game.Another:
		return chat.Reply{}, chat.ErrUnknownButton
	case chosen.Number == 0:
		return board.InPlace(f.trackPage(ctx, r, chosen.Track))
	default:
		return board.InPlace(f.openLevel(ctx, r, chosen))
	}
}

func (f *feature) pressMap(ctx context.Context, r *chat.Request, _ struct{}) (chat.Reply, error) {
	return board.InPlace(f.trackMap(ctx, r))
}

// openLevel starts a level, or brings it back if the asker is in the middle of it.
func (f *feature) openLevel(ctx context.Context, r *chat.Request, chosen game.Level) (chat.Reply, error) {
	g := f.boards.NewGame(ctx, r, game.AtLevel)
	g.Level = chosen
	g.Puzzle, g.Best = level.Puzzle(chosen)
	return f.boards.Open(ctx, r, g, func(begun *game.Game) bool { return begun.Level == chosen })
}

func (f *feature) trackMap(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	stars, err := f.boards.Store.Stars(ctx, r.User)
	var buttons []chat.Button
	for i, track := range level.Tracks {
		buttons = append(buttons, levelAction.Button(r.Lang.Say(track.Label), game.Level{Track: i}))
	}
	return chat.Reply{Answer: chat.Private, Text: view.TrackMap(r.Lang, stars), Rows: board.InRows(buttons)}, err
}

// trackPage has a button for the first level that has not been won, and a menu of them all.
func (f *feature) trackPage(ctx context.Context, r *chat.Request, track int) (chat.Reply, error) {
	stars, err := f.boards.Store.Stars(ctx, r.User)
	menu := chat.Menu{Prompt: r.Lang.Say("levels.choose")}
	for number := 1; number <= game.LevelsPerTrack; number++ {
		listed := game.Level{Track: track, Number: number}
		menu.Choices = append(menu.Choices, levelAction.Button(view.LevelName(r.Lang, listed), listed))
	}
	var buttons []chat.Button
	if next := stars.FirstUnwon(track); next.Number != game.Another {
		buttons = append(buttons, levelAction.Button(r.Lang.Say("levels.play", lang.Int(next.Number)), next))
	}
	another := nextButton(r.Lang, game.Level{Track: track, Number: game.LevelsPerTrack})
	buttons = append(buttons, another, mapAction.Button(r.Lang.Say("button.back"), struct{}{}))
	buttons[0].Tone = chat.Inviting
	return chat.Reply{Answer: chat.Private, Text: view.TrackPage(r.Lang, track, stars), Rows: [][]chat.Button{buttons}, Menu: &menu}, err
}
