package handin_test

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/feature/grading/class"
	"github.com/nqueens/nqueens/app/feature/grading/handin"
	"github.com/nqueens/nqueens/internal/expect"
)

// zipOf takes each file's name and content in turn.
func zipOf(files ...string) string {
	var packed strings.Builder
	archive := zip.NewWriter(&packed)
	for pair := range slices.Chunk(files, 2) {
		entry, _ := archive.CreateHeader(&zip.FileHeader{Name: pair[0], Method: map[bool]uint16{true: zip.Store, false: zip.Deflate}[pair[1] == ""]})
		io.WriteString(entry, pair[1])
	}
	archive.Close()
	return packed.String()
}

// counted tells how much of the dropped files has been read.
type counted struct {
	*strings.Reader
	bytes int
}

func (c *counted) ReadAt(part []byte, offset int64) (int, error) {
	c.bytes += len(part)
	return c.Reader.ReadAt(part, offset)
}

func drop(files ...string) (submissions []*class.Submission, bytesRead int, err error) {
	var listed []class.File
	var joined strings.Builder
	for pair := range slices.Chunk(files, 2) {
		listed = append(listed, class.File{Path: pair[0], Bytes: int64(len(pair[1]))})
		joined.WriteString(pair[1])
	}
	content := &counted{Reader: strings.NewReader(joined.String())}
	submissions, err = handin.Read(listed, content)
	return submissions, content.bytes, err
}

func roll(t *testing.T, files ...string) (lines []string) {
	t.Helper()
	submissions, _, err := drop(files...)
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range submissions {
		lines = append(lines, s.Name+": "+cmp.Or(s.Problem, s.File))
	}
	return lines
}

const (
	ada, bob, tests = "def ada(n):\n    return []\n", "def bob(n):\n    return []\n", "import queens\n"
	noProgram       = "No program in Python, JavaScript, C, C++ or Java, only "
)

