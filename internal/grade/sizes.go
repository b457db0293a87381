package grade

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nqueens/nqueens/app/judge"
)

const mostSizes = 1000

// ParseSizes reads a list such as "1-8" or "4,6,10-12", and returns its sizes in ascending order.
func ParseSizes(text string) (sizes []int, err error) {
	for part := range strings.SplitSeq(strings.NewReplacer("..", "-", "–", "-").Replace(text), ",") {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		first, firstErr := strconv.Atoi(strings.TrimSpace(from))
		last, lastErr := strconv.Atoi(strings.TrimSpace(to))
		if firstErr != nil || lastErr != nil || first < 1 || last < first || last > judge.MaxLargeN {
			return nil, fmt.Errorf("--sizes must be sizes from 1 up, as in 1-8 or 4,6,10-12, not %q", text)
		}
		if len(sizes)+last-first >= mostSizes {
			return nil, fmt.Errorf("--sizes may name at most %d sizes", mostSizes)
		}
		for n := first; n <= last; n++ {
			sizes = append(sizes, n)
		}
	}
	slices.Sort(sizes)
	return slices.Compact(sizes), nil
}

// CheckSizes refuses sizes that no program could pass, because its answer could not be checked in full.
func (p Plan) CheckSizes() error {
	largest := p.Sizes[len(p.Sizes)-1]
	switch task := p.Options.Task; {
	case p.Options.Given != "":
	case (task == "" || task == judge.All) && largest > 14:
		return fmt.Errorf("all the solutions can be checked only up to n = 14, not %d: try --task count or --task one", largest)
	case task == judge.Count && largest > 27:
		return fmt.Errorf("the totals are known only up to n = 27, not %d", largest)
	}
	return nil
}
