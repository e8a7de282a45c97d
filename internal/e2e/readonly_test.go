//go:build linux

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// A crash leaves files with which SQLite can read a database that it cannot write, and it does so without a word.
func TestAfterACrashTheBotRefusesWhatItCannotWrite(t *testing.T) {
	modes := map[string]struct{ folder, files os.FileMode }{
		"the folder": {folder: 0o555, files: 0o666},
		"the files":  {folder: 0o777, files: 0o444},
		"both":       {folder: 0o555, files: 0o444},
	}
	for name, mode := range modes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newHost(t)
			bot := h.startBot()
			h.discord.Person(1).Run("daily").Reply()
			bot.kill()

			files, _ := filepath.Glob(filepath.Join(h.dir, "*"))
			for _, file := range files {
				chmod(t, file, mode.files)
			}
			chmod(t, h.dir, mode.folder)
			defer chmod(t, h.dir, 0o700)
			cmd := h.command()
			dropRoot(t, cmd)
			out, err := cmd.CombinedOutput()
			if err == nil || !strings.Contains(string(out), "read-only") {
				t.Errorf("%v\n%s", err, out)
			}
		})
	}
}

const nobody = 65534

// dropRoot has a command run as a user whom a file's mode can keep out.
func dropRoot(t *testing.T, cmd *exec.Cmd) {
	if os.Geteuid() != 0 {
		return
	}
	chmod(t, filepath.Dir(cmd.Dir), 0o755)
	chmod(t, filepath.Dir(cmd.Path), 0o755)
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
}

func chmod(t *testing.T, path string, mode os.FileMode) {
	if err := os.Chmod(path, mode); err != nil {
		t.Fatal(err)
	}
}
