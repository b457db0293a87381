package runlog

import (
	"encoding/binary"
	"slices"
	"strconv"

	"github.com/nqueens/nqueens/app/judge/program/recording"
)

// These limits keep a forged recording from making any walk along a stack, a frame's variables or the source slow.
const (
	mostDepth     = 128
	mostVariables = 200
	mostFields    = 24
	mostSites     = 20_000
	mostChanges   = 3 * MostEvents
)

// Callback is the name that a recorder gives to an anonymous function.
const Callback = "(callback)"

// An indexer builds a log from events in their order.
type indexer struct {
	*Log
	running int
	changes int
	// For each frame: its depth, its running statement, and the innermost turn under way.
	depths, statements, turns []int
}

// Log checks and indexes the response's events. It returns nil if there are none.
func (r *Response) Log() (*Log, error) {
	count := len(r.events) / eventBytes
	if count == 0 {
		return nil, nil
	}
	if !sitesAreNested(r.Sites) || slices.ContainsFunc(r.Slips, func(slip Slip) bool { return !isIndex(slip.Event, count) }) {
		return nil, ErrGarbled
	}
	x := indexer{Log: &Log{Sites: r.Sites, Values: r.Values, Slips: r.Slips, Events: make([]Event, 0, count)}, running: -1}
	for i := range count {
		field := func(f int) int { return int(int32(binary.LittleEndian.Uint32(r.events[i*eventBytes+4*f:]))) }
		kind, frame, subject, value := EventKind(field(0)), field(1), field(2), field(3)
		if !x.fits(kind, frame, subject, value) {
			return nil, ErrGarbled
		}
		x.add(kind, frame, subject, value, count)
	}
	return x.Log, nil
}

func sitesAreNested(sites []Site) bool {
	for i, site := range sites[min(1, len(sites)):] {
		if !isIndex(site.Parent, i+1) {
			return false
		}
	}
	return isIndex(len(sites)-1, mostSites) && sites[0].Kind == FunctionSite
}

func (x *indexer) fits(kind EventKind, frame, subject, value int) bool {
	switch {
	case len(x.Events) == 0:
		return kind == Call && subject == 0 && value == 0
	case kind < Line || kind > PrintOut || !isIndex(frame, len(x.Frames)):
		return false
	case kind == Set:
		return isIndex(subject, len(x.Values)) && isIndex(value, len(x.Values))
	case kind == Call && x.depths[frame] >= mostDepth, kind == Return && frame == 0:
		return false
	default:
		return isIndex(subject, len(x.Sites)) && (isIndex(value, len(x.Values)) || kind == Test)
	}
}

func (x *indexer) add(kind EventKind, frame, subject, value, count int) {
	event := Event{Kind: kind, Frame: frame, Site: subject, Value: value}
	switch kind {
	case Call:
		event.Frame = x.startFrame(frame, subject, count)
	case Line:
		x.endTurns(frame, subject)
		x.statements[frame] = subject
	case NewTurn:
		x.startTurn(frame, subject, count)
	case Return:
		x.endTurns(frame, -1)
		x.Frames[frame].End = len(x.Events)
	case Set:
		x.set(frame, x.Values[subject].Text, value, true)
		event.Frame, event.Site = x.running, x.statements[x.running]
	case PrintOut:
		event.Site = x.statements[frame]
	}
	x.running, event.Turn = event.Frame, x.turns[event.Frame]
	if kind == Return {
		x.running = x.Frames[frame].Caller
	}
	x.Events = append(x.Events, event)
}

func (x *indexer) startFrame(caller, function, count int) int {
	frame := Frame{Function: function, Caller: -1, Start: len(x.Events), End: count}
	depth, turn := 0, -1
	if len(x.Frames) > 0 {
		frame.Caller, frame.CallSite = caller, x.statements[caller]
		depth, turn = x.depths[caller]+1, x.turns[caller]
	}
	x.Frames = append(x.Frames, frame)
	x.depths, x.statements, x.turns = append(x.depths, depth), append(x.statements, function), append(x.turns, turn)
	if x.Sites[function].Text == Callback {
		x.startTurn(len(x.Frames)-1, function, count)
	}
	return len(x.Frames) - 1
}

func (x *indexer) startTurn(frame, loop, count int) {
	x.Turns = append(x.Turns, Turn{Loop: loop, Frame: frame, Start: len(x.Events), End: count, Outer: x.turns[frame]})
	x.turns[frame] = len(x.Turns) - 1
}

// endTurns ends the frame's turns whose body does not hold a site.
func (x *indexer) endTurns(frame, site int) {
	for x.turns[frame] >= 0 {
		turn := &x.Turns[x.turns[frame]]
		if turn.Frame != frame || site != turn.Loop && x.Within(site, turn.Loop) {
			return
		}
		turn.End = len(x.Events)
		x.turns[frame] = turn.Outer
	}
}

func (x *indexer) set(frame int, name string, number int, withFields bool) {
	variable := x.Own(frame, name)
	if variable == nil {
		if number == 0 || len(x.Frames[frame].Variables) >= mostVariables || x.changes >= mostChanges {
			return
		}
		variable = &Variable{Name: name, Frame: frame}
		x.Frames[frame].Variables = append(x.Frames[frame].Variables, variable)
		x.Variables = append(x.Variables, variable)
	}
	before := variable.At(len(x.Events))
	if before == number || x.changes >= mostChanges {
		return
	}
	x.changes++
	variable.Changes = append(variable.Changes, Change{len(x.Events), number})
	if withFields {
		x.setFields(frame, name, x.Values[before], x.Values[number])
	}
}

// setFields keeps a variable for each field of an object, or of a map whose keys are words.
func (x *indexer) setFields(frame int, owner string, before, now recording.Value) {
	fields := Fields(x.Values, owner, now)
	for _, field := range Fields(x.Values, owner, before) {
		if !slices.ContainsFunc(fields, func(f Field) bool { return f.Name == field.Name }) {
			x.set(frame, field.Name, 0, false)
		}
	}
	for _, field := range fields {
		x.set(frame, field.Name, field.Value, false)
	}
}

type Field struct {
	Name  string
	Value int
}

// Fields returns the parts of a value that count as variables of their own.
func Fields(values recording.Values, owner string, value recording.Value) []Field {
	if !value.HasKeys() || len(value.Items) > 2*mostFields {
		return nil
	}
	var fields []Field
	for i := 0; i < len(value.Items); i += 2 {
		key := values[value.Items[i]]
		if key.Kind != recording.String || key.Text == "" || len(key.Text) > 40 || key.Text[0] < 'A' {
			return nil
		}
		name := owner + "." + key.Text
		if value.Kind == recording.Map {
			name = owner + "[" + strconv.Quote(key.Text) + "]"
		}
		fields = append(fields, Field{name, value.Items[i+1]})
	}
	return fields
}
