package view

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"hanoi/internal/game"
	"hanoi/internal/judge"
	"hanoi/internal/lang"
)

// verdictNames has a sentence for each verdict's word, which other languages explain.
var verdictNames = map[string]lang.Key{
	judge.Optimal.String():    "verdict.optimal",
	judge.Solved.String():     "verdict.solved",
	judge.Unfinished.String(): "verdict.unfinished",
	judge.Illegal.String():    "verdict.illegal",
	judge.Unreadable.String(): "verdict.unreadable",
}

// Class sums up the attempts that count: their marks, their verdicts, and the commonest slips.
func (a Audience) Class(class []game.Work) string {
	const mostSlips = 3
	count := a.Lang.Say("homework.count", lang.Int(len(class)))
	if len(class) == 0 {
		return count
	}
	marks := map[game.Mark]int{}
	verdicts := map[string]int{}
	slips := map[string]int{}
	for _, work := range class {
		marks[work.Mark()]++
		counting := work.Counting()
		verdicts[a.Lang.Say(verdictNames[counting.Verdict])]++
		if counting.Slip != "" {
			slips[slipName(a.Lang, counting.Slip)]++
		}
	}
	passed := a.Lang.Say("homework.passed", lang.Int(marks[game.Passed]), lang.Int(marks[game.PassedLate]), lang.Int(marks[game.Failed]))
	lines := []string{count, passed, a.commonest(verdicts, len(verdicts))}
	if len(slips) > 0 {
		lines = append(lines, a.Lang.Say("homework.slips", lang.Text(a.commonest(slips, mostSlips))))
	}
	return Lines(lines...)
}

// commonest lists at most so many words with their counts.
func (a Audience) commonest(counts map[string]int, most int) string {
	words := slices.SortedFunc(maps.Keys(counts), func(x, y string) int {
		return cmp.Or(counts[y]-counts[x], strings.Compare(x, y))
	})
	var parts []string
	for _, word := range words[:min(len(words), most)] {
		parts = append(parts, a.Lang.Say("homework.tally", lang.Text(word), lang.Int(counts[word])))
	}
	return Facts(parts...)
}

// ClassRows has a line for as many students as fit in a message.
func (a Audience) ClassRows(class []game.Work) string {
	const most = 20
	var rows []string
	for _, work := range class[:min(len(class), most)] {
		counting := work.Counting()
		name := a.nameAmong(min(len(class), most), work.Student, work.Latest().Name)
		row := strings.TrimSpace(fmt.Sprint(name, " ", counting.Verdict, " ", slipName(a.Lang, counting.Slip)))
		rows = append(rows, Facts(row, a.lateness(counting)))
	}
	if others := len(class) - most; others > 0 {
		rows = append(rows, a.Lang.Say("board.others", lang.Int(others)))
	}
	return Lines(rows...)
}

func (a Audience) lateness(attempt game.Attempt) string {
	if !attempt.IsLate {
		return ""
	}
	return a.Lang.Say("mark.late")
}

// OwnWork tells a student their result, and of the others only their number.
func (a Audience) OwnWork(own game.Work, students int) string {
	count := a.Lang.Say("homework.count", lang.Int(students))
	if len(own.Attempts) == 0 {
		return Lines(a.Lang.Say("homework.notYet"), count)
	}
	counting := own.Counting()
	verdict := lang.Text(a.Lang.Say(verdictNames[counting.Verdict]))
	result := a.Lang.Say("homework.own", verdict, lang.Int(counting.Moves), lang.Int(own.Made()))
	if counting.Slip != "" {
		result = Facts(result, a.Lang.Say("homework.ownSlip", lang.Text(slipName(a.Lang, counting.Slip))))
	}
	return Lines(Facts(result, a.lateness(counting)), count)
}

// Receipt tells a student what has become of their newest attempt.
func (a Audience) Receipt(homework *game.Contest, work game.Work) string {
	newest := work.Attempts[len(work.Attempts)-1]
	lines := []string{a.Lang.Say("homework.recorded", lang.Int(newest.Number))}
	switch {
	case newest.Bytes > 0:
		lines[0] = a.Lang.Say("homework.recordedWithProgram", lang.Int(newest.Number))
	case homework.CollectsPrograms:
		lines = append(lines, a.Lang.Say("program.noRoom", lang.Int(game.StudentsRoom>>20)))
	}
	if newest.IsLate {
		lines = append(lines, a.Lang.Say("homework.isLate", lang.Text(Date(homework.Deadline))))
	}
	switch counting := work.Counting(); {
	case counting.Number != newest.Number:
		lines = append(lines, a.Lang.Say("homework.otherCounts", lang.Int(counting.Number), lang.Text(a.Lang.Say(verdictNames[counting.Verdict]))))
	case !counting.Passes():
		lines = append(lines, a.Lang.Say("homework.tryAgain"))
	}
	return Lines(lines...)
}
