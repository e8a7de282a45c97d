// Package film answers with an animation, for the features that offer one.
package film

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/puzzle"
	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/render"
	"hanoi/internal/view"
	"hanoi/solver"
)

// MaxMoves is the most moves in an animation.
const MaxMoves = render.MaxAnimatedMoves

const (
	movesPerUnit   = 50 // of the budget
	mostSmallMoves = 20
	bytesPerMove   = 6 << 10
)

// Replay is [Reply] for a won game, with its wasted moves marked.
func Replay(ctx context.Context, r *chat.Request, caption string, p solver.Puzzle, history game.History) (chat.Reply, error) {
	var setbacks []int
	if err := puzzle.Search(ctx, r, p, func() { setbacks = game.Setbacks(p, history) }); err != nil {
		return chat.Reply{}, err
	}
	if slices.Max(setbacks) > 0 {
		caption = view.Lines(caption, r.Lang.Say("animate.wasted"))
	}
	return Reply(ctx, r, caption, p, history.Moves(), setbacks)
}

// Reply returns a GIF of legal moves from the start of p, or the moves as text where no file can be sent.
// Any moves that have a setback are marked.
func Reply(ctx context.Context, r *chat.Request, caption string, p solver.Puzzle, moves []solver.Move, setbacks []int) (chat.Reply, error) {
	asText := func(reason string) string {
		arrows := strings.Fields(view.Arrows(moves, " "))
		for i, setback := range setbacks {
			if setback > 0 {
				arrows[i] += "×"
			}
		}
		return view.Lines(caption, reason+" "+r.Lang.Say("animate.instead"), strings.Join(arrows, " "))
	}
	if r.Frontend.FilesForbidden {
		return chat.Reply{Text: asText(r.WhyNoFile())}, nil
	}
	if err := r.Pay(1 + len(moves)/movesPerUnit); err != nil {
		return chat.Reply{}, err
	}
	var gif []byte
	var err error
	job := chat.Job{IsLarge: len(moves) > mostSmallMoves, Memory: render.GIFMemory}
	busy := r.MakeFile(ctx, bytesPerMove*len(moves), job, func() { gif, err = render.GIF(p, moves, setbacks) })
	if err := cmp.Or(busy, err); err != nil {
		return chat.Reply{}, err
	}
	withoutMarkdown := strings.ReplaceAll(view.Puzzle(r.Lang, p), "`", "")
	alt := r.Lang.Say("animate.alt", lang.Text(withoutMarkdown), lang.Int(len(moves)))
	film := chat.Reply{Text: caption}
	film.Attach(r, asText, chat.File{Name: "hanoi.gif", Alt: alt, Data: gif})
	return film, nil
}
