package timeline

import (
	"math"

	"github.com/nqueens/nqueens/app/effect/link"
	"github.com/nqueens/nqueens/app/effect/task"
)

// LastStep returns the last step that a reader can reach, or [NoEnd].
func LastStep(t Timeline) int64 { return min(t.Position().Last, t.Playback().To) }

// OpenStep goes to a link's step and line. If stretched, the keys from and to bound the
// timeline, as they do in a widget.
func OpenStep(t Timeline, keys link.Reader, stretched bool, fx *task.Effects) {
	p, last := t.Playback(), t.Position().Last
	p.Stretch = Whole
	if stretched {
		p.From = keys.Number("from", 0, 0, last)
		if keys.Value("to") != "" {
			p.To = keys.Number("to", last, p.From, last)
		}
	}
	Seek(t, ToStep(keys.Number("step", p.From, p.From, LastStep(t))), fx)
	if program, ok := t.(Program); ok {
		openLine(program, keys)
	}
}

func openLine(program Program, keys link.Reader) {
	p := program.Playback()
	p.ByLine = keys.Value("line") != ""
	most := int64(max(program.Lines(), 1))
	if program.Position().Jump.UnderWay {
		most = math.MaxInt32 // Its step's lines are not known yet.
	}
	p.Line = int(keys.Number("line", 1, 1, most))
}

// AddLine writes the link's "line" key, if steps are shown line by line.
func AddLine(t Timeline, keys *link.Keys) {
	if p := t.Playback(); p.ByLine {
		line, _ := LineOf(t)
		if t.Position().Jump.UnderWay && p.Line != lastLine {
			line = p.Line
		}
		keys.Add("line", max(line, 1), nil)
	}
}
