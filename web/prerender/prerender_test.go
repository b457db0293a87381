package prerender

import (
	"bytes"
	"encoding/binary"
	"errors"
	"html"
	"os"
	"regexp"
	"strings"
	"testing"
	"unicode"
	"unicode/utf16"
)

var stills = regexp.MustCompile(`<picture slot="still">.*?</picture>`)

func rendered(t *testing.T, page string) string {
	t.Helper()
	result, err := Page(t.Context(), []byte(page))
	if err != nil {
		t.Fatal(err)
	}
	return string(result.HTML)
}

func TestOnlyStillsAreAdded(t *testing.T) {
	const page = "\xef\xbb\xbf<!DOCTYPE html>\r\n<P CLASS=a>caf\xe9 &amp; &#x3c;\x00\r\n" +
		"<!-- <n-queens n=5></n-queens> --><script>'<n-queens>'</script><textarea><n-queens></textarea><code>&lt;n-queens&gt;</code>\r\n" +
		"<N-Queens N=4 step = '7' n=9 title=\"a > b &amp; #c=%\" autoplay\r\n panes='Board, caption'>@<b>Own <picture><img></picture></b></N-Queens>\r\n" +
		"<n-queens view=check>No board.</n-queens><n-queens n=6>@<p unfinished"
	got := rendered(t, strings.ReplaceAll(page, "@", ""))
	if marked := stills.ReplaceAllString(got, "@"); marked != page {
		t.Errorf("with @ for each still, got %q", marked)
	}
	if !strings.Contains(got, `alt="N-Queens, n = 4, step 7. A 4 by 4 board with 2 queens`) {
		t.Errorf("the first still is of another position: %.600s", got)
	}
	if rendered(t, got) != got {
		t.Error("a second run changed the page")
	}
}

func TestAStaleStillIsRefreshedEvenIfMinified(t *testing.T) {
	old := rendered(t, `<n-queens n="4">Text</n-queens>`)
	stale := strings.NewReplacer(`n="4"`, `n="5"`, `slot="still"`, `slot=still`).Replace(old)
	if got, want := rendered(t, stale), rendered(t, `<n-queens n="5">Text</n-queens>`); got != want {
		t.Errorf("got %.300s", got)
	}
	if got := rendered(t, strings.Replace(old, `n="4"`, `view="check"`, 1)); got != `<n-queens view="check">Text</n-queens>` {
		t.Errorf("a view with no board kept a still: %.300s", got)
	}
}

func TestABadFigureIsNamedAndTheRestAreDone(t *testing.T) {
	result, err := Page(t.Context(), []byte("<p>\n<n-queens n=99></n-queens>\n<n-queens></n-queens>"))
	if err == nil || !strings.HasPrefix(err.Error(), "line 2: “n” accepts") || result.Stills != 1 {
		t.Errorf("got %d stills and %v", result.Stills, err)
	}
	if got := stills.ReplaceAllString(string(result.HTML), "@"); got != "<p>\n<n-queens n=99></n-queens>\n<n-queens>@</n-queens>" {
		t.Errorf("got %q", got)
	}
}

func TestAnAuthorsOwnStillIsLeftAlone(t *testing.T) {
	ours := stills.FindString(rendered(t, `<n-queens n="6">`))
	for _, own := range []string{
		`<picture slot="still"><source srcset="narrow.png"><img src="wide.png" alt="N-Queens, n = 4"></picture>`,
		`<picture slot="still"><source srcset="data:image/svg+xml,%3Csvg/%3E"><img src="data:image/svg+xml,%3Csvg/%3E" alt="N-Queens, n = 4"></picture>`,
		`<picture slot="still"><img src="mine.png">`,
		`<img slot="still" src="mine.png">`,
		strings.Replace(ours, `alt="N-Queens`, `alt="Damenproblem`, 1),
		regexp.MustCompile(` src=".*?"`).ReplaceAllString(ours, ` src="mine.png"`),
		strings.Replace(ours, "<img", `<source media="print" srcset="mine.png"><img`, 1),
		strings.Replace(ours, "</picture>", "My words</picture>", 1),
	} {
		for _, attributes := range []string{`n="4"`, `view="check"`} {
			page := "<n-queens " + attributes + ">" + own + "</n-queens>"
			if got := rendered(t, page+"<n-queens n=6>"); got != page+"<n-queens n=6>"+ours {
				t.Errorf("%.200s became %.200s", page, got)
			}
		}
	}
}

