package bot

import (
	"slices"

	"github.com/bwmarrin/discordgo"

	"hanoi/internal/chat"
	"hanoi/internal/lang"
)

const commandName = "hanoi"

var optionTypes = map[chat.Kind]discordgo.ApplicationCommandOptionType{
	chat.NumberKind:     discordgo.ApplicationCommandOptionInteger,
	chat.TextKind:       discordgo.ApplicationCommandOptionString,
	chat.ChoiceKind:     discordgo.ApplicationCommandOptionString,
	chat.FlagKind:       discordgo.ApplicationCommandOptionBoolean,
	chat.AttachmentKind: discordgo.ApplicationCommandOptionAttachment,
	chat.PersonKind:     discordgo.ApplicationCommandOptionUser,
}

// declare returns /hanoi, with each typed command as a subcommand, and after it the commands of a message's menu.
func declare(commands []*chat.Command) []discordgo.ApplicationCommand {
	about, translations := describe("about.hanoi")
	root := discordgo.ApplicationCommand{
		Type:                     discordgo.ChatApplicationCommand,
		Name:                     commandName,
		Description:              about,
		DescriptionLocalizations: &translations,
	}
	var inMenu []discordgo.ApplicationCommand
	for _, command := range commands {
		if command.OnMessage {
			_, names := describe(command.About)
			inMenu = append(inMenu, discordgo.ApplicationCommand{
				Type:              discordgo.MessageApplicationCommand,
				Name:              command.Name,
				NameLocalizations: &names,
			})
			continue
		}
		sub := &discordgo.ApplicationCommandOption{Type: discordgo.ApplicationCommandOptionSubCommand, Name: command.Name}
		sub.Description, sub.DescriptionLocalizations = describe(command.About)
		for _, option := range command.Options {
			if spec := option.Spec(); spec.WorksIn(Frontend()) {
				sub.Options = append(sub.Options, declareOption(spec))
			}
		}
		root.Options = append(root.Options, sub)
	}
	return slices.Insert(inMenu, 0, root)
}

func declareOption(spec chat.Spec) *discordgo.ApplicationCommandOption {
	option := &discordgo.ApplicationCommandOption{Type: optionTypes[spec.Kind], Name: spec.Name, Required: spec.Required}
	option.Description, option.DescriptionLocalizations = describe(spec.About)
	if spec.Kind == chat.NumberKind {
		option.MinValue = new(float64(spec.Min))
		option.MaxValue = float64(spec.Max)
	}
	if spec.Kind == chat.TextKind {
		option.MaxLength = spec.Max
	}
	for i, value := range spec.Choices {
		choice := &discordgo.ApplicationCommandOptionChoice{Name: value, Value: value}
		if spec.Labels != nil {
			choice.Name, choice.NameLocalizations = describeChoice(spec.Labels[i], value)
		}
		option.Choices = append(option.Choices, choice)
	}
	return option
}

// describeChoice gives the name that the screens use, and then the value that can be typed.
func describeChoice(label lang.Key, value string) (english string, translations map[discordgo.Locale]string) {
	suffix := " (" + value + ")"
	english, translations = describe(label)
	for locale := range translations {
		translations[locale] += suffix
	}
	return english + suffix, translations
}

func describe(key lang.Key) (english string, translations map[discordgo.Locale]string) {
	translations = map[discordgo.Locale]string{}
	for _, l := range lang.All() {
		if l.Locale != "en" {
			translations[discordgo.Locale(l.Locale)] = l.Say(key)
		}
	}
	return lang.For("en").Say(key), translations
}
