// Compare measures hanoi beside its baselines, both in the same run, and prints
// the ratios. Run it from the project's root on Linux, with gcc and dd installed:
//
//	go run ./internal/compare [listings] [replies] [memory] [games]
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

// scratch is the folder for what is built and written.
var scratch string

func main() {
	if os.Getenv(bareReplies) != "" {
		serveBare()
		return
	}
	var err error
	scratch, err = os.MkdirTemp("", "hanoi-compare")
	check(err)
	defer os.RemoveAll(scratch)
	run("go", "build", "-o", built("hanoi"), ".")
	for _, part := range []struct {
		name string
		run  func()
	}{{"listings", listings}, {"replies", replies}, {"memory", memory}, {"games", games}} {
		if len(os.Args) == 1 || slices.Contains(os.Args, part.name) {
			fmt.Printf("== %s\n", part.name)
			part.run()
		}
	}
}

func built(name string) string { return filepath.Join(scratch, name) }

func run(name string, args ...string) {
	cmd := exec.Command(name, args...)
	cmd.Stdout, cmd.Stderr = os.Stdout, os.Stderr
	check(cmd.Run())
}

func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
