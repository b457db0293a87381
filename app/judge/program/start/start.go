// Package start lists the ways in which a program may be started, from its outline.
package start

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/words"
)

// A Start is a way to run a program for a size.
type Start struct {
	recording.Option
	// Entry is the function to call. It is nil for a script.
	Entry *runlog.Entry
	// LeetCode is the task of the LeetCode problem that the function is named after, if any.
	LeetCode judge.Task
	// Guessed says that there is little evidence for this start, so it is used only if the program is right with it.
	Guessed bool
	// OwnN is the size that a script sets for itself. It is 0 if the script reads n, or shows none.
	OwnN int
	// OneSize says that the script can only be run as it is written.
	OneSize bool
	// Repeats says that the number OwnN is in the script more than once. Derives says that it has numbers which may be
	// worked out from OwnN, such as 15 for 8. In both cases, changing the size may break a right script.
	Repeats, Derives bool
	// Removed are the names that were set by the top-level statements which we left out.
	Removed []string

	source string
	sizes  []recording.Span // where the script has OwnN
	prefix string           // what the standard input has before n
}

func (s Start) Request(n int) runlog.Request {
	source := s.source
	if !s.OneSize && len(s.sizes) > 0 {
		source = withSize(source, s.sizes, n)
	}
	request := runlog.Request{Source: source, Entry: s.Entry, N: n, Arguments: []string{}, Stdin: s.prefix + strconv.Itoa(n) + "\n"}
	if !s.OneSize && s.OwnN == 0 {
		request.Arguments = []string{strconv.Itoa(n)}
	}
	return request
}

// Source returns the text that this start runs, before n is written into it. Its lines are numbered as the learner's are.
func (s Start) Source() string { return s.source }

// Edited returns the start for another text of the program, in which only one line differs.
func (s Start) Edited(source string, line int) Start {
	s.sizes = movedByEdit(s.sizes, line, lineOf(s.source, line), lineOf(source, line))
	s.source = source
	return s
}

// AsWritten returns the start that runs a script with its own size only.
func (s Start) AsWritten() Start {
	s.Option = option("as written", "running it as it is written")
	s.OneSize = true
	return s
}

// Find returns the ways to start a program, the likeliest first.
func Find(source string, outline runlog.Outline) []Start {
	var leetCode, scripts, sure, guessed []Start
	for _, function := range functions(source, outline) {
		switch {
		case function.LeetCode != "":
			leetCode = append(leetCode, function)
		case function.Guessed:
			guessed = append(guessed, function)
		default:
			sure = append(sure, function)
		}
	}
	if outline.Mentions("argv", "parse_args") {
		scripts = append(scripts, Start{Option: option("argument", "running it with n as its argument"), source: source})
	}
	if outline.Mentions("input", "raw_input", "stdin", "open", "readFileSync", "prompt") {
		scripts = append(scripts,
			Start{Option: option("input", "running it with n as its input"), source: source},
			Start{Option: option("cases", "running it with 1 test case and then n as its input"), source: source, prefix: "1\n", Guessed: true},
		)
	}
	own, variable := ownSize(source, outline)
	if len(own.sizes) > 0 {
		scripts = append(scripts, own)
	}
	first := slices.Concat(leetCode, scripts)
	// If functions take the size from a variable of the script, passing them n is not enough.
	if slices.ContainsFunc(outline.Functions, func(f runlog.Function) bool { return slices.Contains(f.Uses, variable) }) {
		first = slices.Concat(scripts, leetCode)
	}
	return slices.Concat(first, sure, []Start{own.AsWritten()}, guessed)
}

func option(id, label string, args ...any) recording.Option {
	return recording.Option{ID: id, Label: words.Say(label, args...)}
}

func plain(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

func IsSizeName(name string) bool {
	name = plain(name[strings.LastIndexByte(name, '.')+1:])
	isPart := func(part string) bool { return strings.Contains(name, part) }
	return slices.Contains([]string{"n", "a", "num", "number"}, name) || slices.ContainsFunc([]string{"size", "queens", "dim"}, isPart)
}

var leetCodeTasks = map[string]judge.Task{"solvenqueens": judge.All, "totalnqueens": judge.Count}

// functions returns a start for each function that can be called with n alone. Functions that no other calls come first.
func functions(source string, outline runlog.Outline) []Start {
	const mostFunctions, mostStarts = 200, 8
	all := outline.Functions[:min(len(outline.Functions), mostFunctions)]
	var starts []Start
	for _, function := range all {
		if start, canStart := startWith(function, all, outline.Statements); canStart && !slices.ContainsFunc(starts, func(s Start) bool { return s.ID == start.ID }) {
			starts = append(starts, start)
		}
	}
	rank := func(s Start) int {
		isUsed := slices.ContainsFunc(all, func(f runlog.Function) bool { return f.Name != s.Entry.Name && slices.Contains(f.Uses, s.Entry.Name) })
		return 4*count(s.LeetCode == "") + 2*count(s.Guessed) + count(isUsed)
	}
	slices.SortStableFunc(starts, func(a, b Start) int { return cmp.Compare(rank(a), rank(b)) })
	starts = starts[:min(len(starts), mostStarts)]
	for i, start := range starts {
		starts[i].source, starts[i].Removed = withoutDriver(source, outline.Statements, cmp.Or(start.Entry.Class, start.Entry.Name))
	}
	return starts
}

func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func startWith(function runlog.Function, all []runlog.Function, statements []runlog.Statement) (Start, bool) {
	var constructor runlog.Function
	if at := slices.IndexFunc(all, func(f runlog.Function) bool { return f.Constructor && f.Class == function.Class }); at >= 0 {
		constructor = all[at]
	}
	takesOne := func(f runlog.Function) bool { return len(f.Parameters) > 0 && f.Required <= 1 }
	entry := &runlog.Entry{Name: function.Name, Class: function.Class}
	var call, parameter string
	switch {
	case function.Constructor:
		return Start{}, false
	case takesOne(constructor) && function.Required == 0:
		entry.SizeToClass = true
		call, parameter = function.Class+"(n)."+function.Name+"()", constructor.Parameters[0]
	case takesOne(function) && constructor.Required == 0:
		call, parameter = function.Name+"(n)", function.Parameters[0]
	default:
		return Start{}, false
	}
	start := Start{Entry: entry, LeetCode: leetCodeTasks[plain(function.Name)]}
	start.Option = option("call "+function.Class+"."+function.Name, "calling %s", words.Code(call))
	// If the script itself calls a recursive function with one parameter, that parameter may be a row, even if it is named n.
	isStarted := slices.ContainsFunc(statements, func(s runlog.Statement) bool {
		return !s.Defines && s.Runs && slices.Contains(s.Mentions, function.Name)
	})
	isRow := isStarted && len(function.Parameters) == 1 && slices.Contains(function.Uses, function.Name)
	start.Guessed = start.LeetCode == "" && (!IsSizeName(parameter) || isRow)
	return start, true
}
