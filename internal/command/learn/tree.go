package learn

import (
	"fmt"
	"strings"

	"hanoi/internal/chat"
	"hanoi/internal/render"
	"hanoi/internal/view"
	"hanoi/solver"
)

var treeAction = action[struct{}]("tree", nil)

func pressTree(t tap, _ struct{}) (screen, error) {
	return callsLesson.show(t.Lang, treePage(t.Request, "")), nil
}

// treePage shows every call, beside the move that it prints.
func treePage(r *chat.Request, remark string) page {
	var branches []render.Branch
	var lines []string
	for _, now := range moments() {
		if now.stage == atEnd {
			continue
		}
		call := now.printer
		move := fmt.Sprintf("%d. %s", now.printed+1, view.Arrow(solver.Move{From: call.From, To: call.To}))
		branches = append(branches, render.Branch{Disk: call.Disks, Call: view.Call(call), Move: move})
		indent := strings.Repeat("   ", programDisks-call.Disks)
		lines = append(lines, fmt.Sprintf("%-25s%s", indent+view.Call(call), move))
	}
	above := view.Lines(remark, r.Lang.Say("calls.tree"))
	asText := func(whyNoFile string) string {
		return view.Lines(above, view.CodeBlock(view.Lines(lines...)), whyNoFile)
	}
	if !r.Frontend.Pictures {
		return reading(asText(""))
	}
	tree := reading(above)
	tree.Attach(r, asText, chat.File{Name: "calls.png", Alt: r.Lang.Say("calls.treeAlt"), Data: render.CallTree(branches)})
	return tree
}
