package output

import (
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/check"
	"github.com/nqueens/nqueens/solver/notation"
)

func (f *finding) invalidList() judge.List {
	r := f.report
	list := newList(r.Invalid, len(r.FirstInvalid), "invalid board")
	for _, b := range r.FirstInvalid {
		list.Boards = append(list.Boards, drawn(b, f.whyInvalid(b)))
	}
	return list
}

func duplicateList(r *check.Report) judge.List {
	list := newList(r.Duplicate, len(r.FirstDuplicates), "duplicate")
	for _, d := range r.FirstDuplicates {
		note := "The same as the board on line " + words.Number(d.FirstLine) + "."
		if d.FirstLine == d.Line {
			note = "The same as an earlier board on this line."
		}
		list.Boards = append(list.Boards, drawn(d.Board, note))
	}
	return list
}

func missingList(r *check.Report) judge.List {
	list := newList(r.Missing, len(r.FirstMissing), "missing solution")
	if r.Missing > 0 {
		list.Size, list.Solutions = r.N, judge.PackSolutions(r.FirstMissing)
	}
	return list
}

func newList(count, listed int, noun string) judge.List {
	if count == 0 {
		return judge.List{}
	}
	list := judge.List{Title: words.Plural(count, noun), Count: count}
	if listed < count {
		list.Capped = "Only the first " + words.Number(listed) + " are listed."
	}
	return list
}

func drawn(b notation.Board, note string) judge.Board {
	board := judge.Board{Size: b.N, Line: b.Line, Note: note}
	if board.CanBeDrawn() {
		board.Squares = judge.PackSquares(b.Queens)
	}
	return board
}

func (f *finding) whyInvalid(b notation.Board) string {
	n := f.report.N
	switch flaw := b.Flaw; flaw.Kind {
	case notation.WrongHeight:
		return fmt.Sprintf("It has %s, not %d.", words.Plural(flaw.Got, "row"), b.N)
	case notation.WrongWidth:
		return fmt.Sprintf("Row %d has %s, not %d.", flaw.Row, words.Plural(flaw.Got, "square"), b.N)
	case notation.WrongArea:
		return fmt.Sprintf("It has %s, not %s.", words.Plural(flaw.Got, "square"), words.Number(b.N*b.N))
	case notation.WrongLength:
		return fmt.Sprintf("It lists %s, not %d.", words.Plural(flaw.Got, "queen"), b.N)
	case notation.UnknownMark:
		return fmt.Sprintf("Row %d has something that is neither a queen nor an empty square.", flaw.Row)
	case notation.OffBoard:
		return fmt.Sprintf("It puts a queen outside the %d×%[1]d board.", b.N)
	}
	switch {
	case b.N != n:
		return fmt.Sprintf("It is %d×%[1]d, not %d×%[2]d.", b.N, n)
	case len(b.Queens) == 0:
		return fmt.Sprintf("It has no queens, and needs %d.", n)
	case len(b.Queens) != n:
		return fmt.Sprintf("It has %s, not %d.", words.Plural(len(b.Queens), "queen"), n)
	}
	first, clashes := check.FirstClash(b)
	if !clashes {
		lacking := slices.IndexFunc(f.given, func(queen solver.Square) bool { return !slices.Contains(b.Queens, queen) })
		return "It has no queen on " + words.Square(f.given[lacking]) + ", where one is given."
	}
	note := fmt.Sprintf("The queens on %s and %s share %s.", words.Square(first.From), words.Square(first.To),
		[...]string{"a column", "a diagonal", "an anti-diagonal", "a row"}[first.Along])
	if n > solver.MaxN { // Counting the pairs takes quadratic time.
		return note
	}
	if pairs := len(solver.Clashes(b.Queens)); pairs > 1 {
		note += fmt.Sprintf(" In total, %s of queens clash.", words.Plural(pairs, "pair"))
	}
	return note
}
