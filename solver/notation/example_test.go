package notation_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/notation"
)

func ExampleRead() {
	text := "Solutions for n = 4\n[2 4 1 3 ] [3 1 4 2 ]\n"
	reading, err := notation.Read(context.Background(), []byte(text), notation.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(reading.Shape, "from", reading.Origin, "after", reading.FirstSkipped)
	for board := range reading.Boards() {
		fmt.Println(board.Queens)
	}
	// Output:
	// columns from 1 after [{1 Solutions for n = 4}]
	// [{0 1} {1 3} {2 0} {3 2}]
	// [{0 2} {1 0} {2 3} {3 1}]
}

func ExampleWrite() {
	solutions, err := solver.Solutions(4)
	if err != nil {
		log.Fatal(err)
	}
	if err := notation.Write(os.Stdout, notation.JSON, solutions); err != nil {
		log.Fatal(err)
	}
	// Output: [[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]
}
