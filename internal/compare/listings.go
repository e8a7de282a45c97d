package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"time"
)

// textbook is the recursion as a first course writes it. An argument makes it number its steps.
const textbook = `
#include <stdio.h>
static long count;
static void plain(int n, int from, int to, int spare) {
	if (n == 0) return;
	plain(n - 1, from, spare, to);
	printf("Move from %d to %d\n", from, to);
	plain(n - 1, spare, to, from);
}
static void steps(int n, char from, char to, char spare) {
	if (n == 0) return;
	steps(n - 1, from, spare, to);
	printf("%ld. Move disk %d from %c to %c\n", ++count, n, from, to);
	steps(n - 1, spare, to, from);
}
int main(int argc, char **argv) {
	if (argc > 1) steps(25, 'A', 'C', 'B'); else plain(25, 1, 3, 2);
}
`

func listings() {
	check(os.WriteFile(built("textbook.c"), []byte(textbook), 0o600))
	run("gcc", "-O2", "-o", built("textbook"), built("textbook.c"))
	for _, style := range []string{"plain", "steps"} {
		ours, theirs := []string{built("hanoi"), "solve", "25", "--style", style}, []string{built("textbook")}
		if style == "steps" {
			theirs = append(theirs, style)
		}
		sum, size := digest(ours)
		if other, _ := digest(theirs); !bytes.Equal(sum, other) {
			log.Panicf("%s: the two programs write different bytes", style)
		}
		a, b := race(5, func() { discard(ours) }, func() { discard(theirs) })
		fmt.Printf("%s, discarded: hanoi %.3f s, C %.2f s: %.0f times as fast\n", style, a, b, b/a)
		dd := []string{"dd", "if=/dev/zero", "bs=64K", "iflag=count_bytes", fmt.Sprint("count=", size), "status=none"}
		a, b = race(9, func() { pipe(ours) }, func() { pipe(dd) })
		fmt.Printf("%s, into a pipe: hanoi %.3f s, dd %.3f s: %.2f times its time\n", style, a, b, a/b)
	}
	run("go", "test", "./internal/notation", "-run=^$", "-bench=Write", "-benchtime=1x")
}

func digest(command []string) (sum []byte, size int64) {
	cmd, hash := exec.Command(command[0], command[1:]...), sha256.New()
	out, err := cmd.StdoutPipe()
	check(err)
	check(cmd.Start())
	size, err = io.Copy(hash, out)
	check(err)
	check(cmd.Wait())
	return hash.Sum(nil), size
}

func discard(command []string) { check(exec.Command(command[0], command[1:]...).Run()) }

func pipe(command []string) { discard(append([]string{"sh", "-c", `"$@" | cat`, "sh"}, command...)) }

// race takes turns between two pieces of work, and returns the median seconds of each.
func race(rounds int, a, b func()) (float64, float64) {
	var times [2][]float64
	for i := range 2 * rounds {
		began := time.Now()
		[]func(){a, b}[i%2]()
		times[i%2] = append(times[i%2], time.Since(began).Seconds())
	}
	return median(times[0]), median(times[1])
}
