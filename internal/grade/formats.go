package grade

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"strconv"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/words"
)

// Wording puts a result into the command's own words, which name its flags.
type Wording struct {
	Message     func(*Result) string   // the headline and the hints, on one line
	Hints       func(*Result) []string // the hints in full
	Explanation func(*Result) string   // all that is said of the smallest failure
}

type jsonResult struct {
	Name     string     `json:"name"`
	Passed   bool       `json:"passed"`
	Headline string     `json:"headline"`
	FailedAt int        `json:"failedAt"`
	Suspects []string   `json:"suspects"`
	Stderr   []string   `json:"stderr"`
	Sizes    []jsonSize `json:"sizes"`
	Hints    []string   `json:"hints"`
}

type jsonSize struct {
	judge.Size
	Seconds float64 `json:"seconds"`
	Note    string  `json:"note,omitempty"`
}

// WriteJSON writes one object, with a list of the results.
func WriteJSON(w io.Writer, results []*Result, say Wording) error {
	var all struct {
		Passed      int          `json:"passed"`
		Failed      int          `json:"failed"`
		Submissions []jsonResult `json:"submissions"`
	}
	for _, r := range results {
		failure, failed := r.Failure()
		if failed {
			all.Failed++
		} else {
			all.Passed++
		}
		result := jsonResult{r.Name, !failed, r.Headline(), failure.N, append([]string{}, r.Verdict.Suspects...), append([]string{}, r.Stderr...), nil, append([]string{}, say.Hints(r)...)}
		for _, run := range r.Sizes {
			result.Sizes = append(result.Sizes, jsonSize{run.Size, float64(run.Time.Milliseconds()) / 1000, run.Note})
		}
		all.Submissions = append(all.Submissions, result)
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(all)
}

// WriteCSV writes a row for each result, with a column for each size.
func WriteCSV(w io.Writer, results []*Result, say Wording) error {
	rows := [][]string{{"submission", "result", "passed", "sizes", "failed at", "message"}}
	for _, run := range results[0].Sizes {
		rows[0] = append(rows[0], fmt.Sprintf("n=%d", run.N))
	}
	for _, r := range results {
		outcome, failedAt := judge.Right, ""
		if failure, failed := r.Failure(); failed {
			outcome, failedAt = failure.Outcome, strconv.Itoa(failure.N)
		}
		row := []string{words.Cell(r.Name), string(outcome), strconv.Itoa(len(r.Passed())), strconv.Itoa(len(r.Sizes)), failedAt, words.Cell(say.Message(r))}
		for _, run := range r.Sizes {
			row = append(row, string(run.Outcome))
		}
		rows = append(rows, row)
	}
	return csv.NewWriter(w).WriteAll(rows)
}
