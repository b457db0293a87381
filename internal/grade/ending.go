package grade

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/nqueens/nqueens/app/judge/output"
)

var (
	namesAnError = regexp.MustCompile(`Error|Exception|(?m:^panic)`)
	// These are the errors with which Python and Java end a program that reads past the end of its input.
	endOfInput  = regexp.MustCompile(`EOFError: EOF when reading a line\s*$|NoSuchElementException.*\s+at \S*java\.util\.Scanner`)
	asksForAKey = regexp.MustCompile(`(?i)\bpress\b.*\s*$`)
)

// crashed tells a real failure from an exit status that is there by chance, as when C's main is void.
// A real one comes with a signal or a message. A shell reports its child's signal as 128 plus the
// signal's number, and Windows reports a fault as a status from 0xC0000000 up.
func (e execution) crashed() bool {
	const shellSignals, mostSignals, windowsFaults = 128, 31, 0xC0000000
	isSignal := e.status < 0 || shellSignals < e.status && e.status <= shellSignals+mostSignals || uint32(e.status) >= windowsFaults
	return e.status != 0 && (isSignal || !isBlank(e.stderr) || namesAnError.Match(endOf(e.stdout)))
}

func (e execution) wasStopped() bool { return e.timedOut || e.flooded }

func (e execution) ranOutOfInput() bool { return e.status > 0 && endOfInput.Match(e.stderr) }

func (e execution) failedAtAPause() bool {
	return e.ranOutOfInput() || e.crashed() && asksForAKey.Match(endOf(e.stdout))
}

func isBlank(text []byte) bool { return len(bytes.TrimSpace(text)) == 0 }

// endOf returns enough of an output's end to hold an error message.
func endOf(text []byte) []byte { return text[max(len(text)-messageBytes, 0):] }

func lastLines(stderr []byte) (lines []string) {
	const most, longest = 10, 400 // An error often comes after a long path.
	for line := range strings.Lines(string(stderr)) {
		if line = strings.TrimRight(line, " \t\r\n"); line != "" {
			lines = append(lines, output.ClipAt(line, longest))
		}
	}
	return lines[max(len(lines)-most, 0):]
}

// errorLine picks the line that names an error, since a stack trace may come before it or after.
func errorLine(lines []string) string {
	chosen := lines[len(lines)-1]
	for _, line := range lines {
		if namesAnError.MatchString(line) {
			chosen = line
		}
	}
	return output.Clip(strings.TrimSpace(chosen))
}
