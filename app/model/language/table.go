package language

import "slices"

// Facts are all that Go knows of a language.
type Facts struct {
	Title string
	// File is the usual name of a source file, and Command is how "nqueens test" runs that file.
	File, Command string
	// Runtime is nil if the language does not run in the browser.
	*Runtime

	signs []sign
}

// A Runtime is what the judge needs to run a language's programs, and to explain and mend them.
type Runtime struct {
	// Download is the size of the language's own files, in words. It is empty if they are small.
	Download string
	// Pace is about how many calls and turns of loops its recorder runs in a second on a laptop.
	Pace int
	// JudgeClass is the class in which LeetCode wants its function, if it wants one.
	JudgeClass string
	// A program that mentions these names takes arguments, reads its input, prints, or throws an error on purpose.
	Arguments, Reads, Prints, Throws []string
	// Wraps says that a negative index counts from the end of a list.
	Wraps bool
	// Errors are searched in their order.
	Errors []Error
	// Dialect is a language that looks like this one, and does not run. DialectPattern matches a line of it.
	Dialect, DialectPattern string
	Syntax
}

// An Error is a kind of error whose name or message has Part in it.
type Error struct {
	Part, Meaning string
	Kind          ErrorKind
}

type ErrorKind int

const (
	OtherError ErrorKind = iota
	UnsetName
	BadIndent
)

// Syntax is how a language writes what a small fix may need.
type Syntax struct {
	// Comment starts a comment, End ends a statement, and Nothing is a statement that does nothing.
	Comment, End, Nothing string
	And, Or               string
	// Indents says that a line's indent decides its block. Otherwise braces do.
	Indents bool
	// Literals are the constants that a flag or an empty square may hold, with true and false first.
	Literals []string
	// Alternatives gives the tokens that may have been meant in place of another, beside the operators that all languages share.
	Alternatives map[string][]string
	// Rewrites mend a line. Opposites turn a statement into one that undoes it, or that it undoes.
	Rewrites, Opposites []Rule
	// Tests turn a statement that marks a square into the start of a condition that looks for the mark.
	Tests []Rule
	// Uses are the ways to use the result of a call, with %s for the call. Starts are the ways to give a new variable, %s, a value.
	Uses, Starts []string
}

// A Rule is a regular expression, and what may replace a match.
type Rule struct{ Pattern, With string }

var table = map[Language]Facts{
	Python: {Title: "Python", File: "queens.py", Runtime: python, signs: []sign{
		{"def ", "("}, {"class ", ":"}, {"from ", " import "}, {"for ", " in range("}, {"elif ", ":"},
		{"", "int(input("}, {"if __name__", ""}, {"print(", ""}, {"import sys", ""}, {"import itertools", ""},
	}},
	JavaScript: {Title: "JavaScript", File: "queens.js", Runtime: javaScript, signs: []sign{
		{"function", "("}, {"const ", " = "}, {"let ", ""}, {"var ", " = "}, {"export ", "("},
		{"for", "(let "}, {"for", "(const "}, {"", "console.log("}, {"", "function("}, {"", "function ("}, {"", ") => "}, {"", " === "},
	}},
	Go: {Title: "Go", File: "queens.go", Command: "go run main.go", signs: []sign{
		{"package main", ""}, {"func ", "("}, {"", " := make("}, {"for ", " := "}, {"", "fmt.Print"},
	}},
	Java: {Title: "Java", File: "Solution.java", Command: "java Main.java", signs: []sign{
		{"import java", ""}, {"public ", "("}, {"private ", "("}, {"public class ", ""}, {"", "System.out."},
		{"", "new ArrayList"}, {"", "boolean[]"}, {"", "int[] "}, {"", "char[][] "},
	}},
	C: {Title: "C", File: "queens.c", Command: "./a.out", signs: slices.Concat(signsOfC, []sign{{"#include", ".h>"}, {"", "malloc("}})},
	CPP: {Title: "C++", File: "queens.cpp", Command: "./a.out", signs: slices.Concat(signsOfC, []sign{
		{"#include", "stream>"}, {"#include", "stdc++"}, {"using namespace", ""}, {"public:", ""},
		{"", "vector<"}, {"", "std::"}, {"cout", "<<"},
	})},
}

var signsOfC = []sign{{"#include", ""}, {"int main(", ""}, {"void ", "("}, {"bool ", "("}, {"printf(", ""}}

// Operators gives the alternatives that all the languages share.
var Operators = map[string][]string{
	"+": {"-", "*"}, "-": {"+"}, "*": {"+"}, "+=": {"-=", "="}, "-=": {"+="}, "=": {"+=", "-="},
	"<": {"<=", ">", ">=", "!=", "=="}, "<=": {"<", ">=", ">", "=="}, ">": {">=", "<", "<=", "!=", "=="}, ">=": {">", "<=", "<", "=="},
	"==": {"!=", ">=", "<=", "<", ">"}, "!=": {"==", "<", ">"},
	"break": {"continue"}, "continue": {"break"}, "<<": {">>"}, ">>": {"<<"}, "|": {"&"}, "&": {"|", "^", "& ~"}, "^": {"|"}, "|=": {"^=", "&="}, "&=": {"^=", "|="}, "^=": {"|="}, "~": {""},
}

