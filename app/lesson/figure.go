//go:build !js

package lesson

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/strategies/compute"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver/trace"
)

// A board that cannot be indexed is walked. These limits take some seconds, and
// reach the first solution of n = 30.
const (
	maxFigureStep     = 2_000_000_000
	maxFigureSolution = 100
)

// ErrNoPicture is the error for a view that has no position to draw.
var ErrNoPicture = errors.New("has no board to draw")

// Figure returns the SVG that a widget's link describes. It is animated if the link has a stretch.
func Figure(ctx context.Context, fragment string) (string, error) {
	s, err := openFigure(ctx, fragment)
	if err != nil {
		return "", err
	}
	for _, pane := range s.Widget.Panes {
		if pane.IsCard() && !slices.Contains(s.arrangement().Cards, pane) {
			return "", fmt.Errorf("the %s view has no card “%s” at this link: take it out of “panes”", s.View, pane)
		}
	}
	stretched := s.Widget.keys.Value("from")+s.Widget.keys.Value("to") != ""
	return s.pictureFile(ctx, nativeEnv{}, stretched && s.View.Plays())
}

// Still returns the HTML that stands in for a widget at a link until it is live.
func Still(ctx context.Context, fragment string) (string, error) {
	s, err := openFigure(ctx, fragment)
	if err != nil {
		return "", err
	}
	return s.still(), nil
}

// openFigure returns a widget with its slow work done. Nobody would see a notice, so a bad value is an error.
func openFigure(ctx context.Context, fragment string) (State, error) {
	s := NewWidget(fragment, true)
	if !s.HasPicture() {
		return s, fmt.Errorf("the %s view %w", s.View, ErrNoPicture)
	}
	if s.Search.N() > trace.MaxIndexed && (max(s.Walkthrough.LinkedStep(), s.Practice.Quiz.LinkedStep()) > maxFigureStep || s.Gallery.Number > maxFigureSolution) {
		return s, fmt.Errorf("above n = %d, a figure reaches step %s or solution %d at most", trace.MaxIndexed, words.Number(maxFigureStep), maxFigureSolution)
	}
	err := s.finishWork(ctx, nativeEnv{})
	if err == nil && s.Effects.Notices != nil {
		err = errors.New(link.Complaint(s.Effects.Notices[0]))
	}
	return s, err
}

// nativeEnv does a picture's tasks with no browser. They ask for nothing else of [task.Env].
type nativeEnv struct {
	task.Env
	compute.Here
}

func (nativeEnv) NextFrame(ctx context.Context, _ time.Duration) error { return ctx.Err() }

func (nativeEnv) Workers() int { return runtime.GOMAXPROCS(0) }

func (nativeEnv) Survey(ctx context.Context, n, part, parts int) ([]byte, error) {
	return trace.Survey(ctx, n, part, parts)
}
