package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"syscall"
	"text/tabwriter"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/internal/grade"
)

// printResults prints the results, and returns the error that sets the exit code.
func printResults(stdout io.Writer, results []*grade.Result, format string, asTable bool) (err error) {
	out := bufio.NewWriter(stdout)
	switch {
	case format == "json":
		err = grade.WriteJSON(out, results, testWording)
	case format == "csv":
		err = grade.WriteCSV(out, results, testWording)
	case format == "junit":
		err = grade.WriteJUnit(out, results, testWording)
	case asTable:
		printTable(out, results)
	default:
		printRuns(out, results[0])
	}
	// If a reader such as head closes the pipe early, the exit code must still say that a test failed.
	if err := errors.Join(err, out.Flush()); err != nil && !errors.Is(err, syscall.EPIPE) {
		return err
	}
	for _, result := range results {
		if _, failed := result.Failure(); failed {
			return errWrongAnswer
		}
	}
	return nil
}

func printRuns(out io.Writer, result *grade.Result) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, run := range result.Sizes {
		fmt.Fprintf(table, "n = %d\t%s\t%.2f s\t%s\n", run.N, run.Outcome, run.Time.Seconds(), run.Headline)
	}
	table.Flush()
	if failure, failed := result.Failure(); failure.Outcome == judge.Skipped { // The test was interrupted before any size failed.
		fmt.Fprintf(out, "\nPassed %d of %s. The others were not run.\n", len(result.Passed()), words.Plural(len(result.Sizes), "size"))
	} else if failed {
		fmt.Fprintf(out, "\nPassed %d of %s. The smallest failure is n = %d.\n\n%s\n",
			len(result.Passed()), words.Plural(len(result.Sizes), "size"), failure.N, explainFailure(result))
	} else {
		fmt.Fprintf(out, "\n%s\n", result.Headline())
	}
}

func printTable(out io.Writer, results []*grade.Result) {
	table, passed := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0), 0
	fmt.Fprintln(table, "Submission\tPassed\tResult")
	for _, result := range results {
		fmt.Fprintf(table, "%s\t%d/%d\t%s\n", words.Printable(result.Name), len(result.Passed()), len(result.Sizes), oneLineMessage(result))
		if _, failed := result.Failure(); !failed {
			passed++
		}
	}
	table.Flush()
	fmt.Fprintf(out, "\n%d of %s passed.\n", passed, words.Plural(len(results), "submission"))
}

// testProgress draws a bar on a terminal, and elsewhere writes a line for each submission, as a CI's log needs.
func testProgress(stderr io.Writer, total int) func(*grade.Result) {
	done := 0
	if isTerminal(stderr) {
		draw := progressBar(stderr, "Testing")
		draw(0, total)
		return func(*grade.Result) {
			done++
			draw(done, total)
		}
	}
	return func(result *grade.Result) {
		done++
		fmt.Fprintf(stderr, "%d/%d %s\n", done, total, words.Printable(result.Name))
	}
}
