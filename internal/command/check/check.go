// Package check is the commands that judge a move list: typed, pasted into a form, in files, or in someone's message.
package check

import (
	"context"
	"slices"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/command/internal/lists"
	"hanoi/internal/judge"
	"hanoi/internal/view"
)

var (
	movesOption = chat.Text{Name: "moves", About: "option.moves"}
	fileOption  = chat.Attachment{Name: "file", About: "option.file"}
	jsonOption  = chat.Flag{Name: "json", About: "option.json", ForScripts: true}
	jsonlOption = chat.Flag{Name: "jsonl", About: "option.jsonl", ForScripts: true}
)

type feature struct{ referee fair.Referee }

// New returns the feature.
func New(referee fair.Referee) chat.Feature {
	f := &feature{referee: referee}
	return chat.Feature{
		Commands: []chat.Command{
			{
				Name:    "check",
				About:   "about.check",
				Example: "moves:ab ac bc",
				Options: slices.Concat([]chat.Option{movesOption, fileOption}, taskOptions.Declare(jsonOption, strictOption, jsonlOption, formatOption, namesOption)),
				Handle:  f.check,
			},
			{Name: "Check moves", About: "menu.check", OnMessage: true, Answer: chat.Private, Handle: f.checkMessage},
		},
		Actions: []chat.Binding{formAction.Bind(f.submitForm), privateFormAction.Bind(f.submitForm)},
	}
}

func (f *feature) check(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	moves, typed := movesOption.Of(r)
	uploads := r.Uploads
	switch {
	case typed && r.Has(fileOption):
		return chat.Reply{}, lists.ErrBoth
	case typed:
		uploads = []chat.Upload{chat.Typed(moves)}
	case len(uploads) == 0 && r.Has(fileOption):
		return chat.Reply{}, lists.ErrUnreachable
	}
	if jsonlOption.Of(r) && len(uploads) > 0 {
		return checkRows(ctx, r, uploads), nil
	}
	task, err := taskOf(r)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case len(uploads) == 0:
		return openForm(r, task), nil
	case len(uploads) > 1 || jsonOption.Of(r):
		return checkAll(ctx, r, uploads, task), nil
	}
	return f.checkOne(ctx, r, uploads[0], task, optionsAtHand(r))
}

func optionsAtHand(r *chat.Request) view.Options {
	if jsonlOption.Spec().WorksIn(r.Frontend) {
		return view.ScriptOptions
	}
	return view.CommandOptions
}

// checkMessage judges a message's file, or else its text. It is someone else's work, so the verdict is private.
func (f *feature) checkMessage(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	if len(r.Uploads) == 0 {
		return chat.Reply{}, lists.ErrUnreachable
	}
	return f.checkOne(ctx, r, r.Uploads[0], judge.Task{}, view.OptionsElsewhere)
}

func (f *feature) checkOne(ctx context.Context, r *chat.Request, list chat.Upload, task judge.Task, options view.Options) (chat.Reply, error) {
	verdict, err := lists.Judge(ctx, r, list, task)
	if err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Reply{Text: view.Verdict(r.Lang, verdict, task, options), Script: chat.Script{Status: status(verdict.Outcome)}}
	if verdict.Outcome == judge.Unreadable {
		reply.Answer = chat.Private
		return reply, nil
	}
	return f.referee.Answer(r, verdict.Puzzle, func(fair.Terms) (chat.Reply, error) { return reply, nil })
}

func status(outcome judge.Outcome) int {
	switch outcome {
	case judge.Unreadable:
		return chat.StatusMistake
	case judge.Illegal, judge.Unfinished:
		return chat.StatusFailed
	default:
		return 0
	}
}
