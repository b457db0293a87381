package oracle

import (
	"embed"
	"strconv"
	"strings"
	"testing"
)

//go:embed testdata/*.tsv
var tables embed.FS

// A Row maps a table's headings to one line's values.
type Row map[string]string

// Table returns the rows of testdata/name.tsv.
func Table(tb testing.TB, name string) []Row {
	tb.Helper()
	data, err := tables.ReadFile("testdata/" + name + ".tsv")
	if err != nil {
		tb.Fatal(err)
	}
	return Rows(string(data))
}

// Rows splits tab-separated text that has headings on its first line.
func Rows(text string) []Row {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	headings := strings.Split(lines[0], "\t")
	var rows []Row
	for _, line := range lines[1:] {
		row := Row{}
		for i, value := range strings.Split(line, "\t") {
			row[headings[i]] = value
		}
		rows = append(rows, row)
	}
	return rows
}

// Int returns a cell as a number, or -1 for a dash.
func (r Row) Int(heading string) int {
	if numbers := r.Ints(heading); len(numbers) > 0 {
		return numbers[0]
	}
	return -1
}

// Ints returns the numbers in a cell. It panics if there is no such heading.
func (r Row) Ints(heading string) []int {
	cell, ok := r[heading]
	if !ok {
		panic("no column " + heading)
	}
	numbers := []int{}
	for _, digits := range strings.FieldsFunc(cell, func(c rune) bool { return c < '0' || c > '9' }) {
		number, _ := strconv.Atoi(digits)
		numbers = append(numbers, number)
	}
	return numbers
}
