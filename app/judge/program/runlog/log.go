package runlog

import (
	"slices"
	"sort"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/recording"
)

type SiteKind string

const (
	FunctionSite  SiteKind = "function"
	StatementSite SiteKind = "statement" // any but the following
	IfSite        SiteKind = "if"
	LoopSite      SiteKind = "loop"
	ReturnSite    SiteKind = "return"
	JumpSite      SiteKind = "jump" // break or continue
	RaiseSite     SiteKind = "raise"
	TestSite      SiteKind = "test"    // a condition with no and, or or not in it
	OperandSite   SiteKind = "operand" // a value that a test looks at
)

// A Site is a place in the source. Site 0 is the whole program.
type Site struct {
	recording.Span
	Kind   SiteKind
	Text   string // its source text, or a function's name
	Parent int
	// Reads and Writes are names such as "self.board", without those of the statements inside.
	Reads, Writes []string
	// KeyOf names the container in which an operand is looked up. Member says that the
	// question is whether it is in there, rather than what is stored under it.
	KeyOf  string
	Member bool
	// Each says that a loop goes through the items of a collection or a range, and so has no condition of its own.
	Each bool
	// Indirect says which of a function's variables are a "reference" or a "pointer".
	Indirect map[string]string
}

// Mentions reports whether the site reads or writes a variable, or a part of it.
func (s Site) Mentions(variable string) bool {
	isPart := func(name string) bool { return name == variable || strings.HasPrefix(name, variable+".") }
	return slices.ContainsFunc(s.Reads, isPart) || slices.ContainsFunc(s.Writes, isPart)
}

// An EventKind has the same number in the recorders.
type EventKind int

const (
	Line     EventKind = iota + 1 // a statement starts, or a loop comes back to its first line
	NewTurn                       // a loop's body starts
	Call                          // a frame starts
	Return                        // with a Value
	Set                           // a variable has a new Value
	Test                          // whose Value is 1 or 0
	Operand                       // with a Value
	PrintOut                      // a Value
)

// An Event is one thing that the program did. Events are known by their index.
type Event struct {
	Kind EventKind
	// Frame is the running call. For a Return it is the one that ends.
	Frame int
	// Site is the running statement. A test, an operand, a loop's turn and a call have their own site instead.
	Site  int
	Value int
	// Turn is the innermost turn under way on the whole stack, or −1.
	Turn int
}

// A Frame is one call. Frame 0 is the top level, and its Caller is −1.
type Frame struct {
	Function, Caller int
	CallSite         int // the caller's statement
	Start, End       int // End is the number of events if the call never returned
	Variables        []*Variable
}

// A Turn is one run of a loop's body, or one call of a callback, from Start up to End.
type Turn struct {
	Loop, Frame int
	Start, End  int
	Outer       int // the turn around it, or −1
}

// A Variable is one frame's variable, or a field of one, such as "self.board".
type Variable struct {
	Name    string
	Frame   int
	Changes []Change
}

type Change struct{ Event, Value int }

// A Log is a recorded run, indexed for questions about it.
type Log struct {
	Sites  []Site
	Values recording.Values
	Events []Event
	Frames []Frame
	Turns  []Turn
	Slips  []Slip
	// Variables are in the order in which they appear.
	Variables []*Variable
}

// ChangeAt returns the index of the last change at or before an event, or −1.
func (v *Variable) ChangeAt(event int) int {
	return sort.Search(len(v.Changes), func(i int) bool { return v.Changes[i].Event > event }) - 1
}

// At returns the number of the variable's value just after an event.
func (v *Variable) At(event int) int {
	if index := v.ChangeAt(event); index >= 0 {
		return v.Changes[index].Value
	}
	return 0
}

// First returns a variable's first value, which for a parameter is its argument.
func (l *Log) First(v *Variable) recording.Value { return l.Values[v.Changes[0].Value] }

func (l *Log) Site(event int) Site { return l.Sites[l.Events[event].Site] }

// Within reports whether a site is another, or lies inside it.
func (l *Log) Within(site, outer int) bool {
	for site > outer {
		site = l.Sites[site].Parent
	}
	return site == outer
}

// Enclosing returns the innermost site of a kind that is or holds a site, within
// its function. It returns −1 if there is none.
func (l *Log) Enclosing(site int, kind SiteKind) int {
	for ; l.Sites[site].Kind != kind; site = l.Sites[site].Parent {
		if l.Sites[site].Kind == FunctionSite {
			return -1
		}
	}
	return site
}

// Statement returns the statement that a test or an operand is part of.
func (l *Log) Statement(site int) int {
	for l.Sites[site].Kind == TestSite || l.Sites[site].Kind == OperandSite {
		site = l.Sites[site].Parent
	}
	return site
}

// Own returns a frame's own variable, or nil.
func (l *Log) Own(frame int, name string) *Variable {
	for _, variable := range l.Frames[frame].Variables {
		if variable.Name == name {
			return variable
		}
	}
	return nil
}

// Resolve returns the variable that a name such as "self.cols.add" starts from in a frame, or nil.
func (l *Log) Resolve(frame int, name string) *Variable {
	function := l.Frames[frame].Function
	for outer := frame; outer >= 0; outer = l.Frames[outer].Caller {
		isInScope := outer == frame || l.Frames[outer].Function != function && l.Within(function, l.Frames[outer].Function)
		for prefix := name; isInScope && prefix != ""; prefix = prefix[:max(strings.LastIndexByte(prefix, '.'), 0)] {
			if variable := l.Own(outer, prefix); variable != nil {
				return variable
			}
		}
	}
	return nil
}

// IntAt returns the whole number that a name stands for in a frame just after an event.
func (l *Log) IntAt(frame int, name string, event int) (int, bool) {
	variable := l.Resolve(frame, name)
	if variable == nil {
		return 0, false
	}
	return l.Values[variable.At(event)].Int()
}

// Next returns the first event of a kind from start up to end, or −1.
func (l *Log) Next(kind EventKind, start, end int) int {
	for event := max(start, 0); event < min(end, len(l.Events)); event++ {
		if l.Events[event].Kind == kind {
			return event
		}
	}
	return -1
}

// Last returns the last event of a kind from start up to end, or −1.
func (l *Log) Last(kind EventKind, start, end int) int {
	for event := min(end, len(l.Events)) - 1; event >= max(start, 0); event-- {
		if l.Events[event].Kind == kind {
			return event
		}
	}
	return -1
}

// LastLine returns the last Line event of a frame before end, or else the frame's start.
func (l *Log) LastLine(frame, end int) int {
	start := l.Frames[frame].Start
	for event := min(end, len(l.Events)) - 1; event > start; event-- {
		if l.Events[event].Kind == Line && l.Events[event].Frame == frame {
			return event
		}
	}
	return start
}

// SameFunctionCaller returns the nearest frame of the same function further out, or −1.
func (l *Log) SameFunctionCaller(frame int) int {
	outer := l.Frames[frame].Caller
	for outer >= 0 && l.Frames[outer].Function != l.Frames[frame].Function {
		outer = l.Frames[outer].Caller
	}
	return outer
}

// IsParameter reports whether a variable got its first value from its frame's caller.
func (l *Log) IsParameter(variable *Variable) bool {
	return variable.Frame > 0 && l.Site(variable.Changes[0].Event).Kind == FunctionSite
}
