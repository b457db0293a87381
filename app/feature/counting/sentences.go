package counting

import (
	"fmt"
	"time"

	"github.com/nqueens/nqueens/app/words"
)

// Pace tells the rate and the time left, or how long a finished count took.
func (c Count) Pace() string {
	fraction := c.Fraction()
	switch {
	case c.Finished:
		return "Counted here in " + durationInWords(c.Elapsed) + "."
	case fraction == 0 || c.Elapsed <= 0:
		return "Starting…"
	}
	return fmt.Sprintf("%d%% done, at %s solutions per second. About %s left.", c.Percent(),
		roughly(float64(c.Sum)/c.Elapsed.Seconds()), durationInWords(time.Duration(float64(c.Elapsed)*(1-fraction)/fraction)))
}

// Standing describes a count that is paused, or that another tab is running.
func (c Count) Standing() string {
	if c.Elsewhere {
		return fmt.Sprintf("Another tab has counted %d%%.", c.Percent())
	}
	return fmt.Sprintf("Paused at %d%%. %s", c.Percent(), c.Failure)
}

// Percent is the fraction that is done, rounded down.
func (c Count) Percent() int { return int(100 * c.Fraction()) }

func roughly(count float64) string {
	switch {
	case count >= 1e9:
		return fmt.Sprintf("%.1f billion", count/1e9)
	case count >= 1e6:
		return fmt.Sprintf("%.0f million", count/1e6)
	}
	return words.Number(int64(count))
}

func durationInWords(d time.Duration) string {
	switch {
	case d >= 90*time.Minute:
		return fmt.Sprintf("%.1f hours", d.Hours())
	case d >= 90*time.Second:
		return fmt.Sprintf("%.0f minutes", d.Minutes())
	case d >= 10*time.Second:
		return fmt.Sprintf("%.0f seconds", d.Seconds())
	}
	return fmt.Sprintf("%.1f seconds", max(d.Seconds(), .1))
}
