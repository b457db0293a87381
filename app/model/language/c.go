package language

import "slices"

var c = &Runtime{
	Download: clangDownload, Pace: 10_000_000, IsCompiled: true,
	Arguments: []string{"argv"},
	Reads:     []string{"scanf", "scanf_s", "stdin", "gets", "getchar"},
	Prints:    []string{"printf", "puts", "putchar"},
	Throws:    []string{"assert", "abort"},
	Syntax:    syntaxOfC,
}

var cpp = &Runtime{
	Download: clangDownload, Pace: 5_000_000, IsCompiled: true, JudgeClass: "Solution",
	Arguments: c.Arguments,
	Reads:     slices.Concat(c.Reads, []string{"cin"}),
	Prints:    slices.Concat(c.Prints, []string{"cout"}),
	Throws:    c.Throws,
	Syntax:    syntaxOfC,
}

const clangDownload = "about 26 MB"

var syntaxOfC = Syntax{
	Comment: "//", End: ";", And: "&&", Or: "||", Literals: []string{"true", "false", "0", "1", "-1"},
}
