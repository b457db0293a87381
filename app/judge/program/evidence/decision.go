package evidence

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
)

// A Decision is the test that settled which way the program went.
type Decision struct {
	// Outer is the last test, such as `not safe(r, c)`. Inner is the one that gave that its value, or else the same.
	Outer, Inner int
	// Returned is the statement with which a helper function passed Inner's result on, or −1.
	Returned int
}

// Decide returns the decision that ends the events from start up to end. It reports false if they hold no test.
func (r *Run) Decide(start, end int) (Decision, bool) {
	last := r.Last(runlog.Test, start, end)
	d := Decision{last, last, -1}
	for last >= 0 {
		d.Inner = last
		if r.EmptyCall(last) >= 0 {
			break // No test in the call gave this one its value.
		}
		last = r.TestBehind(start, last)
	}
	if d.Outer >= 0 && r.Events[d.Inner].Frame != r.Events[d.Outer].Frame {
		frame := r.Events[d.Inner].Frame
		d.Returned = r.LastLine(frame, r.Frames[frame].End)
	}
	return d, d.Outer >= 0
}

// TestBehind returns the test that gave another its value, through a call or a flag, or −1.
func (r *Run) TestBehind(start, test int) int {
	event := r.Events[test]
	previous := r.Last(runlog.Test, start, test)
	if previous < 0 {
		return -1
	}
	isInCall := r.Events[previous].Frame > event.Frame && previous > r.LastLine(event.Frame, test)
	if isInCall {
		// A helper may note a clash in a flag, look on, and return the flag at its end.
		frame := r.Events[previous].Frame
		exit := r.LastLine(frame, test)
		if setter := r.testBehindFlag(r.Frames[frame].Start, exit); setter >= 0 && r.Site(exit).Kind == runlog.ReturnSite {
			return setter
		}
	}
	if isInCall || r.Events[previous].Site != event.Site && r.Within(r.Events[previous].Site, event.Site) {
		return previous
	}
	return r.testBehindFlag(start, test)
}

// testBehindFlag returns the last test before a flag was set, if an event's site reads just that flag, or else −1.
func (r *Run) testBehindFlag(start, event int) int {
	reads := r.Site(event).Reads
	if len(reads) != 1 {
		return -1
	}
	flag := r.Resolve(r.Events[event].Frame, reads[0])
	if flag == nil || flag.ChangeAt(event) < 0 {
		return -1
	}
	change := flag.Changes[flag.ChangeAt(event)]
	// A 0 or a 1 that is worked out from other numbers is no flag.
	value, isConstant := r.Values[change.Value], len(r.Site(change.Event).Reads) <= len(r.Site(change.Event).Writes)
	if value.Kind != recording.Bool && (!isConstant || value.Text != "0" && value.Text != "1") {
		return -1
	}
	return r.Last(runlog.Test, start, change.Event)
}

// IsReturnedFlag reports whether a decision's helper returned a flag that its inner test had set.
func (r *Run) IsReturnedFlag(d Decision) bool {
	return d.Returned >= 0 && r.testBehindFlag(d.Inner, d.Returned) == d.Inner
}

// EmptyCall returns the frame of a call that is the whole of a test, if that came out false
// because the call returned nothing. Otherwise it returns −1.
func (r *Run) EmptyCall(test int) int {
	end := r.Last(runlog.Return, r.LastLine(r.Events[test].Frame, test), test)
	if end < 0 || r.Events[test].Value != 0 || r.Next(runlog.Test, end, test) >= 0 {
		return -1
	}
	call, value := r.Events[end].Frame, r.Events[end].Value
	// A comparison has operands, and what it is made of may be meant to be nothing.
	isWhole := len(r.Operands(test)) == 0 && strings.Contains(r.Site(test).Text, r.Sites[r.Frames[call].Function].Text+"(")
	if !isWhole || value != 0 && r.Values[value].Kind != recording.None {
		return -1
	}
	return call
}

// Controls reports whether the statement that a test is part of is, or holds, the statement of an event.
func (r *Run) Controls(test, event int) bool {
	return r.Within(r.SiteOf(event), r.Statement(r.SiteOf(test)))
}

// Operands returns the events of the values that a test looked at.
func (r *Run) Operands(test int) []int {
	var events []int
	for event := test - 1; event >= 0; event-- {
		e := r.Events[event]
		if e.Frame != r.Events[test].Frame {
			continue
		}
		if e.Kind != runlog.Operand || !r.Within(e.Site, r.Events[test].Site) {
			break
		}
		events = append(events, event)
	}
	slices.Reverse(events)
	return events
}

// KeysOf returns the operands with which a test looks into containers.
func (r *Run) KeysOf(test int) []int {
	var keys []int
	for site := test + 1; site < len(r.Sites) && r.Within(site, test); site++ {
		if r.Sites[site].KeyOf != "" {
			keys = append(keys, site)
		}
	}
	return keys
}
