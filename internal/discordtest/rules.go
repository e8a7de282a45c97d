package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// Discord's limits on the components of a message or a modal.
const (
	maxRows      = 5
	maxRowLength = 5
)

// Discord's limits on the texts of a message or a modal, in characters.
const (
	maxContent     = 2000
	maxAltText     = 1024
	maxCustomID    = 100
	maxButtonLabel = 80
	maxInputLabel  = 45
	maxModalTitle  = 45
)

// brokenRules collects all that is wrong with a request, so that one report can tell of it.
type brokenRules []error

// add records err, unless it is nil.
func (b *brokenRules) add(err error) {
	if err != nil {
		*b = append(*b, err)
	}
}

// require records the complaint unless the rule holds.
func (b *brokenRules) require(holds bool, complaint string) {
	if !holds {
		b.add(errors.New(complaint))
	}
}

// requireLength records a complaint unless text has from 1 to limit characters.
func (b *brokenRules) requireLength(what, text string, limit int) {
	length := utf8.RuneCountInString(text)
	if length < 1 || length > limit {
		b.add(fmt.Errorf("%s has %d characters, and may have 1 to %d", what, length, limit))
	}
}

// err returns all the complaints as one error, or nil if there are none.
func (b *brokenRules) err() error { return errors.Join(*b...) }

// checkCallbackType checks that a type of first answer suits the interaction.
func checkCallbackType(callback int, x *Interaction) error {
	suggests := callback == CallbackAutocomplete
	wantsSuggestions := x.kind == InteractionAutocomplete
	if suggests != wantsSuggestions {
		return fmt.Errorf("autocomplete takes callback %d, and nothing else does", CallbackAutocomplete)
	}
	updates := callback == CallbackDeferredUpdate || callback == CallbackUpdate
	if updates && x.pressed == nil {
		return errors.New("an update with no message to act on")
	}
	return nil
}

// readRows reads and checks a message's buttons. It returns what it could read even with an error.
func readRows(components json.RawMessage) ([][]Button, error) {
	var sent []struct{ Components []Button }
	var broken brokenRules
	broken.add(json.Unmarshal(components, &sent))
	broken.require(len(sent) <= maxRows, "more than five rows")

	var rows [][]Button
	usedIDs := map[string]bool{}
	for _, row := range sent {
		length := len(row.Components)
		broken.require(length >= 1 && length <= maxRowLength, "a row needs one to five components")
		for _, button := range row.Components {
			broken.add(checkLabels(button, length))
			broken.requireLength("a custom_id", button.ID, maxCustomID)
			broken.require(!usedIDs[button.ID], "a repeated custom_id")
			usedIDs[button.ID] = true
		}
		rows = append(rows, row.Components)
	}
	return rows, broken.err()
}

// checkLabels checks a button or a menu in a row of some length.
func checkLabels(b Button, rowLength int) error {
	var broken brokenRules
	if b.Options == nil {
		broken.requireLength("a label", b.Label, maxButtonLabel)
		return broken.err()
	}
	broken.require(rowLength == 1 && len(b.Options) <= maxChoices, "a menu fills its row, and has up to 25 options")
	usedValues := map[string]bool{}
	for _, option := range b.Options {
		broken.requireLength("an option's label", option.Label, maxCustomID)
		broken.requireLength("an option's value", option.Value, maxCustomID)
		broken.require(!usedValues[option.Value], "a repeated value in a menu")
		usedValues[option.Value] = true
	}
	return broken.err()
}

// checkMessage checks a message as it would be after the request that carries body.
func checkMessage(m Message, body payload, recipient Person) error {
	var broken brokenRules
	broken.requireLength("the content", m.Content, maxContent)
	broken.require(body.forbidsPings(), "it could ping someone")
	fences := strings.Count(m.Content, "```")
	broken.require(fences%2 == 0, "a code block is left open")
	for _, file := range m.Files {
		broken.requireLength("alt text", file.Alt, maxAltText)
		broken.require(!recipient.NoFiles || recipient.TakesAnyFile, "a file without permission to attach")
		size := len(file.Data)
		broken.require(size > 0 && size <= recipient.uploadLimit(), "a file that is empty or too large")
	}
	return broken.err()
}

// checkModal checks a modal that answers x.
func checkModal(body payload, x *Interaction) error {
	var broken brokenRules
	var labels []struct {
		Type        int
		Label       string
		Description string
		Component   Button
	}
	broken.add(json.Unmarshal(body.Components, &labels))
	for _, label := range labels {
		broken.require(label.Type == componentLabel, "an input outside a label, which is deprecated")
		broken.require(label.Component.Label == "", "an input in a label has no label of its own")
		broken.requireLength("an input's label", label.Label, maxInputLabel)
		broken.require(utf8.RuneCountInString(label.Description) <= maxDescription, "an input's description is too long")
		broken.requireLength("an input's custom_id", label.Component.ID, maxCustomID)
	}
	broken.requireLength("the title", body.Title, maxModalTitle)
	broken.requireLength("the custom_id", body.CustomID, maxCustomID)
	broken.require(len(labels) > 0 && len(labels) <= maxRows, "a modal needs one to five inputs")
	broken.require(x.kind != InteractionModalSubmit, "a modal cannot answer a modal")
	return broken.err()
}
