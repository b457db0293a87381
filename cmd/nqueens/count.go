package main

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/nqueens/nqueens/solver/count"
)

func countCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "count N",
		Short:   "Print the number of solutions of size N",
		Example: "  nqueens count 16\n  nqueens count 20 --shard 0/100 --workers 1",
	}
	flags := command.Flags()
	workers := decimalFlag(flags, "workers", 1, unbounded, "count on at most `W` cores (default all)")
	shard := flags.String("shard", "", "count only the share `I/K`; those from 0/K to K-1/K add up to the whole")
	upToSymmetry := flags.Bool("up-to-symmetry", false, "count rotations and reflections of a solution as one")
	limit := func() sizeLimit { return sizeLimit{most: count.MaxN} }
	return sized(command, limit, func(n int) (err error) {
		options := count.Options{Workers: int(*workers)}
		if flags.Changed("shard") {
			if options.Shard, options.Shards, err = parseShard(*shard); err != nil {
				return err
			}
			if *upToSymmetry {
				return errors.New("--up-to-symmetry needs the whole count, so it cannot go with --shard")
			}
		}
		if stderr := command.ErrOrStderr(); isTerminal(stderr) {
			options.Progress = progressBar(stderr, "Counting")
		}
		total, err := count.Count(command.Context(), n, options)
		if err == nil && *upToSymmetry {
			total, err = count.Classes(command.Context(), n, total)
		}
		if err != nil {
			return err
		}
		_, err = fmt.Fprintln(command.OutOrStdout(), total)
		return err
	})
}

func parseShard(text string) (i, k int, err error) {
	before, after, _ := strings.Cut(text, "/")
	i, errI := strconv.Atoi(before)
	k, errK := strconv.Atoi(after)
	if errI != nil || errK != nil || i < 0 || i >= k {
		return 0, 0, fmt.Errorf("--shard must be I/K with I from 0 to K-1, such as 0/4, not %q", text)
	}
	return i, k, nil
}

// progressBar draws a bar with the time left, and wipes it at the end.
func progressBar(terminal io.Writer, title string) func(done, total int) {
	var bar *progressbar.ProgressBar
	return func(done, total int) {
		if bar == nil {
			bar = progressbar.NewOptions(total,
				progressbar.OptionSetWriter(terminal),
				progressbar.OptionSetDescription(title),
				progressbar.OptionSetWidth(30),
				progressbar.OptionSetRenderBlankState(true),
				progressbar.OptionThrottle(100*time.Millisecond),
				progressbar.OptionClearOnFinish(),
			)
		}
		_ = bar.Set(done) // a bar that cannot be drawn is no reason to stop counting
	}
}
