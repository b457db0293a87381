package count_test

import (
	"context"
	"fmt"
	"log"

	"github.com/nqueens/nqueens/solver/count"
)

func Example() {
	ctx := context.Background()
	all, err := count.Count(ctx, 12, count.Options{})
	if err != nil {
		log.Fatal(err)
	}
	classes, err := count.Classes(ctx, 12, all)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(all, "solutions,", classes, "up to symmetry")
	// Output: 14200 solutions, 1787 up to symmetry
}

func ExampleCounter_Shard() {
	counter, err := count.New(12)
	if err != nil {
		log.Fatal(err)
	}
	const shards = 3
	var total uint64
	for i := range shards {
		share, err := counter.Shard(context.Background(), i, shards)
		if err != nil {
			log.Fatal(err)
		}
		total += share
	}
	fmt.Println(total)
	// Output: 14200
}
