package counting

import (
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
	"time"

	"github.com/nqueens/nqueens/app/effect/store"
	"github.com/nqueens/nqueens/app/effect/task"
)

// This file keeps counts in storage. If two tabs count one size, the count that has come further is kept.

// A checkpoint is a count as it is stored. Its JSON is a stored format.
type checkpoint struct {
	Version int `json:"version"`
	N       int `json:"n"`
	// Done has a digit for each shard, so its length is the number of shards.
	Done         string `json:"done"`
	Sum          uint64 `json:"sum,string"`
	Classes      uint64 `json:"classes,string"`
	Finished     bool   `json:"finished"`
	Running      bool   `json:"running"`
	Milliseconds int64  `json:"ms"`
	// Check keeps a damaged checkpoint from ending in a wrong count.
	Check uint32 `json:"check"`
}

const checkpointVersion = 1

func keyOf(n int) store.Key { return store.Key{Name: "count:" + strconv.Itoa(n)} }

func (c checkpoint) check() uint32 {
	return crc32.ChecksumIEEE(fmt.Appendf(nil, "%d %s %d %d %t", c.N, c.Done, c.Sum, c.Classes, c.Finished))
}

func encode(n int, c Count, running bool) string {
	stored := checkpoint{checkpointVersion, n, c.done, c.Sum, c.Classes, c.Finished, running, c.Elapsed.Milliseconds(), 0}
	stored.Check = stored.check()
	return store.Encode(stored)
}

// decode returns the zero Count for a text that is empty, damaged or of another version.
func decode(n int, text string) (count Count, running bool) {
	c, _ := store.Decode[checkpoint](text)
	if c.Version != checkpointVersion || c.Check != c.check() || c.N != n {
		return Count{}, false
	}
	return Count{Sum: c.Sum, Classes: c.Classes, Finished: c.Finished, Elapsed: time.Duration(c.Milliseconds) * time.Millisecond, done: c.Done}, c.Running
}

// furtherThan orders counts: not begun, then by their fraction, then finished.
func (c Count) furtherThan(other Count) bool {
	switch {
	case !c.Begun() || other.Finished:
		return false
	case c.Finished || !other.Begun():
		return true
	}
	return c.Fraction() > other.Fraction()
}

// replaceUnlessFurther stores a text, unless the stored count has come further than c.
func replaceUnlessFurther(n int, c Count, text string, fx *task.Effects) {
	fx.Store(keyOf(n), func(stored string) string {
		if other, _ := decode(n, stored); other.furtherThan(c) || store.LaterThan(checkpointVersion, stored) {
			return stored
		}
		return text
	})
}

// save stores how far this tab has come with a size.
func (s *State) save(n int, fx *task.Effects) {
	c := s.Of[n]
	replaceUnlessFurther(n, c, encode(n, c, s.N == n), fx)
}

// load takes up a count that an earlier visit or another tab has stored.
func (s *State) load(value store.Value, fx *task.Effects) {
	n, _ := strconv.Atoi(strings.TrimPrefix(value.Key.Name, "count:"))
	if n < 1 || n > MaxN || value.Key != keyOf(n) {
		return
	}
	stored, running := decode(n, value.Text)
	own := s.Of[n]
	switch {
	case s.Totals[n].Finished: // This tab is counting again. Until it finishes, the earlier total must stay stored.
		if !stored.Finished {
			replaceUnlessFurther(n, s.Totals[n], encode(n, s.Totals[n], false), fx)
		}
	case s.N == n && !stored.Finished:
		s.ahead = stored // Both tabs count on, since either may be closed.
	case value.Text == "" && own.Begun() && !own.Finished:
		s.Of[n], s.Cancelled[n] = Count{}, own
	case own.furtherThan(stored):
		s.save(n, fx) // A tab of an earlier release has overwritten our count with a lesser one.
	case stored.Begun():
		if s.N == n {
			s.N, s.run = 0, 0
		}
		stored.interrupted, stored.Elsewhere = running && value.AtStart, running && !value.AtStart
		s.Of[n], s.Cancelled[n] = stored, Count{}
	}
}

// ResumeIfInterrupted goes on with the count of a size if that was running when it was stored.
func (s *State) ResumeIfInterrupted(n int, fx *task.Effects) {
	if n <= MaxN && s.Of[n].interrupted {
		Start(n).apply(s, fx)
	}
}
