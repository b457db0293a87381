package e2e

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/nqueens/nqueens/app/model/language"
)

// This file has the random handling's journeys: work that needs several presses in an order that chance would seldom find.

// A journey that is not seen to its end is left under way, so that the next random actions land in the middle of it.
type journey func(t *tab, toTheEnd bool)

func (m *monkey) journeys() []journey {
	return []journey{m.gradeAClass, m.drawABoard, m.exportSteps, m.runCompiled}
}

// follow opens a link in the running page. A step back in the history may still be under way, and would replace it.
func (t *tab) follow(link string) {
	t.Helper()
	t.run(fmt.Sprintf(`await settled(); all("dialog[open]")[0]?.close(); location.hash = %q; await settled()`, link))
}

// tap presses a button from a script, since a mouse could hit a dialog that is still closing.
func (t *tab) tap(name string) {
	t.Helper()
	t.wait(fmt.Sprintf(`named(%[1]q) && (named(%[1]q).click(), await settled(), true)`, name))
}

func (m *monkey) gradeAClass(t *tab, toTheEnd bool) {
	files := map[string]string{}
	for title, program := range roughPrograms {
		files[strings.TrimPrefix(title, "// ")+".js"] = title + "\n" + program.body
	}
	encoded, _ := json.Marshal(files)
	t.follow("view=grade")
	t.run(`named("Stop")?.click(); await settled(); named("Clear")?.click()`)
	t.expect(gradedCount, "")
	t.set("Task", "count")
	t.run(fmt.Sprintf("handIn(%s)", encoded))
	t.expect(gradedCount, "0 of 4 graded")
	t.tap("Grade")
	if toTheEnd {
		t.expect(gradedCount, "4 of 4 graded")
		m.check(t)
	}
}

func (m *monkey) drawABoard(t *tab, toTheEnd bool) {
	row, col := 1+m.IntN(5), m.IntN(6)
	t.follow("view=board&n=6&queens=r0c0")
	t.tap("Queens")
	t.expect("queens()", "r0c0")
	t.clickSquare(row, col)
	if !toTheEnd {
		return
	}
	drawn := fmt.Sprintf("r0c0,r%dc%d", row, col)
	t.wait(fmt.Sprintf("location.hash.includes(%q)", drawn))
	t.tap("Solutions")
	t.wait(`all(".count").length`)
	t.run("history.back()")
	t.expect(`all(".diagram-editor").length + queens()`, "1"+drawn)
	m.checked["own-boards"]++
}

func (m *monkey) exportSteps(t *tab, toTheEnd bool) {
	last := 1 + m.IntN(8)
	t.follow("n=4&step=31")
	t.tap("Share or embed")
	t.tap("Picture")
	t.run(`if (!named("from")) named("A range of steps").click(); window.saved = undefined`)
	t.set("from", 0)
	t.set("to", last)
	t.expect(`named("from").dataset.value + named("to").dataset.value`, fmt.Sprint("0", last))
	t.tap("Download GIF")
	if toTheEnd {
		t.expect("await framesSaved()", last+1)
		m.checked["exports"]++
	}
}

func (m *monkey) runCompiled(t *tab, toTheEnd bool) {
	program := pick(m, [2]string{"right-leetcode.java", "right"}, [2]string{"scan-stops-short.java", "wrong"},
		[2]string{"right-leetcode.c", "right"}, [2]string{"skips-row-above.c", "wrong"})
	source := readProgram(m, program[0])
	t.follow(codeLink(source)[1:] + "&lang=" + string(language.OfName(program[0])))
	t.expect(`all("code-editor")[0].value`, source)
	t.tap("Run")
	if toTheEnd {
		t.expect(outcome, program[1])
		m.checked["compiled-programs"]++
	}
}
