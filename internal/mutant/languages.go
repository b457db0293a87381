package mutant

import (
	"path/filepath"
	"regexp"
	"strings"
)

// A language is all that the mutator and the labeller know of one programming language.
type language struct {
	name string
	*syntax
	runner
}

// languages has a row for each ending of a file's name.
var languages = map[string]language{
	"py":   {"python", pythonSyntax, interpreter{pythonCommand, pythonDriver}},
	"js":   {"javascript", javaScriptSyntax, interpreter{nodeCommand, nodeDriver}},
	"c":    {"c", syntaxOfC, compiler{"gcc", "-std=gnu17", includesOfC, driverOfC}},
	"cpp":  {"cpp", syntaxOfC, compiler{"g++", "-std=gnu++20", includesOfCPP, driverOfCPP}},
	"java": {"java", syntaxOfJava, jdk{}},
}

// ending ignores capitals, since Turbo C wrote its files' names in them.
func (p Program) ending() string {
	return strings.ToLower(strings.TrimPrefix(filepath.Ext(p.Name), "."))
}

func (p Program) language() language { return languages[p.ending()] }

// Language returns python, javascript, c, cpp or java. It needs only the Name.
func (p Program) Language() string { return p.language().name }

// A syntax describes a language's lines. Its patterns see them without comments or the insides of strings.
type syntax struct {
	python            bool // blocks have no braces, and statements have no semicolons
	isTyped           bool // a compiler refuses a name outside its block, or in a place for another type
	hasNoStaticLocals bool // only a field can be made to last from call to call

	masks []mask

	hidden      *regexp.Regexp // comments and strings
	sizeLine    *regexp.Regexp // a line such as N = 8, with the number as its group
	definition  *regexp.Regexp // the first line of a function or a class
	boilerplate *regexp.Regexp // a line that only declares something or fetches the size
	testedCall  *regexp.Regexp // the first line of an if that tests only a call, which is its group

	self      string // what a method writes before its own name to call itself
	semicolon string // what must follow a call that stands alone
}

const (
	quoted      = `|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`
	comments    = `//.*|/\*(?s:.*?)\*/`
	nameOfSize  = `(?:n|(?:board_?)?size|(?:n|num)_?queens)`
	endOfNumber = `(?:;|[ \t\r]*(?:$|#|//))`
)

var (
	scriptSizeLine    = regexp.MustCompile(`(?im)^[ \t]*(?:(?:const|let|var) +)?` + nameOfSize + ` *= *(\d+)` + endOfNumber)
	scriptDefinition  = regexp.MustCompile(`^(?:def|class) |\bfunction\b|=> *\{$|^\w+\(.*\) *\{$`)
	scriptBoilerplate = regexp.MustCompile(`^(?:import|from|global|nonlocal|def|class|function)\b|\brequire\(|__name__|\bargv\b|\breadFileSync\b`)
)

var pythonSyntax = &syntax{
	python:   true,
	hidden:   regexp.MustCompile(`#.*|"""(?s:.*?)"""|'''(?s:.*?)'''` + quoted),
	sizeLine: scriptSizeLine, definition: scriptDefinition, boilerplate: scriptBoilerplate,
	testedCall: regexp.MustCompile(`^\s*if (` + name + `\(.*\)):$`),
	self:       "self.",
}

var javaScriptSyntax = &syntax{
	hidden:   regexp.MustCompile(comments + "|`(?s:\\\\.|[^`\\\\])*`" + `|\(/(?:\\.|[^/*\n])+/` + quoted),
	sizeLine: scriptSizeLine, definition: scriptDefinition, boilerplate: scriptBoilerplate,
	testedCall: regexp.MustCompile(`^\s*if \((` + name + `\(.*\))\) \{$`),
	self:       "this.",
}

// C++ shares this syntax. Lines for the preprocessor are hidden, as comments are.
var syntaxOfC = &syntax{
	isTyped:  true,
	masks:    masksOfC,
	hidden:   regexp.MustCompile(comments + `|#.*` + quoted),
	sizeLine: regexp.MustCompile(`(?im)^[ \t]*(?:#define +|(?:const +)?int +)` + nameOfSize + `[ =]+(\d+)` + endOfNumber),
	definition: regexp.MustCompile(`^(?:typedef )?(?:class|struct)\b[^(;=]*\{$|\] *\(.*\{$|^[A-Z]\w* ?\(.*\{$|` +
		`^(?:\w+[ @]+)+\w+ *\((?:.*\{|[^;=]*,)$`),
	boilerplate: regexp.MustCompile(`\b(?:arg[cv]|scanf|cin|sync_with_stdio)\b|` + prototype),
	testedCall:  regexp.MustCompile(`^\s*if ?\((` + name + `\(.*\))\) *\{?$`),
	semicolon:   ";",
}

var syntaxOfJava = &syntax{
	isTyped: true, hasNoStaticLocals: true,
	masks:       masksOfJava,
	hidden:      regexp.MustCompile(comments + `|"""(?s:.*?)"""` + quoted),
	sizeLine:    regexp.MustCompile(`(?im)^[ \t]*(?:(?:public|private|static|final) +)*int +` + nameOfSize + ` *= *(\d+);`),
	definition:  regexp.MustCompile(`^(?:static +)?(?:class|enum|interface)\b.*\{$|^[A-Z_]\w* ?\(.*\{$|^(?:\w+[ @]+)+\w+ *\((?:.*\{|[^;=]*,)$`),
	boilerplate: regexp.MustCompile(`\b(?:args|System\.in|nextInt|nextToken|readLine)\b`),
	testedCall:  syntaxOfC.testedCall,
	semicolon:   ";",
}
