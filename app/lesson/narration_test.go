package lesson_test

import (
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
)

func narrated(link string, captions ...lesson.StepCaption) *learner.Learner {
	return learner.Embed(link).Do(lesson.Narrate{Link: link, Captions: captions}).Settle()
}

var german = []lesson.StepCaption{{Steps: "0 – 8", Text: "Zeile\n  für Zeile", Lang: "de"}, {Steps: " 7", Text: "{strong:Gesperrt}"}}

func TestAnAuthorsCaptionsReplaceOursAtTheirSteps(t *testing.T) {
	l := narrated("n=4&step=7", german...)
	expect.Same(t, l.Caption(), "{strong:Gesperrt}")
	expect.Same(t, []string{l.Do(timeline.Forward).Caption(), l.Board().Lang}, []string{"Zeile für Zeile", "de"})
	expect.Same(t, l.Do(walkthrough.SetLanguage("go")).Caption(), "Zeile für Zeile")
	expect.Says(t, l.Do(timeline.Forward).Caption(), "backtrack")
	expect.Same(t, narrated("view=strategies&strategy=forward&n=6&step=4", german...).Caption(), "Zeile für Zeile")
}

func TestAnAuthorsCaptionsAreNotSaidOfAnotherSearch(t *testing.T) {
	l := narrated("n=4", german...)
	expect.Says(t, l.Do(board.SetSize(5)).Caption(), "5 queens")
	expect.Same(t, l.Do(board.SetSize(4)).Caption(), "Zeile für Zeile")
	expect.Says(t, l.Do(walkthrough.SetMistake("no-unmark"), timeline.ToStep(1)).Settle().Caption(), "is safe")

	// A frame that loads again opens at the reader's size, and then hears of the author's.
	expect.Says(t, learner.Embed("n=5").Do(lesson.Narrate{Link: "n=4", Captions: german}).Caption(), "5 queens")
	expect.Says(t, narrated("view=practice&exercise=algorithm", german...).Caption(), "Your move")
}

func TestABadCaptionIsNamed(t *testing.T) {
	for _, steps := range []string{"", "seven", "8-4", "-1", "1.5", "4-"} {
		expect.Says(t, narrated("", lesson.StepCaption{Steps: steps, Text: "x"}).Effects.Notices, "“data-step” accepts")
	}
	expect.Says(t, narrated("", lesson.StepCaption{Steps: "3", Text: strings.Repeat("x", 501)}).Effects.Notices, "step 3 has more than 500")
}

func TestALongCaptionGetsItsRoomAtEveryStep(t *testing.T) {
	usual := narrated("n=4", german...).Subject().Heights()
	expect.Same(t, usual, learner.Embed("n=4").Subject().Heights())
	long := narrated("n=4", lesson.StepCaption{Steps: "30", Text: strings.Repeat("word ", 99)}).Subject().Heights()
	expect.Same(t, long.Narrow > usual.Narrow+150, true)
}
