package solver_test

import (
	"context"
	"fmt"
	"log"

	"github.com/nqueens/nqueens/solver"
)

func ExampleSolutions() {
	solutions, err := solver.Solutions(6)
	if err != nil {
		log.Fatal(err)
	}
	for solution := range solutions {
		fmt.Println(solution)
	}
	// Output:
	// [1, 3, 5, 0, 2, 4]
	// [2, 5, 1, 4, 0, 3]
	// [3, 0, 4, 1, 5, 2]
	// [4, 2, 0, 5, 3, 1]
}

func ExampleBoards() {
	for _, n := range []int{3, 4} {
		boards, err := solver.Boards(n)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%q\n", boards)
	}
	// Output:
	// []
	// [[".Q.." "...Q" "Q..." "..Q."] ["..Q." "Q..." "...Q" ".Q.."]]
}

func ExampleClashes() {
	for _, clash := range solver.Clashes(solver.Solution{1, 3, 0, 4, 2}.Squares()) {
		fmt.Println(clash.From, clash.To, clash.Along == solver.Diagonal)
	}
	// Output:
	// {0 1} {3 4} true
	// {2 0} {4 2} true
}

// Franz Nauck set this puzzle in 1850.
func ExampleCompletions() {
	given := []solver.Square{{Row: 3, Col: 1}, {Row: 4, Col: 3}}
	for solution, err := range solver.Completions(context.Background(), 8, given) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(solution)
	}
	// Unordered output:
	// [2, 5, 7, 1, 3, 0, 6, 4]
	// [5, 2, 6, 1, 3, 7, 0, 4]
}
