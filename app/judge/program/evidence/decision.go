package evidence

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/runlog"
)

// A Decision is the test that settled which way the program went.
type Decision struct {
	// Outer is the last test, such as `not safe(r, c)`. Inner is the test that gave
	// Outer its value, such as one inside safe, or else Outer itself.
	Outer, Inner int
	// Returned is the statement with which a helper function passed Inner's result on, or −1.
	Returned int
}

// Decide returns the decision that ends the events from start up to end. It reports false if they hold no test.
func (c *Case) Decide(start, end int) (Decision, bool) {
	last := c.Last(runlog.Test, start, end)
	d := Decision{last, last, -1}
	for ; last >= 0; last = c.TestBehind(start, last) {
		d.Inner = last
	}
	if d.Outer >= 0 && c.Events[d.Inner].Frame != c.Events[d.Outer].Frame {
		frame := c.Events[d.Inner].Frame
		d.Returned = c.LastLine(frame, c.Frames[frame].End)
	}
	return d, d.Outer >= 0
}

// TestBehind returns the test that gave another its value, in a call or inside it, or −1.
func (c *Case) TestBehind(start, test int) int {
	event, previous := c.Events[test], c.Last(runlog.Test, start, test)
	if previous < 0 {
		return -1
	}
	isInCall := c.Events[previous].Frame > event.Frame && previous > c.LastLine(event.Frame, test)
	isInside := c.Events[previous].Site != event.Site && c.Within(c.Events[previous].Site, event.Site)
	if isInCall || isInside {
		return previous
	}
	return -1
}

// Controls reports whether an event happens in the statement that a test belongs to, as in the body of its if.
func (c *Case) Controls(test, event int) bool {
	return c.Within(c.SiteOf(event), c.Statement(c.SiteOf(test)))
}

// Operands returns the events of the values that a test looked at.
func (c *Case) Operands(test int) []int {
	var events []int
	for event := test - 1; event >= 0; event-- {
		e := c.Events[event]
		if e.Frame != c.Events[test].Frame {
			continue
		}
		if e.Kind != runlog.Operand || !c.Within(e.Site, c.Events[test].Site) {
			break
		}
		events = append(events, event)
	}
	slices.Reverse(events)
	return events
}

// KeysOf returns the operands with which a test looks into containers.
func (c *Case) KeysOf(test int) []int {
	var keys []int
	for site := test + 1; site < len(c.Sites) && c.Within(site, test); site++ {
		if c.Sites[site].KeyOf != "" {
			keys = append(keys, site)
		}
	}
	return keys
}
