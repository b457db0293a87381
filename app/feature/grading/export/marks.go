// Package export writes a class's marks and feedback as files. Only workers import it.
package export

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"regexp"
	"strconv"

	"github.com/nqueens/nqueens/app/feature/grading/class"
	"github.com/nqueens/nqueens/app/words"
)

// Marks returns CSV with a row for each submission. One that has yet to be graded has no outcome.
func Marks(sheet class.Sheet) []byte {
	rows := [][]string{{"submission", "outcome", "needs a look", "cause", "line", "n", "task", "language", "file", "headline"}}
	for _, s := range sheet.Submissions {
		m := cmp.Or(s.MarkFor(sheet.Task), &class.Mark{Headline: "Not graded yet."})
		row := []string{asName(s.Name), string(m.Outcome), m.Flag, m.Cause, ifAny(m.Line()), ifAny(m.N), string(sheet.Task), s.Language.Title(), s.File, m.Headline}
		for i, text := range row {
			row[i] = words.Cell(text)
		}
		rows = append(rows, row)
	}
	file := bytes.NewBufferString("\ufeff") // Without this mark, Excel does not read UTF-8.
	writer := csv.NewWriter(file)
	writer.UseCRLF = true
	_ = writer.WriteAll(rows) // Writing to memory cannot fail.
	return file.Bytes()
}

func ifAny(number int) string {
	if number == 0 {
		return ""
	}
	return strconv.Itoa(number)
}

var (
	numberOrDate = regexp.MustCompile(`^\d+([-/.:eE]\d+)*$`)
	keptNumber   = regexp.MustCompile(`^[1-9]\d{0,10}$`)
)

// asName marks a name as text if a spreadsheet would change it, as it makes 123 of 00123 and a date of 3-12.
func asName(name string) string {
	if numberOrDate.MatchString(name) && !keptNumber.MatchString(name) {
		return "'" + name
	}
	return name
}
