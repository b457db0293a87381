package output

import (
	"fmt"
	"unicode"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver/notation"
)

func (f *finding) howRead() string {
	r := f.reading
	switch {
	case r.Len == 0 && r.HasTotal:
		return fmt.Sprintf("Read as a total of %s, for n = %d.", words.Number(r.Total), r.N)
	case r.Len == 0:
		return fmt.Sprintf("Read as an answer with no boards, for n = %d.", r.N)
	case r.N == 0:
		return fmt.Sprintf("Read as %s. They show no size, so n = %d is a guess from their number.", words.Plural(r.Len, "empty list"), f.report.N)
	case r.HasTotal:
		return "Read as " + f.boardsRead() + ", and a total of " + words.Number(r.Total) + "."
	}
	return "Read as " + f.boardsRead() + "."
}

// boardsRead writes "2 grids for n = 4, with …".
func (f *finding) boardsRead() string {
	r := f.reading
	boards := words.Plural(r.Len, "grid")
	switch {
	case r.Masks:
		boards = words.Plural(r.Len, "list") + " of bit masks"
	case r.Shape == notation.ColumnLists:
		boards = words.Plural(r.Len, "list") + " of columns"
	case r.Shape == notation.Coordinates:
		boards = words.Plural(r.Len, "board") + " of coordinates"
	}
	text := boards + " for n = " + words.Number(r.N)
	var marks []string
	if r.Queen != "" {
		marks = append(marks, markName(r.Queen)+" for a queen")
	}
	if r.Vacant != "" {
		marks = append(marks, markName(r.Vacant)+" for an empty square")
	}
	if len(marks) > 0 {
		text += ", with " + words.List(marks, "and")
	}
	if r.Origin != "" {
		text += ", counted from " + string(r.Origin)
	}
	if r.SlotZero {
		text += " after an unused slot 0"
	}
	return text
}

func markName(mark string) string {
	if mark == " " {
		return "a blank"
	}
	return "“" + Clip(mark) + "”"
}

func passedOver(r *notation.Reading) judge.PassedOver {
	var lines []judge.Line
	for _, line := range r.FirstSkipped {
		lines = append(lines, judge.Line{Number: line.Number, Text: Clip(line.Text)})
	}
	return passedOverLines(r.Skipped, lines)
}

func passedOverLines(count int, first []judge.Line) judge.PassedOver {
	const mostListed = 200
	if count == 0 {
		return judge.PassedOver{}
	}
	return judge.PassedOver{Title: "Ignored " + words.Plural(count, "line"), Count: count, Lines: first[:min(len(first), mostListed)]}
}

// Clip makes a learner's text short and safe to show. It replaces control characters,
// which could steer a terminal or reverse the text's direction.
func Clip(text string) string { return ClipAt(text, 100) }

func ClipAt(text string, longest int) string {
	var clipped []rune
	for _, r := range text {
		switch {
		case len(clipped) == longest:
			return string(clipped) + "…"
		case unicode.IsSpace(r):
			r = ' '
		case !unicode.IsGraphic(r):
			r = unicode.ReplacementChar
		}
		clipped = append(clipped, r)
	}
	return string(clipped)
}
