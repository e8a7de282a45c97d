package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// A draft is the copy of a database that a backup or a restore is working on. It has everybody's data, so none may stay.
// Its name ends in a random number, so that one backup never takes another's unfinished draft for its own.
// It may be removed at any moment, so SQLite always opens it in a mode that cannot create it anew.

// olderDraftPrefix begins the names that earlier releases gave to drafts.
const olderDraftPrefix = ".hanoi-draft-"

func draftPrefix(path string) string { return filepath.Base(resolve(path)) + ".unfinished-copy-" }

// withDraft fills a draft of the database at path in a folder, hands it to use once it is on the disk, and removes whatever is left of it.
func withDraft(path, folder string, fill func(*os.File) error, use func(draft string) error) error {
	draft, err := os.CreateTemp(folder, draftPrefix(path))
	if err == nil {
		defer removeStartingWith(folder, filepath.Base(draft.Name())) // with SQLite's files beside it
		err = errors.Join(fill(draft), draft.Sync(), draft.Close())
		if !exists(draft.Name()) {
			return errors.New("another backup or a start of the bot has removed the unfinished copy: try again")
		}
	}
	if err != nil {
		return fmt.Errorf("cannot write a copy in %s: that folder must exist, have room, and be writable by this user (%w)", folder, err)
	}
	return use(draft.Name())
}

// RemoveDrafts removes the unfinished copies of the database at path that lie beside it, or beside any of the other files.
func RemoveDrafts(path string, others ...string) {
	for _, file := range append(others, path) {
		folder := filepath.Dir(resolve(file))
		removeStartingWith(folder, draftPrefix(path))
		removeStartingWith(folder, olderDraftPrefix)
	}
}

func removeStartingWith(folder, prefix string) {
	entries, _ := os.ReadDir(folder) // using the folder says more
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), prefix) {
			_ = os.Remove(filepath.Join(folder, entry.Name())) // the next backup tries again
		}
	}
}
