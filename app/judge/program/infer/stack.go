package infer

import (
	"slices"

	"github.com/nqueens/nqueens/app/judge/program/runlog"
	"github.com/nqueens/nqueens/app/judge/program/shape"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// A number is a variable that stands for a row or a column.
type number struct {
	name   string
	coding coding
}

// A coding is how a variable stands for a row or a column.
type coding int

const (
	fromZero coding = iota
	fromOne
	asBit
	// asNewBit is a mask that a call gets with one more bit than its caller has.
	asNewBit
)

// at returns the row or column in a frame just after an event, or a negative number.
func (v number) at(log *runlog.Log, frame, event int) int {
	value, isInt := log.IntAt(frame, v.name, event)
	switch {
	case !isInt:
		return -1
	case v.coding == asBit:
		return shape.Bit(value)
	case v.coding == fromOne:
		return value - 1
	}
	return value
}

// chosenFor returns the column that a frame had chosen when it made a call.
func (v number) chosenFor(log *runlog.Log, frame, call int) int {
	if v.coding != asNewBit {
		return v.at(log, frame, log.Frames[call].Start)
	}
	passed := log.Own(call, v.name)
	own, _ := log.IntAt(frame, v.name, log.Frames[call].Start)
	if passed == nil {
		return -1
	}
	mask, _ := log.First(passed).Int()
	return shape.Bit(mask ^ own)
}

// numbersIn returns the ways to read the whole numbers that some frames have, loop variables first.
func numbersIn(log *runlog.Log, frames []int, codings ...coding) []number {
	const mostFrames, mostNames = 50, 16
	var names []string
	add := func(frame int, name string) {
		variable := log.Resolve(frame, name)
		isInt := func(change runlog.Change) bool { _, ok := log.Values[change.Value].Int(); return ok }
		if variable != nil && len(names) < mostNames && !slices.Contains(names, name) && slices.ContainsFunc(variable.Changes, isInt) {
			names = append(names, name)
		}
	}
	for _, frame := range frames[:min(len(frames), mostFrames)] {
		for site, loop := range log.Sites {
			if loop.Kind == runlog.LoopSite && log.Enclosing(site, runlog.FunctionSite) == log.Frames[frame].Function {
				for _, name := range loop.Writes {
					add(frame, name)
				}
			}
		}
		for _, variable := range log.Frames[frame].Variables {
			add(frame, variable.Name)
		}
	}
	var numbers []number
	for _, coding := range codings {
		for _, name := range names {
			numbers = append(numbers, number{name, coding})
		}
	}
	return numbers
}

// A recursion is the calls of one function that calls itself.
type recursion struct {
	frames []int
	// outer holds, for each frame, the nearest of the same function further out, or −1.
	outer map[int]int
}

func recursions(log *runlog.Log) []*recursion {
	const mostRecursions = 4
	byFunction := map[int]*recursion{}
	var found []*recursion
	for frame, call := range log.Frames {
		r := byFunction[call.Function]
		if r == nil {
			r = &recursion{outer: map[int]int{}}
			byFunction[call.Function] = r
		}
		r.frames, r.outer[frame] = append(r.frames, frame), log.SameFunctionCaller(frame)
		if r.outer[frame] >= 0 && len(found) < mostRecursions && !slices.Contains(found, r) {
			found = append(found, r)
		}
	}
	return found
}

// stackReading returns the best reading in which each recursive call stands for a queen, or nil.
func stackReading(log *runlog.Log, n int) *Search {
	var best *Search
	for _, r := range recursions(log) {
		for _, first := range r.firstRowNumbers(log) {
			for _, column := range numbersIn(log, r.frames, fromZero, fromOne, asBit, asNewBit) {
				reading := r.read(log, n, first, column)
				if reading.score > 0 && (best == nil || reading.score > best.score) {
					best = reading
				}
			}
		}
	}
	if best != nil {
		best.findTries(log)
		best.placeWhenAccepted(log)
		best.measure()
	}
	return best
}

// firstRowNumbers returns the variables with which a loop outside the recursion may place the first queen.
// The list starts with a nameless one, which stands for there being no such loop.
func (r *recursion) firstRowNumbers(log *runlog.Log) []number {
	numbers := []number{{}}
	hasSecondRoot := slices.ContainsFunc(r.frames[1:], func(frame int) bool { return r.outer[frame] < 0 })
	if turn := log.Events[log.Frames[r.frames[0]].Start].Turn; turn >= 0 && hasSecondRoot {
		numbers = append(numbers, numbersIn(log, []int{log.Turns[turn].Frame}, fromZero, fromOne)...)
	}
	return numbers[:min(len(numbers), 7)]
}

func (r *recursion) read(log *runlog.Log, n int, first, column number) *Search {
	name := log.Sites[log.Frames[r.frames[0]].Function].Text
	s := &Search{ID: "stack", N: n, Cursor: column.name}
	s.Label = words.Say("%s in each call of %s", words.Code(column.name), words.Code(name))
	positions := map[int][]solver.Square{}
	var moves []Move
	for _, frame := range r.frames {
		call, outer := log.Frames[frame], r.outer[frame]
		before := positions[outer]
		queen := solver.Square{Row: len(before)}
		switch turn := log.Events[call.Start].Turn; {
		case outer >= 0:
			queen.Col = column.chosenFor(log, outer, frame)
		case first.name != "" && turn >= 0:
			queen.Col = first.at(log, log.Turns[turn].Frame, call.Start)
		default:
			continue
		}
		positions[frame] = before
		if queen.On(n) {
			positions[frame] = append(slices.Clip(before), queen)
		} else if queen.Row < n {
			s.misreadings++
		}
		moves = append(moves, Move{call.Start, positions[frame]})
		if call.End < len(log.Events) {
			moves = append(moves, Move{call.End, before})
		}
	}
	s.setMoves(moves)
	s.measure()
	return s
}

func (s *Search) setMoves(moves []Move) {
	slices.SortStableFunc(moves, func(a, b Move) int { return a.Event - b.Event })
	s.Moves = nil
	for _, move := range moves {
		s.addMove(move.Event, move.Queens)
	}
}

// placeWhenAccepted dates each placement earlier: not at the recursive call, but at the first statement that only
// accepted squares reach. That also finds the queens of the last row, for which some programs make no call.
func (s *Search) placeWhenAccepted(log *runlog.Log) {
	accepted, refused := map[int]bool{}, map[int]bool{}
	for _, try := range s.Tries {
		for _, event := range statements(log, try) {
			if site := log.Events[event].Site; try.Placed >= 0 {
				accepted[site] = true
			} else if len(try.Queens) < s.N-1 {
				refused[site] = true
			}
		}
	}
	// Without a refusal to compare with, no statement is known to be for accepted squares alone.
	lacksLastCall := len(refused) > 0 && !slices.ContainsFunc(s.Tries, func(try Try) bool { return try.Placed >= 0 && len(try.Queens) == s.N-1 })
	moves := slices.Clone(s.Moves)
	for i, try := range s.Tries {
		events := statements(log, try)
		at := slices.IndexFunc(events, func(event int) bool {
			site := log.Events[event].Site
			// An if or a loop may still refuse the square. It counts only in the last row, where no call shows the outcome.
			isDecided := log.Sites[site].Kind != runlog.IfSite && log.Sites[site].Kind != runlog.LoopSite || try.Placed < 0
			return accepted[site] && !refused[site] && isDecided
		})
		if at < 0 || len(try.Queens) >= s.N || try.Placed < 0 && (!lacksLastCall || len(try.Queens) != s.N-1) {
			continue
		}
		moves = append(moves, Move{events[at], append(slices.Clip(try.Queens), try.Square)})
		if try.Placed < 0 {
			moves = append(moves, Move{try.End - 1, try.Queens})
		}
		s.Tries[i].Placed = events[at]
	}
	s.setMoves(moves)
}

// statements returns the Line events of a try's own frame, up to its placement.
func statements(log *runlog.Log, try Try) []int {
	end := try.End
	if try.Placed >= 0 {
		end = try.Placed
	}
	var events []int
	for event := try.Start; event < end; event++ {
		if log.Events[event].Kind == runlog.Line && log.Events[event].Frame == try.Frame {
			events = append(events, event)
		}
	}
	return events
}
