package prose

import (
	"slices"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/solver/internal/scan"
)

// A field is one part of a judge's panel: a report, such as LeetCode's, that shows a test's input, the program's
// output and the expected output. A field's number is that of its group in labelPattern.
type field int

const (
	unlabelled field = iota
	input
	output
	printed // what the program printed, where output is what it returned
	expected
	content // the group that ends where a field's content starts
)

var labelPattern = scan.AnyOf(`(?im)(?:^|\b)(?:` +
	`((?:your |for |sample |last executed )?input(?: \(stdin\))?|stdin|(?:最后执行的)?输入)|` +
	`((?:your |my |user |program |actual |participant's |your code's )?output(?: \(stdout\)| is)?|your answer|actual|got|get|finds|received|but was|returned(?: the following)?|输出)|` +
	`(stdout|标准输出)|` +
	`((?:expected|desired|jury's|(?:it'?s )?correct) (?:output|answer|result|return value)(?: is)?|expected|^answer$|want|instead of|should (?:be|find|get|return|print)|(?:预期|期望)(?:结果|输出)?)` +
	`)((?: #\d+)?[ \t*=-]*[:：]?)`)

// A label is where a field starts. Its content starts at end.
type label struct {
	field      field
	start, end int
}

// labelsIn finds the labels that have a line to themselves, or a colon or a value after them.
func labelsIn(text string) (found []label) {
	if !scan.Hints(text)("xpected", "XPECTED", "utput", "UTPUT", "nswer", "want", "should ", "instead of", "输出") {
		return nil
	}
	for _, at := range labelPattern.Regexp().FindAllStringSubmatchIndex(text, 4*maxSections) {
		l := label{input, at[0], at[2*content+1]}
		for at[2*l.field] < 0 {
			l.field++
		}
		next := (text[l.end:min(l.end+1, len(text))] + "\n")[0]
		before := strings.TrimRight(text[:l.start], " \t#*>=-")
		hasLine := (before == "" || strings.HasSuffix(before, "\n")) && next == '\n'
		hasValue := next == '[' || strings.HasPrefix(text[l.end:], "\n[") || '0' <= next && next <= '9' && l.field != input
		isOwnWord := strings.EqualFold(text[l.start:l.end], "answer") && (found == nil || found[len(found)-1].field != output)
		if (hasLine || hasValue || strings.ContainsAny(text[l.start:l.end], ":：")) && !isOwnWord {
			found = append(found, l)
		}
	}
	return found
}

// LearnersPart reports whether a text is a judge's panel, and if so blanks all but the program's output, keeping the
// line numbers. An input of 4 becomes the title "run4", in which the scanner sees no number.
func LearnersPart(text string) (part string, expectations []Section, isPanel bool) {
	if strings.Contains(text, "ssert") {
		text = assertion.Regexp().ReplaceAllString(text, "Output: $1 Expected: ")
	}
	found := slices.Concat([]label{{}}, labelsIn(text), []label{{start: len(text)}})
	has := func(kind field) bool {
		return slices.ContainsFunc(found, func(l label) bool { return l.field == kind })
	}
	if !has(expected) && !(has(input) && has(output)) {
		return text, nil, false
	}
	learners := unlabelled
	if has(output) {
		learners = output
	} else if has(printed) {
		learners = printed
	}
	var kept strings.Builder
	line := 1
	for i, l := range found[:len(found)-1] {
		judges, own := text[l.end:found[i+1].start], ""
		if l.field == learners {
			judges, own = "", judges
		} else if value := oneValue.Regexp().FindString(judges); value != "" && learners == unlabelled {
			judges, own = value, judges[len(value):]
		}
		if l.field == input {
			kept.WriteString(inputTitle(judges))
		} else if l.field == expected {
			expectations = append(expectations, Section{Text: judges, FirstLine: line})
		}
		line += strings.Count(judges, "\n") + strings.Count(own, "\n")
		for remark := range Remarks(judges, 1) {
			if remark.Size > 0 && l.field != input {
				kept.WriteString("size" + strconv.Itoa(remark.Size) + " ")
			}
			kept.WriteString(remark.Text[len(strings.TrimSuffix(remark.Text, "\n")):])
		}
		kept.WriteString(own)
	}
	return kept.String(), expectations, true
}

var (
	oneValue = scan.AnyOf(`^[\s<]*(?:n\s*=\s*)?(?:\d+(?: solutions)?|\[\[.*\]\]|\[\])[^\w\n\[]*(?:\n|$)`)
	// A failed assertion shows the program's answer before the expected one.
	assertion = scan.AnyOf(`(?:assert|AssertionError:(?: \w+ differ:)?) (\[.*\]|\d+) [!=]= `)
	// The size may follow a 1, which is the number of test cases.
	inputSize = scan.AnyOf(`^\D*(?:1\s+)?(\d+)[^\d\n]*(?:\n\s*(?:[^\d\s]|$)|$)`)
)

func inputTitle(content string) string {
	if m := inputSize.Regexp().FindStringSubmatch(ends(content)); m != nil {
		return "run" + m[1] + " "
	}
	return ""
}
