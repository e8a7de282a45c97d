package solve

import (
	"context"
	"errors"

	"hanoi/internal/chat"
	"hanoi/internal/command/internal/fair"
	"hanoi/internal/command/internal/puzzle"
	"hanoi/internal/lang"
	"hanoi/internal/notation"
	"hanoi/internal/view"
	"hanoi/solver"
)

// findPosition shows the move after which a solution stands at a position, or says that it never does.
func (f *feature) findPosition(ctx context.Context, r *chat.Request, s puzzle.Solved, at string) (chat.Reply, error) {
	_, err := notation.ReadPosition(at, s.Puzzle.Rule)
	if flawed, ok := errors.AsType[*notation.PositionError](err); ok && flawed.Flaw == notation.Shapeless {
		return chat.Reply{}, refuseAt(s)
	}
	board, err := stepPuzzle.Board(r.Lang, atOption, at, s.Puzzle)
	if err != nil {
		return chat.Reply{}, err
	}
	asked := []solver.Puzzle{s.Puzzle, s.Puzzle.FromBoard(board)}
	return f.referee.AnswerAll(r, asked, func(terms fair.Terms) (chat.Reply, error) {
		number, isPassed := s.Solution.Find(board)
		if !isPassed {
			return neverThere(ctx, r, s, board)
		}
		return stepper(r, s, number, terms.Room)
	})
}

func neverThere(ctx context.Context, r *chat.Request, s puzzle.Solved, board solver.Board) (chat.Reply, error) {
	result := newStepResult(s, nil, solver.Step{Board: board})
	howFar := r.Lang.Say("step.tooFar")
	if rest := s.Puzzle.FromBoard(board); !puzzle.IsTooLarge(r.Frontend, rest) {
		switch solved, err := puzzle.Solve(ctx, r, rest); {
		case errors.Is(err, solver.ErrUnreachable):
			howFar = r.Lang.Say("step.stuck")
		case err != nil:
			return chat.Reply{}, err
		default:
			result.Remaining = solved.Solution.Len().String()
			howFar = r.Lang.Say("step.away", lang.Text(result.Remaining))
			if s.IsGoalChosen {
				howFar = r.Lang.Say("step.awayFromPeg", lang.Text(result.Remaining), lang.Text(s.ChosenGoal()))
			}
		}
	}
	reply := chat.Reply{Text: view.Lines(r.Lang.Say("step.never"), howFar, s.WhyThisGoal(r.Lang))}
	if jsonOption.Of(r) {
		reply = jsonReply(result)
	}
	reply.Script.Status = chat.StatusFailed
	return reply, nil
}
