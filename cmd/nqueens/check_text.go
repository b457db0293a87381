package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/solver"
)

// The terminal gets this many of each list. --json has the rest.
const (
	boardsPrinted = 5
	linesPrinted  = 10
)

func checkAgain(options judge.Options) string { return "check again with " + flagsFor(options) }

func testAgain(options judge.Options) string {
	options.N = 0 // The test sets it.
	return "test again with " + flagsFor(options)
}

// describe writes a verdict as paragraphs. again words the advice to run the command with other options.
func describe(v judge.Verdict, again func(judge.Options) string) string {
	var paragraphs []string
	add := func(lines ...string) {
		if text := strings.Trim(strings.Join(lines, "\n"), "\n"); text != "" {
			paragraphs = append(paragraphs, text)
		}
	}
	add(append([]string{v.Headline}, v.Summary...)...)
	var sizes, offers []string
	for _, size := range v.Sizes {
		sizes = append(sizes, fmt.Sprintf("  n = %-3d %s", size.N, size.Headline))
	}
	add(sizes...)
	for _, offer := range v.Offers {
		offers = append(offers, fmt.Sprintf("If your task is %s, %s.", offer.Label, again(offer.Options)))
	}
	add(offers...)
	if v.Question != nil {
		lines := []string{v.Question.Text + " Check again with:"}
		for _, choice := range v.Question.Choices {
			lines = append(lines, fmt.Sprintf("  %-26s %s", flagsFor(choice.Options), choice.Label))
		}
		if v.Question.NeedsN {
			lines = []string{v.Question.Text + " Check again with --n N."}
		}
		add(lines...)
	}
	for _, d := range v.Diagnoses {
		add(d.Title+":", "  "+d.Effect, "  Fix: "+d.Fix, "  "+d.LinkText+": run “nqueens serve”, then open",
			"  http://127.0.0.1:8000/#"+d.Link)
	}
	add(v.Unclear...)
	add(v.Shared...)
	if v.NeedsTheProgram() {
		add("“Run my code” can point to the line, in "+language.Titles(language.Running, "or")+": run “nqueens serve”, then open", "  http://127.0.0.1:8000/#"+judge.RunMyCode)
	}
	add(v.Advice...)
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
	return strings.Join(paragraphs, "\n\n")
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
