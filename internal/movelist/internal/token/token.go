// Package token cuts a line of text into numbers, letters, words, arrows and punctuation.
// Quotes, Markdown and colours mean nothing and are dropped. Any other character becomes a [Mark].
package token

import "slices"

// A Token is one word, number or sign. The zero Token stands for nothing.
type Token struct {
	Kind  Kind
	Sense Sense
	Value Value
}

// A Kind is what a token looks like.
type Kind uint8

// The kinds.
const (
	None Kind = iota
	Number
	Capital // a lone letter from A to Z
	Small   // a lone letter from a to z
	Word
	Suffix // letters joined to a value, as in "3rd" and "A'dan"; they change with the value, so they have none of their own
	Arrow
	BackArrow
	Dash
	Open // a bracket, which is its value
	Close
	Comma // or ; | / or a tab, which is its value
	Colon // or = or ?
	Stop  // a full stop or !
	Dots
	Comment // # or //
	Mark
)

// A Value is a number, a letter in either case, or a word's index among the [Words] of a text.
type Value uint16

// The ranges of values.
const (
	Large     Value = 100 // any number from here up, any fraction, and any that is negative
	LetterA   Value = Large + 1
	firstWord Value = LetterA + 26
)

// Is reports whether the token is of one of the kinds.
func (t Token) Is(kinds ...Kind) bool { return slices.Contains(kinds, t.Kind) }

// Means reports whether the token has one of the senses.
func (t Token) Means(senses ...Sense) bool { return slices.Contains(senses, t.Sense) }

// IsLetter reports whether the token is a lone letter.
func (t Token) IsLetter() bool { return t.Kind == Capital || t.Kind == Small }

// IsText reports whether the token is a letter or a word.
func (t Token) IsText() bool { return t.IsLetter() || t.Kind == Word }

// IsPlace reports whether the token is a word that names a peg, such as "left" or "target".
func (t Token) IsPlace() bool { return t.Sense >= FirstPlace }

// IsDisk reports whether a word or a colour shows the token to be a disk.
func (t Token) IsDisk() bool { return t.Sense >= NamedDisk && t.Sense <= BlueDisk }

// IsPadding reports whether the token is a word such as "move" or "the", which a line may have and still be nothing but a move.
func (t Token) IsPadding() bool { return t.Means(Verb, Filler) }

// IsValue reports whether the token can be a peg or a disk, with nothing more known of the text.
func (t Token) IsValue() bool { return t.Kind == Number || t.IsLetter() || t.IsPlace() }

// LeadsTo reports whether the token is an arrow or a word such as "to".
func (t Token) LeadsTo() bool { return t.Kind == Arrow || t.Sense == To }

// Wording returns the token without what changes from one move to the next.
func (t Token) Wording() Token {
	switch {
	case t.Is(Number, Capital):
		return Token{Kind: t.Kind}
	case t.Sense == Particle:
		return Token{Kind: Suffix}
	default:
		return t
	}
}

// A List is the tokens of a line, or some of them.
type List []Token

// At returns the zero token outside the list.
func (l List) At(i int) Token {
	if i < 0 || i >= len(l) {
		return Token{}
	}
	return l[i]
}

// Has reports whether any token has one of the senses.
func (l List) Has(senses ...Sense) bool {
	return slices.ContainsFunc(l, func(t Token) bool { return t.Means(senses...) })
}

// NamesADisk reports whether any token is shown to be a disk.
func (l List) NamesADisk() bool { return slices.ContainsFunc(l, Token.IsDisk) }

// BeforeComment returns the tokens up to the first that begins a comment.
func (l List) BeforeComment() List {
	if comment := slices.Index(l, Token{Kind: Comment}); comment >= 0 {
		return l[:comment]
	}
	return l
}

// Count returns how many tokens are of a kind.
func (l List) Count(kind Kind) int {
	n := 0
	for _, t := range l {
		if t.Kind == kind {
			n++
		}
	}
	return n
}

// IsWordedLike reports whether two lists differ only in their values.
func (l List) IsWordedLike(other List) bool {
	return slices.EqualFunc(l, other, func(a, b Token) bool { return a.Wording() == b.Wording() })
}

// WordingKey returns a map key that is equal for lists that are worded alike.
func (l List) WordingKey() string {
	key := make([]byte, 0, 3*len(l))
	for _, t := range l {
		t = t.Wording()
		key = append(key, byte(t.Kind), byte(t.Value), byte(t.Value>>8))
	}
	return string(key)
}
