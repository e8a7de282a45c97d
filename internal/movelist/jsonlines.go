package movelist

import (
	"encoding/json"
	"strings"
)

// A jsonKind says what a line is that is a whole JSON value.
type jsonKind struct {
	isObject bool
	isAnswer bool // it holds several moves, or a text of several lines
}

func jsonKindOf(text string, moves int) jsonKind {
	text = strings.TrimSuffix(strings.TrimSpace(text), ",")
	isObject := strings.HasPrefix(text, "{")
	isAnswer := moves > 1 || strings.Contains(text, `\n`)
	mayBeJSON := isObject || (isAnswer && strings.HasPrefix(text, "["))
	if !mayBeJSON || !json.Valid([]byte(text)) {
		return jsonKind{}
	}
	return jsonKind{isObject: isObject, isAnswer: isAnswer}
}

// jsonLines finds out whether a text is a file of answers, one to a line.
type jsonLines struct {
	lines, objects, answers, values int
	secondPlace                     int
}

func (j *jsonLines) add(kind jsonKind, place int) {
	j.lines++
	if kind == (jsonKind{}) {
		return
	}
	j.values++
	if j.values == 2 {
		j.secondPlace = place
	}
	if kind.isObject {
		j.objects++
	}
	if kind.isAnswer {
		j.answers++
	}
}

func (j *jsonLines) areSeveralAnswers() bool {
	areSeveral := j.answers > 1 || (j.answers == 1 && j.objects > 1)
	return areSeveral && 2*j.values >= j.lines
}
