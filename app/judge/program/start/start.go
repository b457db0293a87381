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
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/words"
)

// A Start is a way to run a program for a size.
type Start struct {
	recording.Option
	// Entry is the function to call. It is nil for a script.
	Entry *runlog.Entry
	// LeetCode is the task of the LeetCode problem that the function is named after, if any.
	LeetCode judge.Task
	// IsForJudge says that the function is written to be called from outside, so that it must work more than once.
	IsForJudge bool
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

	lines    []string
	edits    runlog.Variant // which leave out the top-level statements, or try a fix
	sizeLine int            // where the script has OwnN
	prefix   string         // what the standard input has before n
	supplied bool
}

// TakesN reports whether a script gets n as its input or argument.
func (s Start) TakesN() bool { return s.Entry == nil && s.OwnN == 0 && !s.OneSize }

func (s Start) Request(n int) runlog.Request {
	request := runlog.Request{Variant: s.variant(n), Entry: s.Entry, N: n, Supplied: s.supplied, Stdin: s.prefix + strconv.Itoa(n) + "\n"}
	if s.TakesN() {
		request.Arguments = []string{strconv.Itoa(n)}
	}
	return request
}

// Edited returns the start for the program with some of its lines changed.
func (s Start) Edited(edits runlog.Variant) Start {
	s.edits = slices.Concat(s.edits, edits)
	return s
}

// Overlaps reports whether some edits are on lines that the start has already changed.
func (s Start) Overlaps(edits runlog.Variant) bool {
	return slices.ContainsFunc(edits, func(edit runlog.Edit) bool {
		return slices.ContainsFunc(s.edits, func(own runlog.Edit) bool { return own.Line == edit.Line })
	})
}

// AsWritten returns the start that runs a script with its own size only.
func (s Start) AsWritten() Start {
	s.Option = option("as written", "running it as it is written")
	s.OneSize = true
	return s
}

// Starts are the ways to start a program, with the likeliest of each kind first.
type Starts struct {
	// The last of the Scripts runs the program as it is written.
	Scripts, Functions []Start
	// HasDriver says that the program does something when it is run, beside defining functions.
	HasDriver bool
}

func (s Starts) All() []Start { return slices.Concat(s.Scripts, s.Functions) }

func Find(lines []string, outline runlog.Outline, in *language.Runtime) Starts {
	isJudged := func(f runlog.Function) bool { return in.JudgeClass != "" && f.Class == in.JudgeClass }
	script := Start{lines: lines, supplied: slices.ContainsFunc(outline.Functions, isJudged)}
	starts := Starts{HasDriver: hasDriver(outline, in)}
	add := func(start Start, id, label string) {
		start.Option = option(id, "running it with %s", label)
		starts.Scripts = append(starts.Scripts, start)
	}
	if outline.Mentions(in.Arguments...) {
		add(script, "argument", "n as its argument")
	}
	if outline.Mentions(in.Reads...) {
		add(script, "input", "n as its input")
		cases := script
		cases.prefix, cases.Guessed = "1\n", true
		add(cases, "cases", "1 test case and then n as its input")
	}
	own, variable := ownSize(script, outline)
	if own.sizeLine > 0 {
		starts.Scripts = append(starts.Scripts, own)
	}
	starts.Scripts = append(starts.Scripts, own.AsWritten())

	// If functions take the size from a variable of the script, passing them n is not enough.
	sharesSize := starts.HasDriver && slices.ContainsFunc(outline.Functions, func(f runlog.Function) bool { return slices.Contains(f.Uses, variable) })
	for _, start := range functions(script, outline) {
		if in.IsCompiled {
			start.Guessed = start.Guessed || starts.HasDriver && start.LeetCode == "" && mayNeedMain(outline, start.Entry.Name)
		} else {
			start.edits, start.Removed = withoutDriver(script.lines, outline.Statements, cmp.Or(start.Entry.Class, start.Entry.Name), in)
		}
		start.Guessed = start.Guessed || sharesSize
		start.IsForJudge = !start.Guessed && (!starts.HasDriver || start.LeetCode != "" && start.Entry.Class == in.JudgeClass)
		starts.Functions = append(starts.Functions, start)
	}
	return starts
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
func functions(script Start, outline runlog.Outline) []Start {
	const mostFunctions, mostStarts = 200, 8
	all := outline.Functions[:min(len(outline.Functions), mostFunctions)]
	var starts []Start
	for _, function := range all {
		if start, canStart := startWith(script, function, all, outline.Statements); canStart && !slices.ContainsFunc(starts, func(s Start) bool { return s.ID == start.ID }) {
			starts = append(starts, start)
		}
	}
	rank := func(s Start) int {
		isUsed := slices.ContainsFunc(all, func(f runlog.Function) bool { return f.Name != s.Entry.Name && slices.Contains(f.Uses, s.Entry.Name) })
		return 4*count(s.LeetCode == "") + 2*count(s.Guessed) + count(isUsed)
	}
	slices.SortStableFunc(starts, func(a, b Start) int { return cmp.Compare(rank(a), rank(b)) })
	return starts[:min(len(starts), mostStarts)]
}

func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func startWith(start Start, function runlog.Function, all []runlog.Function, statements []runlog.Statement) (Start, bool) {
	var constructor runlog.Function
	if at := slices.IndexFunc(all, func(f runlog.Function) bool { return f.Constructor && f.Class == function.Class }); at >= 0 {
		constructor = all[at]
	}
	takesOne := func(f runlog.Function) bool { return len(f.Parameters) > 0 && f.Required <= 1 }
	entry := &runlog.Entry{Name: function.Name, Class: function.Class}
	var call, parameter string
	switch {
	case function.Constructor || function.Unfit:
		return Start{}, false
	case takesOne(constructor) && function.Required == 0:
		entry.SizeToClass = true
		call, parameter = function.Class+"(n)."+function.Name+"()", constructor.Parameters[0]
	case takesOne(function) && constructor.Required == 0:
		call, parameter = function.Name+"(n)", function.Parameters[0]
	default:
		return Start{}, false
	}
	start.Entry, start.LeetCode = entry, leetCodeTasks[plain(function.Name)]
	start.Option = option("call "+function.Class+"."+function.Name, "calling %s", words.Code(call))
	// If the script itself calls a recursive function with one parameter, that parameter may be a row, even if it is named n.
	isStarted := slices.ContainsFunc(statements, func(s runlog.Statement) bool {
		return !s.Defines && s.Runs && slices.Contains(s.Mentions, function.Name)
	})
	isRow := isStarted && len(function.Parameters) == 1 && slices.Contains(function.Uses, function.Name)
	start.Guessed = start.LeetCode == "" && (!IsSizeName(parameter) || isRow)
	return start, true
}
