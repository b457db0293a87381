package prose

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/solver/internal/scan"
)

// A Section is whole lines of a text.
type Section struct {
	Text      string
	FirstLine int
	N         int // the size that its title states, or 0
}

// StatedSize returns the size in "n = 3", if a section states just one, and 0 otherwise.
func (s Section) StatedSize() (n int) {
	for remark := range wordedRemarks(s.Text) {
		if n != 0 && remark.Size != 0 && n != remark.Size {
			return 0
		}
		n = max(n, remark.Size)
	}
	return n
}

// maxSections is more runs than anyone pastes. A text that seems to have more is not split.
const maxSections = 64

// A cut is where a section starts.
type cut struct{ offset, line, n int }

func sectionsAt(text string, cuts []cut) (sections []Section) {
	if len(cuts) < 2 || len(cuts) > maxSections {
		return nil
	}
	cuts[0].offset, cuts[0].line = 0, 1
	cuts = append(cuts, cut{offset: len(text)})
	for i, c := range cuts[:len(cuts)-1] {
		sections = append(sections, Section{text[c.offset:cuts[i+1].offset], c.line, c.n})
	}
	return sections
}

// SplitAtTitles returns a section for each run of a program, if the text has titles for several.
// A title stands above its boards, unless there are boards above the first and none below the last.
// Given the sizes of the text's boards, it also takes bare numbers for titles, as long as they rise through those sizes.
func SplitAtTitles(text string, sizes []int) []Section {
	var above, below []cut // the cuts if titles stand above their boards, and if below
	var afterTitle cut
	var boardsFirst, boardsLast bool
	offset, last, remarks := 0, 0, wordedRemarks(text)
	if sizes != nil {
		remarks = Remarks(text, 1)
	}
	for r := range remarks {
		if n := int(r.Total); sizes != nil && !r.Worded && n > last && (n == last+1 || n <= 3 || slices.Contains(sizes, n)) {
			r.Size, last = n, n
		}
		if r.Size == 0 {
			boardsLast = boardsLast || r.HasValues || !r.Worded && r.Certainty == NoNumber && strings.ContainsAny(r.Text, "0123[Q♛♕")
			boardsFirst = boardsFirst || boardsLast && above == nil
		} else if len(above) <= maxSections {
			if above == nil || r.Size != above[len(above)-1].n || r.NewRun && boardsLast {
				above, below = append(above, cut{offset, r.Line, r.Size}), append(below, cut{afterTitle.offset, afterTitle.line, r.Size})
			}
			afterTitle, boardsLast = cut{offset + len(r.Text), r.Line + 1, 0}, r.HasValues
		}
		offset += len(r.Text)
	}
	if boardsFirst && !boardsLast {
		return sectionsAt(text, below)
	}
	if boardsFirst && len(above) > 1 {
		above = slices.Insert(above, 0, cut{})
	}
	return sectionsAt(text, above)
}

// SplitAtLists returns a section for each line on which an outermost square bracket opens.
func SplitAtLists(text string) []Section {
	var cuts []cut
	offset, number, depth := 0, 0, 0
	for line := range strings.Lines(text) {
		opens := strings.Count(line, "[")
		if number++; depth <= 0 && opens > 0 && len(cuts) <= maxSections {
			cuts = append(cuts, cut{offset, number, 0})
		}
		offset, depth = offset+len(line), depth+opens-strings.Count(line, "]")
	}
	return sectionsAt(text, cuts)
}

var (
	anyNumber   = scan.AnyOf(`\d+(?:,\d{3}\b)*(\.\d+)?`)
	listedComma = scan.AnyOf(`\d,\d\d?\b`) // This comma cannot be a thousands separator.
	titleOfList = scan.AnyOf(`(?m)^.*\pL.*\[|\d+ to \d+|\(\d+-\d+\)`)
)

// NumberRows returns the whole numbers of each line that has several, or one and no words.
func NumberRows(text string) (rows [][]uint64) {
	if listedComma.Regexp().MatchString(text) {
		text = strings.ReplaceAll(text, ",", " ")
	}
	for line := range strings.Lines(titleOfList.Regexp().ReplaceAllString(text, "")) {
		var row []uint64
		for _, m := range anyNumber.Regexp().FindAllStringSubmatch(line, -1) {
			if number, _ := leadingNumber(m[0]); m[1] == "" {
				row = append(row, number)
			}
		}
		if len(row) > 1 || len(row) == 1 && !hasWords(line) {
			rows = append(rows, row)
		}
	}
	return rows
}
