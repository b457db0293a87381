package lesson

import (
	"slices"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/store"
	"github.com/nqueens/nqueens/app/feature/quiz"
)

// A bookmark is where the learner last was in Practice. It restores what the address
// leaves out, after a reload or on a later visit. Its JSON is a stored format.
type bookmark struct {
	// Practice is the view's link. After a visit with no link, the view's tab leads there.
	Practice link.Keys `json:"practice"`
	// Walkthrough is that view's link at the time. The quiz's link has no room for it, since both use the key step.
	Walkthrough string `json:"walkthrough"`

	offered bool // the page was opened with no link, and has not been to Practice
}

// The device holds the latest bookmark of any tab. A tab's own is loaded after that, and so wins.
var bookmarkKeys = []store.Key{{Scope: store.Device, Name: "practice:1"}, {Scope: store.Tab, Name: "practice:1"}}

func (s *State) saveBookmark() {
	was := s.Practice.bookmark
	s.Practice.bookmark.offered = false
	now := bookmark{Walkthrough: s.LinkTo(Walkthrough)}
	practiceView{}.addKeys(s, &now.Practice)
	if now.Walkthrough == was.Walkthrough && slices.Equal(now.Practice, was.Practice) {
		return
	}
	s.Practice.bookmark = now
	for _, key := range bookmarkKeys {
		s.Effects.Store(key, store.Replace(store.Encode(now)))
	}
}

func (p *PracticeState) loadBookmark(value store.Value) {
	if value.AtStart && slices.Contains(bookmarkKeys, value.Key) {
		p.bookmark, _ = store.Decode[bookmark](value.Text)
		p.readChoices(link.ReadQuietly(p.bookmark.Practice.String()))
	}
}

// useBookmark is called once the page's first link is open, and puts back what that leaves out.
func (s *State) useBookmark(hadLink bool) {
	p := &s.Practice
	keys := link.ReadQuietly(p.bookmark.Practice.String())
	keys.Revisited = true
	switch {
	case p.bookmark.Practice == nil || readSize(keys) != s.Search.N():
	case s.View != Practice && p.InQuiz():
		p.Quiz.Open(keys, &s.Effects)
	case s.View != Practice:
		p.Placing.Open(keys, &s.Effects)
	case p.InQuiz() && keys.Value("exercise") == quiz.Exercise && keys.Number("step", 0, 0, link.NoLimit) == p.Quiz.LinkedStep():
		s.Walkthrough.OpenPlace(link.ReadQuietly(p.bookmark.Walkthrough), false, &s.Effects)
	}
	p.bookmark.offered = !hadLink && p.bookmark.Practice != nil
}

// leadsToBookmark reports whether following the bookmark would lose nothing, since
// the search is still as a page with no link opens it.
func (s *State) leadsToBookmark() bool {
	return s.Practice.bookmark.offered && s.Search.N() == defaultN && s.Walkthrough.LinkedStep() == 0 && s.Walkthrough.Mistake == ""
}
