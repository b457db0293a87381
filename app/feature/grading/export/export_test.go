package export_test

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"io/fs"
	"slices"
	"strings"
	"testing"

	markup "golang.org/x/net/html"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/feature/grading/class"
	"github.com/nqueens/nqueens/app/feature/grading/export"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/solver"
)

func sheetOf(names ...string) class.Sheet {
	sheet := class.Sheet{Task: judge.All, Site: `https://example.org/"q/`}
	for _, name := range names {
		text := words.Text{{Text: name}, {Text: name, Tone: "code"}, {Text: name, Tone: name}}
		sheet.Submissions = append(sheet.Submissions, &class.Submission{
			Name: name, Program: class.Program{File: name, Language: language.Python, Packed: link.Pack("first\n" + name + "\n")},
			Marks: map[judge.Task]*class.Mark{judge.All: {
				Outcome: judge.Wrong, N: 4, Headline: name, Cause: name, Flag: name, Lines: []class.Line{{Number: 2, Note: name}},
				Paragraphs: []words.Text{text}, Moment: &class.Moment{N: 4, Queens: []solver.Square{{Row: 0, Col: 1}}, Caption: text},
			}},
		})
	}
	return sheet
}

func TestTheMarksOpenInASpreadsheetAsTheyAre(t *testing.T) {
	sheet := sheetOf("Zoë, \"Z\"", "=1+1", "a;@b", "00123", "3-12", "4711", "late")
	sheet.Submissions[6].Marks = nil
	text, hasMark := strings.CutPrefix(string(export.Marks(sheet)), "\ufeff")
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !hasMark || strings.Count(text, "\r\n") != len(rows) {
		t.Fatalf("%q: %v", text, err)
	}
	var names []string
	for _, row := range rows {
		names = append(names, row[0]+" "+row[1])
	}
	expect.Same(t, names, []string{"submission outcome", "Zoë, \"Z\" wrong", "'=1+1 wrong", "a;'@b wrong", "'00123 wrong", "'3-12 wrong", "4711 wrong", "late "})
	expect.Same(t, rows[2], []string{"'=1+1", "wrong", "'=1+1", "'=1+1", "2", "4", "all", "Python", "'=1+1", "'=1+1"})
}

func unzip(t *testing.T, sheet class.Sheet) *zip.Reader {
	file := export.Feedback(sheet)
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	return archive
}

func TestEachStudentHasAPageOfTheirOwn(t *testing.T) {
	var names []string
	for _, entry := range unzip(t, sheetOf("Ada", "ada", "../../x", "a:b", "a?b", "Đặng")).File {
		names = append(names, entry.Name)
	}
	expect.Same(t, names, []string{"Ada-feedback.html", "ada-feedback-2.html", "______x-feedback.html", "a_b-feedback.html", "a_b-feedback-2.html", "Đặng-feedback.html"})
}

// outline lists a page's elements with their attributes' names, and gives its text and the address of its link.
func outline(t *testing.T, name string) (elements []string, text, address string) {
	archive := unzip(t, sheetOf(name))
	page, _ := fs.ReadFile(archive, archive.File[0].Name)
	root, err := markup.Parse(bytes.NewReader(page))
	if err != nil {
		t.Fatal(err)
	}
	for node := range root.Descendants() {
		if node.Type == markup.TextNode {
			text += node.Data + "\n"
			continue
		}
		elements = append(elements, node.Data)
		for _, attribute := range node.Attr {
			if elements = append(elements, "@"+attribute.Key); attribute.Key == "href" {
				address += attribute.Val
			}
		}
	}
	return elements, text, address
}

func TestAStudentsTextStaysText(t *testing.T) {
	const odd = `"></title></style></li><script src=x>%s&amp;`
	plain, _, _ := outline(t, "ada")
	elements, text, address := outline(t, odd)
	expect.Same(t, elements, plain)
	expect.Same(t, strings.Count(text, odd), 12)
	expect.Same(t, address, `https://example.org/"q/#view=code&task=all&lang=python&source=`+link.Pack("first\n"+odd+"\n"))
	expect.Same(t, []bool{slices.Contains(elements, "svg"), slices.Contains(elements, "@src")}, []bool{true, false})
}
