package language_test

import (
	"strings"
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

func TestCIsToldFromCPlusPlusAndJava(t *testing.T) {
	for text, want := range map[string]language.Language{
		"char*** solveNQueens(int n, int* returnSize, int** returnColumnSizes) {\n}": language.C,
		"int totalNQueens(int n) {\n}":                                           language.C,
		"int\ntotalNQueens (int n)\n{\n  int count = 0;\n}":                      language.C,
		"#include<stdio.h>\n#include<conio.h>\nvoid main()\n{clrscr();getch();}": language.C,
		"place(k, i)\nint k, i;\n{\n}\nmain()\n{\n\tprintf(\"Q\");\n}":           language.C,
		"const int N = 8;\nconst int M = 9;\nint x[8];":                          language.C,
		"/* Still being typed\nint x[8];":                                        language.C,

		"class Solution {\npublic:\n    int totalNQueens(int n) {\n    }\n};": language.CPP,
		"class Solution { public: int totalNQueens(int n) { return 0; } };":   language.CPP,
		"vector <vector <string>> solveNQueens(int n)\n{\n}":                  language.CPP,

		"class Solution {\n    public int totalNQueens(int n) {\n    }\n}":                                  language.Java,
		"class Queens\n{\nint n;\nvoid place(int r)\n{\n}\nvoid show()\n{\n}\nboolean safe(int r)\n{\n}\n}": language.Java,

		"terminate called after throwing an instance of 'std::out_of_range'\n  what():  vector::_M_range_check": "",
		"q.cpp: In function 'int main()':\nq.cpp:7:5: error: expected ';'\n    7 |     int n = 8\n":             "",
		"Exception in thread \"main\" java.lang.NullPointerException\n\tat Main.main(Main.java:5)":              "",
		"malloc(): corrupted top size\nAborted (core dumped)":                                                   "",
		"Enter n: 4\n# Q # #\nlong search, 2 solutions":                                                         "",
	} {
		if got := language.Recognise(text); got != want {
			t.Errorf("%q is taken for %q, want %q", text, got, want)
		}
	}
}

func TestOneLineOfCPlusPlusOutweighsMuchC(t *testing.T) {
	program := "#include <stdio.h>\n#include <stdlib.h>\n" + strings.Repeat("void show(int n) {\n  printf(\"%d\", n);\n}\n", 30)
	for _, line := range []string{
		"void search(int r, int &count)", "void search(int& count) {", "void search(int (&board)[8]) {", "void search(Board &board) {",
		"void search(int n, int r = 0) {", "class Board", "x = new int[n];", "delete[] x;", "cin>>n;", "if (r) std::swap(a, b);",
		"#include <cstdio>", "#include<iostream.h>", "# include <bits/stdc++.h>", "for (int c : queens) {",
	} {
		for text, want := range map[string]language.Language{
			line: language.CPP, "// " + line: language.C, "/*\n" + line + "\n*/": language.C, `puts("\" ` + line + `");`: language.C,
			`putchar('"'); puts("/*");` + "\n" + line + " /**/": language.CPP,
		} {
			if got := language.Recognise(program + text); got != want {
				t.Errorf("C with %q is taken for %q, want %q", text, got, want)
			}
		}
	}
	for _, line := range []string{
		`scanf("%d", &n);`, "int bit = safe & -safe;", "int low(int a, int b) { return a & b; }", "int new = 1, class = 2;", "new[r] = delete(r);",
		"for (int i = 0, j = r ? a : b; vector < n; i++)", "#include <sys/time.h>", "#if 0 // class Board",
	} {
		if got := language.Recognise(program + line); got != language.C {
			t.Errorf("C with %q is taken for %q", line, got)
		}
	}
}

func TestAFilesNameDecidesWhatItsTextLeavesOpen(t *testing.T) {
	for file, want := range map[[2]string]language.Language{
		{"QUEENS.CPP", "int n;"}: language.CPP, {"queens.cc", "int n;"}: language.CPP, {"queens.txt", "int n;"}: language.C,
		{"queens.c", ""}: language.C, {"queens.c", "using namespace std;"}: language.CPP, {"queens.cpp", "def f():"}: language.Python,
	} {
		if got := language.OfFile(file[0], file[1]); got != want {
			t.Errorf("%q is taken for %q, want %q", file, got, want)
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
