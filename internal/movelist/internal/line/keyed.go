package line

import (
	"slices"

	"hanoi/internal/movelist/internal/token"
)

// A field is what a key or a column's heading names.
type field uint8

const (
	otherField field = iota
	fromField
	toField
	diskField
	spareField

	fields = int(spareField) + 1
)

// fieldNamed reads a name such as "from_peg", "target" or "disk id".
func fieldNamed(name token.List) field {
	const longestName = 3
	isFrom := name.Has(token.From, token.Source)
	isTo := name.Has(token.To, token.Target)
	switch {
	case len(name) > longestName || name.Count(token.Number) > 0, isFrom && isTo:
		return otherField
	case isFrom:
		return fromField
	case isTo:
		return toField
	case name.Has(token.Disk):
		return diskField
	case name.Has(token.Spare):
		return spareField
	default:
		return otherField
	}
}

// valueIn returns the value of a field such as "A", "Peg 2" or a name, or the zero token.
func valueIn(tokens token.List) token.Token {
	const longestValue = 3
	tokens = slices.DeleteFunc(slices.Clone(tokens), func(t token.Token) bool {
		isSign := !t.IsText() && t.Kind != token.Number
		return isSign || t.Means(token.Peg, token.Disk)
	})
	if len(tokens) > longestValue {
		return token.Token{}
	}
	return tokens.At(max(0, slices.IndexFunc(tokens, func(t token.Token) bool { return t.Kind != token.Word })))
}

// named returns the match of some fields, if they have a peg.
func (p *parser) named(values [fields]token.Token, begin, end int) (match, bool) {
	m := match{begin: begin, end: end}
	hasFrom := values[fromField].Kind != token.None
	hasTo := values[toField].Kind != token.None
	if !hasFrom || !hasTo {
		m.isHalf = true
		return m, hasFrom || hasTo
	}
	move := Move{Notation: Keyed, Disk: values[diskField]}
	move.Cells[First] = values[fromField]
	move.Cells[Second] = values[toField]
	m.moves = []*Move{p.Shared(move)}
	return m, true
}

// keyed reads fields such as {"to": "C", "from": "A"} in any order. It reads tokens and not JSON,
// since what programs and models print is often only nearly JSON, or is cut short.
func (p *parser) keyed(at int) (match, bool) {
	var values [fields]token.Token
	end := at
	for {
		name, value, next := p.fieldAt(p.skipSeparator(end))
		beginsWithOther := end == at && name == otherField
		beginsNextMove := name != otherField && values[name].Kind != token.None
		if next == 0 || beginsWithOther || beginsNextMove {
			break
		}
		// What has a list in it is the object round the moves, and may state the task.
		if value.Kind == token.None {
			return match{}, false
		}
		values[name] = value
		end = next
	}
	m, found := p.named(values, at, end)
	isInObject := p.tokens.At(end).Kind == token.Close && slices.Contains(p.tokens[max(0, at-16):at], token.Token{Kind: token.Open, Value: '{'})
	return m, found && (!m.isHalf || isInObject)
}

// fieldAt reads a key, a colon and a value. It returns where they end, or 0 if they are not there.
func (p *parser) fieldAt(at int) (name field, value token.Token, end int) {
	const longestKey = 2
	colon := at
	for colon < at+longestKey && p.tokens.At(colon).Kind == token.Word {
		colon++
	}
	if colon == at || p.tokens.At(colon).Kind != token.Colon {
		return otherField, token.Token{}, 0
	}
	end = colon + 2
	if p.tokens.At(colon+1).Means(token.Peg, token.Disk) && p.tokens.At(end).IsValue() {
		end++
	}
	end = min(end, len(p.tokens))
	return fieldNamed(p.tokens[at:colon]), valueIn(p.tokens[colon+1 : end]), end
}

// A Header is a table's first row, which says what its columns are.
type Header struct {
	delimiter token.Token // the zero token if spaces part the columns
	fields    []field
	IsDouble  bool // it has the columns of two moves, side by side
}

// ReadHeader returns the header that a line is, or nil.
func ReadHeader(tokens token.List) *Header {
	const longest = 40
	isOfKeys := func(t token.Token) bool { return t.Kind == token.Colon || (t.Kind == token.Open && t.Value != '(') }
	namesPegs := tokens.Has(token.From, token.Source) && tokens.Has(token.To, token.Target)
	if len(tokens) > longest || !namesPegs || slices.ContainsFunc(tokens, isOfKeys) {
		return nil
	}
	h := &Header{}
	if i := slices.IndexFunc(tokens, func(t token.Token) bool { return t.Kind == token.Comma }); i >= 0 {
		h.delimiter = tokens[i]
	}
	for _, heading := range h.columns(tokens) {
		name := fieldNamed(heading)
		h.IsDouble = h.IsDouble || (name == toField && len(heading) == 1 && slices.Contains(h.fields, name))
		if slices.Contains(h.fields, name) { // such as a later column for what is on the source
			name = otherField
		}
		h.fields = append(h.fields, name)
	}
	// A row such as "source, target" has only places, and may be a move.
	isHeading := func(t token.Token) bool { return t.Kind == token.Word && !t.IsPlace() }
	isOtherThanHeading := func(t token.Token) bool { return t.Kind != token.Word || isOtherWord(t) }
	readsAsAMove := tokens.Has(token.To) && tokens.Has(token.Source, token.Target)
	isSentence := h.delimiter.Kind == token.None && (slices.ContainsFunc(tokens, isOtherThanHeading) || readsAsAMove)
	hasBothPegs := slices.Contains(h.fields, fromField) && slices.Contains(h.fields, toField)
	if !hasBothPegs || isSentence || !slices.ContainsFunc(tokens, isHeading) {
		return nil
	}
	return h
}

func (h *Header) columns(tokens token.List) []token.List {
	if h.delimiter.Kind == token.None {
		return slices.Collect(slices.Chunk(tokens, 1))
	}
	var columns []token.List
	begin := 0
	for i, t := range tokens {
		if t == h.delimiter {
			columns = append(columns, tokens[begin:i])
			begin = i + 1
		}
	}
	return append(columns, tokens[begin:])
}

// row reads a whole line as a row under the style's header.
func (p *parser) row() (match, bool) {
	const longest = 400
	h := p.style.Header
	if h == nil || len(p.tokens) > longest || p.tokens.At(0).Is(token.Open, token.Comment) {
		return match{}, false
	}
	columns := h.columns(p.tokens)
	hasItsColumns := len(columns) == len(h.fields) || (len(columns) > 1 && h.delimiter.Kind != token.None)
	if !hasItsColumns {
		return match{}, false
	}
	var values [fields]token.Token
	for i, column := range columns[:min(len(columns), len(h.fields))] {
		const mostWords = 3
		isSentence := column.Count(token.Word) > mostWords || slices.ContainsFunc(column, token.Token.LeadsTo)
		if h.fields[i] != otherField && isSentence {
			return match{}, false
		}
		values[h.fields[i]] = valueIn(column)
	}
	leavesTheMoveEmpty := values[fromField].Kind == token.None && values[toField].Kind == token.None && values[diskField].Kind == token.None
	if leavesTheMoveEmpty && len(columns) == len(h.fields) { // a rule, or a heading
		return match{end: len(p.tokens)}, true
	}
	m, found := p.named(values, 0, len(p.tokens))
	isProse := !slices.ContainsFunc(p.tokens, token.Token.IsValue) && (m.isHalf || p.tokens.Count(token.Word) > len(columns))
	return m, found && !isProse
}
