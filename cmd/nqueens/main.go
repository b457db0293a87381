// Nqueens serves the N-Queens app, and solves the puzzle on the command line.
// Run it with --help for the commands.
package main

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

func main() {
	// With SIGPIPE ignored, a closed pipe becomes an error from Write, which run treats as success.
	signal.Ignore(syscall.SIGPIPE)
	os.Exit(run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

const (
	exitSuccess     = 0
	exitWrongAnswer = 1
	exitBadInput    = 2
)

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "nqueens",
		Short:         "Learn backtracking through the N-Queens puzzle",
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.AddCommand(serveCommand(), siteCommand(), solveCommand(), countCommand(), checkCommand(), testCommand(), figureCommand(), prerenderCommand())
	return root
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := rootCommand()
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.ExecuteContext(ctx)
	if err == nil || errors.Is(err, syscall.EPIPE) {
		return exitSuccess
	}
	if errors.Is(err, errWrongAnswer) {
		return exitWrongAnswer
	}
	printError(stderr, err)
	return exitBadInput
}
