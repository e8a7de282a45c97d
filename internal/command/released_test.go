package command

import (
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"hanoi/internal/chat"
	"hanoi/internal/game"
	"hanoi/internal/store"
)

// withGame returns a router on a database of release e58ea66. There, person 1 has made one move in
// game 1, which is on board 2, and has won game 3 and the daily game 4. There is no game 2.
func withGame(t testing.TB) *chat.Router {
	data, err := os.ReadFile("../store/testdata/version2.db")
	must(t, err)
	path := filepath.Join(t.TempDir(), "hanoi.db")
	must(t, os.WriteFile(path, data, 0o600))
	db, games, err := store.Open(path, slog.Default())
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return New(db, game.NewGames(games, db.Record), Host{})
}

// released holds IDs as they stand on messages, and what each must go on meaning. Add to it; change nothing.
// A new button needs no entry here until it is released.
var released = map[string]string{
	"1:move:1:2:1":     "A: 3 | B: 2 | C: 1",
	"1:move:1:1:1":     "out of date",
	"1:undo:1:2:0":     "Moves: 0",
	"1:hint:1:2":       "A→B",
	"1:more:1:2":       "Restart this game",
	"1:show:1:2":       "Moves: 1",
	"1:type:1:2":       "1:typed:1:2",
	"1:typed:1:2":      "Nothing was moved",
	"1:share:1:2":      "don't know",
	"1:restart:1:2:0":  "Restarted",
	"1:stop:1":         "stopped",
	"1:bring:1:2":      "Moves: 1",
	"1:replay:2":       "over",
	"1:review:2":       "over",
	"1:replay:3":       "Replay: 2 disks, from A to C, in 3 moves",
	"1:review:4":       "Replay: 1 disk, from A to C, in 1 move",
	"1:share:4:1":      "<@1> solved **Daily Hanoi 2026-12-25** · Six disks\n🟩\n1 move",
	"1:share:4:0":      "has been shared",
	"1:undo:1:2:1":     "Moves: 1",
	"1:restart:1:2:1":  "has been done",
	"1:bring:1:1":      "just been posted",
	"1:forget:0":       "Nothing was erased",
	"1:play:9io:4:1":   "all 3 disks to C\nMoves: 0",
	"1:play:9io:0:0":   "already has a game",
	"1:play:9io:1:1":   "only <@1> moves.\n-# A: 3 2 1",
	"1:private:9io:0":  "A: 3 2 1",
	"1:animate:9io":    "3 disks, from A to C",
	"1:steps:9io":      "1. Move disk 1 from A to C",
	"1:step:9io:4:2":   "4. Move disk 3 from A to C",
	"1:step:hup:7:2":   "7. Move disk 5 from A to D",
	"1:step:3vakg:2:2": "2. Move disk 1 from C to A\n```\n```\n  |      |      |\n  1      |      |\n==3==   =2=     |",
	"1:goto:9io":       "1:goneto:9io",
	"1:goneto:9io":     "from 1 to 7",
	"1:check:9io:0":    "Unreadable",
	"1:forget:1":       "Done",

	"1:carry:4:0:0:1":    "out of date; `/hanoi learn`",
	"1:coach:2:2:1":      "out of date; `/hanoi learn`",
	"1:where:d:g:0:0:2":  "out of date; `/hanoi learn`",
	"1:draft:02333333:2": "out of date; `/hanoi learn`",
	"1:run:02101210":     "out of date; `/hanoi learn`",
	"1:guess:0:2":        "out of date; `/hanoi learn`",

	"1:extend:8:0": "out of date; `/hanoi posts`",

	"1:animate:2.f4":   "2 disks, Magnets rule, from A to C",
	"1:step:2.fc:2:2":  "A: empty | B: 2r 1b 1r | C: 2b",
	"1:step:2.ffd:1:0": "40 disks, Star rule, from A to D",
}

// releasedForms holds the IDs of forms in the same way, with something to type into each.
var releasedForms = []struct{ id, typed, want string }{
	{id: "1:typed:1:2", typed: "ab cb", want: "A: 3 | B: 2 1 | C: empty"},
	{id: "1:goneto:9io", typed: "4", want: "4. Move disk 3 from A to C"},
	{id: "1:check:9io:0", typed: "ab", want: "Optimal: 1"},
	{id: "1:check:9io:1", typed: "ab", want: "Unfinished after 1"},
	{id: "1:check:9io:2", typed: "ab ac ad cd bd", want: "Unreadable"},
	{id: "1:check:9io:4", typed: "ab", want: "1 disk, 3 pegs, from A to C"},
}

func press(t testing.TB, p chat.Press) chat.Reply {
	r := request("")
	r.Press = p
	return withGame(t).Handle(t.Context(), r)
}

func TestReleasedButtonsKeepTheirMeaning(t *testing.T) {
	for id, want := range released {
		reply := press(t, chat.Press{ID: id})
		if reply.Form != nil {
			reply.Text = reply.Form.ID
		}
		if !strings.Contains(reply.Text, want) {
			t.Errorf("%s: no %q in\n%s", id, want, reply.Text)
		}
	}
}

func TestReleasedFormsKeepTheirMeaning(t *testing.T) {
	for _, form := range releasedForms {
		reply := press(t, chat.Press{ID: form.id, Typed: form.typed})
		if !strings.Contains(reply.Text, form.want) {
			t.Errorf("%s: no %q in\n%s", form.id, form.want, reply.Text)
		}
	}
}

func actionOf(id string) string { return strings.Split(id, ":")[1] }

func isReleased(action string) bool {
	for id := range released {
		if actionOf(id) == action {
			return true
		}
	}
	return false
}

// TestEveryActionIsPinned asks that each action is pressed above or offered in a conversation, which records its ID.
func TestEveryActionIsPinned(t *testing.T) {
	var ids strings.Builder
	for _, path := range conversations(t) {
		text, err := os.ReadFile(path)
		must(t, err)
		ids.Write(text)
	}
	for _, name := range WithoutStore().Actions() {
		if !isReleased(name) && !regexp.MustCompile(" 1:"+name+`\b`).MatchString(ids.String()) {
			t.Errorf("nothing pins the ID of the action %s: add a conversation that shows its button", name)
		}
	}
}

func FuzzButton(f *testing.F) {
	for id := range released {
		f.Add(id)
	}
	f.Fuzz(func(t *testing.T, id string) {
		reply := press(t, chat.Press{ID: id})
		saysSomething := reply.Text != "" || reply.Form != nil
		if reply.Result.Err != nil || !saysSomething || !discord.Fits(reply.Text) {
			t.Fatalf("%v: %q", reply.Result.Err, reply.Text)
		}
	})
}
