package mutant

import (
	"regexp"
	"slices"
	"strings"
)

// A rule replaces the first group of each match in a line. A replacement may use the later groups.
type rule struct {
	kind    string
	in      string // the endings of its languages, or empty for all
	pattern *regexp.Regexp
	with    []string
}

func newRule(kind, in, pattern string, with ...string) rule {
	return rule{kind, in, regexp.MustCompile(pattern), with}
}

const (
	name    = `[A-Za-z_]\w*(?:\.\w+)*`
	operand = name + `(?:\[[^\[\]]*\])*`
	left    = `[\w)\]"'] *` // the end of a left operand, which tells a binary operator from others
	right   = ` *[\w(\["'~]`
)

var rules = []rule{
	newRule("comparison", "", left+`(<) *[^<= ]`, "<=", ">"),
	newRule("comparison", "", left+`(>) *[^>= ]`, ">=", "<"),
	newRule("comparison", "", left+`(<=)`, "<", ">="),
	newRule("comparison", "", left+`(>=)`, ">", "<=", "=="),
	newRule("comparison", "", left+`(==(=?))`, "!=$2", ">=", "<="),
	newRule("comparison", "", left+`(!=(=?))`, "==$2", "<", ">"),
	newRule("assign", "js", `[\w\]] *(===?)`, "="),
	newRule("assign", "py", `^\s*`+operand+` *(=)[^=]`, "=="),
	newRule("arithmetic", "", left+`(\+)`+right, "-"),
	newRule("arithmetic", "", left+`(-)`+right, "+"),
	newRule("arithmetic", "", `[\w)] *(\*)`+right, "+"),
	newRule("arithmetic", "", `(\+=)`, "-=", "="),
	newRule("arithmetic", "", `(-=)`, "+=", "="),
	newRule("arithmetic", "", `(\^=|\|=)`, "&=", "="),
	newRule("arithmetic", "js c cpp java", `(\+\+)`, "--"),
	newRule("arithmetic", "js c cpp java", `(--)`, "++"),
	newRule("arithmetic", "", `(<<)`, ">>"),
	newRule("arithmetic", "", `(>>)`, "<<"),
	newRule("arithmetic", "", left+`(&) *[^&= ]`, "|"),
	newRule("arithmetic", "", left+`(\|) *[^|= ]`, "&"),
	newRule("off-by-one", "", `[\w)\]]( *[-+] *1)\b`, ""),
	newRule("off-by-one", "", `(?:[^<>=!](?:<|>|<=|>=|===?|!==?) |\blet \w+ = )(`+name+`|len\(`+name+`\))(?:[:;)]|$| and | or | &&| \|\|)`, "$1 + 1", "$1 - 1"),
	newRule("constant", "", `(?:^|[^\w.])(0)\b`, "1", "-1"),
	newRule("constant", "", `(?:^|[^\w.])(1)\b`, "0", "2"),
	newRule("constant", "", `(?:^|[^\w.])(2)\b`, "1", "3"),
	newRule("boolean", "py", `\b(True)\b`, "False"),
	newRule("boolean", "py", `\b(False)\b`, "True"),
	newRule("boolean", "js c cpp java", `\b(true)\b`, "false"),
	newRule("boolean", "js c cpp java", `\b(false)\b`, "true"),
	newRule("logic", "py cpp", `\b(and)\b`, "or"),
	newRule("logic", "py cpp", `\b(or)\b`, "and"),
	newRule("logic", "py", `\b(any)\(`, "all"),
	newRule("logic", "py", `\b(all)\(`, "any"),
	newRule("logic", "js c cpp java", `(&&)`, "||"),
	newRule("logic", "js c cpp java", `(\|\|)`, "&&"),
	newRule("logic", "js", `\.(some)\(`, "every"),
	newRule("logic", "js", `\.(every)\(`, "some"),
	newRule("negation", "py cpp", `\b(not )`, ""),
	newRule("negation", "js c cpp java", `(!)[\w(]`, ""),
	newRule("negation", "", ` (~)[\w(]`, ""),
	newRule("abs", "", `\b((?:Math\.)?abs)\(`, ""),
	newRule("swapped", "", `(\[([^\[\]]+)\]\[([^\[\]]+)\])`, "[$3][$2]"),
	newRule("swapped", "", `(?:[(\[,=] ?)((`+operand+`) - (`+operand+`))(?:[)\],:;]|$| [=!|&ao])`, "$3 - $2"),
	newRule("jump", "", `\b(break)\b`, "continue", "return"),
	newRule("jump", "", `\b(continue)\b`, "break", "return"),
	newRule("jump", "", `\b(return\b[\w ]*);?$`, "break", "continue"),
	newRule("dropped", "", `\b(return |yield from |yield\* )`+name+`\(`, ""),
	newRule("dropped", "", `^\s*(`+operand+` [+|]?= (?:\w+ \+ )?)`+name+`\(.*,`, ""),
	newRule("dropped", "js", `\b(if \((`+name+`\(.* [-+] 1.*\))\) return true);?$`, "$2"),
	newRule("copy", "", `[\w\]](\[:\]|\.copy\(\)|\.slice\(0?\))`, ""),
	newRule("copy", "", `\b((?:list|tuple|(?:copy\.)?(?:deep)?copy|Array\.from|structuredClone)\((`+operand+`)\))`, "$2"),
	newRule("copy", "py", `\b((?:copy\.)?deepcopy)\(`, "list"),
	newRule("copy", "js", `(\[\.\.\.(`+operand+`)\])`, "$2"),
	newRule("copy", "py", `(\[['"]{2}\.join\(\w+\) for \w+ in (`+name+`)\])`, "$2"),
	newRule("shared", "py", `(\[(\[.*\](?: \* `+name+`)?) for \w+ in range\((`+name+`)\)\])`, "[$2] * $3"),
	newRule("shared", "js", `(Array\.from\(\{ *length: (`+name+`) *\}, \(\) => (.*)\));?$`, "Array($2).fill($3)"),
	newRule("shared", "js", `(\.fill\(\w*\)\.map\(\(\) => (.*)\));?$`, ".fill($2)"),
	newRule("let", "js", `\b((?:let|var) )\w+ (?:=|of) `, ""),
	newRule("assign", "c cpp", `\(`+operand+` *(==)[^|&?]*$`, "="),
	newRule("off-by-one", "c cpp java", `(?:[^<>=!](?:[<>]=?|[=!]=)|\bint \w+ ?= ?)(`+name+`) ?(?:[;)]|&&|\|\|)`, "$1 + 1", "$1 - 1"),
	newRule("swapped", "c cpp java", `[(\[,=]((`+operand+`)-(`+operand+`))[)\],;=|&]`, "$3-$2"),
	newRule("dropped", "c cpp java", `\b(if ?\((`+name+`\(.*[-+] ?1.*\))\) return (?:true|1));$`, "$2"),
	newRule("copy", "c", `\b(strdup)\(`, ""),
	newRule("unset", "c cpp", `^\s+(?:int|long|bool)[ @]+`+operand+`( ?= ?(?:0|1|false|true|\{.*\}))[;,]`, ""),
	newRule("unset", "c", `\b(calloc\((.*), ?(s+)\));`, "malloc(($2) * $3)"),
	newRule("size", "c", `\bmalloc\(.*?( ?\* ?s{8,})\)`, ""),
	newRule("size", "c cpp java", `[(\[](2 ?\* ?(`+name+`)(?: ?[-+] ?1)?)[,)\]]`, "$2"),
	newRule("hoisted", "c cpp", `^\s+()(?:int \w+ ?= ?0|_{4,} +\w+);`, "static "),
	newRule("hoisted", "java", `^\s+()(?:int \w+(?: = 0)?|_{4,} \w+ = new _+\(\));`, "static "),
	newRule("copy", "java", `[\w\]](\.clone\(\))`, ""),
	newRule("copy", "java", `\.add\((new _{4,}\((`+operand+`)\))`, "$2"),
	newRule("logic", "java", `\.(anyMatch|noneMatch)\(`, "allMatch"),
	newRule("logic", "java", `\.(allMatch)\(`, "anyMatch"),
}

