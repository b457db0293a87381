// Package prose reads the words around the boards in a program's output: the labels
// of a judge's panel, titles that give a size, totals, and errors.
package prose

import (
	"cmp"
	"iter"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/solver/internal/scan"
)

// These patterns match a line's template: the line in lower case, up to any list, with
// one digit for each whole number. A group picks out the number that is meant.
const solutions = `(?:solutions|solution\(s\)|ways|placements|arrangements|configurations|boards|answers|results|possibilities|grids|solu[cçz][a-zçõ]+[is]|lösungen|решени[йя])`

var (
	neitherSizeNorTotal = scan.AnyOf(`(\d) ?(?:to|through|\.\.+) ?\d`, `(?:placed|placing|solution)\W*(\d)\W*queens`, `(\d) queens? placed`, `-(\d)$`,
		`(?:first|last|showing|printing|top|expected) (\d)`, `(?:unique|fundamental) solutions\D*(\d)`)
	newRun = scan.AnyOf(`^run(\d)`, `(?:solve|queens?)\((\d)\)`, `(?:\./\S+|\.py|\.js|\.exe|java \S+) (\d)$`)
	size   = scan.AnyOf(`\b(?:n|size|dimension|input)(?:\W|is|of|the|board)*(\d)`, `(\d)(?:[ -]?queens|-queen| queen problem|皇后)`, `(\d) ?[x×] ?(\d)`, `queens(\d)\W*$`,
		`(?:number of|many|enter).*queens\W*(\d)$`)
	totals = [...]*scan.Pattern{
		Possible: scan.AnyOf(`(\d)\D*$`),
		Likely:   scan.AnyOf(`^(?:\W|answer|ans|result|output|for|the|is|n|x|_|size|run|\w*queens?|solve)*(\d)\W{0,2}$`, `(\d) distinct`, `distinct \w+\W*(\d)`),
		Certain: scan.AnyOf(`(\d) (?:(?:valid|possible|different|total) )*`+solutions, `(?:found|has|is|:) (\d) solution\b`, `(\d) solution found`, `共有?(\d)[种種个個]`,
			`(?:`+solutions+`|^\W*(?:solution )?count|total(?: count| solution)?)(?:\W|is|are|of|the|for|on|a|n|x|_|size|queens?|board|problem|found|possible)*(\d)(?:\W*$|[,;] *\W?[a-z]| \()`),
	}
	progress = scan.AnyOf(`\b(?:try|trying|tried|placing|remov(?:e|ed|ing)|backtrack(?:ing)?|checking|testing|debug|conflicts?|(?:un)?safe|attacked|undo|visiting|adding)\b`,
		`\b(?:step|iteration|generation|trial)\W*(?:number )?\d`, `\bset: \{`)
	start        = scan.AnyOf(`(?:initial|starting|original|random|empty) (?:chess ?)?(?:board|state|position|configuration|placement|solution)`, `^(?:initial|before|start)\W*$`)
	values       = scan.AnyOf(`(\d\W+){3}\d`, ` list$`)
	denial       = scan.AnyOf(`\bno (?:valid |possible )?solution`, `solutions? .*n[o']t (?:exist|possible|found)`, `^\W*(?:not |im)possible\W*$`)
	aboutTheRest = scan.AnyOf(`\b(?:more|other|further|left|remain\w*|here|branch|path|if|means?)\b`)
	result       = scan.AnyOf(`solution|solved|found|result|answer|final`)
)

// A Certainty is how sure it is that a number is a total.
type Certainty int

// The certainties.
const (
	NoNumber Certainty = iota
	Possible           // it is the line's last number, and is not a size
	Likely             // it stands alone or after a size, or may count only up to symmetry
	Certain            // words such as "solutions" say so
)

// A Remark is what one line says.
type Remark struct {
	Text      string // with its line feed
	Line      int
	Size      int  // the size that it states, as "n = 4" and "4-queens" do, or 0
	NewRun    bool // it is a command or a call that takes the size
	Total     uint64
	Certainty Certainty
	Progress  bool // it reports a step of the search, as "Trying (0, 1)" does
	Start     bool // it introduces the board that the search starts from
	Worded    bool
	HasValues bool // a list or several numbers stand among its words

	isResult bool     // it has a word such as "solution"
	denies   bool     // it says that there is no solution
	template int      // the same for lines that differ only in their numbers
	numbers  []uint64 // valid until the next line
}

// A meaning is the Remark that all lines with one template share.
// size and total say which of a line's numbers those are, counting from 1, or are 0.
type meaning struct {
	Remark
	size, total int
}

