package learn

import (
	"hanoi/internal/chat"
	"hanoi/internal/judge"
	"hanoi/internal/lang"
	"hanoi/internal/view"
)

// languages are those that the program is shown in. In lower case, each names its file and its highlighting.
var languages = []string{"Python", "C", "Java", "Go"}

const inPython = 0

// programAction shows the finished program in one of the languages.
var programAction = action("program", chat.OneNumber[int])

func pressProgram(t tap, language int) (screen, error) {
	if language >= len(languages) {
		return screen{}, chat.ErrUnknownButton
	}
	return buildLesson.show(t.Lang, programPage(t.Lang, language, t.Lang.Say("learn.program"))), nil
}

func programPage(l *lang.Language, language int, above string) page {
	program := newListing("function", language).withFunction(judge.RightFunction()).withComments(l)
	var row []chat.Button
	for i, label := range languages {
		row = append(row, programAction.Button(label, i))
	}
	return reading(view.Lines(above, program.block(), l.Say("learn.programEnds")), row, []chat.Button{checkButton(l)})
}
