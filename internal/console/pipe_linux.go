package console

import (
	"os"

	"golang.org/x/sys/unix"
)

// widenPipe lets f's reader work while we write. At the usual 64 KiB the two take turns.
func widenPipe(f *os.File) {
	_, _ = unix.FcntlInt(f.Fd(), unix.F_SETPIPE_SZ, 1<<20) // fails harmlessly on anything but a pipe
}
