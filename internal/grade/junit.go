package grade

import (
	"encoding/xml"
	"fmt"
	"io"
	"time"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/words"
)

// junitTotals are the attributes that Jenkins wants on a suite. Errors is always 0, because every size that is not right is a failure.
type junitTotals struct {
	Tests    int       `xml:"tests,attr"`
	Failures int       `xml:"failures,attr"`
	Errors   int       `xml:"errors,attr"`
	Time     junitTime `xml:"time,attr"`
}

func (t *junitTotals) count(test junitCase) {
	t.Tests, t.Time = t.Tests+1, t.Time+test.Time
	if test.Failure != nil {
		t.Failures++
	}
}

// A junitTime is written in seconds, with the three decimals that Jenkins allows.
type junitTime time.Duration

func (t junitTime) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%.3f", time.Duration(t).Seconds()), nil
}

type junitSuite struct {
	Name string `xml:"name,attr"`
	junitTotals
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Time    junitTime     `xml:"time,attr"`
	Failure *junitFailure `xml:"failure"`
	Note    string        `xml:"system-out,omitempty"`
}

type junitFailure struct {
	Type    judge.Outcome `xml:"type,attr"`
	Message string        `xml:"message,attr"`
	Text    string        `xml:",chardata"`
}

// WriteJUnit writes a suite for each result, with a case for each size.
func WriteJUnit(w io.Writer, results []*Result, say Wording) error {
	var all struct {
		XMLName xml.Name `xml:"testsuites"`
		junitTotals
		Suites []junitSuite `xml:"testsuite"`
	}
	for _, r := range results {
		suite := junitSuite{Name: words.Printable(r.Name)}
		for _, run := range r.Sizes {
			test := junitCase{Name: fmt.Sprintf("n = %d", run.N), Class: suite.Name, Time: junitTime(run.Time), Note: run.Note}
			if run.Outcome != judge.Right {
				test.Failure = &junitFailure{run.Outcome, run.Headline, run.Headline}
				if suite.Failures == 0 {
					test.Failure.Text = say.Explanation(r)
				}
			}
			suite.count(test)
			all.count(test)
			suite.Cases = append(suite.Cases, test)
		}
		all.Suites = append(all.Suites, suite)
	}
	encoded, err := xml.MarshalIndent(all, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, encoded)
	return err
}
