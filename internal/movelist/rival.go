package movelist

import (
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
	if hints.IsOneOutput {
		return t.unreadList()
	}
	return nil
}

func isComplaint(e *entry) bool { return e.class == complaint }

// isEmptyAnswer reports whether a line is "moves = []".
func isEmptyAnswer(e *entry) bool {
	t := e.Tokens
	return len(t) == 4 && t[0].Means(token.Steps, token.Author) && t[2].Kind == token.Open && t[3].Kind == token.Close
}

// unreadList looks outside the blocks for as many lines that may be moves as would make a list.
func (t text) unreadList() *flaw {
	var places []int
	blocks := t.blocks
	for _, p := range t.passages {
		for place, e := range p.entries() {
			for len(blocks) > 0 && blocks[0].end <= place {
				blocks = blocks[1:]
			}
			isInABlock := len(blocks) > 0 && blocks[0].has(place)
			if e.mayBeAMove() && !isInABlock && p.histories == nil {
				places = append(places, place)
			}
			if len(places) == shortestList {
				return &flaw{problem: NotAMove, place: places[0]}
			}
		}
	}
	return nil
}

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
	if other.length > 1 && (b.hasCaption(token.Expected) || other.title().Has(token.Student)) {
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
	areNumberedAnswers := other.title().Has(token.Author) && other.title().Count(token.Number) > 0 && other.title().IsWordedLike(b.title())
	areAlike := other.length == b.length || b.passage.setting == inAnswer || areNumberedAnswers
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
