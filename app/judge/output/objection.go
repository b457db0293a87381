package output

import "github.com/nqueens/nqueens/app/words"

// objection returns what is wrong with a text whose boards and total are right, and what to do about it. Both are empty if nothing is.
func (f *finding) objection() (fault, remedy string) {
	switch r := f.reading; {
	case !f.report.Right():
	case r.Denial > 0:
		return "line " + words.Number(r.Denial) + " says that there is no solution",
			"The answer above that line is right. Print the line only if the search finds nothing. If it is about another size, print that size in it."
	case r.OtherForm > 0:
		return "your output is not in the form that the judge expects",
			"Your program finds the right answer. Write it as on line " + words.Number(r.OtherForm) + ", with the same marks, commas, quotes and brackets."
	}
	return "", ""
}
