package language

import "slices"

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
		Rewrites: slices.Concat(sharedRewrites, rewritesWithBraces, []Rule{
			{`([ (])(\([^()]+ ?- ?[^()]+\))`, "${1}Math.abs$2"},
			{`([\w.\[\]]+ ?- ?[\w.\[\]]+)`, "Math.abs($1)"},
			{`(?:new )?Array\(([^()]+)\)\.fill\((.*Array.*|\[.*\])\)`, "Array.from({ length: $1 }, () => $2)"},
			{`(Array\([^()]+\))\.map`, "$1.fill().map"},
			{`(push\(|yield |return |= )([A-Za-z_][\w.]*)(\)?;?)$`, "$1[...$2]$3"},
			{`(push\(|yield |return |= )(?:\[\.\.\.)?([A-Za-z_][\w.]*)(?:\]|\.slice\(\))?(\)?;?)$`, "$1$2.map((row) => [...row])$3"},
			{`for ?\((\w+ (=|of|in))`, "for (let $1"},
			{`^\w+ = `, "let $0"},
			{`([\w\])]) = `, "$1 === "},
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
