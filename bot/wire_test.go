package bot

// These tests hold each kind of interaction and of message to Discord's format. What a feature says is in the conversations.

import (
	"archive/zip"
	"bytes"
	"fmt"
	"image/png"
	"io/fs"
	"strings"
	"testing"

	"hanoi/internal/command"
	"hanoi/internal/discordtest"
)

func TestButtonsWorkInAServerAndInADirectMessage(t *testing.T) {
	r := running(t)
	dm := in(r.ann, "77")
	dm.Guild = ""
	for _, p := range []person{r.ann, dm} {
		board := r.public(p.Run("play disks:2"))
		got := fmt.Sprint(board.Labels())
		if got != "[A→B B→A C→A A→C B→C C→B Undo Hint More]" || board.Rows[0][0].Style == board.Rows[0][1].Style {
			t.Fatalf("buttons %v", board.Rows)
		}
		won := r.want(r.tap(p, board, twoDisks), "Solved", "<@"+p.ID+">")
		if replay := r.public(p.Press(won, "Replay")); len(replay.Files) != 1 {
			t.Errorf("the replay has %d files", len(replay.Files))
		}
	}
}

func TestAMembersRightsAndNicknameAreRead(t *testing.T) {
	r := running(t)
	r.ann.Nickname = "Annie"
	r.tap(r.ann, r.public(r.ann.Run("play disks:1")), "A→C")
	r.public(r.ann.Run("top disks:1"), "Annie")
	r.bob.ManagesServer = true
	r.private(r.bob.Run("unrank member:"+r.ann.ID), "is out of")
	r.public(r.ann.Run("top disks:1"), "Nobody")

	r.public(r.ann.Run("play solo:true"))
	cat := r.Person(3)
	r.private(cat.Run("stop"), "starter")
	cat.Moderator = true
	r.public(cat.Run("stop"), "stopped")
}

func TestWhoseMessageWasPressedIsRead(t *testing.T) {
	r := running(t)
	stepper := r.public(r.ann.Run("step disks:3 at:1"))
	r.private(r.bob.Press(stepper, "Next"), "2. Move")
	r.public(r.ann.Submit(r.ann.Press(stepper, "Go to"), "4"))
	r.want(r.Now(stepper), "4. Move")
}

func TestANumberThatNoClientWouldSendIsRefused(t *testing.T) {
	r := running(t)
	r.private(r.ann.Run("solve disks:-3"), "1 to 1,000")
	r.private(r.ann.Run("solve disks:1000000000"), "1 to 1,000")
	r.private(r.ann.Run("solve disks:2.5"), "whole number")
}

func TestEveryCommandIsTranslatedAndCanBeTappedInHelp(t *testing.T) {
	r := running(t)
	r.bob.Locale = "ko"
	r.public(r.bob.Run("play disks:3"), "하노이의 탑")
	for _, p := range []person{r.ann, r.bob} {
		door := r.private(p.Run("help"))
		var help seen
		for _, topic := range door.Rows[1][0].Options {
			help.Content += p.Choose(door, topic.Label).Reply().Content
		}
		for _, cmd := range r.Commands("")[0].Options {
			r.want(help, "</hanoi "+cmd.Name+":"+r.Commands("")[0].ID+">")
			if cmd.Translations["ko"] == "" {
				t.Errorf("%s has no Korean description", cmd.Name)
			}
		}
	}
}

func TestAPickerShowsARulesNameAndSendsItsValue(t *testing.T) {
	r := running(t)
	r.ann.Run("help").Reply()
	var pickers int
	for _, cmd := range r.Commands("")[0].Options {
		for _, option := range cmd.Options {
			for _, choice := range option.Choices {
				if choice.Value != "magnetic" {
					continue
				}
				pickers++
				if choice.Name != "Magnets (magnetic)" || choice.Names["ko"] != "자석 (magnetic)" {
					t.Errorf("%s %s: %+v", cmd.Name, option.Name, choice)
				}
			}
		}
	}
	if pickers == 0 {
		t.Error("no picker has the rule")
	}
}

