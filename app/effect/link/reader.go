// Package link reads and writes the keys of a link, such as n=5&step=78. The
// attributes of a widget are the same keys.
package link

import (
	"cmp"
	"maps"
	"math"
	"net/url"
	"strings"

	"github.com/nqueens/nqueens/app/words"
)

// A Reader gives a link's values. Each bad value falls back to the nearest good
// one, and leaves a notice.
type Reader struct {
	// Revisited says that the link is an entry of the browser's history, and so may
	// be older than the work that has been done since.
	Revisited bool

	values map[string]string
	source string // the value of the key source, as it was written
	notice func(string)
}

// Mail and chat escape the marks that part a link's keys, some of them twice.
var separators = strings.NewReplacer(
	"&amp;", "&", "%26amp%3B", "&", "%26", "&", "%2526", "&",
	"%3D", "=", "%3d", "=", "%253D", "=", "%253d", "=", "%23", "#", "%2523", "#",
)

// endOfSentence is the punctuation that a pasted link picks up from the prose around it. No valid value ends in it.
const endOfSentence = " .,;:!?)]}>'\"`*’”»…"

func ReadQuietly(link string) Reader { return Read(link, nil).Quiet() }

// Read forgives what happens to links: a whole address, ? for #, capitals, spaces, escaped
// separators and punctuation at the end. A key with an empty value stays, as a flag.
func Read(link string, notice func(string)) Reader {
	link, source := cutSource(link)
	link = separators.Replace(link)
	if _, after, ok := strings.Cut(link, "#"); ok {
		link = after
	}
	if before, after, ok := strings.Cut(link, "?"); ok && !strings.Contains(before, "=") {
		link = after
	}
	r := Reader{values: map[string]string{}, source: source, notice: notice}
	pairs := strings.Split(link, "&")
	for i, pair := range pairs {
		key, value, _ := strings.Cut(pair, "=")
		isLast := i == len(pairs)-1
		r.values[strings.ToLower(clean(key, isLast))] = clean(value, isLast)
	}
	return r
}

// cutSource takes the key "source" out of a link before that is cleaned up. Its value may be
// a program as plain text, whose capitals, spaces and escaped separators must be kept.
func cutSource(link string) (rest, source string) {
	before, after, found := strings.Cut(link, "source=")
	if !found || before != "" && !strings.ContainsAny(before[len(before)-1:], "#&;") {
		return link, ""
	}
	source, after, _ = strings.Cut(after, "&")
	if unescaped, err := url.PathUnescape(source); err == nil {
		source = unescaped
	}
	return before + "&" + strings.TrimPrefix(after, "amp;"), source
}

// NamesAPlace reports whether an address's query has our keys, and so is not just the web host's own.
func NamesAPlace(query string) bool {
	r := Read(query, nil)
	return r.Value("n")+r.Value("step")+r.Value("view") != ""
}

func clean(text string, endsTheLink bool) string {
	if unescaped, err := url.PathUnescape(text); err == nil {
		text = unescaped
	}
	text = strings.TrimSpace(text)
	if !endsTheLink {
		return text
	}
	return cmp.Or(strings.TrimRight(text, endOfSentence), text) // A value that is all punctuation stays, and gets a notice.
}

// Quiet returns the same keys, read without leaving notices.
func (r Reader) Quiet() Reader {
	r.notice = func(string) {}
	return r
}

// Value returns a key's value in lower case, or "" if it has none.
func (r Reader) Value(key string) string { return strings.ToLower(r.values[key]) }

// Source returns the value of the key source, with its capitals and spaces.
func (r Reader) Source() string { return cmp.Or(r.source, r.values["source"]) }

func (r Reader) With(key, value string) Reader {
	r.values = maps.Clone(r.values)
	r.values[key] = value
	return r
}

// Complain leaves a notice that a key's value is not among what it accepts.
func (r Reader) Complain(key, accepts, used string) {
	const longest = 40
	r.notice("“" + key + "” accepts " + accepts + ", not “" + words.Shorten(r.Value(key), longest) + "”" + beforeFallback + used + ".")
}

const beforeFallback = ". Using "

// Complaint returns a notice without its last sentence, which names the fallback.
func Complaint(notice string) string {
	complaint, _, _ := strings.Cut(notice, beforeFallback)
	return complaint
}

// NoLimit is the upper limit of a number that has none.
const NoLimit = math.MaxInt64

func (r Reader) Number(key string, fallback, least, most int64) int64 {
	if r.Value(key) == "" {
		return fallback
	}
	asked, isNumber, exact := words.ReadNumber(r.Value(key))
	used := min(max(asked, least), most)
	if !isNumber {
		used = fallback
	}
	if !exact || used != asked {
		accepts, using := "a whole number from "+words.Number(least), words.Number(used)
		if most != NoLimit {
			accepts += " to " + words.Number(most)
		}
		if used == NoLimit {
			using = "the end"
		}
		r.Complain(key, accepts, using)
	}
	return used
}

// PastTheEnd returns the notice for a number whose limit became known only after the link was read.
func PastTheEnd(key string, least, most, asked int64) (notice string) {
	Reader{values: map[string]string{key: words.Number(asked)}, notice: func(n string) { notice = n }}.Number(key, least, least, most)
	return notice
}

// Flag reads a key that, as in HTML, is on when it is there with no value.
func (r Reader) Flag(key string) bool {
	_, present := r.values[key]
	switch r.Value(key) {
	case "", "true", "1", "yes", "on", key:
		return present
	case "false", "0", "no", "off":
	default:
		r.Complain(key, "true or false", "false")
	}
	return false
}
