// A job fixes which columns the top half uses. Rotations and reflections turn
// each solution into eight, so the jobs cover one of the eight and weight it.
//
// Usually the choice is made by the board's four arms. An arm is the lines that
// two neighbouring quadrants share, and its pattern is how they divide them.
// Symmetries move the arms about and swap their sides, but keep a pattern's
// rank. So turn the board until the west arm ranks highest, and flip it to
// settle that arm's sides. The job fixes the west and east arms; the north arm
// then limits only the tops, and the south arm only the bottoms.
//
// An odd board with an empty centre has an easier way. The queens of its middle
// row and middle column are at different distances from the centre, or they
// would share a diagonal. Put the further one to the east and the other north.
//
// Shard i of k is the jobs i, i+k, i+2k and so on. Callers store the counts of
// shards, so the jobs and their order must never change.

package count

import (
	"cmp"
	"slices"
)

type job struct {
	top, bottom halfPlan
	held        uint64 // the mask of the middle row's queen
	weights     weights
}

// A halfPlan says which halves a job wants on one side of the cut.
type halfPlan struct {
	first, second         quadrant
	firstCols, secondCols lineSet
	// The choices of rows for the first quadrant: plain ones rank below the west
	// arm, and tied ones as high as it.
	plain, tied []lineSet
	middleRows  lineSet // where the middle column's queen may stand, if in this half
}

// weights gives how many solutions a fitting pair stands for, by how many of
// its two halves are tied. A solution with several highest arms is met once for
// each of them, and those weights add up to eight.
type weights [3]uint64

var (
	eastLower = weights{8, 4, 0}
	eastTied  = weights{4, 4, 2}
)

// rank orders the patterns of arms. Only a set and its complement rank equally.
// Any such order would give the right count. Sets whose lines lie mostly at one
// end rank low, which makes less work.
func (b *board) rank(set lineSet) int {
	imbalance := 0
	for left := set; left != 0; left &= left - 1 {
		imbalance += 2*left.lowest() - (b.side - 1)
	}
	return -max(imbalance, -imbalance)<<b.side + int(min(set, set^b.allLines))
}

// A jobRange is a run of jobs that differ only in their eastern columns.
type jobRange struct {
	west       lineSet
	middleCol  int // of the middle row's queen, or -1 for the centre or none
	start, end int // the numbers of its jobs
}

// A schedule numbers the jobs of a board.
type schedule struct {
	*board
	bySize   [][]lineSet // every set of a quadrant's rows or columns, by how many lines it has and then by rank
	position []int32     // a set's index in its list
	ranges   []jobRange
	jobs     int
}

func newSchedule(n int) *schedule {
	b := newBoard(n)
	s := &schedule{board: b, bySize: make([][]lineSet, b.side+1), position: make([]int32, b.allLines+1)}
	s.listSets()
	add := func(west lineSet, middleCol, jobs int) {
		s.ranges = append(s.ranges, jobRange{west, middleCol, s.jobs, s.jobs + jobs})
		s.jobs += jobs
	}
	for _, sets := range s.bySize[:s.side/2+1] {
		for _, west := range sets {
			if plain, tied := s.upTo(west); west == tied[0] {
				add(west, -1, len(plain)+len(tied))
			}
		}
	}
	if n%2 == 0 {
		return s
	}
	for middleCol := 1; middleCol < s.side; middleCol++ {
		for size, sets := range s.bySize[:s.side] {
			// The ways to choose size of the side-1 free eastern columns.
			choices := len(sets) * (s.side - size) / s.side
			for _, west := range sets {
				add(west, middleCol, choices)
			}
		}
	}
	return s
}

func (s *schedule) listSets() {
	ranks := make([]int, s.allLines+1)
	for set := range s.allLines + 1 {
		ranks[set] = s.rank(set)
		s.bySize[set.size()] = append(s.bySize[set.size()], set)
	}
	for _, sets := range s.bySize {
		slices.SortStableFunc(sets, func(x, y lineSet) int { return cmp.Compare(ranks[x], ranks[y]) })
		for i, set := range sets {
			s.position[set] = int32(i)
		}
	}
}

// upTo returns the sets of west's size that rank below it, and level with it.
func (s *schedule) upTo(west lineSet) (plain, tied []lineSet) {
	sets := s.bySize[west.size()]
	from, to := s.position[west], s.position[west]
	if other := west ^ s.allLines; other.size() == west.size() {
		from, to = min(from, s.position[other]), max(to, s.position[other])
	}
	return sets[:from], sets[from : to+1]
}

func (s *schedule) job(number int) job {
	at, _ := slices.BinarySearchFunc(s.ranges, number, func(r jobRange, number int) int {
		return cmp.Compare(r.end-1, number)
	})
	r := s.ranges[at]
	if r.middleCol < 0 {
		return s.jobByArms(r.west, number-r.start)
	}
	return s.jobByMiddle(r.west, r.middleCol, number-r.start)
}

// jobByArms names each arm by the lines that it gives to the north-west or the
// south-east quadrant. Those two hold equally many queens.
func (s *schedule) jobByArms(west lineSet, choice int) job {
	east := s.bySize[west.size()][choice]
	plain, tied := s.upTo(west)
	j := job{
		top: halfPlan{
			first: northWest, firstCols: west, plain: plain, tied: tied,
			second: northEast, secondCols: east ^ s.allLines,
		},
		bottom: halfPlan{
			first: southEast, firstCols: east, plain: plain, tied: tied,
			second: southWest, secondCols: west ^ s.allLines,
		},
		weights: eastLower,
	}
	if choice >= len(plain) {
		j.weights = eastTied
	}
	if s.n == 1 {
		j.weights = weights{2: 1} // the only solution that is its own reflection
	}
	if s.n%2 == 1 {
		j.held = s.square(southEast, -1, -1)
	}
	return j
}

// jobByMiddle puts the middle row's queen in the eastern column middleCol, and
// the middle column's in a northern row nearer the centre.
func (s *schedule) jobByMiddle(west lineSet, middleCol, choice int) job {
	taken := lineSet(1) << middleCol
	var east lineSet // the columns of the south-east quadrant
	for _, east = range s.bySize[west.size()] {
		if east&taken == 0 {
			choice--
			if choice < 0 {
				break
			}
		}
	}
	return job{
		top: halfPlan{
			first: northWest, firstCols: west, plain: s.bySize[west.size()],
			second: northEast, secondCols: east ^ taken ^ s.allLines,
			middleRows: taken - 1,
		},
		bottom: halfPlan{
			first: southWest, firstCols: west ^ s.allLines, plain: s.bySize[s.side-west.size()],
			second: southEast, secondCols: east,
		},
		held:    s.square(southEast, -1, middleCol),
		weights: eastLower,
	}
}
