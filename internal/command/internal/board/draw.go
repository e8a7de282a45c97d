package board

import (
	"context"
	"strings"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/puzzle"
	"hanoi/internal/game"
	"hanoi/internal/lang"
	"hanoi/internal/render"
	"hanoi/internal/view"
	"hanoi/solver"
)

// Post shows a game in a message of its own.
func (all *Boards) Post(ctx context.Context, r *chat.Request, g *game.Game) (chat.Reply, error) {
	screen, err := all.screen(ctx, r, g)
	if err != nil {
		return chat.Reply{}, err
	}
	return all.draw(r, g, screen), nil
}

func (all *Boards) screen(ctx context.Context, r *chat.Request, g *game.Game) (Screen, error) {
	return all.kinds[g.Kind].Screen(ctx, r, Players(r, g), g)
}

func (all *Boards) draw(r *chat.Request, g *game.Game, screen Screen) chat.Reply {
	audience := Players(r, g)
	board := g.Board()
	reply := chat.Reply{Answer: answerFor(g), Live: chat.Live{Board: g.ID, Stamp: stamp(board)}, Result: chat.Result{Err: screen.Missing}}
	title := view.Lines(audience.Title(screen.Name, g, board), screen.Tip)
	status := view.Lines(audience.Status(g, board), screen.Remark, screen.Warning)
	if g.Won {
		reply.Rows = all.winButtons(audience.Lang, g, screen)
		reply.Live.Outdates = screen.Outdates
	} else {
		reply.Rows = playButtons(audience.Lang, g, board, screen)
	}
	if g.Teaches && !g.Won {
		status = view.Lines(status, audience.Rules(g), screen.Advice)
	}
	asText := func(reason string) string { return view.Lines(title, audience.Drawing(g, board), status, reason) }
	isAskedFor := r.Has(ViewOption) && r.Frontend.Pictures // so they are told why they get none
	if !g.Picture || (!showsPictures(r) && !isAskedFor) {
		reply.Text = asText("")
		return reply
	}

	png := render.PNG(g.Puzzle, board, g.LastMove()) // outside the queue, since it is quick and a tap must wait for nobody
	alt := audience.Lang.Say("board.alt", lang.Text(view.PegList(audience.Lang, board)))
	alt = view.Lines(alt, strings.ReplaceAll(audience.Goal(g), "`", ""))
	reply.Text = view.Lines(title, status)
	reply.Attach(r, asText, chat.File{Name: "board.png", Alt: alt, Data: png})
	return reply
}

// Redraw shows a game in place of the message that was pressed.
func (all *Boards) Redraw(ctx context.Context, r *chat.Request, g *game.Game) (chat.Reply, error) {
	return InPlace(all.Post(ctx, r, g))
}

// InPlace puts a reply in place of the message that was pressed.
func InPlace(reply chat.Reply, err error) (chat.Reply, error) {
	reply.Answer = chat.Update
	return reply, err
}

// answerFor says who sees a new message about a game.
func answerFor(g *game.Game) chat.Answer {
	if g.Kind.IsPrivate() {
		return chat.Private
	}
	return chat.Public
}

// stamp numbers a game's boards from 1. Where colours make the number too long, two boards may share one.
func stamp(board solver.Board) int {
	const (
		colours = 3
		prime   = 999_999_937
	)
	pos, shown := board.Flatten()
	n := 0
	for _, peg := range pos {
		n = n*game.MaxPegs + int(peg)
	}
	for _, colour := range shown {
		n = (n*colours + int(colour)) % prime
	}
	return n + 1
}

// playButtons keeps every move in one place. A move's ID is the same from one
// update to the next, so that a quick player can be ahead of the picture.
func playButtons(l *lang.Language, g *game.Game, now solver.Board, screen Screen) [][]chat.Button {
	rows := puzzle.MoveRows(g.Puzzle, now, func(m solver.Move) chat.Button {
		button := moveAction.Button(view.Arrow(m), moveButton{Button: ButtonOf(g), Move: m})
		button.Disabled = screen.HasNoMoves
		return button
	})
	if screen.Controls == nil {
		screen.Controls = Controls(l, g, hintAction.Button(l.Say("button.hint"), ButtonOf(g)))
	}
	rows = append(rows, screen.Controls)
	if screen.Extra != nil {
		rows = append(rows, screen.Extra)
	}
	return rows
}

// Controls returns Undo and More, with another button between them.
func Controls(l *lang.Language, g *game.Game, middle chat.Button) []chat.Button {
	undo := undoAction.Button(l.Say("button.undo"), rewindButton{Button: ButtonOf(g), Rewinds: g.Rewinds})
	return []chat.Button{undo, middle, moreAction.Button(l.Say("button.more"), ButtonOf(g))}
}