// Keywords are the words that no value ends with.
var Keywords = []string{"if", "elif", "while", "for", "in", "return", "or", "and", "not"}

// Jumps are the statements that leave a block.
var Jumps = []string{"continue", "break", "return"}

var sharedRewrites = []Rule{
	// These make a call or an assignment of a statement that does nothing, such as queens.pop.
	{`^([\w.]+)(;?)$`, "$1()$2"},
	{`^([\w.]+)\[(\w+)\](;?)$`, "$1($2)$3"},
	{`^(\S+) ===? `, "$1 = "},
	// These exchange two indexes or the sides of a difference, and take out a minus sign or put in a complement.
	{`\[([^][]+)\]\[([^][]+)\]`, "[$2][$1]"},
	{`\b([A-Za-z_]\w*)( ?- ?)([A-Za-z_]\w*)([]),:;]| [=<>!io]|$)`, "$3$2$1$4"},
	{`([=(,&] ?)-`, "$1"},
	{`([=&] ?)(\([^()]*\|)`, "$1~$2"},
}

var python = &Runtime{
	Download: "about 7 MB", Pace: 1_000_000, JudgeClass: "Solution", Wraps: true,
	Arguments: []string{"argv", "parse_args"},
	Reads:     []string{"input", "raw_input", "stdin", "open", "read"},
	Prints:    []string{"print", "pprint", "stdout", "logging"},
	Throws:    []string{"raise", "assert"},
	Errors: []Error{
		{"Missing parentheses in call", "that form is from Python 2, and this is Python 3", OtherError},
		{"IndentationError", "", BadIndent},
		{"TabError", "", BadIndent},
		{"'xrange'", "xrange is from Python 2, and this is Python 3: write range", UnsetName},
		{"'raw_input'", "raw_input is from Python 2, and this is Python 3: write input", UnsetName},
		{"'filter'", "in Python 3 filter does not give a list: put list(…) around it", OtherError},
		{"pop from empty", "it takes an item out of a list that is empty", OtherError},
		{"IndexError", "the index is outside the list or string", OtherError},
		{"KeyError", "the set or dictionary has no such key", OtherError},
		{"cannot access local", "the function assigns to this name, which makes it a new local variable that has no value yet. " +
			"To change an outer variable, declare it global or nonlocal first", UnsetName},
		{"NameError", "no variable or function has that name here", UnsetName},
		{"ZeroDivisionError", "it divides by zero", OtherError},
		{"NoneType", "a value is None, which is also what a function gives if it returns nothing", OtherError},
		{"not support item assignment", "a string or a tuple cannot be changed in place, as a list can", OtherError},
	},
	Syntax: Syntax{
		Comment: "#", Nothing: "pass", And: "and", Or: "or", Indents: true, Literals: []string{"True", "False", "0", "1", "-1", "None"},
		Alternatives: map[string][]string{
			"True": {"False"}, "False": {"True"}, "and": {"or"}, "or": {"and"}, "not": {""}, "in": {"not in"},
			"any": {"all"}, "all": {"any"}, "abs": {""}, "//": {"/"}, "/": {"//"}, "xrange": {"range"}, "elif": {"if"},
		},
		Rewrites: slices.Concat(sharedRewrites, []Rule{
			{`\b(if|while) (.*):$`, "$1 not ($2):"},
			{`((?:if|and|or|return) )([\w.]+[\[(])`, "${1}not $2"},
			{`([ (])(\([^()]+ ?- ?[^()]+\))`, "${1}abs$2"},
			{`([\w.\[\]]+ ?- ?[\w.\[\]]+)`, "abs($1)"},
			{`\[(\[.*\] ?\* ?.+|\[.* for .*\])\] ?\* ?([\w.]+|\(.*\))`, "[$1 for _ in range($2)]"},
			{`(append\(|yield |return |= )([A-Za-z_][\w.]*)(\)?)$`, "$1$2[:]$3"},
			{`(append\(|yield |return |= )([A-Za-z_][\w.]*)(?:\[:\]|\.copy\(\))?(\)?)$`, "$1[row[:] for row in $2]$3"},
			{`def \w+\(`, "${0}self, "},
			{`input\(.*\)|sys\.argv\[1\]`, "int($0)"},
			{`range\(([^,]*\))`, "range(1, $1"},
			{`range\(1, ?`, "range("},
			{`\(\(\w+, ?(\w+)\)\)`, "($1)"},
			{`\.pop\(.+\)`, ".pop()"},
			{`\.append\(`, ".extend("},
			{`\.extend\(`, ".append("},
		}),
		Opposites: []Rule{
			{`\.add\(`, ".remove("},
			{`\.(remove|discard)\(`, ".add("},
			{`\.append\(.*`, ".pop()"},
			{`\.pop\(\)`, ".append(NUMBER)"},
			{`^(\S+\]) = .*`, "del $1"},
			{`^del (.*)`, "$1 = NUMBER"},
		},
		Tests: []Rule{
			{`^([\w.]+)\.(?:add|append)\((.*)\)$`, "$2 in $1 or "},
			{`^([\w.]+)\.(?:add|append)\((.*)\)$`, "$2 not in $1 and "},
			{`^([\w.]+\[[^]]*\]) = .*`, "$1 or "},
			{`^([\w.]+\[[^]]*\]) = .*`, "not $1 and "},
		},
		Uses: []string{"return %s", "yield from %s", "if %s: return True"},
		Starts: []string{
			"%s = 0", "%s = []", "%s = set()", "%s = True", "nonlocal %s", "global %s", "import %s",
			"from itertools import %s", "from collections import %s", "from copy import %s",
		},
	},
}

