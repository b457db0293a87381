package yourcode

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/timeline"
)

// A Mark picks out a line in the editor. static/code/editor-marks.js reads it.
type Mark struct {
	Line int
	Kind string
	Note string `json:",omitempty"`
	// From and To enclose the clause that is to blame.
	From, To int `json:",omitempty"`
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
	if frame, pointed := timeline.PointedFrame(&s.Playhead); pointed {
		marks = append(marks, Mark{Line: frame.Line, Kind: "cause"})
	}
	if line := s.Playhead.LitLine(); line > 0 {
		marks = append(marks, Mark{Line: line, Kind: "lit"})
	}
	blamed := s.blamedMark()
	for i, mark := range s.Report.Marks {
		if i == blamed {
			marks = append(marks, Mark{mark.Line, "blamed", mark.Note, mark.From, mark.To})
		} else {
			marks = append(marks, Mark{Line: mark.Line, Kind: "cause", Note: mark.Note})
		}
	}
	return marks
}

// blamedMark returns the index of the report's mark on the line where the program goes wrong, or else 0.
// It returns -1 if that line is on show at another moment, when it may be doing no wrong.
func (s *State) blamedMark() int {
	if len(s.Report.Pointers) == 0 || !s.Playhead.Recorded() {
		return 0
	}
	line := s.Playhead.LineAt(s.Report.Pointers[0].Moment)
	if s.Playhead.Pointer() == nil && s.Playhead.LitLine() == line {
		return -1
	}
	return max(slices.IndexFunc(s.Report.Marks, func(mark recording.Mark) bool { return mark.Line == line }), 0)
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
