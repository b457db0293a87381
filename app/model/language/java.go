package language

import "slices"

var java = &Runtime{
	Download: "about 3 MB", Pace: 10_000_000, IsCompiled: true, JudgeClass: "Solution",
	Browsers:  "Chrome or Edge 119, Firefox 128, or Safari 18.2",
	Arguments: []string{"argv"},
	Reads:     []string{"System.in"},
	Prints:    []string{"System.out", "println", "printf"},
	Throws:    []string{"throw"},
	Errors:    errorsOfJava,
	Liberties: map[string]string{"main": "before Java 25, %s must be {code:public static void main(String[] args)}"},
	Slips: map[string]Slip{
		"equal strings": {Note: "compares objects, not texts", Meaning: "compares two strings with the same text, and finds them {strong:different}. " +
			"In Java, {code:==} and {code:!=} ask whether they are one and the same object. Use {code:equals} to compare their text."},
		"equal numbers": {Note: "compares objects, not numbers", Meaning: "compares two equal numbers, and finds them {strong:different}. " +
			"Each is inside an object, such as an {code:Integer}, and {code:==} and {code:!=} ask whether they are one and the same object. Use {code:equals}."},
		"shared numbers": {IsHarmless: true, Meaning: "compares two objects, and not the numbers in them. " +
			"That works here only because Java keeps one object for each number from −128 to 127. {code:equals} works for every number."},
		"removes by index": {Note: "removes by index", Meaning: "removes the item {strong:at that index}, and not the item with that value. " +
			"A list has two methods named {code:remove}, and an {code:int} chooses the one that takes an index. To remove a value, put it in {code:Integer.valueOf(…)}."},
		"removes by value": {Note: "removes by value", Meaning: "removes the item {strong:with that value}, and not the item at that index. " +
			"A list has two methods named {code:remove}, and an {code:Integer} chooses the one that takes a value. To remove by index, give it an {code:int}."},
	},
	Syntax: syntaxOfJava,
}

var errorsOfJava = []Error{
	{Part: "OutOfBoundsException Index -", Meaning: "an index cannot be negative. If it is row minus column, for a diagonal, add n to it"},
	{Part: "OutOfBoundsException", Meaning: "indexes start at 0, so the last one is the length minus 1"},
	{Part: "NullPointerException", Meaning: "a value there is null. A field or an array’s item that holds an object is null until it is given one"},
	{Part: "NegativeArraySizeException", Meaning: "an array’s length cannot be negative"},
	{Part: "ArrayStoreException", Meaning: "the array cannot hold that kind of value. A grid holds rows, so fill each row by itself"},
	{Part: "ConcurrentModificationException", Meaning: "the collection has changed since a loop over it began, or since a subList of it was taken. Use a copy there"},
	{Part: "UnsupportedOperationException", Meaning: "that collection cannot be changed in this way, as one from List.of or Arrays.asList cannot. Copy it into a new ArrayList"},
	{Part: "ExceptionInInitializerError", Meaning: "something has failed while a static field was given its first value"},
	{Part: "EmptyStackException", Meaning: "the stack is empty"},
	{Part: "NoSuchElementException", Meaning: "there is no item left to take"},
	{Part: "IllegalFormatConversionException", Meaning: "a value is not of the kind that its place in the format asks for"},

	// These are parts of javac's messages.
	{Part: "illegal character", Meaning: "that character may only look like the right one, as a curly quote does. Type it again"},
	{Part: "';' expected", Meaning: "a semicolon is missing there"},
	{Part: "reached end of file", Meaning: "a brace is never closed. The missing one may belong well above that place"},
	{Part: "class, interface, enum, or record expected", Meaning: "there may be one closing brace too many above, so that this is outside the class"},
	{Part: "illegal start of expression", Meaning: "something is out of place there. If a method starts on that line, a brace above is never closed"},
	{Part: "')' expected", Meaning: "a bracket is not closed, or something inside it is out of place"},
	{Part: "symbol:   class", Meaning: "no class has that name here. Check its spelling, and that it is imported"},
	{Part: "symbol:   method length()", Meaning: "an array has length with no brackets, a String has length(), and a list has size()"},
	{Part: "symbol:   variable length", Meaning: "an array has length, a String has length() with brackets, and a list has size()"},
	{Part: "does not override or", Meaning: "no method above has that name and those parameters. Check its spelling, and that equals takes an Object"},
	{Part: "symbol:   method", Meaning: "there is no method of that name for those arguments. Check its spelling"},
	{Part: "cannot find symbol", Meaning: "nothing has that name here. Check its spelling, and that it is declared in this block, or imported"},
	{Part: "from a static context", Meaning: "a static method, such as main, can use only what is static too, unless it first makes an object"},
	{Part: "missing return statement", Meaning: "every way through a method that has a result must end in a return"},
	{Part: "might not have been initialized", Meaning: "a local variable does not start as 0. Give it a value before it is read"},
	{Part: "unreachable statement", Meaning: "it can never run, since what comes before it always leaves, or never ends"},
	{Part: "is already defined", Meaning: "that name is already taken here"},
	{Part: "effectively final", Meaning: "a lambda can use only the local variables that never change"},
	{Part: "String cannot be converted to char", Meaning: "one character stands between single quotes. Double quotes make a String"},
	{Part: "int cannot be converted to boolean", Meaning: "a number is no condition in Java. To compare, write =="},
	{Part: "cannot be applied", Meaning: "the arguments do not fit the parameters, in their number or in their types"},
	{Part: "no suitable", Meaning: "the arguments do not fit the parameters, in their number or in their types"},
	{Part: "array required", Meaning: "only an array takes square brackets. A list has get, and a String has charAt"},
}

