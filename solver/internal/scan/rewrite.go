package scan

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A rule rewrites what its pattern matches. Patterns are slow, so it is tried only on a text that has one of its hints.
type rule struct {
	hints       []string
	pattern     string
	replacement string   // as for regexp.ReplaceAllString; or else
	swaps       []string // pairs of old and new text within the match
}

const wideEmpty, wideQueen = `(\.\.|--|__|\*\*|xx|##|░░)`, `(QQ|XX|##|██|\[\])`

// No rule adds or removes a line feed.
var rules = []rule{
	// Some(1), np.int64(1), np.True_ and Just 1
	{hints: []string{"Some(", "Optional(", "np."}, pattern: `(?:Some|Optional|np\.\w+)\((\s*'?[\d.Q]+'?),?(\s*)\)`, replacement: "$1$2"},
	{hints: []string{"np.True_", "Just "}, pattern: `np\.(True|False)_|Just `, replacement: "$1"},
	// \n in a string ends a row, but not a line of the text.
	{hints: []string{`\n`}, pattern: `\\n([^a-zA-PR-Z]|$)`, replacement: RowEnd + "$1"},
	// Go and Rust print the bytes . and Q as numbers.
	{hints: []string{"46 46", "46, 46"}, pattern: `\b((46|81),? ){2,}(46|81)\b`, swaps: []string{"46", ".", "81", "Q"}},
	// [ ][Q][ ], [][Q][] and [0][1]
	{hints: []string{"][", "] [Q]", "[Q] [", "] [1]", "[ ] [", "[ Q ]"}, pattern: `(\[\])*((\[ ?(\d\d?|[^][\s]| ) ?\] ?)(\[\])*){2,}|(\[\])+\[Q\](\[\])*|\[Q\](\[\])+`,
		swaps: []string{"[]", blank + ",", "[ ] ", blank + " ", "[ ]", blank + ",", "[   ]", blank + ",", "] ", " ", "]", ",", "[", ""}},
	// {0}{1}{0}
	{hints: []string{"{0}", "{Q}"}, pattern: `(\{[^{}]\} ?){3,}`, swaps: []string{"{", "", "} ", " ", "}", " "}},
	// The dash in "Enter n :- " is no empty square.
	{hints: []string{":- "}, pattern: `([a-z] ?:)- `, replacement: "$1 "},
	// Java's [ , Q,  ,  ]
	{hints: []string{",  ,", "[ ,"}, pattern: `\[[ Q](, [ Q])+\]`, swaps: []string{"[ ", "[" + blank, ",  ", ", " + blank}},
	// .Q../...Q/Q.../..Q.
	{hints: []string{"Q/", "/Q", "../", "00/"}, pattern: `([-._*#QXxOo]{3,}/|[01]{4,}/){2,}`, swaps: []string{"/", " "}},
	// 1 - 3 - 0 - 2 and Solution 1 - 2 4 1 3
	{hints: []string{"0 - ", "1 - ", "2 - "}, pattern: `\d +- +\d+(( +- +|[ ,]+)\d+)+`, swaps: []string{"-", ">"}},
	// Four rows or more like ..QQ...., whose squares are two marks wide
	{hints: []string{"QQ", "XX", "##..", "██", "[].."}, pattern: `(?m)(^ *(` + wideEmpty + `+` + wideQueen + wideEmpty + `*|` + wideQueen + wideEmpty + `+) *$\n?){4,}`,
		swaps: []string{"..", ".", "--", "-", "__", "_", "**", "*", "xx", "x", "##", "#", "░░", "░", "QQ", "Q", "XX", "X", "██", "█", "[]", "Q"}},
	// A chequered row, whose light squares are spaces
	{hints: []string{" .Q. "}, pattern: `(?m)^\.?( \.)* ?Q ?(\. )*\.?$`, swaps: []string{" ", "."}},
	// The end of a comment, or a shell's prompt, right after a last row that has no line end
	{hints: []string{"*/", "@"}, pattern: `(?m)\*/[ \t]*$|(\s[-._*Q\d]+)[a-z][\w.-]*@`, replacement: "$1 prompt"},
	// The empty heading of a table in Markdown
	{hints: []string{"\n|:-", "\n|-", "\n| --"}, pattern: `(^|\n[^|+\n]*\n)[ |]+(\n\| ?-)|\|[ |]+(\n\|:-)`, replacement: "$1$2$3"},
	// What follows the board in a full FEN
	{hints: []string{" w - ", " b - "}, pattern: ` [wb] - -( \d+ \d+)?`},
}

// punctuation maps typographic signs back to ASCII. Editors make – and — of two and three hyphens.
var punctuation = map[string]string{
	"│┃║┆┊¦": "|", "“”„‘’‚«»″′´": `"`, "…⋯⋮": "...", "−‐‑": "-", "–": "--", "—": "---", "→⇒⟨⟩": ">", "、": ",",
}

