package output

import (
	"fmt"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/check"
)

// whichReading asks the learner to choose among readings whose verdicts differ.
func whichReading(cases []*finding) judge.Verdict {
	question := &judge.Question{Text: "Which did your program print?"}
	for _, f := range cases {
		// A choice sets only the options on which the readings disagree.
		own := f.reading.Options
		question.Choices = append(question.Choices, f.choice(f.boardsRead(), func(o *judge.Options) {
			for _, other := range cases {
				switch theirs := other.reading.Options; {
				case theirs.Shape != own.Shape:
					o.Shape = string(own.Shape)
				case theirs.N != own.N:
					o.N = own.N
				case theirs.Origin != own.Origin:
					o.From = string(own.Origin)
				}
			}
		}))
	}
	return judge.Verdict{
		Outcome:  judge.Choose,
		Headline: "This text can be read in more than one way, and the verdicts differ.",
		Question: question,
	}
}

// whichSize asks for the size of an answer that does not show it.
func whichSize(f *finding) judge.Verdict {
	v := judge.Verdict{
		Outcome:  judge.Choose,
		Headline: "This output says that there are no solutions, but not for which size.",
		Question: &judge.Question{Text: "Which n did you run your program with?", NeedsN: true},
		Reading:  "Read as an answer with no boards.",
	}
	sizes := []int{2, 3, 4, 5, 6}
	if count := f.reading.Len; count > 0 {
		v.Headline, v.Reading = "Every board is an empty list, so none shows its size.", "Read as "+words.Plural(count, "empty list")+"."
		sizes = []int{4, 5, 6, 7, 8}
	}
	if total := f.reading.Total; total > 0 {
		v.Headline, v.Reading = "This output gives a total, but not for which size.", "Read as a total of "+words.Number(total)+"."
		sizes = []int{4, 5, 6, 7, 8, 9, 10}
	}
	for _, n := range sizes {
		v.Question.Choices = append(v.Question.Choices, f.choice(fmt.Sprintf("n = %d", n), func(o *judge.Options) { o.N = n }))
	}
	return v
}

// cannotDecide is the verdict on an answer in which no fault was found, but which cannot be compared with the right answer.
func cannotDecide(f *finding) judge.Verdict {
	r := f.report
	v := judge.Verdict{Outcome: judge.Refused, Reading: f.howRead()}
	switch {
	case r.Task == check.Count:
		v.Headline = "The number of solutions for " + f.size() + " is not known, so this total cannot be checked."
	case r.Boards == 0:
		v.Headline = "Whether " + f.size() + " has a solution is too hard to compute, so this answer cannot be checked."
	default:
		v.Headline = fmt.Sprintf("%s valid for %s, but a list of all the solutions can be checked only up to n = %d.", theBoardsAre(r.Boards), f.size(), solver.MaxN)
		v.Offers = []judge.Choice{f.largeBoardOffer()}
	}
	return v
}

// noBoards says why nothing could be judged, and what can be.
func noBoards(f *finding) judge.Verdict {
	v := judge.Verdict{Outcome: judge.NoBoards, Headline: "No boards were found in this text.", Accepted: []judge.Example{
		{Label: "Grids", Text: ".Q..\n...Q\nQ...\n..Q."},
		{Label: "Lists of columns, from 0 or from 1", Text: "[1, 3, 0, 2]\n2 4 1 3"},
		{Label: "Coordinates, or chess notation", Text: "(0,1) (1,3) (2,0) (3,2)\nb4 d3 a2 c1\n1Q2/3Q/Q3/2Q1"},
	}}
	switch r := f.reading; {
	case f.task == check.Count && !r.Crashed && !r.Blank:
		v = judge.Verdict{Outcome: judge.NoBoards, Headline: "No total was found in this text.", Advice: []string{"Print the number of solutions on a line of its own."}}
		if r.Len > 0 {
			v.Offers = []judge.Choice{f.taskChoice("all the solutions", check.All)}
		}
	case r.Crashed:
		v.Summary = []string{"It looks like an error message. Your program may have stopped before it printed a board."}
	case r.Truncated:
		v.Summary, v.Advice = []string{"The output is incomplete, and has no whole board."}, []string{printEachBoard}
	case r.Panel:
		v.Summary = []string{"It looks like the results of an online judge. The expected answer there is not your program’s output, so it was ignored."}
	case r.Blank:
		v.Headline = "There is no text to check."
		v.Advice = []string{"If your program printed nothing because it found no solutions, set n and check [] instead."}
	case f.options.Shape != "":
		v.Summary = []string{"Only the shape “" + f.options.Shape + "” was tried."}
	default:
		v.Advice = []string{"Print the boards, or their number. If your program found none, set n and check [] instead."}
	}
	if f.reading.NegativeIndex {
		f.explain(&v)
	}
	return v
}
