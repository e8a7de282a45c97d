// Package command holds the command table and its handlers. A handler turns a
// Request into a Reply and sends nothing, so Discord, the console and the shell share it.
package command

import (
	"io"

	"hanoi/internal/game"
	"hanoi/internal/lang"
)

// A Way is where a request comes from. Each offers the commands of the ones after it.
type Way uint8

// The ways in.
const (
	Discord Way = iota
	Console
	Shell
)

// MaxUpload is the largest file that is sent or read in Discord.
const MaxUpload = 10 << 20

// A Request is a command, a pressed button or a filled-in form.
type Request struct {
	game.Actor
	Way             Way
	Lang            *lang.Language
	Channel, Server game.ID
	Upload          int // the most bytes that may be attached to the reply; 0 if none

	Command string
	Options map[string]string
	Open    func() (io.ReadCloser, error) // the file option's contents, or standard input
	Size    int                           // of that file, where known

	Button  string // the ID of a button or a form
	Typed   string // into the form
	Shown   string // the text of the button's message
	Foreign bool   // that message is public, and someone else asked for it

	Focus game.ID // the game that typed commands mean, if not the channel's
}

// A Reply is what to tell the user. Its text is Discord's Markdown.
type Reply struct {
	Text    string
	Rows    [][]Button
	File    *File
	Form    *Form // opened in place of a message
	Private bool
	Update  bool   // it replaces the message whose button was pressed
	Note    *Reply // a private remark that follows it

	// Output writes the result alone, for a terminal or a pipe; Text is then a remark.
	// It reports the share that is done, if progress is not nil.
	Output func(w io.Writer, progress func(float64)) error
	Status int     // the shell's exit status
	Game   game.ID // whose board this is

	Refused bool  // it explains a user's mistake
	Err     error // for the log; Text is an apology

	// Done, if set, must be called when the reply has been delivered or given up on.
	Done func(delivered bool)
}

// A Tone is how a button looks.
type Tone uint8

// The tones.
const (
	Quiet Tone = iota
	Inviting
	Dangerous
)

// A Button comes back as a Request with its ID.
type Button struct {
	Label, ID string
	Tone      Tone
	Disabled  bool
}

// A File is attached to a reply.
type File struct {
	Name, Alt string
	Data      []byte
	Instead   string // the reply's text if the file is refused as too large
}

// A Form is a box to type into. It comes back as a Request with its ID.
type Form struct {
	ID, Title, Label string
	Long             bool // it takes many lines
}

// An Answer is the kind of reply to expect.
type Answer uint8

// The answers.
const (
	Public Answer = iota
	Private
	Update
)

// A Route is what is known of a request before it is handled.
type Route struct {
	Name    string // from the tables and never from the user, so it may be logged
	Answer  Answer
	Ordered bool // it must take its turn among the channel's other ordered requests
}
