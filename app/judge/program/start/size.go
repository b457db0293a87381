package start

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/solver"
)

// ownSize returns the start that writes n in place of the size in a script's
// text, and the name of the variable that holds that size.
func ownSize(source string, outline runlog.Outline) (Start, string) {
	own := Start{source: source}
	size, found := likeliestSize(outline)
	if written, isGrid := writtenSize(outline.Lengths); !found || isGrid && size.Variable == "" && size.Value != written {
		own.OwnN = written
		return own, ""
	}
	n := size.Value
	own.OwnN = n
	derived := []int{n - 1, n + 1, 2*n - 2, 2*n - 1, 2 * n, 2*n + 1, n * n, 1<<n - 1}
	for _, number := range outline.Numbers {
		if number.Span == size.Span || number.Value == n && n >= 4 {
			own.sizes = append(own.sizes, number.Span)
		}
		own.Derives = own.Derives || number.Value > 2 && number.Span != size.Span && slices.Contains(derived, number.Value)
	}
	own.Repeats = len(own.sizes) > 1
	own.Derives = own.Derives || n >= 4 && slices.Contains(outline.Lengths, n)
	own.Option = option("own", "running it with n in place of the %d on line %d", n, size.Line)
	return own, size.Variable
}

// writtenSize returns the size that the lists in the text suggest, or 0,
// and whether there are enough of them for a grid that is written out in full.
func writtenSize(lengths []int) (size int, isGrid bool) {
	lists := map[int]int{}
	for _, length := range lengths {
		lists[length]++
		if 4 <= length && length <= solver.MaxN {
			size = max(size, length)
		}
	}
	return size, size > 0 && lists[size] > size
}

// likeliestSize prefers a number that is given to a variable such as n, then one that is
// given to one of the program's functions, and then the commonest that could be a size.
func likeliestSize(outline runlog.Outline) (runlog.Number, bool) {
	isOwn := func(name string) bool {
		return name != "" && slices.ContainsFunc(outline.Functions, func(f runlog.Function) bool { return f.Name == name || f.Class == name })
	}
	counts := map[int]int{}
	for _, number := range outline.Numbers {
		counts[number.Value]++
	}
	var best runlog.Number
	most := 0
	for _, number := range outline.Numbers {
		points := 0
		switch {
		case number.Value < 3 || number.Value > solver.MaxN:
		case IsSizeName(number.Variable):
			points = 3000
		case isOwn(number.Function):
			points = 2000
		case number.Value > 3 && number.Variable != "":
			points = 1000
		case number.Value > 3 && number.Value <= 12:
			points = counts[number.Value]
		}
		if points > most {
			best, most = number, points
		}
	}
	return best, most > 0
}

func withSize(source string, places []recording.Span, n int) string {
	lines := strings.Split(source, "\n")
	for _, place := range places {
		overwrite(lines, place, strconv.Itoa(n))
	}
	return strings.Join(lines, "\n")
}

func lineOf(source string, line int) []uint16 {
	return utf16.Encode([]rune(strings.Split(source, "\n")[line-1]))
}

// movedByEdit returns where some spans are after one line is edited. It drops the spans that the edit changes.
func movedByEdit(places []recording.Span, line int, old, edited []uint16) []recording.Span {
	var moved []recording.Span
	growth := len(edited) - len(old)
	for _, place := range places {
		from, to := place.From+growth, place.To+growth
		switch {
		case place.Line != line:
			moved = append(moved, place)
		case place.From < 0 || place.From >= place.To || place.To > len(old):
		case place.To <= len(edited) && slices.Equal(old[:place.To], edited[:place.To]):
			moved = append(moved, place)
		case from >= 0 && slices.Equal(old[place.From:], edited[from:]):
			moved = append(moved, recording.Span{Line: line, From: from, To: to})
		}
	}
	return moved
}
