package grade

import (
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"strconv"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/words"
)

type jsonResult struct {
	Name     string     `json:"name"`
	Passed   bool       `json:"passed"`
	Headline string     `json:"headline"`
	FailedAt int        `json:"failedAt"`
	Suspects []string   `json:"suspects"`
	Stderr   []string   `json:"stderr"`
	Sizes    []jsonSize `json:"sizes"`
}

type jsonSize struct {
	judge.Size
	Seconds float64 `json:"seconds"`
}

// WriteJSON writes one object, with a list of the results.
func WriteJSON(w io.Writer, results []*Result) error {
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
		result := jsonResult{r.Name, !failed, r.Headline(), failure.N, append([]string{}, r.Verdict.Suspects...), append([]string{}, r.Stderr...), nil}
		for _, run := range r.Sizes {
			result.Sizes = append(result.Sizes, jsonSize{run.Size, float64(run.Time.Milliseconds()) / 1000})
		}
		all.Submissions = append(all.Submissions, result)
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(all)
}

// WriteCSV writes a row for each result, with a column for each size.
func WriteCSV(w io.Writer, results []*Result) error {
	rows := [][]string{{"submission", "result", "passed", "sizes", "failed at", "message"}}
	for _, run := range results[0].Sizes {
		rows[0] = append(rows[0], fmt.Sprintf("n=%d", run.N))
	}
	for _, r := range results {
		outcome, failedAt := judge.Right, ""
		if failure, failed := r.Failure(); failed {
			outcome, failedAt = failure.Outcome, strconv.Itoa(failure.N)
		}
		row := []string{words.Cell(r.Name), string(outcome), strconv.Itoa(len(r.Passed())), strconv.Itoa(len(r.Sizes)), failedAt, words.Cell(r.Headline())}
		for _, run := range r.Sizes {
			row = append(row, string(run.Outcome))
		}
		rows = append(rows, row)
	}
	return csv.NewWriter(w).WriteAll(rows)
}

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Cases    []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Seconds string        `xml:"time,attr"`
	Failure *junitFailure `xml:"failure"`
}

type junitFailure struct {
	Type    judge.Outcome `xml:"type,attr"`
	Message string        `xml:"message,attr"`
	Text    string        `xml:",chardata"`
}

// WriteJUnit writes a suite for each result, with a case for each size. explain gives the text of a result's smallest failure.
func WriteJUnit(w io.Writer, results []*Result, explain func(*Result) string) error {
	var all struct {
		XMLName  xml.Name     `xml:"testsuites"`
		Tests    int          `xml:"tests,attr"`
		Failures int          `xml:"failures,attr"`
		Suites   []junitSuite `xml:"testsuite"`
	}
	for _, r := range results {
		suite := junitSuite{Name: words.Printable(r.Name), Tests: len(r.Sizes)}
		for _, run := range r.Sizes {
			test := junitCase{fmt.Sprintf("n = %d", run.N), suite.Name, fmt.Sprintf("%.3f", run.Time.Seconds()), nil}
			if run.Outcome != judge.Right {
				test.Failure = &junitFailure{run.Outcome, run.Headline, run.Headline}
				if suite.Failures++; suite.Failures == 1 {
					test.Failure.Text = explain(r)
				}
			}
			suite.Cases = append(suite.Cases, test)
		}
		all.Tests, all.Failures, all.Suites = all.Tests+suite.Tests, all.Failures+suite.Failures, append(all.Suites, suite)
	}
	encoded, err := xml.MarshalIndent(all, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, encoded)
	return err
}
