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
	MostFiles       = 200_000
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
	// Program is the one to grade. While there is none, Problem says why, and Choices has those that the lecturer can pick from.
	Program
	Problem string    `json:"problem,omitempty"`
	Choices []Program `json:"choices,omitempty"`
	// Marks has the program's mark for each task that it has been graded for.
	Marks map[judge.Task]*Mark `json:"marks,omitempty"`
	// Attempts counts the runs that have started since the last mark, and have failed or been ended with the page.
	Attempts int `json:"attempts,omitempty"`
	// HasEndedThePage says that an earlier page ended during its second attempt, when it ran alone.
	HasEndedThePage bool `json:"-"`
}

// A Program is one of a student's files.
type Program struct {
	File     string            `json:"file,omitempty"`
	Language language.Language `json:"lang,omitempty"`
	// Packed is its text, as a link carries it. A large class would not fit in a browser's storage otherwise.
	Packed string `json:"source,omitempty"`
}

func (p Program) Source() string {
	source, _ := link.Unpack(p.Packed, language.MaxBytes) // Damaged storage gives what there is of it.
	return source
}

func (s *Submission) HasProgram() bool { return s.File != "" }

// MarkFor returns nil if the submission has yet to be graded for a task. One with no program has no verdict for any.
func (s *Submission) MarkFor(task judge.Task) *Mark {
	switch {
	case !s.HasProgram():
		return &Mark{Outcome: judge.Unclear, Cause: notRun, Headline: s.Problem, Flag: notRun + "."}
	case s.HasEndedThePage && s.Marks[task] == nil:
		return &Mark{Outcome: judge.Unclear, Cause: noVerdict, Flag: noVerdict + ".", ShouldRetry: true,
			Headline: "The page closed while this program ran alone. Unless that was a reload, it probably uses up the browser’s memory."}
	}
	return s.Marks[task]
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
