package e2e

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"encoding/csv"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/input"
)

const (
	classFolder  = checkout + "/app/lesson/testdata/class"
	gradedCount  = `text(".progress strong")`
	outcomesInIt = `all(".marks tbody tr").map((row) => row.querySelector(".outcome")?.dataset.outcome ?? "-").join(" ")`
)

// zipFile writes a zip of some files, by their paths, and returns where it is.
func zipFile(tb testing.TB, files map[string]string) string {
	var packed bytes.Buffer
	archive, folder := zip.NewWriter(&packed), fstest.MapFS{}
	for name, content := range files {
		folder[name] = &fstest.MapFile{Data: []byte(content)}
	}
	path := filepath.Join(tb.TempDir(), "class.zip")
	if err := errors.Join(archive.AddFS(folder), archive.Close(), os.WriteFile(path, packed.Bytes(), 0o600)); err != nil {
		tb.Fatal(err)
	}
	return path
}

// openClass opens the view with two lanes, and gives it a zip of some files.
func openClass(t *testing.T, address string, files map[string]string) *tab {
	app := newTab(t).withCores(2).open(address + "#view=grade")
	app.chooseFile(zipFile(t, files))
	app.wait(`all(".marks").length`)
	return app
}

// gradeAll waits for one mark after another, since on a busy machine all of them take longer than any one wait may.
func (t *tab) gradeAll() {
	t.Helper()
	t.click("Grade")
	for done := range eval[int](t, `parseInt(`+gradedCount+`.split(" of ")[1])`) {
		t.wait(fmt.Sprintf("parseInt(%s) > %d", gradedCount, done))
	}
	t.wait(`named("Grade")`)
}

func TestADroppedFolderIsGradedAndItsFeedbackLeadsToTheLine(t *testing.T) {
	t.Parallel()
	files := builtWithJava(t)
	var asked sync.Map
	address := listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked.Store(r.Method+" "+strings.Split(filepath.Base(r.URL.Path), ".")[0], true)
		ourServer(t, files).ServeHTTP(w, r)
	})).URL + "/"
	app := newTab(t).withCores(2).open(address + "#view=grade").stored()
	for _, name := range []string{"GET code", "GET diagnoser", "GET python"} {
		if _, wasAsked := asked.Load(name); wasAsked {
			t.Errorf("%s came before there was a class", name)
		}
	}
	folder, _ := filepath.Abs(classFolder)
	for _, event := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		call(app, input.DispatchDragEvent, input.DispatchDragEventParams{Type: event, X: 700, Y: 500, Data: &input.DragData{Items: []*input.DragDataItem{}, Files: []string{folder}, DragOperationsMask: 1}})
	}
	app.expect(gradedCount, "0 of 14 graded")
	app.gradeAll()
	const want = "right right unclear right right right right wrong wrong wrong wrong right crashed right"
	app.expect(outcomesInIt, want)
	app.see(".marks tbody tr:first-child", "Its own text fixes n = 8")
	app.expect(`all("iframe").length`, 0)

	rows, err := csv.NewReader(bytes.NewReader(app.download("Download marks", "marks.csv"))).ReadAll()
	if err != nil || len(rows) != 15 || fmt.Sprint(rows[10][:5]) != "[off-by-one.java wrong  An attacked square is accepted 28]" {
		t.Errorf("the marks are %q (%v)", rows, err)
	}
	packed := app.download("Download feedback", "feedback.zip")
	pages, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	if err != nil {
		t.Fatal(err)
	}

	app.click("off-by-one.py")
	app.expect(redLines+" + location.hash", "11#view=code&n=4")
	app.run("history.back()")
	app.expect(outcomesInIt, want)

	student := newTab(t)
	student.prepare(loadAxe(t))
	page, _ := fs.ReadFile(pages, "off-by-one_py-feedback.html")
	student.visit(listen(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.Write(page) })).URL)
	student.expect(`all("li").indexOf(all(".blamed")[0]) + 1 + all("svg")[0].ariaLabel.slice(0, 14)`, "11A 4 by 4 board")
	student.audit("the feedback")
	student.click("Open the replay")
	student.ready().wait(program)
	student.click("Run")
	student.expect(redLines, "11")
}

func TestStopAndAReloadLoseNoMark(t *testing.T) {
	t.Parallel()
	builtWithCode(t)
	const endless = "function solveNQueens(n) {\n  return /(a+)+$/.test('a'.repeat(99) + 'b');\n}"
	app := openClass(t, serve(t), map[string]string{"a.js": endless, "b.js": readProgram(t, "right.js"), "c.js": wrongProgram})
	app.click("Grade")
	app.expect(outcomesInIt, "- right wrong")
	app.click("Stop")
	app.expect(`all("iframe").length + `+outcomesInIt, "0- right wrong")
	app.click("Grade")
	app.wait(`all("iframe").length`)
	app.reload()
	app.expect(gradedCount+" + "+outcomesInIt, "2 of 3 graded- right wrong")
	app.sibling().open(eval[string](app, "location.href")).expect(gradedCount, "")
	app.gradeAll()
	app.expect(outcomesInIt, "stopped right wrong")
	app.see(".marks", "Needs a look")
}

