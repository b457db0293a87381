package grade

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/output"
	"github.com/nqueens/nqueens/app/words"
)

// Submissions returns the files and folders that a pattern matches, in order.
// As in a shell, those whose names start with a dot are left out unless the pattern's does.
func Submissions(pattern string) ([]string, error) {
	names, err := filepath.Glob(pattern)
	if err != nil {
		return nil, fmt.Errorf("%w: %q", err, pattern)
	}
	isHidden := func(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") }
	if !isHidden(pattern) {
		names = slices.DeleteFunc(names, isHidden)
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("no file matches %q", pattern)
	}
	return names, nil
}

// TestEach tests the submissions, jobs at a time, with each in place of {}. It calls done after each,
// one call at a time. The results are in the order of the submissions. Nothing that one does stops the rest.
// If the context ends, it returns the results of those that have finished, and the context's error.
func (p Plan) TestEach(ctx context.Context, submissions []string, jobs int, done func(*Result)) ([]*Result, error) {
	if !p.mentions(submissionMark) {
		return nil, errors.New("with --each, the command needs {} where a submission goes")
	}
	results := make([]*Result, len(submissions))
	var reporting sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(jobs)
	for i, name := range submissions {
		group.Go(func() error {
			result, err := p.testSubmission(ctx, name)
			if err != nil {
				return err
			}
			reporting.Lock()
			defer reporting.Unlock()
			results[i] = result
			done(result)
			return nil
		})
	}
	err := group.Wait()
	return slices.DeleteFunc(results, func(r *Result) bool { return r == nil }), err
}

func (p Plan) testSubmission(ctx context.Context, name string) (*Result, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	path, remove, err := plainPath(name)
	if err != nil {
		return p.notStarted(name, err), nil
	}
	defer remove()
	result, err := (&runner{Plan: p, name: name, path: path}).test(ctx)
	if failed, ok := errors.AsType[*startError](err); ok && strings.Contains(p.Command[0], submissionMark) {
		return p.notStarted(name, failed.cause), nil // The submission is the command, so only that submission fails.
	}
	return result, err
}

func (p Plan) notStarted(name string, cause error) *Result {
	err := &startError{name, cause}
	result := &Result{Name: name}
	result.Verdict.Headline = words.Capital(output.Clip(err.Error())) + "."
	for _, n := range p.Sizes {
		result.Sizes = append(result.Sizes, TimedSize{Size: judge.Size{N: n, Outcome: judge.NotStarted, Headline: result.Verdict.Headline}})
	}
	return result
}