func TestEachStudentIsFoundInEveryExport(t *testing.T) {
	for name, c := range map[string]struct{ files, want []string }{
		"loose files": {
			[]string{"Bob.py", bob, "ada.py", ada, "notes.pdf", "%PDF", ".DS_Store", "\x00"},
			[]string{"ada.py: ada.py", "Bob.py: Bob.py", "notes.pdf: " + noProgram + "notes.pdf."}},
		"a folder of folders": {
			[]string{"/hw/", "", "/hw/ada/src/queens.py", ada, "/hw/ada/report.pdf", "%PDF", "/hw/bob/q.py", bob, "/hw/bob/__pycache__/q.py", "x", "/hw/cy/", ""},
			[]string{"ada: src/queens.py", "bob: q.py", "cy: No file was handed in, or only hidden ones."}},
		"a zip from a Mac, with a note beside the class": {
			[]string{"hw.ZIP", zipOf("hw/README.md", "Hello", "hw/all/ada.py", ada, "hw/all/bob.py", bob, "__MACOSX/hw/all/._ada.py", "\x00")},
			[]string{"ada.py: ada.py", "bob.py: bob.py", "README.md: " + noProgram + "README.md."}},
		"a folder for each section": {
			[]string{"hw/mon/ada/q.py", ada, "hw/mon/bob/report.pdf", "%PDF", "hw/tue/cy/q.py", bob, "hw/tue/di.zip", zipOf("q.py", ada+"#"), "hw/tue/ed.py", bob + "#"},
			[]string{"mon/ada: q.py", "mon/bob: " + noProgram + "report.pdf.", "tue/cy: q.py", "tue/di.zip: q.py", "tue/ed.py: ed.py"}},
		"students who each have several folders": {
			[]string{"ada/code/q.py", ada, "ada/docs/report.pdf", "%PDF", "bob/code/q.py", bob, "bob/notes/report.pdf", "%PDF"},
			[]string{"ada: code/q.py", "bob: code/q.py"}},
		"a zip from Windows": {
			[]string{"hw.zip", zipOf(`ada\q.py`, ada, `bob\q.py`, bob, `bob\Thumbs.db`, "")},
			[]string{"ada: q.py", "bob: q.py"}},
		"a zip for each student": {
			[]string{"ada.zip", zipOf("q.py", ada), "bob.zip", zipOf("bob/q.py", bob), "cy.zip", "damaged"},
			[]string{"ada.zip: q.py", "bob.zip: bob/q.py", "cy.zip: cy.zip could not be unpacked: it may be damaged, need a password, or be too large."}},
		"Moodle": {
			[]string{"CS1-Queens-77.zip", zipOf(
				"Ada Lovelace_11_assignsubmission_file_/", "", "Ada Lovelace_11_assignsubmission_file_/q.py", ada,
				"Ada Lovelace_11_assignsubmission_onlinetext_/onlinetext.html", "Hello",
				"Ada Lovelace_12_assignsubmission_file/hw.zip", zipOf("hw/q.py", bob, "__MACOSX/hw/._q.py", "\x00"),
				"Zoë Đặng_13_assignsubmission_file_one.py", ada, "Zoë Đặng_13_assignsubmission_file_two.py", bob)},
			[]string{"Ada Lovelace_11: q.py", "Ada Lovelace_12: hw.zip/hw/q.py", "Zoë Đặng_13: It has several programs: one.py and two.py."}},
		"Canvas": {
			[]string{"submissions.zip", zipOf(
				"lovelaceada_11_901_queens-1.py", ada, "lovelaceada_11_902_my_2_3_report.pdf", "%PDF",
				"babbagebob_LATE_12_903_hw.zip", zipOf("q.py", bob), "cy_13_text.html", "Hello", "grades.csv", "", "anon_x7Kq2_904_q.py", ada)},
			[]string{"anon_x7Kq2: q.py", "babbagebob_LATE_12: hw.zip/q.py", "cy_13: " + noProgram + "text.html.", "grades.csv: " + noProgram + "grades.csv.", "lovelaceada_11: queens-1.py"}},
		"names that only look like Canvas's": {
			[]string{"hw_2026_12_ada.py", ada, "hw_2026_12_bob.py", bob},
			[]string{"hw_2026_12_ada.py: hw_2026_12_ada.py", "hw_2026_12_bob.py: hw_2026_12_bob.py"}},
		"GitHub Classroom, with the template's tests": {
			[]string{
				"queens-submissions/queens-ada/queens.py", ada, "queens-submissions/queens-ada/test.py", tests, "queens-submissions/queens-ada/.github/x.js", "x",
				"queens-submissions/queens-bob/queens.py", bob, "queens-submissions/queens-bob/test.py", tests, "queens-submissions/queens-bob/__init__.py", "",
				"queens-submissions/queens-cy/.git/HEAD", "x"},
			[]string{"queens-ada: queens.py", "queens-bob: queens.py", "queens-cy: No file was handed in, or only hidden ones."}},
		"a template's tests that one student has changed, or has left alone": {
			[]string{"a/q.py", ada, "a/test.py", tests, "b/q.py", bob, "b/test.py", tests + "#", "c/q.py", "", "c/test.py", tests, "d/q.ipynb", "{}", "d/test.py", tests},
			[]string{"a: q.py", "b: It has several programs: q.py and test.py.", "c: q.py", "d: It is not sure that test.py is the program. The files are q.ipynb and test.py."}},
		"a program beside what may be the real one": {
			[]string{"a/old.py", ada, "a/new.zip", "damaged", "b/README.txt", bob, "b/q.pdf", "%PDF", "c/ann/q.py", ada, "c/ben/q.py", ada},
			[]string{"a: new.zip could not be unpacked: it may be damaged, need a password, or be too large.",
				"b: It is not sure that README.txt is the program. The files are README.txt and q.pdf.", "c: It has several programs: ann/q.py and ben/q.py."}},
		"a late student's zip":     {[]string{"ada.zip", zipOf("hw/q.py", ada, "hw/report.pdf", "%PDF")}, []string{"ada.zip: hw/q.py"}},
		"a late student's project": {[]string{"ada.zip", zipOf("src/q.py", ada, "docs/report.pdf", "%PDF", "README.md", "Hello")}, []string{"ada.zip: src/q.py"}},
		"a student's zip that is past a limit": {
			[]string{"hw.zip", zipOf("ada.zip", stating("q.py", class.MostBytes, "x"), "bob.py", bob)},
			[]string{"ada.zip: ada.zip could not be unpacked: it may be damaged, need a password, or be too large.", "bob.py: bob.py"}},
		"what cannot be run": {
			[]string{"a/main.cpp", "int main() {}", "a/queens.h", "int f();", "b/q.py", "\x00\x01", "c/q.py", strings.Repeat("#", 50_001), "d/q.py", ada, "d/pch.h", "x"},
			[]string{"a: It has several programs: main.cpp and queens.h.", "b: q.py is not plain text.", "c: q.py has over 50,000 characters.", "d: q.py"}},
		"a program saved as text": {
			[]string{"a/queens.txt", ada, "b/notes.txt", "I ran out of time.", "c/q.py", ada, "c/old.txt", bob},
			[]string{"a: queens.txt", "b: " + noProgram + "notes.txt.", "c: q.py"}},
	} {
		t.Run(name, func(t *testing.T) { expect.Same(t, roll(t, c.files...), c.want) })
	}
}

