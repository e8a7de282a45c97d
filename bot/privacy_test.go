package bot

import (
	"bytes"
	"testing"

	"hanoi/internal/discordtest"
)

func TestAProgramIsStoredOnlyWhileItIsWanted(t *testing.T) {
	simulateLag(t, func(r *rig) {
		const secret = "a_rare_name_for_a_peg"
		isStored := func() bool { return bytes.Contains(r.databaseBytes(), []byte(secret)) }
		handIn := func(post seen) {
			output := discordtest.Filling{Text: secret + "\nab ac bc"}
			r.awaitPrivate(r.bob.Fill(r.bob.Press(post, "Hand in"), output, discordtest.Filling{Text: secret}), "Handed in")
		}
		handIn(r.open("homework disks:2"))
		if isStored() {
			r.Fatal("a homework that collects nothing has stored text")
		}
		r.ann.Moderator = true
		handIn(r.open("homework disks:2 collect:true"))
		if !isStored() {
			r.Fatal("the program is not stored")
		}
		r.awaitPrivate(r.bob.Press(r.private(r.bob.Run("forget")), "Yes, erase everything"), "Done")
		if isStored() {
			r.Error("the program outlives forget")
		}
	})
}
