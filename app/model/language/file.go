package language

import (
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxCharacters is the length of the longest program. A text of more than MaxBytes is sure to be longer.
const (
	MaxCharacters = 50_000
	MaxBytes      = utf8.UTFMax * (MaxCharacters + 1)
)

func IsTooLong(source string) bool { return utf8.RuneCountInString(source) > MaxCharacters }

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// WithPlainLineEnds ends each line as the editor does.
func WithPlainLineEnds(source string) string { return lineEnds.Replace(source) }

// SourceOf returns the text of a file in UTF-8, or in UTF-16 with a byte-order mark. It reports false for any other kind of file.
func SourceOf(file []byte) (source string, isText bool) {
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), file)
	source = WithPlainLineEnds(strings.ToValidUTF8(string(text), "\ufffd"))
	return source, err == nil && !strings.Contains(source, "\x00")
}

// OfName returns the language that a file's name ends in, if any.
func OfName(name string) Language {
	for _, named := range all {
		if slices.Contains(table[named].extensions, strings.ToLower(path.Ext(name))) {
			return named
		}
	}
	return ""
}

// OfFile is like [Recognise] for a file. Its name decides where the text does not: if the text has
// no signs, or if it is C that was saved as C++.
func OfFile(name, text string) Language {
	recognised, named := Recognise(text), OfName(name)
	if recognised == "" || recognised == C && named == CPP {
		return named
	}
	return recognised
}
