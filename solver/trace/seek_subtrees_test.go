package trace

import "testing"

func TestASeekOverSubtreesLandsWhereSteppingDoes(t *testing.T) {
	start, _ := New(14)
	survey, err := Survey(t.Context(), 14, 0, 1)
	if err == nil {
		err = start.Index([][]byte{survey})
	}
	if err != nil {
		t.Fatal(err)
	}
	steps := int64(3_000_000)
	if testing.Short() {
		steps /= 6
	}
	for walked := start; walked.Step().Number < steps; walked.Forward() {
		want := walked.Step()
		goals := []Goal{ToStep(want.Number)}
		switch {
		case want.Kind == Solution && want.Found%10 == 0:
			goals = append(goals, ToSolution(want.Found))
		case want.Kind == Place && want.depth <= 6:
			goals = append(goals, ToPlacement(want.Columns()))
		case want.Number%9973 != 0 && want.depth > 5:
			continue
		}
		for _, goal := range goals {
			sought := start
			if err := sought.Seek(t.Context(), goal); err != nil || sought.Step() != want {
				t.Fatalf("seeking step %d gives %+v, %v", want.Number, sought.Step(), err)
			}
		}
	}
}

// BenchmarkSeekWithinASubtree compares a seek from a checkpoint with walking the same way.
func BenchmarkSeekWithinASubtree(b *testing.B) {
	start, _ := New(16)
	checkpoint := start
	_ = checkpoint.Seek(b.Context(), ToPlacement([]int{0, 2, 4, 1}))
	goal := ToStep(checkpoint.Step().Number + 300_000)
	b.Run("walking", func(b *testing.B) {
		for b.Loop() {
			c := checkpoint
			_ = c.Seek(b.Context(), goal)
		}
	})
	b.Run("skipping", func(b *testing.B) {
		for b.Loop() {
			c := checkpoint
			c.step.skipSubtrees(16, goal)
			_ = c.Seek(b.Context(), goal)
		}
	})
}
