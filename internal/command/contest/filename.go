package contest

import (
	"cmp"
	"path"
	"regexp"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"

	"hanoi/internal/chat"
	"hanoi/internal/game"
	"hanoi/internal/ident"
)

// The files that stand beside a student's program.
const (
	verdictName = "verdict.txt"
	outputName  = "output.txt"
)

var (
	wordOfName = compiledLater(`[\pL\p{Nd}_][\pL\pM\p{Nd}_]*`)
	// unsafeInName matches what some system forbids in a name, or does not show.
	unsafeInName = compiledLater(`[<>:"/\\|?*\pC]+`)
	// Windows keeps the names of its devices, with any ending.
	takenName = compiledLater(`(?i)^((con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\..*)?|(verdict|output)\.txt)$`)
)

// compiledLater compiles a pattern on its first use, so that the program starts without it.
func compiledLater(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// The most bytes in the parts of a name. A path in the zip then has under 150, which leaves room in the 260 that Windows allows.
const (
	longestTitle    = 60
	longestName     = 30
	longestUsername = 24
	longestStem     = 40
	longestEnding   = 10
)

// cutTo returns the whole characters that fit in so many bytes.
func cutTo(bytes int, text string) string {
	return strings.ToValidUTF8(text[:min(len(text), bytes)], "")
}

// safeName keeps a text's letters and digits, with a dash for whatever is between them. It may be empty.
func safeName(text string, bytes int) string {
	name := strings.Join(wordOfName().FindAllString(norm.NFC.String(text), -1), "-")
	return strings.TrimSuffix(cutTo(bytes, name), "-")
}

// fileStem names a contest's files, without their endings. It ends in the ID, so that no two contests share one.
func fileStem(c *game.Contest) string {
	kind := "hanoi-homework"
	if c.Kind == game.Race {
		kind = "hanoi-race"
	}
	return cmp.Or(safeName(c.Title, longestTitle), kind) + "-" + game.DayOf(c.Opened).String() + "-" + chat.Int(&c.ID).Encode()
}

// folderName has the student's ID, so that no two are the same, however a system compares names.
func folderName(name, username string, student ident.ID) string {
	names := strings.Trim(safeName(name, longestName)+"-"+safeName(username, longestUsername), "-")
	return cmp.Or(names, "student") + "-" + idText(student)
}

// programName is a student's own name for their file, as far as any system can unpack that.
func programName(given string) string {
	own := strings.TrimRight(unsafeInName().ReplaceAllString(norm.NFC.String(given), "-"), ". ")
	ending := path.Ext(own)
	stem := strings.TrimLeft(strings.TrimSuffix(own, ending), ".- ")
	name := cutTo(longestStem, cmp.Or(stem, "program")) + cutTo(longestEnding, cmp.Or(ending, ".txt"))
	name = strings.TrimRight(name, ". ")
	if takenName().MatchString(name) {
		return "program-" + name
	}
	return name
}
