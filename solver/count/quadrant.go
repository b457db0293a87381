// A table holds every way to fill given columns of a quadrant, grouped by the
// rows used. It grows a column at a time: the fillings of a set of rows are
// those of each smaller set that leave room for a queen in the missing row.
//
// Many jobs need the same table, so tables are kept while a budget lasts. Large
// boards overrun it, but there a table is cheap beside the job that needs it.

package count

import "slices"

// keptMasks is the budget: 32 MB, which holds every table up to n = 19.
const keptMasks = 4 << 20

type table struct {
	masks  []uint64
	starts []int32 // where each set of rows begins, by its place, and the end
}

func (t *table) at(place int32) []uint64 { return t.masks[t.starts[place]:t.starts[place+1]] }

type tables struct {
	*schedule
	pace   *pacer
	kept   [quadrants][]*table // by columns
	spent  int
	latest [quadrants]table
	spare  table
}

// get returns a table that lasts until the next call for the same quadrant, or
// nil if told to stop.
func (ts *tables) get(q quadrant, cols lineSet) *table {
	if ts.kept[q] == nil {
		ts.kept[q] = make([]*table, ts.allLines+1)
	}
	if t := ts.kept[q][cols]; t != nil {
		return t
	}
	t := &ts.latest[q]
	t.masks, t.starts = append(t.masks[:0], 0), append(t.starts[:0], 0, 1)
	for left, size := cols, 1; left != 0; left, size = left&(left-1), size+1 {
		if !ts.addColumn(t, q, left.lowest(), size) {
			return nil
		}
	}
	for i := range t.masks {
		t.masks[i] &^= cornerBits
	}
	if ts.spent+len(t.masks) <= keptMasks {
		ts.spent += len(t.masks)
		ts.kept[q][cols] = &table{slices.Clone(t.masks), slices.Clone(t.starts)}
	}
	return t
}

// addColumn grows t to size queens. It reports false if told to stop.
func (ts *tables) addColumn(t *table, q quadrant, col, size int) bool {
	masks, starts := ts.spare.masks[:0], append(ts.spare.starts[:0], 0)
	for _, rows := range ts.bySize[size] {
		for left := rows; left != 0; left &= left - 1 {
			row := left.lowest()
			smaller := t.at(ts.place[rows&^(1<<row)])
			masks = appendFitting(masks, smaller, ts.square(q, row, col))
			if ts.pace.stopped(len(smaller) + 4) {
				return false
			}
		}
		starts = append(starts, int32(len(masks)))
	}
	*t, ts.spare = table{masks, starts}, *t
	return true
}

// appendFitting appends to out the union of other with each mask that fits it.
// Fits are too common to predict, so it writes every union and keeps some.
func appendFitting(out, masks []uint64, other uint64) []uint64 {
	end := len(out)
	out = slices.Grow(out, len(masks))[:end+len(masks)]
	for _, mask := range masks {
		out[end] = mask | other
		end += fits(mask, other)
	}
	return out[:end]
}

// fits is 1 if the masks are disjoint, and otherwise 0. It compiles to no branch.
func fits(x, y uint64) int {
	if x&y == 0 {
		return 1
	}
	return 0
}
