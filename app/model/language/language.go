// Package language tells which language a pasted program is in, and makes it fit to run.
// Its table holds all that the judge and the editor know of each language, so that they need not ask which one they have.
package language

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/words"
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

// Default is the language of a program that shows no sign of any.
const Default = Python

// all is in the order in which a tie between signs is decided. C is before Java, which has many of C's signs too.
var all = []Language{Python, JavaScript, Go, C, CPP, Java}

// Running lists the languages that run in the browser.
var Running = slices.DeleteFunc(slices.Clone(all), func(l Language) bool { return !l.Runs() })

func (l Language) Facts() Facts { return table[l] }

// Runs reports whether the browser can run programs in the language.
func (l Language) Runs() bool { return table[l].Runtime != nil }

func (l Language) Title() string { return table[l].Title }

// Titles writes "Python, C and C++", or with another word before the last.
func Titles(languages []Language, conjunction string) string {
	var titles []string
	for _, l := range languages {
		titles = append(titles, l.Title())
	}
	return words.List(titles, conjunction)
}

// ErrorLike returns what is known of an error, given its name and message.
func (r *Runtime) ErrorLike(name, message string) Error {
	at := slices.IndexFunc(r.Errors, func(known Error) bool { return strings.Contains(name+" "+message, known.Part) })
	if at < 0 {
		return Error{}
	}
	return r.Errors[at]
}