var syntaxOfJava = Syntax{
	Comment: "//", End: ";", And: "&&", Or: "||", Literals: []string{"true", "false", "0", "1", "-1"},
	Whole: `(?:import|package) .*|\b[A-Z]\w*<[\w ,.?<>\[\]]*>|\b(?:int|char|boolean|long|String)(?: ?\[\])+|->|::`,
	Alternatives: map[string][]string{
		"true": {"false"}, "false": {"true"}, "&&": {"||"}, "||": {"&&"}, "!": {""}, "++": {"--"}, "--": {"++"}, "Math.abs": {""},
	},
	Rewrites: slices.Concat(sharedRewrites, rewritesWithBraces, rewritesWithTypes("Math.abs"), []Rule{
		{`(` + javaOperand + `) ?== ?(` + javaOperand + `)`, "$1.equals($2)"},
		{`(` + javaOperand + `) ?!= ?(` + javaOperand + `)`, "!$1.equals($2)"},
		{`(new \w+\[)([\w.]+\])`, "${1}2 * $2"},
		{`\.remove\((.+)\);`, ".remove(Integer.valueOf($1));"},
		{`\.remove\((?:Integer\.valueOf\((.+)\)|\(Integer\) ?(.+))\);`, ".remove($1$2);"},
		{`\.remove\((\w+)\);`, ".remove((int) $1);"},
		{`([\w.]+)\.remove\(.+\);`, "$1.remove($1.size() - 1);"},
		{`(\.add\(|return )([A-Za-z_][\w.]*)(\)?;)$`, "${1}new java.util.ArrayList<>($2)$3"},
		{`(\.add\(|return |= )([A-Za-z_][\w.]*)(\)?;)$`, "$1$2.clone()$3"},
		{`\.add\(([A-Za-z_][\w.]*?)(?:\.clone\(\))?\);$`, ".add(java.util.Arrays.stream($1).map(each -> each.clone()).toArray(int[][]::new));"},
		{`\.add\(([A-Za-z_][\w.]*?)(?:\.clone\(\))?\);$`, ".add(java.util.Arrays.stream($1).map(each -> each.clone()).toArray(char[][]::new));"},
		{`Arrays\.fill\((\w+), ?(new .*)\);`, "Arrays.setAll($1, each -> $2);"},
		{`Arrays\.fill\((\w+), ?(\w+)\);`, "Arrays.setAll($1, each -> $2.clone());"},
		{`Arrays\.fill\((\w+), ?(.+)\);`, "for (var each : $1) Arrays.fill(each, $2);"},
		{`(\w+) ?= ?new char\[[^]]+\];`, "$0 Arrays.fill($1, '.');"},
		{`(\w+) ?= ?new char\[[^]]+\]\[[^]]+\];`, "$0 for (char[] each : $1) Arrays.fill(each, '.');"},
		{`([\w.\[\]]+)\.toString\(\)`, "new String($1)"},
		{`^((?:private |public )?)static ([^(]*[=;].*)$`, "$1$2"},
	}),
	Opposites: []Rule{
		{`\.add\(`, ".remove("},
		{`^([\w.]+)\.add\(.*`, "$1.remove($1.size() - 1);"},
		{`^([\w.]+)\.put\(([^,]*),.*`, "$1.remove($2);"},
		{`\.remove\(`, ".add("},
		{`\.remove\(.*size\(\).*|\.removeLast\(.*`, ".add(NUMBER);"},
		{`\.push\(.*`, ".pop();"},
		{`\.pop\(\)`, ".push(NUMBER)"},
		{`\.addLast\(.*`, ".removeLast();"},
		{`\+\+`, "--"},
		{`--`, "++"},
	},
	Tests: []Rule{
		{`^([\w.]+)\.add\((.*)\);?$`, "$1.contains($2) || "},
		{`^([\w.]+)\.add\((.*)\);?$`, "!$1.contains($2) && "},
		{`^([\w.]+\[[^]]*\]) ?=.*`, "$1 || "},
		{`^([\w.]+\[[^]]*\]) ?=.*`, "!$1 && "},
	},
	Uses: []string{"return %s", "if (%s) return true"},
}

// javaOperand matches a text between quotes, or a name with indexes and calls after it.
const javaOperand = `"[^"]*"|[A-Za-z_](?:[\w.]|\[[^]]*\]|\([^()]*\))*`
