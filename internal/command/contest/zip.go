package contest

import (
	"archive/zip"
	"bytes"
	"time"

	"hanoi/internal/store"
)

// zipOverhead is more than a zip adds to a student's two files, with their names.
const zipOverhead = 2 * kibibyte

type zipFile struct {
	name string
	data []byte
}

func studentFiles(programs []store.StudentProgram) []zipFile {
	var files []zipFile
	for _, w := range programs {
		folder := folderName(w.Name, w.Username, w.Student) + "/"
		files = append(files,
			zipFile{name: folder + programName(w.FileName), data: w.Source},
			zipFile{name: folder + verdictName, data: []byte(w.Verdict + "\n")},
		)
	}
	return files
}

func zipped(files []zipFile, at time.Time) ([]byte, error) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, file := range files {
		w, err := writer.CreateHeader(&zip.FileHeader{Name: file.name, Method: zip.Deflate, Modified: at.UTC()})
		if err != nil {
			return nil, err
		}
		if _, err := w.Write(file.data); err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return archive.Bytes(), err
}
