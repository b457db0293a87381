package yourcode_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
)

func TestALinkCarriesAProgramAndNeverRunsIt(t *testing.T) {
	const source = "  def f(n):\n\treturn 'é & 100% + #'\n"
	author := learner.Open("view=code").Do(yourcode.SetLanguage("python"), yourcode.Edit(source))
	expect.Same(t, author.Link(), "view=code&n=4")
	for _, link := range []string{author.SharedLink(), author.SharedLink() + ").", "view=code&lang=python&source=" + strings.ReplaceAll(url.QueryEscape(source), "+", "%20")} {
		l := learner.NewProfile().Visit(link).Settle()
		expect.Same(t, l.YourCode.Draft.Program, yourcode.Program{Source: source, Chosen: language.Python})
		expect.Same(t, l.YourCode.Report, nil)
		expect.Same(t, l.Tab.Device, nil)
		expect.Same(t, l.Reload().YourCode.Draft.Source, source)
		expect.Same(t, l.Do(yourcode.Edit("f()")).Link(), "view=code&n=4")
	}
}

func TestABadLinkLeavesTheDraft(t *testing.T) {
	whole := learner.Open("view=code").Do(yourcode.StartFrom(0)).SharedLink()
	huge := learner.Open("view=code").Do(yourcode.Edit(strings.Repeat("x", 5_000_000))).SharedLink()
	for link, notice := range map[string]string{whole[:len(whole)-9]: "incomplete", "view=code&source=!!": "damaged", huge: "over 50,000 characters"} {
		l := learner.Open("view=code").Do(yourcode.Edit("mine()")).Follow(link)
		expect.Says(t, l.Effects.Notices, notice)
		expect.Same(t, l.YourCode.Draft.Source, "mine()")
	}
}
