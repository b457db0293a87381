package timeline

import (
	"context"
	"time"

	"github.com/nqueens/nqueens/app/effect/task"
)

// Speeds are in steps a second.
const (
	DefaultSpeed = 2
	// Past FrameRate, one frame covers several steps.
	FrameRate = 60
	MaxSpeed  = 100_000
)

// LoopRest is how long the last step of a loop shows before the loop starts again.
const LoopRest = 1500 * time.Millisecond

var Speeds = []int{1, DefaultSpeed, 4, 10, 30, FrameRate, 1000, MaxSpeed}

// A Player is how a timeline is played.
type Player struct {
	Stretch
	Speed int
	// Accelerating plays faster as the step grows, so that the start of a long search can be followed, and its end comes soon.
	Accelerating bool
	// Loop starts again at the end.
	Loop bool
	// ByLine shows one line of a [Program]'s step at a time: the Line, counting from 1.
	ByLine bool
	Line   int
	// PointedFrame is the frame of its stack that the user points at, counting from 1, or 0.
	PointedFrame int
	// UserMoves counts the times that the user has moved or started the timeline.
	UserMoves int

	run int
}

// NewPlayer returns a player that is paused, over the whole timeline.
func NewPlayer() Player { return Player{Stretch: Whole, Speed: DefaultSpeed} }

// Playback lets a type that embeds a Player satisfy [Timeline].
func (p *Player) Playback() *Player { return p }

func (p *Player) Playing() bool { return p.run != 0 }

func (p *Player) TooFastToAnnounce() bool { return p.Playing() && p.Speed > 1 }

// Rushing reports whether steps come too fast for each to be shown moving.
func (p *Player) Rushing() bool { return p.Playing() && p.Speed > 4 }

func (p *Player) Pause() { p.run = 0 }

// Reset readies the player for another search. It keeps the speed.
func (p *Player) Reset() {
	p.Pause()
	p.Stretch, p.Line, p.PointedFrame = Whole, lastLine, 0
}

// Play starts or stops playing. At the end, it starts again.
type Play bool

func (a Play) apply(t Timeline, fx *task.Effects) {
	p := t.Playback()
	if !a {
		p.Pause()
		return
	}
	if !t.Position().Jump.UnderWay && !Can(t, Forward) {
		Restart.apply(t, fx)
	}
	p.run = fx.NewRun()
	p.UserMoves++
}

type TogglePlay struct{}

func (TogglePlay) apply(t Timeline, fx *task.Effects) { Play(!t.Playback().Playing()).apply(t, fx) }

type SetSpeed int

func (a SetSpeed) apply(t Timeline, fx *task.Effects) {
	p := t.Playback()
	p.Speed, p.Accelerating = int(a), false
	if p.Playing() {
		p.run = fx.NewRun()
	}
}

// Accelerate starts at a step a frame, and then more than doubles the step in each second.
type Accelerate struct{}

func (Accelerate) apply(t Timeline, fx *task.Effects) {
	SetSpeed(FrameRate).apply(t, fx)
	t.Playback().Accelerating = true
}

// ShiftSpeed moves to the next speed on offer: faster if true, or else slower.
type ShiftSpeed bool

func (faster ShiftSpeed) apply(t Timeline, fx *task.Effects) {
	now := t.Playback().Speed
	next := now
	for _, speed := range Speeds {
		if faster && speed > now {
			next = speed
			break
		}
		if !faster && speed < now {
			next = speed
		}
	}
	SetSpeed(next).apply(t, fx)
}

// PlayTask sends the ticks of a timeline that is playing.
func PlayTask(t Timeline) task.Task {
	p := t.Playback()
	switch {
	case !p.Playing() || t.Position().Jump.UnderWay:
		return task.Task{}
	case !Can(t, Forward):
		return task.After(p.run, LoopRest, Play(p.Loop))
	}
	speed, skips := p.Speed, p.Speed > FrameRate || p.Accelerating
	return task.Task{Run: p.run, Do: func(ctx context.Context, env task.Env, send func(task.Action)) {
		const frame = time.Second / FrameRate
		interval := time.Second / time.Duration(speed)
		// A wait ends only at a frame, which is half a frame late on average, so it asks for that much less.
		for due := time.Now().Add(interval); env.NextFrame(ctx, time.Until(due)-frame/2) == nil; {
			// Steps missed during a slow frame or in a hidden tab are not made up, which would make the search leap.
			late := min(time.Since(due), 2*frame)
			steps := time.Duration(1)
			if skips {
				steps += max(late, 0) / interval
			}
			due = time.Now().Add(steps*interval - max(late, -frame))
			send(Tick(steps))
		}
	}}
}

// A Tick plays some steps, or a line.
type Tick int

func (steps Tick) apply(t Timeline, fx *task.Effects) {
	p := t.Playback()
	if p.Accelerating {
		steps *= Tick(max(t.Position().Step/FrameRate, 1))
	}
	if p.ByLine && p.Speed <= FrameRate {
		StepForward(t)
	} else {
		t.Forward(min(int64(steps), p.To-t.Position().Step))
		p.Line = lastLine
	}
	switch {
	case Can(t, Forward):
	case p.Loop:
		p.run = fx.NewRun() // The new task waits, and then starts again.
	default:
		p.Pause()
	}
}
