package movelist

import (
	"slices"

	"hanoi/internal/movelist/internal/line"
	"hanoi/internal/movelist/internal/token"
)

// A setting is how a passage is set off from the rest.
type setting uint8

const (
	inThought setting = iota
	inProse
	inFence // or in an array
	inAnswer
)

// fenced returns the setting of a fence or an array within this one.
func (s setting) fenced() setting {
	if s == inProse {
		return inFence
	}
	return s
}

// A passage is a stretch that a fence, a tag, an array's brackets, a table's header or a program sets off.
type passage struct {
	stretch
	setting setting
	header  *line.Header

	// [settle] gives it one of these, if it has a list.
	example   *entry     // a line of moves in the usual wording
	histories []*history // if the list is written as positions
}

// mostPassages are looked at, from the end. An answer with more has long been given.
const mostPassages = 200

// passages returns the parts of the text that may hold a list.
func passages(whole stretch, reader *line.Reader) []passage {
	all := taggedPassages(whole)
	cutAtHeaders := func(p passage) []passage { return p.cutAtHeaders(reader) }
	for _, cut := range []func(passage) []passage{passage.withoutProgram, passage.cutAtArrays, cutAtHeaders} {
		var parts []passage
		for _, p := range all {
			parts = appendPassages(parts, cut(p)...)
		}
		all = parts
	}
	return all
}

// appendPassages leaves out those that are empty, and keeps only the last [mostPassages].
func appendPassages(all []passage, more ...passage) []passage {
	for _, p := range more {
		if p.begin < p.end {
			all = append(all, p)
		}
	}
	return all[max(0, len(all)-mostPassages):]
}

func (p passage) part(begin, end int) passage {
	p.stretch = p.from(begin).upTo(end)
	return p
}

func taggedPassages(whole stretch) []passage {
	var all []passage
	var isFenced bool
	tagged := inProse
	begin := 0
	cut := func(end int) {
		p := passage{stretch: whole.from(begin).upTo(end), setting: tagged}
		if isFenced {
			p.setting = tagged.fenced()
		}
		all = appendPassages(all, p)
		begin = end + 1
	}
	for place, e := range whole.entries() {
		switch e.class {
		case fence:
			cut(place)
			isFenced = !isFenced
		case answerBegins, thoughtBegins, tagEnds:
			cut(place)
			tagged = map[class]setting{answerBegins: inAnswer, thoughtBegins: inThought, tagEnds: inProse}[e.class]
		default:
		}
	}
	cut(whole.end)
	return all
}

// withoutProgram returns what stands before and after a program.
func (p passage) withoutProgram() []passage {
	program := p.trimmedTo((*entry).isCode)
	hasClass := func(c class) bool { return program.contains(func(e *entry) bool { return e.class == c }) }
	if hasClass(planning) {
		return nil
	}
	hasABody := hasClass(statement) || p.from(program.begin).contains(func(e *entry) bool { return e.class == codeLike })
	if !hasClass(definition) || !hasABody {
		return []passage{p}
	}
	goesOn := func(e *entry) bool {
		isOutput := e.Kind == line.Moves && e.Doubt == line.NoDoubt
		return e.isSpace() || (e.class == codeLike && !isOutput)
	}
	before := p.skip(program.begin-1, -1, goesOn)
	after := p.skip(program.end, +1, goesOn)
	return []passage{p.part(p.begin, before+1), p.part(after, p.end)}
}

// cutAtArrays makes each array of moves a passage of its own.
func (p passage) cutAtArrays() []passage {
	if !slices.ContainsFunc(p.tally(), func(u lineCount) bool { return u.opensArray() }) {
		return []passage{p}
	}
	var parts []passage
	for place := p.begin; place < p.end; place++ {
		if !p.at(place).opensArray() {
			continue
		}
		array := p.part(place, p.arrayEnd(place))
		array.setting = p.setting.fenced()
		parts = appendPassages(parts, p.part(p.begin, place), array)
		p.begin = array.end
		place = array.end - 1
	}
	return append(parts, p)
}

// opensArray reports whether a line has a square bracket that holds several bracketed moves, or that goes on to the next line.
func (e *entry) opensArray() bool {
	if len(e.Stacks) > 0 && len(e.Moves) < 2 {
		return false
	}
	for i, t := range e.Tokens {
		next := e.Tokens.At(i + 1)
		if t.Kind == token.Open && t.Value == '[' && next.Is(token.Open, token.Comment, token.None) {
			return len(e.Moves) > 1 || e.depthChange() > 0
		}
	}
	return false
}

// arrayEnd returns the place after the line that closes an array, or the passage's end if none does.
func (p passage) arrayEnd(begin int) int {
	depth := 0
	for place, e := range p.from(begin).entries() {
		depth += e.depthChange()
		if depth <= 0 {
			return place + 1
		}
	}
	return p.end
}

// depthChange returns how many more brackets a line opens than it closes, outside a comment.
func (e *entry) depthChange() int {
	code := e.Tokens.BeforeComment()
	return code.Count(token.Open) - code.Count(token.Close)
}

// cutAtHeaders begins a passage under each header that has a row.
func (p passage) cutAtHeaders(reader *line.Reader) []passage {
	headers := map[*entry]*line.Header{}
	for _, u := range p.tally() {
		if header := line.ReadHeader(u.Tokens); header != nil {
			headers[u.entry] = header
		}
	}
	var parts []passage
	for place := p.begin; place < p.end && len(headers) > 0; place++ {
		header := headers[p.at(place)]
		if header == nil || !p.from(place+1).beginsWithRowOf(header, reader) {
			continue
		}
		parts = appendPassages(parts, p.part(p.begin, place))
		p.begin = place + 1
		p.header = header
	}
	return append(parts, p)
}

func (s stretch) beginsWithRowOf(header *line.Header, reader *line.Reader) bool {
	const rowsToFirstMove = 4 // a rule, a heading and the starting position may come first
	return s.upTo(min(s.end, s.begin+rowsToFirstMove)).contains(func(e *entry) bool {
		row := reader.Read(e.Tokens, line.Style{Header: header})
		return row.Kind == line.Moves && row.Moves[0].Notation == line.Keyed && line.ReadHeader(e.Tokens) == nil
	})
}
