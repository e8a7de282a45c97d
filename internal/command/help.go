package command

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/board"
	"hanoi/internal/lang"
	"hanoi/internal/view"
	"hanoi/solver"
)

// help is a front door with short pages in Discord, and one page at a terminal.
type help struct {
	commands []*chat.Command
	host     Host
}

// A Host is what users must be told of how the bot is run.
type Host struct {
	Privacy, Contact  string // web addresses, or empty
	HasOtherProcesses bool   // each with a database of its own
}

// links returns the host's addresses as a line. The angle brackets keep Discord from showing a preview of each.
func (host Host) links(l *lang.Language) string {
	var shown []string
	if host.Privacy != "" {
		shown = append(shown, l.Say("help.privacyLink", lang.Text("<"+host.Privacy+">")))
	}
	if host.Contact != "" {
		shown = append(shown, l.Say("help.contactLink", lang.Text("<"+host.Contact+">")))
	}
	return view.Lines(shown...)
}

var commandOption = chat.Text{Name: "command", About: "option.command", ForScripts: true}

func (h *help) feature() chat.Feature {
	return chat.Feature{
		Commands: []chat.Command{
			{Name: "help", About: "about.help", Options: []chat.Option{commandOption}, Answer: chat.Private, Handle: h.help},
		},
		Actions: []chat.Binding{topicAction.Bind(h.pressTopic)},
	}
}

func (h *help) help(_ context.Context, r *chat.Request) (chat.Reply, error) {
	if r.Frontend.ShowsOptions {
		return h.frontDoor(r.Lang, chat.Private), nil
	}
	name, _ := commandOption.Of(r)
	if i := slices.IndexFunc(h.commands, func(c *chat.Command) bool { return c.Name == name }); i >= 0 {
		return chat.Reply{Answer: chat.Private, Text: commandPage(r.Lang, h.commands[i])}, nil
	}
	offered := h.offered(r)
	usage := view.Lines(r.Lang.Say("help.shell"), r.Lang.Say("help.program"))
	if r.Frontend.Interactive {
		usage = r.Lang.Say("help.console")
	}
	paragraphs := []string{
		r.Lang.Say("help.rules"),
		commandList(r.Lang, offered, "  %-22s%s"),
		view.Lines(r.Lang.Say("help.options"), optionList(r.Lang, offered, "  %-10s%s")),
		view.Lines(r.Lang.Say("help.ruleOption"), ruleList(r.Lang, "  %-10s%s: %s")),
		usage,
	}
	return chat.Reply{Answer: chat.Private, Text: strings.Join(paragraphs, "\n\n")}, nil
}

// commandPage is what "hanoi solve --help" prints.
func commandPage(l *lang.Language, command *chat.Command) string {
	example := strings.TrimSpace("/hanoi " + command.Name + " " + command.Example)
	paragraphs := []string{l.Say(command.About), l.Say("help.example", lang.Text(example))}
	if len(command.Options) > 0 {
		paragraphs = append(paragraphs, view.Lines(l.Say("help.ownOptions"), optionList(l, []*chat.Command{command}, "  --%-9s%s")))
	}
	return strings.Join(paragraphs, "\n\n")
}

func (h *help) offered(r *chat.Request) []*chat.Command {
	return slices.DeleteFunc(slices.Clone(h.commands), func(c *chat.Command) bool { return c.OnMessage || !c.WorksIn(r.Frontend) })
}

// A topic is a page: a few sentences, and its commands as they are declared.
type topic struct {
	label, text lang.Key
	commands    string
	hasTheRest  bool // it lists the commands that no topic names
	hasRules    bool // it lists the rules in place of commands, with a button to play each
}

// Buttons on old messages name the topics by their place.
var topics = []topic{
	{label: "topic.playing", text: "help.playing", commands: "levels play move undo hint board stop"},
	{label: "topic.solving", text: "help.variants", commands: "solve count step animate"},
	{label: "topic.checking", text: "help.checking", commands: "check"},
	{label: "topic.ranking", text: "help.ranking", commands: "daily top stats unrank"},
	{label: "topic.together", text: "help.together", commands: "race homework posts settings"},
	{label: "topic.other", text: "help.privacy", hasTheRest: true},
	{label: "topic.rules", text: "help.otherRules", hasRules: true},
}

func (t topic) lists(command *chat.Command) bool {
	names := func(t topic) bool { return slices.Contains(strings.Fields(t.commands), command.Name) }
	return names(t) || (t.hasTheRest && !slices.ContainsFunc(topics, names))
}

