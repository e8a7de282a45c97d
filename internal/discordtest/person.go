package discordtest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
)

// A Person is a user in a channel. Copy and change one to get another.
type Person struct {
	ID, Channel string
	Guild       string // "" in a direct message
	Locale      string
	Moderator   bool
	NoFiles     bool          // the bot may not attach files here
	UploadLimit int           // 0 for Discord's default
	Ahead       time.Duration // of the real clock, in the IDs of their interactions
	server      *Server
}

// Person returns someone in channel 500 of server 900.
func (s *Server) Person(id int) Person {
	return Person{ID: fmt.Sprint(100_000_000_000_000_000 + id), Channel: "500", Guild: "900", Locale: "en-US", server: s}
}

func (p Person) uploadLimit() int { return cmp.Or(p.UploadLimit, 10<<20) }

func quote(s string) string {
	text, _ := json.Marshal(s)
	return string(text)
}

var optionName = regexp.MustCompile(` ([a-z]{2,}):`)

// Run uses a command, such as "solve disks:5 style:json".
func (p Person) Run(line string) *Interaction { return p.run(line, "{}") }

// Attach uses a command with a file. With nil for the file, its download hangs.
func (p Person) Attach(line string, file []byte, declaredSize int) *Interaction {
	s := p.server
	s.mu.Lock()
	id := s.newID(time.Now())
	s.files[id] = file
	s.mu.Unlock()
	return p.run(line+" file:"+id, fmt.Sprintf(`{"attachments":{%q:{"id":%[1]q,"size":%d,"url":"%s/attachments/%[1]s"}}}`, id, declaredSize, s.http.URL))
}

func (p Person) run(line, resolved string) *Interaction {
	values := optionName.Split(line, -1)
	var options []string
	for i, m := range optionName.FindAllStringSubmatch(line, -1) {
		kind, value := p.server.optionType(values[0], m[1]), values[i+1]
		if kind != 4 && kind != 5 || !json.Valid([]byte(value)) {
			value = quote(value)
		}
		options = append(options, fmt.Sprintf(`{"name":%q,"type":%d,"value":%s}`, m[1], kind, value))
	}
	return p.Send(2, fmt.Sprintf(`{"id":"2000","type":1,"name":"hanoi","resolved":%s,"options":[{"type":1,"name":%q,"options":[%s]}]}`,
		resolved, values[0], strings.Join(options, ",")), Message{})
}

// optionType returns the type that an option was registered with, or that of text.
func (s *Server) optionType(command, option string) int {
	for _, root := range s.Commands("") {
		for _, sub := range root.Options {
			if i := slices.IndexFunc(sub.Options, func(o Command) bool { return o.Name == option }); sub.Name == command && i >= 0 {
				return sub.Options[i].Type
			}
		}
	}
	return 3
}

// Press presses a button as it was when m was seen.
func (p Person) Press(m Message, label string) *Interaction {
	p.server.report.Helper()
	i := slices.Index(m.Labels(), label)
	if i < 0 {
		p.server.report.Fatalf("no button %q among %q on\n%s", label, m.Labels(), m.Content)
	}
	return p.Send(3, fmt.Sprintf(`{"component_type":2,"custom_id":%q}`, slices.Concat(m.Rows...)[i].ID), m)
}

// Submit fills in the form that x opened.
func (p Person) Submit(x *Interaction, text string) *Interaction {
	x.Reply()
	var on Message
	if x.pressed != nil {
		on.ID = x.pressed.ID
	}
	return p.Send(5, fmt.Sprintf(`{"custom_id":%q,"components":[{"type":1,"components":[{"type":4,"custom_id":"text","value":%s}]}]}`,
		x.State().Form, quote(text)), on)
}

// Send sends an interaction of any type with any data, from a message if on is one.
func (p Person) Send(kind int, data string, on Message) *Interaction {
	s := p.server
	s.mu.Lock()
	defer s.mu.Unlock()
	id := s.newID(time.Now().Add(p.Ahead))
	x := &Interaction{Token: "aW50ZXJhY3Rpb24-s3cr3t-" + id, person: p, kind: kind, pressed: s.messages[on.ID], sent: time.Now(), shown: make(chan struct{})}
	s.interactions[x.Token] = x

	permissions, botPermissions := 1<<11, 1<<15
	if p.Moderator {
		permissions |= 1 << 13
	}
	if p.NoFiles {
		botPermissions = 0
	}
	who := fmt.Sprintf(`"user":{"id":%q,"username":"someone","global_name":"Someone","discriminator":"0","avatar":null,"public_flags":0}`, p.ID)
	if p.Guild != "" {
		who = fmt.Sprintf(`"guild_id":%q,"guild_locale":"en-US","member":{%s,"permissions":"%d","roles":[],"joined_at":"2026-01-01T00:00:00Z","deaf":false,"mute":false}`,
			p.Guild, who, permissions)
	}
	if m := x.pressed; m != nil {
		flags := 0
		if m.Private {
			flags = ephemeral
		}
		who += fmt.Sprintf(`,"message":{"id":%q,"channel_id":%q,"content":%s,"flags":%d,"components":%s,"interaction_metadata":{"user":{"id":%q}}}`,
			m.ID, p.Channel, quote(m.Content), flags, cmp.Or(string(m.components), "[]"), m.askedBy)
	}
	s.dispatch("INTERACTION_CREATE", fmt.Sprintf(
		`{"id":%q,"application_id":%q,"type":%d,"token":%q,"version":1,"channel_id":%q,"locale":%q,"app_permissions":"%d","attachment_size_limit":%d,%s,"data":%s}`,
		id, AppID, kind, x.Token, p.Channel, p.Locale, botPermissions, p.uploadLimit(), who, data))
	return x
}