// parameterRules are for the first line of a function, and see it as it is written. They exchange references and copies.
var parameterRules = []rule{
	newRule("copy", "cpp", `(?:>|\bint|\bstring|\b[A-Z]\w+)( ?& ?)\w+[,)]`, " "),
	newRule("shared", "cpp", `[(,] ?(?:std::)?vector<[\w<>: ]+>() \w+[,)]`, "&"),
}

var mark = regexp.MustCompile(`["'][Q.] ?["']`)

// isBoilerplate reports whether a line only declares something or fetches the size.
func (m *mutator) isBoilerplate(i int) bool {
	s := m.bare(i)
	return m.boilerplate.MatchString(s) || m.defines(i) && !strings.Contains(s, ".")
}

// rewrite applies the rules to a line, and exchanges the marks of a queen and an empty square.
func (m *mutator) rewrite(i int) {
	m.apply(rules, i, m.code[i])
	for _, at := range mark.FindAllStringIndex(m.lines[i], -1) {
		if at[1] <= len(m.code[i]) && m.code[i][at[0]] == m.lines[i][at[0]] {
			m.replace("constant", i, span{at[0] + 1, at[0] + 2}, map[byte]string{'Q': ".", '.': "Q"}[m.lines[i][at[0]+1]])
		}
	}
}

// apply matches rules against one reading of a line.
func (m *mutator) apply(rules []rule, i int, code string) {
	for _, r := range rules {
		if r.in != "" && !slices.Contains(strings.Fields(r.in), m.program.ending()) {
			continue
		}
		// Each search starts at the end of the last change, since neighbouring matches may share an operand.
		for from := 0; from < len(code); {
			at := r.pattern.FindStringSubmatchIndex(code[from:])
			if at == nil {
				break
			}
			for _, with := range r.with {
				if with == "return" {
					if with = m.earlyReturn(i); with == "" {
						continue
					}
				} else if r.kind == "jump" && !m.inLoop(i) || r.kind == "hoisted" && m.inFunction(i) == m.hasNoStaticLocals {
					continue
				}
				m.replace(r.kind, i, span{from + at[2], from + at[3]}, string(r.pattern.ExpandString(nil, with, m.lines[i][from:], at)))
			}
			if from += at[3]; strings.HasPrefix(r.pattern.String(), "^") {
				break
			}
		}
	}
}
