package listing

import (
	"strings"

	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/solver/trace"
)

// A Fault is a mistake as a reader meets it.
type Fault struct {
	Title  string
	Effect string // what goes wrong
	Fix    string

	method   Method
	language language.Language
	edits    []string // pairs of old and new text, applied to each tagged line
}

var faults = map[trace.Mistake]Fault{
	trace.NoUnmark: {
		"Never un-marking", "A lifted queen is still in the sets, so it blocks safe squares later.",
		"After the recursive call, take c, r − c and r + c out of the three sets.",
		Sets, language.Python, []string{
			"cols.discard(c)  #@remove cols", "# cols.discard(c)",
			"diag.discard(r - c)  #@remove diag", "# diag.discard(r - c)",
			"anti.discard(r + c)  #@remove anti", "# anti.discard(r + c)",
		},
	},
	trace.NegativeIndex: {
		"A negative index", "r − c is negative above the main diagonal, and an array has no negative index.",
		"Index the diagonal array with r − c + n.",
		Sets, language.Java, []string{"r - c + n", "r - c", " // + n keeps r - c from going negative", ""},
	},
	trace.NoColumn: {
		"No column test", "The column is never tested, so queens may share a column.",
		"Refuse a square whose column c is already taken.",
		Sets, language.Python, []string{"c in cols or ", "", "c in cols;", ";"},
	},
	trace.NoDiagonal: {
		"No diagonal test", "r − c is never tested, so queens may share a diagonal.",
		"Test both directions: refuse a square whose r − c is already taken.",
		Sets, language.Python, []string{"r - c in diag or ", "", "r - c in diag;", ";"},
	},
	trace.NoAntiDiagonal: {
		"No anti-diagonal test", "r + c is never tested, so queens may share an anti-diagonal.",
		"Test both directions: refuse a square whose r + c is already taken.",
		Sets, language.Python, []string{" or r + c in anti", "", " r + c in anti", ""},
	},
	trace.AbsDiagonal: {
		"abs(r − c) as the key", "abs(r − c) gives two different diagonals one key, so safe squares are refused.",
		"Use r − c with its sign. For an array, use r − c + n.",
		Sets, language.Python, []string{"r - c", "abs(r - c)"},
	},
	trace.AdjacentRowOnly: {
		"Only the row above", "Diagonals are tested against the previous row only, so queens that are further apart can clash.",
		"Test the diagonals against every earlier queen, not only the last one.",
		Scan, language.Python, []string{"i - q == r - c", "i == r - 1 and q == c - 1", "i + q == r + c", "i == r - 1 and q == c + 1"},
	},
	trace.IntegerSlope: {
		"A slope by division", "Integer division rounds a slope such as 3 / 2 down to 1, so safe squares are refused.",
		"Compare the distances instead of dividing them: abs(r − i) == abs(c − q).",
		Scan, language.Java, []string{"i - q == r - c", "(r - i) / (c - q) == 1", "i + q == r + c", "(r - i) / (c - q) == -1"},
	},
	trace.NoCopy: {
		"Storing without a copy", "Every stored board is the same board that the search uses, and backtracking empties it again.",
		"Store a copy of the board when you reach a solution.",
		Sets, language.Python, []string{"queens.copy()", "queens"},
	},
	trace.FirstOnly: {
		"Stopping at the first", "The search returns at its first solution, so the rest are never found.",
		"After storing a solution, backtrack and continue. Do not return “done” to the caller.",
		Sets, language.Python, []string{
			"return  #@leave", "return True  #@leave",
			"search(r + 1)  # explore #@explore", "if search(r + 1):  # explore #@explore\n                return True  #@abort",
		},
	},
}

func Describe(m trace.Mistake) Fault { return faults[m] }

// Faulty returns the program that shows a mistake.
func Faulty(m trace.Mistake) ID { return ID{faults[m].method, faults[m].language, m} }

func edit(line string, m trace.Mistake) string {
	edits := faults[m].edits
	for i := 0; i < len(edits); i += 2 {
		line = strings.ReplaceAll(line, edits[i], edits[i+1])
	}
	return line
}
