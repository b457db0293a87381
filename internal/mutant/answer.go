package mutant

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/internal/oracle"
)

// An answer is what a program gave, cut up but not yet judged.
type answer struct {
	boards    []board
	totals    []string
	saysNone  bool
	malformed bool // it returned something that is not a list of boards
}

// A board is rows of cells. A list of columns or of squares is one row of numbers.
type board [][]string

var (
	saysNone = regexp.MustCompile(`(?i)no solution|does not exist`)
	title    = regexp.MustCompile(`(?:Solution|Board) ?#?[^\s:]*:?`)
	cell     = regexp.MustCompile(`-?\d+|[A-PR-Za-z]+|[^\s,\[\]()'"]`)
)

// read takes the answer from a process's output, in the form that the program declares.
func (p Program) read(stdout string, n int) answer {
	if p.IsEntry {
		parts := strings.Split(stdout, divider)
		if len(parts) < 3 {
			return answer{malformed: true}
		} else if p.answer == "returned" {
			return p.readReturned(parts[len(parts)-1])
		}
		stdout = parts[len(parts)-2]
	}
	if p.prompt != "" {
		stdout = strings.ReplaceAll(stdout, p.prompt, "")
	}
	total := regexp.MustCompile("^" + strings.Replace(regexp.QuoteMeta(p.total), "#", "(.*)", 1) + "$")
	var a answer
	var rows board
	for line := range strings.Lines(stdout) {
		line = strings.TrimSpace(line)
		if saysNone.MatchString(line) {
			a.saysNone = true
		} else if found := total.FindStringSubmatch(line); line != "" && found != nil {
			a.totals = append(a.totals, found[1])
		} else if cells := cell.FindAllString(title.ReplaceAllString(line, ""), -1); cells != nil || line == "[]" {
			rows = append(rows, cells)
		}
	}
	height := 1
	if p.board == "grid" {
		height = n
	}
	a.boards = slices.Collect(slices.Chunk(rows, height))
	return a
}

func (p Program) readReturned(text string) answer {
	if p.Task == judge.Count {
		return answer{totals: []string{strings.TrimSpace(text)}}
	}
	var list []json.RawMessage
	if json.Unmarshal([]byte(text), &list) != nil || list == nil {
		return answer{malformed: true}
	}
	if p.Task == judge.One {
		list = []json.RawMessage{[]byte(text)}
	}
	var a answer
	for _, item := range list {
		var rows []json.RawMessage
		if p.board != "grid" {
			rows = append(rows, item)
		} else if json.Unmarshal(item, &rows) != nil {
			a.malformed = true
		}
		var b board
		for _, row := range rows {
			b = append(b, cell.FindAllString(string(row), -1))
		}
		a.boards = append(a.boards, b)
	}
	return a
}

func (p Program) label(a answer, n int) Label {
	want := solutions(n)
	valid := p.validBoards(a.boards, n)
	right := !a.malformed && valid == len(a.boards) && (!a.saysNone || len(want) == 0)
	for _, total := range a.totals {
		right = right && total == strconv.Itoa(len(want))
	}
	switch {
	case p.Task == judge.One && len(want) == 0:
		// A script that prints a board as its answer claims a solution, unless it also says that there is none.
		claims := !p.IsEntry && !a.saysNone && a.boards != nil
		right = !claims && !slices.ContainsFunc(a.boards, func(b board) bool { return p.isFull(b, n) })
	case p.Task == judge.One:
		right = right && valid > 0
	case p.Task == judge.Count:
		right = right && len(a.totals) > 0
	default:
		right = right && valid == len(want)
	}
	label := Label{Outcome: judge.Wrong, GivesOne: p.Task == judge.All && len(a.boards) == 1 && valid == 1 && a.totals == nil}
	if right {
		label.Outcome = judge.Right
	}
	return label
}

// An origin gives the numbers of the first row and the first column.
type origin struct{ row, col int }

var origins = []origin{{0, 0}, {1, 1}, {0, 1}, {1, 0}}

// validBoards counts the different solutions among the boards, which must all be numbered in one way.
func (p Program) validBoards(boards []board, n int) (most int) {
	want := solutions(n)
	for _, o := range origins {
		found := map[string]bool{}
		for _, b := range boards {
			if key := fmt.Sprint(p.queens(b, n, o)); want[key] {
				found[key] = true
			}
		}
		most = max(most, len(found))
	}
	return most
}

// isFull reports whether a board shows n queens, even if they attack each other.
func (p Program) isFull(b board, n int) bool {
	if p.board == "grid" {
		return len(b) == n && len(slices.DeleteFunc(slices.Concat(b...), isEmpty)) >= n
	}
	return slices.ContainsFunc(origins, func(o origin) bool { return p.queens(b, n, o) != nil })
}

// queens returns the column of each row's queen, or nil if there is not exactly one in each row.
func (p Program) queens(b board, n int, o origin) []int {
	if p.board == "grid" {
		return gridQueens(b, n)
	}
	width := 1
	if p.board == "squares" {
		width = 2
	}
	if len(b[0]) != width*n {
		return nil
	}
	queens := slices.Repeat([]int{-1}, n)
	for i := range n {
		row, col := i, number(b[0][width*i+width-1])-o.col
		if width == 2 {
			row = number(b[0][2*i]) - o.row
		}
		if row < 0 || row >= n || col < 0 || col >= n || queens[row] >= 0 {
			return nil
		}
		queens[row] = col
	}
	return queens
}

func number(s string) int {
	if i, err := strconv.Atoi(s); err == nil {
		return i
	}
	return -1
}

// gridQueens takes any two marks, unless the queen's is one that always means an empty square.
func gridQueens(b board, n int) []int {
	marks := slices.Compact(slices.Sorted(slices.Values(slices.Concat(b...))))
	if len(b) != n || len(marks) > 2 {
		return nil
	}
	for _, queen := range slices.DeleteFunc(marks, isEmpty) {
		var queens []int
		for _, row := range b {
			if col := slices.Index(row, queen); len(row) == n && col >= 0 && !slices.Contains(row[col+1:], queen) {
				queens = append(queens, col)
			}
		}
		if len(queens) == n {
			return queens
		}
	}
	return nil
}

func isEmpty(mark string) bool {
	return slices.Contains([]string{".", "_", "0", "-1", "false", "False", "null", "None", "undefined"}, mark)
}

// The naive search is too slow to repeat for each mutant.
var solutionsBySize sync.Map

// solutions returns the set of a size's solutions, each printed as a list.
func solutions(n int) map[string]bool {
	if set, ok := solutionsBySize.Load(n); ok {
		return set.(map[string]bool)
	}
	set := map[string]bool{}
	for _, queens := range oracle.Solutions(n) {
		set[fmt.Sprint(queens)] = true
	}
	solutionsBySize.Store(n, set)
	return set
}
