package learner

import (
	"context"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/feature/grading/class"
	"github.com/nqueens/nqueens/app/feature/grading/export"
	"github.com/nqueens/nqueens/app/feature/grading/handin"
	"github.com/nqueens/nqueens/app/judge/program/runner"
)

// Files are what a lecturer drops: each file's path, and then its content.
type Files []string

func (b *Browser) ReadClass(_ context.Context, items any) ([]*class.Submission, error) {
	var files []class.File
	var content strings.Builder
	for pair := range slices.Chunk(items.(Files), 2) {
		files = append(files, class.File{Path: pair[0], Bytes: int64(len(pair[1]))})
		content.WriteString(pair[1])
	}
	return handin.Read(files, strings.NewReader(content.String()))
}

func (*Browser) CloseLane(runner.Lane) {}

func (b *Browser) WriteMarks(_ context.Context, sheet class.Sheet) ([]byte, error) {
	return export.Marks(sheet), b.Fault
}

func (b *Browser) WriteFeedback(_ context.Context, sheet class.Sheet) ([]byte, error) {
	return export.Feedback(sheet), b.Fault
}
