package contest

import (
	"archive/zip"
	"bytes"
	"fmt"
	"time"

	"hanoi/internal/chat"
	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/view"
)

// zipOverhead is more than a zip takes for an attempt, besides its program and its output.
const zipOverhead = 4 * kibibyte

// zippedSize is at least what a student's folder adds to a zip.
func zippedSize(work game.Work) (size int) {
	for _, attempt := range work.Attempts {
		size += attempt.Bytes + zipOverhead
	}
	return size
}

// studentFiles returns a student's folder. It has the attempt that counts, and a folder for each other one.
func studentFiles(homework *game.Contest, work game.Work, stored []game.Files) []chat.File {
	latest := work.Latest()
	counting := work.Counting()
	studentFolder := folderName(latest.Name, latest.Username, work.Student)
	var files []chat.File
	for i, attempt := range work.Attempts {
		folder := studentFolder + "/"
		if attempt.Number != counting.Number {
			folder += fmt.Sprintf("attempt-%d/", attempt.Number)
		}
		if attempt.Bytes > 0 {
			files = append(files, chat.File{Name: folder + programName(stored[i].ProgramName), Data: stored[i].Program})
		}
		if attempt.Bytes > 0 && homework.KeepsOutput {
			files = append(files, chat.File{Name: folder + outputName, Data: stored[i].Output})
		}
		verdict := view.Lines(stored[i].Verdict, remarksOn(lang.For(homework.Language), attempt, stored[i]))
		files = append(files, chat.File{Name: folder + verdictName, Data: []byte(verdict + "\n")})
	}
	return files
}

// remarksOn says what a teacher could not tell from an attempt's files.
func remarksOn(l *lang.Language, attempt game.Attempt, files game.Files) string {
	var remarks []string
	if attempt.IsLate {
		remarks = append(remarks, l.Say("program.wasLate", lang.Text(attempt.At.UTC().Format(time.DateTime))))
	}
	if attempt.Bytes == 0 {
		remarks = append(remarks, l.Say("program.notKept"))
	}
	if len(files.Output) == game.MaxOutput {
		remarks = append(remarks, l.Say("program.outputIsCut", lang.Int(game.MaxOutput/kibibyte)))
	}
	return view.Lines(remarks...)
}

func zipped(files []chat.File, at time.Time) ([]byte, error) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, file := range files {
		w, err := writer.CreateHeader(&zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: at.UTC()})
		if err != nil {
			return nil, err
		}
		if _, err := w.Write(file.Data); err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return archive.Bytes(), err
}
