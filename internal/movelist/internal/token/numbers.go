package token

// labelNumbers gives each number that has no sense yet the one that the words round it show.
func labelNumbers(tokens List) {
	for i, t := range tokens {
		if t.Sense == Empty && tokens.At(i-1).Sense == Disk { // what a program prints for a variable that was never set
			tokens[i] = Token{Kind: Number, Sense: DiskNumber, Value: Large}
		} else if t.Kind == Number && t.Sense == Unknown {
			tokens[i].Sense = senseOfNumber(tokens, i)
		}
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
	isInPower := before == Token{Kind: Mark, Value: '^'} || after == Token{Kind: Mark, Value: '^'}
	beginsLine := i == 0 || (i == 1 && before.Kind == Open)
	switch {
	case noun.Sense == Disk:
		return DiskNumber
	case noun.Sense == Step || isStepOfTotal(tokens, i) || isStepOfTotal(tokens, i-2):
		return StepNumber
	case noun.Sense == Peg || before.Sense == From:
		return PegNumber
	case isOrdinal && diskFollows(tokens, ending), after.Kind == Stop && tokens.At(i+2).Sense == DiskAfterNumber:
		return DiskNumber
	case before.IsPadding() && after.Means(From, MaybeFrom):
		return Moved
	case before.LeadsTo():
		return Unknown
	case isInPower || after.Means(Pile, Steps, Counter) || diskFollows(tokens, i):
		return Amount
	case after.Kind == Dash && tokens.At(ending).Is(Word, Suffix):
		return Counted
	case beginsLine && after.Is(Stop, Close):
		return Bullet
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
	if isInBrackets {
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

// diskFollows reports whether the word for disk comes after a token, and has no number of its own.
func diskFollows(tokens List, i int) bool {
	i++
	if tokens.At(i).Sense == Particle {
		i++
	}
	hasOwnNumber := tokens.At(i+1).Kind == Number && !tokens.At(i+2).Means(Nth, To)
	return tokens.At(i).Sense == Disk && !hasOwnNumber
}
