package chat

import (
	"context"
	"io"
	"math"
	"strings"
	"time"

	"hanoi/internal/ident"
	"hanoi/internal/lang"
)

// MaxFile is the largest file that a handler makes in memory, in bytes.
const MaxFile = 10 << 20

// Unlimited is a limit of a [Frontend] that nothing reaches.
const Unlimited = math.MaxInt - 1

// A Frontend says what the place that a request comes from can do.
type Frontend struct {
	MaxText     int // characters in a reply
	MaxUpload   int // bytes in a reply's file
	MaxTyped    int // characters in a form; 0 if there is no limit
	MaxDownload int // bytes in a file that a handler reads
	MaxSearch   int // positions of a puzzle that has no formula

	Interactive    bool // buttons and games last between requests; else one result is printed, for a script
	Shared         bool // several people are here: they can be mentioned and ranked
	Pictures       bool // an attached image is shown in place
	Streams        bool // it takes a reply's Output
	Metered        bool // heavy work comes out of a budget
	AlwaysPrivate  bool // only the asker sees a new message, whatever the reply says
	FilesForbidden bool // the bot lacks the permission to attach them here
	ShowsOptions   bool // it explains each option as it is typed, so help can be a few short pages
}

// Fits reports whether text is short enough for a reply.
func (f Frontend) Fits(text string) bool { return Length(text) <= f.MaxText }

// FillsABox reports whether what was typed is as long as a form allows, and so was probably cut off.
func (f Frontend) FillsABox(typed string) bool { return f.MaxTyped > 0 && Length(typed) >= f.MaxTyped }

// A Request is a command, a pressed button or a filled-in form.
type Request struct {
	At                    time.Time
	User, Channel, Server ident.ID
	DisplayName           string // as others see it here
	Username              string // which no two people share
	Moderator             bool   // the user may manage other people's messages in this channel
	ManagesServer         bool
	Lang                  *lang.Language
	Frontend              Frontend

	Command string
	Options map[string]string // as they were typed; a handler reads them through an [Option]
	Uploads []Upload          // the files that come with it, or standard input; of a message, its text follows them
	Focus   ident.ID          // the Board of the last reply that had one, where the front end keeps track

	Press Press // instead of a command

	// EndTurn, if set, lets the requests behind this ordered one go ahead. Handlers use [Request.GiveUpTurn].
	EndTurn func()

	// Progress, if set, shows a line in place of the one before while a handler is slow. An empty one takes it away.
	Progress func(line string)

	// The router sets these.
	route     Route
	refusals  map[error]*Refusal
	queue     *queue
	asker     *person
	stepAside func() // ends its count among the asker's requests
	freeFile  func() // gives back the room of the reply's file
}

// GiveUpTurn lets the requests behind this one go ahead, as waiting for a file or a large job does too. Whatever the
// handler has read may then be out of date, so what it changes afterwards must check its own conditions.
func (r *Request) GiveUpTurn() {
	if r.EndTurn != nil {
		r.EndTurn()
	}
}

// HasDeadline reports whether the request may be too late if it is made again.
func (r *Request) HasDeadline() bool { return r.route.HasDeadline }

// A Press is a pressed button or a filled-in form.
type Press struct {
	ID              string
	Typed           string   // into the form
	Second          Filling  // of the form's second box
	Message         ident.ID // that was pressed, where a message can be behind its latest reply
	Stamp           int      // of the reply that the message shows, or 0
	OnPublicMessage bool
	OnOthersMessage bool // the message is public, and someone else asked for it
}

// A Filling is what was given in a form's box.
type Filling struct {
	Typed   string
	Uploads []Upload
}

// An Upload is a file that comes with a request.
type Upload struct {
	Name      string
	Size      int // 0 if it is not known
	IsPicture bool
	Open      func(context.Context) (io.ReadCloser, error)
}

// Typed returns a text as an upload.
func Typed(text string) Upload {
	open := func(context.Context) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }
	return Upload{Size: len(text), Open: open}
}
