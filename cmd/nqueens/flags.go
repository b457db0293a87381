package main

import (
	"fmt"
	"math"
	"strconv"

	"github.com/spf13/pflag"
)

// unbounded is the upper limit to give a [decimalFlag] that needs none.
const unbounded = math.MaxInt64

// decimalFlag defines a flag that takes a whole number from least to most, and is
// 0 unless given. Use it for every integer: pflag's own flags read 010 as 8.
func decimalFlag(flags *pflag.FlagSet, name string, least, most int64, usage string) *int64 {
	flag := &decimal{name: name, least: least, most: most}
	flags.Var(flag, name, usage)
	return &flag.value
}

type decimal struct {
	name               string
	least, most, value int64
}

func (d *decimal) Type() string   { return "number" }
func (d *decimal) String() string { return strconv.FormatInt(d.value, 10) }

func (d *decimal) Set(text string) error {
	value, err := strconv.ParseInt(text, 10, 64)
	if err != nil || value < d.least || value > d.most {
		return &badDecimal{d, text}
	}
	d.value = value
	return nil
}

// A badDecimal's message is a whole sentence, so [printError] drops the words that pflag puts before it.
type badDecimal struct {
	flag *decimal
	text string
}

func (e *badDecimal) Error() string {
	if e.flag.most == unbounded {
		return fmt.Sprintf("--%s must be a whole number, %d or more, not %q", e.flag.name, e.flag.least, e.text)
	}
	return fmt.Sprintf("--%s must be a whole number from %d to %d, not %q", e.flag.name, e.flag.least, e.flag.most, e.text)
}
