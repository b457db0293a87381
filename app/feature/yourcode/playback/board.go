package playback

import (
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/board"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/app/words"
	"github.com/nqueens/nqueens/solver"
)

// shownStep returns the latest of the run's steps that has taken effect, and whether it did so at the line on show.
func (p *Playhead) shownStep() (step recording.Step, justNow bool) {
	if line, lines := timeline.LineOf(p); line < lines {
		return p.boardStep(max(p.step-1, 0)), false
	}
	step = p.boardStep(p.step)
	return step, step.Number == p.step
}

var marks = map[recording.StepKind]board.Mark{recording.Place: board.Placed, recording.Refuse: board.Refused, recording.Lift: board.Lifted, recording.Stay: board.Placed}

// Board shows the position, and says what the program has just done.
func (p *Playhead) Board() board.Content {
	content := board.Content{Title: "Your program’s search", TooFastToAnnounce: p.TooFastToAnnounce()}
	if pointer := p.Pointer(); pointer != nil {
		content.Scene, content.Caption = pointer.Scene(p.run.N, p.run.QueensAt(pointer.Moment)), pointer.Caption
		return content
	}
	step, justNow := p.shownStep()
	content.Scene = board.Shaded(p.run.N, step.Queens)
	board.MarkClashes(&content.Scene)
	if justNow {
		content.Caption = p.stepCaption(step)
		markStep(&content.Scene, step)
	} else {
		content.Caption = p.lineCaption()
	}
	return content
}

func markStep(scene *board.Scene, step recording.Step) {
	scene.Solved = step.Kind == recording.Solution && board.IsSolution(scene.N, step.Queens)
	if !hasSquare(step) || !step.Square.On(scene.N) {
		return
	}
	scene.Mark, scene.MarkAt = marks[step.Kind], step.Square
	if step.Kind == recording.Refuse {
		scene.Attacks = append(solver.Attackers(step.Queens, step.Square), scene.Attacks...)
	}
}

func (p *Playhead) stepCaption(step recording.Step) words.Text {
	square, attacks := words.Square(step.Square), solver.Attackers(step.Queens, step.Square)
	switch {
	case step.Kind == recording.Start && !p.HasBoard():
		return words.Say("This is your program’s run. Step through its lines, and watch its variables.")
	case step.Kind == recording.Start:
		return words.Say("This is your program’s own search for n = %d. Press {strong:Play}, or step through it.", p.run.N)
	case step.Kind == recording.Place && attacks != nil:
		return words.Say("It {strong:puts} a queen on %s, which is attacked%s.", square, words.Because(attacks))
	case step.Kind == recording.Place:
		return words.Say("Your program {strong:puts} a queen on %s.", square)
	case step.Kind == recording.Refuse && attacks != nil:
		return words.Say("It {strong:skips} %s, which is attacked%s.", square, words.Because(attacks))
	case step.Kind == recording.Refuse:
		return words.Say("Your program {strong:skips} %s, which no queen attacks.", square)
	case step.Kind == recording.Stay:
		return words.Say("The search goes back, but the queen on %s {strong:stays} in %s.", square, words.Code(p.run.Holder))
	case step.Kind == recording.Lift && p.run.Holder == "":
		return words.Say("The search {strong:goes back} from %s.", square)
	case step.Kind == recording.Lift:
		return words.Say("Your program {strong:lifts} the queen from %s.", square)
	case len(step.Queens) != p.run.N:
		return words.Say("It accepts this board as a solution, but the board has %s, not %d.", words.Plural(len(step.Queens), "queen"), p.run.N)
	case !board.IsSolution(p.run.N, step.Queens):
		return words.Say("This board is full, but is {strong:not a solution}: the queens joined by a line attack each other.")
	}
	return words.Say("Your program has reached a {strong:solution}.")
}

func (p *Playhead) whatRan(moment recording.Moment) words.Text {
	line, depth := words.Number(moment.Span.Line), len(moment.Stack)-1
	switch before := p.depthAt(max(moment.Number-1, 0)); {
	case moment.Number == p.run.LastMoment():
		return words.Say("The run ends here.")
	case moment.Span.Line == 0:
		return words.Say("No line of the program is running.")
	case depth > before:
		return words.Text{{Text: moment.Stack[depth].Name, Tone: "code"}, {Text: " is called."}}
	case depth < before:
		return words.Say("It is back on line %s.", line)
	}
	return words.Say("Line %s has run.", line)
}

// lineCaption quotes the program's names and values. It avoids [words.Say], which would read braces in them as markup.
func (p *Playhead) lineCaption() words.Text {
	const longest, mostChanges = 24, 2
	moment := p.Moment()
	if moment.Number == p.run.LastMoment() && p.run.Cut {
		return words.Say("The recording ends here, at its limit. The program continued, but that was not recorded.")
	}
	caption := p.whatRan(moment)
	quote := func(before, code string) {
		caption = append(caption, words.Span{Text: before}, words.Span{Text: code, Tone: "code"}, words.Span{Text: "."})
	}
	changes := 0
	for _, scope := range Scopes(moment) {
		for _, variable := range scope.Variables {
			if !variable.Changed || changes == mostChanges {
				continue
			}
			changes++
			if len(variable.Text) <= longest {
				quote(" Now ", variable.Name+" = "+variable.Text)
			} else {
				quote(" There is a change in ", variable.Name)
			}
		}
	}
	if moment.Returned != "" && len(moment.Returned) <= longest {
		quote(" The call returned ", moment.Returned)
	}
	return caption
}
