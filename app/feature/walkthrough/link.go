package walkthrough

import (
	"fmt"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver/trace"
)

// FitSize returns the size that a link asks for, or a smaller one if its mistake cannot run on so large a board.
func FitSize(keys link.Reader, n int) int {
	if n <= trace.MaxFaultyIndexed || readMistake(keys.Quiet()) == "" {
		return n
	}
	keys.Complain("n", fmt.Sprintf("1 to %d with a mistake", trace.MaxFaultyIndexed), words.Number(trace.MaxFaultyIndexed))
	return trace.MaxFaultyIndexed
}

func readMistake(keys link.Reader) trace.Mistake {
	return link.Choice(keys, "mistake", "", trace.Mistakes())
}

// OpenPlace goes to a link's mistake and step. If stretched, it reads from and to as well.
func (s *State) OpenPlace(keys link.Reader, stretched bool, fx *task.Effects) {
	mistake := readMistake(keys)
	if s.search.N() > trace.MaxFaultyIndexed {
		mistake = ""
	}
	if mistake != s.Mistake {
		s.begin(mistake)
	}
	timeline.OpenStep(s, keys, stretched, fx)
	s.Overlay.Keys = board.Numbered[board.ReadNumbers(keys)]
	s.example.over = s.example.over || keys.Value("step") != ""
}

func (s *State) AddPlace(keys *link.Keys) {
	keys.Add("step", s.LinkedStep(), 0)
	timeline.AddLine(s, keys)
	keys.Add("mistake", s.Mistake, "")
	keys.Add("numbers", board.NumbersOf(s.Overlay.Keys), "")
}

func (s *State) OpenListing(keys link.Reader, preferred language.Language) {
	s.Method = link.Choice(keys, "method", listing.Methods[0], listing.Methods)
	s.Language = link.Choice(keys, "lang", preferred, listing.Languages)
}

// AddListing writes the keys that OpenListing reads. It leaves the language out only if it is both the default
// and the sharer's preference.
func (s *State) AddListing(keys *link.Keys, preferred language.Language) {
	keys.Add("method", s.Method, listing.Methods[0])
	if s.Language != listing.Languages[0] || s.Language != preferred {
		keys.Add("lang", s.Language, nil)
	}
}
