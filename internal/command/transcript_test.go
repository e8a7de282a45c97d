package command

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"hanoi/internal/chat"
	"hanoi/internal/lang"
)

var (
	answerNames = map[chat.Answer]string{chat.Public: "public", chat.Private: "private", chat.Update: "update"}
	toneMarks   = map[chat.Tone]string{chat.Inviting: "*", chat.Dangerous: "!"}
)

// transcribe writes what a front end can learn from a reply. If it is compared with a message, that is only what is new.
func (s *stage) transcribe(l *lang.Language, reply chat.Reply, expected chat.Answer, compared *message) string {
	if reply.Form != nil {
		return transcribeForm(reply.Form)
	}
	first := heading(reply, expected)
	lines := s.describe(reply)
	if compared != nil {
		var kept int
		lines, kept = newLines(s.describe(compared.Reply), lines)
		first += fmt.Sprintf(", keeps %d lines", kept)
	}
	return first + "\n" + strings.Join(lines, "") + s.newFallback(l, reply) + s.newIDs(reply)
}

// compared returns the message that a reply updates, or else the latest that begins with the same one of several lines, or nil.
func (s *stage) compared(reply chat.Reply, pressed *message) *message {
	if s.isSolving {
		return nil
	}
	if reply.Answer == chat.Update {
		return pressed
	}
	title, _, hasSeveralLines := strings.Cut(reply.Text, "\n")
	for _, seen := range slices.Backward(s.history) {
		if hasSeveralLines && strings.HasPrefix(seen.message.Text, title+"\n") {
			return seen.message
		}
	}
	return nil
}

func transcribeForm(form *chat.Form) string {
	var out strings.Builder
	fmt.Fprintf(&out, "form %s: %s / %s / many lines: %v\n", form.ID, form.Title, form.Label, form.Long)
	quote(&out, form.Advice)
	if box := form.Second; box != nil {
		fmt.Fprintf(&out, "and: %s / %s / %s\n", box.Label, box.Advice, box.FileLabel)
	}
	return out.String()
}

func newLines(before, now []string) (changed []string, kept int) {
	changed = slices.DeleteFunc(slices.Clone(now), func(line string) bool { return slices.Contains(before, line) })
	return changed, len(now) - len(changed)
}

// isNew reports whether the conversation has not had something before.
func (s *stage) isNew(what string) bool {
	wasSeen := s.seen[what]
	s.seen[what] = true
	return !wasSeen
}

// newFallback writes what stands in for a file, when a conversation first has one of that name.
func (s *stage) newFallback(l *lang.Language, reply chat.Reply) string {
	if len(reply.Files) == 0 || !s.isNew(reply.Files[0].Name) {
		return ""
	}
	asText := chat.Reply{Text: reply.WithoutFiles(l.Say("file.tooLarge"))}
	lines, kept := newLines(s.describe(reply), s.describe(asText))
	return fmt.Sprintf("if the file is refused, keeps %d lines\n", kept) + strings.Join(lines, "")
}

// newIDs writes a conversation's first ID of each action that released does not pin. Each shortcut counts as an action.
func (s *stage) newIDs(reply chat.Reply) string {
	var ids []string
	for _, button := range buttonsOn(reply) {
		action := actionOf(button.ID)
		if action == "do" {
			action = button.ID
		}
		if !isReleased(action) && s.isNew(action) {
			ids = append(ids, button.ID)
		}
	}
	if ids == nil {
		return ""
	}
	return "IDs: " + strings.Join(ids, " ") + "\n"
}

// drawing matches pegs in text. Its lines would be most of a transcript, and the peg list beside it says the same.
var drawing = regexp.MustCompile("```\n[^`]*\n-{5,}\n[^`]*```")

func drawingsSum(text string) string {
	return fmt.Sprintf("(drawing %.2x)", sha256.Sum256([]byte(text)))
}

