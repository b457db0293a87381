package program

import (
	"slices"
	"strings"
)

// A skeleton is a program whose lines were supplied, but for a few blanks.
type skeleton struct {
	// supplied are the numbers of the learner's lines that came with it.
	supplied []int
	// blank is the comment above the first blank that is still empty, and blankLine is where that blank is. It is 0 if there is none.
	blank     string
	blankLine int
}

func isCode(line, comment string) bool {
	return strings.TrimSpace(line) != "" && !strings.HasPrefix(strings.TrimSpace(line), comment)
}

// matchSkeleton returns the zero skeleton unless a program has all of a skeleton's code, in order.
// In a skeleton, a blank is a line of spaces alone, under a comment that says what belongs there.
func matchSkeleton(lines []string, text, comment string) (s skeleton) {
	given := strings.Split(text, "\n")
	var labels []int // the indexes of the learner's copies of the comments above the blanks
	next, blanks := 0, 0
	for i, line := range given {
		at := slices.IndexFunc(lines[next:], func(own string) bool { return strings.TrimRight(own, " \t") == line })
		isLabel := i+1 < len(given) && given[i+1] != "" && strings.TrimSpace(given[i+1]) == ""
		if isLabel {
			blanks++
		}
		switch {
		case isCode(line, comment) && at < 0:
			return skeleton{}
		case isCode(line, comment):
			s.supplied, next = append(s.supplied, next+at+1), next+at+1
		case isLabel && at >= 0:
			labels, next = append(labels, next+at), next+at+1
		}
	}
	// A learner may write every line under one comment, so a blank is empty only while lines are still lacking.
	own := len(slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return !isCode(line, comment) })) - len(s.supplied)
	for _, label := range labels {
		below := label + 1 + slices.IndexFunc(lines[label+1:], func(line string) bool {
			return isCode(line, comment) || slices.Contains(given, line) && strings.TrimSpace(line) != ""
		})
		if own < blanks && (slices.Contains(labels, below) || slices.Contains(s.supplied, below+1)) {
			s.blank, s.blankLine = strings.TrimLeft(lines[label], comment+" \t"), min(label+2, below)
			break
		}
	}
	return s
}
