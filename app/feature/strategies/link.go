package strategies

import (
	"slices"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/strategy"
)

// AsksForLarge reports whether a link is to the large board. It is if it says so,
// or names repair alone and a size that the other boards cannot have.
func AsksForLarge(keys link.Reader) bool {
	quiet := keys.Quiet()
	alone := slices.Equal(link.Choices(quiet, "strategy", []Strategy{Repair}, All), []Strategy{Repair})
	return keys.Flag("zoom") || alone && quiet.Number("n", 0, 0, link.NoLimit) > solver.MaxN
}

// OpenLarge shows the large board that a link describes. If stretched, it reads from and to as well.
func (s *State) OpenLarge(keys link.Reader, stretched bool, fx *task.Effects) {
	s.Mode, s.Seed = LargeBoard, readSeed(keys)
	link.Choices(keys, "strategy", []Strategy{Repair}, []Strategy{Repair}) // This only complains of any other strategy.
	s.Large.Show(int(keys.Number("n", strategy.MaxRepairN, 1, strategy.MaxRepairN)), s.Seed, fx)
	s.Large.Open(readStretch(keys, stretched), readStep(keys), fx)
}

// OpenRace shows the race or the strategy that a link describes, on a board of the size that has been set.
func (s *State) OpenRace(keys link.Reader, stretched bool, fx *task.Effects) {
	s.Seed = readSeed(keys)
	named := link.Choices(keys, "strategy", All, All)
	if len(named) == 1 {
		s.Mode, s.Subject = UpClose, named[0]
	} else {
		s.Mode = Racing
		s.Entrants = slices.DeleteFunc(slices.Clone(All), func(other Strategy) bool { return !slices.Contains(named, other) })
	}
	s.Race.Stretch = readStretch(keys, stretched)
	s.Race.enter(s.Chosen(), s.Seed)
	timeline.Seek(&s.Race, readStep(keys), fx)
}

func readSeed(keys link.Reader) int64 { return keys.Number("seed", defaultSeed, 0, link.NoLimit) }

// readStep accepts a step past the end. It stands for the end, whose number an author need not know.
func readStep(keys link.Reader) timeline.ToStep {
	return timeline.ToStep(keys.Number("step", 0, 0, link.NoLimit))
}

func readStretch(keys link.Reader, stretched bool) timeline.Stretch {
	if !stretched {
		return timeline.Whole
	}
	from := keys.Number("from", 0, 0, link.NoLimit)
	return timeline.Stretch{From: from, To: keys.Number("to", timeline.NoEnd, from, link.NoLimit)}
}

func (s *State) AddKeys(keys *link.Keys) {
	if s.Mode == LargeBoard {
		keys.Add("n", s.Large.N, nil)
		keys.Add("step", s.Large.LinkedStep(), 0)
		keys.Add("zoom", s.Large.N <= solver.MaxN, false)
	} else {
		keys.Add("n", s.Race.N, nil)
		keys.Add("step", s.Race.linkedStep(), 0)
	}
	keys.Add("strategy", link.List(s.Chosen()), link.List(All))
	keys.Add("seed", s.Seed, defaultSeed)
}
