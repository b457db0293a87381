package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// The terminal gets this many of each list. --json has the rest.
const (
	boardsPrinted = 5
	linesPrinted  = 10
)

// A retry words the advice to run a command again with other options. It is the command's name.
type retry string

const checkAgain, testAgain retry = "check", "test"

func (r retry) flags(options judge.Options) string {
	if r == testAgain {
		options.N = 0 // The test sets it.
	}
	return flagsFor(options)
}

func (r retry) offer(offer judge.Choice) string {
	return fmt.Sprintf("If your task is %s, %s again with %s.", offer.Label, r, r.flags(offer.Options))
}

type paragraphs []string

// add adds one paragraph, unless its lines are empty.
func (p *paragraphs) add(lines ...string) {
	if text := strings.Trim(strings.Join(lines, "\n"), "\n"); text != "" {
		*p = append(*p, text)
	}
}

// hints returns the paragraphs of a verdict that say what to do next.
func hints(v judge.Verdict, again retry) (text paragraphs) {
	var offers []string
	for _, offer := range v.Offers {
		offers = append(offers, again.offer(offer))
	}
	text.add(offers...)
	if v.Question != nil {
		question := v.Question.Text + " " + words.Capital(string(again)) + " again with"
		lines := []string{question + ":"}
		for _, choice := range v.Question.Choices {
			lines = append(lines, fmt.Sprintf("  %-26s %s", again.flags(choice.Options), choice.Label))
		}
		if v.Question.NeedsN {
			lines = []string{question + " --n N."}
		}
		text.add(lines...)
	}
	for _, d := range v.Diagnoses {
		text.add(d.Title+":", "  "+d.Effect, "  Fix: "+d.Fix, "  "+d.LinkText+": run “nqueens serve”, then open",
			"  http://127.0.0.1:8000/#"+d.Link)
	}
	text.add(v.Unclear...)
	text.add(v.Shared...)
	if v.NeedsTheProgram() {
		text.add("“Run my code” can point to the line, in "+language.Titles(language.Running, "or")+": run “nqueens serve”, then open", "  http://127.0.0.1:8000/#"+judge.RunMyCode)
	}
	text.add(v.Advice...)
	return text
}

// describe writes a verdict as paragraphs.
func describe(v judge.Verdict, again retry) string {
	var text paragraphs
	add := text.add
	add(append([]string{v.Headline}, v.Summary...)...)
	var sizes []string
	for _, size := range v.Sizes {
		sizes = append(sizes, fmt.Sprintf("  n = %-3d %s", size.N, size.Headline))
	}
	add(sizes...)
	text = append(text, hints(v, again)...)
	if v.Accepted != nil {
		add("These shapes can be read.")
	}
	for _, example := range v.Accepted {
		add(example.Label+":", indent(example.Text))
	}
	for _, list := range []judge.List{v.InvalidBoards, v.DuplicateBoards, v.MissingBoards} {
		if list.Count > 0 {
			add(list.Title + ":")
		}
		for i := range min(list.Len(), boardsPrinted) {
			add(indent(draw(list.At(i))))
		}
		add(andMore(list.Count - boardsPrinted))
	}
	lines := []string{v.Reading}
	if passed := v.PassedOver; passed.Count > 0 {
		lines = append(lines, passed.Title+":")
		for _, line := range passed.Lines[:min(len(passed.Lines), linesPrinted)] {
			lines = append(lines, fmt.Sprintf("  line %d: %s", line.Number, line.Text))
		}
		lines = append(lines, andMore(passed.Count-linesPrinted))
	}
	add(lines...)
	return strings.Join(text, "\n\n")
}

func flagsFor(options judge.Options) string {
	var flags []string
	if options.N != 0 {
		flags = append(flags, "--n "+strconv.Itoa(options.N))
	}
	for _, flag := range [][2]string{{"shape", options.Shape}, {"from", options.From}, {"task", string(options.Task)}, {"given", options.Given}} {
		if flag[1] != "" {
			flags = append(flags, "--"+flag[0]+" "+flag[1])
		}
	}
	return strings.Join(flags, " ")
}

func indent(text string) string { return "  " + strings.ReplaceAll(text, "\n", "\n  ") }

func andMore(count int) string {
	if count <= 0 {
		return ""
	}
	return fmt.Sprintf("  … and %d more", count)
}

// draw puts brackets around each queen that clashes.
func draw(b judge.Board) string {
	lines := []string{b.Note}
	if b.Line > 0 {
		lines[0] = fmt.Sprintf("Line %d: %s", b.Line, b.Note)
	}
	if !b.CanBeDrawn() {
		return lines[0]
	}
	cells := slices.Repeat([]string{" . "}, b.Size*b.Size)
	queens := b.Queens()
	for _, queen := range queens {
		cells[queen.Row*b.Size+queen.Col] = " Q "
		if solver.Attackers(queens, queen) != nil {
			cells[queen.Row*b.Size+queen.Col] = "[Q]"
		}
	}
	for row := range slices.Chunk(cells, b.Size) {
		lines = append(lines, strings.TrimRight(strings.Join(row, ""), " "))
	}
	return strings.Join(lines, "\n")
}
