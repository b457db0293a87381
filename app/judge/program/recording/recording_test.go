package recording

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/nqueens/nqueens/app/judge"
)

// longRun has one call, whose set and whose counter change in turn.
func longRun(moments int) *Recording {
	run := &Recording{
		Values: Values{
			{}, {Kind: String, Text: "cols"}, {Kind: String, Text: "c"}, {Kind: Int, Text: "0"}, {Kind: Int, Text: "1"},
			{Kind: Set, Items: []int{4}}, {Kind: Set, Items: []int{3, 4}},
		},
		Spans:     []Span{{Line: 1}},
		Frames:    []FrameRow{{Caller: -1}},
		Variables: []VariableRow{{Name: 1}, {Name: 2, FirstChange: int32(moments / 2)}},
		Nodes:     []NodeRow{{Parent: -1}},
		Moments:   make([]MomentRow, moments),
	}
	for variable, first := range []int32{5, 3} {
		for turn := range int32(moments / 2) {
			run.Changes = append(run.Changes, ChangeRow{Moment: 2*turn + int32(variable), Value: first + turn%2})
		}
	}
	for moment := int32(0); int(moment) < moments; moment += 10 {
		run.Steps = append(run.Steps, StepRow{Moment: moment})
	}
	return run
}

func TestAMomentMarksWhatChanged(t *testing.T) {
	want := []Variable{
		{Name: "cols", Kind: Set, Text: "{0, 1}", Changed: true, Items: []Item{{"0", true}, {"1", false}}},
		{Name: "c", Kind: Int, Text: "0"},
	}
	if diff := cmp.Diff(want, longRun(8).Moment(2, 1).Stack[0].Variables); diff != "" {
		t.Error(diff)
	}
	if got := longRun(8).Moment(0, -1).Stack[0].Variables; len(got) != 1 {
		t.Errorf("before c has a value, the variables are %v", got)
	}
}

func TestAResultSurvivesItsTripOrIsRefused(t *testing.T) {
	result := Result{Report{Summary: Summary{Outcome: judge.Wrong, Lines: []int{3}}}, longRun(40)}
	encoded := result.Encode()
	decoded, err := Decode(encoded)
	if diff := cmp.Diff(result, decoded); err != nil || diff != "" {
		t.Error(err, diff)
	}
	for length := range encoded {
		if _, err := Decode(encoded[:length]); err == nil {
			t.Fatalf("the first %d bytes of %d are accepted", length, len(encoded))
		}
	}
}

func TestTheTextOfAHugeValueIsShort(t *testing.T) {
	values := Values{{}, {Kind: String, Text: "♛"}}
	for i := range 60 {
		values = append(values, Value{Kind: List, Items: []int{i + 1, i + 1}})
	}
	if got, want := values.Text(len(values)-1, 62), strings.Repeat("[", 60)+`"…`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// BenchmarkSeek needs no Node, so it also runs as WebAssembly.
func BenchmarkSeek(b *testing.B) {
	run := longRun(1_000_000)
	for b.Loop() {
		moment := rand.IntN(run.LastMoment())
		run.Moment(moment, moment-1)
		run.Step(run.StepAt(moment))
	}
}
