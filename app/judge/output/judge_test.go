package output_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/output"
	"github.com/nqueens/nqueens/internal/oracle"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/trace"
)

// judged returns a verdict as the page gets it: through JSON.
func judged(t testing.TB, text string, options judge.Options) (v judge.Verdict) {
	t.Helper()
	made, err := output.Judge(t.Context(), []byte(text), options)
	if err != nil {
		t.Fatal(err)
	}
	sent, _ := json.Marshal(made)
	if err := json.Unmarshal(sent, &v); err != nil {
		t.Fatal(err)
	}
	return v
}

func printed(lists ...[]int) string {
	var text strings.Builder
	for _, columns := range lists {
		fmt.Fprintln(&text, columns)
	}
	return text.String()
}

// staircase is a solution for any n that is not 2 or 3 more than a multiple of 6.
func staircase(n int) []int {
	columns := make([]int, n)
	for row := range columns {
		columns[row] = (2*row + 1) % (n | 1)
	}
	return columns
}

func TestWords(t *testing.T) {
	t.Parallel()
	const (
		four    = "[1, 3, 0, 2]\n[2, 0, 3, 1]\n"
		tryMore = "Now try n = 5 and n = 6."
		misread = "If an invalid board looks fine"
	)
	five, eight := oracle.Solutions(5), oracle.Solutions(8)
	for _, c := range []struct {
		text string
		n    int
		want []string // the outcome, and how each sentence of the verdict starts
	}{
		{`[["Q"]]`, 0, []string{"right", "Right: the one solution for n = 1.", tryMore}},
		{"[]", 3, []string{"right", "Right: n = 3 has no solutions.", tryMore}},
		{"", 2, []string{"right", "Right: n = 2 has no solutions.", tryMore}},
		{four, 0, []string{"right", "Right: both solutions for n = 4.", tryMore}},
		{printed(five...), 0, []string{"right", "Right: all 10 solutions for n = 5."}},

		{"[" + four + printed(five...) + "]", 0, []string{"wrong", "Wrong for n = 5: 2 invalid boards.", "Your output has 12 boards. n = 5 has 10 solutions.",
			"The boards are of mixed sizes: 2 of size 4 and 10 of size 5. That usually means a list still holds the boards of an earlier call."}},
		{four, 6, []string{"wrong", "Wrong for n = 6: 2 invalid boards and 4 missing solutions.", "Your output", "You asked for n = 6, but the boards are of size 4."}},
		{four + "[0, 0, 0, 0]", 0, []string{"wrong", "Wrong for n = 4: 1 invalid board.", "Your output", "Every clash is on a column."}},
		{four + "[3, 2, 1, 0]", 0, []string{"wrong", "Wrong", "Your output", "Every clash is on an anti-diagonal"}},
		{four + "[0, 1, 3, 2]", 0, []string{"wrong", "Wrong", "Your output", "Every clash is on a diagonal (↘) or an anti-diagonal"}},
		{"[[3, 3, 3, 3], [3, 3, 3, 3]]", 0, []string{"wrong", "Wrong", "Your output", "Every board is the same."}},
		{four + "[2, 0, 3, 9]", 0, []string{"wrong", "Wrong", "Your output", misread}},
		{strings.Repeat("Q...\n..Q.\n....\n....\n\n", 5) + ".Q..\n...Q\nQ...\n..Q.\n", 0, []string{"wrong", "Wrong for n = 4: 5 invalid boards", "Your output",
			"If your program also prints while it searches", "Every invalid board has too few queens."}},
		{"2413\n3142\n2413\n3142", 0, []string{"wrong", "Wrong for n = 4: 2 duplicates.", "Your output", "Your output counts from 1.", "Every solution is repeated"}},
		{printed(eight[:46]...), 0, []string{"wrong", "All 46 boards are valid, but n = 8 has more: 46 missing solutions.", "Your output", "Exactly the mirror images"}},
		{printed(eight[:88]...), 0, []string{"wrong", "All 88", "Your output", "Exactly the solutions with a queen on row 0, column 7 are missing."}},
		{printed(eight[:5]...), 0, []string{"wrong", "All 5", "Your output", "Every board is valid, so your program may"}},

		{"[[1, 3, 5, 0, 2, 4], [2, 5", 0, []string{"right", "Right so far: 1 valid board for n = 6.", "The output is incomplete, so there was no check for missing solutions.", "Print each"}},
		{"[[1, 3, 5, 0, 2, 4], ... 7 more items]", 0, []string{"wrong", "Wrong for n = 6: too many boards.",
			"Your program found 8 boards: 1 shown and 7 more. n = 6 has 4 solutions.", "The output is incomplete", "Print each"}},
		{"[]", 15, []string{"wrong", "Wrong for n = 15: it has solutions, but your output has none."}},

		{"[]", 0, []string{"choose", "This output says that there are no solutions, but not for which size."}},
		{"[[], [], []]", 0, []string{"choose", "Every board is an empty list"}},
		{"hello", 0, []string{"no-boards", "No boards were found in this text.", "Print the boards"}},
		{" \n", 8, []string{"no-boards", "There is no text to check.", "If your program printed nothing"}},
		{"Segmentation fault", 0, []string{"no-boards", "No boards", "It looks like an error message."}},
		{"[ [Array], [Array] ]", 0, []string{"no-boards", "No boards", "The output is incomplete", "Print each"}},
		{"1\x00 \x003\x00", 0, []string{"refused", "Some of this is not readable text.", "Text is neither", "Save the output"}},
		{strings.Repeat("Q\n", 1<<20), 0, []string{"refused", "This text has too many short rows or lists", "Check that your program stops"}},
		{four, 33, []string{"refused", "Only boards of size 1 to 32 can be checked.", "", "For the tasks"}},
		{strings.Repeat(" ", judge.MaxBytes+1), 0, []string{"refused", "This text is too long to check: the limit is 32 MB.", "Try a smaller n"}},
	} {
		v := judged(t, c.text, judge.Options{N: c.n})
		got := slices.Concat([]string{string(v.Outcome), v.Headline}, v.Summary, v.Shared, v.Advice)
		if !slices.EqualFunc(got, c.want, strings.HasPrefix) || v.Suspects == nil {
			t.Errorf("%.60q, n = %d:\n got %q\nwant %q", c.text, c.n, got, c.want)
		}
	}
}

