//go:build !unix

package store

import (
	"io/fs"
	"os"
)

// giveToOwnerOf has nothing to do where a new file takes its rights from its folder.
func giveToOwnerOf(fs.FileInfo, *os.File) {}