func (s *stage) describe(reply chat.Reply) []string {
	var out strings.Builder
	if !s.showsDrawings {
		reply.Text = drawing.ReplaceAllStringFunc(reply.Text, drawingsSum)
	}
	quote(&out, reply.Text)
	if reply.Script.Output != nil {
		var result bytes.Buffer
		must(s.t, reply.Script.Output(&result, nil))
		fmt.Fprintf(&out, "output: %s\n", summary(result.Bytes()))
	}
	for _, file := range reply.Files {
		fmt.Fprintf(&out, "file %s: %s / %s\n", file.Name, summary(file.Data), file.Alt)
	}
	if reply.Rows != nil {
		fmt.Fprintln(&out, buttonLine(reply.Rows))
	}
	if menu := reply.Menu; menu != nil {
		fmt.Fprintf(&out, "menu %s: %s\n", menu.Prompt, buttonLine([][]chat.Button{menu.Choices}))
	}
	if a := reply.Announcement; a != nil {
		fmt.Fprintln(&out, "and in public:")
		quote(&out, a.Text)
		fmt.Fprintln(&out, buttonLine(a.Rows))
	}
	if reply.Note != nil {
		fmt.Fprintln(&out, "and in private:")
		quote(&out, reply.Note.Text)
	}
	return slices.Collect(strings.Lines(out.String()))
}

func heading(reply chat.Reply, expected chat.Answer) string {
	facts := []string{answerNames[reply.Answer]}
	if reply.Result.Refused {
		facts = append(facts, "refused")
	}
	if reply.Result.Err != nil {
		facts = append(facts, "logged as an error")
	}
	if reply.Script.Status != 0 {
		facts = append(facts, fmt.Sprint("status ", reply.Script.Status))
	}
	if reply.Answer != expected {
		facts = append(facts, "expected "+answerNames[expected])
	}
	return strings.Join(facts, ", ")
}

var visibleIsolates = strings.NewReplacer("\u2068", "‹", "\u2069", "›")

func quote(out *strings.Builder, text string) {
	const longest = 400
	for line := range strings.Lines(visibleIsolates.Replace(text)) {
		line = strings.TrimSuffix(line, "\n")
		if len(line) > longest {
			line = summary([]byte(line))
		}
		fmt.Fprintln(out, strings.TrimRight("| "+line, " "))
	}
}

// summary stands for data. A picture's bytes depend on Go's encoders, so only its size counts.
func summary(data []byte) string {
	const shortEnough = 200
	if picture, format, err := image.DecodeConfig(bytes.NewReader(data)); err == nil {
		return fmt.Sprintf("%s of %d×%d", format, picture.Width, picture.Height)
	}
	if book, err := excelize.OpenReader(bytes.NewReader(data)); err == nil && book.SheetCount > 0 {
		rows, _ := book.GetRows(book.GetSheetName(0)) // an error shows as no rows
		return fmt.Sprintf("workbook of %q", rows)
	}
	if archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data))); err == nil {
		var files []string
		for _, file := range archive.File {
			contents, _ := fs.ReadFile(archive, file.Name) // an error shows as an empty file
			files = append(files, "\n  "+file.Name+": "+summary(contents))
		}
		return "zip of" + strings.Join(files, "")
	}
	if isCSV := bytes.HasPrefix(data, []byte("\ufeff")); isCSV || len(data) <= shortEnough {
		return fmt.Sprintf("%q", data)
	}
	sum := sha256.Sum256(data)
	return fmt.Sprintf("%d bytes from %.40q, SHA-256 %x", len(data), data, sum[:6])
}

// buttonLine has a slash between rows.
func buttonLine(rows [][]chat.Button) string {
	var written []string
	for _, row := range rows {
		for _, b := range row {
			text := fmt.Sprintf("[%s]%s", b.Label, toneMarks[b.Tone])
			if b.Disabled {
				text += "(off)"
			}
			written = append(written, text)
		}
		written = append(written, "/")
	}
	return strings.TrimSuffix(strings.Join(written, " "), " /")
}
