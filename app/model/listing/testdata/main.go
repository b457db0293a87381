package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
)

func main() {
	upTo, _ := strconv.Atoi(os.Args[1])
	for n := 1; n <= upTo; n++ {
		fmt.Println("n =", n)
		for _, board := range solveNQueens(n) {
			fmt.Println(strings.Join(board, " "))
		}
	}
}
