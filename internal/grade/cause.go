package grade

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/output"
)

// Below this size an output has too few boards to point to one mistake.
const smallestTelling = 4

// findCause weighs the smallest failure against the other sizes. If that names no mistake, it looks
// for a larger size at which "Check my output" would say more.
func (r *Result) findCause(verdicts []judge.Verdict) {
	if r.Verdict.Outcome == judge.Wrong {
		output.WeighEvidence(&r.Verdict, verdicts)
	}
	failure, failed := r.Failure()
	if !failed || r.Verdict.Diagnoses != nil {
		return
	}
	verdicts = slices.DeleteFunc(verdicts, func(v judge.Verdict) bool { return v.Outcome == judge.Wrong && v.N < smallestTelling })
	for _, v := range verdicts {
		if v.Outcome != judge.Wrong || v.N <= failure.N {
			continue
		}
		output.WeighEvidence(&v, verdicts)
		if v.Diagnoses != nil {
			r.Clue = &v
			break
		}
		if v.Shared != nil || v.Offers != nil { // The last of these stays, since a pattern among more boards is less often chance.
			r.Clue = &v
		}
	}
	switch {
	case r.Clue == nil:
	case r.Clue.Diagnoses == nil && slices.Equal(r.Clue.Shared, r.Verdict.Shared) && slices.EqualFunc(r.Clue.Offers, r.Verdict.Offers, hasSameLabel):
		r.Clue = nil
	default:
		// The clue's hints replace those that the smaller size gave on less evidence.
		r.Verdict.Unclear, r.Verdict.Shared, r.Verdict.Offers, r.Verdict.Suspects = nil, nil, nil, r.Clue.Suspects
	}
}

func hasSameLabel(a, b judge.Choice) bool { return a.Label == b.Label }
