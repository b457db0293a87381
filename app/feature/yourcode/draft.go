package yourcode

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/yourcode/playback"
	"github.com/nqueens/nqueens/app/judge/program/recording"
	"github.com/nqueens/nqueens/app/model/language"
)

const MaxCharacters = 50_000

// A Program is a text, and what the learner has said about it. It is a stored format.
type Program struct {
	Source string `json:"source"`
	// Chosen is the language that was set, if any.
	Chosen language.Language `json:"lang,omitempty"`
	// Own says that the learner has typed in it, so that it may exist nowhere else.
	Own bool `json:"own,omitempty"`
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
	// Earlier holds the learner's programs that others have replaced, the latest first.
	Earlier []EarlierProgram

	earlierTitles []string
	otherTabs     Program // what another tab has stored, which this one would overwrite
	packed        packedSource
}

func (d *Draft) Language() language.Language { return cmp.Or(d.Chosen, d.Recognised, language.Python) }

func (d *Draft) set(program Program) {
	if !program.Chosen.Runs() {
		program.Chosen = "" // Storage may be damaged, or name a language that only a later release runs.
	}
	d.Program, d.Recognised, d.Linked = program, language.Recognise(program.Source), false
}

// Edit is the editor's text, after a keystroke or a paste.
type Edit string

func (a Edit) apply(s *State, fx *task.Effects) {
	if s.Overruled() && !hasMostLinesOf(string(a), s.ran.Source) {
		s.forgetChoices()
	}
	s.Draft.dropCopy(fx)
	s.Draft.set(Program{Source: string(a), Chosen: s.Draft.Chosen, Own: true})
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

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func tooLong(source string) bool { return utf8.RuneCountInString(source) > MaxCharacters }

// replace forgets all about the last program, but keeps its text if that was the learner's own.
func (s *State) replace(program Program, fx *task.Effects) (fits bool) {
	if tooLong(program.Source) {
		fx.ShowToast(OverTheLength)
		return false
	}
	program.Source = lineEnds.Replace(program.Source) // The editor would do this anyway.
	s.Draft.keep(program.Source, fx)
	program.Own = program.Own || s.Draft.Own && s.Draft.Source == program.Source
	Stop{}.apply(s, fx)
	s.Draft.set(program)
	s.Draft.Revision++
	s.Report, s.choices, s.wasInterrupted = nil, recording.Choices{}, false
	s.Playhead.Load(playback.Prepare(nil))
	return true
}

// OpenFile loads a file that was chosen or dropped.
type OpenFile struct {
	// Content is the browser's handle on it.
	Content any
	Name    string
	Bytes   int
}

func (a OpenFile) apply(s *State, fx *task.Effects) {
	if a.Bytes > utf8.UTFMax*MaxCharacters {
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
	switch {
	case a.err != nil:
		fx.ShowToast(a.name + " could not be read.")
	case bytes.IndexByte(a.data, 0) >= 0:
		fx.ShowToast(a.name + " is not plain text. Open your program’s source, saved as UTF-8.")
	default:
		program := Load{Source: strings.ToValidUTF8(strings.TrimPrefix(string(a.data), "\ufeff"), "\ufffd")}
		if in := language.OfFile(a.name, program.Source); in != language.Recognise(program.Source) {
			program.Chosen = in
		}
		program.apply(s, fx)
	}
}
