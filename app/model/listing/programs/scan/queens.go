//go:build ignore

package main

import "strings"

func solveNQueens(n int) [][]string {
	found := [][]string{}
	var queens []int

	attacked := func(r, c int) bool {
		for i, q := range queens { //@each
			if q == c || i-q == r-c || i+q == r+c { //@blocked q == c; i-q == r-c; i+q == r+c
				return true //@hit
			}
		}
		return false //@miss
	}

	var search func(r int)
	search = func(r int) {
		if r == n { //@base
			found = append(found, board(queens)) //@solution
			return                               //@leave
		}
		for c := range n { //@loop
			if attacked(r, c) { //@ask
				continue //@skip
			}
			queens = append(queens, c) // choose //@place queen
			search(r + 1)              // explore //@explore
			queens = queens[:r]        // un-choose //@remove queen
		}
	}

	search(0)    //@start
	return found //@end
}

func board(queens []int) (rows []string) {
	for _, c := range queens {
		dots := strings.Repeat(".", len(queens))
		rows = append(rows, dots[:c]+"Q"+dots[c+1:])
	}
	return rows
}
