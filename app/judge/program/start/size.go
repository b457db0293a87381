package start

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/solver"
)

// ownSize returns the start that writes n in place of the size in a script's
// text, and the name of the variable that holds that size.
func ownSize(own Start, outline runlog.Outline) (Start, string) {
	size, found := likeliestSize(outline)
	if written, isGrid := writtenSize(outline.Lengths); !found || isGrid && size.Variable == "" && size.Value != written {
		own.OwnN = written
		return own, ""
	}
	n := size.Value
	own.OwnN, own.sizeLine = n, size.Line
	derived := []int{n - 1, n + 1, 2*n - 2, 2*n - 1, 2 * n, 2*n + 1, n * n, 1<<n - 1}
	for _, number := range outline.Numbers {
		own.Repeats = own.Repeats || number.Span != size.Span && number.Value == n && n >= 4
		own.Derives = own.Derives || number.Value > 2 && number.Span != size.Span && slices.Contains(derived, number.Value)
	}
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
// given to one of the program's functions, then the commonest that could be a size, and last an n of 1 or 2.
func likeliestSize(outline runlog.Outline) (runlog.Number, bool) {
	isOwn := func(name string) bool {
		return name != "" && slices.ContainsFunc(outline.Functions, func(f runlog.Function) bool { return f.Name == name || f.Class == name })
	}
	counts := map[int]int{}
	for _, number := range outline.Numbers {
		counts[number.Value]++
	}
	numbers := slices.DeleteFunc(slices.Clone(outline.Numbers), func(n runlog.Number) bool { return n.Value < 3 || n.Value > solver.MaxN })
	commonest := slices.SortedStableFunc(slices.Values(numbers), func(a, b runlog.Number) int { return counts[b.Value] - counts[a.Value] })
	for _, likely := range []func(runlog.Number) bool{
		func(n runlog.Number) bool { return IsSizeName(n.Variable) },
		func(n runlog.Number) bool { return isOwn(n.Function) },
		func(n runlog.Number) bool { return n.Value > 3 && n.Variable != "" },
	} {
		if at := slices.IndexFunc(numbers, likely); at >= 0 {
			return numbers[at], true
		}
	}
	if at := slices.IndexFunc(commonest, func(n runlog.Number) bool { return n.Value > 3 && n.Value <= 12 }); at >= 0 {
		return commonest[at], true
	}
	if at := slices.IndexFunc(outline.Numbers, func(n runlog.Number) bool { return plain(n.Variable) == "n" && n.Value > 0 && n.Value < 3 }); at >= 0 {
		return outline.Numbers[at], true
	}
	return runlog.Number{}, false
}

// variant returns the start's edits, and those that write n in place of a script's own size.
func (s Start) variant(n int) runlog.Variant {
	if s.OneSize || s.sizeLine == 0 {
		return s.edits
	}
	edits := slices.Clone(s.edits)
	// The number is found by its digits, because a fix may have moved it, and a message such as "8 queens" should change too.
	own := strconv.Itoa(s.OwnN)
	for i, line := range s.lines {
		isThere := slices.ContainsFunc(edits, func(edit runlog.Edit) bool { return edit.Line == i+1 })
		if !isThere && (i+1 == s.sizeLine || s.OwnN >= 4 && strings.Contains(line, own)) {
			edits = append(edits, runlog.Edit{Line: i + 1, Text: line})
		}
	}
	for i, edit := range edits {
		edits[i].Text = wordPattern.ReplaceAllStringFunc(edit.Text, func(word string) string {
			if word == own {
				return strconv.Itoa(n)
			}
			return word
		})
	}
	return edits
}

var wordPattern = regexp.MustCompile(`[\w.]+`)
