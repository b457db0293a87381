// Package language tells which language a pasted program is in, and makes it fit to run.
// Its table holds all that Go knows of each language, so no other code need ask which one it has.
package language

import (
	"slices"
	"strings"
)

// A Language is a programming language, as links name it.
type Language string

const (
	Python     Language = "python"
	JavaScript Language = "javascript"
	Java       Language = "java"
	CPP        Language = "cpp"
	C          Language = "c"
	Go         Language = "go"
)

// all is in the order in which a tie between signs is decided. C is before C++, which has all of C's signs too.
var all = []Language{Python, JavaScript, Go, Java, C, CPP}

// Running lists the languages that run in the browser.
var Running = slices.DeleteFunc(slices.Clone(all), func(l Language) bool { return !l.Runs() })

func (l Language) Facts() Facts { return table[l] }

// Runs reports whether the browser can run programs in the language.
func (l Language) Runs() bool { return table[l].Runtime != nil }

func (l Language) Title() string { return table[l].Title }

// ErrorLike returns what is known of an error, given its name and message.
func (r *Runtime) ErrorLike(name, message string) Error {
	at := slices.IndexFunc(r.Errors, func(known Error) bool { return strings.Contains(name+" "+message, known.Part) })
	if at < 0 {
		return Error{}
	}
	return r.Errors[at]
}

// A sign points to a language if a line begins with start, and has inside somewhere after that.
type sign struct{ start, inside string }

// Only so much of a text is looked at, since a program's output may be very long.
const mostBytes = 64 << 10

// Recognise returns the language that most of a text's lines point to. It returns
// the empty Language for a text that is no program, such as a program's output.
func Recognise(text string) Language {
	text = strings.ReplaceAll(text[:min(len(text), mostBytes)], "\u00a0", " ")
	if strings.Contains(text, "Traceback (most recent call last)") {
		return "" // A traceback is output, though it quotes lines of the program.
	}
	var best Language
	most := 0
	for _, candidate := range all {
		count := 0
		for line := range strings.Lines(text) {
			if slices.ContainsFunc(table[candidate].signs, func(s sign) bool { return s.fits(strings.TrimSpace(line)) }) {
				count++
			}
		}
		if count > most {
			best, most = candidate, count
		}
	}
	return best
}

func (s sign) fits(line string) bool {
	rest, starts := strings.CutPrefix(line, s.start)
	return starts && strings.Contains(rest, s.inside)
}
