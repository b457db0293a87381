// Nqueens serves the N-Queens app, and solves the puzzle on the command line.
// Run it with --help for the commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
	"unicode"

	"github.com/spf13/cobra"
	"golang.org/x/term"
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

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// printError is the one place where an error reaches the terminal.
func printError(stderr io.Writer, err error) {
	if bad, ok := errors.AsType[badDecimal](err); ok {
		err = bad
	}
	fmt.Fprintln(stderr, "nqueens:", escapeControls(err.Error()))
}

// escapeControls spells out the characters that a terminal would obey, as in \x1b.
// Messages quote the user's input, which may have come from anyone's link or file.
func escapeControls(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) || r == '\n' || r == '\t' {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}
