package discordtest

import (
	"encoding/json"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// noGuild stands in for a server's ID where commands are global, or a person is in a direct message.
const noGuild = ""

// Discord's limits on a command.
const (
	maxCommandSize = 8000 // characters, as Command.size counts them
	maxMenuName    = 32   // characters
	maxDescription = 100  // characters
	maxOptions     = 25
	maxChoices     = 25
)

var validCommandName = regexp.MustCompile(`^[-_a-z0-9]{1,32}$`)

// locales are those that Discord takes translations for.
var locales = strings.Fields(`
	id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR
	ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko`)

// A Command is a registered command, or one of its options.
type Command struct {
	ID           string            `json:"id,omitempty"` // of a whole command
	Type         int               `json:"type"`
	Name         string            `json:"name"`
	Description  string            `json:"description"`
	Translations map[string]string `json:"description_localizations,omitempty"`
	Names        map[string]string `json:"name_localizations,omitempty"`
	Required     bool              `json:"required,omitempty"`
	Options      []Command         `json:"options,omitempty"`
	Choices      []struct {
		Name  string            `json:"name"`
		Value string            `json:"value"`
		Names map[string]string `json:"name_localizations,omitempty"`
	} `json:"choices,omitempty"`
	Handler  int   `json:"handler,omitempty"` // of an entry point
	Installs []int `json:"integration_types,omitempty"`
	Contexts []int `json:"contexts,omitempty"`
}

// Commands returns what is registered in a server, or globally for "".
func (s *Server) Commands(guild string) []Command {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.commands[guild]
}

// optionType returns the type that a global subcommand's option was registered with, or else that of text.
func (s *Server) optionType(subcommandName, optionName string) int {
	for _, root := range s.Commands(noGuild) {
		for _, subcommand := range root.Options {
			if subcommand.Name != subcommandName {
				continue
			}
			for _, option := range subcommand.Options {
				if option.Name == optionName {
					return option.Type
				}
			}
		}
	}
	return optionString
}

var entryPoint = Command{
	ID:           "4000",
	Type:         commandEntryPoint,
	Name:         "launch",
	Names:        map[string]string{"fr": "lancer"},
	Description:  "Launch an activity",
	Translations: map[string]string{"fr": "Lancer un jeu"},
	Handler:      2,
}

func isEntryPoint(c Command) bool {
	return c.Type == entryPoint.Type && c.Handler == entryPoint.Handler
}

func (s *Server) serveGlobalCommands(c Call) response {
	commands := s.commands[noGuild]
	if s.settings.HasEntryPoint && !slices.ContainsFunc(commands, isEntryPoint) {
		commands = append(slices.Clip(commands), entryPoint)
	}
	if c.request.URL.Query().Get("with_localizations") != "true" {
		commands = withoutTranslations(commands)
	}
	if commands == nil {
		commands = []Command{} // Discord sends an empty list, never null
	}
	return success(encode(commands))
}

func withoutTranslations(commands []Command) []Command {
	var plain []Command
	for _, command := range commands {
		command.Names = nil
		command.Translations = nil
		command.Options = withoutTranslations(command.Options)
		plain = append(plain, command)
	}
	return plain
}

// serveRegistration replaces a server's commands, or the global ones.
func (s *Server) serveRegistration(c Call) response {
	var commands []Command
	err := json.Unmarshal(c.body, &commands)
	if err != nil {
		return s.reportAndRefuse(c, err)
	}
	guild := c.request.PathValue("guild_id")
	if guild == noGuild && s.settings.HasEntryPoint && !slices.ContainsFunc(commands, isEntryPoint) {
		return refusal(http.StatusBadRequest, codeEntryPointIsLeftOut)
	}
	for _, command := range commands {
		err := command.check(guild, s.settings.UserInstall)
		if err != nil {
			return s.reportAndRefuse(c, err)
		}
	}
	for i := range commands {
		commands[i].ID = strconv.Itoa(firstCommandID + i)
	}
	s.commands[guild] = commands
	return success(encode(commands))
}

// check checks a whole command that is to be registered in a server, or globally for noGuild.
func (c Command) check(guild string, userInstallAllowed bool) error {
	var broken brokenRules
	if c.Type == commandOnMessage {
		c.checkInMenu(&broken)
	} else {
		c.checkParts(&broken)
	}
	broken.require(c.size() <= maxCommandSize, "more than 8,000 characters in all")
	if guild != noGuild {
		broken.require(c.Installs == nil && c.Contexts == nil, "contexts on a server's command")
	}
	if slices.Contains(c.Installs, installUser) {
		broken.require(userInstallAllowed, "a user install that the application does not allow")
	}
	return broken.err()
}

// checkInMenu applies the rules for a command of a message's menu, whose name may have spaces and capitals.
func (c Command) checkInMenu(broken *brokenRules) {
	broken.requireLength("the name", c.Name, maxMenuName)
	broken.require(c.Description == "" && c.Options == nil, "a description or options in a menu")
	for locale, name := range c.Names {
		broken.require(slices.Contains(locales, locale), "the locale "+locale)
		broken.requireLength(c.Name+" in "+locale, name, maxMenuName)
	}
}

// checkParts applies the rules that hold alike for a command and for its options at every depth.
func (c Command) checkParts(broken *brokenRules) {
	broken.require(validCommandName.MatchString(c.Name), "the name "+c.Name)
	broken.requireLength(c.Name+"'s description", c.Description, maxDescription)
	broken.require(len(c.Options) <= maxOptions && len(c.Choices) <= maxChoices, "more than 25 options or choices")
	for locale, text := range c.Translations {
		broken.require(slices.Contains(locales, locale), "the locale "+locale)
		broken.requireLength(c.Name+" in "+locale, text, maxDescription)
	}
	followsOptional := false
	for _, option := range c.Options {
		option.checkParts(broken)
		if option.Required {
			broken.require(!followsOptional, "a required option after an optional one")
		}
		followsOptional = !option.Required
	}
}

// size counts the characters of a command and its options. Of a description and its translations, the longest counts.
func (c Command) size() int {
	longestDescription := utf8.RuneCountInString(c.Description)
	for _, text := range c.Translations {
		longestDescription = max(longestDescription, utf8.RuneCountInString(text))
	}
	size := len(c.Name) + longestDescription
	for _, choice := range c.Choices {
		size += len(choice.Name) + len(choice.Value) // no translation is longer
	}
	for _, option := range c.Options {
		size += option.size()
	}
	return size
}
