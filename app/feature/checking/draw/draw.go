// Package draw draws "Check my output".
package draw

import (
	"fmt"

	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/checking"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver/trace"
)

// View takes a program's output on one side, and shows the verdict on the other.
// whatNext goes under the verdict on a right output, and may be nil.
func View(c *checking.State, fx *task.Effects, link pane.Linker, whatNext ui.Node) ui.Node {
	box := ui.El("textarea", "").Attr("aria-label", "Your program’s output").
		Attr("placeholder", "Paste what your program printed, or drop a file here.").
		Attr("wrap", "off").Attr("autocomplete", "off").Attr("autocapitalize", "off").Attr("autocorrect", "off").
		Attr("spellcheck", "false"). // Some spelling checkers send text away.
		On("input", onEdit)
	var undo ui.Node
	if c.CanUndo() {
		undo = ui.TextButton("Undo", checking.Undo{}).Attr("title", "Bring back what was cleared or replaced")
	}
	source := ui.Card("Your program’s output", ui.Hint("It stays on this device."),
		box, attachment(c), ui.Note("hint unkept", c.Unkept(fx)),
		ui.Row(
			ui.PrimaryButton("Check", checking.Judge{}),
			ui.El("label", "button", ui.Text("Open a file"), ui.FileChooser(fileOutput)),
			ui.Usable(ui.TextButton("Clear", checking.Replace{}), !c.Empty()),
			undo),
		taskOptions(c.Options), ui.Flag(ui.Details("Misread my output?", readingOptions(c.Options)), "open", c.Options.N != 0 || c.Options.Shape+c.Options.From != ""))
	return ui.El("div", "split check", source, verdictCards(c, link, whatNext))
}

func attachment(c *checking.State) ui.Node {
	file := c.Attached
	if file.Name == "" {
		return nil
	}
	before, after, use := "Using ", "", ui.El("span", "")
	switch {
	case c.AttachedIsLost():
		before, after = "The reload did not keep ", ". Open or paste it again."
	case c.Aside:
		before = "Using the box, and not "
		use.Body(ui.TextButton("Use it", checking.UseAttached{}).Attr("aria-label", "Use it: "+file.Name))
	}
	return ui.Flag(ui.El("div", "attached",
		ui.El("p", "", ui.Text(before), ui.Code("strong", file.Name), ui.Text(" ("+fileSize(file.Bytes)+")"+after)),
		use, ui.IconButton("Remove "+file.Name, "close", checking.Attach{})), "data-aside", c.Aside)
}

func fileSize(bytes int) string {
	if bytes >= 1<<20 {
		return fmt.Sprintf("%.1f MB", float64(bytes)/(1<<20))
	}
	return words.Plural(bytes, "byte")
}

// checkIntro is shown in the verdict's place until there is one.
func checkIntro() ui.Node {
	return ui.El("div", "intro", ui.TextIn("h2", "Why is my answer wrong?"),
		ui.Para("", "Run your own N-Queens program, in any language, and paste all that it prints. You will see which boards are wrong, "+
			"repeated or missing, and which common mistake would give them."),
		ui.Para("", "It reads grids, lists of columns, coordinates and totals. It also reads all the result text of a site like LeetCode. "+
			"n = 5 or 6 is a good test."),
		ui.Row(ui.TextButton("Try a wrong output", checking.FillExample(trace.AdjacentRowOnly)), ui.TextButton("Try a right one", checking.FillExample(""))))
}
