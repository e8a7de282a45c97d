package contest

import (
	"cmp"
	"path"
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"hanoi/internal/game"
	"hanoi/internal/ident"
)

const verdictName = "verdict.txt"

// These are compiled on first use, so that the program starts without them.
var (
	wordOfName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\pL\p{Nd}_][\pL\pM\p{Nd}_]*`) })
	// Windows keeps the names of its devices, with any ending. The verdict has the last name.
	takenStem = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d|verdict)$`) })
)

// safeName keeps a text's letters and digits, with a dash for whatever is between them. It may be empty.
// It is short, since Windows allows a whole path only 260 characters.
func safeName(text string) string {
	const mostBytes = 60
	name := strings.Join(wordOfName().FindAllString(norm.NFC.String(text), -1), "-")
	cut := strings.ToValidUTF8(name[:min(len(name), mostBytes)], "")
	return strings.TrimSuffix(cut, "-")
}

// fileStem names a contest's files, without their endings.
func fileStem(c *game.Contest) string {
	kind := "hanoi-homework"
	if c.Kind == game.Race {
		kind = "hanoi-race"
	}
	return cmp.Or(safeName(c.Title), kind) + "-" + game.DayOf(c.Opened).String()
}

// folderName has the student's ID, so that no two are the same, however a system compares names.
func folderName(name, username string, student ident.ID) string {
	names := strings.Trim(safeName(name)+"-"+safeName(username), "-")
	return cmp.Or(names, "student") + "-" + idText(student)
}

// programName keeps what it can of a student's own name for their file, since Java needs that.
func programName(given string) string {
	ending := path.Ext(given)
	stem := cmp.Or(safeName(strings.TrimSuffix(given, ending)), "program")
	if takenStem().MatchString(stem) {
		stem = "program-" + stem
	}
	return stem + "." + cmp.Or(safeName(ending), "txt")
}
