package language

// Facts are one row of the table.
type Facts struct {
	Title string
	// File is the usual name of a source file, and Command is how "nqueens test" runs that file.
	File, Command string
	// Runtime is nil if the language does not run in the browser.
	*Runtime

	signs      func() signs
	extensions []string
}

// A Runtime is what the judge needs to run a language's programs, and to explain and mend them.
type Runtime struct {
	// Download is the size of the language's own files, in words. It is empty if they are small.
	Download string
	// Browsers names the oldest that can run it, if they are newer than those that the app needs.
	Browsers string
	// Pace is about how many calls and turns of loops its recorder runs in a second on a laptop.
	Pace int
	// IsCompiled says that a compiler checks a program first, and that loading it runs nothing until its main is called.
	IsCompiled bool
	// JudgeClass is the class in which LeetCode wants its function, if it wants one.
	JudgeClass string
	// A program that mentions these names takes arguments, reads its input, prints, or throws an error on purpose.
	Arguments, Reads, Prints, Throws []string
	// Wraps says that a negative index counts from the end of a list.
	Wraps bool
	// Errors are searched in their order.
	Errors []Error
	// Liberties says, for each kind that the recorder reports, what a judge may refuse. The name in question is %s.
	Liberties map[string]string
	// Slips has each kind of slip that the recorder notices.
	Slips map[string]Slip
	// Dialect is a language that looks like this one, and does not run. DialectPattern matches a line of it.
	Dialect, DialectPattern string
	Syntax
}

// An Error is a kind of error whose name or message has Part in it.
type Error struct {
	Part, Meaning string
	Kind          ErrorKind
}

// A Slip is code that does not do what it seems to do in one language. Meaning follows that code in a sentence, and Note stands beside its line.
type Slip struct {
	Meaning, Note string
	// IsHarmless says that the code did what it seems to do this time, by luck.
	IsHarmless bool
}

type ErrorKind int

const (
	OtherError ErrorKind = iota
	UnsetName
	BadIndent
	NoReturn
)

// Syntax is how a language writes what a small fix may need.
type Syntax struct {
	// Comment starts a comment, End ends a statement, and Nothing is a statement that does nothing.
	Comment, End, Nothing string
	And, Or               string
	// Indents says that a line's indent decides its block. Otherwise braces do.
	Indents bool
	// Whole is a pattern for parts of a line that count as one token, such as a type with brackets in it.
	Whole string
	// Literals are the constants that a flag or an empty square may hold, with true and false first.
	Literals []string
	// Alternatives gives the tokens that may have been meant in place of another, beside the operators that all languages share.
	Alternatives map[string][]string
	// Rewrites mend a line. Opposites turn a statement into one that undoes it, or that it undoes.
	// In both, NUMBER stands for each whole-number variable in turn.
	Rewrites, Opposites []Rule
	// Tests turn a statement that marks a square into the start of a condition that looks for the mark.
	Tests []Rule
	// Uses are the ways to use the result of a call, with %s for the call. Starts are the ways to give a new variable, %s, a value.
	Uses, Starts []string
}

// A Rule is a regular expression, and what may replace a match.
type Rule struct{ Pattern, With string }

var table = map[Language]Facts{
	Python:     {Title: "Python", File: "queens.py", Command: "python3 queens.py", Runtime: python, signs: signsOfPython, extensions: []string{".py"}},
	JavaScript: {Title: "JavaScript", File: "queens.js", Command: "node queens.js", Runtime: javaScript, signs: signsOfJavaScript, extensions: []string{".js", ".mjs"}},
	Go:         {Title: "Go", File: "queens.go", Command: "go run queens.go", signs: signsOfGo, extensions: []string{".go"}},
	Java:       {Title: "Java", File: "Solution.java", Command: "java Solution.java", Runtime: java, signs: signsOfJava, extensions: []string{".java"}},
	C:          {Title: "C", File: "queens.c", Command: "./a.out", Runtime: c, signs: signsOfC, extensions: []string{".c"}},
	CPP:        {Title: "C++", File: "queens.cpp", Command: "./a.out", Runtime: cpp, signs: signsOfCPP, extensions: []string{".cpp", ".cc", ".cxx", ".c++"}},
}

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

// rewritesWithBraces negate a condition or a part of one, and pass on a number without changing its variable.
var rewritesWithBraces = []Rule{
	{`\b(if|while) ?\((.*)\)( ?\{?| return.*| continue.*| break.*)$`, "$1 (!($2))$3"},
	{`(if ?\(|&& |\|\| |return )([\w.]+[\[(])`, "$1!$2"},
	{`\+\+(\w+)([,)])|(\w+)\+\+([,)])`, "$1$3 + 1$2$4"},
}

// rewritesWithTypes are for C and its relatives, given their name for abs. They
// put abs around a difference, make room for the diagonals, and take away a semicolon that ends an if or a loop too early.
func rewritesWithTypes(abs string) []Rule {
	return []Rule{
		{`([ (=])(\([^()]+-[^()]+\))`, "${1}" + abs + "$2"},
		{`([\w.\[\]]+ ?- ?[\w.\[\]]+)`, abs + "($1)"},
		{`((?:\b(?:if|while|return)\b|&&|\|\|)[^=;]*[\w\])] ?)=( ?[\w'(])`, "$1==$2"},
		{`\[(\w+ ?- ?\w+)\]`, "[$1 + NUMBER]"},
		{`\[(\w+ ?- ?\w+)\]`, "[$1 + NUMBER - 1]"},
		{`(= ?\w+ ?- ?\w+);`, "$1 + NUMBER;"},
		{`(\w[\[(])([nN][\]),])`, "${1}2 * $2"},
		{`^((?:if|for|while) ?\(.*\));( ?\{?)$`, "$1$2"},
	}
}
