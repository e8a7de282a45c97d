// Package line says what one line of tokens is: moves, a position, a suspect or prose.
// It sees no other line. What a text's lines have in common comes to it as a [Style].
package line

import (
	"slices"

	"hanoi/internal/movelist/internal/token"
)

// A Kind is what a line is.
type Kind uint8

// The kinds.
const (
	Prose    Kind = iota
	Talk          // it names pegs as a plan, a heading or a description does
	Suspect       // it names pegs as a move does, and is none that can be read
	Position      // it says what is on the pegs
	Moves
)

// A Doubt is why a line that reads as moves may be none. The lines round it settle that.
type Doubt uint8

// The doubts.
const (
	NoDoubt Doubt = iota
	Mention       // bare values among other words, or a comment
	Plan          // it speaks of several disks or of the task
)

// A Line is what some tokens come to.
type Line struct {
	Tokens token.List
	Moves  []*Move
	Stacks []Stack

	Kind  Kind
	Doubt Doubt

	IsPlain       bool // it has no word that a move does not need
	IsHalf        bool // it has part of a move
	HasRemark     bool // beside its moves, it names two pegs that are not counted
	RepeatsItself bool // a comment or an aside reads as a move too, perhaps the same one

	// Stray is the first value that has no cell in a move, and no reason to be set aside.
	Stray token.Token

	// MovesBeforeDots is the number of moves before a "..." that follows one, or 0.
	MovesBeforeDots int32

	sample []*Move // of a long line: each of its moves, with few repeats

	begin, first, second int32 // the first move's first token, and its pegs
}

// A Notation is one way to write a move.
type Notation uint8

// The notations. Those after Directed are bare.
const (
	Repeated     Notation = iota // the [Sentence] that a text repeats
	Keyed                        // {"to": "C", "from": "A"}, or a row under a [Header]
	Directed                     // from A to C, A -> C
	Pair                         // A C, (A, C, 1), A-C
	NumberPair                   // 1 3
	NumberTriple                 // [1, 0, 2]
	Short                        // ac, 13

	Notations = int(Short) + 1
)

// A Cell is the place of a value in a move's text.
type Cell uint8

// The cells. The first and second are the source and the target, unless the notation leaves that open.
const (
	Earlier Cell = iota
	Before
	First
	Between
	Second
	After

	Cells = int(After) + 1
)

// A Move is the values that are written for one move. Equal moves of one [Reader] are the same pointer.
type Move struct {
	ID           int32 // its number among the distinct moves of its [Reader]
	Notation     Notation
	IsUnlabelled bool // no word, key or arrow says which of its cells are the pegs
	IsBracketed  bool
	Cells        [Cells]token.Token
	Disk         token.Token // if a word or a key says which value it is
}

// IsOnlyNumbers reports whether a move is in a notation that a drawing of the disks fits too.
func (m *Move) IsOnlyNumbers() bool {
	return m.Notation == NumberPair || m.Notation == NumberTriple
}

// IsTowerOfThree reports whether a move's numbers are 3, 2 and 1.
func (m *Move) IsTowerOfThree() bool {
	return m.Notation == NumberTriple && m.Cells[Before].Value == 3 && m.Cells[First].Value == 2 && m.Cells[Second].Value == 1
}

// IsBare reports whether a move is values alone, as prose and drawings have them too.
func (m *Move) IsBare() bool { return m.Notation > Directed }

func (m *Move) namesThreePegs() bool { return m.Notation == Pair && m.IsUnlabelled }

// Holds reports whether a token is one of a move's values.
func (m *Move) Holds(t token.Token) bool {
	isIt := func(own token.Token) bool { return own.Kind == t.Kind && own.Value == t.Value }
	return isIt(m.Disk) || slices.ContainsFunc(m.Cells[:], isIt)
}

// HasPegsOf reports whether two moves name the same pegs in the same way.
func (m *Move) HasPegsOf(other *Move) bool {
	return m.Cells[First].Value == other.Cells[First].Value && m.Cells[Second].Value == other.Cells[Second].Value
}

// WithoutMoves returns a copy of a line that turned out to be of another kind.
func (l Line) WithoutMoves(kind Kind) Line {
	return Line{Tokens: l.Tokens, Stacks: l.Stacks, Kind: kind}
}

// Dismissed returns a copy of a line whose doubt has gone against it.
func (l Line) Dismissed() Line {
	isACall := l.Moves[0].namesThreePegs() && l.Tokens.Count(token.Word) > 0
	if l.Doubt == Plan || isACall || IsTalk(l.Tokens) {
		return l.WithoutMoves(Talk)
	}
	return l.WithoutMoves(Suspect)
}

// EachMove returns the line's moves in the order of their first use. It may leave out repeats.
func (l *Line) EachMove() []*Move {
	if l.sample != nil {
		return l.sample
	}
	return l.Moves
}

// Opening returns the tokens before a line's first move.
func (l *Line) Opening() token.List { return l.Tokens[:l.begin] }

// A Wording is the words that stand just before a move's first peg, and between its pegs.
type Wording struct {
	Notation    Notation
	Peg         token.Kind
	Lead, Joint token.List
}

// Wording returns the wording of a line's first move.
func (l *Line) Wording() Wording {
	const longestLead = 4
	move := l.Moves[0]
	w := Wording{Notation: move.Notation, Peg: move.Cells[Second].Kind}
	begin := l.begin
	for begin > max(0, l.begin-longestLead) && l.Tokens[begin-1].Is(token.Word, token.Small, token.Number, token.Suffix) {
		begin--
	}
	w.Lead = l.Tokens[begin:l.begin]
	if l.first < l.second {
		w.Joint = l.Tokens[l.first+1 : l.second]
	}
	return w
}

// Key returns a map key that is equal for equal wordings.
func (w Wording) Key() string {
	return string([]byte{byte(w.Notation), byte(w.Peg), byte(len(w.Lead))}) + w.Lead.WordingKey() + w.Joint.WordingKey()
}

// Has reports whether a line's first move is in a wording, perhaps after other words.
func (l *Line) Has(w Wording) bool {
	own := l.Wording()
	if own.Notation != w.Notation || own.Peg != w.Peg || len(own.Lead) < len(w.Lead) {
		return false
	}
	return own.Lead[len(own.Lead)-len(w.Lead):].IsWordedLike(w.Lead) && own.Joint.IsWordedLike(w.Joint)
}

// IsJoinedLike reports whether the first moves of two lines have the same notation, and the same between their pegs.
func (l *Line) IsJoinedLike(other *Line) bool {
	own, its := l.Wording(), other.Wording()
	return own.Notation == its.Notation && own.Joint.IsWordedLike(its.Joint)
}
