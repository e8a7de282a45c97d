package discordtest

import (
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strconv"
	"time"
)

const ephemeral = 64

// A Message is one as a user would see it.
type Message struct {
	ID, Content string
	Rows        [][]Button
	Files       []File
	Private     bool
	Deleted     bool
	askedBy     string
	components  json.RawMessage
}

// A Button is on a message.
type Button struct {
	Label    string
	ID       string `json:"custom_id"`
	Style    int
	Disabled bool
}

// A File is attached to a message.
type File struct {
	Name, Alt string
	Data      []byte
}

// Labels returns the buttons' labels, row after row.
func (m Message) Labels() (labels []string) {
	for _, b := range slices.Concat(m.Rows...) {
		labels = append(labels, b.Label)
	}
	return labels
}

// Now returns a message as it is now.
func (s *Server) Now(m Message) Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	return *s.messages[m.ID]
}

// payload is a message or a modal in a request. What is nil was not sent.
type payload struct {
	Content     *string
	Components  json.RawMessage
	Flags       int
	Attachments *[]struct{ ID, Filename, Description string }
	Mentions    *struct{ Parse *[]string } `json:"allowed_mentions"`
	CustomID    string                     `json:"custom_id"`
	Title       string
}

func (s *Server) callback(c Call) *Fault {
	x := c.Interaction
	var body struct {
		Type int
		Data payload
	}
	err := json.Unmarshal(c.body, &body)
	switch {
	case err != nil:
	case x.state.Callback != 0:
		return refuse(http.StatusBadRequest, 40060)
	case time.Since(x.sent) > 3*time.Second:
		s.report.Errorf("the first answer took %v", time.Since(x.sent))
		return refuse(http.StatusNotFound, 10062)
	case (body.Type == 8) != (x.kind == 4):
		err = errors.New("autocomplete takes callback 8, and nothing else does")
	case body.Type == 4:
		x.original, err = s.post(c, body.Data)
	case body.Type == 5:
		x.original = s.keep(Message{Private: body.Data.Flags&ephemeral != 0, askedBy: x.person.ID})
		x.loading = true
	case (body.Type == 6 || body.Type == 7) && x.pressed == nil:
		err = errors.New("an update with no message to act on")
	case body.Type == 6:
		x.original = x.pressed
	case body.Type == 7:
		x.original = x.pressed
		err = apply(x.original, c, body.Data)
	case body.Type == 9:
		x.state.Form, err = body.Data.CustomID, checkModal(body.Data, x.kind)
	case body.Type != 8:
		err = errors.New("an unknown type of callback")
	}
	if err != nil {
		return s.broke(c, err)
	}
	x.state.Callback, x.state.Acknowledged = body.Type, time.Since(x.sent)
	if body.Type != 5 && body.Type != 6 {
		x.show(x.original)
	}
	return &Fault{Status: http.StatusNoContent}
}

func (s *Server) followUp(c Call) *Fault {
	x := c.Interaction
	if x.loading { // Discord takes this for an edit of the placeholder, whose audience is settled
		return s.edit(c)
	}
	var body payload
	if err := errors.Join(json.Unmarshal(c.body, &body), x.acknowledged()); err != nil {
		return s.broke(c, err)
	}
	m, err := s.post(c, body)
	if err != nil {
		return s.broke(c, err)
	}
	x.show(m)
	return ok("{}")
}

func (s *Server) edit(c Call) *Fault {
	x := c.Interaction
	var body payload
	if err := errors.Join(json.Unmarshal(c.body, &body), x.acknowledged()); err != nil {
		return s.broke(c, err)
	}
	if x.original == nil || x.original.Deleted {
		return refuse(http.StatusNotFound, 10008)
	}
	if err := apply(x.original, c, body); err != nil {
		return s.broke(c, err)
	}
	x.loading = false
	x.show(x.original)
	return ok("{}")
}

func (s *Server) delete(c Call) *Fault {
	x := c.Interaction
	if !x.loading {
		return s.broke(c, errors.New("deletes something other than a placeholder"))
	}
	x.original.Deleted, x.loading = true, false
	return &Fault{Status: http.StatusNoContent}
}

func (s *Server) post(c Call, body payload) (*Message, error) {
	m := Message{Private: body.Flags&ephemeral != 0, askedBy: c.Interaction.person.ID}
	if err := apply(&m, c, body); err != nil {
		return nil, err
	}
	c.Interaction.state.Posted++
	return s.keep(m), nil
}

func (s *Server) keep(m Message) *Message {
	m.ID = s.newID(time.Now())
	s.messages[m.ID] = &m
	return &m
}

// apply changes the parts of a message that were sent, if the result obeys the rules.
func apply(target *Message, c Call, body payload) (err error) {
	m := *target
	if body.Content != nil {
		m.Content = *body.Content
	}
	if body.Components != nil {
		m.components = body.Components
		if m.Rows, err = readRows(body.Components); err != nil {
			return err
		}
	}
	if body.Attachments == nil {
		m.Files = slices.Concat(m.Files, c.Files)
	} else {
		m.Files = nil
		for _, a := range *body.Attachments {
			i, err := strconv.Atoi(a.ID)
			if err != nil || i >= len(c.Files) {
				return errors.New("an attachment that was not uploaded")
			}
			m.Files = append(m.Files, File{a.Filename, a.Description, c.Files[i].Data})
		}
	}
	if err := checkMessage(m, body, c.Interaction.person); err != nil {
		return err
	}
	*target = m
	return nil
}
