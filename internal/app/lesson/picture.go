package lesson

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nqueens/nqueens/internal/app/figure"
	"github.com/nqueens/nqueens/solver/trace"
)

const (
	// MaxFrames keeps an animation within a few megabytes.
	MaxFrames = 500
	// maxFigureStep reaches the first solution of n = 30, after some seconds.
	maxFigureStep = 2_000_000_000
)

// A shot says what a picture is of.
type shot struct {
	animated  bool
	from, to  int64
	captioned bool
	dark      bool
}

// picture draws the current position, or a stretch of the trace.
func (s *State) picture(ctx context.Context, of shot) (string, error) {
	still := *s
	still.Pointer = Pointer{Keys: s.Pointer.Keys}
	file := figure.File{Dark: of.dark, FrameTime: time.Second / time.Duration(min(s.Walk.Speed, frameRate))}
	add := func() {
		frame := figure.Frame{Scene: still.Scene()}
		if of.captioned {
			frame.Caption = still.Caption()
		}
		file.Frames = append(file.Frames, frame)
	}
	if !of.animated {
		add()
		file.Title, file.Description = s.title(), Describe(still.Scene())+" "+still.Caption().String()
		return file.SVG(), nil
	}
	if of.to-of.from > MaxFrames {
		return "", fmt.Errorf("an animation holds %d steps at most, and this one has %s: bring “from” and “to” closer", MaxFrames, Number(of.to-of.from))
	}
	cursor := &still.Walk.Cursor
	if err := cursor.Seek(ctx, trace.ToStep(of.from)); err != nil {
		return "", err
	}
	for add(); cursor.Step().Number < of.to && cursor.Forward(); {
		add()
	}
	file.Title = fmt.Sprintf("N-Queens, n = %d, steps %s to %s", s.N, Number(of.from), Number(cursor.Step().Number))
	file.Description = "The search, step by step. It ends like this. " + Describe(still.Scene()) + " " + still.Caption().String()
	return file.SVG(), nil
}

func (s *State) title() string {
	return fmt.Sprintf("N-Queens, n = %d, step %s", s.N, Number(s.Walk.Cursor.Step().Number))
}

// Figure returns the SVG that a widget's link describes. It is animated if the
// link has a stretch. Nobody would see a notice, so a bad value is an error.
func Figure(ctx context.Context, link string) (string, error) {
	s := NewWidget(link, true)
	if s.Notices != nil {
		complaint, _, _ := strings.Cut(s.Notices[0], ". Using ")
		return "", errors.New(complaint)
	}
	w, keys := &s.Walk, readFragment(link, &s).values
	if w.Jumping() && w.jumpStep > maxFigureStep {
		return "", fmt.Errorf("on a board this large, a figure reaches step %s at most", Number(maxFigureStep))
	}
	if w.Jumping() {
		if err := w.jump.at.Seek(ctx, w.jump.goal); err != nil {
			return "", err
		}
		w.Cursor = w.jump.at
	}
	last, _ := w.LastStep()
	return s.picture(ctx, shot{
		animated: keys["from"] != "" || keys["to"] != "", from: w.From, to: last,
		captioned: slices.Contains(s.Widget.Panes, CaptionPane), dark: s.Theme == "dark",
	})
}
