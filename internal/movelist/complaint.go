package movelist

import (
	"regexp"
	"strings"
	"sync"
)

// complaints has a pattern for the lines of error messages, in small letters, under a word that they all have.
// Looking for the word first spares most lines the patterns.
var complaints = sync.OnceValue(func() map[string]*regexp.Regexp {
	const shell = `^\s*(\S+: (line \d+: )?)?(\d+ )?`
	all := map[string]*regexp.Regexp{}
	for word, pattern := range map[string]string{
		"error": `^[\w.$:]+error( \[\w+\])?(: |\s*$)|^\s*((php +)?(fatal|parse|run-?time) error\b|uncaught \S*error|\S+:\d+: ?(fatal )?error|` +
			`error( in .* : |\[e\d+\])|==\d+== ?error)|\(\w+error\)|` + shell + `bus error`,
		"exception": `^[\w.$:]+exception(: |\s*$)|^exception: |exception in thread "|(uncaught|unhandled|\*\*\*) exception|` + shell + `floating point exception`,
		"traceback": `traceback \(most recent|^stack traceback:`,
		"line ":     `^\s*file ".*", line \d|\.pl line \d`,
		"at ":       `^\s*at \S+ ?\(.*:\d+\)\s*$|^\s*at \S+:\d+:\d+\s*$`,
		"panic":     `^\s*panic: |thread '.*'.* panicked`,
		"terminat":  `terminate called|terminating (with|due to)|\*\*\*: terminated`,
		"assertion": `assertion( .*)? failed`,
		"abort":     shell + `abort(ed| trap)?(\s*$|: \d|  | \()`,
		"killed":    shell + `killed(\s*$|: \d|  )`,
		"fault":     shell + `segmentation fault`,
		"0xc0000":   `\b0xc0000[0-9a-f]{3}\b`,
		"limit":     `^\s*(time|memory) limit exceeded`,
		"dumped":    `core dumped`,
		"exit":      `^\s*(exit status|.*(finished with exit code|exited with code)) -?[1-9]`,
		"interrupt": `keyboardinterrupt`,
	} {
		all[word] = regexp.MustCompile(pattern)
	}
	return all
})

// isErrorMessage reports whether a line is part of what a compiler, a runtime or a shell prints when a program fails.
func isErrorMessage(text string) bool {
	text = strings.ToLower(text)
	for word, pattern := range complaints() {
		if strings.Contains(text, word) && pattern.MatchString(text) {
			return true
		}
	}
	return false
}
