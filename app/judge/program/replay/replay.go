// Package replay turns a log, and a reading of its board, into a run that the page can scrub.
package replay

import (
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/judge/program/infer"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/judge/program/runlog"
)

// A Replay is a run, and the way to its moments from the log's events.
type Replay struct {
	*recording.Recording
	moments []int32
	names   map[string]int32
}

// New makes the run of size n. The search may be nil.
func New(log *runlog.Log, search *infer.Search, n int) *Replay {
	r := &Replay{Recording: &recording.Recording{N: n, Values: slices.Clone(log.Values)}, names: map[string]int32{}}
	for _, site := range log.Sites {
		r.Spans = append(r.Spans, site.Span)
	}
	r.Spans[0] = recording.Span{} // The top level as a whole is on no line.
	r.addMoments(log)
	r.addFrames(log)
	r.addSteps(log, search)
	return r
}

// MomentOf returns the moment that an event belongs to.
func (r *Replay) MomentOf(event int) int { return int(r.moments[min(max(event, 0), len(r.moments)-1)]) }

// addMoments starts a moment at each statement, on the way into a call, and on the way back.
func (r *Replay) addMoments(log *runlog.Log) {
	const mostOutput = 4 << 20
	var output strings.Builder
	r.moments = make([]int32, len(log.Events))
	for i, event := range log.Events {
		switch frame := log.Frames[event.Frame]; event.Kind {
		case runlog.Line, runlog.Call:
			r.Moments = append(r.Moments, recording.MomentRow{Span: int32(event.Site), Frame: int32(event.Frame)})
		case runlog.Return:
			r.Moments = append(r.Moments, recording.MomentRow{Span: int32(frame.CallSite), Frame: int32(frame.Caller), Returned: int32(event.Value)})
		case runlog.PrintOut:
			if text := log.Values[event.Value].Text; output.Len()+len(text) <= mostOutput {
				output.WriteString(text)
			}
		}
		r.moments[i] = int32(len(r.Moments) - 1)
		r.Moments[len(r.Moments)-1].Printed = int32(output.Len())
	}
	r.Output = output.String()
}

func (r *Replay) addFrames(log *runlog.Log) {
	for _, frame := range log.Frames {
		r.Frames = append(r.Frames, recording.FrameRow{
			Name: r.name(log.Sites[frame.Function].Text), Caller: int32(frame.Caller),
			FirstVariable: int32(len(r.Variables)), CallSpan: int32(frame.CallSite),
		})
		for _, variable := range frame.Variables {
			if isShownByFields(log, variable) {
				continue
			}
			r.Variables = append(r.Variables, recording.VariableRow{Name: r.name(variable.Name), FirstChange: int32(len(r.Changes))})
			for _, change := range variable.Changes {
				r.Changes = append(r.Changes, recording.ChangeRow{Moment: r.moments[change.Event], Value: int32(change.Value)})
			}
		}
	}
}

func isShownByFields(log *runlog.Log, variable *runlog.Variable) bool {
	if strings.ContainsAny(variable.Name, ".[") {
		return false
	}
	return !slices.ContainsFunc(variable.Changes, func(change runlog.Change) bool {
		value := log.Values[change.Value]
		isBare := value.Kind == recording.Object && len(value.Items) == 0
		return change.Value != 0 && !isBare && runlog.Fields(log.Values, variable.Name, value) == nil
	})
}

// name returns the number of a value that holds a name.
func (r *Replay) name(text string) int32 {
	if r.names[text] == 0 {
		r.names[text] = int32(len(r.Values))
		r.Values = append(r.Values, recording.Value{Kind: recording.String, Text: text})
	}
	return r.names[text]
}