func TestEachInvalidBoardSaysWhy(t *testing.T) {
	for text, want := range map[string]string{
		"[0, 2, 3, 1]":           "The queens on row 1, column 2 and row 2, column 3 share a diagonal.",
		"[3, 3, 3, 3]":           "The queens on row 0, column 3 and row 1, column 3 share a column. In total, 6 pairs of queens clash.",
		"QQ..\n...Q\n....\n..Q.": "The queens on row 0, column 0 and row 0, column 1 share a row.",
		".Q..\n...Q\n....\n..Q.": "It has 3 queens, not 4.",
		"....\n....\n....\n....": "It has no queens, and needs 4.",
		".Q..\n...Q\nQ...":       "It has 3 rows, not 4.",
		".Q..\n..Q\nQ...\n..Q.":  "Row 1 has 3 squares, not 4.",
		".Q..\n...Q\nQ.?.\n..Q.": "Row 2 has something that is neither a queen nor an empty square.",
		"[1, 3, 0, 2, 2]":        "It lists 5 queens, not 4.",
		"[1, 3, 0, 7]":           "It puts a queen outside the 4×4 board.",
		"[1, 3, 0, 2, 4]":        "It is 5×5, not 4×4.",
	} {
		if list := judged(t, text, judge.Options{N: 4}).InvalidBoards; list.Len() != 1 || list.At(0).Note != want {
			t.Errorf("%q: got %v, want %q", text, list.Boards, want)
		}
	}
}

func TestBoardsAreListedToBeDrawn(t *testing.T) {
	v := judged(t, "n = 4\n[1, 3, 0, 2]\n[0, 2, 3, 1]\n[1, 3, 0, 2]\n<b>done</b>\x07", judge.Options{})
	for _, c := range []struct {
		list judge.List
		want solver.Solution
		line int
	}{
		{v.InvalidBoards, solver.Solution{0, 2, 3, 1}, 3},
		{v.DuplicateBoards, solver.Solution{1, 3, 0, 2}, 4},
		{v.MissingBoards, solver.Solution{2, 0, 3, 1}, 0},
	} {
		if b := c.list.At(0); c.list.Len() != 1 || b.Size != 4 || b.Line != c.line || !slices.Equal(b.Queens(), c.want.Squares()) {
			t.Errorf("%s: got %v, want %v on line %d", c.list.Title, b, c.want, c.line)
		}
	}
	if want := "Read as 3 lists of columns for n = 4, counted from 0."; v.Reading != want {
		t.Errorf("got %q, want %q", v.Reading, want)
	}
	if diff := cmp.Diff([]judge.Line{{Number: 1, Text: "n = 4"}, {Number: 5, Text: "<b>done</b>\ufffd"}}, v.PassedOver.Lines); diff != "" {
		t.Error(diff)
	}
}

