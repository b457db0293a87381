package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
)

func main() {
	for _, size := range os.Args[1:] {
		n, _ := strconv.Atoi(size)
		fmt.Println("n =", n)
		for _, board := range solveNQueens(n) {
			fmt.Println(strings.Join(board, " "))
		}
	}
}
