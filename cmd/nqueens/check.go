package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/output"
	"github.com/nqueens/nqueens/solver"
)

// errWrongAnswer ends a check whose verdict has already said what is wrong.
var errWrongAnswer = errors.New("wrong answer")

func checkCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "check [FILE]",
		Short: "Say what is wrong with a program's output",
		Long: "Check reads the boards that a program printed, from FILE or standard input.\n" +
			"It exits with 0 if they are right, 1 if they are wrong, and 2 if it cannot tell.",
		Example: "  python3 queens.py | nqueens check\n  nqueens check output.txt --n 6 --json\n" +
			"  nqueens check output.txt --task one --given r0c2 --strict",
		Args: cobra.MaximumNArgs(1),
	}
	flags := command.Flags()
	size := decimalFlag(flags, "n", 1, judge.MaxLargeN, "the board size `N` (default that of most boards)")
	options := judgingFlags(flags)
	flags.BoolVar(&options.Strict, "strict", false, "fail an answer that could not be checked in full")
	asJSON := flags.Bool("json", false, "print the verdict as JSON")
	command.RunE = func(_ *cobra.Command, args []string) error {
		options.N = int(*size)
		if err := checkJudgingFlags(options, "--n"); err != nil {
			return err
		}
		v, err := judgeInput(command, args, *options)
		if err != nil {
			return err
		}
		return report(command.OutOrStdout(), v, *asJSON)
	}
	return command
}

func judgingFlags(flags *pflag.FlagSet) *judge.Options {
	var options judge.Options
	flags.StringVar((*string)(&options.Task), "task", "", "what the program was asked for: all, one, some or count (default all)")
	flags.StringVar(&options.Given, "given", "", "`squares` on which every board must have a queen, as in r0c2,r3c1")
	flags.StringVar(&options.Shape, "shape", "", "grid, columns or coordinates (default the one that fits)")
	flags.StringVar(&options.From, "from", "", "the `number` of the first column, 0 or 1 (default the one that fits)")
	return &options
}

// checkJudgingFlags puts the flags' words in lower case, and returns what is wrong with them.
// sizeFlag is the name of the flag that gave options.N.
func checkJudgingFlags(options *judge.Options, sizeFlag string) error {
	options.Shape, options.Task = strings.ToLower(options.Shape), judge.Task(strings.ToLower(string(options.Task)))
	switch {
	case options.Shape != "" && !slices.Contains(judge.Shapes, options.Shape):
		return fmt.Errorf("--shape must be grid, columns or coordinates, not %q", options.Shape)
	case options.Task != "" && !slices.Contains(judge.Tasks, options.Task):
		return fmt.Errorf("--task must be all, one, some or count, not %q", options.Task)
	case !slices.Contains([]string{"", "0", "1"}, options.From):
		return fmt.Errorf("--from must be 0 or 1, not %q", options.From)
	case options.N > solver.MaxN && options.Task != judge.One && options.Task != judge.Some:
		return fmt.Errorf("%s must be a whole number from 1 to %d, not %d; only --task one and --task some take larger boards", sizeFlag, solver.MaxN, options.N)
	}
	return output.CheckOptions(*options)
}

func judgeInput(command *cobra.Command, args []string, options judge.Options) (judge.Verdict, error) {
	in := command.InOrStdin()
	if len(args) == 1 && args[0] != "-" {
		file, err := os.Open(args[0])
		if err != nil {
			return judge.Verdict{}, err
		}
		defer file.Close()
		in = file
	}
	if file, ok := in.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Size() > judge.MaxBytes {
			return judge.TooLong(), nil
		}
		if isTerminal(file) {
			command.PrintErrln("Paste your program's output, then press Ctrl+D (Ctrl+Z and Enter on Windows).")
		}
	}
	data, err := io.ReadAll(io.LimitReader(in, judge.MaxBytes+1))
	if err != nil {
		return judge.Verdict{}, err
	}
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(output.MemoryFor(len(data))))
	return output.Judge(command.Context(), data, options)
}

// report prints a verdict, and returns the error that sets the exit code. A text
// that could not be judged is bad input, so its message goes to standard error.
func report(stdout io.Writer, v judge.Verdict, asJSON bool) error {
	judged := v.Outcome.IsDecided()
	out := bufio.NewWriter(stdout)
	if asJSON {
		encoder := json.NewEncoder(out)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(publish(v)) // Only the write can fail, and Flush reports that.
	} else if judged {
		fmt.Fprintln(out, describe(v, checkAgain))
	}
	// If a reader such as head closes the pipe early, the exit code must still say that the answer is wrong.
	if err := out.Flush(); err != nil && !errors.Is(err, syscall.EPIPE) {
		return err
	}
	switch {
	case !judged:
		return errors.New(describe(v, checkAgain))
	case v.Outcome == judge.Wrong:
		return errWrongAnswer
	}
	return nil
}
