package lesson

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/nqueens/nqueens/app/draw/picture"
	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
)

// This file has the captions that a figure's author writes for chosen steps, in place of ours.

// Narrate gives a widget its author's captions, for the search that a link opens.
type Narrate struct {
	Link     string
	Captions []StepCaption
}

// A StepCaption is one child of the element. Steps is its data-step: a step, or a range such as 4-8.
type StepCaption struct{ Steps, Text, Lang string }

type narration struct {
	search   string
	captions []ownCaption
	room     int // the height that the longest needs
}

type ownCaption struct {
	from, to int64
	text     words.Text
	lang     string
}

func (a Narrate) apply(s *State) {
	var n narration
	for _, written := range a.Captions {
		from, to, ok := readSteps(written.Steps)
		switch text := words.OneLine(written.Text); {
		case !ok:
			s.Effects.AddNotice("“data-step” accepts a step, or a range such as 4-8, not “" + words.Shorten(written.Steps, 40) + "”.")
		case utf8.RuneCountInString(text) > board.LongestCaption:
			s.Effects.AddNotice(fmt.Sprintf("The caption for step %s has more than %d characters.", words.Number(from), board.LongestCaption))
		case text != "":
			own := ownCaption{from, to, words.Text{{Text: text}}, written.Lang}
			n.captions, n.room = append(n.captions, own), max(n.room, picture.CaptionRoom(own.text))
		}
	}
	if n.captions != nil {
		authors := NewWidget(a.Link, true)
		n.search = authors.searchOnShow()
	}
	s.Widget.narration = n
}

func readSteps(text string) (from, to int64, ok bool) {
	first, last, isRange := strings.Cut(strings.ReplaceAll(text, "–", "-"), "-")
	if !isRange {
		last = first
	}
	from, _, fromIsExact := words.ReadNumber(strings.TrimSpace(first))
	to, _, toIsExact := words.ReadNumber(strings.TrimSpace(last))
	return from, to, fromIsExact && toIsExact && from <= to
}

// searchOnShow returns the keys that decide what happens at each step.
func (s *State) searchOnShow() string {
	return slices.DeleteFunc(s.sharedKeys(), func(key link.Key) bool {
		return !slices.Contains([]string{"view", "n", "mistake", "strategy", "seed"}, key.Name)
	}).String()
}

// narrate puts in the author's caption for the step, from the narrowest range that has it. It would be untrue of
// another search, so ours come back if the reader changes the size, the mistake or the strategy.
func (s *State) narrate(content *board.Content) {
	n := s.Widget.narration
	if n.captions == nil || s.View != Walkthrough && s.View != Strategies || n.search != s.searchOnShow() {
		return
	}
	step, narrowest := s.Timeline().Position().Step, int64(math.MaxInt64)
	for _, c := range n.captions {
		if c.from <= step && step <= c.to && c.to-c.from < narrowest {
			content.Caption, content.Narrated, content.Lang, narrowest = c.text, true, c.lang, c.to-c.from
		}
	}
}
