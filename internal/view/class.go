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

// Class sums up a homework's entries: how many passed, each verdict's count, and the commonest slips.
func (a Audience) Class(class []game.HandIn) string {
	const mostSlips = 3
	if len(class) == 0 {
		return a.Lang.Say("homework.count", lang.Int(0))
	}
	passed := 0
	verdicts := map[string]int{}
	slips := map[string]int{}
	for _, h := range class {
		if h.Verdict == judge.Optimal.String() || h.Verdict == judge.Solved.String() {
			passed++
		}
		verdicts[a.Lang.Say(verdictNames[h.Verdict])]++
		if h.Slip != "" {
			slips[slipName(a.Lang, h.Slip)]++
		}
	}
	summary := Lines(a.Lang.Say("homework.passed", lang.Int(passed), lang.Int(len(class))), a.commonest(verdicts, len(verdicts)))
	if len(slips) == 0 {
		return summary
	}
	return Lines(summary, a.Lang.Say("homework.slips", lang.Text(a.commonest(slips, mostSlips))))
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
func (a Audience) ClassRows(class []game.HandIn) string {
	const most = 30
	var rows []string
	for _, h := range class[:min(len(class), most)] {
		rows = append(rows, strings.TrimSpace(fmt.Sprint(a.nameAmong(min(len(class), most), h.Player, h.Name), " ", h.Verdict, " ", slipName(a.Lang, h.Slip))))
	}
	if others := len(class) - most; others > 0 {
		rows = append(rows, a.Lang.Say("board.others", lang.Int(others)))
	}
	return Lines(rows...)
}

// OwnHandIn tells a student their result, and of the others only their number.
func (a Audience) OwnHandIn(own game.HandIn, students int) string {
	count := a.Lang.Say("homework.count", lang.Int(students))
	if own.Attempts == 0 {
		return Lines(a.Lang.Say("homework.notYet"), count)
	}
	verdict := lang.Text(a.Lang.Say(verdictNames[own.Verdict]))
	result := a.Lang.Say("homework.own", verdict, lang.Int(own.Moves), lang.Int(own.Attempts))
	if own.Slip != "" {
		result = Facts(result, a.Lang.Say("homework.ownSlip", lang.Text(slipName(a.Lang, own.Slip))))
	}
	return Lines(result, count)
}
