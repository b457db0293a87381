package explain

import (
	"github.com/nqueens/nqueens/app/judge/program/evidence"
	"github.com/nqueens/nqueens/app/words"
)

// leadWithSlip starts a finding with the first of the language's own slips that the run made, and marks the lines that repeat it.
// If the run crashed on the slip's own line, the slip is all that there is to say.
func (q *inquiry) leadWithSlip(f *Finding, crashLine int) {
	cause, kind := &Finding{}, ""
	for _, made := range q.Slips {
		slip := q.In.Slips[made.Kind]
		if kind == "" && slip.Meaning != "" && !slip.IsHarmless {
			kind, cause.Text = made.Kind, q.describeSlip(made.Event, slip.Meaning)
			cause.Cause = "A line " + slip.Note
			cause.point("Show where it "+slip.Note, made.Event, "This %s.", slip.Note)
			if q.LineOf(made.Event) == crashLine {
				f.Text, f.Pointers = nil, nil
			}
		}
		if made.Kind == kind {
			q.note(cause, q.SiteOf(made.Event), slip.Note)
		}
	}
	if kind != "" {
		f.lead(cause)
	}
}

// HarmlessSlip describes the first code that worked only by luck. It returns nil if there is none.
func HarmlessSlip(c evidence.Case) words.Text {
	if c.Log == nil {
		return nil
	}
	for _, made := range c.Slips {
		if slip := c.In.Slips[made.Kind]; slip.IsHarmless {
			return (&inquiry{Case: c}).describeSlip(made.Event, slip.Meaning)
		}
	}
	return nil
}

func (q *inquiry) describeSlip(event int, meaning string) words.Text {
	return words.Say("On line %d, %s "+meaning, q.LineOf(event), q.quoteAt(event))
}
