package yourcode

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/effect/store"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/words"
)

// This file keeps the learner's programs that others have replaced, for "Start from…".

// earlierKey holds [Draft.Earlier].
var earlierKey = store.Key{Name: "earlier-code:1"}

// mostEarlier limits the list. Even if every program has the greatest length, it takes under a third of a browser's storage.
const mostEarlier = 30

// An EarlierProgram is one that has been replaced. It is a stored format.
type EarlierProgram struct {
	Program
	// InAnotherTab says that it was kept only because another tab stored its own program. The tab
	// that has it may go on typing, and this copy is then out of date.
	InAnotherTab bool `json:"inAnotherTab,omitempty"`
}

// changeEarlier makes one change both to this tab's list and to the stored one, which another tab may have added to.
func (d *Draft) changeEarlier(change func([]EarlierProgram) []EarlierProgram, fx *task.Effects) {
	d.setEarlier(change(d.Earlier))
	fx.Store(earlierKey, store.Edit(change))
}

// setEarlier also makes the titles, which take too long to make at every frame.
func (d *Draft) setEarlier(earlier []EarlierProgram) {
	d.Earlier, d.earlierTitles = earlier, nil
	for _, program := range earlier {
		d.earlierTitles = append(d.earlierTitles, describe(program.Source, earlier))
	}
}

// keep adds the program in the editor to the earlier ones, if it is the learner's and another text is to replace it.
func (d *Draft) keep(replacement string, fx *task.Effects) {
	if d.mayExistNowhereElse() && d.Source != replacement {
		d.changeEarlier(withEarlier(EarlierProgram{Program: d.Program}), fx)
		fx.ShowToast(keptUnderStartFrom)
	}
}

// dropCopy forgets the copy that another tab made of the program in the editor, which is about to be typed in.
// Otherwise two tabs that are typed in by turns would add a copy at every turn.
func (d *Draft) dropCopy(fx *task.Effects) {
	source := d.Source
	isCopy := func(p EarlierProgram) bool { return p.InAnotherTab && p.Source == source }
	if slices.ContainsFunc(d.Earlier, isCopy) {
		d.changeEarlier(func(earlier []EarlierProgram) []EarlierProgram {
			return slices.DeleteFunc(slices.Clone(earlier), isCopy)
		}, fx)
	}
}

// withEarlier returns the change that puts a program first in the list.
func withEarlier(program EarlierProgram) func([]EarlierProgram) []EarlierProgram {
	return func(earlier []EarlierProgram) []EarlierProgram {
		list := []EarlierProgram{program}
		for _, other := range earlier {
			if other.Source == program.Source {
				list[0].InAnotherTab = program.InAnotherTab && other.InAnotherTab
			} else {
				list = append(list, other)
			}
		}
		if len(list) > mostEarlier {
			at := leastMissed(list)
			list = slices.Delete(list, at, at+1)
		}
		return list
	}
}

// leastMissed picks the program to drop: the one that differs least from a later one, or the oldest in a tie.
// So any number of versions of one program cannot push a different program out of a full list.
func leastMissed(list []EarlierProgram) (at int) {
	least := 1.0
	for i, program := range list {
		for _, later := range list[:i] {
			if share := shareMissingFrom(later.Source, program.Source); share <= least {
				at, least = i, share
			}
		}
	}
	return at
}

// shareMissingFrom says how much of a text lies between the start and the end that it shares with another, from 0 to 1.
func shareMissingFrom(other, text string) float64 {
	start, end := words.SharedStart(text, other), 0
	for start+end < min(len(text), len(other)) && text[len(text)-1-end] == other[len(other)-1-end] {
		end++
	}
	return float64(len(text)-start-end) / float64(max(len(text), 1))
}

// longestQuote is how many characters of a line a title has room for.
const longestQuote = 28

// describe gives an earlier program a title for the menu. Versions of one program start
// alike, so the title also quotes the place where it parts from the one most like it.
func describe(source string, all []EarlierProgram) string {
	source = strings.TrimSpace(source)
	lines := strings.Split(source, "\n")
	title := fmt.Sprintf("%s (%s)", quoteAround(lines[0], 0), words.Plural(len(lines), "line"))
	shared := 0
	for _, program := range all {
		if other := strings.TrimSpace(program.Source); other != source {
			shared = max(shared, words.SharedStart(source, other))
		}
	}
	row := strings.Count(source[:shared], "\n")
	if row == 0 {
		return title
	}
	column := shared - strings.LastIndex(source[:shared], "\n") - 1
	if strings.TrimSpace(lines[row]) == "" {
		return fmt.Sprintf("%s, line %d is empty", title, row+1)
	}
	return fmt.Sprintf("%s, line %d: %s", title, row+1, quoteAround(lines[row], column))
}

// quoteAround shortens a line, and keeps the byte at a column in sight.
func quoteAround(line string, column int) string {
	runes := []rune(strings.TrimSpace(line))
	at := len([]rune(strings.TrimLeft(line[:column], " \t")))
	from := max(0, min(at-longestQuote/2, len(runes)-longestQuote))
	to := min(len(runes), from+longestQuote)
	quote := string(runes[from:to])
	if from > 0 {
		quote = "…" + quote
	}
	if to < len(runes) {
		quote += "…"
	}
	return quote
}
