package lesson

import (
	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/store"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/placing"
	"github.com/nqueens/nqueens/app/feature/quiz"
	"github.com/nqueens/nqueens/app/feature/walkthrough"
	"github.com/nqueens/nqueens/app/feature/worksheet"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/solver/trace"
)

// An Exercise is one of the two things to do in the Practice view.
type Exercise string

// Exercises lists them, the default first.
var Exercises = []Exercise{placing.Exercise, quiz.Exercise}

// PracticeState is the two exercises, and what they have in common.
type PracticeState struct {
	Exercise Exercise
	Unshaded bool
	Placing  placing.State
	Quiz     quiz.State

	bookmark bookmark
}

type exerciseState interface {
	Update(task.Action, *task.Effects) bool
	Follow(*task.Effects)
	Tasks() []task.Task
	NeedsIndex() bool
	Board(board.Pointer) board.Content
	Summary() string
}

func (p *PracticeState) shown() exerciseState {
	if p.InQuiz() {
		return &p.Quiz
	}
	return &p.Placing
}

// InQuiz reports whether the exercise is "Be the algorithm".
func (p *PracticeState) InQuiz() bool { return p.Exercise == quiz.Exercise }

func (p *PracticeState) Summary() string { return p.shown().Summary() }

// SetExercise changes the exercise. Each keeps its place.
type SetExercise Exercise

func (a SetExercise) apply(s *State) {
	p := &s.Practice
	entersQuiz := !p.InQuiz() && a == quiz.Exercise
	p.Exercise, s.Pointer = Exercise(a), board.Pointer{}
	if entersQuiz && !p.Quiz.Played() && s.Walkthrough.Mistake == "" {
		p.Quiz.StartAt(s.Walkthrough.LinkedStep(), &s.Effects)
	}
}

// ToggleShading hides or shows the attacked squares in both exercises.
type ToggleShading struct{}

func (ToggleShading) apply(s *State) { s.Practice.Unshaded = !s.Practice.Unshaded }

// CopySummary copies what the learner can hand in.
type CopySummary struct{}

func (CopySummary) apply(s *State) { s.Effects.Copy("Your result", s.Practice.Summary()) }

type practiceView struct{ plainView }

func (practiceView) start(s *State) {
	remembers := !s.Widget.On // A figure stores nothing, so that it shows just what its author chose.
	s.Practice = PracticeState{Exercise: placing.Exercise, Placing: placing.New(remembers), Quiz: quiz.New(remembers)}
}

func (practiceView) setSearch(s *State) {
	s.Practice.Placing.SetSearch(s.Search)
	s.Practice.Quiz.SetSearch(s.Search, &s.Effects)
}

func (practiceView) update(s *State, a task.Action) bool {
	p, fx := &s.Practice, &s.Effects
	if value, ok := a.(store.Value); ok {
		p.loadBookmark(value)
		p.Placing.Load(value)
		p.Quiz.Load(value, fx)
		return true
	}
	return p.shown().Update(a, fx) || p.Placing.Update(a, fx) || p.Quiz.Update(a, fx)
}

// open changes only the exercise that the link names. In a link to the quiz, the key
// step is the quiz's own, so the walkthrough also stays where it is.
func (practiceView) open(s *State, keys link.Reader) {
	p := &s.Practice
	p.readChoices(keys)
	if p.InQuiz() {
		s.setSize(readSize(keys))
		s.Walkthrough.OpenListing(keys, s.Prefs.Language)
		p.Quiz.Open(keys, &s.Effects)
	} else {
		s.openWalkthrough(keys, readSize(keys), false)
		p.Placing.Open(keys, &s.Effects)
	}
}

func (p *PracticeState) readChoices(keys link.Reader) {
	p.Exercise = link.Choice(keys, "exercise", placing.Exercise, Exercises)
	p.Unshaded = !keys.FlagUnlessOff("shading")
}

func (practiceView) addKeys(s *State, keys *link.Keys) {
	p := &s.Practice
	switch {
	case s.leadsToBookmark():
		*keys = append(*keys, p.bookmark.Practice...)
	case p.InQuiz():
		s.addQuizKeys(keys, p.Quiz.LinkedStep())
		s.Walkthrough.AddListing(keys, s.Prefs.Language)
	default:
		s.addWalkthroughKeys(keys, p.addPlacingKeys)
	}
}

func (practiceView) addSharedKeys(s *State, keys *link.Keys) {
	p := &s.Practice
	if p.InQuiz() {
		s.addQuizKeys(keys, p.Quiz.LinkedStep())
		return
	}
	keys.Add("n", s.Search.N(), nil)
	p.addPlacingKeys(keys)
}

func (s *State) addQuizKeys(keys *link.Keys, step int64) {
	keys.Add("n", s.Search.N(), nil)
	keys.Add("step", step, 0)
	keys.Add("exercise", quiz.Exercise, nil)
	keys.Add("shading", !s.Practice.Unshaded, true)
}

func (p *PracticeState) addPlacingKeys(keys *link.Keys) {
	p.Placing.AddKeys(keys)
	keys.Add("shading", !p.Unshaded, true)
}

// YourTurnLink returns the link on which the learner takes over the search from its current step.
func (s *State) YourTurnLink() string {
	return s.keysOf(Practice, func(s *State, keys *link.Keys) {
		s.addQuizKeys(keys, s.Walkthrough.LinkedStep())
		s.Walkthrough.AddListing(keys, s.Prefs.Language)
	}).String()
}

func (practiceView) follow(s *State) {
	shown := s.Practice.shown()
	shown.Follow(&s.Effects)
	if shown.NeedsIndex() {
		s.needIndex()
	}
	s.saveBookmark()
}

func (practiceView) tasks(s *State) []task.Task { return s.Practice.shown().Tasks() }

func (practiceView) timeline(s *State) timeline.Timeline {
	shown, _ := s.Practice.shown().(timeline.Timeline)
	return shown
}

func (practiceView) lacks(s *State, pane layout.Pane) bool {
	return pane == layout.Puzzles && s.Practice.InQuiz()
}

func (practiceView) board(s *State) board.Content {
	content := s.Practice.shown().Board(s.Pointer)
	if s.Practice.Unshaded {
		content.Scene.Shaded = nil
	}
	return content
}

// followWorksheet keeps a worksheet ready while Practice is on show, since the browser's Print prints it there.
func (s *State) followWorksheet() {
	if s.View == Practice && !s.Widget.On {
		given := s.Practice.Placing.Given
		if s.Practice.InQuiz() {
			given = nil
		}
		s.Worksheet.Follow(s.Search.N(), given, &s.Effects)
	}
}

func (s *State) worksheetTask() task.Task {
	return s.Worksheet.Task(worksheet.Sources{Puzzle: placing.MakePuzzle, DryRun: firstDryRows})
}

func firstDryRows(n int) (rows []worksheet.DryRow) {
	var search walkthrough.State
	search.Cursor, _ = trace.New(n) // A sheet's size is valid.
	for _, row := range search.DryRun().Rows {
		rows = append(rows, worksheet.DryRow{Row: row.Row, Tried: row.Tried, Result: row.Result})
	}
	return rows
}
