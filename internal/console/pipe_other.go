//go:build !linux

package console

import (
	"io"
	"os"
)

func tuned(f *os.File) io.Writer { return f }