func TestHelpShowsTheHostsLinks(t *testing.T) {
	simulate(t, func(r *rig) {
		r.host = command.Host{Privacy: "https://school.example/privacy", Contact: "mailto:it@school.example"}
		r.restart()
		r.private(r.ann.Run("help"), "Privacy policy: <https://school.example/privacy>", "Contact the host: <mailto:it@school.example>")
	})
}

func TestAPictureBoardKeepsOneImage(t *testing.T) {
	r := running(t)
	board := r.public(r.ann.Run("play disks:4 view:picture"))
	for range 10 {
		before := board.Files[0].Data
		board = r.tap(r.ann, board, "A→B B→C")
		if bytes.Equal(before, board.Files[0].Data) {
			t.Fatal("the picture did not change")
		}
		board = r.tap(r.ann, board, "C→A")
	}
	r.want(board, "Moves: 30", "A: 4 3 2 1 | B: empty")
	_, err := png.Decode(bytes.NewReader(board.Files[0].Data))
	if err != nil || len(board.Files) != 1 || !strings.Contains(board.Files[0].Alt, "A: 4 3 2 1") {
		t.Errorf("%d files, %v, alt text %q", len(board.Files), err, board.Files[0].Alt)
	}
}

func TestAnUpdateWithNoPictureRemovesTheOldOne(t *testing.T) {
	simulate(t, func(r *rig) {
		board := r.private(r.ann.Run("daily view:picture"))
		asText := r.ann.Press(r.tap(r.ann, board, "More"), "Show as text").Reply()
		if len(board.Files) != 1 || len(asText.Files) != 0 {
			r.Errorf("pictures: %d, and then %d", len(board.Files), len(asText.Files))
		}
	})
}

func TestAChannelsLimitsOnFilesAreRead(t *testing.T) {
	r := running(t)
	r.ann.UploadLimit = len(r.public(r.ann.Run("solve disks:10")).Files[0].Data)
	r.wantWholeSolution(r.public(r.ann.Run("solve disks:10")), 10)
	r.ann.UploadLimit--
	r.public(r.ann.Run("solve disks:10"), "too large")
	r.bob.NoFiles = true
	r.public(r.bob.Run("solve disks:10"), "Attach Files")
}

func TestResultsAreAttachedWhereFilesSeemToBeForbidden(t *testing.T) {
	simulateLag(t, func(r *rig) {
		r.ann.NoFiles = true
		r.ann.TakesAnyFile = true
		post := r.open("homework disks:2")
		r.awaitPrivate(r.bob.Submit(r.bob.Press(post, "Hand in"), "ab ac bc"), "Handed in")
		files := r.awaitPrivate(r.ann.Press(post, "Results"), "Passed: **1**").Files
		if len(files) != 2 || !bytes.Contains(files[0].Data, []byte(`"Optimal"`)) || !bytes.HasPrefix(files[1].Data, []byte("PK")) {
			r.Errorf("%+v", files)
		}
	})
}

func TestAnAttachedFileIsFetched(t *testing.T) {
	simulate(t, func(r *rig) {
		hung := r.bob.Attach("check", nil, 10)
		file := r.public(r.ann.Run("solve disks:12 style:json")).Files[0].Data
		r.public(r.ann.Attach("check", file, len(file)), "Optimal: 4095")
		r.private(r.ann.Attach("check", file, 10<<20+1), "10 MiB")
		r.private(hung, "couldn't read")
	})
}

func TestAFormOfEitherShapeIsRead(t *testing.T) {
	simulate(t, func(r *rig) {
		const inRow = `{"custom_id":"1:check:9io:0","components":[{"type":1,"components":[{"type":4,"value":"ab ac bc"}]}]}`
		r.public(r.ann.Send(discordtest.InteractionModalSubmit, inRow, seen{}), "Optimal: 3")
		r.public(r.ann.Submit(r.ann.Run("check"), "ab ac bc"), "Optimal: 3")
	})
}

