package contest

import (
	"math"
	"strings"
	"testing"
	"unicode/utf8"

	"hanoi/internal/game"
)

func TestNamesAreSafeToUnpack(t *testing.T) {
	for given, want := range map[string]string{
		"Hanoi.java":            "Hanoi.java",
		"":                      "program.txt",
		"../../.bashrc":         "program.bashrc",
		`C:\a\my  tower.py`:     "C-a-my  tower.py",
		"NUL.c":                 "program-NUL.c",
		"COM¹.c":                "program-COM¹.c",
		"a.12345678 x":          "a.12345678",
		"com1":                  "program-com1.txt",
		"Verdict.TXT":           "program-Verdict.TXT",
		"output.txt":            "program-output.txt",
		"Output.java":           "Output.java",
		"a.b.py. ":              "a.b.py",
		"하노이 탑 (2).c++":         "하노이 탑 (2).c++",
		"x\u202eyp.exe":         "x-yp.exe",
		"\u1112\u1161\u11ab.py": "한.py", // as macOS writes it
	} {
		if got := programName(given); got != want {
			t.Errorf("%q becomes %q, want %q", given, got, want)
		}
	}
	for name, want := range map[string]string{
		"Anne-Marie O'Neil":     "Anne-Marie-O-Neil-7",
		"..":                    "student-7",
		"😀":                     "student-7",
		"aux.":                  "aux-7",
		strings.Repeat("김", 32): strings.Repeat("김", 10) + "-7",
	} {
		if got := folderName(name, "", 7); got != want {
			t.Errorf("%q becomes %q, want %q", name, got, want)
		}
	}
}

func TestAPathInTheZipIsShort(t *testing.T) {
	for _, letter := range []string{"a", "김", "𝒜"} {
		long := strings.Repeat(letter, 200)
		work := game.Work{Student: math.MaxInt64, Attempts: []game.Attempt{
			{Number: 99, Name: long, Username: long, Verdict: "Optimal", Bytes: 1},
			{Number: 100, Name: long, Username: long, Bytes: 1},
		}}
		stored := game.Files{ProgramName: "con" + strings.Repeat(" ", 100) + long + "." + long}
		for _, file := range studentFiles(&game.Contest{}, work, []game.Files{stored, stored}) {
			if len(file.Name) >= 150 || !utf8.ValidString(file.Name) {
				t.Errorf("%d bytes: %q", len(file.Name), file.Name)
			}
		}
	}
}

func TestOnlyWhiteSpaceLeavesAFingerprintTheSame(t *testing.T) {
	want := fingerprint([]byte("a = 1\n"))
	for _, same := range []string{"a=1", "\ufeff\ta =\u00a01\r\n\r\n", "\xff\xfea\x00=\x001\x00"} {
		if fingerprint([]byte(same)) != want {
			t.Errorf("%q is another program", same)
		}
	}
	if fingerprint([]byte("A = 1\n")) == want {
		t.Error("a capital makes no difference")
	}
}

func TestOnlyTextIsAProgram(t *testing.T) {
	for source, want := range map[string]bool{
		"\tprint('\x1b[1m원반')\r\n\f\x1a": true,
		"# \xbf\xf8\xb9\xdd":             true, // EUC-KR
		"\xff\xfea\x00=\x001\x00":        true,
		"\x7fELF\x02\x01\x01\x00":        false,
		"PK\x03\x04":                     false,
		"\xca\xfe\xba\xbe\x00\x00":       false,
		`{\rtf1\ansi`:                    false,
		"%PDF-1.7\n":                     false,
	} {
		if isText([]byte(source)) != want {
			t.Errorf("%q: want %v", source, want)
		}
	}
}
