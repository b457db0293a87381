package language_test

import (
	"testing"

	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/listing"
)

func TestEveryListingIsRecognised(t *testing.T) {
	for _, id := range listing.All() {
		if got := language.Recognise(id.Source()); string(got) != string(id.Language) {
			t.Errorf("%s is taken for %q", id, got)
		}
	}
}

func TestSignaturesAreSourceAndOutputIsNot(t *testing.T) {
	for text, want := range map[string]language.Language{
		"class Solution:\n    def solveNQueens(self, n):\n":                              language.Python,
		"var solveNQueens = function(n) {\n};":                                           language.JavaScript,
		"class Solution {\n    public List<List<String>> solveNQueens(int n) {\n}}":      language.Java,
		"class Solution {\npublic:\n    vector<vector<string>> solveNQueens(int n) {\n}": language.CPP,
		"func solveNQueens(n int) [][]string {\n}":                                       language.Go,

		"":                                      "",
		`[[".Q..","...Q","Q...","..Q."]]`:       "",
		"=== Solution 1 ===\n. Q . .\nTotal: 2": "",
		"Traceback (most recent call last):\n  File \"a.py\", line 3\n    for c in range(n):\nNameError": "",
	} {
		if got := language.Recognise(text); got != want {
			t.Errorf("%q is taken for %q, want %q", text, got, want)
		}
	}
}

func TestCleanKeepsEveryLinesNumber(t *testing.T) {
	for text, want := range map[string]string{
		"\ufeffa\r\n\u00a0b\rc":          "a\n b\nc",
		"if a:\n\tb\n\t\tc":              "if a:\n\tb\n\t\tc",
		"if a:\n\tb\n    c\n  \td":       "if a:\n    b\n    c\n    d",
		"  if a:\n\n      b":             "if a:\n\n    b",
		"Here:\n```py\na\n```\nDone.":    "\n\na\n\n",
		"```\na":                         "\na",
		"'''\n```\nuse\n```\n'''\na = 1": "'''\n```\nuse\n```\n'''\na = 1",
	} {
		if got := language.Clean(text); got != want {
			t.Errorf("%q becomes %q, want %q", text, got, want)
		}
	}
}
