// Package language tells which language a pasted program is in, and makes it fit to run.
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

// Runs reports whether the browser can run programs in the language.
func (l Language) Runs() bool { return l == Python || l == JavaScript }

func (l Language) Title() string {
	return map[Language]string{Python: "Python", JavaScript: "JavaScript", Java: "Java", CPP: "C++", C: "C", Go: "Go"}[l]
}

// A sign points to a language if a line begins with start, and has inside somewhere after that.
type sign struct{ start, inside string }

// signs lists each language's signs. The earlier language wins a tie, so C is before C++, which has all of signsOfC too.
var signs = []struct {
	language Language
	signs    []sign
}{
	{Python, []sign{
		{"def ", "("}, {"class ", ":"}, {"from ", " import "}, {"for ", " in range("}, {"elif ", ":"},
		{"", "int(input("}, {"if __name__", ""}, {"print(", ""}, {"import sys", ""}, {"import itertools", ""},
	}},
	{JavaScript, []sign{
		{"function", "("}, {"const ", " = "}, {"let ", ""}, {"var ", " = "}, {"export ", "("},
		{"for", "(let "}, {"for", "(const "}, {"", "console.log("}, {"", "function("}, {"", "function ("}, {"", ") => "}, {"", " === "},
	}},
	{Go, []sign{{"package main", ""}, {"func ", "("}, {"", " := make("}, {"for ", " := "}, {"", "fmt.Print"}}},
	{Java, []sign{
		{"import java", ""}, {"public ", "("}, {"private ", "("}, {"public class ", ""}, {"", "System.out."},
		{"", "new ArrayList"}, {"", "boolean[]"}, {"", "int[] "}, {"", "char[][] "},
	}},
	{C, slices.Concat(signsOfC, []sign{{"#include", ".h>"}, {"", "malloc("}})},
	{CPP, slices.Concat(signsOfC, []sign{
		{"#include", "stream>"}, {"#include", "stdc++"}, {"using namespace", ""}, {"public:", ""},
		{"", "vector<"}, {"", "std::"}, {"cout", "<<"},
	})},
}

var signsOfC = []sign{{"#include", ""}, {"int main(", ""}, {"void ", "("}, {"bool ", "("}, {"printf(", ""}}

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
	for _, candidate := range signs {
		count := 0
		for line := range strings.Lines(text) {
			if slices.ContainsFunc(candidate.signs, func(s sign) bool { return s.fits(strings.TrimSpace(line)) }) {
				count++
			}
		}
		if count > most {
			best, most = candidate.language, count
		}
	}
	return best
}

func (s sign) fits(line string) bool {
	rest, starts := strings.CutPrefix(line, s.start)
	return starts && strings.Contains(rest, s.inside)
}
