package e2e

import (
	"fmt"
	"testing"
)

// A frame that is overdue may be drawn after a keystroke is read and before it is applied.
// go-app leaves that to chance, so each box gets many tries.
func TestWhatIsShownIsKeptWhenTypingCrossesAReplacement(t *testing.T) {
	t.Parallel()
	const crossing = `const paste = (target, text) => {
			const clipboardData = new DataTransfer();
			clipboardData.setData("text/plain", text);
			target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true, composed: true }));
		};
		paste(all("main")[0], "replaced %d");
		for (const start = performance.now(); performance.now() - start < 40; );
		%s;
		for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame)`
	builtWithCode(t)
	for view, box := range map[string]struct{ typing, shown, kept string }{
		"check": {fmt.Sprintf(`set(%q, "typed")`, outputBox), boxText, `sessionStorage["nqueens:draft:1"]`},
		"code": {`paste(` + editor + `.shadowRoot.querySelector(".cm-content"), "typed")`, program,
			`JSON.parse(sessionStorage["nqueens:code:1"]).source`},
	} {
		t.Run(view, func(t *testing.T) {
			app := openApp(t, "view="+view)
			app.expect(box.shown, "")
			for try := range 20 {
				app.run(fmt.Sprintf(crossing, try, box.typing))
				app.expect(fmt.Sprintf(`((shown, kept) => shown === kept || [shown, kept])(%s, %s)`, box.shown, box.kept), true)
			}
		})
	}
}
