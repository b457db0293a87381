package notation_test

import (
	"fmt"
	"strings"

	"github.com/nqueens/nqueens/solver/notation"
)

// A dress is one way to print a list of boards, each given by its columns.
type dress struct {
	name  string
	shape notation.Shape
	maxN  int
	print func(boards [][]int) string
}

type printer = func(columns []int) string

// list joins items in a form such as "[%, %]": what opens, separates and closes.
func list(form string, count int, item func(i int) string) string {
	parts := strings.Split(form, "%")
	items := make([]string, count)
	for i := range items {
		items[i] = item(i)
	}
	return parts[0] + strings.Join(items, parts[1]) + parts[2]
}

// all prints every board. In title, "№" is the board's number.
func all(form, title string, board printer) func([][]int) string {
	return func(boards [][]int) string {
		return list(form, len(boards), func(i int) string {
			return strings.ReplaceAll(title, "№", fmt.Sprint(i+1)) + board(boards[i])
		})
	}
}

// grid prints a board. In rowForm, "№" is the row, "®" its chess rank and "ª" its letter.
func grid(form, rowForm, queen, empty string) printer {
	return func(columns []int) string {
		n := len(columns)
		return list(form, n, func(row int) string {
			labelled := rowForm
			if strings.ContainsAny(rowForm, "№®ª") {
				labelled = strings.NewReplacer("№", fmt.Sprintf("%2d", row), "®", fmt.Sprint(n-row), "ª", string(rune('A'+row))).Replace(rowForm)
			}
			return list(labelled, n, func(col int) string {
				if col == columns[row] {
					return queen
				}
				return empty
			})
		})
	}
}

// sized lets a printer depend on the board's size.
func sized(choose func(n int) printer) printer {
	return func(columns []int) string { return choose(len(columns))(columns) }
}

func boxed(top, between, bottom, rowForm, queen, empty string) printer {
	return sized(func(n int) printer {
		rule := func(form string) string {
			cell, form, _ := strings.Cut(form, " ")
			return list(form, n, func(int) string { return cell })
		}
		return grid(rule(top)+"\n%\n"+rule(between)+"\n%\n"+rule(bottom), rowForm, queen, empty)
	})
}

func heading(n int, first rune) string {
	return list("   % %", n, func(i int) string {
		if first == 'a' {
			return string(first + rune(i))
		}
		return fmt.Sprint(int(first-'0') + i)
	})
}

func numbers(form, verb string, from int) printer {
	return func(columns []int) string {
		return list(form, len(columns), func(row int) string { return fmt.Sprintf(verb, columns[row]+from) })
	}
}

func pairs(form, verb string, from int) printer {
	return func(columns []int) string {
		return list(form, len(columns), func(row int) string { return fmt.Sprintf(verb, row+from, columns[row]+from) })
	}
}

func algebraic(form, verb string) printer {
	return func(columns []int) string {
		n := len(columns)
		return list(form, n, func(row int) string { return fmt.Sprintf(verb, 'a'+columns[row], n-row) })
	}
}

func fen(suffix string) printer {
	return func(columns []int) string {
		gap := func(squares int) string { return strings.TrimPrefix(fmt.Sprint(squares), "0") }
		return list("%/%"+suffix, len(columns), func(row int) string {
			return gap(columns[row]) + "Q" + gap(len(columns)-1-columns[row])
		})
	}
}

const (
	lines      = "%\n%\n"
	paragraphs = "%\n\n%\n"
	square     = "[%, %]"
	rows       = "%\n%"
	packed     = "%%"
	spaced     = "% %"
)

func gridDress(name, form, title string, board printer) dress {
	return dress{name, notation.Grids, 32, all(form, title, board)}
}

func listDress(name, form, title string, board printer) dress {
	return dress{name, notation.ColumnLists, 32, all(form, title, board)}
}

func pairDress(name, form, title string, board printer) dress {
	return dress{name, notation.Coordinates, 32, all(form, title, board)}
}

func (d dress) upTo(n int) dress {
	d.maxN = n
	return d
}

