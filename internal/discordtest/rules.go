package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// within returns an error unless text has from 1 to most characters.
func within(what, text string, most int) error {
	if n := utf8.RuneCountInString(text); n < 1 || n > most {
		return fmt.Errorf("%s has %d characters, and may have 1 to %d", what, n, most)
	}
	return nil
}

func rule(holds bool, broken string) error {
	if holds {
		return nil
	}
	return errors.New(broken)
}

// readRows reads buttons, or a modal's inputs.
func readRows(components json.RawMessage) ([][]Button, error) {
	var sent []struct{ Components []Button }
	err := errors.Join(json.Unmarshal(components, &sent), rule(len(sent) <= 5, "more than five rows"))
	var rows [][]Button
	seen := map[string]bool{}
	for _, row := range sent {
		err = errors.Join(err, rule(len(row.Components) >= 1 && len(row.Components) <= 5, "a row needs one to five components"))
		for _, b := range row.Components {
			err = errors.Join(err, within("a label", b.Label, 80), within("a custom_id", b.ID, 100), rule(!seen[b.ID], "a repeated custom_id"))
			seen[b.ID] = true
		}
		rows = append(rows, row.Components)
	}
	return rows, err
}

func checkMessage(m Message, body payload, to Person) error {
	err := errors.Join(
		within("the content", m.Content, 2000),
		rule(body.Mentions != nil && body.Mentions.Parse != nil && len(*body.Mentions.Parse) == 0, "it could ping someone"),
		rule(strings.Count(m.Content, "```")%2 == 0, "a code block is left open"))
	for _, f := range m.Files {
		err = errors.Join(err, within("alt text", f.Alt, 1024),
			rule(!to.NoFiles, "a file without permission to attach"),
			rule(len(f.Data) > 0 && len(f.Data) <= to.uploadLimit(), "a file that is empty or too large"))
	}
	return err
}

func checkModal(body payload, answers int) error {
	rows, err := readRows(body.Components)
	for _, input := range slices.Concat(rows...) {
		err = errors.Join(err, within("an input's label", input.Label, 45))
	}
	return errors.Join(err, within("the title", body.Title, 45), within("the custom_id", body.CustomID, 100),
		rule(len(rows) > 0, "an empty modal"), rule(answers != 5, "a modal cannot answer a modal"))
}

// A Command is a registered command, or one of its options.
type Command struct {
	Type         int               `json:"type"`
	Name         string            `json:"name"`
	Description  string            `json:"description"`
	Translations map[string]string `json:"description_localizations,omitempty"`
	Required     bool              `json:"required,omitempty"`
	Options      []Command         `json:"options,omitempty"`
	Choices      []struct {
		Name string `json:"name"`
	} `json:"choices,omitempty"`
	Installs []int `json:"integration_types,omitempty"`
	Contexts []int `json:"contexts,omitempty"`
}

var (
	commandName = regexp.MustCompile(`^[-_a-z0-9]{1,32}$`)
	locales     = strings.Fields("id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko")
)

func (c Command) check(inGuild, userInstall bool) error {
	size, err := c.measure()
	return errors.Join(err, rule(size <= 8000, "more than 8,000 characters in all"),
		rule(!inGuild || c.Installs == nil && c.Contexts == nil, "contexts on a server's command"),
		rule(userInstall || !slices.Contains(c.Installs, 1), "a user install that the application does not allow"))
}

func (c Command) measure() (size int, err error) {
	err = errors.Join(rule(commandName.MatchString(c.Name), "the name "+c.Name), within(c.Name+"'s description", c.Description, 100),
		rule(len(c.Options) <= 25 && len(c.Choices) <= 25, "more than 25 options or choices"))
	longest := utf8.RuneCountInString(c.Description)
	for locale, text := range c.Translations {
		err = errors.Join(err, rule(slices.Contains(locales, locale), "the locale "+locale), within(c.Name+" in "+locale, text, 100))
		longest = max(longest, utf8.RuneCountInString(text))
	}
	size = len(c.Name) + longest
	for _, choice := range c.Choices {
		size += 2 * len(choice.Name)
	}
	for i, o := range c.Options {
		n, optionErr := o.measure()
		size, err = size+n, errors.Join(err, optionErr, rule(i == 0 || !o.Required || c.Options[i-1].Required, "a required option after an optional one"))
	}
	return size, err
}
