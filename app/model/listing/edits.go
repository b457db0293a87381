package listing

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/solver/trace"
)

// An edit replaces a text wherever it is in the tagged programs of some languages.
type edit struct {
	in       languages
	old, new string
}

type languages = []language.Language

var (
	python     = languages{language.Python}
	javaScript = languages{language.JavaScript}
	java       = languages{language.Java}
	cpp        = languages{language.CPP}
	cAlone     = languages{language.C}
	golang     = languages{language.Go}
	// These keep the three sets in arrays, and pass n to search.
	withArrays = slices.Concat(java, cpp, cAlone)
)

var withoutNoteOnOffset = []edit{
	{java, " // + n keeps r - c from going negative", ""},
	{cpp, "        // + n keeps r - c from going negative\n", ""},
	{cAlone, " // + n keeps r - c above 0", ""},
}

// edits put each mistake into the right programs, in their order. Storing without a copy needs a
// board that the search empties again, which only Python's program has. The other languages have
// that mistake ready-made, in programs/no-copy.
var edits = map[trace.Mistake][]edit{
	trace.NoUnmark: {
		{python, "cols.discard(c)  #@remove cols", "# cols.discard(c)"},
		{python, "diag.discard(r - c)  #@remove diag", "# diag.discard(r - c)"},
		{python, "anti.discard(r + c)  #@remove anti", "# anti.discard(r + c)"},
		{javaScript, "cols.delete(c); // un-choose //@remove cols", "queens[r] = -1; // un-choose //@remove queen\n      // cols.delete(c);"},
		{javaScript, "diag.delete(r - c); //@remove diag", "// diag.delete(r - c);"},
		{javaScript, "anti.delete(r + c); //@remove anti", "// anti.delete(r + c);"},
		{java, unmark + " // un-choose //@remove sets", "queens[r] = -1; // un-choose //@remove queen\n            // " + unmark},
		{cAlone, unmark + " // un-choose //@remove sets", "queens[r] = -1; // un-choose //@remove queen\n        // " + unmark},
		{cpp, unmark + " //@remove sets", "// " + unmark},
		{golang, unmarkInGo + " //@remove sets", "queens[r] = -1 //@remove queen\n\t\t\t// " + unmarkInGo},
	},
	trace.NegativeIndex: append([]edit{
		{withArrays, "r - c + n", "r - c"},
		{golang, "map[int]bool{}, map[int]bool{}, map[int]bool{}", "make([]bool, n), make([]bool, 2*n), make([]bool, 2*n)"},
	}, withoutNoteOnOffset...),
	trace.NoColumn: {
		{python, "c in cols or ", ""}, {python, "c in cols;", ";"},
		{javaScript, "cols.has(c) || ", ""}, {javaScript, "cols.has(c);", ";"},
		{Languages, "cols[c] || ", ""}, {Languages, "cols[c];", ";"},
	},
	trace.NoDiagonal: {
		{python, "r - c in diag or ", ""}, {python, "r - c in diag;", ";"},
		{javaScript, "diag.has(r - c) || ", ""}, {javaScript, "diag.has(r - c);", ";"},
		{withArrays, "diag[r - c + n] || ", ""}, {withArrays, "diag[r - c + n];", ";"},
		{golang, "diag[r-c] || ", ""}, {golang, "diag[r-c];", ";"},
	},
	trace.NoAntiDiagonal: {
		{python, " or r + c in anti", ""}, {python, "; r + c in anti", ";"},
		{javaScript, " || anti.has(r + c)", ""}, {javaScript, "; anti.has(r + c)", ";"},
		{withArrays, " || anti[r + c]", ""}, {withArrays, "; anti[r + c]", ";"},
		{golang, " || anti[r+c]", ""}, {golang, "; anti[r+c]", ";"},
	},
	trace.AbsDiagonal: append([]edit{
		{python, "r - c", "abs(r - c)"},
		{javaScript, "r - c", "Math.abs(r - c)"},
		{java, "r - c + n", "Math.abs(r - c)"},
		{withArrays, "r - c + n", "abs(r - c)"},
		{golang, "r-c", "abs(r-c)"},
		{golang, "func board(", "func abs(x int) int { return max(x, -x) }\n\nfunc board("},
	}, withoutNoteOnOffset...),
	trace.AdjacentRowOnly: {
		{python, "i - q == r - c", "i == r - 1 and q == c - 1"}, {python, "i + q == r + c", "i == r - 1 and q == c + 1"},
		{javaScript, "i - q === r - c", "(i === r - 1 && q === c - 1)"}, {javaScript, "i + q === r + c", "(i === r - 1 && q === c + 1)"},
		{withArrays, "i - q == r - c", "(i == r - 1 && q == c - 1)"}, {withArrays, "i + q == r + c", "(i == r - 1 && q == c + 1)"},
		{golang, "i-q == r-c", "i == r-1 && q == c-1"}, {golang, "i+q == r+c", "i == r-1 && q == c+1"},
	},
	trace.IntegerSlope: {
		{withArrays, "i - q == r - c", "(r - i) / (c - q) == 1"}, {withArrays, "i + q == r + c", "(r - i) / (c - q) == -1"},
		{golang, "i-q == r-c", "(r-i)/(c-q) == 1"}, {golang, "i+q == r+c", "(r-i)/(c-q) == -1"},
	},
	trace.NoCopy: {{python, "queens.copy()", "queens"}},
	trace.FirstOnly: {
		{python, "return  #@leave", "return True  #@leave"},
		{python, "search(r + 1)  # explore #@explore", "if search(r + 1):  # explore #@explore\n                return True  #@abort"},
		{Languages, "return; //@leave", "return true; //@leave"},
		{javaScript, "search(r + 1); // explore //@explore", "if (search(r + 1)) { // explore //@explore\n        return true; //@abort\n      }"},
		{java, "void search", "boolean search"},
		{withArrays, "void search", "bool search"},
		{slices.Concat(java, cpp), explore, "if (search(n, r + 1)) { // explore //@explore\n                return true; //@abort\n            }"},
		{slices.Concat(java, cpp), "//@remove sets\n        }", "//@remove sets\n        }\n        return false; //@fail"},
		{cAlone, explore, "if (search(n, r + 1)) { // explore //@explore\n            return true; //@abort\n        }"},
		{cAlone, "//@remove sets\n    }", "//@remove sets\n    }\n    return false; //@fail"},
		{golang, "func(r int)", "func(r int) bool"},
		{golang, "return  ", "return true  "},
		{golang, "search(r + 1) //@explore", "if search(r + 1) { //@explore\n\t\t\t\treturn true //@abort\n\t\t\t}"},
		{golang, "//@remove sets\n\t\t}", "//@remove sets\n\t\t}\n\t\treturn false //@fail"},
	},
}

const (
	unmark     = "cols[c] = diag[r - c + n] = anti[r + c] = false;"
	unmarkInGo = "cols[c], diag[r-c], anti[r+c] = false, false, false"
	explore    = "search(n, r + 1); // explore //@explore"
)

// edited puts the ID's mistake into a tagged program.
func (id ID) edited(program string) string {
	for _, e := range edits[id.Mistake] {
		if slices.Contains(e.in, id.Language) {
			program = strings.ReplaceAll(program, e.old, e.new)
		}
	}
	return program
}
