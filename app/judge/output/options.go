package output

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/check"
	"github.com/nqueens/nqueens/solver/notation"
)

type request struct {
	options judge.Options
	reading notation.Options
	task    check.Task
	given   []solver.Square
	// isTrial saves the search for known mistakes, where only the faults are counted.
	isTrial bool
}

func CheckOptions(options judge.Options) error {
	_, err := parseOptions(options)
	return err
}

func parseOptions(o judge.Options) (request, error) {
	q := request{options: o, task: cmp.Or(check.Task(o.Task), check.All)}
	q.reading = notation.Options{N: o.N, Shape: notation.Shape(o.Shape), Origin: notation.Origin(o.From), Counting: q.task == check.Count, Large: true}
	if !slices.Contains(judge.Tasks, judge.Task(q.task)) {
		return q, fmt.Errorf("the task must be all, one, some or count, not %q", o.Task)
	}
	if o.N > solver.MaxN && (q.task == check.All || q.task == check.Count) {
		return q, solver.CheckSize(o.N)
	}
	for name := range strings.FieldsFuncSeq(strings.ReplaceAll(strings.ToLower(o.Given), "r", ",r"), link.Separates) {
		square, ok := parseSquare(name)
		if !ok {
			return q, fmt.Errorf("given queens are written as in r0c2,r3c1, with rows and columns from 0, and not as %q", o.Given)
		}
		if o.N != 0 && !square.On(o.N) {
			return q, fmt.Errorf("%w: %s, for n = %d", check.ErrGiven, name, o.N)
		}
		if !slices.Contains(q.given, square) {
			q.given = append(q.given, square)
		}
	}
	return q, nil
}

func parseSquare(name string) (square solver.Square, ok bool) {
	rest, named := strings.CutPrefix(name, "r")
	rowDigits, colDigits, _ := strings.Cut(rest, "c")
	row, rowErr := strconv.ParseUint(rowDigits, 10, 31)
	col, colErr := strconv.ParseUint(colDigits, 10, 31)
	return solver.Square{Row: int(row), Col: int(col)}, named && rowErr == nil && colErr == nil
}

// squareNames writes squares as the option Given takes them.
func squareNames(squares []solver.Square) string {
	names := make([]string, len(squares))
	for i, square := range squares {
		names[i] = fmt.Sprintf("r%dc%d", square.Row, square.Col)
	}
	return strings.Join(names, ",")
}

// choice offers the request's own options with one change.
func (q request) choice(label string, change func(*judge.Options)) judge.Choice {
	options := q.options
	change(&options)
	return judge.Choice{Label: label, Options: options}
}

func (q request) taskChoice(label string, task check.Task) judge.Choice {
	return q.choice(label, func(o *judge.Options) { o.Task = judge.Task(task) })
}
