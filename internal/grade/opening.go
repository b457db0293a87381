package grade

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/app/judge"
)

// An opening is words that several outputs start with, on the line on which their answers start.
type opening struct {
	above string // the whole lines before it, which stay in the output
	text  string // empty if there are no such words
	// standsAlone says that nothing follows it on its line when there are no solutions. It is then surely no part of the answer.
	standsAlone bool
}

// The openings of a program may keep the reader from seeing the first line of its answer.
type openings struct {
	// prompt is the question with which it asks for n. On a terminal, the Enter after the
	// size ends the prompt's line. In a pipe nothing does, so the answer is joined to it.
	prompt opening
	// label is what the sizes with solutions start with, such as "Solution 1: ". For n = 1 the
	// board after it may be one digit, which only the other sizes show to be a board.
	label opening
	// numbered is a prompt with a number at its end, as in "Enter n up to 8". The number may as well be the start of a wrong answer.
	numbered opening
}

var (
	// A prompt has a letter, or ends as a question does. "Run my code" has the same rule.
	promptSign  = regexp.MustCompile(`[\pL>:?]`)
	firstNumber = regexp.MustCompile(`^[^\pL\d\n]*(\d+)`)
	// After a colon or an equals sign, a number is no part of a prompt.
	endsWithNumber = regexp.MustCompile(`^[^:=]*\pL[^:=]*\d *$`)
)

const digits = "0123456789"

// answerStarts are the characters that every size's answer may start with, as in "[(0, ", or in a code for a colour.
// The last stands for the first bytes of a character whose other bytes differ.
const answerStarts = digits + "[({\"'|,; \t\x1b\uFFFD"

func (p Plan) findOpenings(runs []run) (found openings) {
	runs = slices.DeleteFunc(runs, hasLostOutput)
	if !p.mentions(sizeMark) {
		if prompt := openingOf(runs); !slices.ContainsFunc(runs, prompt.recursIn) {
			found.prompt = prompt
		}
		if whole := lastLineOf(commonStart(runs)); endsWithNumber.MatchString(whole.text) {
			found.numbered = whole
		}
	}
	found.label = openingOf(slices.DeleteFunc(runs, hasNoSolutions))
	return found
}

func hasNoSolutions(r run) bool { return r.n == 2 || r.n == 3 }

// hasLostOutput reports whether a program was stopped, or crashed with its prompt still in a buffer.
func hasLostOutput(r run) bool { return r.wasStopped() || len(r.stdout) == 0 && r.crashed() }

// openingOf returns the words in the last line of what every output starts with.
func openingOf(runs []run) opening {
	start := commonStart(runs)
	found := lastLineOf(start)
	line := found.text
	goesOn := func(r run) bool {
		rest, _, _ := bytes.Cut(r.stdout[len(start):], []byte("\n"))
		return !isBlank(rest)
	}
	found.standsAlone = slices.ContainsFunc(runs, hasNoSolutions) && slices.ContainsFunc(runs, goesOn) &&
		!slices.ContainsFunc(runs, func(r run) bool { return hasNoSolutions(r) && goesOn(r) })
	if !found.standsAlone {
		afterWords := line[len(strings.TrimRight(line, answerStarts)):]
		found.text = strings.TrimSuffix(line, strings.TrimLeft(afterWords, " \t"))
	}
	if !promptSign.MatchString(found.text) || found.isTitle(runs) {
		return opening{}
	}
	return found
}

func lastLineOf(start string) opening {
	lineStart := strings.LastIndexByte(start, '\n') + 1
	return opening{above: start[:lineStart], text: start[lineStart:]}
}

// recursIn reports whether several later lines start with the text too. It is then a label or a queen, since a prompt comes once, or again at the end.
func (o opening) recursIn(r run) bool {
	return bytes.Count(r.stdout[len(o.above):], []byte("\n"+o.text)) > 1
}

// commonStart returns what all the outputs start with, as far as an opening may reach.
func commonStart(runs []run) string {
	const longest = 16 << 10
	if len(runs) == 0 {
		return ""
	}
	start := runs[0].stdout[:min(len(runs[0].stdout), longest)]
	for _, other := range runs[1:] {
		length := 0
		for length < min(len(start), len(other.stdout)) && start[length] == other.stdout[length] {
			length++
		}
		start = start[:length]
	}
	return string(start)
}

// isTitle reports whether the size always follows the text, as in "Solutions for n = 4". Without those words, the size would be read as an answer.
func (o opening) isTitle(runs []run) bool {
	return !slices.ContainsFunc(runs, func(r run) bool {
		number := firstNumber.FindSubmatch(r.stdout[len(o.above)+len(o.text):])
		return number == nil || string(number[1]) != strconv.Itoa(r.n)
	})
}

// cutFrom returns an output without the opening. Its lines keep their numbers.
func (o opening) cutFrom(stdout []byte) (rest []byte, found bool) {
	if o.text == "" {
		return nil, false
	}
	if rest, found = bytes.CutPrefix(stdout, []byte(o.above+o.text)); !found {
		return nil, false
	}
	return slices.Concat([]byte(o.above), rest), true
}

// hasDigitBelow reports whether a line after the opening's has a digit, which might be one more board.
func (o opening) hasDigitBelow(stdout []byte) bool {
	_, below, _ := bytes.Cut(bytes.TrimPrefix(stdout, []byte(o.above)), []byte("\n"))
	return bytes.ContainsAny(below, digits)
}

// hides reports whether the opening kept a part of the answer from being read. What every output starts with may also be the
// answer's own label, such as "Total:" or "Starting board:". To cut that off would lose a wrong total, or add a board that is no answer.
func (o opening) hides(with, without reading) bool {
	valid := func(r reading) int { return r.Boards - r.Invalid }
	switch {
	case o.standsAlone:
		return true
	case without.isSilent:
		return false
	case with.isSilent:
		return true
	case with.Total != nil && (without.Total == nil || *without.Total != *with.Total):
		return without.Total != nil && strings.ContainsAny(o.text, digits) // The total may have come from a prompt such as "n (1-10):".
	case with.Outcome == judge.Right:
		// The reader looks for a board after a colon or an equals sign, so it has passed over any that is there on purpose.
		isLabel := strings.TrimRight(o.text, ":= \t") != strings.TrimRight(o.text, " \t")
		return !isLabel && with.N > 1 && without.Boards > with.Boards
	}
	return hasNumbers(without.Verdict) && without.Boards >= with.Boards && valid(without) >= valid(with)
}
