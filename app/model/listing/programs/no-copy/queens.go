//go:build ignore

package main

import "strings"

func solveNQueens(n int) [][]string {
	found := [][]string{}
	board, dots := make([]string, n), strings.Repeat(".", n)
	cols, diag, anti := map[int]bool{}, map[int]bool{}, map[int]bool{}

	var search func(r int)
	search = func(r int) {
		if r == n { //@base
			found = append(found, board) //@solution
			return                       //@leave
		}
		for c := range n { //@loop
			if cols[c] || diag[r-c] || anti[r+c] { //@blocked cols[c]; diag[r-c]; anti[r+c]
				continue //@skip
			}
			// choose
			board[r] = dots[:c] + "Q" + dots[c+1:]           //@place queen
			cols[c], diag[r-c], anti[r+c] = true, true, true //@place sets
			// explore
			search(r + 1) //@explore
			// un-choose
			board[r] = dots                                     //@remove queen
			cols[c], diag[r-c], anti[r+c] = false, false, false //@remove sets
		}
	}

	search(0)    //@start
	return found //@end
}