// Remarks returns each line of a text, numbered from first. Lines that differ only in their numbers are matched once.
func Remarks(text string, first int) iter.Seq[Remark] {
	const mostTemplates = 2000 // A text with more is no program's output, and would take long.
	return func(yield func(Remark) bool) {
		meanings, number := map[string]meaning{}, first
		var template []byte
		var numbers []uint64
		for line := range strings.Lines(text) {
			template, numbers = appendTemplate(template[:0], append(numbers[:0], 0), line)
			m, known := meanings[string(template)]
			if !known && len(meanings) < mostTemplates {
				m = meaningOf(string(template))
				m.template = len(meanings) + 1
				meanings[string(template)] = m
			}
			m.Text, m.Line, m.Size, m.Total = line, number, int(min(numbers[m.size], 1<<30)), numbers[m.total]
			if m.template > 0 {
				m.numbers = numbers[1:]
			}
			if number++; !yield(m.Remark) {
				return
			}
		}
	}
}

// wordedRemarks is Remarks, but yields nothing for a text with no words, which saves time.
func wordedRemarks(text string) iter.Seq[Remark] {
	if !hasWords(text) {
		text = ""
	}
	return Remarks(text, 1)
}

// appendTemplate appends a line's template and its numbers. A line of marks, or of several bare numbers, has neither.
func appendTemplate(template []byte, numbers []uint64, line string) ([]byte, []uint64) {
	line = strings.TrimSpace(line[:min(len(line), 240)])
	if !hasWords(line) && (strings.IndexByte(line, 'Q') >= 0 || strings.Trim(line, "0123456789,*`.<>") != "") {
		return template, numbers
	}
	if at := strings.IndexAny(line, "["+scan.RowEnd); at >= 0 {
		line = line[:at] + " list"
	}
	for line = strings.ToLower(line); line != ""; {
		number, length := leadingNumber(line)
		switch {
		case length == 0:
			template, length = append(template, line[0]), 1
		case strings.Contains(line[:length], "."):
			template = append(template, "fraction"...)
		default:
			template, numbers = append(template, '0'), append(numbers, number)
		}
		line = line[length:]
	}
	return template, numbers
}

// hasWords reports whether a text has a letter other than Q, or a Chinese or Japanese character.
func hasWords(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return 'a' <= r|0x20 && r|0x20 <= 'z' && r != 'Q' || 0x3000 <= r && r < 0xa000 })
}

// leadingNumber reads 92, 14,200 or 0.5 at the start of a text.
func leadingNumber(text string) (number uint64, length int) {
	if text[0] < '0' || text[0] > '9' {
		return 0, 0
	}
	written := strings.TrimRight(text[:len(text)-len(strings.TrimLeft(text, "0123456789,."))], ",.")
	if first := strings.IndexByte(written, ','); first > 3 || first > 0 && len(written)-first != 4*strings.Count(written, ",") || strings.Contains(written, "..") {
		written = text[:len(text)-len(strings.TrimLeft(text, "0123456789"))]
	}
	number, _ = strconv.ParseUint(strings.ReplaceAll(written, ",", ""), 10, 64) // An overflow gives the largest.
	return number, len(written)
}

func meaningOf(template string) (m meaning) {
	rest := []byte(template)
	// take returns the place of the number that a pattern picks out, or 0, and hides it from later patterns.
	take := func(wanted *scan.Pattern) (place int) {
		for i, at := range wanted.Regexp().FindSubmatchIndex(rest) {
			if i > 0 && i%2 == 0 && at >= 0 {
				rest[at], place = '_', strings.Count(template[:at], "0")+1
			}
		}
		return place
	}
	take(neitherSizeNorTotal)
	argument := take(newRun)
	m.NewRun = argument > 0
	m.size = cmp.Or(argument, take(size), take(size)) // "8 queens on an 8x8 board" states it twice.
	for certainty := Certain; certainty > NoNumber && m.total == 0; certainty-- {
		if m.total = take(totals[certainty]); m.total > 0 {
			m.Certainty = certainty
		}
	}
	m.Worded = hasWords(template)
	m.HasValues = values.Regexp().MatchString(template)
	m.denies = denial.Regexp().MatchString(template) && !aboutTheRest.Regexp().MatchString(template)
	m.Start = start.Regexp().MatchString(template)
	m.isResult = result.Regexp().MatchString(template)
	m.Progress = m.Start || progress.Regexp().MatchString(template) && !m.isResult
	return m
}
