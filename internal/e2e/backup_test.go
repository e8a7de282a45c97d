//go:build linux

package e2e

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	_ "modernc.org/sqlite"
)

// hostAfterACrash has a game of two moves, which are only in the log, and backup.db, in which that game has one.
// The backup is large, so that copying it takes a while.
func hostAfterACrash(t *testing.T) *host {
	h := newHost(t)
	bot := h.startBot()
	ann := h.discord.Person(1)
	board := ann.Press(ann.Run("play disks:3").Reply(), "A→C").Reply()
	h.mustRun("backup", "backup.db")
	ann.Press(board, "A→B").Reply()
	bot.kill()

	backup := h.openDatabase("backup.db")
	_, err := backup.Exec("CREATE TABLE filler AS SELECT zeroblob(20000000)")
	must(t, errors.Join(err, backup.Close()))
	return h
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (h *host) file(name string) string { return filepath.Join(h.dir, name) }

func (h *host) mustRun(args ...string) {
	if output, err := h.command(args...).CombinedOutput(); err != nil {
		h.t.Fatalf("%v\n%s", err, output)
	}
}

// openDatabase opens a file as another program would.
func (h *host) openDatabase(name string) *sql.DB {
	db, err := sql.Open("sqlite", h.file(name)+"?_txlock=immediate")
	must(h.t, err)
	return db
}

// strayFiles lists what is neither the database nor the backup.
func (h *host) strayFiles() (names []string) {
	expected := []string{"hanoi.db", "hanoi.db-wal", "hanoi.db-shm", "hanoi.db.lock", "backup.db"}
	entries, err := os.ReadDir(h.dir)
	must(h.t, err)
	for _, entry := range entries {
		if !slices.Contains(expected, entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names
}

func (h *host) hasData(name string) bool {
	info, err := os.Stat(h.file(name))
	return err == nil && info.Size() > 0
}

// signalWhen runs a command, and sends it a signal once a condition holds, unless it has ended by then.
func signalWhen(t *testing.T, cmd *exec.Cmd, signal os.Signal, isDue func() bool) {
	must(t, cmd.Start())
	ended := make(chan struct{})
	go func() {
		_ = cmd.Wait() // a signal is an error
		close(ended)
	}()
	for !isDue() {
		select {
		case <-ended:
			return
		case <-time.After(time.Millisecond):
		}
	}
	_ = cmd.Process.Signal(signal) // it may have gone already
	<-ended
}

func TestAnInterruptedBackupOrRestoreLeavesNoCopy(t *testing.T) {
	h := hostAfterACrash(t)
	h.mustRun("restore", "backup.db")
	stalledInput, writer, err := os.Pipe()
	must(t, err)
	defer stalledInput.Close()
	defer writer.Close()
	interrupt := func(call string, signal os.Signal) {
		cmd := h.command(strings.Fields(call)...)
		cmd.Stdin = stalledInput
		_, err := writer.WriteString("the start of a backup")
		must(t, err)
		signalWhen(t, cmd, signal, func() bool { return slices.ContainsFunc(h.strayFiles(), h.hasData) })
	}
	wantNoCopy := func(call, after string) {
		if stray := h.strayFiles(); len(stray) > 0 {
			t.Fatalf("%s leaves %v after %s", call, stray, after)
		}
	}
	for _, call := range []string{"backup backup.db", "backup -", "restore backup.db", "restore -"} {
		interrupt(call, syscall.SIGINT)
		wantNoCopy(call, "Ctrl-C")

		interrupt(call, syscall.SIGTERM)
		wantNoCopy(call, "SIGTERM")

		interrupt(call, syscall.SIGKILL)
		h.startBot().kill()
		wantNoCopy(call, "a kill and a start")

		interrupt(call, syscall.SIGKILL)
		h.mustRun("backup", "backup.db")
		wantNoCopy(call, "a kill and a backup")
	}
}

func TestAKilledRestoreLeavesTheOldDataOrTheNew(t *testing.T) {
	h := hostAfterACrash(t)
	before, err := os.Stat(h.file("hanoi.db-wal"))
	must(t, err)
	signalWhen(t, h.command("restore", "backup.db"), syscall.SIGKILL, func() bool {
		log, err := os.Stat(h.file("hanoi.db-wal"))
		return err != nil || log.Size() != before.Size()
	})
	defer h.startBot().kill()
	board := h.discord.Person(1).Run("board").Reply()
	if moves := movesShown(board); moves != 1 && moves != 2 {
		t.Error(board.Content)
	}
}

func TestAfterARestoreAsRootTheFilesAreTheBots(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can restore another user's database")
	}
	for name, spoil := range map[string]func(h *host) error{
		"whole":        func(*host) error { return nil },
		"missing":      func(h *host) error { return os.Remove(h.file("hanoi.db")) },
		"with no lock": func(h *host) error { return os.Remove(h.file("hanoi.db.lock")) },
		"damaged": func(h *host) error {
			return errors.Join(os.WriteFile(h.file("hanoi.db"), []byte("no database"), 0o600), os.Remove(h.file("hanoi.db-wal")))
		},
	} {
		t.Run(name, func(t *testing.T) {
			h := hostAfterACrash(t)
			files, _ := filepath.Glob(h.file("*"))
			for _, file := range append(files, h.dir) {
				must(t, os.Chown(file, nobody, nobody))
			}
			must(t, spoil(h))
			h.mustRun("restore", "backup.db")

			for _, name := range []string{"hanoi.db", "hanoi.db.lock"} {
				info, err := os.Stat(h.file(name))
				must(t, err)
				if owner := info.Sys().(*syscall.Stat_t).Uid; owner != nobody || info.Mode() != 0o600 {
					t.Errorf("%s is user %d's, with mode %v", name, owner, info.Mode())
				}
			}
		})
	}
}

func TestAFileThatTheBotMayNotReadIsNamed(t *testing.T) {
	for _, name := range []string{"hanoi.db", "hanoi.db.lock"} {
		h := newHost(t)
		chmod(t, h.dir, 0o777)
		must(t, os.WriteFile(h.file(name), nil, 0))
		cmd := h.command()
		dropRoot(t, cmd)
		output, err := cmd.CombinedOutput()
		if err == nil || !bytes.Contains(output, []byte("may not read "+name+";")) {
			t.Errorf("%v\n%s", err, output)
		}
	}
}

func TestABackupFromAReadOnlyFolderBlamesThatFolder(t *testing.T) {
	h := newHost(t)
	must(t, h.startBot().stop(syscall.SIGTERM))
	chmod(t, h.file("hanoi.db"), 0o644)
	chmod(t, h.dir, 0o555)
	defer chmod(t, h.dir, 0o700)
	targetFolder := t.TempDir()
	chmod(t, targetFolder, 0o777)

	cmd := h.command("backup", filepath.Join(targetFolder, "backup.db"))
	dropRoot(t, cmd)
	output, err := cmd.CombinedOutput()
	if err == nil || !bytes.Contains(output, []byte("its folder is read-only")) {
		t.Errorf("%v\n%s", err, output)
	}
}
