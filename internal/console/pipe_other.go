//go:build !linux

package console

import "os"

func widenPipe(*os.File) {}