// topicAction turns to a topic, counted from 1, or with 0 to the front door.
var topicAction = chat.Action[int]{Name: "help", Fields: chat.OneNumber[int], Answer: chat.Update}

func (h *help) frontDoor(l *lang.Language, answer chat.Answer) chat.Reply {
	buttons := []chat.Button{
		chat.Shortcut{Command: "play"}.Button(l.Say("button.play")).In(chat.Inviting),
		chat.Shortcut{Command: "learn"}.Button(l.Say("button.learn")).In(chat.Inviting),
		board.DailyButton(l).In(chat.Inviting),
		board.LevelsButton(l).In(chat.Inviting),
	}
	text := l.Say("help.rules") + "\n\n" + view.Lines(l.Say("help.door"), h.host.links(l))
	return chat.Reply{Answer: answer, Text: text, Rows: [][]chat.Button{buttons}, Menu: topicMenu(l)}
}

func topicMenu(l *lang.Language) *chat.Menu {
	menu := chat.Menu{Prompt: l.Say("help.topics")}
	for i, t := range topics {
		menu.Choices = append(menu.Choices, topicAction.Button(l.Say(t.label), i+1))
	}
	return &menu
}

func (h *help) pressTopic(_ context.Context, r *chat.Request, number int) (chat.Reply, error) {
	if number == 0 {
		return h.frontDoor(r.Lang, chat.Update), nil
	}
	if number > len(topics) {
		return chat.Reply{}, chat.ErrUnknownButton
	}
	t := topics[number-1]
	heading := "**" + r.Lang.Say(t.label) + "**"
	back := []chat.Button{topicAction.Button(r.Lang.Say("button.back"), 0)}
	about := r.Lang.Say(t.text)
	if t.hasRules {
		text := view.Lines(heading, ruleList(r.Lang, "**%[2]s** (`%[1]s`): %[3]s")) + "\n\n" + about
		return chat.Reply{Answer: chat.Update, Text: text, Rows: append(ruleButtons(r.Lang), back), Menu: topicMenu(r.Lang)}, nil
	}
	listed := slices.DeleteFunc(h.offered(r), func(c *chat.Command) bool { return !t.lists(c) })
	text := view.Lines(heading, commandList(r.Lang, listed, "`/hanoi %s` %s"))
	if t.hasTheRest {
		about = view.Lines(about, h.host.links(r.Lang))
	}
	return chat.Reply{Answer: chat.Update, Text: text + "\n\n" + about, Rows: [][]chat.Button{back}, Menu: topicMenu(r.Lang)}, nil
}

// ruleList has a row for each rule, in a format that takes its value, its name and its summary.
func ruleList(l *lang.Language, format string) string {
	var rows []string
	for _, rule := range solver.Rules() {
		words := view.Words(rule)
		rows = append(rows, fmt.Sprintf(format, rule, l.Say(words.Name), l.Say(words.Summary)))
	}
	return view.Lines(rows...)
}

func ruleButtons(l *lang.Language) [][]chat.Button {
	var buttons []chat.Button
	for _, rule := range solver.Rules() {
		play := chat.Shortcut{Command: "play", Options: "rule=" + rule.String()}
		buttons = append(buttons, play.Button(l.Say(view.Words(rule).Name)).In(chat.Inviting))
	}
	return board.InRows(buttons)
}

// commandList has a row for each command, in a format that takes an example and a description.
func commandList(l *lang.Language, commands []*chat.Command, format string) string {
	var rows []string
	for _, command := range commands {
		example := strings.TrimSpace(command.Name + " " + command.Example)
		rows = append(rows, fmt.Sprintf(format, example, l.Say(command.About)))
	}
	return view.Lines(rows...)
}

// optionList describes each option once, in a format that takes its name and its description.
func optionList(l *lang.Language, commands []*chat.Command, format string) string {
	var rows []string
	described := map[string]bool{}
	for _, command := range commands {
		for _, option := range command.Options {
			spec := option.Spec()
			if !described[spec.Name] {
				rows = append(rows, fmt.Sprintf(format, spec.Name, describe(l, spec)))
			}
			described[spec.Name] = true
		}
	}
	return view.Lines(rows...)
}

// describe adds an option's choices to its description, unless that names them already.
func describe(l *lang.Language, option chat.Spec) string {
	about := l.Say(option.About)
	if len(option.Choices) == 0 || strings.Contains(about, option.Choices[0]) {
		return about
	}
	return about + ": " + strings.Join(option.Choices, ", ")
}