func TestOurStillIsRefreshedBesideAnAuthorsOwn(t *testing.T) {
	const own = `<picture slot="still"><img src="mine.png"></picture>`
	stale, fresh := stills.FindString(rendered(t, `<n-queens n="4">`)), stills.FindString(rendered(t, `<n-queens n="5">`))
	for _, order := range []string{own + "@", "@" + own} {
		page := `<n-queens n="5">` + order
		if got := rendered(t, strings.Replace(page, "@", stale, 1)); got != strings.Replace(page, "@", fresh, 1) {
			t.Errorf("%s became %.300s", page, got)
		}
	}
}

func TestTheReleasesStillIsRefreshedEvenIfReformatted(t *testing.T) {
	page, err := os.ReadFile("testdata/release-179d906.html")
	if err != nil {
		t.Fatal(err)
	}
	want := rendered(t, "<n-queens n=\"5\">\n</n-queens>\n")
	for _, tool := range []*strings.Replacer{
		strings.NewReplacer(),
		strings.NewReplacer("'", "&#x27;", "srcSet", "srcset", "/>", ">"),
		strings.NewReplacer("><source ", ">\n  <source\n    ", "/><", " />\n  <"),
	} {
		if got := rendered(t, strings.Replace(tool.Replace(string(page)), `n="4"`, `n="5"`, 1)); got != want {
			t.Errorf("got %.300s", got)
		}
	}
}

func TestEveryViewsStillIsASCIIAndIsKnownAgain(t *testing.T) {
	for _, attributes := range []string{
		"step=7 panes=board,caption,sets", "panes=tree", "mistake=no-unmark step=13", "view=solutions", "view=practice", "view=practice exercise=algorithm",
		"view=strategies", "view=strategies strategy=repair n=100", "title='caf\xe9'",
	} {
		got := rendered(t, "<n-queens "+attributes+">")
		if still := stills.FindString(got); still == "" || strings.ContainsFunc(still, func(r rune) bool { return r > unicode.MaxASCII }) {
			t.Errorf("%s: the still is missing, or is not ASCII: %.100s", attributes, got)
		}
		if left := rendered(t, strings.Replace(got, "<n-queens ", "<n-queens view=check ", 1)); stills.MatchString(left) {
			t.Errorf("%s: the still was taken for an author's own", attributes)
		}
	}
	if got := html.UnescapeString(rendered(t, "<n-queens n=4 step=7 panes=board,caption,sets>")); !strings.Contains(got, "−1") {
		t.Errorf("the description has lost its minus sign: %s", regexp.MustCompile(`alt=".*?"`).FindString(got))
	}
}

func TestAPageInUTF16IsNamedIfItHasAFigure(t *testing.T) {
	for text, want := range map[string]error{"<p>Text": nil, "<p>格<n-queens></n-queens>": ErrUTF16} {
		for _, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
			var page []byte
			for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
				page = order.AppendUint16(page, unit)
			}
			if result, err := Page(t.Context(), page); !errors.Is(err, want) || !bytes.Equal(result.HTML, page) {
				t.Errorf("%s in %s: got %q and %v", text, order, result.HTML, err)
			}
		}
	}
}

func TestAnOwnBoardsStillIsAddedAndRefreshed(t *testing.T) {
	const figure = `<n-queens view=board queens=r0c0 caption="R&amp;D #1, n=9: 100%.">@<span>Mine</span></n-queens>`
	got := rendered(t, strings.Replace(figure, "@", "", 1))
	if !strings.Contains(html.UnescapeString(got), ">R&D #1, n=9: 100%.</span>") || !strings.Contains(got, "A 4 by 4 board") {
		t.Errorf("got %s", got)
	}
	edited := func(page string) string { return strings.Replace(page, "r0c0", "r1c1", 1) }
	if rendered(t, got) != got || rendered(t, edited(got)) != rendered(t, edited(strings.Replace(figure, "@", "", 1))) {
		t.Errorf("a second run gave %s", rendered(t, edited(got)))
	}
}

func TestAStillHasItsAuthorsCaption(t *testing.T) {
	for _, captions := range []string{
		`<p data-step="6">Vorher</p><div data-step="7">Das <div>Feld</div> ist &lt;gesperrt&gt;</div> danach`,
		`<p data-step=7>Das <b>Feld</b><br>ist &lt;gesperrt><p data-step=0-8>Sonst`,
	} {
		got := rendered(t, `<n-queens step=7>`+captions+`</n-queens><p data-step=7>Elsewhere`)
		if !strings.Contains(html.UnescapeString(got), `column 2. Das Feld ist <gesperrt>"`) || rendered(t, got) != got {
			t.Errorf("%s: got %s", captions, regexp.MustCompile(`alt=".*?"`).FindString(got))
		}
	}
	if _, err := Page(t.Context(), []byte(`<n-queens><p data-step=x>Text</p></n-queens>`)); err == nil || !strings.Contains(err.Error(), "line 1: “data-step” accepts") {
		t.Errorf("got %v", err)
	}
}
