package link

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/nqueens/nqueens/app/words"
)

var synonyms = map[string]string{"c++": "cpp", "js": "javascript", "py": "python", "golang": "go", "none": ""}

func Choice[T ~string](r Reader, key string, fallback T, options []T) T {
	asked := r.Value(key)
	if synonym, ok := synonyms[asked]; ok && (synonym != "" || fallback == "") {
		asked = synonym
	}
	if asked == "" {
		return fallback
	}
	used, near := closest(asked, options)
	if !near {
		used = fallback
	}
	if string(used) != asked {
		r.Complain(key, words.List(options, "or"), cmp.Or(string(used), "none"))
	}
	return used
}

// Separates reports whether a character may stand between the items of a list.
func Separates(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;+|", r) }

// Choices reads a list of options. It passes over what is near none of them.
func Choices[T ~string](r Reader, key string, fallback, options []T) []T {
	var used []T
	exact := true
	for _, asked := range strings.FieldsFunc(r.Value(key), Separates) {
		option, near := closest(asked, options)
		exact = exact && string(option) == asked
		if near && !slices.Contains(used, option) {
			used = append(used, option)
		}
	}
	if used == nil {
		used = fallback
	}
	if !exact {
		r.Complain(key, "a list of "+words.List(options, "and"), cmp.Or(List(used), "none"))
	}
	return used
}

// closest finds the option that a text equals, or else the one with which it
// shares the longest beginning, of three letters or more.
func closest[T ~string](text string, options []T) (best T, found bool) {
	if slices.Contains(options, T(text)) {
		return T(text), true
	}
	longest := 2
	for _, option := range options {
		if shared := words.SharedStart(text, string(option)); shared > longest {
			best, longest, found = option, shared, true
		}
	}
	return best, found
}
