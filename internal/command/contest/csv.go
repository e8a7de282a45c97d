package contest

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strconv"
	"time"

	"hanoi/internal/game"
	"hanoi/internal/ident"
)

// byteOrderMark tells Excel that a file is UTF-8. Without it, Korean names are garbled.
const byteOrderMark = "\ufeff"

// The tables are the same in every language, since programs read them too.

// classCSV returns a row for each student.
func classCSV(homework *game.Contest, class []game.HandIn) []byte {
	header := []string{"id", "name", "verdict", "moves", "slip", "attempts", "time", "username"}
	if homework.CollectsPrograms {
		header = append(header, "same_program")
	}
	rows := [][]string{header}
	groups := groupsOfSamePrograms(class)
	for _, h := range class {
		handedIn := homework.Opened.Add(h.After).UTC().Format(time.RFC3339)
		row := []string{idText(h.Player), asText(h.Name), h.Verdict, strconv.Itoa(h.Moves), h.Slip, strconv.Itoa(h.Attempts), handedIn, asText(h.Username)}
		if homework.CollectsPrograms {
			row = append(row, groups[h.Fingerprint])
		}
		rows = append(rows, row)
	}
	return csvFile(rows)
}

// groupsOfSamePrograms gives a number to each fingerprint that two or more students have.
func groupsOfSamePrograms(class []game.HandIn) map[string]string {
	students := map[string]int{}
	for _, h := range class {
		students[h.Fingerprint]++
	}
	groups := map[string]string{}
	for _, h := range class {
		if students[h.Fingerprint] > 1 && groups[h.Fingerprint] == "" {
			groups[h.Fingerprint] = strconv.Itoa(len(groups) + 1)
		}
	}
	return groups
}

// raceCSV returns a row for each ranked finisher.
func raceCSV(finishers []game.Standing) []byte {
	rows := [][]string{{"id", "name", "place", "moves", "seconds"}}
	for _, s := range finishers {
		seconds := strconv.FormatFloat(s.Time.Seconds(), 'f', 3, 64)
		rows = append(rows, []string{idText(s.Player), asText(s.Name), strconv.Itoa(s.Place), strconv.Itoa(s.Moves), seconds})
	}
	return csvFile(rows)
}

func idText(id ident.ID) string { return strconv.FormatInt(int64(id), 10) }

func csvFile(rows [][]string) []byte {
	file := bytes.NewBufferString(byteOrderMark)
	writer := csv.NewWriter(file)
	writer.UseCRLF = true
	_ = writer.WriteAll(rows) // a buffer takes everything
	return file.Bytes()
}

// formulaStart matches where a spreadsheet could begin a formula: at the start of a name, or after
// a character at which Excel splits cells in some countries. Some also take full-width signs.
var formulaStart = regexp.MustCompile(`(^|[;\t\r\n])([\s\pZ"]*[=+\-@＝＋－＠])`)

// asText puts an apostrophe wherever a formula could begin.
func asText(name string) string { return formulaStart.ReplaceAllString(name, "$1'$2") }
