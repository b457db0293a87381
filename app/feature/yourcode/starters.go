package yourcode

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/starter"
	"github.com/nqueens/nqueens/solver/trace"
)

// A Starter is one of the choices under "Start from…".
type Starter struct {
	Group, Title string
	program      func() Program
}

// Starters lists the choices: in the draft's language, with the learner's earlier programs last.
// An assignment has no whole program of ours among them, since that would be its answer.
func (d *Draft) Starters() []Starter {
	in := d.starterLanguage()
	write := "Write it in " + in.Title()
	empty := "An empty LeetCode signature"
	if d.Task == judge.One {
		empty = "An empty function" // LeetCode has no such problem.
	}
	starters := []Starter{
		{write, empty, fromFile(string(cmp.Or(d.Task, judge.All)), in)},
		{write, "A program with three lines missing", fromFile("skeleton", in)},
	}
	if d.Task == "" {
		starters = append(starters, Starter{write, "The walkthrough’s program", fromListing(listing.ID{Method: listing.Sets, Language: in})})
		// The titles do not name the mistakes, which would give them away.
		for i, mistake := range trace.Mistakes() {
			starters = append(starters, Starter{"Find the bug, in " + in.Title(), "Bug " + strconv.Itoa(i+1), withBug(mistake, in)})
		}
	}
	for i, earlier := range d.Earlier {
		starters = append(starters, Starter{"Your earlier programs", d.earlierTitles[i], func() Program { return earlier.Program }})
	}
	return starters
}

func (d *Draft) starterLanguage() language.Language {
	if in := d.Language(); in.Runs() {
		return in
	}
	return language.Default
}

// isStarter reports whether a program is one that an assignment can start from, and so is under "Start from…" too.
func isStarter(source string, assigned judge.Task) bool {
	return slices.ContainsFunc(language.Running, func(in language.Language) bool {
		return source == starter.Named(string(assigned), in) || source == starter.Skeleton(in)
	})
}

// blanks returns the lines to write, if the program is a skeleton that has not been touched.
func (d *Draft) blanks() (lines []int) {
	if strings.TrimSpace(d.Source) != strings.TrimSpace(starter.Skeleton(d.starterLanguage())) {
		return nil
	}
	for i, line := range strings.Split(d.Source, "\n") {
		if line != "" && strings.TrimSpace(line) == "" {
			lines = append(lines, i+1)
		}
	}
	return lines
}

func fromFile(name string, in language.Language) func() Program {
	return func() Program { return Program{Source: starter.Named(name, in)} }
}

// fromListing leaves out the lines that a mistake has turned into comments, which would give it away.
func fromListing(id listing.ID) func() Program {
	return func() (program Program) {
		for _, line := range id.Lines() {
			if !line.Changed || !strings.HasPrefix(strings.TrimSpace(line.Text), id.Language.Facts().Comment) {
				program.Source += line.Text + "\n"
			}
		}
		return program
	}
}

// withBug gives a mistake's listing. Where the walkthrough does not have the mistake in a language, a file has a bug like it.
func withBug(mistake trace.Mistake, in language.Language) func() Program {
	if id := listing.Faulty(mistake, in); id.Language == in {
		return fromListing(id)
	}
	return fromFile(string(mistake), in)
}

// StartFrom loads one of [Draft.Starters].
type StartFrom int

func (a StartFrom) apply(s *State, fx *task.Effects) {
	if starters := s.Draft.Starters(); 0 <= a && int(a) < len(starters) {
		Load(starters[a].program()).apply(s, fx)
	}
}

// StartFromSkeleton loads the program with lines missing, which is the second of [Draft.Starters].
const StartFromSkeleton StartFrom = 1

// StartFromBug loads the first program with a bug to find.
type StartFromBug struct{}

func (StartFromBug) apply(s *State, fx *task.Effects) {
	Load(withBug(trace.Mistakes()[0], s.Draft.starterLanguage())()).apply(s, fx)
}

// RunExample shows a newcomer what Run does. The program is JavaScript, which needs no large download.
type RunExample struct{}

func (RunExample) apply(s *State, fx *task.Effects) {
	LoadAndRun(fromFile("example", language.JavaScript)()).apply(s, fx)
}
