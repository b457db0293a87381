package draw

import (
	"github.com/nqueens/nqueens/app/draw/ui"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/yourcode"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
)

// choices says what was worked out from the program, and lets the learner say otherwise.
// The menus stay in sight once the learner has used one.
func choices(s *yourcode.State) ui.Node {
	if s.Report == nil || s.Report.Starts == nil {
		return nil
	}
	return ui.Flag(ui.Details("Misread my program?", ui.Cached(choiceMenus{s.Report, s.Draft.Task != ""})), "open", s.Overruled())
}

type choiceMenus struct {
	report     *recording.Report
	isAssigned bool
}

func (c choiceMenus) Draw() ui.Node {
	r, tasks := c.report, ui.Options(judge.ProgramTasks, judge.Task.Title)
	if c.isAssigned {
		tasks = nil
	}
	return ui.El("div", "choices hint",
		choiceMenu("It is started by", optionsOf(r.Starts), r.Start, func(c *recording.Choices, id string) { c.Start = id }),
		choiceMenu("It is judged as giving", tasks, string(r.Task), func(c *recording.Choices, id string) { c.Task = judge.Task(id) }),
		choiceMenu("The board is read from", optionsOf(r.Readings), r.Reading, func(c *recording.Choices, id string) { c.Reading = id }))
}

// assignment names the task that a link has set, if any.
func assignment(s *yourcode.State) ui.Node {
	if s.Draft.Task == "" {
		return nil
	}
	return ui.El("p", "assigned", ui.Words(s.Assignment()), ui.Button("plain link", yourcode.SetTask(""), ui.Text("Leave this task")))
}

func optionsOf(options []recording.Option) (listed []ui.Option) {
	for _, option := range options {
		listed = append(listed, ui.Option{Value: option.ID, Label: option.Label.String()})
	}
	return listed
}

func choiceMenu(sentence string, options []ui.Option, chosen string, set func(*recording.Choices, string)) ui.Node {
	if options == nil {
		return nil
	}
	if chosen == "" {
		options = append([]ui.Option{{Label: "nothing"}}, options...)
	}
	menu := ui.Menu(sentence, options, chosen, func(id string) task.Action {
		return yourcode.Choose(func(c *recording.Choices) { set(c, id) })
	})
	return ui.El("div", "field", ui.TextIn("span", sentence), menu)
}
