package token

import "strings"

// numberWords are read only before a word such as "disks".
var numberWords = map[string]Value{"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "두": 2, "세": 3, "네": 4, "다섯": 5}

// labelValues gives each number, capital and size the sense that the words round it show.
func (w *Words) labelValues(tokens List) {
	for i, t := range tokens {
		before := tokens.At(i - 1)
		switch {
		case t.Sense == Empty && before.Sense == Disk: // what a program prints for a variable that was never set
			tokens[i] = Token{Kind: Number, Sense: NamedDisk, Value: Large}
		case t.Kind == Word && tokens.At(i+1).Sense == Pile && numberWords[strings.ToLower(w.Spelling(t.Value))] > 0:
			tokens[i] = Token{Kind: Number, Sense: Amount, Value: numberWords[strings.ToLower(w.Spelling(t.Value))]}
		case t.Kind == Number && t.Sense == Unknown:
			tokens[i].Sense = senseOfNumber(tokens, i)
		case t.IsLetter():
			tokens[i].Sense = senseOfLetter(tokens, i)
		case t.Sense == Size && before.Means(SecondPlace, ThirdPlace) && describesADisk(tokens, i): // "second smallest" is one name
			tokens[i] = Token{Kind: Word, Sense: NamedDisk, Value: w.valueOf(w.Spelling(before.Value) + w.Spelling(t.Value))}
			tokens[i-1].Sense = Filler
		case (t.Means(Size, SecondPlace, Colour) || t.Means(Red, Blue) && !w.HasColours) && describesADisk(tokens, i):
			tokens[i].Sense = NamedDisk
		}
		if w.HasColours && tokens[i].Sense == NamedDisk {
			tokens[i].Sense = colourBefore(tokens, i)
		}
	}
}

// colourBefore returns the sense of the number in "red disk 1".
func colourBefore(tokens List, disk int) Sense {
	switch words := tokens[max(0, disk-2):disk]; {
	case words.Has(Red):
		return RedDisk
	case words.Has(Blue):
		return BlueDisk
	default:
		return NamedDisk
	}
}

// describesADisk reports whether a size or a colour names a disk, as in "the green disk", "disk (small)" and "small to C".
func describesADisk(tokens List, i int) bool {
	after := tokens.At(i + 1)
	standsAlone := tokens[i].Sense == Size && (after.Sense == From || after.LeadsTo() || after.Kind == Colon)
	followsTheNoun := tokens[i].Sense != SecondPlace && nounBefore(tokens, i).Sense == Disk && !after.LeadsTo()
	return after.Sense == Disk || standsAlone || followsTheNoun
}

func senseOfLetter(tokens List, i int) Sense {
	before := tokens.At(i - 1)
	if before.Kind == Open {
		before = nounBefore(tokens, i)
	}
	isBeforeFrom := tokens.At(i+1).Means(From, MaybeFrom)
	isCapital := tokens[i].Kind == Capital // a small letter may be a word, as in "el disco a la torre"
	isUnfilled := tokens[i].Value == LetterA+'n'-'a' && tokens.At(i+1).IsText()
	switch {
	case before.Sense == Disk && (isCapital || isBeforeFrom || isUnfilled):
		return NamedDisk
	case before.Sense == Peg && isCapital:
		return NamedPeg
	case before.Sense == Verb && isBeforeFrom:
		return Moved
	default:
		return Unknown
	}
}

func senseOfNumber(tokens List, i int) Sense {
	noun := nounBefore(tokens, i)
	before := tokens.At(i - 1)
	after := tokens.At(i + 1)
	ending := i + 1
	if after.Kind == Dash {
		ending++
	}
	isOrdinal := before.Sense == Nth || after.Sense == Nth || tokens.At(ending).Kind == Suffix
	isOperator := func(t Token) bool { return t.Kind == Mark && (t.Value == '^' || t.Value == '+') }
	beginsDifference := after.Kind == Dash && tokens.At(i+3).Kind == Colon && tokens.At(i+4).Kind == Number && tokens.At(i+5).Kind != Comma
	isMovesNumber := before.Sense == Verb && after.Kind == Colon && tokens.At(i+2).Means(Filler, Verb, Disk, Size) // "Move 3: the top disk"
	isInFormula := beginsDifference || isOperator(before) || isOperator(after) || before.Is(Dash, Colon) && tokens.At(i-2).Sense == Amount
	isCompound := tokens.At(i+2).Kind == Word && tokens.At(i+2).Means(Unknown, Task, Pile, Peg, Author) // "a 3 disk game"
	beginsLine := i == 0 || (i == 1 && before.Is(Open, Dash, Arrow, Comment))
	switch {
	case noun.Sense == Disk && after.Sense != Counter:
		return NamedDisk
	case noun.Sense == Step || isMovesNumber || isStepOfTotal(tokens, i) || isStepOfTotal(tokens, i-2):
		return StepNumber
	case noun.Sense == Peg || before.Sense == From:
		return NamedPeg
	case isOrdinal && diskFollows(tokens, ending), after.Kind == Stop && tokens.At(i+2).Sense == DiskAfterNumber:
		return NamedDisk
	case before.IsPadding() && after.Means(From, MaybeFrom):
		return Moved
	case beginsLine && after.Is(Stop, Close):
		return Bullet
	case before.LeadsTo():
		return Unknown
	case diskFollows(tokens, i) && isCompound:
		return StepNumber
	case diskFollows(tokens, i) && tokens[i].Value != 1: // "1 disk" may be an amount, and "3 disk" cannot
		return Moved
	case isInFormula || after.Means(Pile, Steps, Counter) || diskFollows(tokens, i):
		return Amount
	case after.Kind == Dash && tokens.At(ending).Is(Word, Suffix):
		return Counted
	default:
		return Unknown
	}
}

// isStepOfTotal reports whether a token begins a label such as "3/7:" or "[3/7]".
func isStepOfTotal(tokens List, i int) bool {
	isFraction := tokens.At(i).Kind == Number && tokens.At(i+1) == Token{Kind: Comma, Value: '/'} && tokens.At(i+2).Kind == Number
	return isFraction && tokens.At(i+3).Is(Colon, Close, Stop, Word) && !tokens.At(i+4).Is(None, Comma, Open)
}

// nounBefore returns the word that a number may belong to, as in "disk 3", "disk no. 3 from" and "disk[3]".
func nounBefore(tokens List, number int) Token {
	before := tokens.At(number - 1)
	isInBrackets := before.Kind == Open && tokens.At(number+1).Kind == Close
	isAfterKey := before.Kind == Colon && tokens.At(number-2).Sense == Step && tokens.At(number+1).Is(Comma, Close, Word, None)
	isAfterFiller := before.Sense == Filler && tokens.At(number-2).Sense == Disk && tokens.At(number+1).Kind == Word
	if isInBrackets || isAfterKey || isAfterFiller {
		return tokens.At(number - 2)
	}
	// Without the "from", the number in "disk: 1 -> 3" is a peg.
	if !tokens.At(number+1).Means(From, MaybeFrom) {
		return before
	}
	i := number - 1
	for i > number-3 && (tokens.At(i).Is(Colon, Stop, Small) || tokens.At(i).IsPadding()) {
		i--
	}
	return tokens.At(i)
}

// diskFollows reports whether the word for disk comes after a token, and has no name of its own.
func diskFollows(tokens List, i int) bool {
	i++
	if tokens.At(i).Sense == Particle {
		i++
	}
	hasOwnName := tokens.At(i+1).Is(Number, Capital) && !tokens.At(i+2).Means(Nth, To) && tokens.At(i+2).Kind != Arrow
	return tokens.At(i).Sense == Disk && !hasOwnName
}
