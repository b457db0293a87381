package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"
)

const (
	outputBox = "Your program’s output"
	boxText   = `all("textarea")[0].value`
)

// transfer pastes or drops the string or the File that an expression gives.
func (t *tab) transfer(event, expression string) {
	t.Helper()
	t.wait(`all(".check")[0]`)
	t.run(fmt.Sprintf(`const data = new DataTransfer(), item = %s;
		item instanceof File ? data.items.add(item) : data.setData("text/plain", item);
		const init = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
		all(".check")[0].dispatchEvent(%[2]q === "paste" ? new ClipboardEvent(%[2]q, init) : new DragEvent(%[2]q, init))`, expression, event))
}

func (t *tab) chooseFile(path string) {
	t.Helper()
	const input = `all("[type=file]")[0]`
	t.wait(input)
	chooser := eval[*runtime.RemoteObject](t, input)
	call(t, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, ObjectID: chooser.ObjectID})
}

func TestAWrongOutputLeadsToItsMistakeAndBack(t *testing.T) {
	t.Parallel()
	app := openApp(t, "view=check")
	app.click("Try a wrong output")
	app.see(".headline", "4 invalid boards")
	app.expect(`all(".exhibits li:has([data-part^=attack])").length`, 4)
	app.click("Line 7.")
	app.expect(`all("textarea").map((box) => box.value.slice(box.selectionStart, box.selectionEnd))`, "[2, 0, 4, 1, 3]")
	pasted := eval[string](app, boxText)
	app.clickAt(`middle(all(".verdict a")[0])`)
	app.see(".listing", "def ")
	app.expect(counter+`.startsWith("Step 52 of")`, true)
	app.run("history.back()")
	app.expect(boxText, pasted)
	app.reload()
	app.see(".headline", "4 invalid boards")
	app.expect(boxText, pasted)
}

func TestTypedTextStaysTextAndStaysHere(t *testing.T) {
	t.Parallel()
	app := openApp(t, "view=check").stored()
	app.click(outputBox)
	app.press("<img src=x onerror=alert(1)> nkp\r1 3 0 2\r")
	app.see(".headline", "1 missing solution")
	app.see(".passed", "<img src=x onerror=alert(1)> nkp")
	app.expect(`all("img").length + location.hash`, "0#view=check&n=4")
	app.expect(`performance.getEntriesByType("resource").map((entry) => entry.name).filter((name) => !/assets\/|embed.js|icon|manifest/.test(name))`, "")
	app.click("Clear")
	app.expect(boxText+` + text(".headline")`, "")
}

func TestAQuestionIsAskedAndAnswered(t *testing.T) {
	t.Parallel()
	app := openApp(t, "view=check")
	app.transfer("paste", `"[]"`)
	app.click("n = 3")
	app.see(`[data-outcome="right"]`, "n = 3")
	app.set("Size", 6)
	app.see(`[data-outcome="wrong"]`, "4 missing solutions")
}

func TestFilesAreDroppedOrChosen(t *testing.T) {
	t.Parallel()
	app := openApp(t, "view=check")
	app.transfer("drop", `new File([new Uint16Array([..."\ufeff2 4 1 3\r\n3 1 4 2"].map((c) => c.charCodeAt(0)))], "out.txt")`)
	app.see(`[data-outcome="right"]`, "n = 4")

	path := filepath.Join(t.TempDir(), "out.txt")
	for text, want := range map[string]string{"0 4 7 5 2 6 1 3": "91 missing", "1 3 5 0 2 4": "3 missing"} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		app.chooseFile(path)
		app.see(".headline", want)
	}
}

func TestALongPasteStaysOutOfTheBox(t *testing.T) {
	t.Parallel()
	app := openApp(t, "view=check")
	app.set(outputBox, "[1, 3, 0, 2]")
	app.transfer("paste", `"0 1 2 3\n".repeat(20000)`)
	app.see(".headline", "20,000 invalid boards")
	app.click("Later invalid boards")
	app.see(".exhibits li:first-child", "Line 13.")

	app.transfer("paste", `"Q".repeat(33 << 20)`)
	app.see(".headline", "the limit is 32 MB")
	app.expect(boxText, "[1, 3, 0, 2]")
	app.click("Remove the pasted text")
	app.see(".headline", "1 missing solution")
}

func TestTheLikelyTaskIsOnePress(t *testing.T) {
	t.Parallel()
	app := openApp(t, "view=check")
	app.transfer("paste", `"[0, 2, 4, 1, 3]"`)
	app.see(`[data-outcome="wrong"]`, "This board is valid")
	app.click("My task is one board")
	app.see(`[data-outcome="right"]`, "a valid board for n = 5")
	app.set("Given queens", "r0c1")
	app.see(".exhibits", "no queen on row 0, column 1")
	app.reload()
	app.see(".exhibits", "no queen on row 0, column 1")
	app.expect(`all(".check select")[0].value + " " + all(".given input")[0].value`, "one r0c1")
	app.click("Clear")
	app.click("Try a right one")
	app.see(`[data-outcome="right"]`, "all 10 solutions")
	app.expect(`all(".given input")[0].value`, "")
}

func TestSeveralSizesAndAnUnclearCause(t *testing.T) {
	t.Parallel()
	app := openApp(t, "view=check")
	app.transfer("paste", `"n = 1\n[[0]]\nn = 3\n[]\nn = 4\n[]"`)
	app.see(".headline", "Wrong for n = 4; right for n = 1 and 3.")
	app.expect(`all(".sizes li").map((size) => size.dataset.sizeOutcome)`, "right,right,wrong")
	app.see(".verdict", "Try n = 5")
	app.expect(`all(".verdict a").map((link) => link.textContent + link.hash.slice(0, 10))`, "Run my code#view=code")
}

func TestALargeBoardIsJudgedButNotDrawn(t *testing.T) {
	t.Parallel()
	app := openApp(t, "view=check")
	app.set("Task", "one")
	app.transfer("paste", `Array.from({ length: 50000 }, (_, row) => row).join(" ")`)
	app.see(".exhibits", "share a diagonal")
	app.expect(`all(".exhibits svg").length`, 0)
}
