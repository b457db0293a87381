package main

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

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