func TestEachMistakeIsNamedAndLinked(t *testing.T) {
	for _, mistake := range trace.Mistakes() {
		cursor, _ := trace.NewFaulty(5, mistake)
		var lists [][]int
		for cursor.Forward() {
			if step := cursor.Step(); step.Kind == trace.Solution {
				lists = append(lists, step.Columns())
			}
		}
		text := printed(lists...)
		switch mistake {
		case trace.NoCopy:
			text = strings.Repeat("[]\n", len(lists))
		case trace.NegativeIndex:
			text = "java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 8"
		}
		v := judged(t, text, judge.Options{N: 5})
		if mistake == trace.NoUnmark || mistake == trace.FirstOnly { // They give the same one board, so it takes another size.
			text = "n = 5\n" + text + "n = 6\n" + map[trace.Mistake]string{trace.FirstOnly: "[1, 3, 5, 0, 2, 4]"}[mistake] + "\nn = 1\n[0]"
			if v = judged(t, text, judge.Options{}); v.N != 5 {
				t.Errorf("%s: explained n = %d", mistake, v.N)
			}
		}
		at := slices.Index(v.Suspects, string(mistake))
		if at < 0 {
			t.Errorf("%s: suspects %v", mistake, v.Suspects)
			continue
		}
		step, _ := cursor.FirstWrongStep()
		d, link := v.Diagnoses[at], fmt.Sprintf("n=5&step=%d&mistake=%s", step, mistake)
		if !strings.HasPrefix(d.Title, "Consistent with") || d.Fix == "" || d.Link != link || v.Shared != nil {
			t.Errorf("%s: got %+v, want the link %s", mistake, d, link)
		}
	}
}

func TestEachChoiceSettlesItsQuestion(t *testing.T) {
	for text, want := range map[string][]judge.Options{
		"[1,3,0,2]\n[3,1,4,2]":              {{From: "0"}, {From: "1"}},
		".Q..\n...Q\nQ...\n..Q.\n[2,0,3,1]": {{Shape: "grid"}, {Shape: "columns"}},
		"[0,1,3,5,2,4]\n[0,1,4,2,5,3]":      {{N: 6}, {N: 5}},
		"No solution":                       {{N: 2}, {N: 3}, {N: 4}, {N: 5}, {N: 6}},
	} {
		v := judged(t, text, judge.Options{})
		if v.Outcome != judge.Choose {
			t.Fatalf("%q: %s", text, v.Headline)
		}
		var got []judge.Options
		for _, choice := range v.Question.Choices {
			got = append(got, choice.Options)
			if settled := judged(t, text, choice.Options); settled.N == 0 {
				t.Errorf("%q as %s: %s", text, choice.Label, settled.Headline)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: choices %v, want %v", text, got, want)
		}
	}
	if v := judged(t, "[1,3,0,2]\n.Q..\n...Q\nQ...\n..Q.", judge.Options{}); v.Outcome != judge.Wrong {
		t.Errorf("readings that agree: %s", v.Headline)
	}
}

func TestTheExamplesShownCanBeRead(t *testing.T) {
	examples := judged(t, "hello", judge.Options{}).Accepted
	if len(examples) != len(judge.Shapes) {
		t.Fatalf("examples %v", examples)
	}
	for i, example := range examples {
		texts := strings.Split(example.Text, "\n")
		if judge.Shapes[i] == "grid" {
			texts = []string{example.Text}
		}
		for _, text := range texts {
			if v := judged(t, text, judge.Options{Shape: judge.Shapes[i]}); v.Boards != 1 || v.Invalid != 0 {
				t.Errorf("%q: %s %s", text, v.Headline, v.Reading)
			}
		}
	}
}

func TestLargeBoardsAreValidatedButNotCounted(t *testing.T) {
	thirtyTwo := []int{1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31, 2, 0, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 4}
	for _, solution := range [][]int{staircase(16), staircase(25), thirtyTwo} {
		v := judged(t, printed(solution), judge.Options{})
		if v.Outcome != judge.Right || v.N != len(solution) || v.MissingChecked || !strings.HasSuffix(v.Summary[0], "there was no check for missing solutions.") {
			t.Errorf("n = %d: %s %s", len(solution), v.Headline, v.Summary)
		}
	}
	spoilt := slices.Clone(thirtyTwo)
	spoilt[31] = 31
	v := judged(t, printed(thirtyTwo, spoilt, thirtyTwo), judge.Options{})
	if v.Invalid != 1 || v.Duplicate != 1 || v.Missing != 0 || !slices.Equal(v.InvalidBoards.At(0).Queens(), solver.Solution(spoilt).Squares()) {
		t.Errorf("%s %v", v.Headline, v.InvalidBoards)
	}
}
