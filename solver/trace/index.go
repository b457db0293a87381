package trace

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"sort"
	"sync"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/internal/lines"
)

// An index is a sparse list of steps from which a seek can set out. For the
// right search they are the placements in one row near the top. Their numbers
// follow from the size of the subtree under each, which a survey measures.
type index struct {
	checkpoints []Step // in order, from step 0
	last        Step
}

// before returns the latest checkpoint that is not past the goal, or step 0.
func (x *index) before(goal Goal) Step {
	if goal(x.last) <= 0 {
		return x.last
	}
	past := sort.Search(len(x.checkpoints), func(i int) bool { return goal(x.checkpoints[i]) > 0 })
	return x.checkpoints[max(past-1, 0)]
}

const (
	// MaxIndexed is the largest board that [Survey] accepts.
	MaxIndexed = 16
	// maxIndexedAtOnce is the largest board whose survey is too quick to notice.
	maxIndexedAtOnce = 12
)

// A subtree is the work that the search does below one queen.
type subtree struct{ Placed, Found int64 }

// surveyHeader starts a survey's bytes, so that one cannot be taken for another.
func surveyHeader(n, part, parts int) []byte { return fmt.Appendf(nil, "%d %d/%d\n", n, part, parts) }

// checkpointDepth leaves at most some 100,000 placements between checkpoints.
func checkpointDepth(n int) int { return min(max(n-8, 1), 4) }

// Survey measures one of several independent parts of the search of size n,
// for [Cursor.Index]. Parts count from 0. The result may be sent to another
// process of the same program; its format may change between releases.
func Survey(ctx context.Context, n, part, parts int) ([]byte, error) {
	if n < 1 || n > MaxIndexed {
		return nil, fmt.Errorf("%w: n is %d, and must be 1 to %d for an index", solver.ErrSize, n, MaxIndexed)
	}
	if part < 0 || part >= parts {
		return nil, fmt.Errorf("there is no part %d of %d", part, parts)
	}
	roots := checkpointRoots(n)
	measurer := new(subtreeMeasurer)
	var sizes []subtree
	// Only the left half of the roots is measured: those on the right are their mirror images.
	for i := part; i < (len(roots)+1)/2; i += min(parts, len(roots)) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		sizes = append(sizes, measurer.measure(n, roots[i]))
	}
	return binary.Append(surveyHeader(n, part, parts), binary.LittleEndian, sizes)
}

// checkpointRoots returns every safe way to fill the rows down to the checkpoints.
func checkpointRoots(n int) []node {
	roots := []node{nodeOf(n, &firstStep)}
	for range checkpointDepth(n) {
		var next []node
		for _, root := range roots {
			for root.safe() != 0 {
				var child node
				root, child = root.placeLeftmost(lines.All(n))
				next = append(next, child)
			}
		}
		roots = next
	}
	return roots
}

// Index makes the cursor, and copies made from now on, indexed. It takes the
// results of [Survey] for every part, in order. A faulty search has no survey.
func (c *Cursor) Index(surveys [][]byte) (err error) {
	if c.n < 1 || c.n > MaxIndexed || c.Mistake() != "" {
		return errSurvey
	}
	if c.index == nil {
		c.index, err = buildIndex(c.n, surveys)
	}
	return err
}

var errSurvey = errors.New("the survey does not fit this search")

// buildIndex walks the top of the tree, and steps over each measured subtree.
func buildIndex(n int, surveys [][]byte) (*index, error) {
	parts := make([][]subtree, len(surveys))
	for i, survey := range surveys {
		sizes, hasHeader := bytes.CutPrefix(survey, surveyHeader(n, i, len(parts)))
		parts[i] = make([]subtree, len(sizes)/binary.Size(subtree{}))
		_, err := binary.Decode(sizes, binary.LittleEndian, parts[i])
		if err != nil || !hasHeader {
			return nil, errSurvey
		}
	}
	roots, depth := len(checkpointRoots(n)), checkpointDepth(n)
	x := &index{checkpoints: append(make([]Step, 0, roots+1), firstStep)}
	s := firstStep
	for s.forward(n) {
		if s.Kind != Place || s.depth != depth {
			continue
		}
		i := len(x.checkpoints) - 1
		i = min(i, roots-1-i)
		if len(parts) == 0 || i/len(parts) >= len(parts[i%len(parts)]) {
			return nil, errSurvey
		}
		x.checkpoints = append(x.checkpoints, s)
		s.stepOver(n, parts[i%len(parts)][i/len(parts)])
	}
	x.last = s
	return x, nil
}

// stepOver moves from a placement to the step that lifts the same queen. Every
// position below that is not a solution tries n squares, and every queen placed
// is lifted.
func (s *Step) stepOver(n int, below subtree) {
	unfinished := 1 + below.Placed - below.Found
	s.Number += int64(n)*unfinished + below.Found + below.Placed + 1
	s.Placed += below.Placed
	s.Found += below.Found
	s.Kind, s.Square = Remove, s.pop()
}

var sharedIndexes [maxIndexedAtOnce + 1]struct {
	once  sync.Once
	index *index
}

// sharedIndex returns the shared index of a small board, or nil for a large one.
func sharedIndex(n int) *index {
	if n > maxIndexedAtOnce {
		return nil
	}
	cached := &sharedIndexes[n]
	cached.once.Do(func() {
		// Neither call can fail: the size is in range, and the survey is whole.
		sizes, _ := Survey(context.Background(), n, 0, 1)
		cached.index, _ = buildIndex(n, [][]byte{sizes})
	})
	return cached.index
}
