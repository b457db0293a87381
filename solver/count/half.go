// A half is a filling of one quadrant and a filling of its neighbour, in the
// rows left over, that share no diagonal. On an odd board both must also avoid
// the middle row's queen, and the top takes in the middle column's.

package count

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
			for seconds := j.fillings(second, plan, rows^j.allLines, held); len(seconds) > 0; {
				size := min(len(seconds), secondsPerPoll)
				out = appendPairs(out, firsts, seconds[:size])
				if seconds = seconds[size:]; j.pace.stopped(size*len(firsts) + secondsPerPoll) {
					return out
				}
			}
		}
		return out
	}
	out.plain, out.tied = join(out.plain[:0], plan.plain), join(out.tied[:0], plan.tied)
}

const secondsPerPoll = 32

// fillings returns, padded, the ways to fill rows from the second quadrant and,
// if the plan has it, the middle column. Each fits held, and includes it.
func (j *joiner) fillings(second *table, plan *halfPlan, rows lineSet, held uint64) []uint64 {
	if held == 0 {
		return second.paddedAt(j.place[rows])
	}
	out := j.seconds[:0]
	if plan.middleRows == 0 {
		out = appendFitting(out, second.paddedAt(j.place[rows]), held, held)
	}
	for left := rows & plan.middleRows; left != 0; left &= left - 1 {
		row := left.lowest()
		queens := held | j.square(plan.second, row, -1)
		out = appendFitting(out, second.paddedAt(j.place[rows&^(1<<row)]), queens, queens)
	}
	j.seconds = pad(out)
	return j.seconds
}
