package shapes

import "testing"

func TestAChartsScaleIsLogarithmic(t *testing.T) {
	chart := Chart([]Series{{Name: "tenfold", Values: []float64{1, 10, 100, 1000}}}, 2)
	if got := attr(part(chart, "series"), "d"); got != "M44 190L160 130L276 70L392 10" {
		t.Errorf("the line is %q, and should be straight", got)
	}
	if got := attr(part(chart, "this-size"), "d"); got != "M160 10 160 190" {
		t.Errorf("the rule is %q", got)
	}
	if got := powerOfTen(12); got != "10¹²" {
		t.Errorf("got %q", got)
	}
}
