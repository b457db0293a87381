package check_test

import (
	"context"
	"fmt"
	"log"

	"github.com/nqueens/nqueens/solver/check"
	"github.com/nqueens/nqueens/solver/notation"
)

func ExampleJudge() {
	ctx := context.Background()
	reading, err := notation.Read(ctx, []byte("Found it:\n[1, 3, 0, 2]\n"), notation.Options{})
	if err != nil {
		log.Fatal(err)
	}
	report, err := check.Judge(ctx, check.Answer{N: reading.N, Boards: reading.Boards()})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("right:", report.Right())
	fmt.Println("missing:", report.FirstMissing)
	fmt.Println("consistent with:", report.Suspects)
	// Output:
	// right: false
	// missing: [[2, 0, 3, 1]]
	// consistent with: [first-only]
}
