//go:build ignore

package main

import (
	"math/bits"
	"strings"
)

func solveNQueens(n int) [][]string {
	found := [][]string{}
	queens := make([]int, n)
	full := uint(1)<<n - 1 // bit c stands for column c

	var search func(r int, cols, diag, anti uint)
	search = func(r int, cols, diag, anti uint) {
		if r == n { //@base
			found = append(found, board(queens)) //@solution
			return                               //@leave
		}
		safe := full &^ (cols | diag | anti) //@blocked cols; diag; anti
		for safe != 0 {                      //@loop
			bit := safe & -safe                 // the leftmost safe column //@pick
			queens[r] = bits.TrailingZeros(bit) // choose //@place queen
			// explore: one row down, both diagonals move one column
			search(r+1, cols|bit, (diag|bit)<<1, (anti|bit)>>1) //@explore
			safe ^= bit                                         // un-choose //@remove bit
		}
	}

	search(0, 0, 0, 0) //@start
	return found       //@end
}

func board(queens []int) (rows []string) {
	for _, c := range queens {
		dots := strings.Repeat(".", len(queens))
		rows = append(rows, dots[:c]+"Q"+dots[c+1:])
	}
	return rows
}
