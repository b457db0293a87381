package language

import "slices"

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