var javaScript = &Runtime{
	Pace:      20_000_000,
	Arguments: []string{"argv"},
	Reads:     []string{"stdin", "readFileSync", "createInterface", "prompt", "document"},
	Prints:    []string{"console", "stdout", "alert"},
	Throws:    []string{"throw"},
	Errors: []Error{
		{"ReferenceError", "no variable or function has that name here, or not yet", UnsetName},
		{"undefined", "a value is undefined, which is what an index outside an array gives", OtherError},
	},
	Dialect: "TypeScript", DialectPattern: `[\w)]\??: *(number|string|boolean|void|any|(Array|Set|Map)<)|new \w+<\w+|^\s*(interface|type|enum) \w+ [={]`,
	Syntax: Syntax{
		Comment: "//", End: ";", And: "&&", Or: "||", Literals: []string{"true", "false", "0", "1", "-1", "null"},
		Alternatives: map[string][]string{
			"true": {"false"}, "false": {"true"}, "&&": {"||"}, "||": {"&&"}, "!": {""}, "===": {"!==", ">=", "<="}, "!==": {"===", "<", ">"},
			"++": {"--"}, "--": {"++"}, "Math.abs": {""}, "const": {"let"}, "of": {"in"}, "in": {"of"},
		},
		Rewrites: slices.Concat(sharedRewrites, []Rule{
			{`\b(if|while) ?\((.*)\)( ?\{?| return.*| continue.*| break.*)$`, "$1 (!($2))$3"},
			{`(if ?\(|&& |\|\| |return )([\w.]+[\[(])`, "$1!$2"},
			{`([ (])(\([^()]+ ?- ?[^()]+\))`, "${1}Math.abs$2"},
			{`([\w.\[\]]+ ?- ?[\w.\[\]]+)`, "Math.abs($1)"},
			{`(?:new )?Array\(([^()]+)\)\.fill\((.*Array.*|\[.*\])\)`, "Array.from({ length: $1 }, () => $2)"},
			{`(Array\([^()]+\))\.map`, "$1.fill().map"},
			{`(push\(|yield |return |= )([A-Za-z_][\w.]*)(\)?;?)$`, "$1[...$2]$3"},
			{`(push\(|yield |return |= )(?:\[\.\.\.)?([A-Za-z_][\w.]*)(?:\]|\.slice\(\))?(\)?;?)$`, "$1$2.map((row) => [...row])$3"},
			{`for ?\((\w+ (=|of|in))`, "for (let $1"},
			{`^\w+ = `, "let $0"},
			{`([\w\])]) = `, "$1 === "},
			{`\+\+(\w+)([,)])|(\w+)\+\+([,)])`, "$1$3 + 1$2$4"},
			{`process\.argv\[2\]`, "Number($0)"},
			{`\(\[\w+, ?(\w+)\]\)`, "($1)"},
			{`\.shift\(`, ".pop("},
			{`\.some\(`, ".every("},
			{`\.every\(`, ".some("},
		}),
		Opposites: []Rule{
			{`\.add\(`, ".delete("},
			{`\.delete\(`, ".add("},
			{`\.push\(.*`, ".pop();"},
			{`\.pop\(\)`, ".push(NUMBER)"},
			{`\+\+`, "--"},
			{`--`, "++"},
		},
		Tests: []Rule{
			{`^([\w.]+)\.add\((.*)\);?$`, "$1.has($2) || "},
			{`^([\w.]+)\.add\((.*)\);?$`, "!$1.has($2) && "},
			{`^([\w.]+\[[^]]*\]) = .*`, "$1 || "},
			{`^([\w.]+\[[^]]*\]) = .*`, "!$1 && "},
		},
		Uses:   []string{"return %s", "yield* %s", "if (%s) return true"},
		Starts: []string{"let %s = 0", "let %s = []", "let %s = new Set()", "let %s = true", "%s = []", "%s = 0"},
	},
}
