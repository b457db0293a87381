package walkthrough

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/app/effect/task"
	"github.com/nqueens/nqueens/app/feature/walkthrough/execution"
	"github.com/nqueens/nqueens/app/model/language"
	"github.com/nqueens/nqueens/app/model/listing"
	"github.com/nqueens/nqueens/app/model/timeline"
	"github.com/nqueens/nqueens/solver/trace"
)

func programs() []listing.ID {
	return slices.DeleteFunc(listing.All(), func(id listing.ID) bool { return !slices.Contains(listing.Methods, id.Method) })
}

// place is a position, as a link names it.
func (v *viewer) place() string {
	line, _ := timeline.LineOf(v)
	return fmt.Sprintf("step=%d&line=%d", v.Position().Step, line)
}

func TestEveryLineOfEveryProgramIsReachedBothWaysAndHasACaption(t *testing.T) {
	if len(programs()) != 74 {
		t.Fatalf("there are %d programs", len(programs()))
	}
	for _, program := range programs() {
		v, lit := view(program, 4, true), map[int]bool{}
		var places []string
		v.each(func() {
			places, lit[v.onPage().Line] = append(places, v.place()), true
			if caption := v.Board().Caption.String(); !strings.HasSuffix(caption, ".") || strings.ContainsAny(caption, "%{}") {
				t.Fatalf("%v at %s: %q", program, v.place(), caption)
			}
			if frames, depth := len(v.Stack().Frames), v.Depth(); frames != depth && frames != depth+1 {
				t.Fatalf("%v at %s: %d frames at depth %d", program, v.place(), frames, depth)
			}
		})
		for i, line := range program.Lines() {
			if program.Mistake == "" && (line.Role != "") != lit[i+1] {
				t.Errorf("%v: %q has the role %q, and lit is %t", program, line.Text, line.Role, lit[i+1])
			}
		}
		for _, want := range slices.Backward(places) {
			if v.place() != want {
				t.Fatalf("%v: going back gives %s, want %s", program, v.place(), want)
			}
			v.do(timeline.Back)
		}
	}
}

func TestStepOverAndOutLandWhereSteppingWould(t *testing.T) {
	for _, program := range programs() {
		if program.Mistake == "" && program.Language != language.Python && program.Language != language.C {
			continue
		}
		if testing.Short() && program.Mistake != "" {
			continue
		}
		for _, byLine := range []bool{true, false} {
			var all []viewer
			v := view(program, 4, byLine)
			v.each(func() { all = append(all, *v) })
			for i, from := range all {
				for move, depth := range map[timeline.Move]int{timeline.StepOver: from.Depth(), timeline.StepOut: len(from.Stack().Frames) - 1} {
					want := min(i+1, len(all)-1)
					for want < len(all)-1 && all[want].Depth() > depth {
						want++
					}
					if got := from; got.do(move).place() != all[want].place() {
						t.Fatalf("%v: move %d from %s goes to %s, want %s", program, move, from.place(), got.place(), all[want].place())
					}
				}
			}
		}
	}
}

// meaning says what the line on show does, in terms that all listings share.
func (v *viewer) meaning() string {
	l, _ := v.line()
	return fmt.Sprint(v.Position().Step, " ", l.Role, " in row ", l.Row)
}

func TestAnotherListingShowsTheSameMomentOfAStep(t *testing.T) {
	t.Parallel()
	shared := []execution.Role{
		execution.Start, execution.Base, execution.Store, execution.Leave, execution.Choose, execution.Explore,
		execution.Returned, execution.Unchoose, execution.LoopEnds, execution.End,
	}
	var changes []task.Action
	for _, method := range listing.Methods {
		changes = append(changes, SetMethod(method))
	}
	for _, in := range listing.Languages {
		changes = append(changes, SetLanguage(in))
	}
	for _, program := range programs() {
		if program.Mistake != "" && program.Mistake != trace.NoCopy { // Only that one takes the right steps.
			continue
		}
		if testing.Short() && program.Language != language.Python {
			continue
		}
		v := view(program, 4, true)
		v.each(func() {
			l, _ := v.line()
			place, meaning, queens := v.place(), v.meaning(), v.Board().Scene.Queens
			for _, change := range changes {
				other := *v
				other.do(change)
				same := other.Listing() == v.Listing()
				if same && other.place() != place || slices.Contains(shared, l.Role) && other.meaning() != meaning ||
					!slices.Equal(other.Board().Scene.Queens, queens) {
					t.Fatalf("%v at %s is %q, and %v makes it %q", program, place, meaning, change, other.meaning())
				}
			}
		})
	}
}