// rewrite applies the rules, and then turns each character beyond ASCII into one byte, which has a Role.
func (t *Text) rewrite(text string) string {
	text = replaceRunes(text, asciiSpelling)
	has := Hints(text)
	for _, r := range rules {
		switch {
		case !has(r.hints...):
		case r.swaps != nil:
			text = regexp.MustCompile(r.pattern).ReplaceAllStringFunc(text, strings.NewReplacer(r.swaps...).Replace)
		default:
			text = regexp.MustCompile(r.pattern).ReplaceAllString(text, r.replacement)
		}
	}
	if has("|", ",,", ";;", "\t\t", `""`) {
		text = fillTables(text)
	}
	return replaceRunes(text, func(r rune) string { return string([]byte{t.byteFor(r)}) })
}

// replaceRunes respells the characters beyond ASCII. It calls spell once for each.
func replaceRunes(text string, spell func(rune) string) string {
	if utf8.ValidString(text) && utf8.RuneCountInString(text) == len(text) {
		return text
	}
	var respelt strings.Builder
	respelt.Grow(len(text))
	spellings := map[rune]string{}
	for _, r := range text {
		if r < utf8.RuneSelf {
			respelt.WriteByte(byte(r))
			continue
		}
		spelling, known := spellings[r]
		if !known {
			spelling = spell(r)
			spellings[r] = spelling
		}
		respelt.WriteString(spelling)
	}
	return respelt.String()
}

func asciiSpelling(r rune) string {
	for runes, spelling := range punctuation {
		if strings.ContainsRune(runes, r) {
			return spelling
		}
	}
	switch {
	case '─' <= r && r <= '╿': // Box-drawing characters become backticks, which the scanner skips.
		return "`"
	case '！' <= r && r <= '～':
		return string(r - '！' + '!')
	case unicode.IsSpace(r):
		return " "
	case unicode.In(r, unicode.Cf, unicode.Mn, unicode.Cc):
		return ""
	}
	return string(r)
}

func (t *Text) byteFor(r rune) byte {
	code := byte(firstSymbol + len(t.symbols))
	switch {
	case r == utf8.RuneError:
		return undecodable
	case unicode.IsLetter(r) || code == foreignLetter:
		return foreignLetter
	case strings.ContainsRune("♛♕👑👸", r):
		t.roles[code] = Queen
	case strings.ContainsRune("·∙⋅・□▢☐◻▫⬜░", r):
		t.roles[code] = Vacant
	default:
		t.roles[code] = Either
	}
	t.symbols = append(t.symbols, r)
	return code
}

// fillTables erases the rules of tables, and puts a blank in each empty cell of a grid's row.
func fillTables(text string) string {
	// Rows such as "Q,,," and ",,,Q" show that there are cells outside the first and the last separator.
	const queen, cells = ` *"?([^-\s\d|,;"._]|1)"? *`, `( *[,;|\t]("")?){3,} *`
	has := func(row string) bool {
		return regexp.MustCompile("(?m)^" + row + "$").MatchString(text[:min(len(text), 1<<14)])
	}
	hasFirst, hasLast := has(queen+cells), has(`("")?`+cells+queen)
	var filled strings.Builder
	filled.Grow(len(text) + len(text)/4)
	for line := range strings.Lines(text) {
		row := strings.TrimSuffix(line, "\n")
		isRule := strings.Trim(row, " +|:-") == "" && strings.Contains(row, "|") && (strings.Contains(row, "--") || strings.Contains(row, ":-"))
		if !isRule {
			filled.WriteString(fillRow(row, hasFirst, hasLast))
		}
		filled.WriteString(line[len(row):])
	}
	return filled.String()
}

func fillRow(row string, hasFirst, hasLast bool) string {
	at := strings.IndexAny(row, "|,;\t")
	if at < 0 || len(row) > 1<<10 || strings.Contains(row, "[") {
		return row
	}
	separator, written, afterTitle := row[at:at+1], 0, strings.LastIndexByte(row[:at], ':')+1
	cells := strings.Split(row[afterTitle:], separator)
	for i, cell := range cells {
		if strings.Trim(cell, ` "`) != "" {
			written++
		} else if isLast := i == len(cells)-1; i == 0 && hasFirst || isLast && hasLast || 0 < i && !isLast && (cell != "" || separator != "|" || hasFirst) {
			cells[i] = blank
		}
	}
	// Empty cells are only padding, unless the line has little but queens and a label.
	queens := strings.Count(row, "Q")
	isRow := written == 1 || queens > 0 && written <= queens+1 && written < len(cells)-2 || separator == "|" && written < 4
	if !isRow || len(cells) < 4 && separator != "|" {
		return row
	}
	return row[:afterTitle] + strings.Join(cells, separator)
}
