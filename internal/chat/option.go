package chat

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"hanoi/internal/ident"
	"hanoi/internal/lang"
)

// An Option is one of a command's inputs: a [Number], [Text], [Choice], [Flag], [Person] or [Attachment].
// The value that declares an option also reads it, from a request that the router has checked.
type Option interface{ Spec() Spec }

// Has reports whether the request has an option, whatever its value.
func (r *Request) Has(option Option) bool {
	_, given := r.Options[option.Spec().Name]
	return given
}

// A Spec describes any option to a front end.
type Spec struct {
	Name       string
	About      lang.Key
	Kind       Kind
	Required   bool
	Min, Max   int        // of a number; a text may have a Max, in characters
	Choices    []string   // of a choice
	Labels     []lang.Key // of those, if the screens have names for them
	ForScripts bool
}

// WorksIn reports whether a front end offers the option.
func (s Spec) WorksIn(f Frontend) bool { return f.Streams || !s.ForScripts }

// A Kind is the type of an option's value.
type Kind uint8

// The kinds.
const (
	NumberKind Kind = iota + 1
	TextKind
	ChoiceKind
	FlagKind
	AttachmentKind
	PersonKind
)

// A Number is a whole number from Min to Max.
type Number struct {
	Name     string
	About    lang.Key
	Required bool
	Min, Max int
}

// Spec implements [Option].
func (o Number) Spec() Spec {
	return Spec{Name: o.Name, About: o.About, Kind: NumberKind, Required: o.Required, Min: o.Min, Max: o.Max}
}

// Of returns the number, or 0 if it was not given.
func (o Number) Of(r *Request) int {
	n, _ := strconv.Atoi(r.Options[o.Name])
	return n
}

// A Text is anything that can be typed.
type Text struct {
	Name       string
	About      lang.Key
	Required   bool
	Max        int  // characters, or 0 for no limit
	ForScripts bool // see [Flag]
}

// Spec implements [Option].
func (o Text) Spec() Spec {
	return Spec{Name: o.Name, About: o.About, Kind: TextKind, Required: o.Required, Max: o.Max, ForScripts: o.ForScripts}
}

// Of returns the text as it was typed.
func (o Text) Of(r *Request) (text string, given bool) {
	text, given = r.Options[o.Name]
	return text, given
}

// A Choice is one of a few values, each known by a word in lower case.
type Choice[T interface{ String() string }] struct {
	Name   string
	About  lang.Key
	Values []T              // the first is the default
	Label  func(T) lang.Key // if the screens have a name for each
}

// Spec implements [Option].
func (o Choice[T]) Spec() Spec {
	spec := Spec{Name: o.Name, About: o.About, Kind: ChoiceKind}
	for _, value := range o.Values {
		spec.Choices = append(spec.Choices, value.String())
		if o.Label != nil {
			spec.Labels = append(spec.Labels, o.Label(value))
		}
	}
	return spec
}

// Index returns the place of the chosen value, or of the default.
func (o Choice[T]) Index(r *Request) int {
	return max(0, slices.IndexFunc(o.Values, func(value T) bool { return value.String() == r.Options[o.Name] }))
}

// Of returns the chosen value, or the default.
func (o Choice[T]) Of(r *Request) T { return o.Values[o.Index(r)] }

// A Word is a value of a [Choice] that stands for nothing but itself.
type Word string

func (w Word) String() string { return string(w) }

// A Flag is yes or no.
type Flag struct {
	Name       string
	About      lang.Key
	ForScripts bool // it is offered only where the front end takes an Output
}

// Spec implements [Option].
func (o Flag) Spec() Spec {
	return Spec{Name: o.Name, About: o.About, Kind: FlagKind, ForScripts: o.ForScripts}
}

// Of reports whether the flag was given as yes.
func (o Flag) Of(r *Request) bool { return r.Options[o.Name] == "yes" }

// A Person is someone whom the user must pick, where the front end is shared.
type Person struct {
	Name  string
	About lang.Key
}

// Spec implements [Option].
func (o Person) Spec() Spec {
	return Spec{Name: o.Name, About: o.About, Kind: PersonKind, Required: true}
}

// Of returns the person's ID.
func (o Person) Of(r *Request) ident.ID {
	id, _ := strconv.ParseInt(r.Options[o.Name], 10, 64)
	return ident.ID(id)
}

// An Attachment is a file. Its contents are among the request's Uploads.
type Attachment struct {
	Name  string
	About lang.Key
}

// Spec implements [Option].
func (o Attachment) Spec() Spec { return Spec{Name: o.Name, About: o.About, Kind: AttachmentKind} }

// Plain returns a typed value in the form that Of reads, or refuses it.
func (s Spec) Plain(command, typed string) (string, error) {
	word := strings.ToLower(strings.TrimSpace(typed))
	switch s.Kind {
	case NumberKind:
		n, err := strconv.Atoi(PlainDigits(word))
		if err != nil || n < s.Min || n > s.Max {
			return "", Refuse("bad.number", lang.Text(command), lang.Text(s.Name), lang.Limit(s.Min), lang.Limit(s.Max))
		}
		return strconv.Itoa(n), nil
	case TextKind:
		if s.Max > 0 && utf8.RuneCountInString(typed) > s.Max {
			return "", Refuse("bad.long", lang.Text(s.Name), lang.Limit(s.Max))
		}
		return typed, nil
	case ChoiceKind:
		if !slices.Contains(s.Choices, word) {
			return "", Refuse("bad.choice", lang.Text(s.Name), lang.Text(strings.Join(s.Choices, ", ")))
		}
		return word, nil
	case FlagKind:
		return s.plainFlag(word)
	case PersonKind:
		if id, err := strconv.ParseInt(word, 10, 64); err != nil || id <= 0 {
			return "", Refuse("bad.person", lang.Text(s.Name))
		}
		return word, nil
	default:
		return typed, nil
	}
}

func (s Spec) plainFlag(word string) (string, error) {
	switch word {
	case "yes", "y", "true", "on":
		return "yes", nil
	case "no", "n", "false", "off":
		return "no", nil
	default:
		return "", Refuse("bad.choice", lang.Text(s.Name), lang.Text("yes, no"))
	}
}

var (
	groupedDigits = regexp.MustCompile(`^\d{1,3}([,_ ']\d\d\d)+$`)
	groupMarks    = strings.NewReplacer(",", "", "_", "", " ", "", "'", "")
)

// PlainDigits turns "1,000" and full-width digits into plain ones.
func PlainDigits(number string) string {
	number = norm.NFKC.String(number)
	if groupedDigits.MatchString(number) {
		return groupMarks.Replace(number)
	}
	return number
}
