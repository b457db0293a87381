package evidence

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/recording"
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
	for last >= 0 {
		d.Inner = last
		if c.EmptyCall(last) >= 0 {
			break // The call returned nothing, so no test inside it gave this test its value.
		}
		last = c.TestBehind(start, last)
	}
	if d.Outer >= 0 && c.Events[d.Inner].Frame != c.Events[d.Outer].Frame {
		frame := c.Events[d.Inner].Frame
		d.Returned = c.LastLine(frame, c.Frames[frame].End)
	}
	return d, d.Outer >= 0
}

// TestBehind returns the test that gave another its value, through a call or a flag, or −1.
func (c *Case) TestBehind(start, test int) int {
	event := c.Events[test]
	previous := c.Last(runlog.Test, start, test)
	if previous < 0 {
		return -1
	}
	isInCall := c.Events[previous].Frame > event.Frame && previous > c.LastLine(event.Frame, test)
	if isInCall {
		// A helper may set a flag at a clash, go on testing, and return the flag at its end.
		frame := c.Events[previous].Frame
		exit := c.LastLine(frame, test)
		if setter := c.testBehindFlag(c.Frames[frame].Start, exit); setter >= 0 && c.Site(exit).Kind == runlog.ReturnSite {
			return setter
		}
	}
	if isInCall || c.Events[previous].Site != event.Site && c.Within(c.Events[previous].Site, event.Site) {
		return previous
	}
	return c.testBehindFlag(start, test)
}

// testBehindFlag applies to an event whose site reads only a flag. It returns the last test before that flag was set, or −1.
func (c *Case) testBehindFlag(start, event int) int {
	reads := c.Site(event).Reads
	if len(reads) != 1 {
		return -1
	}
	flag := c.Resolve(c.Events[event].Frame, reads[0])
	if flag == nil || flag.ChangeAt(event) < 0 {
		return -1
	}
	change := flag.Changes[flag.ChangeAt(event)]
	// A 0 or a 1 that is worked out from other numbers is no flag.
	value, isConstant := c.Values[change.Value], len(c.Site(change.Event).Reads) <= len(c.Site(change.Event).Writes)
	if value.Kind != recording.Bool && (!isConstant || value.Text != "0" && value.Text != "1") {
		return -1
	}
	return c.Last(runlog.Test, start, change.Event)
}

// IsReturnedFlag reports whether a decision's helper returned a flag that its inner test had set.
func (c *Case) IsReturnedFlag(d Decision) bool {
	return d.Returned >= 0 && c.testBehindFlag(d.Inner, d.Returned) == d.Inner
}

// EmptyCall applies to a test that is only a call, and was false because the call
// returned nothing. It returns that call's frame, or −1.
func (c *Case) EmptyCall(test int) int {
	end := c.Last(runlog.Return, c.LastLine(c.Events[test].Frame, test), test)
	if end < 0 || c.Events[test].Value != 0 || c.Next(runlog.Test, end, test) >= 0 {
		return -1
	}
	call, value := c.Events[end].Frame, c.Events[end].Value
	// A test with operands is a comparison, which may well expect the call to return nothing.
	isWhole := len(c.Operands(test)) == 0 && strings.Contains(c.Site(test).Text, c.Sites[c.Frames[call].Function].Text+"(")
	if !isWhole || value != 0 && c.Values[value].Kind != recording.None {
		return -1
	}
	return call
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
