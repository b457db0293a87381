package walkthrough

import (
	"testing"

	"github.com/nqueens/nqueens/app/draw/shapes"
	"github.com/nqueens/nqueens/internal/expect"
)

func TestTheGrowthChartIsLogarithmic(t *testing.T) {
	cost := Cost{Growth: []shapes.Series{{Name: "tenfold", Values: []float64{1, 10, 100, 1000}}}}
	chart := cost.Chart(2).Markup()
	expect.Same(t, expect.Part(chart, "series"), "M44 190L160 130L276 70L392 10")
	expect.Same(t, expect.Part(chart, "this-size"), "M160 10 160 190")
}
