package share

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nqueens/nqueens/app/draw/picture"
	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/strategies"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
)

// Pictures are drawn from a widget whose slow work is done, so that they show what that widget would.

// withCards is the feature of a view that offers cards.
type withCards interface {
	CardPicture(layout.Pane) picture.Pane
}

// frame returns the board, caption and cards that are on show, and a description of all but the caption.
func (s Subject) frame(content board.Content) (frame picture.Frame, description string) {
	var sentences []string
	if s.shows(layout.Board) {
		drawing, inWords := s.drawBoard(content.Scene)
		frame.Board, sentences = &drawing, []string{inWords}
	}
	if s.shows(layout.Caption) {
		frame.Caption = content.Caption
	}
	for _, card := range s.Arrangement().Cards {
		pane := s.Feature.(withCards).CardPicture(card)
		frame.Panes, sentences = append(frame.Panes, pane), append(sentences, card.Title()+": "+pane.Description)
	}
	return frame, strings.Join(sentences, " ")
}

func (s Subject) drawBoard(scene board.Scene) (drawing shapes.Shape, description string) {
	if f, ok := s.Feature.(*strategies.State); ok {
		return f.BoardPicture()
	}
	return shapes.Board(scene), board.Describe(scene)
}

// theme returns the one that can be read beside the author's colours, or else the one that was chosen.
func (s Subject) theme() string { return cmp.Or(s.Colours.Scheme(), s.Theme) }

// maxFrames keeps an animation within a few megabytes.
const maxFrames = 500

// Picture returns a file of the position or, if animated, of the widget's whole stretch.
func (s Subject) Picture(ctx context.Context, env task.Env, animated bool) (picture.File, error) {
	speed := min(s.Timeline.Playback().Speed, timeline.FrameRate)
	file := picture.File{Dark: s.theme() == "dark", Colours: s.Colours, FrameTime: time.Second / time.Duration(speed), Rest: timeline.LoopRest}
	addFrame := func() {
		content := s.Board()
		frame, description := s.frame(content)
		if s.Plays {
			frame.Counter = s.Timeline.Position().Counter()
		}
		file.Frames = append(file.Frames, frame)
		file.Title, file.Description = content.Title, strings.TrimSpace(description+" "+content.Caption.String())
	}
	addFrame()
	if first := file.Frames[0]; first.Board == nil && first.Caption == nil && first.Panes == nil {
		return file, errors.New("none of these panes has a picture: add the board, the caption or a card")
	}
	if !animated {
		return file, nil
	}

	from, to := s.Timeline.Playback().From, timeline.LastStep(s.Timeline)
	if to == timeline.NoEnd {
		return file, fmt.Errorf("an animation holds %d steps at most: give “to”", maxFrames)
	}
	if to < from {
		return file, fmt.Errorf("the search ends at step %s, before “from”, so there is nothing to animate", words.Number(to))
	}
	if to-from > maxFrames {
		return file, fmt.Errorf("an animation holds %d steps at most, and this one has %s: bring “from” and “to” closer", maxFrames, words.Number(to-from))
	}
	file.Frames, file.First = nil, from
	for step, ended := from, false; step <= to && !ended; step++ {
		var err error
		s, err = s.After(ctx, env, timeline.ToStep(step))
		if err != nil {
			return file, err
		}
		addFrame()
		ended = s.Timeline.Position().AtEnd
	}
	file.Title = fmt.Sprintf("N-Queens, n = %d, steps %s to %s", s.Board().Scene.N, words.Number(from), words.Number(s.Timeline.Position().Step))
	file.Description = "The search, step by step. It ends like this. " + file.Description
	return file, nil
}

// Still returns the HTML that stands in for the widget until it is live.
func (s Subject) Still() string {
	content, at := s.Board(), s.Timeline.Position()
	frame, description := s.frame(content)
	if s.IsDiagram() {
		return picture.Inline{Frame: frame, Description: description, State: s.ElementState(), Colours: s.Colours}.HTML()
	}
	still := picture.Still{Frame: frame, Theme: s.theme(), Colours: s.Colours, CaptionIsChild: content.Narrated, Arrangement: s.Arrangement()}
	still.Description = strings.TrimSpace(content.Title + ". " + description + " " + frame.Caption.String())
	if still.Arrangement.Board && !still.BoardAtSide() {
		race := &s.Feature.(*strategies.State).Race // Only a race takes the whole width.
		still.WideBoard = new(race.Picture(len(race.Lanes)))
	}
	if s.shows(layout.Size) {
		still.Size = content.Scene.N
	}
	if s.shows(layout.Controls) {
		height, others := s.controlsHeights()
		if from, to := s.Timeline.Playback().From, timeline.LastStep(s.Timeline); height > 0 {
			still.Controls = &picture.Controls{Done: float64(at.Step-from) / float64(max(to-from, 1)), Counter: at.Counter(), Height: height}
		}
		still.Omits = others > 0
	}
	if f, ok := s.Feature.(*walkthrough.State); ok && f.Mistake == "" && s.shows(layout.Solutions) {
		still.Found = "Solutions so far: " + words.Number(at.Found)
	}
	return still.HTML()
}
