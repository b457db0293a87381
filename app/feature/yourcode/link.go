package yourcode

import (
	"cmp"
	"strings"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/judge"
	"github.com/nqueens/nqueens/app/model/language"
)

// Open takes a link's program, if it has one, and never runs it. Nor is it stored until it is changed.
func (s *State) Open(keys link.Reader, fx *task.Effects) {
	chosen, assigned := link.Choice(keys, "lang", "", language.Running), link.Choice(keys, "task", "", judge.ProgramTasks)
	value := keys.Text("source")
	switch source, err := link.Unpack(value, language.MaxBytes); {
	case strings.TrimSpace(value) == "":
		s.Draft.Chosen = cmp.Or(chosen, s.Draft.Chosen)
	case language.IsTooLong(source):
		fx.AddNotice(linkTooLong)
	case err != nil:
		fx.AddNotice(linkDamaged)
	case assigned != "" && assigned == s.Draft.Task && s.Draft.mayExistNowhereElse() && isStarter(source, assigned):
		fx.ShowToast(stillHere) // A student comes back to their work through the assignment's link.
	case source != s.Draft.Source:
		s.Draft.Task = "" // The task of an earlier assignment is not this program's.
		s.replace(Program{Source: source, Chosen: chosen}, fx)
		s.Draft.Linked = true
	default:
		s.Draft.Chosen = chosen
	}
	if assigned != "" {
		SetTask(assigned).apply(s, fx)
	}
}

func (d *Draft) AddKeys(keys *link.Keys) {
	keys.Add("task", d.Task, "")
	keys.Add("lang", d.Chosen, "")
	switch {
	case d.Empty():
	case d.packed.source == d.Source:
		keys.Add("source", d.packed.value, nil)
	default:
		keys.Add("source", link.Pack(d.Source), nil)
	}
}

// packedSource spares [Draft.AddKeys] from compressing at every frame.
type packedSource struct{ source, value string }

// PrepareKeys compresses the program ahead of [Draft.AddKeys]. Call it whenever links will carry the program.
func (d *Draft) PrepareKeys() {
	if d.packed.source != d.Source {
		d.packed = packedSource{d.Source, link.Pack(d.Source)}
	}
}
