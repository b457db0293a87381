package trace_test

import (
	"context"
	"fmt"
	"log"

	"github.com/nqueens/nqueens/solver/trace"
)

func ExampleCursor() {
	cursor, err := trace.New(4)
	if err != nil {
		log.Fatal(err)
	}
	for range 4 {
		cursor.Forward()
		step := cursor.Step()
		fmt.Println(step.Number, step.Kind, step.Square, step.Columns())
	}
	if err := cursor.Seek(context.Background(), trace.ToSolution(1)); err != nil {
		log.Fatal(err)
	}
	fmt.Println(cursor.Step().Number, cursor.Step().Columns())
	// Output:
	// 1 place {0 0} [0]
	// 2 blocked {1 0} [0]
	// 3 blocked {1 1} [0]
	// 4 place {1 2} [0 2]
	// 31 [1 3 0 2]
}

func ExampleNewFaulty() {
	cursor, err := trace.NewFaulty(5, trace.AdjacentRowOnly)
	if err != nil {
		log.Fatal(err)
	}
	wrongAt, _ := cursor.FirstWrongStep()
	last, _ := cursor.Last()
	fmt.Println("It goes wrong at step", wrongAt, "and finds", last.Found, "boards.")
	// Output: It goes wrong at step 52 and finds 14 boards.
}