var dresses = []dress{
	gridDress("LeetCode", "[%,%]", "", grid("[%,%]", `"%%"`, "Q", ".")),
	gridDress("LeetCode with a label", "Output: [%,%]\n", "", grid("[%,%]", `"%%"`, "Q", ".")),
	gridDress("JSON in an object", `{"n": 4, "solutions": [%, %], "count": 2}`, "", grid(square, `"%%"`, "Q", ".")),
	gridDress("JSON in a JSON string", `"[%,%]"`, "", grid("[%,%]", `\"%%\"`, "Q", ".")),
	gridDress("Python strings with newlines", square, "", grid(`'%\n%'`, packed, "Q", ".")),
	gridDress("Python characters", square, "", grid(square, square, "'Q'", "'.'")),
	gridDress("Python characters by row", paragraphs, "", grid(rows, square, "'Q'", "'.'")),
	gridDress("Python blanks", lines, "", grid(square, square, "'Q'", "' '")),
	gridDress("Python empty strings", paragraphs, "", grid(rows, square, "'Q'", "''")),
	gridDress("Python strings of blanks", square, "", grid(square, "'%%'", "Q", " ")),
	gridDress("Python spaced strings", square, "", grid(square, "'% % '", "Q", ".")),
	gridDress("Python Q and zero", paragraphs, "", grid(rows, square, "'Q'", "0")),
	gridDress("Python Q and None", paragraphs, "", grid(rows, square, "'Q'", "None")),
	gridDress("Python booleans", square, "", grid(square, square, "True", "False")),
	gridDress("Python tuples", "{%, %}", "", grid("(%, %)", "(%, %)", "1", "0")),
	gridDress("numpy floats", lines, "", grid("[%\n %]", "[% %]", "1.", "0.")),
	gridDress("numpy repr", square, "", grid("array([%,\n       %], dtype=int8)", square, "1", "0")),
	gridDress("Go bytes", "[% %]", "", grid("[% %]", "[% %]", "81", "46")),
	gridDress("Go booleans", "[% %]", "", grid("[% %]", "[% %]", "true", "false")),
	gridDress("C initialiser", "{\n%,\n%\n};", "", grid("{%,\n %}", "{%, %}", "1", "0")),
	gridDress("C with padding", paragraphs, "", grid(rows, "%%", " 1 ", " 0 ")),
	gridDress("run together", lines, "", grid(rows, packed, "Q", ".")),
	gridDress("zeros and ones run together", lines, "", grid(rows, "% % ", "1", "0")),
	gridDress("double-spaced", "%\n\n\n%", "", grid("%\n\n%", spaced, "Q", ".")),
	gridDress("one board a line", lines, "", grid("% % ", packed, "Q", ".")),
	gridDress("rows between bars", lines, "", grid("%|%", packed, "Q", ".")),
	gridDress("rows between slashes", lines, "", grid("%/%", packed, "Q", ".")),
	gridDress("rows between spaced slashes", lines, "", grid("% / %", spaced, "Q", ".")),
	gridDress("titled", "Enter n: 8\n%\n%\nTotal solutions: 92\n", "Solution №:\n", grid(rows, spaced, "Q", "-")),
	gridDress("titled in front", lines, "Solution №: ", grid(square, "'%%'", "Q", ".")),
	gridDress("titled with a hash", lines, "Solution #№\n", grid(rows, packed, "1", "0")),
	gridDress("titled with rules", lines, "--- Solution № ---\n", grid(rows, spaced, "Q", "-")),
	gridDress("titled with stars", lines, "**** № ****\n", grid(rows, spaced, "Q", "*")),
	gridDress("titled with a dash", lines, "Solution - №\n", grid(rows, spaced, "1", "0")),
	gridDress("titled with a number", lines, "№\n", grid(rows, spaced, "1", "0")),
	gridDress("titled with a number and dot", lines, "№.\n", grid(rows, spaced, "Q", ".")),
	gridDress("titled with a dash after", lines, "№-\n", grid(rows, " %  % ", "1", "0")),
	gridDress("titled in Chinese", lines, "第№个解：\n", grid(rows, spaced, "Q", "*")),
	gridDress("ruled", "%\n--------------------\n%\n", "", grid(rows, spaced, "Q", "-")),
	gridDress("ruled as wide as the board", lines, "", sized(func(n int) printer {
		return grid(rows+"\n"+strings.Repeat("-", n), packed, "Q", "-")
	})),
	gridDress("ruled with equals signs", "%\n========\n%", "", grid(rows, packed, "Q", "_")),
	gridDress("X and dots", paragraphs, "", grid(rows, spaced, "X", ".")),
	gridDress("Q and X", paragraphs, "", grid(rows, spaced, "Q", "X")),
	gridDress("X and O", paragraphs, "", grid(rows, packed, "X", "O")),
	gridDress("O and x", paragraphs, "", grid(rows, spaced, "O", "x")),
	gridDress("stars and dashes", paragraphs, "", grid(rows, packed, "*", "-")),
	gridDress("hashes and dots", paragraphs, "", grid(rows, packed, "#", ".")),
	gridDress("hashes and zeros", paragraphs, "", grid(rows, packed, "#", "0")),
	gridDress("Q and hashes", paragraphs, "", grid(rows, packed, "Q", "#")),
	gridDress("Q and pluses", paragraphs, "", grid(rows, packed, "Q", "+")),
	gridDress("ones and dots", paragraphs, "", grid(rows, packed, "1", ".")),
	gridDress("ones and dashes", paragraphs, "", grid(rows, spaced, "1", "-")),
	gridDress("Q and zeros", paragraphs, "", grid(rows, packed, "Q", "0")),
	gridDress("small q", paragraphs, "", grid(rows, spaced, "q", "_")),
	gridDress("D for Dame", paragraphs, "", grid(rows, packed, "D", ".")),
	gridDress("T and F", paragraphs, "", grid(rows, spaced, "T", "F")),
	gridDress("double underscores", paragraphs, "", grid(rows, spaced, "Q", "__")),
	gridDress("chess symbols", paragraphs, "", grid(rows, spaced, "♛", "□")),
	gridDress("middle dots", paragraphs, "", grid(rows, packed, "♕", "·")),
	gridDress("emoji", paragraphs, "", grid(rows, packed, "👑", "⬜\ufe0f")),
	gridDress("filled squares", paragraphs, "", grid(rows, packed, "■", "□")),
	gridDress("colours", paragraphs, "", grid(rows, packed, "\x1b[1;31mQ\x1b[0m", ".")),
	gridDress("no-break spaces", paragraphs, "", grid(rows, "%\u00a0%", "Q", ".")),
	gridDress("cells in brackets", paragraphs, "", grid(rows, packed, "[Q]", "[ ]")),
	gridDress("cells between bars", paragraphs, "", grid(rows, "|%|%|", "Q", " ")),
	gridDress("underlined cells", paragraphs, "", grid(rows, "|%|%|", "_Q_", "___")),
	gridDress("dashes between bars", paragraphs, "", grid(rows, "|%|%|", "Q", "-")),
	gridDress("bars inside only", paragraphs, "", grid("%\n---+---+---\n%", "%|%", " Q ", "   ")),
	gridDress("a bar after each cell", paragraphs, "", grid(rows, "%|%|", "Q", " ")),
	gridDress("a bar before each cell", paragraphs, "", grid(rows, "|%|%", "Q", " ")),
	gridDress("cells in braces", paragraphs, "", grid(rows, spaced, "{1}", "{0}")),
	gridDress("two tabs", paragraphs, "", grid(rows, "%\t\t%", "Q", ".")),
	gridDress("numbers on the title's line", lines, "Answer №", sized(func(n int) printer { return grid(heading(n, '1')+"\n"+rows, "№ % %", "1", "0") })),
	gridDress("letters on the title's line", lines, "Board №:", sized(func(n int) printer { return grid(heading(n, 'a')+"\n"+rows, "® % %", "Q", ".") })).upTo(26),
	gridDress("framed", paragraphs, "", grid("+-----+\n%\n%\n+-----+", "| % % |", "Q", ".")),
	gridDress("boxed", lines, "", boxed("--- +%+%+", "--- +%+%+", "--- +%+%+", "|%|%|", " Q ", "   ")),
	gridDress("boxed with dashes", lines, "", boxed("--- -%-%-", "--- -%-%-", "--- -%-%-", "|%|%|", " Q ", "   ")),
	gridDress("boxed and labelled", paragraphs, "", boxed("--- +%+%+", "--- +%+%+", "--- +%+%+", "® |%|%|", " Q ", "   ")),
	gridDress("box drawing", paragraphs, "", boxed("─── ┌%┬%┐", "─── ├%┼%┤", "─── └%┴%┘", "│%│%│", " ♛ ", "   ")),
	gridDress("Markdown table", paragraphs, "", sized(func(n int) printer {
		return grid("|"+strings.Repeat("   |", n)+"\n|"+strings.Repeat(":-:|", n)+"\n"+rows, "|%|%|", " Q ", "   ")
	})),
	gridDress("Markdown fences", "```text\n%\n```\n\n```text\n%\n```\n", "", grid(rows, packed, "Q", ".")),
	gridDress("quoted in a mail", "%\n>\n%", "", grid(rows, "> % %", "Q", ".")),
	gridDress("in a comment", "%\n//\n%", "", grid(rows, "// % %", "Q", ".")),
	gridDress("in a Python comment", "%\n#\n%", "", grid(rows, "# % %", "Q", ".")),
	gridDress("numbered rows", lines, "", grid(rows, "№ % %", "Q", ".")),
	gridDress("rows with a word", lines, "", grid(rows, "Row №: % %", "1", "0")),
	gridDress("numbered strings", paragraphs, "", grid(rows, "№ %%", "Q", ".")),
	gridDress("lettered rows", paragraphs, "", grid(rows, "ª % %", "Q", ".")).upTo(26),
	gridDress("ranks on the right", paragraphs, "", grid(rows, "% % ®", "Q", ".")),
	gridDress("pandas", lines, "", sized(func(n int) printer { return grid(heading(n, '0')+"\n"+rows, "№  %  %", "1", "0") })),
	gridDress("numbered columns", paragraphs, "", sized(func(n int) printer { return grid(heading(n, '1')+"\n"+rows, spaced, "Q", ".") })),
	gridDress("chess diagram", paragraphs, "", sized(func(n int) printer {
		return grid(heading(n, 'a')+"\n"+rows+"\n"+heading(n, 'a'), "® | % % | ®", "Q", ".")
	})).upTo(26),
	gridDress("CSV", "%\n,,,\n%\n", "", grid(rows, "%,%", "1", "0")),
	gridDress("CSV with empty cells", paragraphs, "", grid(rows, "%,%", "Q", "")),
	gridDress("quoted CSV", paragraphs, "", grid(rows, `"%";"%"`, "Q", ".")),
	gridDress("TSV", paragraphs, "", grid(rows, "%\t%\t", "Q", "-")),
	gridDress("MATLAB", lines, "", grid("[%; %]", spaced, "1", "0")),
	gridDress("flattened", lines, "", grid(spaced, spaced, "1", "0")),
	gridDress("flattened string", lines, "", grid(packed, packed, "Q", ".")),
	gridDress("flattened bits", lines, "", grid(packed, packed, "1", "0")),
	gridDress("flattened lists", square, "", grid(square, "%, %", "1", "0")),

	listDress("lists", lines, "", numbers(square, "%d", 0)),
	listDress("lists from 1", square, "", numbers(square, "%d", 1)),
	listDress("tuples", "{%, %}", "", numbers("(%, %)", "%d", 0)),
	listDress("enumerated", "%)\n%)", "(№, ", numbers(square, "%d", 0)),
	listDress("quoted numbers", square, "", numbers(square, "'%d'", 0)),
	listDress("numpy", "[%\n %]", "", numbers("[% %]", "%2d", 0)),
	listDress("numpy scalars", lines, "", numbers(square, "np.int64(%d)", 0)),
	listDress("floats", lines, "", numbers(square, "%d.0", 1)),
	listDress("GeeksforGeeks", "% % ", "", numbers("[% % ]", "%d", 1)),
	listDress("Haskell", "[%,%]", "", numbers("[%,%]", "%d", 1)),
	listDress("Prolog", "?- queens(8, Qs).\n% ;\n% ;\nfalse.\n", "Qs = ", numbers(square, "%d", 1)),
	listDress("Scala", "List(%, %)", "", numbers("List(%, %)", "%d", 0)),
	listDress("Lisp", "(%\n %)", "", numbers("(% %)", "%d", 1)),
	listDress("R", lines, "[[№]]\n[1] ", numbers(spaced, "%d", 1)),
	listDress("Rust options", square, "", numbers(square, "Some(%d)", 0)),
	listDress("Rust pretty", "[\n%,\n%,\n]", "", numbers("    [\n%,\n%,\n    ]", "        %d", 0)),
	listDress("angle brackets", "% %", "", numbers("<%,%>", "%d", 1)),
	listDress("spaced", "8\n%\n%\n92\n", "", numbers("% % ", "%d", 1)),
	listDress("aligned", lines, "", numbers(packed, "%3d", 0)),
	listDress("padded with zeros", lines, "", numbers(spaced, "%02d", 1)),
	listDress("dashes", lines, "", numbers("%-%", "%d", 0)),
	listDress("spaced dashes", lines, "", numbers("% - %", "%d", 1)),
	listDress("arrows", lines, "", numbers("% -> %", "%d", 0)),
	listDress("bars", lines, "", numbers("| % | % |", "%d", 0)),
	listDress("CSV", "q1,q2,q3,q4\n%\n%\n,,,\n", "", numbers("%,%", "%d", 0)),
	listDress("CSV with padding", lines, "", numbers("%;%;;", "%d", 0)),
	listDress("semicolons between", "%; %", "", numbers(spaced, "%d", 0)),
	listDress("spaces between", "% %", "", numbers("%,%", "%d", 0)),
	listDress("one number a line", paragraphs, "", numbers(rows, "%d", 0)),
	listDress("titled", "n = 8\n%\n%\nFound 92 solutions in 0.013 s\n", "Solution №: ", numbers(spaced, "%d", 0)),
	listDress("titled with no colon", lines, "Solution № ", numbers(spaced, "%d", 1)),
	listDress("titled with a dash", lines, "Solution № - ", numbers(spaced, "%d", 1)),
	listDress("titled with a count", lines, "Solution number №/92: ", numbers(square, "%d", 1)),
	listDress("numbered", lines, "№. ", numbers(spaced, "%d", 0)),
	listDress("numbered with a bracket", lines, "№) ", numbers(square, "%d", 0)),
	listDress("numbered in brackets", lines, "[№] ", numbers(square, "%d", 0)),
	listDress("bullets", lines, "- ", numbers(spaced, "%d", 0)),
	listDress("ticked", lines, "", numbers("% % ✓", "%d", 0)),
	listDress("logged", lines, "2024/01/02 15:04:05 ", numbers("[% %]", "%d", 0)),
	listDress("ruled", "%\n--------------------\n%\n", "", numbers(square, "%d", 0)),
	listDress("timed", "$ time ./queens 8\n%\n%\n\nreal\t0m0.003s\nuser\t0m0.001s\n", "", numbers(square, "%d", 0)),
	listDress("digits", "%\n%\nTime: 1302 us\n", "", numbers(packed, "%d", 1)).upTo(9),
	listDress("digits in a list", square, "", numbers("'%%'", "%d", 0)).upTo(10),
	listDress("titled digits", lines, "No. №: ", numbers(packed, "%d", 1)).upTo(9),

	pairDress("pairs", square, "", pairs(square, "(%d, %d)", 0)),
	pairDress("pairs as lists", "[%,%]", "", pairs("[%,%]", "[%d,%d]", 0)),
	pairDress("sets of pairs", lines, "", pairs("frozenset({%, %})", "(%d, %d)", 1)),
	pairDress("titled pairs", "Board (8, 8)\n%\n%\n", "Solution №: ", pairs(spaced, "(%d,%d)", 1)),
	pairDress("bare pairs", lines, "", pairs(spaced, "%d,%d", 0)),
	pairDress("one pair a line", paragraphs, "", pairs(rows, "%d %d", 1)),
	pairDress("pairs run together", lines, "", pairs(rows, "(%d, %d)", 0)),
	pairDress("dictionaries", square, "", pairs("{%, %}", "%d: %d", 0)),
	pairDress("Java maps", lines, "", pairs("{%, %}", "%d=%d", 0)),
	pairDress("Java points", lines, "", pairs(square, "java.awt.Point[x=%d,y=%d]", 0)),
	pairDress("Go maps", "[% %]", "", pairs("map[% %]", "%d:%d", 0)),
	pairDress("Go structs", lines, "", pairs("[% %]", "{Row:%d Col:%d}", 0)),
	pairDress("Ruby hashes", square, "", pairs("{%, %}", "%d=>%d", 0)),
	pairDress("JSON objects", square, "", pairs(square, `{"col": %[2]d, "row": %[1]d}`, 0)),
	pairDress("Prolog slashes", "% ;\n%.", "S = ", pairs(square, "%d/%d", 1)),
	pairDress("Prolog terms", "% ;\n%.", "S = ", pairs(square, "q(%d, %d)", 1)),
	pairDress("sentences", lines, "Solution №\n", pairs(rows, "Queen %[1]d: row %[1]d, column %[2]d", 1)),
	pairDress("sentences with no row", paragraphs, "", pairs(rows, "Queen %d is in column %d", 1)),
	pairDress("sentences with a pair", lines, "", pairs(rows, "Queen %[1]d placed at (%[1]d, %[2]d)", 1)),
	pairDress("rows and arrows", paragraphs, "", pairs(rows, "Row %d -> Col %d", 0)),
	pairDress("r and c", lines, "", pairs("%,%", "r%dc%d", 0)),
	pairDress("algebraic", lines, "№. ", algebraic(spaced, "%c%d")).upTo(26),
	pairDress("algebraic with Q", square, "", algebraic(square, "'Q%c%d'")).upTo(26),
	pairDress("FEN", lines, "", fen("")),
	pairDress("full FEN", lines, "FEN: ", fen(" w - - 0 1")),
}
