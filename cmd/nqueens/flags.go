package main

import (
	"errors"
	"fmt"
	"math"
	"strconv"

	"github.com/spf13/cobra"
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
	switch {
	case err == nil && d.least <= value && value <= d.most:
		d.value = value
		return nil
	case d.most == unbounded:
		return badDecimal{fmt.Errorf("--%s must be a whole number, %d or more, not %q", d.name, d.least, text)}
	}
	return badDecimal{fmt.Errorf("--%s must be a whole number from %d to %d, not %q", d.name, d.least, d.most, text)}
}

// A badDecimal's message is a whole sentence, so [printError] drops the words that pflag puts before it.
type badDecimal struct{ error }

// A sizeLimit is the largest board that a command takes, with an optional hint on how to go larger.
type sizeLimit struct {
	most int
	hint string
}

func (l sizeLimit) String() string {
	return fmt.Sprintf("N must be a whole number from 1 to %d", l.most)
}

// sized makes a command take a board size as its one argument. The limit is
// asked for once the flags are read, since it may depend on them.
func sized(command *cobra.Command, limit func() sizeLimit, run func(n int) error) *cobra.Command {
	command.RunE = func(_ *cobra.Command, args []string) error {
		limit := limit()
		if len(args) != 1 {
			return fmt.Errorf("%s needs one board size: %s", command.Name(), limit)
		}
		n, err := strconv.Atoi(args[0])
		switch {
		case err != nil || n < 1:
			return fmt.Errorf("%s, not %q", limit, args[0])
		case n > limit.most:
			return fmt.Errorf("%s, not %q%s", limit, args[0], limit.hint)
		}
		return run(n)
	}
	// pflag reads a negative size, such as -4, as an unknown flag. Report it as a bad size.
	command.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
			if _, notNumber := strconv.Atoi(unknown.GetSpecifiedShortnames()); notNumber == nil {
				return fmt.Errorf("%s, not -%s", limit(), unknown.GetSpecifiedShortnames())
			}
		}
		return err
	})
	return command
}
