package count

import (
	"slices"
	"testing"

	"github.com/nqueens/nqueens/internal/oracle"
)

type queen struct{ row, col int }

func safe(queens []queen, q queen) bool {
	return !slices.ContainsFunc(queens, func(p queen) bool { return p == q || oracle.Attacks(p.row, p.col, q.row, q.col) })
}

// locate is board.square in coordinates.
func locate(n int, q quadrant, row, col int) queen {
	north, west, south, east := n/2-1-row, n/2-1-col, (n+1)/2+row, (n+1)/2+col
	return [...]queen{northWest: {north, west}, northEast: {north, east}, southWest: {south, west}, southEast: {south, east}}[q]
}

// naiveHalves backtracks over the rows of a plan. Its halves leave out held.
func naiveHalves(n int, plan *halfPlan, choices []lineSet, held []queen) (found [][]queen) {
	var fill func(firstRows lineSet, row int, queens []queen)
	fill = func(firstRows lineSet, row int, queens []queen) {
		if row == n/2 {
			found = append(found, slices.Clone(queens[len(held):]))
			return
		}
		q, cols := plan.second, plan.secondCols
		if firstRows>>row&1 == 1 {
			q, cols = plan.first, plan.firstCols
		}
		for col := -1; col < n/2; col++ {
			allowed := col >= 0 && cols>>col&1 == 1 || col < 0 && q == plan.second && plan.middleRows>>row&1 == 1
			if next := locate(n, q, row, col); allowed && safe(queens, next) {
				fill(firstRows, row+1, append(queens, next))
			}
		}
	}
	for _, rows := range choices {
		fill(rows, 0, slices.Clone(held))
	}
	return found
}

// naiveRun tries every top of a job on every bottom.
func naiveRun(s *schedule, j *job) (total uint64) {
	var held []queen
	for col := range s.n {
		if s.n%2 == 1 && s.squares[s.side][col] == j.held {
			held = append(held, queen{s.side, col})
		}
	}
	diagonals := func(plan *halfPlan, choices []lineSet) (all [][2]uint64) {
		for _, half := range naiveHalves(s.n, plan, choices, held) {
			var d [2]uint64
			for _, q := range half {
				d[0] |= 1 << (s.n + q.row - q.col)
				d[1] |= 1 << (q.row + q.col)
			}
			all = append(all, d)
		}
		return all
	}
	for topTied, topChoices := range [][]lineSet{j.top.plain, j.top.tied} {
		tops := diagonals(&j.top, topChoices)
		for bottomTied, bottomChoices := range [][]lineSet{j.bottom.plain, j.bottom.tied} {
			for _, bottom := range diagonals(&j.bottom, bottomChoices) {
				for _, top := range tops {
					if top[0]&bottom[0]|top[1]&bottom[1] == 0 {
						total += j.weights[topTied+bottomTied]
					}
				}
			}
		}
	}
	return total
}

// Boards too large to count whole are held to a naive count of parts of jobs.
func TestLargeJobsMatchNaivePairing(t *testing.T) {
	for n := 19; n <= MaxN; n++ {
		if testing.Short() && n > 20 {
			break
		}
		s := newSchedule(n)
		counter := newCounter(s)
		var sum uint64
		for _, number := range []int{s.jobs / 200, s.jobs * 5 / 8, s.jobs - 1} {
			j := s.job(number)
			for _, plan := range []*halfPlan{&j.top, &j.bottom} {
				plan.plain = plan.plain[max(len(plan.plain)-2*(MaxN+1-n), 0):]
			}
			counter.poller = contextPoller{ctx: t.Context()}
			got, want := counter.run(&j), naiveRun(s, &j)
			if sum += want; got != want {
				t.Errorf("n = %d, job %d: got %d, want %d", n, number, got, want)
			}
		}
		if sum == 0 {
			t.Errorf("n = %d: the chosen jobs hold no solutions, so they prove nothing", n)
		}
	}
}

func TestTablesPastTheBudgetAreNotKept(t *testing.T) {
	for n, want := range map[int]uint64{12: 14200, 13: 73712} {
		counter := newCounter(newSchedule(n))
		counter.lister.masksKept = maxKeptMasks - 500
		if got, err := counter.Shard(t.Context(), 0, 1); got != want || err != nil {
			t.Errorf("n = %d: got %d, %v; want %d", n, got, err, want)
		}
		kept := 0
		for _, t := range slices.Concat(counter.lister.kept[:]...) {
			if t != nil {
				kept += len(t.masks)
			}
		}
		if kept == 0 || kept > 500 {
			t.Errorf("n = %d: kept %d masks, with room for 500", n, kept)
		}
	}
}
