package grade_test

import (
	"encoding/csv"
	"encoding/xml"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/internal/grade"
)

func failed(text string) []*grade.Result {
	return []*grade.Result{{Name: text, Sizes: []grade.TimedSize{
		{Size: judge.Size{N: 4, Outcome: judge.Right}, Time: time.Second / 3, Note: "luck"},
		{Size: judge.Size{N: 5, Outcome: judge.Wrong, Headline: text}, Time: 2 * time.Second},
	}}}
}

var wording = grade.Wording{Message: (*grade.Result).Headline, Explanation: func(r *grade.Result) string { return "why " + r.Name }}

func TestNoCellIsAFormula(t *testing.T) {
	for text, want := range map[string]string{
		"ada.py": "ada.py", "=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)", " =1": "' =1", "＝1": "'＝1",
		"\t=1": "\ufffd=1", "a\r=1": "a\ufffd=1", "a;=1": "a;'=1", `a,"=1"`: `a,"=1"`,
	} {
		var out strings.Builder
		if err := grade.WriteCSV(&out, failed(text), wording); err != nil {
			t.Fatal(err)
		}
		rows, err := csv.NewReader(strings.NewReader(out.String())).ReadAll()
		if err != nil || fmt.Sprintf("%q", rows[1]) != fmt.Sprintf("%q", []string{want, "wrong", "1", "2", "5", want, "right", "wrong"}) {
			t.Errorf("%q: got %q, %v", text, rows, err)
		}
	}
}

func TestJUnitHoldsAnyText(t *testing.T) {
	var out strings.Builder
	if err := grade.WriteJUnit(&out, failed("<a>]]>\x00&"), wording); err != nil {
		t.Fatal(err)
	}
	var got struct {
		Tests    int      `xml:"tests,attr"`
		Failures int      `xml:"failures,attr"`
		Texts    []string `xml:"testsuite>testcase>failure"`
	}
	if err := xml.Unmarshal([]byte(out.String()), &got); err != nil || fmt.Sprint(got) != "{2 1 [why <a>]]>\ufffd&]}" {
		t.Errorf("got %v, %v from\n%s", got, err, &out)
	}
}

func TestJUnitHasTheTotalsThatJenkinsWants(t *testing.T) {
	var out strings.Builder
	if err := grade.WriteJUnit(&out, append(failed("ada"), failed("bob")...), wording); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`<testsuites tests="4" failures="2" errors="0" time="4.667">`,
		`<testsuite name="bob" tests="2" failures="1" errors="0" time="2.333">`,
		`<testcase name="n = 4" classname="bob" time="0.333">`, "<system-out>luck</system-out>",
	} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("%s is not in\n%s", want, &out)
		}
	}
}

func TestParseSizes(t *testing.T) {
	for text, want := range map[string]string{
		"1-3": "[1 2 3]", "8, 4,4-5": "[4 5 8]", "4..6": "[4 5 6]", "1000000": "[1000000]",
		"": "[]", "0-3": "[]", "5-4": "[]", "four": "[]", "4,": "[]", "1-1001": "[]", "1000001": "[]",
	} {
		if sizes, err := grade.ParseSizes(text); fmt.Sprint(sizes) != want || (err != nil) != (want == "[]") {
			t.Errorf("%q: got %v, %v", text, sizes, err)
		}
	}
}
