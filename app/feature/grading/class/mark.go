package class

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// A Mark is as much of a report as the table and the feedback need. It leaves the
// recording out, so that memory does not grow with the class. It is a stored format.
type Mark struct {
	Outcome  judge.Outcome `json:"outcome"`
	N        int           `json:"n,omitempty"`
	Headline string        `json:"headline"`
	// Cause is the same for all the marks that belong in one group.
	Cause string `json:"cause"`
	// Flag says why a person should look at the submission, if they should.
	Flag string `json:"flag,omitempty"`
	// Lines start with the one to change.
	Lines      []Line       `json:"lines,omitempty"`
	Paragraphs []words.Text `json:"paragraphs,omitempty"`
	Moment     *Moment      `json:"moment,omitempty"`
	// ShouldRetry says that the run did not come to its end, so that another try may do better.
	ShouldRetry bool `json:"shouldRetry,omitempty"`
}

// A Line is one of the program's, with a few words or none to show beside it.
type Line struct {
	Number int    `json:"number"`
	Note   string `json:"note,omitempty"`
}

// A Moment is the board when the program goes wrong.
type Moment struct {
	N       int             `json:"n"`
	Queens  []solver.Square `json:"queens,omitempty"`
	Caption words.Text      `json:"caption"`
	Square  *solver.Square  `json:"square,omitempty"`
	Attacks []solver.Attack `json:"attacks,omitempty"`
}

// These two causes are not faults.
const noVerdict, notRun = "No verdict", "Not run"

// MarkOf keeps what is needed of a result.
func MarkOf(result recording.Result) *Mark {
	r := result.Report
	m := &Mark{Outcome: r.Outcome, N: r.N, Headline: r.Headline, Cause: r.Cause}
	switch {
	case r.Outcome == judge.Right:
		m.Cause, m.Flag = "Right", r.Doubt
	case r.Outcome == judge.Unclear || r.Cause == "":
		m.Cause, m.Flag = noVerdict, noVerdict+"."
	}
	for _, mark := range r.Marks {
		m.Lines = append(m.Lines, Line{mark.Line, mark.Note})
	}
	m.Paragraphs = slices.DeleteFunc(append([]words.Text{r.Explanation}, r.Notes...), func(text words.Text) bool { return len(text) == 0 })
	if run := result.Recording; r.Board && r.Pointers != nil {
		first := r.Pointers[0]
		m.Moment = &Moment{run.N, run.QueensAt(first.Moment), first.Caption, first.Square, first.Attacks}
	}
	return m
}

// Line returns the line to change, or 0.
func (m *Mark) Line() int {
	if len(m.Lines) == 0 {
		return 0
	}
	return m.Lines[0].Number
}

// Scene draws the moment just as Run my code does.
func (m *Moment) Scene() board.Scene {
	return (&recording.Pointer{Square: m.Square, Attacks: m.Attacks}).Scene(m.N, m.Queens)
}

// Title is the outcome as the table shows it.
func (m *Mark) Title() string {
	if m.Outcome == judge.Unclear {
		return m.Cause
	}
	return words.Capital(string(m.Outcome))
}

// IsFault reports whether the program is known to be at fault.
func (m *Mark) IsFault() bool {
	return m.Outcome != judge.Right && m.Cause != noVerdict && m.Cause != notRun
}
