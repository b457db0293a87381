// Package link reads and writes the keys of a link, such as n=5&step=78. The
// attributes of a widget are the same keys.
package link

import (
	"cmp"
	"maps"
	"math"
	"net/url"
	"slices"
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
	texts  map[string]string // the values of [textKeys], as they were written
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
	texts := map[string]string{}
	for _, key := range textKeys {
		link, texts[key] = cutText(link, key)
	}
	link = separators.Replace(link)
	if _, after, ok := strings.Cut(link, "#"); ok {
		link = after
	}
	if before, after, ok := strings.Cut(link, "?"); ok && !strings.Contains(before, "=") {
		link = after
	}
	r := Reader{values: map[string]string{}, texts: texts, notice: notice}
	pairs := strings.Split(link, "&")
	for i, pair := range pairs {
		key, value, _ := strings.Cut(pair, "=")
		isLast := i == len(pairs)-1
		r.values[strings.ToLower(clean(key, isLast))] = clean(value, isLast)
	}
	return r
}

// textKeys hold a user's own text, in which capitals, spaces, # and escaped separators must be kept.
var textKeys = []string{"source", "caption", "colours"}

// OneValue keeps an attribute's value, such as a title, from being read as more keys. Escaping
// would not do, since outside [textKeys] even an escaped & is taken for the end of a key.
func OneValue(key, value string) string {
	if slices.Contains(textKeys, key) {
		return value
	}
	return strings.NewReplacer("&", " ", "#", " ").Replace(value)
}

// cutText takes a key and its value out of a link, before the rest is cleaned up.
func cutText(link, key string) (rest, text string) {
	for from := 0; ; {
		found := strings.Index(link[from:], key+"=")
		if found < 0 {
			return link, ""
		}
		before := link[:from+found]
		from += found + len(key+"=")
		if before == "" || strings.ContainsAny(before[len(before)-1:], "#?&") || strings.HasSuffix(before, "&amp;") {
			text, after, _ := strings.Cut(link[from:], "&")
			return before + "&" + strings.TrimPrefix(after, "amp;"), unescape(text)
		}
	}
}

// unescape leaves a % alone if it starts no escape, as in a caption that was typed into the address.
func unescape(text string) string {
	pieces := strings.Split(text, "%")
	for i, piece := range pieces[1:] {
		code, err := url.PathUnescape("%" + piece)
		if err != nil {
			code = "%" + piece
		}
		pieces[i+1] = code
	}
	return strings.Join(pieces, "")
}

// NamesAPlace reports whether an address's query has our keys, and so is not just the web host's own.
func NamesAPlace(query string) bool {
	r := Read(query, nil)
	return r.Value("n")+r.Value("step")+r.Value("view") != ""
}

func clean(text string, endsTheLink bool) string {
	text = strings.TrimSpace(unescape(text))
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

// Text returns the value of one of [textKeys], with its capitals, spaces and punctuation.
func (r Reader) Text(key string) string { return cmp.Or(r.texts[key], r.values[key]) }

func (r Reader) With(key, value string) Reader {
	r.values = maps.Clone(r.values)
	r.values[key] = value
	return r
}

// Complain leaves a notice that a key's value is not among what it accepts.
func (r Reader) Complain(key, accepts, used string) {
	const longest = 40
	r.notice("“" + key + "” accepts " + accepts + ", not “" + words.Shorten(cmp.Or(r.texts[key], r.Value(key)), longest) + "”" + beforeFallback + used + ".")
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

// FlagUnlessOff reads a key that is on until a value turns it off.
func (r Reader) FlagUnlessOff(key string) bool { return r.Value(key) == "" || r.Flag(key) }
