package playback

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
)

// This file shows the program's own state: its line, calls, variables and output.

// Moment returns the program's state at the line on show.
func (p *Playhead) Moment() recording.Moment { return p.run.Moment(p.moment()) }

// LitLine is the number of the line on show, or 0.
func (p *Playhead) LitLine() int {
	return p.run.Spans[p.run.Moments[p.MomentNumber()].Span].Line
}

// An endless recursion has a thousand calls, of which only the outermost and the innermost tell anything.
const outerCalls, innerCalls = 4, 12

// mostValues is how many of a call's variables fit on its line of the stack.
const mostValues = 4

func (p *Playhead) Stack() timeline.Stack {
	calls := p.Moment().Stack
	if !p.Recorded() {
		return timeline.Stack{}
	}
	if len(calls) > 1 && calls[0].Line == 0 {
		calls = calls[1:] // We made the first call, and no line of the program did.
	}
	var frames []timeline.Frame
	for i, call := range calls {
		hidden := len(calls) - outerCalls - innerCalls
		switch {
		case hidden < 2 || i < outerCalls || i >= outerCalls+hidden:
			frames = append(frames, frameOf(call))
		case i == outerCalls:
			frames = append(frames, timeline.Frame{Name: "…", Values: words.Number(hidden) + " more calls", Row: -1})
		}
	}
	return timeline.Stack{Frames: frames}
}

func frameOf(call recording.Frame) timeline.Frame {
	var values []string
	for _, variable := range call.Variables {
		if variable.Kind == recording.Int && len(values) < mostValues {
			values = append(values, variable.Name+"\u00a0=\u00a0"+variable.Text)
		}
	}
	frame := timeline.Frame{Name: nameOf(call), Values: strings.Join(values, ", "), Row: -1, Line: call.Line}
	if call.Line > 0 {
		frame.Status = "line " + words.Number(call.Line)
	}
	return frame
}

func nameOf(call recording.Frame) string { return cmp.Or(call.Name, "top level") }

// A Scope is the variables of one call.
type Scope struct {
	Name      string
	Variables []recording.Variable
}

// Scopes returns the variables of the innermost call of each function, from the inside out.
// One that was passed on as it is, such as the board, is listed only once.
func Scopes(moment recording.Moment) (scopes []Scope) {
	var functions []string
	listed := map[[2]string]bool{}
	for _, call := range slices.Backward(moment.Stack) {
		if slices.Contains(functions, call.Name) {
			continue
		}
		functions = append(functions, call.Name)
		scope := Scope{Name: nameOf(call)}
		for _, variable := range call.Variables {
			if key := [2]string{variable.Name, variable.Text}; !listed[key] {
				listed[key] = true
				scope.Variables = append(scope.Variables, variable)
			}
		}
		if scope.Variables != nil {
			scopes = append(scopes, scope)
		}
	}
	return scopes
}
