// Package worksheet is what the Practice view prints: puzzles, a dry run to fill in,
// and their key. It is made ahead, since a browser that is about to print does not wait.
package worksheet

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/solver"
)

// The sizes of a sheet's boards. Smaller ones have no puzzles, and larger ones are too much work by hand.
const (
	minN = 4
	maxN = 10
)

const (
	mostPuzzles = 6
	// mostInKey is how many of a puzzle's answers fit in the key.
	mostInKey = 2
	// DryRunRows is how many rows of the search a sheet has, of which WorkedRows are filled in.
	DryRunRows, WorkedRows = 16, 3
)

// A Sheet is all that is printed.
type Sheet struct {
	Order
	// No two puzzles have the same answer in the key, so a size with few solutions has few puzzles.
	Puzzles []Puzzle
	DryRun  []DryRow
}

// An Order is what a sheet takes from the board on screen.
type Order struct {
	N int
	// Resized says that the board on screen is too small or too large for a sheet, so N differs from its size.
	Resized bool
	// Given is the board's puzzle, if it has one. It comes first, unless the sheet is resized.
	Given []solver.Square
}

// A Puzzle is some given queens, and how many ways there are to complete them.
type Puzzle struct {
	Given   []solver.Square
	Answers int
	// Key holds the first of those ways.
	Key []solver.Solution
}

type DryRow struct{ Row, Tried, Result string }

// Sources are the features from which a sheet takes its exercises.
type Sources struct {
	// Puzzle returns given queens that have one completion.
	Puzzle func(ctx context.Context, n int, random *rand.Rand) []solver.Square
	// DryRun returns at least the first DryRunRows rows.
	DryRun func(n int) []DryRow
}

// State holds the sheet for the board on screen. The sheet has size 0 until it is made.
type State struct {
	Sheet Sheet

	order Order
	run   int
	seed  uint64
}

// Follow starts on a new sheet if the board's size or its given queens have changed.
func (s *State) Follow(n int, given []solver.Square, fx *task.Effects) {
	order := Order{N: min(max(n, minN), maxN), Resized: n < minN || n > maxN, Given: given}
	if order.N != s.order.N || order.Resized != s.order.Resized || !slices.Equal(given, s.order.Given) {
		*s = State{Sheet: s.Sheet, order: order, run: fx.NewRun(), seed: fx.Random().Uint64()}
	}
}

type made Sheet

func (s *State) Update(a task.Action) (taken bool) {
	sheet, taken := a.(made)
	if taken {
		s.Sheet, s.run = Sheet(sheet), 0
	}
	return taken
}

// Ready reports whether the sheet is that of the board on screen.
func (s *State) Ready() bool { return s.run == 0 && s.Sheet.N > 0 }

// startDelay lets a slider pass over a size without making its sheet.
const startDelay = 150 * time.Millisecond

func (s *State) Task(sources Sources) task.Task {
	order, n, seed := s.order, s.order.N, s.seed
	return task.Task{Run: s.run, Do: func(ctx context.Context, env task.Env, send func(task.Action)) {
		if env.NextFrame(ctx, startDelay) != nil {
			return
		}
		sheet := Sheet{Order: order, DryRun: sources.DryRun(n)[:DryRunRows]}
		var used []solver.Solution
		add := func(puzzle Puzzle) { sheet.Puzzles, used = append(sheet.Puzzles, puzzle), append(used, puzzle.Key...) }
		if len(order.Given) > 0 && !order.Resized {
			add(solve(ctx, n, order.Given))
		}
		solutions, random := solve(ctx, n, nil).Answers, rand.New(rand.NewPCG(seed, 0))
		for len(sheet.Puzzles) < mostPuzzles && len(used) < solutions && ctx.Err() == nil {
			puzzle := solve(ctx, n, sources.Puzzle(ctx, n, random))
			if puzzle.Answers == 1 && !slices.ContainsFunc(used, func(other solver.Solution) bool { return slices.Equal(other, puzzle.Key[0]) }) {
				add(puzzle)
			}
		}
		if ctx.Err() == nil {
			send(made(sheet))
		}
	}}
}

func solve(ctx context.Context, n int, given []solver.Square) Puzzle {
	puzzle := Puzzle{Given: given}
	for solution, err := range solver.Completions(ctx, n, given) {
		if err != nil {
			break
		}
		if puzzle.Answers++; puzzle.Answers <= mostInKey {
			puzzle.Key = append(puzzle.Key, slices.Clone(solution))
		}
	}
	return puzzle
}
