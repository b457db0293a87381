package yourcode

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/yourcode/playback"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/language"
)

// A Program is a text, and what the learner has said about it. It is a stored format.
type Program struct {
	Source string `json:"source"`
	// Chosen is the language that was set, if any.
	Chosen language.Language `json:"lang,omitempty"`
	// Own says that the learner has typed in it, so that it may exist nowhere else.
	Own bool `json:"own,omitempty"`
	// Task is the one that an assignment has set, if any. It passes on to whatever is put in the editor next.
	Task judge.Task `json:"task,omitempty"`
}

func (p Program) Empty() bool { return strings.TrimSpace(p.Source) == "" }

func (p Program) mayExistNowhereElse() bool { return p.Own && !p.Empty() }

// A Draft is the program in the editor.
type Draft struct {
	Program
	// Recognised is the language that the text seems to be in, if any.
	Recognised language.Language
	// Revision counts the changes that the user did not type.
	Revision int
	// Linked says that the program came in a link, and has not been changed.
	Linked bool
	// Whose names the student whose program this is, until it is changed. See [Inspect].
	Whose string
	// Earlier holds the learner's programs that others have replaced, the latest first.
	Earlier []EarlierProgram

	earlierTitles []string
	otherTabs     Program // what another tab has stored, which this one would overwrite
	packed        packedSource
}

func (d *Draft) Language() language.Language { return cmp.Or(d.Chosen, d.Recognised, language.Default) }

func (d *Draft) set(program Program) {
	if !program.Chosen.Runs() {
		program.Chosen = "" // Storage may be damaged, or name a language that only a later release runs.
	}
	if !slices.Contains(judge.ProgramTasks, program.Task) {
		program.Task = ""
	}
	d.Program, d.Recognised, d.Linked, d.Whose = program, language.Recognise(program.Source), false, ""
}

// Edit is the editor's text, after a keystroke or a paste.
type Edit string

func (a Edit) apply(s *State, fx *task.Effects) {
	if s.Overruled() && !hasMostLinesOf(string(a), s.ran.Source) {
		s.forgetChoices()
	}
	s.Draft.dropCopy(fx)
	s.Draft.set(Program{Source: string(a), Chosen: s.Draft.Chosen, Own: true, Task: s.Draft.Task})
	s.Draft.save(fx)
}

func hasMostLinesOf(source, earlier string) bool {
	lines := strings.Split(earlier, "\n")
	return 2*len(slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return strings.Contains(source, line) })) < len(lines)
}

// forgetChoices keeps what was chosen for one program from passing to the next. The run under way still needs its language.
func (s *State) forgetChoices() { s.choices = recording.Choices{Language: s.choices.Language} }

// Overwrite is an [Edit] that took away most of the program at once, as a paste over it does.
type Overwrite string

func (a Overwrite) apply(s *State, fx *task.Effects) {
	s.forgetChoices()
	s.Draft.keep(string(a), fx)
	Edit(a).apply(s, fx)
}

// SetLanguage overrules the recognised language. Choosing the recognised one ends the overruling.
type SetLanguage language.Language

func (a SetLanguage) apply(s *State, fx *task.Effects) {
	s.Draft.Chosen = language.Language(a)
	if s.Draft.Chosen == s.Draft.Recognised {
		s.Draft.Chosen = ""
	}
	s.Draft.save(fx)
}

// Load puts another program into the editor.
type Load Program

func (a Load) apply(s *State, fx *task.Effects) {
	if s.replace(Program(a), fx) {
		s.Draft.save(fx)
	}
}

// replace forgets all about the last program, but keeps its text if that was the learner's own.
func (s *State) replace(program Program, fx *task.Effects) (fits bool) {
	if language.IsTooLong(program.Source) {
		fx.ShowToast(OverTheLength)
		return false
	}
	program.Source = language.WithPlainLineEnds(program.Source)
	s.Draft.keep(program.Source, fx)
	program.Own = program.Own || s.Draft.Own && s.Draft.Source == program.Source
	program.Task = cmp.Or(s.Draft.Task, program.Task)
	s.forgetRun(fx)
	s.Draft.set(program)
	s.Draft.Revision++
	return true
}

func (s *State) forgetRun(fx *task.Effects) {
	Stop{}.apply(s, fx)
	s.Report, s.choices, s.wasInterrupted = nil, recording.Choices{}, false
	s.Playhead.Load(playback.Prepare(nil))
}

// SetTask sets an assignment's task, or with none, leaves the judge to work the task out.
type SetTask judge.Task

func (a SetTask) apply(s *State, fx *task.Effects) {
	if s.Draft.Task == judge.Task(a) {
		return
	}
	s.forgetRun(fx) // Its verdict was for another task.
	if s.Draft.Task = judge.Task(a); !s.Draft.Linked && s.Draft.Whose == "" {
		s.Draft.save(fx)
	}
}

// OpenFile loads a file that was chosen or dropped.
type OpenFile struct {
	// Content is the browser's handle on it.
	Content any
	Name    string
	Bytes   int
}

func (a OpenFile) apply(s *State, fx *task.Effects) {
	if a.Bytes > language.MaxBytes {
		fx.ShowToast(OverTheLength)
		return
	}
	s.Downloads.file = task.Needing(fx.NewRun(), func(_ context.Context, env Env, send func(task.Action)) {
		data, err := env.ReadFile(a.Content)
		send(fileRead{a.Name, data, err})
	})
}

type fileRead struct {
	name string
	data []byte
	err  error
}

func (a fileRead) apply(s *State, fx *task.Effects) {
	s.Downloads.file = task.Task{}
	switch source, isText := language.SourceOf(a.data); {
	case a.err != nil:
		fx.ShowToast(a.name + " could not be read.")
	case !isText:
		fx.ShowToast(a.name + " is not plain text. Open your program’s source, saved as UTF-8.")
	default:
		program := Load{Source: source}
		if in := language.OfFile(a.name, source); in != language.Recognise(source) {
			program.Chosen = in
		}
		program.apply(s, fx)
	}
}
