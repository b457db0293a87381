package grading

import (
	"slices"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/app/effect/store"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/grading/class"
	"github.com/nqueens/nqueens/app/judge"
)

// The class is stored for its tab alone. So a reload keeps it, two tabs can grade two classes,
// and students' work does not stay behind on a shared computer.

var (
	taskKey       = store.Key{Scope: store.Tab, Name: "grading-task:1"}
	assignmentKey = store.Key{Scope: store.Tab, Name: "assignment:1"}
)

func (s *State) assign(a Assignment, fx *task.Effects) {
	s.Assignment = a
	fx.Store(assignmentKey, store.Replace(store.Encode(a)))
}

// Each submission has a key of its own, so that to store a mark takes no longer in a large class.
const keyStart, keyEnd = "submission:", ":1"

func keyOf(index int) store.Key {
	return store.Key{Scope: store.Tab, Name: keyStart + strconv.Itoa(index) + keyEnd}
}

// replace puts another list in place of the class, and stores what differs.
func (s *State) replace(all []*class.Submission, fx *task.Effects) {
	for i := range max(len(all), len(s.Submissions)) {
		switch {
		case i >= len(all):
			fx.Store(keyOf(i), store.Replace(""))
		case i >= len(s.Submissions) || all[i] != s.Submissions[i]:
			fx.Store(keyOf(i), store.Replace(store.Encode(all[i])))
		}
	}
	s.Submissions = all
}

func (s *State) change(index int, change func(*class.Submission), fx *task.Effects) {
	all, changed := slices.Clone(s.Submissions), *s.Submissions[index]
	change(&changed)
	all[index] = &changed
	s.replace(all, fx)
}

// lost stands for a submission whose entry is missing or damaged. It keeps the others at their numbers.
var lost = &class.Submission{Name: "?", Problem: "The browser did not keep this submission. Add it again."}

func (s *State) load(value store.Value) {
	if value.Key == taskKey && slices.Contains(judge.ProgramTasks, judge.Task(value.Text)) {
		s.Task = judge.Task(value.Text)
	}
	if value.Key == assignmentKey {
		if a, ok := store.Decode[Assignment](value.Text); ok && a.Language.Runs() && a.Starter.Title() != "" {
			s.Assignment = a
		}
	}
	index, err := strconv.Atoi(strings.TrimSuffix(strings.TrimPrefix(value.Key.Name, keyStart), keyEnd))
	if err != nil || value.Key != keyOf(index) || index < 0 || index >= class.MostSubmissions {
		return
	}
	all := slices.Concat(s.Submissions, slices.Repeat([]*class.Submission{lost}, max(index+1-len(s.Submissions), 0)))
	if stored, ok := store.Decode[class.Submission](value.Text); ok {
		stored.HasEndedThePage, all[index] = stored.Attempts > 1, &stored
	}
	s.Submissions = all
}

// Unkept says what a reload would lose because the browser refuses to store it, if anything.
func (s *State) Unkept(fx *task.Effects) string {
	for i := range s.Submissions {
		if fx.Unsaved(keyOf(i)) {
			return task.LostAtReload("all of this class") + " Download the marks first."
		}
	}
	return ""
}
