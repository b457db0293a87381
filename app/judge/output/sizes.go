package output

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver/trace"
)

// combine merges the verdicts on several sizes of one program into one. That explains the
// smallest size that fails, and uses the other sizes to narrow down the cause.
func combine(runs []judge.Verdict) judge.Verdict {
	if len(runs) == 1 {
		return runs[0]
	}
	slices.SortStableFunc(runs, func(a, b judge.Verdict) int { return a.N - b.N })
	isWrong := func(v judge.Verdict) bool { return v.Outcome == judge.Wrong }
	told := slices.IndexFunc(runs, isWrong)
	if told < 0 {
		told = slices.IndexFunc(runs, func(v judge.Verdict) bool { return v.Outcome != judge.Right })
	}
	if told < 0 {
		told = len(runs) - 1
	}
	v := runs[told]
	if isWrong(v) {
		WeighEvidence(&v, runs)
	}
	if v.Headline, v.Summary = headlineOfSizes(runs), slices.Clone(v.Summary); v.Outcome != judge.Right {
		v.Summary = slices.Insert(v.Summary, 0, runs[told].Headline)
	}
	v.Boards, v.Invalid, v.Duplicate, v.Missing = 0, 0, 0, 0
	var passedOver judge.PassedOver
	for _, run := range runs {
		v.Sizes = append(v.Sizes, judge.Size{N: run.N, Outcome: run.Outcome, Headline: run.Headline})
		v.Boards, v.Invalid, v.Duplicate, v.Missing = v.Boards+run.Boards, v.Invalid+run.Invalid, v.Duplicate+run.Duplicate, v.Missing+run.Missing
		v.Truncated, v.MissingChecked, v.Complete = v.Truncated || run.Truncated, v.MissingChecked && run.MissingChecked, v.Complete && run.Complete
		passedOver.Count, passedOver.Lines = passedOver.Count+run.PassedOver.Count, append(passedOver.Lines, run.PassedOver.Lines...)
	}
	slices.SortStableFunc(passedOver.Lines, func(a, b judge.Line) int { return a.Number - b.Number })
	v.PassedOver = passedOverLines(passedOver.Count, passedOver.Lines)
	return v
}

// WeighEvidence drops the matching mistakes that do not fit the same program's verdicts
// for other sizes. If only one mistake is left, it names that one.
func WeighEvidence(v *judge.Verdict, runs []judge.Verdict) {
	if v.Matches == nil {
		return
	}
	hasEvidence, wrongSizes := false, 0
	fitting := slices.Clone(v.Matches)
	for _, run := range runs {
		if run.N > trace.MaxFaultyIndexed || run.Outcome != judge.Wrong && (run.Outcome != judge.Right || !run.Complete) {
			continue // This size's output was not compared with every mistake, so it rules none out.
		}
		if run.Outcome == judge.Wrong {
			hasEvidence, wrongSizes = hasEvidence || run.Boards > 0 || len(run.Suspects) > 0, wrongSizes+1
		}
		fitting = slices.DeleteFunc(fitting, func(mistake string) bool {
			if run.Outcome == judge.Wrong {
				return !slices.Contains(run.Matches, mistake)
			}
			return !passes(trace.Mistake(mistake), run.N)
		})
	}
	v.Matches = fitting
	switch {
	case len(fitting) == 1 && (hasEvidence || wrongSizes > 2):
		nameSuspect(v, trace.Mistake(fitting[0]), v.N)
	case len(fitting) == 0:
		v.Suspects, v.Diagnoses = []string{}, nil
		v.Unclear = []string{"No mistake that we know gives these results for all these sizes, so the output cannot show the cause."}
	}
}

func headlineOfSizes(runs []judge.Verdict) string {
	var right, wrong, unjudged []int
	for _, run := range runs {
		switch run.Outcome {
		case judge.Right:
			right = append(right, run.N)
		case judge.Wrong:
			wrong = append(wrong, run.N)
		default:
			unjudged = append(unjudged, run.N)
		}
	}
	verdicts := [...]string{"wrong", "not judged", "right"}
	if !slices.ContainsFunc(runs, printsAFault) {
		verdicts[0] = "every board is valid, but solutions are missing"
	}
	var parts []string
	for i, sizes := range [][]int{wrong, unjudged, right} {
		if sizes != nil {
			parts = append(parts, verdicts[i]+" for n = "+words.Ranges(sizes))
		}
	}
	if len(parts) > 1 {
		return words.Capital(parts[0]) + "; " + words.List(parts[1:], "and") + "."
	}
	if right != nil && slices.ContainsFunc(runs, func(v judge.Verdict) bool { return !v.Complete && v.Task != judge.Count }) {
		return "Right so far for n = " + words.Ranges(right) + "."
	}
	return words.Capital(parts[0]) + "."
}

// printsAFault reports whether a verdict finds any fault besides missing solutions.
func printsAFault(v judge.Verdict) bool {
	isShort := v.Boards > 0 && v.Missing > 0 && v.Invalid+v.Duplicate == 0 && (v.Total == nil || *v.Total == uint64(v.Boards))
	return v.Outcome == judge.Wrong && !isShort
}
