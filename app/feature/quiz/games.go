package quiz

import (
	"slices"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/store"
	"github.com/nqueens/nqueens/app/effect/task"
)

// This file keeps games between visits, and picks the one that a link means.

// gamesKey holds a list of games, the latest first. In a tab, the list has just that tab's game.
var gamesKey = store.Key{Name: "quiz:1"}

// Open goes to a link's step. It resumes a game that is at that step, or else begins one. Back and
// Forward resume the latest game, since the history may name a step which that game has since left.
func (s *State) Open(keys link.Reader, fx *task.Effects) {
	step := keys.Number("step", 0, 0, s.Position().Last)
	if step == s.Step && s.N != 0 {
		return
	}
	game, found := s.latest(func(g Game) bool { return g.Step == step })
	if !found && keys.Revisited {
		game, found = s.latest(Game.Played)
	}
	if found {
		s.resume(game, fx)
	} else {
		s.StartAt(step, fx)
	}
}

// latest returns the latest game on this size that passes a test.
func (s *State) latest(wanted func(Game) bool) (Game, bool) {
	for _, game := range s.games {
		if game.N == s.Cursor.N() && wanted(game) {
			return game, true
		}
	}
	return Game{}, false
}

func (s *State) resumeLatest(fx *task.Effects) {
	game, _ := s.latest(func(Game) bool { return true })
	s.resume(game, fx)
}

// Earlier returns the other games on this size that have a score, the latest first.
func (s *State) Earlier() []Game {
	return slices.DeleteFunc(slices.Clone(s.games), func(g Game) bool { return g.N != s.Cursor.N() || !g.Played() || g == s.Game })
}

// ResumeEarlier goes to one of the games in [State.Earlier]. The present game then joins that list.
type ResumeEarlier struct{ Index int }

func (a ResumeEarlier) apply(s *State, fx *task.Effects) {
	if games := s.Earlier(); 0 <= a.Index && a.Index < len(games) {
		s.resume(games[a.Index], fx)
	}
}

// save stores the game if it has changed. In the list, it replaces its own earlier version.
func (s *State) save(fx *task.Effects) {
	now, before := s.Game, s.saved
	if !s.remembers || now == before {
		return
	}
	update := func(games []Game) []Game {
		return store.PutFirst(games, now, func(g Game) bool { return g == before || g.N == now.N && !g.Played() })
	}
	s.saved, s.games = now, update(s.games)
	fx.Store(gamesKey, store.Edit(update))
	fx.Store(gamesKey.InTab(), store.Replace(store.Encode([]Game{now})))
}

// Load reads the stored games. A change by another tab never alters the game on show.
func (s *State) Load(value store.Value, fx *task.Effects) {
	if value.Key.Name != gamesKey.Name {
		return
	}
	s.games = store.LoadRecent(s.games, value, Game.Played)
	if value.AtStart {
		s.resumeLatest(fx)
	}
}

// Unkept returns a warning if the browser has refused to store the game.
func Unkept(fx *task.Effects) string { return fx.Unkept("your score", gamesKey) }
