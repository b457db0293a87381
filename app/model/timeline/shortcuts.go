package timeline

import (
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
)

// A Shortcut is a key that works anywhere in a view that has the controls.
type Shortcut struct {
	Key    string // as KeyboardEvent.key names it, in lower case
	Cap    string // as the page names it
	Does   string
	Action task.Action
	// Pane must be on show, since the key stands for one of its buttons.
	Pane layout.Pane
}

var Shortcuts = []Shortcut{
	{"arrowright", "→", "Step forward", Forward, layout.Controls},
	{"arrowleft", "←", "Step back", Back, layout.Controls},
	{" ", "Space", "Play or pause", TogglePlay{}, layout.Controls},
	{"k", "K", "Play or pause, also from a button", TogglePlay{}, layout.Controls},
	{"l", "L", "Line by line, or whole steps", ToggleByLine{}, layout.Controls},
	{"o", "O", "Step over a call", StepOver, layout.Controls},
	{"u", "U", "Step out of a call", StepOut, layout.Controls},
	{"n", "N", "Next solution", NextSolution, layout.Controls},
	{"p", "P", "Previous solution", PreviousSolution, layout.Controls},
	{"r", "R", "Restart", Restart, layout.Controls},
	{"e", "E", "Go to the end", End, layout.Controls},
	{"f", "F", "Faster", ShiftSpeed(true), layout.Controls},
	{"s", "S", "Slower", ShiftSpeed(false), layout.Controls},
	{"+", "+", "Larger board", board.Grow(1), layout.Size},
	{"-", "−", "Smaller board", board.Grow(-1), layout.Size},
	{"escape", "Esc", "Cancel a long jump", CancelJump, layout.Controls},
}

type ToggleShortcuts struct{}
