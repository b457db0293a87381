// A table holds every way to fill given columns of a quadrant, grouped by the
// rows used. It grows a column at a time: the fillings of a set of rows are
// those of each smaller set that leave room for a queen in the missing row.
//
// Many jobs need the same table, so tables are kept while a budget lasts. Large
// boards overrun it, but there a table is cheap beside the job that needs it.

package count

import "slices"

// maxKeptMasks is the budget: 40 MB, which holds every table up to n = 19.
const maxKeptMasks = 5 << 20

type table struct {
	masks []uint64
	spans []span // by the position of a set of rows among those of its size
}

// A span is where some masks lie. It starts at a multiple of four, and padding
// fills the gap to the next.
type span struct{ start, end int32 }

func (t *table) at(position int32) []uint64 {
	s := t.spans[position]
	return t.masks[s.start:s.end]
}

func (t *table) paddedAt(position int32) []uint64 {
	s := t.spans[position]
	return t.masks[s.start : (s.end+3)&^3]
}

type tables struct {
	*schedule
	poller    *contextPoller
	kept      [quadrants][]*table // by columns
	masksKept int
	latest    [quadrants]table
	scratch   table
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
	t.masks, t.spans = pad(append(t.masks[:0], 0)), append(t.spans[:0], span{0, 1})
	for left, size := cols, 1; left != 0; left, size = left&(left-1), size+1 {
		if !ts.addColumn(t, q, left.lowest(), size) {
			return nil
		}
	}
	for part := range slices.Chunk(t.masks, stepsPerPoll) {
		for i := range part {
			part[i] &^= cornerBits // In another quadrant, these bits stand for other diagonals.
		}
		if ts.poller.shouldStop(len(part)) {
			return nil
		}
	}
	if ts.masksKept+len(t.masks) <= maxKeptMasks {
		ts.masksKept += len(t.masks)
		ts.kept[q][cols] = &table{slices.Clone(t.masks), slices.Clone(t.spans)}
	}
	return t
}

// addColumn grows t to size queens. It reports false if told to stop.
func (ts *tables) addColumn(t *table, q quadrant, col, size int) bool {
	masks, spans := ts.scratch.masks[:0], ts.scratch.spans[:0]
	for _, rows := range ts.bySize[size] {
		start := len(masks)
		for left := rows; left != 0; left &= left - 1 {
			row := left.lowest()
			queen := ts.square(q, row, col)
			masks = appendFitting(masks, t.paddedAt(ts.position[rows&^(1<<row)]), queen, queen)
		}
		if ts.poller.shouldStop(4 * (len(masks) - start + size)) {
			return false
		}
		spans = append(spans, span{int32(start), int32(len(masks))})
		masks = pad(masks)
	}
	*t, ts.scratch = table{masks, spans}, *t
	return true
}
