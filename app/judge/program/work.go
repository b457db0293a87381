package program

import (
	"maps"
	"slices"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/infer"
	"github.com/nqueens/nqueens/app/judge/program/shape"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// compareWork sets the queens that a search places beside those that the walkthrough does.
func compareWork(search *infer.Search, n int, task judge.Task) words.Text {
	cursor, err := trace.New(n)
	if err != nil || n > largest {
		return nil
	}
	for cursor.Forward() && (task != judge.One || cursor.Step().Found == 0) {
	}
	usual, upTo := int(cursor.Step().Placed), ""
	if task == judge.One {
		upTo = " up to its first solution"
	}
	added, clashing, isOneByOne := workOf(search)
	switch {
	case !isOneByOne:
		return words.Say("For n = %d it is seen with %s, of which %s a clash. The walkthrough adds one safe queen at a time, and goes through %s%s.",
			n, words.Plural(added, "different position"), have(clashing), words.Number(usual), upTo)
	case added == usual && clashing == 0:
		return words.Say("For n = %d it places %s, just as the walkthrough does%s.", n, words.Plural(added, "queen"), upTo)
	case clashing > 0:
		return words.Say("For n = %d it places %s, and %s of them leave a clash on the board. The walkthrough tests each square first, and places %s%s.",
			n, words.Plural(added, "queen"), words.Number(clashing), words.Number(usual), upTo)
	}
	return words.Say("For n = %d it is seen to place %s, where the walkthrough places %s%s.", n, words.Plural(added, "queen"), words.Number(usual), upTo)
}

func have(count int) string {
	switch count {
	case 0:
		return "none has"
	case 1:
		return "1 has"
	}
	return words.Number(count) + " have"
}

// workOf counts the placements of a search that adds queens one by one, and otherwise its different positions.
func workOf(search *infer.Search) (added, clashing int, isOneByOne bool) {
	var placements [][]solver.Square
	positions := map[string][]solver.Square{}
	isOneByOne = true
	var before []solver.Square
	for _, move := range search.Moves {
		fresh := slices.DeleteFunc(slices.Clone(move.Queens), func(queen solver.Square) bool { return slices.Contains(before, queen) })
		if len(fresh) > 0 {
			placements, positions[infer.Key(move.Queens)] = append(placements, move.Queens), move.Queens
		}
		isOneByOne, before = isOneByOne && len(fresh) <= 1, move.Queens
	}
	if !isOneByOne {
		placements = slices.Collect(maps.Values(positions))
	}
	added = len(placements)
	return added, len(slices.DeleteFunc(placements, shape.IsPeaceful)), isOneByOne
}
