// A half is a filling of one quadrant and a filling of its neighbour, in the
// rows left over, that share no diagonal. On an odd board both must also avoid
// the middle row's queen, and one half takes in the middle column's.

package count

import "slices"

// halves is one side of a job, with its tied halves apart from the rest.
type halves struct{ plain, tied []uint64 }

type joiner struct {
	tables
	seconds []uint64
}

// list fills out with the halves of a plan. Each includes the held mask.
func (j *joiner) list(out *halves, plan *halfPlan, held uint64) {
	first, second := j.get(plan.first, plan.firstCols), j.get(plan.second, plan.secondCols)
	if first == nil || second == nil {
		return
	}
	join := func(out []uint64, choices []lineSet) []uint64 {
		for _, rows := range choices {
			firsts := first.at(j.place[rows])
			if len(firsts) == 0 {
				continue
			}
			seconds := j.fillSecond(second, plan, rows^j.allLines, held)
			if plan.firstCols == 0 {
				// The empty filling would fit even the padding.
				out = append(out, seconds[:len(seconds)-3]...)
				continue
			}
			for ; len(seconds) >= 4; seconds = seconds[4:] {
				out = appendFittingFour(out, firsts, (*[4]uint64)(seconds))
				if j.pace.stopped(4 * len(firsts)) {
					return out
				}
			}
		}
		return out
	}
	out.plain, out.tied = join(out.plain[:0], plan.plain), join(out.tied[:0], plan.tied)
}

// fillSecond returns the ways to fill rows from the second quadrant and the
// middle column. Three masks that fit nothing follow, to round up a last four.
func (j *joiner) fillSecond(second *table, plan *halfPlan, rows lineSet, held uint64) []uint64 {
	out := j.seconds[:0]
	if plan.middleRows == 0 {
		out = appendFitting(out, second.at(j.place[rows]), held)
	}
	for left := rows & plan.middleRows; left != 0; left &= left - 1 {
		row := left.lowest()
		out = appendFitting(out, second.at(j.place[rows&^(1<<row)]), held|j.square(plan.second, row, -1))
	}
	j.seconds = append(out, full, full, full)
	return j.seconds
}

const full = ^uint64(0)

// appendFittingFour is appendFitting for four others in one pass.
func appendFittingFour(out, masks []uint64, others *[4]uint64) []uint64 {
	end := len(out)
	out = slices.Grow(out, 4*len(masks))[:end+4*len(masks)]
	a, b, c, d := others[0], others[1], others[2], others[3]
	for _, mask := range masks {
		out[end] = mask | a
		end += fits(mask, a)
		out[end] = mask | b
		end += fits(mask, b)
		out[end] = mask | c
		end += fits(mask, c)
		out[end] = mask | d
		end += fits(mask, d)
	}
	return out[:end]
}
