package chat

import (
	"math/big"
	"strconv"
)

// A Field writes and reads one part of a payload, through a pointer to it.
type Field interface {
	// Encode returns short text with no colon in it.
	Encode() string
	// Decode undoes Encode. It reports false for text that Encode cannot have written.
	Decode(text string) (ok bool)
}

const base = 36

// Int is the field of a number that is not negative.
func Int[N ~int | ~int64](n *N) Field { return intField[N]{n: n} }

// OneNumber is the Fields of an [Action] whose payload is just a number.
func OneNumber[N ~int | ~int64](n *N) []Field { return []Field{Int(n)} }

type intField[N ~int | ~int64] struct{ n *N }

func (f intField[N]) Encode() string { return strconv.FormatInt(int64(*f.n), base) }

func (f intField[N]) Decode(text string) bool {
	n, err := strconv.ParseInt(text, base, 64)
	*f.n = N(n)
	return err == nil && *f.n >= 0
}

// BigInt is the field of a number of any size that is not negative.
func BigInt(n **big.Int) Field { return bigField{n: n} }

type bigField struct{ n **big.Int }

func (f bigField) Encode() string { return (*f.n).Text(base) }

func (f bigField) Decode(text string) bool {
	n, ok := new(big.Int).SetString(text, base)
	*f.n = n
	return ok && n.Sign() >= 0
}

// Bits is one field for several flags, the first in the lowest bit. A later release can add flags at the end.
func Bits(flags ...*bool) Field { return bitsField(flags) }

type bitsField []*bool

func (f bitsField) Encode() string {
	var bits uint64
	for i, flag := range f {
		if *flag {
			bits |= 1 << i
		}
	}
	return strconv.FormatUint(bits, base)
}

func (f bitsField) Decode(text string) bool {
	bits, err := strconv.ParseUint(text, base, len(f))
	for i, flag := range f {
		*flag = bits&(1<<i) != 0
	}
	return err == nil
}
