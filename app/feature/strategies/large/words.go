package large

import (
	"fmt"
	"math"

	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/words"
)

// Board returns the caption and the title. The queens are too many for a scene, and are in [State.Cloud].
func (s *State) Board() board.Content {
	return board.Content{
		Scene: board.Scene{N: s.N}, Caption: s.caption(), TooFastToAnnounce: s.TooFastToAnnounce() || s.Phase == Running,
		Title: fmt.Sprintf("N-Queens, n = %s, repair with seed %d", words.Number(s.N), s.seed),
	}
}

func (s *State) caption() words.Text {
	now, conflicts := s.history[s.shown], words.Plural(s.history[s.shown].Conflicts, "conflict")
	var did string
	switch {
	case s.rows() < s.N && s.Phase == Stopped:
		return words.Say("The run stopped with %s of %s rows filled.", words.Number(s.rows()), words.Number(s.N))
	case s.rows() < s.N:
		return words.Say("Filling the rows, each at a least attacked square: %s of %s, with {row:%s}.", words.Number(s.rows()), words.Number(s.N), conflicts)
	case s.shown == 0:
		did = "Every row has a queen, each put on a least attacked square."
	case s.columnsAfter(s.shown-1)(now.Moved.Row) == now.Moved.Col:
		did = fmt.Sprintf("Move %d: the queen of row %s stays: no square in that row has fewer attackers.", s.shown, words.Number(now.Moved.Row))
	default:
		did = fmt.Sprintf("Move %d: the queen of row %s goes to column %s.", s.shown, words.Number(now.Moved.Row), words.Number(now.Moved.Col))
	}
	if now.Conflicts == 0 {
		return words.Say("%s No queen is attacked: a {strong:solution}.", did)
	}
	return words.Say("%s The board has {row:%s}.", did, conflicts)
}

// Filled is the share of the rows that have a queen.
func (s *State) Filled() float64 { return float64(s.rows()) / float64(s.N) }

// Conflicts returns their number before the first move and after each, and the index of the one on show.
func (s *State) Conflicts() (counts []int, shown int) {
	for _, state := range s.history {
		counts = append(counts, state.Conflicts)
	}
	return counts, s.shown
}

// Result says how the run ended, once it has.
func (s *State) Result() words.Text {
	start, moves := s.history[0].Start, words.Plural(len(s.history)-1, "move")
	if start > 1 {
		moves += fmt.Sprint(" of start ", start)
	}
	solved := fmt.Sprintf("{strong:Solved} in %.2f s of computing, after %s.", max(s.Ending.Took.Seconds(), 0.01), moves)
	switch s.Phase {
	case Running:
		return words.Say("Working…")
	case Checking:
		return words.Say("%s Checking…", solved)
	case Confirmed:
		return words.Say("%s An independent check {strong:confirms} it: %s, and no two share a row, a column or a diagonal.", solved, words.Plural(s.N, "queen"))
	case GaveUp:
		return words.Say("Repair {strong:gave up} after %d starts. It cannot know if it had bad luck, or if the board has no solution. "+
			"To prove that n = 2 and 3 have no solution, a search must try everything, as in the race.", start)
	}
	if s.Failure != "" {
		return words.Text{{Text: s.Failure}}
	}
	return words.Say("Cancelled.")
}

// Sight says what part of the board is on show.
func (s *State) Sight() string {
	w := s.Window
	span := func(from float64) string {
		return words.Number(int(from)) + " to " + words.Number(min(int(math.Ceil(from+w.Span)), s.N)-1)
	}
	sight := fmt.Sprintf("Rows %s, columns %s.", span(w.Top), span(w.Left))
	if s.ShowsWhole() {
		sight = "The whole board."
	}
	if every := s.drawnEvery(); every > 1 {
		sight += fmt.Sprintf(" Only 1 of every\u00a0%d queens is drawn.", every)
	}
	return sight
}
