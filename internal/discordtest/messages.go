package discordtest

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"time"
)

// A Message is one as a user would see it.
type Message struct {
	ID, Content string
	Rows        [][]Button
	Files       []File
	Private     bool
	Deleted     bool
	Changed     time.Time // when it last was
	origin      messageOrigin
	components  json.RawMessage // Rows as the bot sent them
}

// A Button is on a message. One that has options is a menu.
type Button struct {
	Label       string
	ID          string `json:"custom_id"`
	Style       int
	Disabled    bool
	Placeholder string
	Options     []struct{ Label, Value string }
}

// A File is attached to a message.
type File struct {
	Name, Alt string
	Data      []byte
}

// Labels returns the buttons' labels, row after row.
func (m Message) Labels() (labels []string) {
	for _, button := range m.buttons() {
		labels = append(labels, button.Label)
	}
	return labels
}

func (m Message) buttons() []Button { return slices.Concat(m.Rows...) }

// Now returns a message as it is now.
func (s *Server) Now(m Message) Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	return *s.messages[m.ID]
}

// DeleteMessage deletes a message, as a moderator can.
func (s *Server) DeleteMessage(m Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.messages[m.ID].Deleted = true
}

// payload is a message or a modal in a request. What is nil was not sent.
type payload struct {
	Content     *string
	Components  json.RawMessage
	Flags       int
	Attachments *[]attachment
	Mentions    *allowedMentions `json:"allowed_mentions"`
	CustomID    string           `json:"custom_id"`
	Title       string
}

// An attachment describes one of the files that a request uploads.
type attachment struct {
	ID          string // the file's index among the uploads
	Filename    string
	Description string
}

type allowedMentions struct {
	Parse *[]string // the kinds of mention that ping
}

// forbidsPings reports whether the payload says outright that no kind of mention may ping.
func (p payload) forbidsPings() bool {
	if p.Mentions == nil || p.Mentions.Parse == nil {
		return false
	}
	return len(*p.Mentions.Parse) == 0
}

// blankMessage returns a message that has its audience, which no edit can change, and nothing else.
func blankMessage(x *Interaction, body payload) Message {
	private := body.Flags&flagEphemeral != 0 || x.person.ForcedPrivate
	return Message{Private: private, origin: messageOrigin{ID: x.id, User: reference{ID: x.person.ID}}}
}

// post makes a new message, if it obeys the rules. The caller holds s.mu.
func (s *Server) post(c Call, body payload) (*Message, error) {
	m := blankMessage(c.Interaction, body)
	err := apply(&m, c, body)
	if err != nil {
		return nil, err
	}
	c.Interaction.state.Posted++
	return s.keep(m), nil
}

// keep gives a message an ID and stores it. The caller holds s.mu.
func (s *Server) keep(m Message) *Message {
	m.ID = s.newID(time.Now())
	s.messages[m.ID] = &m
	return &m
}

// apply changes the parts of a message that were sent, if the result obeys the rules.
func apply(target *Message, c Call, body payload) error {
	changed := *target
	if body.Content != nil {
		changed.Content = *body.Content
	}
	if body.Components != nil {
		rows, err := readRows(body.Components)
		if err != nil {
			return err
		}
		changed.Rows = rows
		changed.components = body.Components
	}
	files, err := filesAfter(target.Files, c.Files, body)
	if err != nil {
		return err
	}
	changed.Files = files

	err = checkMessage(changed, body, c.Interaction.person)
	if err != nil {
		return err
	}
	*target = changed
	return nil
}

// filesAfter returns the files that a message has after a request. A list of attachments replaces
// the files that it had before. Without such a list, the uploads are added to them.
func filesAfter(before, uploads []File, body payload) ([]File, error) {
	if body.Attachments == nil {
		return slices.Concat(before, uploads), nil
	}
	var files []File
	for _, listed := range *body.Attachments {
		index, err := strconv.Atoi(listed.ID)
		if err != nil || index < 0 || index >= len(uploads) {
			return nil, errors.New("an attachment that was not uploaded")
		}
		files = append(files, File{Name: listed.Filename, Alt: listed.Description, Data: uploads[index].Data})
	}
	return files, nil
}
