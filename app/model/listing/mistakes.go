package listing

import (
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/solver/trace"
)

// A Fault is a mistake as a reader meets it. Its sentences must be true of every language that has it.
type Fault struct {
	Title  string
	Effect string // what goes wrong
	Fix    string

	method Method
	// harmless says why some languages do not have the mistake, with %s for the language.
	harmless string
}

var faults = map[trace.Mistake]Fault{
	trace.NoUnmark: {
		"Never un-marking", "A lifted queen is still in the sets, so it blocks safe squares later.",
		"After the recursive call, take the queen’s column and both its diagonals out of the sets.", Sets, "",
	},
	trace.NegativeIndex: {
		"A negative index", "r − c is negative above the main diagonal, and an array has no negative index.",
		"Index the diagonal array with r − c + n.", Sets, "In %s a negative index is allowed",
	},
	trace.NoColumn: {
		"No column test", "The column is never tested, so queens may share a column.",
		"Refuse a square whose column c is already taken.", Sets, "",
	},
	trace.NoDiagonal: {
		"No diagonal test", "r − c is never tested, so queens may share a diagonal.",
		"Test both directions: refuse a square whose r − c is already taken.", Sets, "",
	},
	trace.NoAntiDiagonal: {
		"No anti-diagonal test", "r + c is never tested, so queens may share an anti-diagonal.",
		"Test both directions: refuse a square whose r + c is already taken.", Sets, "",
	},
	trace.AbsDiagonal: {
		"abs(r − c) as the key", "abs(r − c) gives two different diagonals one key, so safe squares are refused.",
		"Use r − c with its sign. For an array, use r − c + n.", Sets, "",
	},
	trace.AdjacentRowOnly: {
		"Only the row above", "Diagonals are tested against the previous row only, so queens that are further apart can clash.",
		"Test the diagonals against every earlier queen, not only the last one.", Scan, "",
	},
	trace.IntegerSlope: {
		"A slope by division", "Integer division rounds a slope such as 3 / 2 down to 1, so safe squares are refused.",
		"Compare the distances instead of dividing them: abs(r − i) == abs(c − q).", Scan, "In %s the operator / keeps the fraction",
	},
	trace.NoCopy: {
		"Storing without a copy", "Every stored board is the same board that the search uses, and backtracking empties it again.",
		"Store a copy of the board when you reach a solution.", Sets, "",
	},
	trace.FirstOnly: {
		"Stopping at the first", "The search returns at its first solution, so the rest are never found.",
		"After storing a solution, backtrack and continue. Do not return “done” to the caller.", Sets, "",
	},
}

func Describe(m trace.Mistake) Fault { return faults[m] }

// Faulty returns the program that shows a mistake to a reader of a language. It is in Java, which
// has every mistake, if their language does not have this one.
func Faulty(m trace.Mistake, in language.Language) ID {
	if !existsIn(m, in) {
		in = language.Java
	}
	return ID{faults[m].method, in, m}
}

func existsIn(m trace.Mistake, in language.Language) bool {
	return faults[m].harmless == "" || slices.ContainsFunc(edits[m], func(e edit) bool { return slices.Contains(e.in, in) })
}

// WhyNotIn says why a language does not have a mistake, as the start of a sentence. It is empty if the language has it.
func WhyNotIn(m trace.Mistake, in language.Language) string {
	if existsIn(m, in) {
		return ""
	}
	return fmt.Sprintf(faults[m].harmless, in.Title())
}

// A BadIndex is what a negative index does in a language: a verb with its object, marked up for a caption, and a sentence on what follows.
type BadIndex struct{ Does, Then string }

var undefined = BadIndex{"causes {row:undefined behaviour}", "Nothing checks the index: the program may crash, or go on with wrong values."}

var badIndexes = map[language.Language]BadIndex{
	language.Java: {"{row:throws} ArrayIndexOutOfBoundsException", "The program ended with an exception, and found none."},
	language.Go:   {"causes a {row:panic}", "The program ended with a panic, and found none."},
	language.CPP:  undefined,
	language.C:    undefined,
}

func (id ID) BadIndex() BadIndex { return badIndexes[id.Language] }
