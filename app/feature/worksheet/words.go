package worksheet

import (
	"fmt"

	"github.com/nqueens/nqueens/app/words"
)

// Contents says what the sheet holds, and how it follows the board on screen.
func (s Sheet) Contents() string {
	if s.N == 0 {
		return "Puzzles and a dry run, with the answers on another page."
	}
	text := fmt.Sprintf("%s and a dry run for n = %d, with the answers on another page.", words.Plural(len(s.Puzzles), "puzzle"), s.N)
	if len(s.Puzzles) < mostPuzzles {
		text += " More puzzles would repeat an answer."
	}
	if s.Resized {
		text += " " + s.whyResized()
	} else if len(s.Given) > 0 {
		text += " Puzzle 1 is the puzzle on screen."
	}
	return text
}

func (s Sheet) whyResized() string {
	sizes := fmt.Sprintf("A worksheet has boards from n = %d to %d", minN, maxN)
	if len(s.Given) > 0 {
		return sizes + ", so the puzzle on screen is not included."
	}
	return sizes + "."
}

func (p Puzzle) Instruction() string {
	if p.Answers == 0 {
		return "It has no answer. Show why."
	}
	text := "It has " + words.Plural(p.Answers, "answer") + "."
	if p.Answers > len(p.Key) {
		text += " Find one."
	}
	return text
}

// KeyNote tells the teacher, who may have printed without reading [Sheet.Contents], what the sheet leaves out.
func (s Sheet) KeyNote() string {
	switch first := s.Puzzles[0]; {
	case first.Answers == 0:
		return "Puzzle 1 has no answer."
	case first.Answers > len(first.Key):
		return fmt.Sprintf("Puzzle 1 has %s. These are the first %d.", words.Plural(first.Answers, "answer"), len(first.Key))
	case s.Resized:
		return s.whyResized()
	}
	return ""
}
