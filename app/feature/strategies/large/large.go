// Package large repairs a board of any size, and shows it through a window that zooms. A worker runs the
// repair at full speed, and its moves then become a timeline that can be played slowly.
package large

import (
	"context"
	"fmt"
	"slices"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/strategies/compute"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/strategy"
)

// State is a large board and its repair. It is a [timeline.Timeline].
type State struct {
	timeline.Player
	N       int
	Phase   Phase
	Ending  compute.Ending
	Failure string
	Window  Window

	seed int64
	run  int
	// blocks is the board of the latest start, as far as it is filled, before any move.
	blocks []compute.Block
	// history is that board's state, and then the state after each move.
	history []compute.Progress
	shown   int           // an index into history
	wanted  timeline.Goal // where to go once the run is over

	fingers          []Finger
	conflictsVisited int
}

type Phase uint8

const (
	// Stopped is before the first run, and after one that was cancelled or failed.
	Stopped Phase = iota
	Running
	Checking
	Confirmed
	GaveUp
)

// replaySpeed shows the moves of a million queens in about two seconds.
const replaySpeed = 30

// New returns a board of a million that has yet to be run.
func New() State {
	player := timeline.NewPlayer()
	player.Speed = replaySpeed
	return State{Player: player, N: strategy.MaxRepairN}
}

type action interface{ apply(*State, *task.Effects) }

func (s *State) Update(a task.Action, fx *task.Effects) (taken bool) {
	own, taken := a.(action)
	if taken {
		own.apply(s, fx)
	}
	return taken
}

// Show starts the repair of a size and a seed, unless that one is already on show.
func (s *State) Show(n int, seed int64, fx *task.Effects) {
	if n == s.N && seed == s.seed && s.Phase != Stopped {
		return
	}
	*s = State{Player: s.Player, N: n, Phase: Running, Window: Window{Span: float64(n)}, seed: seed, run: fx.NewRun()}
	s.history = []compute.Progress{{}}
	s.Reset()
	timeline.Update(s, timeline.Play(true), fx) // Playing begins once the run has ended.
}

func (s *State) Task() task.Task {
	snapshot := *s
	if s.Phase == Checking {
		return task.Task{Run: s.run, Do: func(ctx context.Context, _ task.Env, send func(task.Action)) {
			send(checked{strategy.Check(ctx, snapshot.solution())})
		}}
	}
	return task.Needing(s.run, func(ctx context.Context, env compute.Env, send func(task.Action)) {
		ending, err := env.RepairLarge(ctx, snapshot.N, uint64(snapshot.seed), func(p compute.Progress) { send(progressed(p)) })
		send(repaired{ending, err})
	})
}

type progressed compute.Progress

func (a progressed) apply(s *State, _ *task.Effects) {
	progress := compute.Progress(a)
	if a.Block == nil {
		s.history = append(slices.Clip(s.history), progress)
	} else {
		s.blocks = append(slices.Clip(s.blocks[:a.FirstRow/compute.RowsPerBlock]), a.Block)
		s.history = []compute.Progress{progress}
	}
	s.shown = len(s.history) - 1
	if s.Playing() {
		s.shown = 0
	}
}

type repaired struct {
	ending compute.Ending
	err    error
}

func (a repaired) apply(s *State, fx *task.Effects) {
	switch {
	case a.err != nil:
		s.stop(task.Failure(a.err))
		return
	case a.ending.Solved:
		s.Phase, s.run = Checking, fx.NewRun()
	default:
		s.Phase, s.run = GaveUp, 0
	}
	s.Ending = a.ending
	s.fitStretch()
	switch {
	case s.wanted != nil:
		s.Seek(s.wanted, s.Stretch, fx)
	case s.Playing():
		s.Seek(timeline.ToStep(s.From), s.Stretch, fx)
	default:
		s.Seek(timeline.ToStep(s.To), s.Stretch, fx)
	}
}

// checked is the result of the page's own check of the columns that it draws and offers for download.
type checked struct{ err error }

func (a checked) apply(s *State, _ *task.Effects) {
	s.Phase, s.run = Confirmed, 0
	if a.err != nil {
		s.stop("The check refused the result: " + a.err.Error() + ".")
	}
}

func (s *State) stop(failure string) {
	s.Phase, s.Failure, s.run, s.wanted = Stopped, failure, 0, nil
	s.fitStretch()
	s.Pause()
}

type SetSize int64

func (a SetSize) apply(s *State, fx *task.Effects) {
	if a < 1 || a > strategy.MaxRepairN {
		fx.ShowToast("For Repair, n must be from 1 to " + words.Number(strategy.MaxRepairN) + ".")
		return
	}
	s.Show(int(a), s.seed, fx)
}

// SetRunning cancels the run, or starts it again.
type SetRunning bool

func (a SetRunning) apply(s *State, fx *task.Effects) {
	switch {
	case bool(a):
		s.Show(s.N, s.seed, fx)
	case s.Phase == Running:
		s.stop("")
	}
}

// Download saves the confirmed solution, as the command line prints it.
type Download struct{}

func (Download) apply(s *State, fx *task.Effects) {
	if s.Phase != Confirmed {
		return
	}
	snapshot, name := *s, fmt.Sprintf("n-queens-%d-seed-%d.txt", s.N, s.seed)
	fx.Request(func(_ context.Context, env task.Env) string {
		return task.Saved(name, env.Save(name, snapshot.solution().String()+"\n"))
	})
}

// rows counts the rows that have a queen.
func (s *State) rows() int {
	if s.blocks == nil {
		return 0
	}
	return (len(s.blocks)-1)*compute.RowsPerBlock + s.blocks[len(s.blocks)-1].Rows()
}

// columnsAfter returns a function that gives a row's column after some of the moves.
func (s *State) columnsAfter(moves int) func(row int) int {
	moved := map[int]int{}
	for _, move := range s.history[1 : moves+1] {
		moved[move.Moved.Row] = move.Moved.Col
	}
	return func(row int) int {
		if col, ok := moved[row]; ok {
			return col
		}
		return s.firstColumn(row)
	}
}

func (s *State) firstColumn(row int) int {
	return s.blocks[row/compute.RowsPerBlock].Column(row % compute.RowsPerBlock)
}

// solution returns the board after the last move.
func (s *State) solution() solver.Solution {
	columns := make(solver.Solution, s.N)
	for row := range columns {
		columns[row] = s.firstColumn(row)
	}
	for _, move := range s.history[1:] {
		columns[move.Moved.Row] = move.Moved.Col
	}
	return columns
}
