package chat

import (
	"context"
	"io"
	"slices"
	"strings"
	"time"

	"hanoi/internal/ident"
)

// The shell's exit statuses, besides 0.
const (
	StatusFailed  = 1 // the command was understood, and its answer is no
	StatusMistake = 2 // the call was wrong
)

// A Reply is what to tell the user. Its text is Markdown.
type Reply struct {
	Answer       Answer
	Text         string
	Rows         [][]Button
	Menu         *Menu  // under the rows
	Form         *Form  // opened in place of a message
	Note         *Reply // a private reply that follows this one
	Announcement *Reply // a public one that does

	Files []File
	// WithoutFiles returns the whole text for when the files cannot be sent, given a sentence that says why.
	WithoutFiles func(reason string) string

	Live   Live
	Script Script
	Result Result
}

// Live is what a front end needs to keep boards and posts current.
type Live struct {
	Board ident.ID // set if the reply is a board; a newer reply with the same ID takes its place in play
	// Stamp is a positive number below a billion that says what a board or a lesson shows.
	// It comes back with each press, so a handler can tell if the presser is looking at something older.
	Stamp int

	Post     *Post    // set on a public reply that is a post, and on a private answer to one of a post's buttons
	Outdates ident.ID // a post that this request has changed, from wherever it came
	IfStale  string   // what to tell the asker if the front end has no way to edit that post
}

// Script is what a reply has for the shell.
type Script struct {
	Output Output // writes the result alone, for a terminal or a pipe; the reply's text is then a remark
	Status int
	// Conclude, if set, gives the remark and the status of an Output that knows them only when it has ended.
	Conclude func() (remark string, status int)
}

// Result is how handling the request went. The user sees none of it.
type Result struct {
	Refused bool   // the reply or its note explains a user's mistake
	Err     error  // for the log: why the reply is an apology, or lacks something
	Done    func() // set by the router; the front end calls it once, when it needs the reply's files no more
}

// A Post is a public message that the front end keeps current, for as long as it has a way to.
type Post struct {
	ID        ident.ID
	ChangesAt time.Time // when it will change by itself, if that is still to come
	// Draw returns the message as it is at a time, with its Post.
	Draw func(ctx context.Context, at time.Time) (Reply, error)
}

// An Output writes a result. If progress is not nil, it is told the share that is done, from 0 to 1.
type Output func(w io.Writer, progress func(float64)) error

// A Tone is how a button looks.
type Tone uint8

// The tones.
const (
	Quiet Tone = iota
	Inviting
	Dangerous
)

// A Button comes back as a [Press] with its ID. An [Action] makes one.
type Button struct {
	Label, ID string
	Tone      Tone
	Disabled  bool
}

// In returns the button in another tone.
func (b Button) In(tone Tone) Button {
	b.Tone = tone
	return b
}

// A Menu is a list of up to 25 buttons that opens when it is tapped. It shows no tones.
type Menu struct {
	Prompt  string
	Choices []Button
}

// A Form asks for a text. It comes back as a [Press] with its ID.
type Form struct {
	ID, Title string
	Box
	Second *Box // if it asks for two, which only a shared front end can

	Options []FormOption
}

// A FormOption carries a command's option that is too long for an ID. It comes back among the request's Options, perhaps changed.
type FormOption struct {
	Option       Text
	Label, Value string
}

// A Box is a place in a form to type into.
type Box struct {
	Label     string
	Advice    string // under the label, if any
	Long      bool   // it takes many lines
	FileLabel string // if set, a file may be given instead, where the front end can take one
}

// A File is attached to a reply.
type File struct {
	Name, Alt string
	Data      []byte
}

// Attach gives the reply files, or the text that stands in for them if the request's front end cannot take them.
func (reply *Reply) Attach(r *Request, withoutFiles func(reason string) string, files ...File) {
	if r.Frontend.FilesForbidden {
		reply.Text = withoutFiles(r.WhyNoFile())
		return
	}
	reply.TryToAttach(r, withoutFiles, files...)
}

// TryToAttach is Attach for files that are worth a try where they seem to be forbidden, since Discord may take them anyway.
func (reply *Reply) TryToAttach(r *Request, withoutFiles func(reason string) string, files ...File) {
	isTooLarge := func(file File) bool { return len(file.Data) > r.Frontend.MaxUpload }
	if slices.ContainsFunc(files, isTooLarge) {
		reply.Text = withoutFiles(r.Lang.Say("file.tooLarge"))
		return
	}
	reply.Files = files
	reply.WithoutFiles = withoutFiles
}

// Introduce puts some lines above the reply's text, and above what would stand in for its files.
func (reply *Reply) Introduce(lines string) {
	above := func(text string) string { return strings.TrimSuffix(lines+"\n"+text, "\n") }
	reply.Text = above(reply.Text)
	if withoutFiles := reply.WithoutFiles; withoutFiles != nil {
		reply.WithoutFiles = func(reason string) string { return above(withoutFiles(reason)) }
	}
}

// WhyNoFile says why a file is not sent, if it is forbidden or too large.
func (r *Request) WhyNoFile() string {
	if r.Frontend.FilesForbidden {
		return r.Lang.Say("file.forbidden")
	}
	return r.Lang.Say("file.tooLarge")
}
