// Package e2e tests the built program.
package e2e

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var program string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "hanoi")
	if err != nil {
		panic(err)
	}
	program = filepath.Join(dir, "hanoi")
	if out, err := exec.Command("go", "build", "-o", program, "hanoi").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v\n%s", err, out))
	}
	status := m.Run()
	_ = os.RemoveAll(dir)
	os.Exit(status)
}

// watchSources tells Go's test cache that the results depend on the program's files, which it cannot see from the imports.
func watchSources(t *testing.T) {
	for _, pattern := range []string{"../../*.go", "../../[a-z]*/*.go", "../*/*.go", "../*/*.json", "../store/schema/*"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			if _, err := os.Stat(path); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestScripts(t *testing.T) {
	watchSources(t)
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", filepath.Dir(program)+string(os.PathListSeparator)+env.Getenv("PATH"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// "exits N ARGS" runs hanoi and expects that status.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				status, err := 0, ts.Exec(program, args[1:]...)
				if e, ok := errors.AsType[*exec.ExitError](err); ok {
					status = e.ExitCode()
				} else {
					ts.Check(err)
				}
				if strconv.Itoa(status) != args[0] {
					ts.Fatalf("exit status %d", status)
				}
			},
		},
	})
}

func TestEachPackageKeepsToItsJob(t *testing.T) {
	allowed := map[string]string{
		"hanoi":                      "bot config internal/command internal/console internal/lang internal/store",
		"hanoi/bot":                  "internal/command internal/game internal/lang discordgo net/http",
		"hanoi/config":               "",
		"hanoi/solver":               "",
		"hanoi/internal/command":     "solver internal/game internal/judge internal/lang internal/notation internal/render internal/store",
		"hanoi/internal/compare":     "internal/discordtest discordgo net/http",
		"hanoi/internal/console":     "internal/command internal/game internal/lang x/term",
		"hanoi/internal/discordtest": "net/http",
		"hanoi/internal/game":        "solver",
		"hanoi/internal/judge":       "solver internal/notation",
		"hanoi/internal/notation":    "solver",
		"hanoi/internal/render":      "solver",
		"hanoi/internal/store":       "solver internal/game database/sql",
	}
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "hanoi/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	short := strings.NewReplacer("hanoi/", "", "github.com/bwmarrin/", "", "golang.org/", "")
	for line := range strings.Lines(string(out)) {
		fields := strings.Fields(line)
		for _, path := range fields[1:] {
			name := short.Replace(path)
			watched := strings.HasPrefix(path, "hanoi/") || slices.Contains([]string{"discordgo", "database/sql", "net/http", "x/term"}, name)
			if watched && !slices.Contains(strings.Fields(allowed[fields[0]]), name) || fields[0] == "hanoi/solver" && strings.Contains(path, ".") {
				t.Errorf("%s imports %s", fields[0], path)
			}
		}
	}
}
