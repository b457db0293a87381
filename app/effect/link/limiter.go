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

// Wait returns how long a write must wait. One that is steady, as while playing, leaves
// the burst unspent, so that pausing is written at once. If the burst has been spent,
// as by a drag, steady writes go on at half their rate, which earns it back.
func (l *Limiter) Wait(now time.Time, steady bool) time.Duration {
	untilBooked := max(l.booked.Sub(now), 0)
	if steady {
		return max(min(untilBooked, l.last.Add(2*interval).Sub(now)), 0)
	}
	return max(untilBooked-burst, 0)
}

func (l *Limiter) Note(now time.Time) {
	if now.After(l.booked) {
		l.booked = now
	}
	l.booked, l.last = l.booked.Add(interval), now
}
