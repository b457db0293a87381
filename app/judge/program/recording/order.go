package recording

import (
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/model/language"
)

// An Order is a program to judge, on its way from the page to a worker.
type Order struct {
	Source  string
	Choices Choices
}

// Choices overrule what would be worked out from the program. Each may be left
// zero, and one that does not fit the program is ignored.
type Choices struct {
	Language language.Language
	Task     judge.Task
	// IsAssigned says that a lecturer has set the task. It is then no sign that the program is about queens.
	IsAssigned bool
	Start      string // the ID of one of [Report.Starts]
	Reading    string // the ID of one of [Report.Readings]
	N          int    // the size to record: one of [Report.Sizes]
}
