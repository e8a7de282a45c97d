package discordtest

import (
	"cmp"
	"encoding/json"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

const (
	firstUserID        = 100_000_000_000_000_000 // as long as a real one
	defaultUploadLimit = 10 << 20                // bytes
	firstCommandID     = 2_000_000_000_000_000_000

	// Every interaction's token has "s3cr3t" in it, as the bot's has, so that a test can search a log for leaks.
	interactionTokenPrefix = "aW50ZXJhY3Rpb24-s3cr3t-"
)

// A Person is a user in a channel. Copy and change one to get another.
type Person struct {
	ID, Channel   string
	Guild         string // "" in a direct message
	Locale        string
	Name          string // everywhere
	Nickname      string // in the server, if they have one
	Moderator     bool
	ManagesServer bool
	NoFiles       bool          // the bot may not attach files here
	TakesAnyFile  bool          // Discord takes one here in spite of NoFiles, which its documents leave open
	UploadLimit   int           // 0 for Discord's default
	Ahead         time.Duration // of the real clock, in the IDs of their interactions
	At            time.Time     // if set, the time in those IDs
	Late          time.Duration // how long their interactions take to reach the bot
	ForcedPrivate bool          // the application is only theirs, and they may not use external apps here
	server        *Server
}

// Person returns someone in channel 500 of server 900.
func (s *Server) Person(id int) Person {
	return Person{
		ID:      strconv.Itoa(firstUserID + id),
		Name:    "Player " + strconv.Itoa(id),
		Channel: "500",
		Guild:   "900",
		Locale:  "en-US",
		server:  s,
	}
}

func (p Person) uploadLimit() int { return cmp.Or(p.UploadLimit, defaultUploadLimit) }

// Run uses a command, such as "solve disks:5 style:json".
func (p Person) Run(line string) *Interaction { return p.run(line, resolvedData{}) }

// Attach uses a command with a file. With nil for the file, its download hangs.
func (p Person) Attach(line string, file []byte, declaredSize int) *Interaction {
	attached := p.server.attach(file)
	attached.Size = declaredSize
	resolved := resolvedData{Attachments: map[string]attachedFile{attached.ID: attached}}
	return p.run(line+" file:"+attached.ID, resolved)
}

// UseOn uses a command of a message's menu, on a message with some text and files.
func (p Person) UseOn(command, text string, files ...[]byte) *Interaction {
	return p.useOn(command, p.server.newTarget(text, files))
}

// UseOnForward does the same on a message that forwards such a one.
func (p Person) UseOnForward(command, text string, files ...[]byte) *Interaction {
	original := snapshot{Message: p.server.newTarget(text, files)}
	return p.useOn(command, targetMessage{Forwarded: []snapshot{original}})
}

// UseOnRich does the same on a bot's message, with its embeds and its components in JSON.
func (p Person) UseOnRich(command, embeds, components string) *Interaction {
	return p.useOn(command, targetMessage{Embeds: json.RawMessage(embeds), Components: json.RawMessage(components)})
}

func (s *Server) newTarget(text string, files [][]byte) targetMessage {
	target := targetMessage{Content: text}
	for _, file := range files {
		target.Attachments = append(target.Attachments, s.attach(file))
	}
	return target
}

func (p Person) useOn(command string, target targetMessage) *Interaction {
	const targetID = "3000"
	resolved := resolvedData{Messages: map[string]targetMessage{targetID: target}}
	data := commandData{ID: strconv.Itoa(firstCommandID + 1), Type: commandOnMessage, Name: command, Target: targetID, Resolved: resolved}
	return p.send(InteractionCommand, encode(data), Message{})
}

func (s *Server) attach(file []byte) attachedFile {
	id, url := s.offerDownload(file)
	return attachedFile{ID: id, Name: "message.txt", Size: len(file), URL: url, ContentType: http.DetectContentType(file)}
}

func (p Person) run(line string, resolved resolvedData) *Interaction {
	data := commandData{
		ID:          strconv.Itoa(firstCommandID),
		Type:        commandChatInput,
		Name:        "hanoi",
		Resolved:    resolved,
		Subcommands: []subcommandData{p.server.parseCommandLine(line)},
	}
	return p.send(InteractionCommand, encode(data), Message{})
}

// optionStart matches " disks:" in "solve disks:5". A name has two letters or more, so " a:" is part of a value.
var optionStart = regexp.MustCompile(` ([a-z]{2,}):`)

// parseCommandLine reads a subcommand's name, followed by any number of " option:value". A value may have spaces.
func (s *Server) parseCommandLine(line string) subcommandData {
	pieces := optionStart.Split(line, -1)
	subcommand := subcommandData{Type: optionSubcommand, Name: pieces[0], Options: []optionData{}}
	values := pieces[1:]
	for i, match := range optionStart.FindAllStringSubmatch(line, -1) {
		name := match[1]
		kind := s.optionType(subcommand.Name, name)
		option := optionData{Name: name, Type: kind, Value: optionValue(kind, values[i])}
		subcommand.Options = append(subcommand.Options, option)
	}
	return subcommand
}

// optionValue returns the value of an integer or boolean option as it is written, if that is JSON.
// Any other value becomes a string.
func optionValue(kind int, text string) json.RawMessage {
	unquoted := kind == optionInteger || kind == optionBoolean
	if unquoted && json.Valid([]byte(text)) {
		return json.RawMessage(text)
	}
	return encode(text)
}

// Press presses a button as it was when m was seen.
func (p Person) Press(m Message, label string) *Interaction {
	p.server.report.Helper()
	index := slices.Index(m.Labels(), label)
	if index < 0 {
		p.server.report.Fatalf("no button %q among %q on\n%s", label, m.Labels(), m.Content)
	}
	button := m.buttons()[index]
	data := pressData{ComponentType: componentButton, CustomID: button.ID}
	return p.send(InteractionComponent, encode(data), m)
}

// Choose picks an option of the menu that m had when it was seen.
func (p Person) Choose(m Message, label string) *Interaction {
	p.server.report.Helper()
	for _, menu := range m.buttons() {
		for _, option := range menu.Options {
			if option.Label == label {
				data := pressData{ComponentType: componentMenu, CustomID: menu.ID, Values: []string{option.Value}}
				return p.send(InteractionComponent, encode(data), m)
			}
		}
	}
	p.server.report.Fatalf("no option %q on\n%s", label, m.Content)
	return nil
}

// A Filling is what a person gives in one box of a form.
type Filling struct {
	Text     string
	Files    [][]byte
	FileName string // of each, if it matters
}

// Submit fills in the form that x opened, with a text and any files.
func (p Person) Submit(x *Interaction, text string, files ...[]byte) *Interaction {
	return p.Fill(x, Filling{Text: text, Files: files})
}

// Fill fills in the one or two boxes of the form that x opened.
func (p Person) Fill(x *Interaction, boxes ...Filling) *Interaction {
	x.Reply() // waits for the form to open
	var on Message
	if x.pressed != nil {
		on.ID = x.pressed.ID
	}
	data := formData{CustomID: x.State().Form}
	data.Resolved.Attachments = map[string]attachedFile{}
	for i, box := range boxes {
		idPrefix := []string{"", "second-"}[i]
		input := formInput{Type: componentTextInput, CustomID: idPrefix + "text", Value: box.Text}
		data.Labels = append(data.Labels, formLabel{Type: componentLabel, Input: input})
		if len(box.Files) == 0 {
			continue
		}
		upload := formInput{Type: componentUpload, CustomID: idPrefix + "file"}
		for _, file := range box.Files {
			attached := p.server.attach(file)
			attached.Name, attached.Title = nameAndTitle(cmp.Or(box.FileName, attached.Name))
			data.Resolved.Attachments[attached.ID] = attached
			upload.Files = append(upload.Files, attached.ID)
		}
		data.Labels = append(data.Labels, formLabel{Type: componentLabel, Input: upload})
	}
	for _, input := range x.State().prefilled {
		data.Labels = append(data.Labels, formLabel{Type: componentLabel, Input: input})
	}
	return p.send(InteractionModalSubmit, encode(data), on)
}

// nameAndTitle returns what Discord makes of a file's name. One that is not ASCII becomes the title.
func nameAndTitle(given string) (name, title string) {
	if utf8.RuneCountInString(given) == len(given) {
		return given, ""
	}
	ending := path.Ext(given)
	return "6f1c09ab" + ending, strings.TrimSuffix(given, ending)
}

// Send sends an interaction of any type with any JSON as its data, from a message if on is one.
// To send what is not JSON, use [Conn.Send].
func (p Person) Send(kind int, data string, on Message) *Interaction {
	return p.send(kind, json.RawMessage(data), on)
}

func (p Person) send(kind int, data json.RawMessage, on Message) *Interaction {
	s := p.server
	s.mu.Lock()
	defer s.mu.Unlock()
	sent := time.Now().Add(-p.Late)
	id := s.newID(cmp.Or(p.At, sent.Add(p.Ahead)))
	x := &Interaction{
		id:         id,
		Token:      interactionTokenPrefix + id,
		person:     p,
		kind:       kind,
		pressed:    s.messages[on.ID],
		sent:       sent,
		firstShown: make(chan struct{}),
	}
	s.interactions[x.Token] = x
	x.event = encode(newInteractionEvent(x, data))
	s.dispatchInteraction(x)
	return x
}
