// Package solver places n queens on an n×n board so that none attacks another.
//
// Rows r and columns c count from 0, from the top left. Squares with equal
// r − c are a diagonal; squares with equal r + c are an anti-diagonal. A
// [Solution] is the queen's column in each row, such as [1, 3, 0, 2]. As a
// board it is [".Q..", "...Q", "Q...", "..Q."]. Solutions come in
// lexicographic order. The sizes 2 and 3 have none, which is not an error.
//
// The search fills rows from the top and tries columns from the left.
// [Solutions] runs it, and package trace follows it step by step.
// [Completions] finishes a board that already has some queens.
package solver
