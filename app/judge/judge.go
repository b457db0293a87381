// Package judge is the vocabulary that every judgement shares: the task that a program
// was set, the outcome, and the verdict on an output in sentences ready to show.
//
// The judging itself is in the packages below: output judges what a program printed, and
// program runs a program and explains it. Only workers and commands import those two, which
// keeps the checker out of the page's download.
//
// Some strings quote the learner's text. They hold no control characters, but may
// hold markup, and must be shown as text.
package judge

// A Task is what a program was asked for. Its values are those of solver/check,
// which the page must not import.
type Task string

const (
	All   Task = "all"   // every solution, once each
	One   Task = "one"   // one solution
	Some  Task = "some"  // one or more different solutions
	Count Task = "count" // the number of solutions
)

var Tasks = []Task{All, One, Some, Count}

// ProgramTasks are those that a program can be run for in the page.
var ProgramTasks = []Task{All, One, Count}

// Title names one of the [ProgramTasks] by what it asks for.
func (t Task) Title() string {
	return map[Task]string{All: "all the boards", One: "one board", Count: "the number of solutions"}[t]
}

// An Outcome is a judgement in one word. Scripts and host pages rely on these words.
type Outcome string

// Any judgement may be right or wrong.
const (
	Right Outcome = "right"
	Wrong Outcome = "wrong"
)

// These say why an output was not judged.
const (
	Choose   Outcome = "choose"    // the verdict's Question needs an answer first
	NoBoards Outcome = "no-boards" // nothing in the text could be judged
	Refused  Outcome = "refused"   // the text or the options cannot be taken
)

// These say why a program that was run in the page is neither right nor wrong.
const (
	Crashed Outcome = "crashed" // or it has a syntax error
	Stopped Outcome = "stopped" // by a limit
	Unclear Outcome = "unclear"
)

// "nqueens test" also uses Crashed, but has these finer words in place of Stopped and Unclear.
const (
	TimedOut   Outcome = "timed-out"
	Flooded    Outcome = "flooded"    // it printed more than MaxBytes
	Unreadable Outcome = "unreadable" // its output could not be judged
	NotStarted Outcome = "not-started"
	Skipped    Outcome = "skipped" // after too many time-outs
)

// IsDecided reports whether an answer was read, and found right or wrong.
func (o Outcome) IsDecided() bool { return o == Right || o == Wrong }

// Sign stands for the outcome of a program where there is no room for a word.
func (o Outcome) Sign() string {
	switch o {
	case Right:
		return "✓"
	case Unclear:
		return "?"
	}
	return "✗"
}

// A Size is the outcome for one board size, out of several.
type Size struct {
	N        int     `json:"n"`
	Outcome  Outcome `json:"outcome"`
	Headline string  `json:"headline"`
}
