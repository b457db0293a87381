package language

import "slices"

var c = &Runtime{
	Download: clangDownload, Pace: 5_000_000, IsCompiled: true,
	Arguments: []string{"argv"},
	Reads:     []string{"scanf", "stdin", "gets", "getchar"},
	Prints:    []string{"printf", "puts", "putchar"},
	Throws:    []string{"assert", "abort"},
	Errors:    errorsOfC,
	Liberties: libertiesOfC,
	Syntax:    syntaxOfC,
}

var cpp = &Runtime{
	Download: clangDownload, Pace: 3_000_000, IsCompiled: true, JudgeClass: "Solution",
	Arguments: c.Arguments,
	Reads:     slices.Concat(c.Reads, []string{"cin"}),
	Prints:    slices.Concat(c.Prints, []string{"cout"}),
	Throws:    c.Throws,
	Errors:    errorsOfC,
	Liberties: libertiesOfC,
	Syntax:    syntaxOfC,
}

const clangDownload = "about 26 MB"

var errorsOfC = []Error{
	// The recorder gives these names to undefined behaviour.
	{Part: "index out of range index -", Meaning: "an index cannot be negative. If it is row minus column, for a diagonal, add n to it"},
	{Part: " bytes)", Meaning: "room for n items is n times the size of one, in bytes, and their indexes go from 0 to n − 1"},
	{Part: "index out of range", Meaning: "indexes start at 0, so the last one is the length minus 1"},
	{Part: "no return", Meaning: "every way through a function that has a result must end in a return", Kind: NoReturn},
	{Part: "null pointer", Meaning: "a pointer must be given something to point to before it is used"},
	{Part: "value never set", Meaning: "a local variable, and what malloc or new gives, does not start as 0. It holds whatever was in that memory before"},
	{Part: "text with no end", Meaning: "a text needs one more character than it shows, and that one must be 0"},
	{Part: "constant text", Meaning: "a text between quotes cannot be changed. Copy it into an array first"},
	{Part: "bad shift", Meaning: "the count of a shift must be from 0 to one less than the number's bits"},
	{Part: "std::out_of_range", Meaning: "the index or the key is not in the container"},
	{Part: "std::length_error", Meaning: "the length is negative, or far too large"},

	// These are parts of Clang's messages.
	{Part: "<U+", Meaning: "that character only looks like the right one, as a curly quote does. Type it again"},
	{Part: "did you mean 'std::", Meaning: "a standard name needs std:: in front, or using namespace std"},
	{Part: "expression ('istream'", Meaning: "to read with cin, write >>"},
	{Part: "expression ('ostream'", Meaning: "to print with cout, write <<. It takes numbers, characters and texts"},
	{Part: "'const char[2]'", Meaning: "one character stands between single quotes. Double quotes make a text"},
	{Part: "expected ';'", Meaning: "a semicolon is missing there"},
	{Part: "expected '}'", Meaning: "a brace is never closed. The missing one may belong well above that place"},
	{Part: "definition is not allowed", Meaning: "a brace above is never closed, so this function seems to be inside another"},
	{Part: "extraneous closing brace", Meaning: "there is one closing brace too many, here or above"},
	{Part: "expected ')'", Meaning: "a bracket is not closed, or something inside it is out of place"},
	{Part: "undeclared identifier", Meaning: "nothing has that name here. Check its spelling, and that it is declared above this line and in this block"},
	{Part: "unknown type name", Meaning: "no type has that name here. Check its spelling"},
	{Part: "no template named", Meaning: "no type has that name here. A standard one needs std:: in front, or using namespace std"},
	{Part: "no member named", Meaning: "that type has no such member. Check its spelling"},
	{Part: "no matching", Meaning: "the arguments do not fit the parameters, in their number or in their types"},
	{Part: "arguments to function call", Meaning: "the call must have as many arguments as the function has parameters"},
	{Part: "conflicting types", Meaning: "the function is declared in another way above, or is called before it is declared"},
	{Part: "redefinition", Meaning: "that name is already taken in this block"},
	{Part: "subscripted value", Meaning: "there is one index too many, or the variable is no array"},
	{Part: "should return a value", Meaning: "this function has a result, so each return needs a value"},
	{Part: "should not return a value", Meaning: "this function is void, so a return takes no value"},
	{Part: "not assignable", Meaning: "the left side is no variable. To compare, write =="},
}

var libertiesOfC = map[string]string{
	"header":     "%s is no standard header",
	"absent":     "%s is no header that we have, so it ran without",
	"main":       "%s should be {code:int main}",
	"undeclared": "%s is used without its header",
	"taken":      "%s is also a name in {code:std}",
}

var syntaxOfC = Syntax{
	Comment: "//", End: ";", And: "&&", Or: "||", Literals: []string{"true", "false", "0", "1", "-1"},
	Whole: `# *include.*|(?:std::)?(?:vector|(?:unordered_)?(?:set|map)|pair|stack|queue|array|bitset|function) *<[\w :,<>()]*>(?: *&)?|(?:int|char|bool|void|auto|string) *[*&]+|->|::`,
	Alternatives: map[string][]string{
		"true": {"false"}, "false": {"true"}, "&&": {"||"}, "||": {"&&"}, "!": {""}, "++": {"--"}, "--": {"++"}, "abs": {""},
	},
	Rewrites: slices.Concat(sharedRewrites, rewritesWithBraces, rewritesWithTypes("abs"), []Rule{
		{`^((?:int|bool|long) (?:.*, ?)?\w+)([,;])`, "$1 = 0$2"},
		{`^((?:int|bool|char) (?:.*, ?)?\w+(?:\[[^]]+\])+)([,;])`, "$1 = {0}$2"},
		{`(\] ?= ?)\(?(\w+\[\w+\])\)?;$`, "${1}strdup($2);"},
		{`(new \w+)\((.*)\)`, "$1[$2]"},
		{`\bmalloc\(`, "calloc(1, "},
		{`^(\w+)( ?\*(\**) ?\w+ ?=.*malloc\([^()]*)\)`, "$1$2 * sizeof($1$3))"},
		{`sizeof\((int|char|bool)(\**)\)`, "sizeof($1$2*)"},
		{`\b([\w:]+<[\w :,<>]*>|int|string) (\w+[,)])`, "$1& $2"},
		{`(scanf\(.*, ?)(\w)`, "$1&$2"},
	}),
	Opposites: []Rule{
		{`\.insert\(`, ".erase("},
		{`\.erase\(`, ".insert("},
		{`\.(push|emplace)_back\(.*`, ".pop_back();"},
		{`\.pop_back\(\)`, ".push_back(NUMBER)"},
		{`\.push\(.*`, ".pop();"},
		{`\+\+`, "--"},
		{`--`, "++"},
	},
	Tests: []Rule{
		{`^([\w.]+)\.insert\((.*)\);?$`, "$1.count($2) || "},
		{`^([\w.]+)\.insert\((.*)\);?$`, "!$1.count($2) && "},
		{`^([\w.]+\[[^]]*\]) ?=.*`, "$1 || "},
		{`^([\w.]+\[[^]]*\]) ?=.*`, "!$1 && "},
	},
	Uses: []string{"return %s", "if (%s) return true", "if (%s) return 1"},
}
