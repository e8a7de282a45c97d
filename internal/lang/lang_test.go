package lang

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func arguments(sentence string) []string {
	found := regexp.MustCompile(`\{\d`).FindAllString(sentence, -1)
	slices.Sort(found)
	return slices.Compact(found)
}

func TestEveryLanguageIsWholeAndWithinDiscordsLimits(t *testing.T) {
	english := For("en").sentences
	limits := map[string]int{`^(about|option)\.`: 100, `^button\.`: 80, `\.form(Title|Label)$`: 45, `.`: 400}
	for _, l := range All() {
		if !slices.Equal(slices.Sorted(maps.Keys(l.sentences)), slices.Sorted(maps.Keys(english))) {
			t.Errorf("%s.json and en.json have different keys", l.Locale)
		}
		for key, want := range english {
			if got := l.sentences[key]; got == "" || !slices.Equal(arguments(got), arguments(want)) {
				t.Errorf("%s: %s is %q, for %q", l.Locale, key, got, want)
				continue
			}
			got := l.Say(key, "1", "22", "3", "4", "5")
			for pattern, limit := range limits {
				if regexp.MustCompile(pattern).MatchString(key) && utf8.RuneCountInString(got) > limit {
					t.Errorf("%s: %s is longer than %d", l.Locale, key, limit)
				}
			}
		}
	}
}

func TestTheCodeAndEnglishHaveTheSameKeys(t *testing.T) {
	paths, _ := filepath.Glob("../../*/*/*.go")
	more, _ := filepath.Glob("../../bot/*.go")
	var code strings.Builder
	for _, path := range append(paths, more...) {
		if text, _ := os.ReadFile(path); !strings.HasSuffix(path, "_test.go") {
			code.Write(text)
		}
	}
	english := For("en").sentences
	for _, use := range regexp.MustCompile(`(?:Say|say|refuse|button)\("(\w+\.\w+)"`).FindAllStringSubmatch(code.String(), -1) {
		if english[use[1]] == "" {
			t.Errorf("en.json lacks %s", use[1])
		}
	}
	for key := range english {
		group, name, _ := strings.Cut(key, ".")
		joined := strings.Contains(code.String(), `"`+group+`."`) && strings.Contains(code.String(), `"`+name+`"`)
		if !strings.Contains(code.String(), `"`+key+`"`) && !joined && name != "adjacent" && name != "cyclic" {
			t.Errorf("nothing says %s", key)
		}
	}
}

func TestFor(t *testing.T) {
	for locale, want := range map[string]string{"ko": "ko", "ko_KR.UTF-8": "ko", "en-GB": "en", "kok_IN": "en", "C": "en", "": "en"} {
		if got := For(locale).Locale; got != want {
			t.Errorf("%q: %s", locale, got)
		}
	}
}

func TestArgumentsStayText(t *testing.T) {
	l := &Language{sentences: map[string]string{"k": "{2}: {1} {1|move|moves}"}}
	if got := l.Say("k", "1", "{1}") + ", " + l.Say("k", "11", "b"); got != "{1}: 1 move, b: 11 moves" {
		t.Error(got)
	}
}
