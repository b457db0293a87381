package words

import (
	"slices"
	"testing"
)

func TestNumbersAndLists(t *testing.T) {
	for _, c := range [][2]string{
		{Number(0), "0"}, {Number(999), "999"}, {Number(1000), "1,000"}, {Number(uint64(1 << 63)), "9,223,372,036,854,775,808"},
		{Signed(-12), "−12"}, {Plural(0, "queen"), "0 queens"}, {Plural(1, "queen"), "1 queen"}, {Plural(1001, "way"), "1,001 ways"},
		{List([]string{}, "or"), ""}, {List([]string{"a"}, "or"), "a"}, {List([]string{"a", "b", "c"}, "or"), "a, b or c"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestSayPicksOutWords(t *testing.T) {
	got := Say("It is {strong:%s}: r.", "safe")
	if want := (Text{{"It is ", ""}, {"safe", "strong"}, {": r.", ""}}); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNumbersAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]int64{" 1,000 ": 1000, "10 000 000": 1e7, "1e3": 1000, "1,2": -1, "2.5": -1, "many": -1} {
		if got, _, exact := ReadNumber(text); exact != (want >= 0) || exact && got != want {
			t.Errorf("%q reads as %d, exact: %t", text, got, exact)
		}
	}
}

func TestFormulasAreFoundInASentence(t *testing.T) {
	for sentence, want := range map[string]string{
		"":                         "",
		"Row 2, column 1 is safe.": "Row 2, column 1 is safe.",
		"n = 4":                    "<n = 4>",
		"on the diagonal (r\u00a0−\u00a0c\u00a0=\u00a0−1).": "on the diagonal (<r\u00a0−\u00a0c\u00a0=\u00a0−1>).",
		"At n = 1,000, use r + c, a key":                    "At <n = 1,000>, use <r + c>, a key",
		"on 8 × 8, and/or a plan = a wish":                  "on <8 × 8>, and/or a plan = a wish",
		"c = the column":                                    "c = the column",
	} {
		got := ""
		for piece, isFormula := range SplitFormulas(sentence) {
			if isFormula {
				piece = "<" + piece + ">"
			}
			got += piece
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestShortenDoesNotCutAnEscape(t *testing.T) {
	const text = `a\x00\\b\u200b`
	for longest, want := range map[int]string{0: "…", 1: "a…", 4: "a…", 5: `a\x00…`, 6: `a\x00…`, 7: `a\x00\\…`, 13: `a\x00\\b…`, 14: text} {
		if got := Shorten(text, longest); got != want {
			t.Errorf("at %d it gives %s, want %s", longest, got, want)
		}
	}
}