func TestAFormTakesAFileAndCarriesOptions(t *testing.T) {
	r := running(t)
	r.public(r.ann.Submit(r.ann.Run("check"), "", []byte("ab ac bc")), "Optimal: 3")
	form := r.ann.Run("check goal:C format:go({disk},{to}) names:oak,elm,ash")
	r.public(r.ann.Submit(form, "go(1,elm) go(2,ash) go(1,ash)"), "Optimal: 3")
}

func TestAFormsSecondFileKeepsItsNameAndBytes(t *testing.T) {
	simulate(t, func(r *rig) {
		r.ann.Moderator = true
		post := r.open("homework disks:2 title:재귀 collect:true")
		program := []byte("class 하노이 {}")
		attached := discordtest.Filling{Files: [][]byte{program}, FileName: "하노이.java"}
		handIn := r.bob.Fill(r.bob.Press(post, "Hand in"), discordtest.Filling{Text: "ab ac bc"}, attached)
		r.awaitPrivate(handIn, "your program is kept")

		results := r.awaitPrivate(r.ann.Press(post, "Results"), "Passed: **1**")
		file := r.private(r.ann.Press(results, "Programs")).Files[0]
		archive, err := zip.NewReader(bytes.NewReader(file.Data), int64(len(file.Data)))
		if err != nil || !strings.HasPrefix(file.Name, "재귀-") {
			r.Fatalf("%s: %v", file.Name, err)
		}
		got, err := fs.ReadFile(archive, "Player-2-user"+r.bob.ID+"-"+r.bob.ID+"/하노이.java")
		if !bytes.Equal(got, program) {
			r.Errorf("the program is %q: %v", got, err)
		}
	})
}

func TestAMessageCommandReadsEveryPartOfAMessage(t *testing.T) {
	r := running(t)
	const command = "Check moves"
	r.private(r.ann.UseOn(command, "@everyone is this right?\n```\nA -> B\nA -> B\n```"), "Illegal at move 2")
	registered := r.Commands("")
	if len(registered) != 2 || registered[1].Name != command || registered[1].Names["ko"] == "" {
		t.Errorf("%d commands, the last named %q", len(registered), registered[len(registered)-1].Name)
	}
	picture := []byte("GIF89a")
	r.private(r.ann.UseOn(command, "my homework", picture, []byte("1 2\n1 3\n2 3\n")), "Optimal: 3")
	r.private(r.ann.UseOn(command, "ab ac bc", picture), "Optimal: 3")
	r.private(r.ann.UseOnForward(command, "ab ac bc"), "Optimal: 3")
	r.private(r.ann.UseOnForward(command, "my homework", []byte("1 2\n1 3\n2 3\n")), "Optimal: 3")
	r.private(r.ann.UseOn(command, "good morning"), "Unreadable")

	embeds := `[{"type":"rich","title":"Solution","description":"A -> B","fields":[{"name":"Then","value":"A -> C\nB -> C"}]},
		{"type":"link","description":"C -> A"}]`
	r.private(r.ann.UseOnRich(command, embeds, "[]"), "Optimal: 3")
	components := `[{"type":17,"components":[{"type":10,"content":"A -> B"},{"type":9,"components":[{"type":10,"content":"A -> B"}]}]}]`
	r.private(r.ann.UseOnRich(command, "[]", components), "Illegal at move 2")
}

func TestAGameThatOnlyItsStarterSeesLeavesTheChannelFree(t *testing.T) {
	simulate(t, func(r *rig) {
		r.bob.ForcedPrivate = true
		mine := r.private(r.bob.Run("play disks:2"), "A: 2 1")
		r.public(r.ann.Run("play disks:3"), "A: 3 2 1")
		r.want(r.tap(r.bob, mine, twoDisks), "Solved")
	})
}
