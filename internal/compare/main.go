// Compare measures hanoi beside its baselines, both in the same run, and prints
// the ratios. Run it from the project's root on Linux, with gcc and dd installed:
//
//	go run ./internal/compare [lag] [race] [heavy] [sharing] [long] [forget] [shards] [listings] [check] [replies] [pictures] [memory] [games]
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

// A comparison is a part of the run that can be asked for by name.
type comparison struct {
	name string
	run  func()
}

var comparisons = []comparison{
	{name: "lag", run: compareLag},
	{name: "race", run: compareRace},
	{name: "heavy", run: compareHeavy},
	{name: "sharing", run: compareSharing},
	{name: "long", run: compareLongGames},
	{name: "forget", run: compareForget},
	{name: "shards", run: compareShards},
	{name: "listings", run: compareListings},
	{name: "check", run: compareCheck},
	{name: "replies", run: compareReplies},
	{name: "pictures", run: comparePictures},
	{name: "memory", run: compareMemory},
	{name: "games", run: compareGames},
}

func main() {
	repliesJSON := os.Getenv(bareRepliesVariable)
	if repliesJSON != "" {
		serveBare(repliesJSON)
		return
	}

	var err error
	scratch, err = os.MkdirTemp("", "hanoi-compare")
	check(err)
	defer os.RemoveAll(scratch)
	run("go", "build", "-o", inScratch("hanoi"), ".")

	named := os.Args[1:]
	for _, part := range comparisons {
		wanted := len(named) == 0 || slices.Contains(named, part.name)
		if wanted {
			fmt.Printf("== %s\n", part.name)
			part.run()
		}
	}
}

func inScratch(name string) string { return filepath.Join(scratch, name) }

// run runs a program to its end, and lets its output through.
func run(name string, args ...string) {
	cmd := exec.Command(name, args...)
	cmd.Stdout = os.Stdout
	cmd.Stderr = os.Stderr
	check(cmd.Run())
}

// check ends the run on an error. It panics, so that deferred calls still kill the bots and remove the scratch folder.
func check(err error) {
	if err != nil {
		log.Panic(err)
	}
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return sorted[len(sorted)/2]
}
