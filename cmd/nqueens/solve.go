package main

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/notation"
	"github.com/nqueens/nqueens/solver/strategy"
)

const (
	// Above this size solutions are slow to find, so each is printed as it comes, without buffering.
	maxBuffered = 20
	// The formats that spell out every square take 25 MB at this size.
	maxSpeltOut = 5000
)

func solveCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "solve N",
		Short: "Print the solutions of size N, in order",
		Long: "Print the solutions of size N, in the order in which the strategy finds them.\n" +
			"Repair finds only one, but takes N up to 1000000.",
		Example: "  nqueens solve 8 --format grid --limit 1\n  nqueens solve 32 --strategy fewest --limit 1\n" +
			"  nqueens solve 1000000 --strategy repair --seed 7 --format columns",
	}
	flags := command.Flags()
	format := flags.String("format", "", fmt.Sprintf("json, grid or columns (default json, or columns above N = %d)", maxSpeltOut))
	limit := decimalFlag(flags, "limit", 0, unbounded, "stop after `K` solutions (default all)")
	name := flags.String("strategy", string(strategy.Plain), "plain, forward, fewest or repair")
	seed := decimalFlag(flags, "seed", 0, unbounded, "the number `K` that decides repair's random choices (default 1)")
	*seed = 1
	repairing := func() bool { return strings.EqualFold(*name, "repair") }
	sizes := func() sizeLimit {
		if repairing() {
			return sizeLimit{most: strategy.MaxRepairN}
		}
		return sizeLimit{solver.MaxN, "; --strategy repair takes larger boards"}
	}
	return sized(command, sizes, func(n int) error {
		layout, err := chooseFormat(n, *format, flags.Changed("format"))
		if err != nil {
			return err
		}
		var solutions iter.Seq[solver.Solution]
		if repairing() {
			solutions, err = repaired(command.Context(), n, uint64(*seed))
		} else {
			solutions, err = backtracked(n, *name)
		}
		if err != nil {
			return err
		}
		if flags.Changed("limit") {
			solutions = first(solutions, *limit)
		}
		if n > maxBuffered {
			return notation.Write(command.OutOrStdout(), layout, solutions)
		}
		out := bufio.NewWriter(command.OutOrStdout())
		return cmp.Or(notation.Write(out, layout, solutions), out.Flush())
	})
}

func chooseFormat(n int, name string, given bool) (notation.Format, error) {
	format := notation.Format(strings.ToLower(name))
	switch {
	case !given && n <= maxSpeltOut:
		return notation.JSON, nil
	case !given:
		return notation.Columns, nil
	case n > maxSpeltOut && (format == notation.JSON || format == notation.Grid):
		return "", fmt.Errorf("--format %s spells out all %s squares, and goes up to N = %d: use --format columns",
			format, words.Number(int64(n)*int64(n)), maxSpeltOut)
	}
	return format, nil
}

func backtracked(n int, name string) (iter.Seq[solver.Solution], error) {
	switch rule := strategy.Rule(strings.ToLower(name)); rule {
	case strategy.Plain:
		return solver.Solutions(n) // the same list, faster
	case strategy.Forward, strategy.Fewest:
		return strategy.Solutions(n, rule)
	}
	return nil, fmt.Errorf("--strategy must be plain, forward, fewest or repair, not %q", name)
}

// repaired returns the one solution that a seed leads to, and an error unless [strategy.Check] confirms it.
func repaired(ctx context.Context, n int, seed uint64) (iter.Seq[solver.Solution], error) {
	repair, err := strategy.NewRepair(n, seed)
	if err != nil {
		return nil, err
	}
	if err := repair.Seek(ctx, math.MaxInt64); err != nil {
		return nil, err
	}
	if starts, _ := repair.Progress(); !repair.Solved() {
		return nil, fmt.Errorf("repair gave up on N = %d after %d starts: it cannot tell bad luck from a board with no solution, "+
			"as N = 2 and 3 are; the other strategies can", n, starts)
	}
	solution := solver.Solution(repair.Columns())
	return slices.Values([]solver.Solution{solution}), strategy.Check(ctx, solution)
}

// first stops after limit solutions, without searching for one more.
func first(solutions iter.Seq[solver.Solution], limit int64) iter.Seq[solver.Solution] {
	return func(yield func(solver.Solution) bool) {
		left := limit
		if left == 0 {
			return
		}
		for solution := range solutions {
			left--
			if !yield(solution) || left == 0 {
				return
			}
		}
	}
}