func TestAProgramIsTheSameHoweverItWasSaved(t *testing.T) {
	const source = "int main() {\n  return 0; // é\n}\n"
	wide := []byte{0xff, 0xfe}
	for _, letter := range source {
		wide = append(wide, byte(letter), 0)
	}
	for _, saved := range []string{source, "\ufeff" + strings.ReplaceAll(source, "\n", "\r\n"), string(wide)} {
		submissions, _, _ := drop("Q.CPP", saved)
		expect.Same(t, []string{submissions[0].Source(), string(submissions[0].Language)}, []string{source, "cpp"})
	}
}

// stating returns a zip of one entry, whose header states a size that its content need not have.
func stating(name string, size uint64, content string) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	entry, _ := archive.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: size, CompressedSize64: uint64(len(content))})
	io.WriteString(entry, content)
	archive.Close()
	return packed.String()
}

func TestWhatIsPastALimitIsRefusedWithoutBeingUnpacked(t *testing.T) {
	many := func(count int, name string) (files []string) {
		for i := range count {
			files = append(files, fmt.Sprintf(name, i), "")
		}
		return files
	}
	filler := strings.Repeat("#", 1<<20)
	for _, c := range []struct {
		files     []string
		refusal   string
		mostBytes int
	}{
		{[]string{"hw.zip", stating("ada.py", class.MostBytes+1, filler)}, "over 1 GB", 10_000},
		{[]string{"hw.zip", stating("ada.py", 1<<64-1, filler)}, "over 1 GB", 10_000},
		{[]string{"hw.zip", zipOf(many(class.MostFiles+1, "a/%d")...)}, "over 200,000 files", 15_000_000},
		{[]string{"hw.zip", zipOf(many(700, strings.Repeat("a", 60_000)+"%d")...)}, "over 200,000 files", 41_000_000},
		{many(class.MostSubmissions+1, "%d.py"), "1,001 submissions, and the limit is 1,000", 0},
		{[]string{"empty.zip", zipOf()}, "no files", 10_000},
	} {
		_, bytesRead, err := drop(c.files...)
		if expect.Says(t, err, c.refusal); bytesRead > c.mostBytes {
			t.Errorf("%s: %d bytes were read first", c.refusal, bytesRead)
		}
	}
}

func TestAZipThatUnderstatesASizeIsNotBelieved(t *testing.T) {
	expect.Says(t, roll(t, "hw.zip", stating("ada.py", 5, strings.Repeat("#", 1<<20))), "ada.py could not be read")
}

func TestOnlyProgramsAreRead(t *testing.T) {
	if _, bytesRead, _ := drop("ada/q.py", ada, "bob/film.mp4", strings.Repeat("x", 1<<20)); bytesRead > 1000 {
		t.Errorf("%d bytes were read", bytesRead)
	}
}
