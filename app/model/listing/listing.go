// Package listing holds the programs that the code pane shows.
//
// Each is a real file under programs/. A trailing comment such as //@place cols
// names a line's role, and the part of it that the line does; package execution
// explains the roles. //@blocked lists instead the clauses that test the column, the
// diagonal and the anti-diagonal, with semicolons between them. Readers never see
// these tags.
package listing

import (
	"embed"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver/trace"
)

//go:embed programs
var programs embed.FS

// A Method is a way to test a square.
type Method string

const (
	Sets Method = "sets"
	Scan Method = "scan"
	Bits Method = "bits"
)

// The choices, each with its default first.
var (
	Methods   = []Method{Sets, Scan, Bits}
	Languages = []language.Language{language.Python, language.JavaScript, language.Java, language.CPP, language.C, language.Go}
)

func (m Method) Title() string {
	return map[Method]string{Sets: "Three sets", Scan: "Scan", Bits: "Bit masks"}[m]
}

var toCount = map[language.Language]string{
	language.Python:     "return {code:len(found)}, or keep a counter in its place",
	language.JavaScript: "make {code:found} a number, and write {code:found++} in place of {code:found.push(…)}",
	language.Java:       "make {code:found} an {code:int}, and write {code:found++} in place of {code:found.add(…)}",
	language.CPP:        "make {code:found} an {code:int}, and write {code:found++} in place of {code:found.push_back(…)}",
	language.C:          "write {code:count++} in place of {code:keep(n)}, and return {code:count}",
	language.Go:         "make {code:found} an {code:int}, and write {code:found++} in place of the {code:append} to it",
}

// An ID picks a program.
type ID struct {
	Method   Method
	Language language.Language
	Mistake  trace.Mistake
}

func (id ID) String() string {
	return string(id.Method) + "/" + string(id.Language) + "/" + string(id.Mistake)
}

// CountingNote says what to change so that the program counts.
func (id ID) CountingNote() words.Text {
	return words.Say("To only count the solutions (LeetCode 52), %s. Then it need not build any board.", toCount[id.Language])
}

// OffsetsDiagonals reports whether the program indexes an array of diagonals by r − c + n.
func (id ID) OffsetsDiagonals() bool {
	return slices.Contains(withArrays, id.Language) && id.Mistake != trace.NegativeIndex && id.Mistake != trace.AbsDiagonal
}

// All returns every program, the faulty ones last.
func All() []ID {
	var ids []ID
	for _, method := range Methods {
		for _, in := range Languages {
			ids = append(ids, ID{Method: method, Language: in})
		}
	}
	for _, mistake := range trace.Mistakes() {
		for _, in := range Languages {
			if id := Faulty(mistake, in); id.Language == in {
				ids = append(ids, id)
			}
		}
	}
	return ids
}

type Line struct {
	Text string
	// Role and Part come from the line's tag, if it has one.
	Role, Part string
	// Clauses holds the text of each constraint's test, on the "blocked" line.
	Clauses [3]string
	// Changed says that a mistake changed this line.
	Changed bool
}

// Call writes the call of search that fills a row, as the program's signature has it.
func (id ID) Call(row int) string {
	arguments := strconv.Itoa(row)
	if slices.Contains(withArrays, id.Language) {
		arguments = "n, " + arguments
	}
	if id.Method == Bits {
		arguments += ", …"
	}
	return "search(" + arguments + ")"
}

var parsed = struct {
	sync.Mutex
	lines map[ID][]Line
}{lines: map[ID][]Line{}}

// Lines returns the program, without its tags. All callers share the result.
func (id ID) Lines() []Line {
	parsed.Lock()
	defer parsed.Unlock()
	if parsed.lines[id] == nil {
		parsed.lines[id] = id.parse()
	}
	return parsed.lines[id]
}

func (id ID) parse() (lines []Line) {
	name := id.Language.Facts().File
	file, err := programs.ReadFile(path.Join("programs", string(id.Mistake), name))
	readyMade := err == nil
	if !readyMade {
		if file, err = programs.ReadFile(path.Join("programs", string(id.Method), name)); err != nil {
			panic(err) // An ID is made from this package's own lists.
		}
	}
	// The Go programs are kept out of this module's build.
	unedited := strings.TrimPrefix(strings.TrimSpace(string(file)), "//go:build ignore\n\npackage main\n\n")
	unchanged := map[string]bool{}
	for text := range strings.SplitSeq(unedited, "\n") {
		unchanged[uncommented(parseLine(text).Text)] = true
	}
	for text := range strings.SplitSeq(id.edited(unedited), "\n") {
		line := parseLine(text)
		line.Changed = !unchanged[uncommented(line.Text)] || readyMade && line.Role == "solution"
		lines = append(lines, line)
	}
	return lines
}

func uncommented(text string) string {
	code, _, _ := strings.Cut(strings.TrimSpace(text), " //")
	return strings.TrimSpace(code)
}

func parseLine(tagged string) Line {
	text, tag, ok := strings.Cut(tagged, "//@")
	if !ok {
		text, tag, _ = strings.Cut(tagged, "#@")
	}
	role, rest, _ := strings.Cut(tag, " ")
	line := Line{Text: strings.TrimRight(text, " "), Role: role}
	if role != "blocked" {
		line.Part = rest
		return line
	}
	for i, clause := range strings.Split(rest, ";") {
		line.Clauses[i] = strings.TrimSpace(clause)
	}
	return line
}

// Source returns the program as a reader copies it.
func (id ID) Source() string {
	var source strings.Builder
	for _, line := range id.Lines() {
		source.WriteString(line.Text + "\n")
	}
	return source.String()
}

// Strategy returns the program of a strategy, by the name that links give it. Each is in Python alone.
func Strategy(name string) ID { return ID{Method: Method(name), Language: language.Python} }
