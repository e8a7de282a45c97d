//go:build unix

package store

import (
	"io/fs"
	"os"
	"syscall"
)

// giveToOwnerOf gives a file the owner of another. Only root can, and anyone else keeps the file.
func giveToOwnerOf(other fs.FileInfo, file *os.File) {
	owner := other.Sys().(*syscall.Stat_t)
	_ = file.Chown(int(owner.Uid), int(owner.Gid))
}
