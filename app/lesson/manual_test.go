package lesson_test

import (
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/nqueens/nqueens/app/feature/strategies"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
	"github.com/nqueens/nqueens/internal/oracle"
)

// These tests hold what the tutorial and the manual tell a reader to do to what then happens.

// quoted returns the first match of a pattern in one of the project's files, and its groups.
func quoted(t *testing.T, file, pattern string) []string {
	text, err := os.ReadFile("../../" + file)
	match := regexp.MustCompile(pattern).FindStringSubmatch(string(text))
	if match == nil {
		t.Fatalf("%s has nothing like %s (%v)", file, pattern, err)
	}
	return match
}

func TestTheTutorialQuotesWhatItsTableOfCostsShows(t *testing.T) {
	section := quoted(t, "static/pages/tutorial.html", `(?s)What cleverness costs.*?<n-queens view="strategies" n="(\d+)" panes="cost">.*?</n-queens>`)
	race := &learner.Open("view=strategies&panes=cost&n=" + section[1]).Settle().Strategies
	for _, strategy := range strategies.All[:3] {
		first, _ := race.Cost.Effort(strategy, race.Race.N, false)
		all, listed := race.Cost.Effort(strategy, race.Race.N, true)
		expect.Same(t, listed, true)
		expect.Says(t, section[0], " "+words.Number(first.Tested))
		expect.Says(t, section[0], " "+words.Number(all.Placed))
	}
}

func TestTheHomeworkOfTheSearchsMovesHasBacktracks(t *testing.T) {
	advice := quoted(t, "docs/teaching.md", "`#(view=practice&exercise=algorithm.*?)`: (\\d+) moves, of which ([1-9]\\d*) backtrack")
	homework := learner.Open(advice[1])
	steps := slices.Collect(oracle.Steps(homework.Search.N()))
	moves := map[string]int{}
	for i := 0; steps[i].Kind != "solution"; i++ {
		moves[steps[i].Kind]++
	}
	length, _ := homework.Practice.Quiz.Length()
	expect.Same(t, []string{words.Number(length), words.Number(moves["remove"])}, advice[2:])
}
