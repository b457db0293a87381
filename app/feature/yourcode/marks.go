package yourcode

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/timeline"
)

// A Mark picks out a line in the editor. static/code/editor-marks.js reads it.
type Mark struct {
	Line int
	Kind string
	Note string `json:",omitempty"`
	// From and To enclose the clause that is to blame.
	From, To int `json:",omitempty"`
	// Asked differs each time that the line is asked for, so that the editor scrolls to it again.
	Asked int `json:",omitempty"`
}

// Marks returns the editor's marks, first the one to keep in sight. There are none once the lines may have moved.
func (s *State) Marks() (marks []Mark) {
	if s.Report == nil {
		for _, line := range s.Draft.blanks() {
			marks = append(marks, Mark{Line: line, Kind: "cause", Note: "write here"})
		}
		middle := len(marks) / 2 // With that one in the middle of the editor, all are in sight.
		return slices.Concat(marks[middle:], marks[:middle])
	}
	if s.Stale() {
		return nil
	}
	if s.sought.line > 0 && s.sought.moment == s.Playhead.MomentNumber() {
		marks = append(marks, Mark{Line: s.sought.line, Kind: "cause", Asked: s.sought.times})
	}
	if frame, pointed := timeline.PointedFrame(&s.Playhead); pointed {
		marks = append(marks, Mark{Line: frame.Line, Kind: "cause"})
	}
	if line := s.Playhead.LitLine(); line > 0 {
		marks = append(marks, Mark{Line: line, Kind: "lit"})
	}
	for i, mark := range s.Report.Marks {
		if i == 0 {
			marks = append(marks, Mark{Line: mark.Line, Kind: "blamed", Note: mark.Note, From: mark.From, To: mark.To})
		} else {
			marks = append(marks, Mark{Line: mark.Line, Kind: "cause", Note: mark.Note})
		}
	}
	return marks
}

// A soughtLine is kept in sight in place of the running one, for as long as the replay stays at one moment.
type soughtLine struct{ line, moment, times int }

// ShowLine brings a line into sight in the editor.
type ShowLine int

func (a ShowLine) apply(s *State, _ *task.Effects) {
	s.Playhead.Pause()
	s.sought = soughtLine{int(a), s.Playhead.MomentNumber(), s.sought.times + 1}
}

// LitLine returns the line on show as it was run, for a screen on which the editor is out of sight.
func (s *State) LitLine() (number int, text string) {
	number = s.Playhead.LitLine()
	lines := strings.SplitN(s.ran.Source, "\n", number+1)
	if number < 1 || number > len(lines) || s.Running() {
		return 0, ""
	}
	return number, strings.TrimSpace(lines[number-1])
}
