package solve

import (
	"cmp"
	"context"
	"math/big"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/command/internal/puzzle"
	"hanoi/internal/lang"
	"hanoi/internal/view"
	"hanoi/solver"
)

var (
	stepPuzzle = puzzle.ToSolve(solvePuzzle.Disks.Max)
	atOption   = chat.Text{Name: "at", About: "option.at"}
)

func (f *feature) step(ctx context.Context, r *chat.Request) (chat.Reply, error) {
	s, err := stepPuzzle.Solve(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	at, _ := atOption.Of(r)
	return f.stepTo(ctx, r, s, cmp.Or(at, "1"))
}

// stepTo goes to a move's number, or to a position.
func (f *feature) stepTo(ctx context.Context, r *chat.Request, s puzzle.Solved, at string) (chat.Reply, error) {
	number := moveNumber(at, s.Solution)
	if number == nil {
		return f.findPosition(ctx, r, s, at)
	}
	return f.referee.Answer(r, s.Puzzle, func(terms fair.Terms) (chat.Reply, error) { return stepper(r, s, number, terms.Room) })
}

var stepThroughAction = chat.Action[solver.Puzzle]{Name: "steps", Fields: onlyPuzzle, Answer: chat.Private}

// pressStepThrough opens a stepper of the presser's own, and leaves the solution where it is.
func (f *feature) pressStepThrough(ctx context.Context, r *chat.Request, p solver.Puzzle) (chat.Reply, error) {
	return f.turnTo(ctx, r, p, "1")
}

// stepButton is the payload of First, Back, Next and Last.
type stepButton struct {
	Puzzle solver.Puzzle
	Move   *big.Int
	Place  int // among the four, since two that lead to the same move must still differ
}

func (b *stepButton) fields() []chat.Field {
	return []chat.Field{puzzle.Field(&b.Puzzle), chat.BigInt(&b.Move), chat.Int(&b.Place)}
}

var stepAction = chat.Action[stepButton]{Name: "step", Fields: (*stepButton).fields, Answer: chat.Update}

func (f *feature) pressStep(ctx context.Context, r *chat.Request, b stepButton) (chat.Reply, error) {
	return f.turnTo(ctx, r, b.Puzzle, b.Move.String())
}

var (
	goToAction     = chat.Action[solver.Puzzle]{Name: "goto", Fields: onlyPuzzle, Answer: chat.Update}
	goToFormAction = chat.Action[solver.Puzzle]{Name: "goneto", Fields: onlyPuzzle, Answer: chat.Update}
)

func pressGoTo(_ context.Context, r *chat.Request, p solver.Puzzle) (chat.Reply, error) {
	form := chat.Form{ID: goToFormAction.ID(p), Title: r.Lang.Say("step.formTitle"), Box: chat.Box{Label: r.Lang.Say("step.formLabel")}}
	return chat.Reply{Form: &form}, nil
}

func (f *feature) submitGoTo(ctx context.Context, r *chat.Request, p solver.Puzzle) (chat.Reply, error) {
	return f.turnTo(ctx, r, p, r.Press.Typed)
}

// turnTo moves a stepper on. Whoever presses someone else's gets a private copy,
// and so does anyone if a public one has come to give a secret away. A position that is never passed leaves the stepper as it is.
func (f *feature) turnTo(ctx context.Context, r *chat.Request, p solver.Puzzle, at string) (chat.Reply, error) {
	s, err := puzzle.Solve(ctx, r, p)
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := f.stepTo(ctx, r, s, at)
	isSecret := reply.Answer == chat.Private
	reply.Answer = chat.Update
	isNoStep := reply.Script.Status == chat.StatusFailed
	if isNoStep || r.Press.OnOthersMessage || (isSecret && r.Press.OnPublicMessage) {
		reply.Answer = chat.Private
	}
	return reply, err
}

// stepper shows the board after a move, or the start for 0, in a text of so many characters.
func stepper(r *chat.Request, s puzzle.Solved, number *big.Int, room int) (chat.Reply, error) {
	shown, err := stepAt(s, number)
	if err != nil {
		return chat.Reply{}, err
	}
	if jsonOption.Of(r) {
		return jsonReply(newStepResult(s, number, shown)), nil
	}
	inWords := r.Lang
	if !r.Frontend.Interactive { // scripts read the first line
		inWords = lang.For("en")
	}
	headline := view.CodeBlock(view.StepLine(inWords, number, shown.Move))
	whole := view.Lines(headline, view.Step(r.Lang, s.Puzzle, s.Solution, number, shown), s.WhyThisGoal(r.Lang))
	reply := chat.Reply{Text: whole, Rows: stepButtons(r.Lang, s, number)}
	if chat.Length(whole) > room {
		brief := func(remark string) string { return view.Lines(headline, view.Heights(r.Lang, shown.Board), remark) }
		reply.Text = brief(r.Lang.Say("step.attached"))
		reply.Attach(r, brief, chat.File{Name: "position.txt", Alt: r.Lang.Say("step.alt"), Data: []byte(view.PegList(r.Lang, shown.Board) + "\n")})
	}
	return reply, nil
}

func stepAt(s puzzle.Solved, number *big.Int) (solver.Step, error) {
	if number.Sign() == 0 {
		return solver.Step{Board: s.Puzzle.StartBoard()}, nil
	}
	if !s.HasMoves() {
		return solver.Step{}, chat.Refuse("bad.noMoves")
	}
	step, err := s.Solution.Step(number)
	if err != nil {
		return solver.Step{}, refuseAt(s)
	}
	return step, nil
}

func refuseAt(s puzzle.Solved) error { return chat.Refuse("bad.at", lang.Big(s.Solution.Len())) }

// stepButtons leaves out those that have no room for the puzzle and a move's number.
func stepButtons(l *lang.Language, s puzzle.Solved, shown *big.Int) [][]chat.Button {
	if !hasButtons(s) {
		return nil
	}
	one := big.NewInt(1)
	end := s.Solution.Len()
	goTo := goToAction.Button(l.Say("button.goTo"), s.Puzzle)
	if !stepAction.Fits(stepButton{Puzzle: s.Puzzle, Move: new(big.Int).Add(end, one)}) {
		return [][]chat.Button{{goTo}}
	}
	button := func(place int, label lang.Key, move *big.Int) chat.Button {
		b := stepAction.Button(l.Say(label), stepButton{Puzzle: s.Puzzle, Move: move, Place: place})
		b.Disabled = move.Cmp(end) > 0 || move.Cmp(shown) == 0
		return b
	}
	before := new(big.Int)
	if shown.Sign() > 0 {
		before.Sub(shown, one)
	}
	first := button(0, "button.first", one)
	back := button(1, "button.back", before)
	next := button(2, "button.next", new(big.Int).Add(shown, one))
	last := button(3, "button.last", end)
	return [][]chat.Button{{first, back, next.In(chat.Inviting)}, {last, goTo}}
}
