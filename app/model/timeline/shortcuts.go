package timeline

import (
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
)

// A Shortcut is a key that works anywhere in a view that has the controls.
type Shortcut struct {
	Key    string // as KeyboardEvent.key names it, in lower case
	Cap    string // as the page names it
	Does   string
	Action task.Action
}

var Shortcuts = []Shortcut{
	{"arrowright", "→", "Step forward", Forward},
	{"arrowleft", "←", "Step back", Back},
	{" ", "Space", "Play or pause", TogglePlay{}},
	{"k", "K", "Play or pause, even while a button has the focus", TogglePlay{}},
	{"l", "L", "Turn “Line by line” on or off", ToggleByLine{}},
	{"o", "O", "Step over a call", StepOver},
	{"u", "U", "Step out of a call", StepOut},
	{"n", "N", "Next solution", NextSolution},
	{"p", "P", "Previous solution", PreviousSolution},
	{"r", "R", "Restart", Restart},
	{"e", "E", "Go to the end", End},
	{"f", "F", "Faster", ShiftSpeed(true)},
	{"s", "S", "Slower", ShiftSpeed(false)},
	{"+", "+", "Larger board", board.Grow(1)},
	{"-", "−", "Smaller board", board.Grow(-1)},
	{"escape", "Esc", "Cancel a long jump", CancelJump},
}

type ToggleShortcuts struct{}
