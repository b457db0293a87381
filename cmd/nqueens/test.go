package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/nqueens/nqueens/internal/grade"
)

func testCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "test [flags] -- COMMAND [ARG…]",
		Short: "Run a program for each size, and judge what it prints",
		Long: "Test runs a program in any language for each size, judges it strictly, and explains the smallest failure.\n" +
			"{n} in an argument is the size. Without it, the size goes to standard input.\n" +
			"It exits with 0 if every size is right, 1 if one fails, and 2 if the command cannot start or is interrupted.\n\n" +
			"It is no sandbox: a program can do all that you can. Grade other people's in the page, or in a container.",
		Example: "  nqueens test -- python3 queens.py {n}\n  nqueens test --task count --sizes 4-12 -- ./queens\n" +
			"  nqueens test --each 'submissions/*.py' --format csv -- python3 {} {n}",
	}
	flags := command.Flags()
	options := judgingFlags(flags)
	sizes := flags.String("sizes", "1-8", "the `sizes` to run, as in 1-8 or 4,6,10-12")
	timeout := flags.Duration("timeout", 10*time.Second, "the time that one size may take")
	each := flags.String("each", "", "test each file that `GLOB` matches, in place of {}")
	format := flags.String("format", "text", "text, json, csv or junit")
	jobs := decimalFlag(flags, "jobs", 1, 1024, "how many submissions to run at once (default one for each core)")
	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		*format = strings.ToLower(*format)
		switch {
		case command.ArgsLenAtDash() > 0 && flags.Changed("each"):
			return errors.New("put the pattern after --each in quotes, so that your shell does not expand it")
		case command.ArgsLenAtDash() != 0 || len(args) == 0:
			return errors.New("test needs a command after --, as in: nqueens test -- python3 queens.py {n}")
		case !slices.Contains([]string{"text", "json", "csv", "junit"}, *format):
			return fmt.Errorf("--format must be text, json, csv or junit, not %q", *format)
		case *timeout <= 0:
			return fmt.Errorf("--timeout must be more than 0, as in 10s, not %s", *timeout)
		}
		plan := grade.Plan{Command: args, Timeout: *timeout}
		if plan.Sizes, err = grade.ParseSizes(*sizes); err != nil {
			return err
		}
		for _, options.N = range plan.Sizes {
			if err := checkJudgingFlags(options, "a size"); err != nil {
				return err
			}
		}
		plan.Options = *options
		if err := plan.CheckSizes(); err != nil {
			return err
		}
		results, err := runPlan(command, plan, *each, flags.Changed("each"), int(*jobs))
		isInterrupted := errors.Is(err, context.Canceled)
		if err != nil && !isInterrupted {
			return err
		}
		if len(results) > 0 {
			err = printResults(command.OutOrStdout(), results, *format, flags.Changed("each"))
		}
		switch {
		case !isInterrupted:
			return err
		case len(results) == 0:
			return errors.New("the test was interrupted before anything had finished")
		case err != nil && !errors.Is(err, errWrongAnswer):
			return err
		}
		return errors.New("the test was interrupted, so the results have only what had finished")
	}
	return command
}

func runPlan(command *cobra.Command, plan grade.Plan, pattern string, hasPattern bool, jobs int) ([]*grade.Result, error) {
	// The programs run in sessions of their own, which Ctrl+C does not reach, so this process must end them.
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// The programs would inherit an ignored SIGPIPE. Catching it instead gives them the default handling.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	if !hasPattern {
		result, err := plan.Test(ctx)
		if result == nil {
			return nil, err
		}
		return []*grade.Result{result}, err
	}
	submissions, err := grade.Submissions(pattern)
	if err != nil {
		return nil, err
	}
	stderr := command.ErrOrStderr()
	results, err := plan.TestEach(ctx, submissions, cmp.Or(jobs, runtime.GOMAXPROCS(0)), testProgress(stderr, len(submissions)))
	if err != nil && isTerminal(stderr) {
		fmt.Fprintln(stderr) // The progress bar is still on its line.
	}
	return results, err
}