func TestAProgramLeavesNothingBehindForTheNext(t *testing.T) {
	t.Parallel()
	builtWithCode(t)
	// Each does its harm only to a program that uses the module "fractions", and so runs to its own end.
	const trap = `{ const { keys } = Object; Object.keys = (o) => JSON.stringify(o).includes("frac" + "tions") ? null : keys(o) }; 0`
	const spoilsAModule = "import sys\nwith open(next(p for p in sys.path if p.endswith('.zip')), 'r+b') as file:\n" +
		"    file.seek(file.read().index(b'frac' + b'tions.py') + 40)\n    file.write(bytes(99))"
	right := "import fractions\n" + readProgram(t, "right.py")
	app := newTab(t).withCores(1).open(serve(t) + "#view=grade")
	app.chooseFile(zipFile(t, map[string]string{
		"1.py": fmt.Sprintf("from importlib import import_module\nimport_module('pyodide.code').run_js(%q)", trap), "2.py": right,
		"3.py": spoilsAModule, "4.py": right + "# again",
		"5.js": "Array.prototype.push = () => 0", "6.js": readProgram(t, "right.js"),
	}))
	app.expect(gradedCount, "0 of 6 graded")
	// A run that fails is tried again in a new sandbox, which would hide what was left behind.
	app.run(`const { setItem } = Storage.prototype;
		Storage.prototype.setItem = function (key, text) { if (/"name":"[246].*"attempts":2/.test(text)) window.wasRetried = true; setItem.call(this, key, text) }`)
	app.gradeAll()
	app.expect(outcomesInIt+`.split(" ").filter((_, i) => i % 2) + window.wasRetried`, "right,right,rightundefined")
}

func TestTheAssignmentJudgesAsTheMarkingDoes(t *testing.T) {
	t.Parallel()
	builtWithCode(t)
	counter := strings.Replace(wrongProgram, "!cols.includes(c)", "cols.every((d, r) => d !== c && Math.abs(d - c) !== cols.length - r)", 1)
	lecturer := openClass(t, serve(t), map[string]string{`<img src=x>/queens.js`: counter, "bob/notes.pdf": "%PDF"})
	lecturer.spyOnClipboard()
	lecturer.set("Starter’s language", "javascript")
	for task, want := range map[string]string{"all": "wrong", "count": "right"} {
		lecturer.set("Task", task)
		lecturer.wait(fmt.Sprintf(`named("Try it as a student").hash.includes("task=%s")`, task))
		lecturer.gradeAll()
		lecturer.expect(outcomesInIt+` + all("img").length`, want+" unclear0")
		lecturer.click("Copy the link")
		lecturer.wait(fmt.Sprintf(`window.copied?.includes("task=%s")`, task))

		student := newTab(t).open(eval[string](lecturer, "copied"))
		student.wait(program + `?.includes("function")`)
		student.paste(counter)
		student.expect("location.hash", "#view=code&n=4")
		student.reload()
		student.expect(program, counter)
		student.click("Run")
		student.expect(outcome, want)
	}
}

func TestAZipThatUnpacksToTooMuchIsRefusedAndLosesNothing(t *testing.T) {
	t.Parallel()
	builtWithCode(t)
	app := openClass(t, serve(t), map[string]string{"ada.js": wrongProgram})
	var packed bytes.Buffer
	archive, path := zip.NewWriter(&packed), filepath.Join(t.TempDir(), "large.zip")
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "bob.py", Method: zip.Deflate, UncompressedSize64: 2e9})
	if err := errors.Join(err, archive.Close(), os.WriteFile(path, packed.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	app.chooseFile(path)
	app.see(".problem", "over 1 GB when it is unpacked")
	app.expect(gradedCount, "0 of 1 graded")
}

func TestAxeFindsNothingInAGradedClass(t *testing.T) {
	t.Parallel()
	builtWithCode(t)
	app := openClass(t, serve(t), map[string]string{
		strings.Repeat("Long", 20) + "/a.js": wrongProgram, "b/b.js": readProgram(t, "right.js"), "c/c.js": "f(", "d/d.pdf": "%PDF",
	})
	app.gradeAll()
	app.prepare(loadAxe(t))
	app.reload()
	for _, width := range []int64{1366, 320} {
		app.resize(width, 740)
		for _, theme := range []string{"light", "dark"} {
			app.prefer("prefers-color-scheme", theme)
			app.audit(fmt.Sprint(width, " in ", theme))
		}
	}
}

// gradeAClass chooses a zip, as no driver can by a dialog.
func (d *driver) gradeAClass(address string) {
	packed, err := os.ReadFile(zipFile(d, map[string]string{"ada/q.js": readProgram(d, "right.js"), "bob/q.py": readProgram(d, "one-set-not-undone.py")}))
	if err != nil {
		d.Fatal(err)
	}
	d.visit(address + "#view=grade")
	d.expect("document.documentElement.dataset.state", "ready")
	d.expect(fmt.Sprintf(`((data, input) => {
		data.items.add(new File([Uint8Array.from(atob(%q), (byte) => byte.charCodeAt())], "class.zip"));
		input.files = data.files;
		return input.dispatchEvent(new Event("change"));
	})(new DataTransfer(), all("[type=file]")[0])`, base64.StdEncoding.EncodeToString(packed)), "true")
	d.expect(gradedCount, "0 of 2")
	d.click("Grade")
	d.expect(outcomesInIt, "right wrong")
	d.audit("a graded class")
	d.spyOnDownloads()
	for button, file := range map[string]string{"Download marks": "marks.csv", "Download feedback": "feedback.zip"} {
		d.click(button)
		d.expect("window.saved", file)
	}
	d.click("bob")
	d.expect(redLines, "1")
}
