package link

import "time"

const (
	interval = 400 * time.Millisecond
	burst    = 19 * interval
)

// A Limiter paces writes to the page's address, which the strictest browser limits to 100 in 30 seconds.
// Each write is booked one interval after the last, and may run ahead of its booking by a burst:
// at most 20 + 75 writes in 30 seconds.
type Limiter struct{ booked, last time.Time }

// Wait returns how long a write must wait. Steady writes, as while playing, come at half the rate. That spares the
// browser, and earns back a burst that a drag has spent, so that pausing is written at once.
func (l *Limiter) Wait(now time.Time, steady bool) time.Duration {
	if steady {
		return max(l.last.Add(2*interval).Sub(now), 0)
	}
	return max(l.booked.Sub(now), burst) - burst
}

func (l *Limiter) Note(now time.Time) {
	if now.After(l.booked) {
		l.booked = now
	}
	l.booked, l.last = l.booked.Add(interval), now
}
