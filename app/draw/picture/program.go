package picture

import (
	"fmt"
	"strings"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// This file has the pictures of the panes that any program has.

var syntaxColours = map[string]string{"keyword": "keyword", "literal": "literal", "comment": "muted"}

// CodePane is a listing, with the current step's lines lit.
func CodePane(code timeline.Code) Pane {
	var lines []codeLine
	var lit []string
	for i, source := range code.Listing.Lines() {
		mark, text := code.Marks[i], strings.TrimLeft(source.Text, " \t")
		indent := strings.ReplaceAll(strings.TrimSuffix(source.Text, text), "\t", "    ")
		line := codeLine{indent: len(indent), lit: mark.Lit, changed: source.Changed}
		source.Text = text
		for _, token := range source.Tokens() {
			span := codeSpan{Span: words.Span{Text: token.Text}, colour: syntaxColours[token.Syntax]}
			if token.Clause >= 0 {
				span.Tone, span.blocking = words.Tone(solver.Constraint(token.Clause)), mark.Lit && token.Clause == code.Blocking
			}
			line.spans = append(line.spans, span)
		}
		if mark.Note != "" {
			line.spans = append(line.spans, codeSpan{Span: words.Span{Text: "\u00a0\u00a0 " + mark.Note}, colour: "muted", note: true})
		}
		if mark.Lit {
			lit = append(lit, "“"+text+"”")
		}
		lines = append(lines, line)
	}
	description := "the program in " + code.Listing.Language.Title()
	if lit != nil {
		description += ", at " + strings.Join(lit, " and ")
	}
	return Pane{layout.Code, description + ".", func(room Room) Block { return drawCode(lines, room) }}
}

// StackPane is the calls under way, the innermost at the bottom.
func StackPane(stack timeline.Stack) Pane {
	var calls []string
	for _, frame := range stack.Frames {
		calls = append(calls, frame.Name)
	}
	description := "no call is under way."
	if calls != nil {
		description = strings.Join(calls, ", which calls ") + "."
	}
	return Pane{layout.Stack, description, func(room Room) Block { return Table(stack.Table(), room) }}
}

var treeLegend = words.Say("A number is a queen’s column. {ink:●}\u00a0on\u00a0the\u00a0board, ○\u00a0tried, ◌\u00a0not\u00a0yet\u00a0tried, " +
	"{gold:◆}\u00a0solution, {danger:▬}\u00a0dead\u00a0end, ▲\u00a0more\u00a0below.")

// TreePane is the search's tree, with its key.
func TreePane(program timeline.Program) Pane {
	tree, path := program.Tree(), solver.Solution(program.Position().Queens)
	description := fmt.Sprintf("%s are drawn, and the search is at %v.", words.Plural(len(tree.Nodes), "placement"), path)
	return Pane{layout.Tree, description, func(room Room) Block {
		const leastWithKey = 220
		legend := Note(treeLegend, room.Width)
		drawing := shapes.Tree(tree).With("overflow", "visible") // The diamonds of the outermost solutions overhang the drawing.
		if room.Height == 0 {                                    // Nothing would keep a small tree from growing far beyond the text around it.
			own, _ := sizeOf(drawing)
			room.Width = min(room.Width, own*3/4)
		} else if room.Height < leastWithKey {
			return Drawing(drawing, room) // The key would leave too little room for the tree.
		}
		return Column(Drawing(drawing, room.Less(legend)), legend)
	}}
}
