package lesson_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/lesson"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/share"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
)

func TestABadValueFallsBackWithANotice(t *testing.T) {
	for link, want := range map[string][2]string{
		"n=0":                               {"n=1", "“n” accepts a whole number from 1 to 32, not “0”. Using 1."},
		"n=5.6":                             {"n=6", "Using 6"},
		"n=1,2":                             {"n=4", "not “1,2”"},
		"n=eight":                           {"n=4", "not “eight”"},
		"step=-3":                           {"n=4", "“step” accepts a whole number from 0 to 78"},
		"step=99999999999999999999999":      {"n=4&step=78", "Using 78"},
		"lang=javscript":                    {"n=4&lang=javascript", "python, javascript, java, cpp, c or go"},
		"mistake=no-unmarking":              {"n=4&mistake=no-unmark", "Using no-unmark"},
		"view=check&n=14&mistake=no-copy":   {"view=check&n=7&mistake=no-copy", "1 to 7 with a mistake"},
		"n=9&mistake=no-copy":               {"n=7&mistake=no-copy", "1 to 7 with a mistake"},
		"theme=" + strings.Repeat("x", 999): {"n=4", strings.Repeat("x", 40) + "…”"},
	} {
		l := learner.Open(link)
		expect.Same(t, l.Link(), want[0])
		expect.Same(t, len(l.Effects.Notices), 1)
		expect.Says(t, l.Effects.Notices, want[1])
	}
}

func TestAnyLinkOpensAndItsOwnLinkIsClean(t *testing.T) {
	key := rapid.SampledFrom(strings.Fields("view n step solution queens given shading method lang mistake theme exercise unique format marks lines caption colours"))
	value := rapid.OneOf(rapid.String(), rapid.StringMatching(`-?[0-9]{1,3}`), rapid.StringMatching(`(r[0-9]c[0-9],){0,4}`),
		rapid.SampledFrom(strings.Fields("solutions practice check board algorithm r0c0-r1c1 queen:123 true grid bits go dark no-unmark first-only")))
	rapid.Check(t, func(t *rapid.T) {
		var link string
		for k, v := range rapid.MapOf(key, value).Draw(t, "keys") {
			link += k + "=" + v + "&"
		}
		first := learner.Open(link)
		if again := learner.Open(first.Link()); again.Link() != first.Link() || again.Effects.Notices != nil {
			t.Fatalf("%q opens as %q, with %q", first.Link(), again.Link(), again.Effects.Notices)
		}
	})
}

func TestWhatAViewTakesAlongToAnother(t *testing.T) {
	l := learner.Open("n=5&step=12&mistake=no-unmark").Do(layout.Switch(layout.Sets), walkthrough.ToggleKeys(1))
	l.Do(lesson.Open(l.LinkTo(lesson.Check)))
	expect.Same(t, l.LinkTo(lesson.Walkthrough), "n=5&step=12&mistake=no-unmark&numbers=diagonal")
	expect.Same(t, learner.Open("").Do(walkthrough.ToggleKeys(1), lesson.Open("view=practice")).Scene().Keys, nil)

	const far = "n=24&step=900000000000"
	l = learner.Open(far).Do(share.Show(true))
	expect.Same(t, l.Link(), far)
	l.Do(lesson.Open(l.LinkTo(lesson.Practice))).Settle()
	expect.Same(t, []any{l.Board().TooFastToAnnounce, l.LinkTo(lesson.Walkthrough)}, []any{false, far})
}

func TestTheListingsLanguageIsNotThePrograms(t *testing.T) {
	l := learner.Open("n=6&step=9&lang=go")
	l.Do(lesson.Open(l.LinkTo(lesson.Code)))
	expect.Same(t, l.Effects.Notices, nil)
	expect.Same(t, l.YourCode.Draft.Chosen, "")
	expect.Same(t, l.LinkTo(lesson.Walkthrough), "n=6&step=9&lang=go")
}
