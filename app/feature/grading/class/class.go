// Package class declares what the page and its workers both know of a class: the submissions, their marks and the limits.
package class

import (
	"strings"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/model/language"
)

// The limits are far above what a class brings. MostFiles and MostBytes count all that is dropped, with its zips unpacked.
const (
	MostSubmissions = 1_000
	MostFiles       = 50_000
	MostBytes       = 1_000_000_000
)

// A File is one of those that were dropped. The path of a folder ends in a slash.
type File struct {
	Path  string
	Bytes int64
}

// A Submission is what one student handed in. It is a stored format.
type Submission struct {
	Name string `json:"name"`
	// Problem says why there is no program to grade. If it is set, the fields below are empty.
	Problem string `json:"problem,omitempty"`

	File     string            `json:"file,omitempty"`
	Language language.Language `json:"lang,omitempty"`
	// Packed is the program, as a link carries it. A large class would not fit in a browser's storage otherwise.
	Packed string `json:"source,omitempty"`
	// Mark is the latest one, which may be for a task that is no longer chosen.
	Mark *Mark `json:"mark,omitempty"`
	// Attempts counts the runs that have started since the last mark. A program that has had one is run alone.
	Attempts int `json:"attempts,omitempty"`
}

func (s *Submission) Source() string {
	source, _ := link.Unpack(s.Packed, language.MaxBytes) // Damaged storage gives what there is of it.
	return source
}

// MarkFor returns nil if the submission has yet to be graded for a task. One with no program has no verdict for any.
func (s *Submission) MarkFor(task judge.Task) *Mark {
	switch {
	case s.Problem != "":
		return &Mark{Task: task, Outcome: judge.Unclear, Cause: nothingToGrade, Headline: s.Problem, Flag: nothingToGrade + "."}
	case s.Mark == nil || s.Mark.Task != task:
		return nil
	}
	return s.Mark
}

// Link returns the fragment that opens the program in Run my code, where it gets the same verdict.
func (s *Submission) Link(task judge.Task) string { return ProgramLink(task, s.Language, s.Packed) }

// ProgramLink returns the fragment that opens Run my code with a task. The language and the packed program may be empty.
func ProgramLink(task judge.Task, in language.Language, packed string) string {
	var keys link.Keys
	keys.Add("task", task, nil)
	if in.Runs() {
		keys.Add("lang", in, nil)
	}
	keys.Add("source", packed, "")
	return judge.RunMyCode + "&" + keys.String()
}

// A Sheet is what the marks and the feedback are written from.
type Sheet struct {
	Task        judge.Task
	Submissions []*Submission
	// Site is the app's address, to which the feedback links.
	Site string
}

// CompareNames orders names as a class list does, with no regard to capitals.
func CompareNames(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) }
