package notation

import "strings"

// A kind is what a token means for a move.
type kind uint8

const (
	unknown kind = iota // a word that says nothing about moves
	filler              // one so usual in a move that it is dropped
	number
	letter
	place   // a peg named by a word; its value is 0, 1 or 2
	ordinal // "first", which names a peg if the word for one follows
	stray   // a short word that is nearly a move, such as "ax"
	from    // also stands before a peg
	to      // a word or an arrow
	back    // an arrow that points left
	disk    // "disk", before its number
	disks   // the plural, which marks talk about a pile
	peg     // "peg", before its name
	step    // "step", before its number
	steps   // the plural, after a count
	move    // the verb
	nth     // follows a number that comes before its noun
	open    // a bracket
	shut    // a bracket
	colon   // or an equals sign
	dot     // a full stop or a lone ")" right after a number
	divide  // a semicolon
)

// The values of a "to".
const (
	short   = 1 + iota // implied by a word like "ac"
	postfix            // it makes the value before it the source, as in Korean
)

type token struct {
	kind  kind
	lower bool // a letter in lower case
	value int
}

var vocabulary = func() map[string]token {
	words := map[string]token{}
	for t, list := range map[token]string{
		{kind: filler}: `the top topmost it and then next now finally number no size take put place
			text rarr quad 이동 옮깁니다 옮긴다 을 를 로 으로`,
		{kind: from}:               "from frm",
		{kind: to}:                 "to onto into toward towards rightarrow longrightarrow mapsto gt",
		{kind: to, value: postfix}: "에서",
		{kind: disk}:               "disk disc ring plate piece block 원반 원판 디스크",
		{kind: disks}:              "disks discs rings plates pieces blocks 개 개의",
		{kind: peg}:                "peg rod pole tower pillar post stack stick needle pin column spindle 기둥 막대 탑",
		{kind: step}:               "step turn",
		{kind: steps}:              "steps moves 회",
		{kind: move}:               "move moving moved transfer shift",
		{kind: nth}:                "st nd rd th 번",

		{kind: place, value: 0}: "left source src start beg origin 왼쪽 시작 출발",
		{kind: place, value: 1}: "middle mid center centre auxiliary aux spare helper temp tmp temporary buffer intermediate 가운데 중간 보조",
		{kind: place, value: 2}: "right target destination dest dst end goal 오른쪽 목표 도착",

		{kind: ordinal, value: 0}: "first",
		{kind: ordinal, value: 1}: "second",
		{kind: ordinal, value: 2}: "third",
	} {
		for word := range strings.FieldsSeq(list) {
			words[word] = t
		}
	}
	return words
}()

// particles are the Korean endings that attach to a noun.
var particles = []string{"에서", "으로", "로", "을", "를"}

// alphabets are the letters that programs give their pegs, in the order they are tried.
var alphabets = []string{"ABCDEFGHIJ", "XYZ", "LMR", "LCR", "PQR", "SAD", "SAT", "SHD", "STD", "SID"}
