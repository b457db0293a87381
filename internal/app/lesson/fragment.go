package lesson

import (
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// A fragment is the keys of a link, being read into a state. Each bad value
// falls back to the nearest good one, and leaves a notice.
type fragment struct {
	values map[string]string
	state  *State
}

// readFragment forgives what happens to links: a whole address, capitals, spaces
// and HTML's &amp;. A key with an empty value stays, as a flag.
func readFragment(link string, s *State) fragment {
	if _, after, ok := strings.Cut(link, "#"); ok {
		link = after
	}
	f := fragment{map[string]string{}, s}
	for pair := range strings.SplitSeq(strings.ReplaceAll(link, "&amp;", "&"), "&") {
		key, value, _ := strings.Cut(pair, "=")
		f.values[tidy(key)] = tidy(value)
	}
	return f
}

func tidy(text string) string {
	if unescaped, err := url.PathUnescape(text); err == nil {
		text = unescaped
	}
	return strings.ToLower(strings.TrimSpace(text))
}

func (f fragment) complain(key, accepts, used string) {
	value := []rune(f.values[key])
	const longest = 40
	if len(value) > longest {
		value = append(value[:longest], '…')
	}
	f.state.notice("“%s” accepts %s, not “%s”. Using %s.", key, accepts, string(value), used)
}

// wholeNumber reads digits that may be grouped. It also reports whether the text
// is a number at all; if it is not whole or does not fit, it is not exact.
func wholeNumber(text string) (number int64, isNumber, exact bool) {
	text = strings.NewReplacer(",", "", "_", "", " ", "").Replace(text)
	if number, err := strconv.ParseInt(text, 10, 64); err == nil {
		return number, true, true
	}
	real, err := strconv.ParseFloat(text, 64)
	if math.IsNaN(real) || err != nil && real == 0 {
		return 0, false, false
	}
	const limit = 1 << 62
	number = int64(math.Round(min(max(real, -limit), limit)))
	return number, true, float64(number) == real
}

// Typed is what a user has put into a field that takes a number.
type Typed struct {
	Field, Text string
	Then        func(int64) Action
}

func (a Typed) apply(s *State) {
	if number, _, exact := wholeNumber(a.Text); exact {
		a.Then(number).apply(s)
	} else {
		s.tell("“" + a.Field + "” takes a whole number.")
	}
}

func (f fragment) number(key string, fallback, least, most int64) int64 {
	if f.values[key] == "" {
		return fallback
	}
	asked, isNumber, exact := wholeNumber(f.values[key])
	used := min(max(asked, least), most)
	if !isNumber {
		used = fallback
	}
	if !exact || used != asked {
		accepts, using := "a whole number from "+Number(least), Number(used)
		if most != noEnd {
			accepts += " to " + Number(most)
		}
		if used == noEnd {
			using = "the end"
		}
		f.complain(key, accepts, using)
	}
	return used
}

var synonyms = map[string]string{"c++": "cpp", "js": "javascript", "py": "python", "golang": "go", "none": ""}

func choice[T ~string](f fragment, key string, fallback T, options []T) T {
	asked := f.values[key]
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
		using := string(used)
		if used == "" {
			using = "none"
		}
		f.complain(key, joined(options, "or"), using)
	}
	return used
}

// choices reads a list, with any separators. It passes over what is near no option.
func choices[T ~string](f fragment, key string, fallback, options []T) []T {
	var used []T
	exact := true
	for _, asked := range strings.FieldsFunc(f.values[key], func(r rune) bool { return strings.ContainsRune(",;+| \t\n", r) }) {
		option, near := closest(asked, options)
		if exact = exact && string(option) == asked; near && !slices.Contains(used, option) {
			used = append(used, option)
		}
	}
	if used == nil {
		used = fallback
	}
	if !exact {
		f.complain(key, "a list of "+joined(options, "and"), commas(used))
	}
	return used
}

// flag reads a key that, as in HTML, is on when it is there with no value.
func (f fragment) flag(key string) bool {
	value, present := f.values[key]
	switch value {
	case "", "true", "1", "yes", "on", key:
		return present
	case "false", "0", "no", "off":
	default:
		f.complain(key, "true or false", "false")
	}
	return false
}

// closest finds the option that a text equals, or else the one with which it
// shares the longest beginning, of three letters or more.
func closest[T ~string](text string, options []T) (best T, found bool) {
	if slices.Contains(options, T(text)) {
		return T(text), true
	}
	longest := 2
	for _, option := range options {
		shared := 0
		for shared < min(len(text), len(option)) && text[shared] == option[shared] {
			shared++
		}
		if shared > longest {
			best, longest, found = option, shared, true
		}
	}
	return best, found
}
