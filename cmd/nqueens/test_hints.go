package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/internal/grade"
)

var testWording = grade.Wording{Message: oneLineMessage, Hints: hintsOfResult, Explanation: explainFailure}

func explainFailure(result *grade.Result) string {
	var text paragraphs
	text.add(cmp.Or(describe(result.Verdict, testAgain), result.Headline())) // A size that was not run has no verdict.
	if result.Stderr != nil {
		text.add("Its last lines on standard error:", indent(strings.Join(result.Stderr, "\n")))
	}
	return strings.Join(append(text, clueText(result)...), "\n\n")
}

func clueText(result *grade.Result) paragraphs {
	if result.Clue == nil {
		return nil
	}
	return append(paragraphs{clueTitle(result.Clue)}, hints(*result.Clue, testAgain)...)
}

func clueTitle(clue *judge.Verdict) string { return "A larger size shows more. " + clue.Headline }

func hintsOfResult(result *grade.Result) []string {
	return append(hints(result.Verdict, testAgain), clueText(result)...)
}

// oneLineMessage is for a table's cell, so it leaves out the links, and the reasons why no cause is named.
func oneLineMessage(result *grade.Result) string {
	sentences := append([]string{result.Headline()}, briefHints(result.Verdict)...)
	if result.Clue != nil {
		sentences = slices.Concat(sentences, []string{clueTitle(result.Clue)}, briefHints(*result.Clue))
	}
	return strings.Join(sentences, " ")
}

func briefHints(v judge.Verdict) (sentences []string) {
	for _, offer := range v.Offers {
		sentences = append(sentences, testAgain.offer(offer))
	}
	if v.Question != nil {
		var flags []string
		for _, choice := range v.Question.Choices {
			flags = append(flags, testAgain.flags(choice.Options))
		}
		sentences = append(sentences, fmt.Sprintf("Test again with %s.", words.List(flags, "or")))
	}
	for _, diagnosis := range v.Diagnoses {
		sentences = append(sentences, diagnosis.Title+". Fix: "+diagnosis.Fix)
	}
	return slices.Concat(sentences, v.Shared, v.Advice)
}
