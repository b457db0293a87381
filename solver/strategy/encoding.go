package strategy

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// MarshalText writes the cursor for another process of the same program, such as
// a worker's page. The format may change between releases.
func (c Cursor) MarshalText() ([]byte, error) {
	text := fmt.Appendf(nil, "%s %d %d %d", c.rule(), c.n, c.placed, c.tested)
	// The rows are left out, since the rule determines them.
	for _, queen := range c.queens[:c.depth] {
		text = fmt.Appendf(text, " %d", queen.col)
	}
	return text, nil
}

func (c Cursor) rule() Rule {
	switch {
	case c.picksFewest:
		return Fewest
	case c.checksForward:
		return Forward
	}
	return Plain
}

var errNotACursor = errors.New("the text is not a place in a search")

// UnmarshalText reads what [Cursor.MarshalText] wrote. It refuses a position that
// the rule never reaches, but takes the two counts on trust.
func (c *Cursor) UnmarshalText(text []byte) error {
	rule, rest, _ := strings.Cut(string(text), " ")
	var numbers []int64
	for field := range strings.FieldsSeq(rest) {
		number, err := strconv.ParseInt(field, 10, 64)
		if err != nil || number < 0 {
			return errNotACursor
		}
		numbers = append(numbers, number)
	}
	if len(numbers) < 3 {
		return errNotACursor
	}
	read, err := New(int(numbers[0]), Rule(rule))
	if err != nil {
		return err
	}
	read.placed, read.tested = numbers[1], numbers[2]
	for _, col := range numbers[3:] {
		row, safe := read.chooseRow()
		if safe>>col&1 == 0 {
			return errNotACursor
		}
		read.place(row, int(col))
	}
	*c = read
	return nil
}
