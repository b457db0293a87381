package lesson

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nqueens/nqueens/app/draw/picture"
	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
)

// Pictures are drawn from the state of a widget, so that they show what the widget would.

// HasPicture reports whether the view's link names a position to draw. One to "Run my code"
// holds only the program, whatever board its run has shown here.
func (s *State) HasPicture() bool { return s.View.Panes() != nil }

// A cardPicturer is the behaviour of a view whose panes include cards.
type cardPicturer interface {
	cardPicture(*State, layout.Pane) picture.Pane
}

func (walkthroughView) cardPicture(s *State, card layout.Pane) picture.Pane {
	return s.Walkthrough.CardPicture(card)
}

func (strategiesView) cardPicture(s *State, card layout.Pane) picture.Pane {
	return s.Strategies.CardPicture(card)
}

// pictureFrame returns the board, caption and cards that are on show, and words for all but the caption.
func (s *State) pictureFrame() (frame picture.Frame, description string) {
	content, shown := s.Board(), s.Layout()
	var sentences []string
	if shown.Shows(layout.Board) {
		drawing, inWords := s.drawBoard(content.Scene)
		frame.Board, sentences = &drawing, []string{inWords}
	}
	if shown.Shows(layout.Caption) {
		frame.Caption = content.Caption
	}
	for _, card := range s.arrangement().Cards {
		pane := s.View.behaviour().(cardPicturer).cardPicture(s, card)
		frame.Panes, sentences = append(frame.Panes, pane), append(sentences, card.Title()+": "+pane.Description)
	}
	return frame, strings.Join(sentences, " ")
}

func (s *State) drawBoard(scene board.Scene) (drawing shapes.Shape, description string) {
	if s.View == Strategies {
		if own, description := s.Strategies.Picture(); own != nil {
			return own.Draw(), description
		}
	}
	return shapes.Board(scene), board.Describe(scene)
}

// maxFrames keeps an animation within a few megabytes.
const maxFrames = 500

// pictureFile draws the position as SVG or, if animated, the widget's whole stretch.
func (s State) pictureFile(ctx context.Context, env task.Env, animated bool) (string, error) {
	speed := min(s.Timeline().Playback().Speed, timeline.FrameRate)
	file := picture.File{Dark: s.Theme == "dark", FrameTime: time.Second / time.Duration(speed), Rest: timeline.LoopRest}
	addFrame := func() {
		frame, description := s.pictureFrame()
		content := s.Board()
		file.Frames = append(file.Frames, frame)
		file.Title, file.Description = content.Title, strings.TrimSpace(description+" "+content.Caption.String())
	}
	addFrame()
	if first := file.Frames[0]; first.Board == nil && first.Caption == nil && first.Panes == nil {
		return "", errors.New("none of these panes has a picture: add the board, the caption or a card")
	}
	if !animated {
		return file.SVG(), nil
	}

	from, to := s.Timeline().Playback().From, timeline.LastStep(s.Timeline())
	if to == timeline.NoEnd {
		return "", fmt.Errorf("an animation holds %d steps at most: give “to”", maxFrames)
	}
	if to < from {
		return "", fmt.Errorf("the search ends at step %s, before “from”, so there is nothing to animate", words.Number(to))
	}
	if to-from > maxFrames {
		return "", fmt.Errorf("an animation holds %d steps at most, and this one has %s: bring “from” and “to” closer", maxFrames, words.Number(to-from))
	}
	file.Frames = nil
	for step, ended := from, false; step <= to && !ended; step++ {
		s = Update(s, timeline.ToStep(step))
		err := s.finishWork(ctx, env)
		if err != nil {
			return "", err
		}
		addFrame()
		ended = s.Timeline().Position().AtEnd
	}
	file.Title = fmt.Sprintf("N-Queens, n = %d, steps %s to %s", s.Board().Scene.N, words.Number(from), words.Number(s.Timeline().Position().Step))
	file.Description = "The search, step by step. It ends like this. " + file.Description
	return file.SVG(), nil
}

// still returns the HTML that stands in for the widget until it is live.
func (s *State) still() string {
	frame, description := s.pictureFrame()
	at, shown := s.Timeline().Position(), s.Layout()
	still := picture.Still{Frame: frame, Theme: string(s.Theme), Arrangement: s.arrangement()}
	still.Description = strings.TrimSpace(s.Board().Title + ". " + description + " " + frame.Caption.String())
	if still.Arrangement.Board && !still.BoardAtSide() {
		lanes, _ := s.Strategies.Picture()
		row := lanes.Wide.Draw()
		still.WideBoard = &row
	}
	if shown.Shows(layout.Size) {
		still.Size = s.Board().Scene.N
	}
	if shown.Shows(layout.Controls) && s.View.Plays() {
		from, to := s.Timeline().Playback().From, timeline.LastStep(s.Timeline())
		still.Controls = &picture.Controls{Done: float64(at.Step-from) / float64(max(to-from, 1)), Counter: at.Counter(), Height: s.timelineHeight()}
	}
	still.Omits = shown.Shows(layout.Controls) && s.controlsHeight() > s.timelineHeight()
	if shown.Shows(layout.Solutions) && s.View == Walkthrough && s.Walkthrough.Mistake == "" {
		still.Found = "Solutions so far: " + words.Number(at.Found)
	}
	return still.HTML()
}

// finishWork does here and now the slow work that a widget's picture waits for.
func (s *State) finishWork(ctx context.Context, env task.Env) error {
	// No picture shows what the controls and the list of solutions wait for.
	panes := s.Widget.Panes
	defer func() { s.Widget.Panes = panes }()
	s.Widget.Panes = slices.DeleteFunc(slices.Clone(panes), func(pane layout.Pane) bool { return pane == layout.Controls || pane == layout.Solutions })
	s.Index.Cancel()
	*s = Update(*s, timeline.Play(false))

	for ctx.Err() == nil {
		tasks := append([]task.Task{s.Index.Task()}, s.View.behaviour().tasks(s)...)
		next := slices.IndexFunc(tasks, func(t task.Task) bool { return t.Run != 0 })
		if next < 0 {
			break
		}
		tasks[next].Do(ctx, env, func(a task.Action) { *s = Update(*s, a) })
	}
	return ctx.Err()
}
