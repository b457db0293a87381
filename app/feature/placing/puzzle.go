package placing

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/solver"
)

// Nauck sets the puzzle that Franz Nauck published in 1850.
type Nauck struct{}

func (Nauck) apply(_ *State, fx *task.Effects) {
	fx.Then(board.SetSize(8), openPuzzle{{Row: 3, Col: 1}, {Row: 4, Col: 3}})
}

// openPuzzle goes to a puzzle that the learner may have begun, and brings back their queens on it.
type openPuzzle []solver.Square

func (a openPuzzle) apply(s *State, fx *task.Effects) {
	if !slices.Equal(a, s.Given) {
		s.takeUp(s.attemptMeant(board.SquareList(a), "", false))
	}
	if len(s.Own) > 0 {
		fx.ShowToast("Your queens on this puzzle are kept. Press Clear to lift them.")
	}
}

// EmptyBoard takes away every queen, the given ones too.
type EmptyBoard struct{}

func (EmptyBoard) apply(s *State, fx *task.Effects) {
	if len(s.Queens()) > 0 {
		s.play(position{}, fx)
	}
}

// CanFix reports whether the learner's queens would make a puzzle: they do not clash, and leave something to do.
func (s *State) CanFix() bool {
	return len(s.Own) > 0 && len(s.Queens()) < s.N() && solver.Clashes(s.Queens()) == nil
}

// FixQueens makes a puzzle in which every queen on the board is given.
type FixQueens struct{}

func (FixQueens) apply(s *State, fx *task.Effects) {
	if s.CanFix() {
		s.play(position{Given: s.Queens()}, fx)
		fx.ShowToast("These queens are now given. Press Share for the puzzle’s link.")
	}
}

// HasPuzzles reports whether the board is large enough to give some queens and leave others.
func (s *State) HasPuzzles() bool { return s.N() >= 4 }

// NewPuzzle sets given queens that have exactly one completion.
type NewPuzzle struct{}

func (NewPuzzle) apply(s *State, fx *task.Effects) {
	if !s.HasPuzzles() {
		return
	}
	n, onBoard, seed := s.N(), s.Given, fx.Random().Uint64()
	s.puzzle = task.Task{Run: fx.NewRun(), Do: func(ctx context.Context, _ task.Env, send func(task.Action)) {
		// A small board has few puzzles, so chance may pick the one that is already on it. Then try again.
		given, random := onBoard, rand.New(rand.NewPCG(seed, 0))
		for slices.Equal(given, onBoard) && ctx.Err() == nil {
			given = MakePuzzle(ctx, n, random)
		}
		if ctx.Err() == nil {
			send(setPuzzle(given))
		}
	}}
}

func (s *State) MakingPuzzle() bool { return s.puzzle.Run != 0 }

type setPuzzle []solver.Square

func (a setPuzzle) apply(s *State, fx *task.Effects) { s.play(position{Given: a}, fx) }

// MakePuzzle takes queens from a random solution for as long as no second completion appears.
func MakePuzzle(ctx context.Context, n int, random *rand.Rand) []solver.Square {
	given := randomSolution(ctx, n, random).Squares()
	order := slices.Clone(given)
	random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	for _, queen := range order {
		fewer := without(given, queen)
		if countWays(ctx, n, fewer, 2) == 1 {
			given = fewer
		}
	}
	return given
}

// randomSolution offers every square in a random order, and keeps those that leave a completion.
func randomSolution(ctx context.Context, n int, random *rand.Rand) solver.Solution {
	var queens []solver.Square
	solution, _ := complete(ctx, n, nil)
	for _, i := range random.Perm(n * n) {
		square := solver.Square{Row: i / n, Col: i % n}
		if solver.Attackers(queens, square) != nil {
			continue
		}
		found, _ := complete(&budgetContext{ctx, frameBudget}, n, append(queens, square))
		if found != nil {
			solution, queens = found, append(queens, square)
		}
	}
	return solution
}
