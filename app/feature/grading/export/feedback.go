package export

import (
	"archive/zip"
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"html"
	"io"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/nqueens/nqueens/app/draw/palette"
	"github.com/nqueens/nqueens/app/draw/picture"
	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/feature/grading/class"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
)

//go:embed feedback.css
var style string

// Feedback returns a zip with a page for each submission that has been graded, or has nothing to grade.
func Feedback(sheet class.Sheet) []byte {
	var file bytes.Buffer
	archive, taken := zip.NewWriter(&file), map[string]bool{}
	for _, s := range sheet.Submissions {
		if m := s.MarkFor(sheet.Task); m != nil {
			// The name is a valid one, and writing to memory cannot fail.
			entry, _ := archive.CreateHeader(&zip.FileHeader{Name: fileName(s.Name, taken), Method: zip.Deflate, Modified: time.Now()})
			_, _ = io.WriteString(entry, page(s, m, sheet))
		}
	}
	_ = archive.Close()
	return file.Bytes()
}

// fileName makes a name that every system takes, and that no other page has, even where capitals do not count.
func fileName(student string, taken map[string]bool) string {
	const longest = 60
	plain := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) || strings.ContainsRune(" -()", r) {
			return r
		}
		return '_'
	}, words.Shorten(student, longest))
	name := plain + "-feedback.html"
	for copies := 2; taken[strings.ToLower(name)]; copies++ {
		name = fmt.Sprintf("%s-feedback-%d.html", plain, copies)
	}
	taken[strings.ToLower(name)] = true
	return name
}

// pageForm has a policy that allows no script and no request. html/template would do the escaping,
// but it would double the size of the workers' download.
const pageForm = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>N-Queens feedback: %[1]s</title>
<style>%[2]s</style>
<header><h1>%[1]s</h1><p>N-Queens. The task was to give %[3]s, for any n.</p></header>
<main>
<section data-outcome="%[4]s"><div><h2>%[5]s</h2>%[6]s</div>%[7]s</section>
%[8]s
</main>
</html>
`

func page(s *class.Submission, m *class.Mark, sheet class.Sheet) string {
	var prose, code string
	for _, paragraph := range m.Paragraphs {
		prose += "<p>" + sentence(paragraph) + "</p>"
	}
	if s.HasProgram() {
		prose += `<p><a href="` + html.EscapeString(sheet.Site+"#"+s.Link(sheet.Task)) + `">Open the replay</a>, and press Run to step through your program.</p>`
		code = listing(s, m)
	}
	moment := figure(m.Moment)
	return fmt.Sprintf(pageForm, html.EscapeString(s.Name), picture.ColourRules(style+moment, palette.Palette(nil).Plain)+style, sheet.Task.Title(),
		html.EscapeString(string(m.Outcome)), html.EscapeString(m.Headline), prose, moment, code)
}

func sentence(text words.Text) (markup string) {
	for _, span := range text {
		switch escaped := html.EscapeString(span.Text); span.Tone {
		case "":
			markup += escaped
		case "code":
			markup += "<code>" + escaped + "</code>"
		default:
			markup += "<strong>" + escaped + "</strong>"
		}
	}
	return markup
}

func figure(moment *class.Moment) string {
	if moment == nil {
		return ""
	}
	scene := moment.Scene()
	return "<figure>" + shapes.Board(scene).With("role", "img", "aria-label", board.Describe(scene)).Markup() +
		"<figcaption>" + sentence(moment.Caption) + "</figcaption></figure>"
}

// listing numbers the program's lines, and picks out those that the report names, by words as well as by colour.
func listing(s *class.Submission, m *class.Mark) string {
	var markup strings.Builder
	markup.WriteString("<h2>" + html.EscapeString(s.File) + `</h2><ol translate="no" tabindex="0">`)
	for i, text := range strings.Split(strings.TrimRight(s.Source(), "\n"), "\n") {
		at := slices.IndexFunc(m.Lines, func(line class.Line) bool { return line.Number == i+1 })
		if at < 0 {
			markup.WriteString("<li>" + html.EscapeString(text) + "</li>")
			continue
		}
		kind, note := "cause", "look here too"
		if at == 0 {
			kind, note = "blamed", "look here"
		}
		fmt.Fprintf(&markup, `<li class="%s">%s<span class="note">↑ %s</span></li>`, kind, html.EscapeString(text), html.EscapeString(cmp.Or(m.Lines[at].Note, note)))
	}
	return markup.String() + "</ol>"
}
