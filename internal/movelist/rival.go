package movelist

import (
	"slices"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// objection returns why the chosen list must not pass, whatever the other lists are, or nil.
func (t text) objection(b block, hints Hints) *flaw {
	if failed := t.whole.first(ErrorMessage, isComplaint); failed != nil {
		return failed
	}
	if b.passage.setting == inThought {
		return &flaw{problem: NoAnswer, place: b.end - 1}
	}
	rest := t.whole.from(b.end)
	if empty := rest.first(NoAnswer, isEmptyAnswer); empty != nil && !rest.contains((*entry).isCode) {
		return empty
	}
	isLast := b.begin == t.blocks[len(t.blocks)-1].begin
	if isLast && b.hasCaption(token.Expected) && rest.contains(headsTheOutput) {
		return rest.first(NoAnswer, headsTheOutput)
	}
	if hints.IsOneOutput {
		return t.unreadList()
	}
	return nil
}

// secondJSONAnswer returns a flaw at the second line if a text begins as a file of answers does, one to a line.
func (t text) secondJSONAnswer() *flaw {
	rows := t.whole.trimmedTo((*entry).hasWords)
	rows = rows.upTo(min(rows.end, rows.begin+2))
	isNoRow := func(e *entry) bool {
		return e.Tokens.At(0) != token.Token{Kind: token.Open, Value: '{'} && !e.isJSONAnswer()
	}
	if rows.end-rows.begin < 2 || rows.contains(isNoRow) || !t.whole.contains((*entry).isJSONAnswer) {
		return nil
	}
	return &flaw{problem: SeveralAnswers, place: rows.begin + 1}
}

func isComplaint(e *entry) bool { return e.class == complaint || e.class == segfault }

func headsTheOutput(e *entry) bool { return e.isCaption(token.Output) && !e.isCaption(token.Expected) }

// isEmptyAnswer reports whether a line is "moves = []".
func isEmptyAnswer(e *entry) bool {
	t := e.Tokens
	return len(t) == 4 && t[0].Means(token.Steps, token.Author) && t[2].Kind == token.Open && t[3].Kind == token.Close
}

// unreadList looks outside the blocks for as many lines that may be moves as would make a list.
func (t text) unreadList() *flaw {
	found := 0
	for _, p := range t.passages {
		for place, e := range p.entries() {
			_, isInABlock := slices.BinarySearchFunc(t.blocks, place, block.compare)
			if e.mayBeAMove() && !isInABlock && p.histories == nil {
				found++
			}
			if found == shortestList {
				return &flaw{problem: NotAMove, place: place}
			}
		}
	}
	return nil
}

// compare says whether a block is before a place, has it, or is after it.
func (b block) compare(place int) int { return min(max(place, b.begin), b.end-1) - place }

// mayBeAMove reports whether a line names pegs, and is no heading, call or code.
func (e *entry) mayBeAMove() bool {
	isSurelyTalk := e.Kind == line.Talk && (line.IsTalk(e.Tokens) || e.Tokens.Count(token.Open) > 0)
	return e.namesPegs() && !isSurelyTalk && !e.isCode()
}

// rivals returns the other lists that claim to be the answer too. In one program's output, all do.
func (t text) rivals(b block, hints Hints) []Rival {
	problem := SeveralAnswers
	if hints.IsOneOutput {
		problem = TwoLists
	}
	var rivals []Rival
	for _, other := range t.blocks {
		if other.begin == b.begin || (!hints.IsOneOutput && !t.isAnotherAnswer(other, b)) {
			continue
		}
		rival := Rival{Problem: t.errorOf(&flaw{problem: problem, place: max(b.begin, other.begin)})}
		if len(rivals) == mostCuts { // too many to compare
			return append(rivals, rival)
		}
		read := newChosen(other)
		rival.Readings, _ = t.readings(read, columnsOf(read).assignments(), hints)
		rival.MayBeARun = t.mayBeRuns(other, b, hints.Disks)
		rivals = append(rivals, rival)
	}
	return rivals
}

// isAnotherAnswer reports whether a list stands beside the chosen one as its equal, and not as a draft or an example.
func (t text) isAnotherAnswer(other, b block) bool {
	const wordsInTitle = 5
	if other.length > 1 && (b.hasCaption(token.Expected) || other.title().Has(token.Student, token.Output)) {
		return true
	}
	first, second := other, b
	if first.begin > second.begin {
		first, second = second, first
	}
	// One author talks on between a draft and the answer. Answers that were pasted together have at most a title.
	talksOn := func(e *entry) bool {
		isNew := !first.justAbove().contains(func(title *entry) bool { return title == e })
		return e.Tokens.Has(token.Final, token.Retraction) || isNew && (e.Tokens.Count(token.Word) > wordsInTitle || e.namesPegs())
	}
	between := t.whole.from(first.end).upTo(second.begin)
	areAlike := other.length == b.length || b.passage.setting == inAnswer || other.title().Has(token.Author) && other.title().IsWordedLike(b.title())
	areWrittenOut := other.history == nil && b.history == nil && other.length >= shortestList
	return areAlike && areWrittenOut && other.passage.setting == b.passage.setting && !between.contains(talksOn)
}

// mayBeRuns reports whether the titles allow that another list is for another number of disks than the chosen one.
// Titles that differ must do so by a size, as "Mine" and "Teacher's" do not.
func (t text) mayBeRuns(other, b block, disks int) bool {
	below := t.whole.from(max(other.end, b.end))
	isAName := func(title token.List) bool {
		givesASize := title.Count(token.Number) > 0 || title.Has(token.Disk, token.Pile, token.Task)
		endsEachRun := below.contains(func(e *entry) bool { return e.Tokens.IsWordedLike(title) })
		return title.Count(token.Word) > 0 && !givesASize && !endsEachRun
	}
	haveNames := (isAName(other.title()) || isAName(b.title())) && !other.title().IsWordedLike(b.title())
	isForTheTask := other.isTitledFor(disks, haveCountsInTitles([]block{other, b}))
	return !haveNames && !isForTheTask && other.hasCaption(token.Expected) == b.hasCaption(token.Expected)
}
