package e2e

import (
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"
)

// boundaries says what each package may import, of this program's packages and of the watched ones.
// The first pattern that matches a package counts. Names are shortened as in shortName.
var boundaries = []struct{ pattern, allowed string }{
	{pattern: "hanoi", allowed: "bot chat config command console game lang memory store"},
	{pattern: "config"},
	{pattern: "solver"},

	{pattern: "bot", allowed: "chat lang bot/* discordgo net/http"},
	{pattern: "bot/dispatch", allowed: "recent"},
	{pattern: "bot/respond", allowed: "chat lang bot/rest bot/wire discordgo net/http"},
	{pattern: "bot/live", allowed: "chat recent bot/respond bot/rest bot/wire"},
	{pattern: "bot/gateway", allowed: "bot/rest discordgo websocket net/http"},
	{pattern: "bot/rest", allowed: "discordgo net/http"},
	{pattern: "bot/wire", allowed: "discordgo"},
	{pattern: "console", allowed: "chat lang x/term"},
	{pattern: "chat", allowed: "lang"},

	{pattern: "command", allowed: "chat command/* game lang solver store view"},
	{pattern: "command/film", allowed: "chat command/puzzle game lang render solver view"},
	{pattern: "command/fair", allowed: "chat game solver"},
	{pattern: "command/lists", allowed: "chat command/puzzle judge lang movelist solver"},
	{pattern: "command/puzzle", allowed: "chat game judge lang memory notation solver view"},
	{pattern: "command/board", allowed: "chat command/fair command/film command/puzzle game judge lang movelist render solver store view"},
	// A feature, which may not import another.
	{pattern: "command/*", allowed: "command/board command/fair command/film command/lists command/puzzle " +
		"chat game judge lang level memory movelist notation recent render sheet solver store view"},

	{pattern: "view", allowed: "game judge lang level movelist notation render solver"},
	{pattern: "level", allowed: "game lang notation solver"},
	{pattern: "game", allowed: "solver"},
	{pattern: "store", allowed: "game solver database/sql"},
	{pattern: "judge", allowed: "movelist notation solver"},
	{pattern: "movelist", allowed: "movelist/line movelist/token solver"},
	{pattern: "movelist/line", allowed: "movelist/token solver"},
	{pattern: "notation", allowed: "solver"},
	{pattern: "render", allowed: "solver"},

	{pattern: "discordtest", allowed: "websocket net/http"},
	{pattern: "compare", allowed: "discordtest discordgo net/http database/sql"},
}

var watched = []string{"discordgo", "websocket", "database/sql", "net/http", "x/term"}

var shortName = strings.NewReplacer(
	"hanoi/", "", "internal/", "", "github.com/bwmarrin/", "", "github.com/gorilla/", "", "golang.org/", "",
).Replace

func matches(pattern, name string) bool {
	matched, _ := path.Match(pattern, name) // the patterns are well formed
	return matched
}

func mayImport(importer, imported string) bool {
	for _, boundary := range boundaries {
		if matches(boundary.pattern, importer) {
			allows := func(pattern string) bool { return matches(pattern, imported) }
			return slices.ContainsFunc(strings.Fields(boundary.allowed), allows)
		}
	}
	return false
}

func TestEachPackageKeepsToItsJob(t *testing.T) {
	watchSources(t)
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, "hanoi/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(out)) {
		paths := strings.Fields(line)
		importer := shortName(paths[0])
		for _, imported := range paths[1:] {
			isOurs := strings.HasPrefix(imported, "hanoi/") && imported != "hanoi/internal/ident" // which any package may use
			isWatched := isOurs || slices.Contains(watched, shortName(imported))
			if isWatched && !mayImport(importer, shortName(imported)) {
				t.Errorf("%s imports %s", paths[0], imported)
			}
			if isThirdParty := strings.Contains(imported, "."); importer == "solver" && isThirdParty {
				t.Errorf("the solver imports %s, and must need only the standard library", imported)
			}
		}
	}
}
