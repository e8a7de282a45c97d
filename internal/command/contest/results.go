package contest

import (
	"context"
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/game"
	"hanoi/internal/ident"
	"hanoi/internal/lang"
	"hanoi/internal/store"
	"hanoi/internal/view"
)

var resultsAction = chat.Action[ident.ID]{Name: "results", Fields: chat.OneNumber[ident.ID], Answer: chat.Update}

// resultsButton returns the button that shows a contest's table to whoever presses it.
func resultsButton(l *lang.Language, contest ident.ID) chat.Button {
	return resultsAction.Button(l.Say("button.results"), contest)
}

func (f *Feature) pressResults(ctx context.Context, r *chat.Request, c *game.Contest) (chat.Reply, error) {
	results := f.raceResults
	if c.Kind == game.Homework {
		results = f.homeworkResults
	}
	reply, err := results(ctx, r, c)
	reply.Answer = chat.Private
	return reply, err
}

// raceResults is the post's table with the asker's own place. It has the post's buttons too, in case that is gone.
func (f *Feature) raceResults(ctx context.Context, r *chat.Request, race *game.Contest) (chat.Reply, error) {
	state, err := f.raceState(ctx, race, r.At, r.User)
	if err != nil {
		return chat.Reply{}, err
	}
	text := view.Lines(audience(r.Lang).Race(state), audience(r.Lang).Place(state.Table))
	text = withRemark(r, text, audience(r.Lang).Expiry(race))
	reply := chat.Reply{Text: text, Rows: [][]chat.Button{raceButtons(r.Lang, state)}}
	if !race.IsRunBy(fair.Actor(r)) {
		return reply, nil
	}
	reply.Rows = append(reply.Rows, endingButtons(r, race))

	ranking := game.Ranking{Of: game.OneRace, Race: race.ID}
	table, err := f.Store.Table(ctx, store.TableQuery{Server: race.Server, Ranking: ranking, Head: game.MaxRacers})
	if err != nil || table.Players == 0 {
		return reply, err
	}
	files, err := tableFiles(r, race, raceTable(table.Head), r.Lang.Say("race.alt"))
	reply.TryToAttach(r, func(reason string) string { return withRemark(r, text, reason) }, files...)
	return reply, err
}

// withRemark adds a line to a text, unless a full table has left no room for it.
func withRemark(r *chat.Request, text, remark string) string {
	if whole := view.Lines(text, remark); r.Frontend.Fits(whole) {
		return whole
	}
	return text
}

// homeworkResults shows the class to whoever runs the homework, and to anyone else their own result.
func (f *Feature) homeworkResults(ctx context.Context, r *chat.Request, homework *game.Contest) (chat.Reply, error) {
	reader := audience(r.Lang)
	if !homework.IsRunBy(fair.Actor(r)) {
		own, students, err := f.Store.OwnWork(ctx, homework.ID, r.User)
		return chat.Reply{Text: view.Lines(reader.OwnWork(own, students), reader.Expiry(homework))}, err
	}
	class, err := f.Store.Class(ctx, homework.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	class = byName(class)
	summary := view.Lines(reader.ContestLine(homework, r.At), reader.Due(homework), reader.Class(class), reader.Expiry(homework))
	reply := chat.Reply{Text: summary, Rows: teachersButtons(r, homework, len(class))}
	if len(class) == 0 {
		return reply, nil
	}
	files, err := tableFiles(r, homework, classTable(homework, class), r.Lang.Say("homework.alt"))
	asText := func(reason string) string { return view.Lines(summary, reason, reader.ClassRows(class)) }
	reply.TryToAttach(r, asText, files...)
	return reply, err
}

func teachersButtons(r *chat.Request, homework *game.Contest, students int) [][]chat.Button {
	downloads := []chat.Button{gradebookAction.Button(r.Lang.Say("button.gradebook"), struct{}{})}
	if homework.CollectsPrograms {
		programs := programsAction.Button(r.Lang.Say("button.programs"), programsButton{Contest: homework.ID, Part: 1})
		programs.Disabled = students == 0
		downloads = slices.Insert(downloads, 0, programs)
	}
	changes := slices.Insert(endingButtons(r, homework), 0, deadlineAction.Button(r.Lang.Say("button.deadline"), homework.ID))
	if !homework.IsOpen(r.At) {
		changes[1] = reopenAction.Button(r.Lang.Say("button.reopen"), homework.ID)
	}
	return [][]chat.Button{downloads, changes}
}

func endingButtons(r *chat.Request, c *game.Contest) []chat.Button {
	closeNow := closeAction.Button(r.Lang.Say("button.closeNow"), c.ID).In(chat.Dangerous)
	closeNow.Disabled = !c.IsOpen(r.At)
	return []chat.Button{closeNow, askToDeleteAction.Button(r.Lang.Say("button.delete"), c.ID)}
}
