// Package draw draws the exercise "Be the algorithm".
package draw

import (
	"fmt"
	"strconv"

	"github.com/nqueens/nqueens/app/draw/pane"
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/quiz"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
)

var moves = pane.Moves{Keys: map[string]task.Action{"b": quiz.Backtrack{}}, KeysHelp: "Enter chooses one, and B backtracks."}

// View draws the exercise. The options go under the controls, and the result below the cards.
func View(s *quiz.State, page pane.Page, options, result ui.Node) ui.Node {
	const rules = "In the row with the outline, choose the first safe square from the left that has not been tried. If there is none, press Backtrack."
	return page.Split("Make the search’s moves yourself", rules, page.Stage(page.Playable(moves), controls(s)),
		callQuestion(s), progress(s),
		ui.Para("hint keys", "With a keyboard: the arrows move over the board, Enter chooses a square, and B backtracks."),
		ui.El("div", "heading", options, page.SwitchRow("More")), result)
}

func controls(s *quiz.State) ui.Node {
	// Backtrack is one answer among others, and must not look like the button to press.
	onward := ui.TextButton("Backtrack", quiz.Backtrack{})
	if s.Jumping() {
		onward = ui.PrimaryButton("Cancel", timeline.CancelJump)
	} else if s.Round.Over {
		onward = ui.Usable(ui.PrimaryButton("Keep going", quiz.NextRound{}), !s.Position().AtEnd)
	}
	return ui.Group("Moves", onward, ui.Usable(ui.TextButton("Start again", quiz.Retry{}), s.Played()),
		ui.El("span", "score", ui.Text(fmt.Sprintf("Score %d/%d", s.Correct, s.Moves))))
}

func progress(s *quiz.State) ui.Node {
	made := words.Number(s.Moves)
	if length, known := s.Length(); known {
		made += " of " + words.Number(length)
	}
	return ui.Card("Until the next solution", ui.Hint(s.Position().Counter()),
		ui.El("dl", "statistics",
			ui.Statistic("Moves", made), ui.Statistic("Correct on the first try", words.Number(s.Correct)), ui.Statistic("Wrong tries", words.Number(s.Mistakes))),
		earlierGames(s.Earlier()))
}

// earlierGames has a button to resume the latest game, and a menu for older ones.
func earlierGames(games []quiz.Game) ui.Node {
	if len(games) == 0 {
		return nil
	}
	describe := func(game quiz.Game) string {
		return fmt.Sprintf("Score %d/%d, at step %s", game.Correct, game.Moves, words.Number(game.Step))
	}
	var older ui.Node
	if len(games) > 1 {
		options := []ui.Option{{Label: "Older games…"}}
		for i, game := range games[1:] {
			options = append(options, ui.Option{Value: strconv.Itoa(i + 1), Label: describe(game)})
		}
		older = ui.Menu("Resume an older game", options, "", func(value string) task.Action {
			index, _ := strconv.Atoi(value)
			return quiz.ResumeEarlier{Index: index}
		})
	}
	return ui.Row(ui.TextButton("Resume your last game", quiz.ResumeEarlier{}), ui.Para("hint", describe(games[0])), older)
}

// callQuestion asks, after a backtrack, which call goes on.
func callQuestion(s *quiz.State) ui.Node {
	right, _ := s.RightCall()
	var choices []ui.Node
	for _, call := range s.CallChoices() {
		choice := ui.TextButton(call.Label(s.Cursor.N()), quiz.ChooseCall(call))
		if s.CallAnswered() {
			ui.Flag(ui.Usable(choice, false).Attr("aria-pressed", call == s.Calls.Chosen), "data-right", call == right)
		}
		choices = append(choices, choice)
	}
	tally := ""
	if s.Calls.Answered > 0 {
		tally = fmt.Sprintf("%d of %d correct", s.Calls.Right, s.Calls.Answered)
	}
	card := ui.Card("The calls", ui.Hint(tally),
		ui.Sentence(s.CallCaption()).Attr("role", "status"),
		ui.Group("Calls", choices...),
	)
	return card.Class("calls")
}
