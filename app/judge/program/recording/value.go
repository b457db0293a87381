package recording

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/nqueens/nqueens/app/words"
)

type Kind string

// A value of any other kind, such as a fraction, has only a text.
const (
	None   Kind = "none"
	Bool   Kind = "bool"
	Int    Kind = "int"
	String Kind = "string"
	List   Kind = "list"
	Tuple  Kind = "tuple"
	Set    Kind = "set"
	Map    Kind = "map"
	Object Kind = "object"
)

// A Value is a snapshot of one of the program's values.
type Value struct {
	Kind Kind
	Text string
	// Items are the numbers of earlier values. A map's and an object's keys and values alternate.
	Items []int
	// Cut says that further items are left out.
	Cut bool
	// Shared says that the first two items are one and the same list, and not just equal lists.
	Shared bool
}

func (v Value) IsSequence() bool { return v.Kind == List || v.Kind == Tuple }

func (v Value) HasKeys() bool { return v.Kind == Map || v.Kind == Object }

func (v Value) Int() (int, bool) {
	if v.Kind != Int {
		return 0, false
	}
	number, err := strconv.Atoi(v.Text)
	return number, err == nil
}

// Values holds each snapshot once, so equal values have equal numbers. Number 0 stands for no value.
type Values []Value

var brackets = map[Kind]string{List: "[]", Tuple: "()", Set: "{}", Map: "{}", Object: "{}"}

// Text writes a value as a program would. Past about limit bytes, it ends with "…".
func (values Values) Text(number, limit int) string {
	var text strings.Builder
	values.write(&text, number, limit)
	if text.Len() <= limit {
		return text.String()
	}
	for limit > 0 && !utf8.RuneStart(text.String()[limit]) {
		limit--
	}
	return words.Shorten(text.String(), utf8.RuneCountInString(text.String()[:limit]))
}

func (values Values) write(text *strings.Builder, number, limit int) {
	value := values[number]
	pair, isContainer := brackets[value.Kind]
	switch {
	case value.Kind == String:
		text.WriteString(strconv.Quote(value.Text[:min(len(value.Text), limit+utf8.UTFMax)]))
	case !isContainer:
		text.WriteString(value.Text[:min(len(value.Text), limit+utf8.UTFMax)])
	default:
		text.WriteByte(pair[0])
		for i, item := range value.Items {
			if text.Len() > limit {
				return
			}
			if value.HasKeys() && i%2 == 1 {
				text.WriteString(": ")
			} else if i > 0 {
				text.WriteString(", ")
			}
			values.write(text, item, limit)
		}
		if value.Cut {
			text.WriteString(", …")
		}
		text.WriteByte(pair[1])
	}
}
