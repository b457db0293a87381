package prerender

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
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver/trace"
)

// A board that is too large for an index is searched step by step. These limits
// take some seconds to reach, and allow the first solution of n = 30.
const (
	maxStep     = 2_000_000_000
	maxSolution = 100
)

var errNoPicture = errors.New("has no board to draw")

// SVG returns a picture of the figure at a link. It is animated if the link has a stretch.
func SVG(ctx context.Context, fragment string, slide bool) (string, error) {
	s, err := open(ctx, fragment, nil)
	if err != nil {
		return "", err
	}
	figure := s.Subject()
	for _, pane := range figure.Panes {
		if pane.IsCard() && !slices.Contains(figure.Arrangement().Cards, pane) {
			return "", fmt.Errorf("the %s view has no card “%s” at this link: take it out of “panes”", s.View, pane)
		}
	}
	keys := link.ReadQuietly(fragment)
	file, err := figure.Picture(ctx, nativeEnv{}, keys.Value("from")+keys.Value("to") != "" && s.View.Plays())
	if err != nil {
		return "", err
	}
	file.Slide = slide
	return file.SVG(), nil
}

// Still returns the HTML that stands in for the figure at a link until it is live.
func Still(ctx context.Context, fragment string, captions ...lesson.StepCaption) (string, error) {
	s, err := open(ctx, fragment, captions)
	if err != nil {
		return "", err
	}
	return s.Subject().Still(), nil
}

// open returns a widget with its slow work done. Nobody would see a notice, so a bad value in the link is an error.
func open(ctx context.Context, fragment string, captions []lesson.StepCaption) (lesson.State, error) {
	s := lesson.Update(lesson.NewWidget(fragment, true), lesson.Narrate{Link: fragment, Captions: captions})
	if !s.Subject().HasPicture() {
		return s, fmt.Errorf("the %s view %w", s.View, errNoPicture)
	}
	if s.Search.N() > trace.MaxIndexed && (max(s.Walkthrough.LinkedStep(), s.Practice.Quiz.LinkedStep()) > maxStep || s.Gallery.Number > maxSolution) {
		return s, fmt.Errorf("above n = %d, a figure reaches step %s or solution %d at most", trace.MaxIndexed, words.Number(maxStep), maxSolution)
	}
	err := s.FinishWork(ctx, nativeEnv{})
	if err == nil && s.Effects.Notices != nil {
		err = errors.New(link.Complaint(s.Effects.Notices[0]))
	}
	return s, err
}

// nativeEnv does a picture's tasks with no browser. Its Env is nil, since they call only the methods below.
type nativeEnv struct {
	task.Env
	compute.Here
}

func (nativeEnv) NextFrame(ctx context.Context, _ time.Duration) error { return ctx.Err() }

func (nativeEnv) Workers() int { return runtime.GOMAXPROCS(0) }

func (nativeEnv) Survey(ctx context.Context, n, part, parts int) ([]byte, error) {
	return trace.Survey(ctx, n, part, parts)
}
