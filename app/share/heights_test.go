package share_test

import (
	"testing"

	"github.com/nqueens/nqueens/app/model/layout"
	"github.com/nqueens/nqueens/internal/expect"
	"github.com/nqueens/nqueens/internal/learner"
)

// The stills in authors' pages have these heights, so a change would make those pages jump as their figures load.
func TestTheHeightsOfFigures(t *testing.T) {
	for link, want := range map[string]layout.Heights{
		"panes=board":                  {Narrow: 340, Wide: 340},
		"panes=board,code":             {Narrow: 560, Wide: 340},
		"panes=controls,stack":         {Narrow: 406, Wide: 406},
		"step=9&line=2":                {Narrow: 648, Wide: 360},
		"view=practice&n=8&given=r3c1": {Narrow: 716, Wide: 428},
		"view=practice&n=8&given=r3c1&panes=size,board,caption,controls": {Narrow: 956, Wide: 668},
		"view=practice&exercise=algorithm&step=21":                       {Narrow: 916, Wide: 628},
		"view=solutions&n=8&solution=3":                                  {Narrow: 876, Wide: 588},
		"view=strategies&n=6&step=20&panes=board,code":                   {Narrow: 508, Wide: 332},
		"view=strategies&strategy=forward&n=6&step=4&panes=board,code":   {Narrow: 560, Wide: 340},
		"view=strategies&strategy=repair&n=100&step=100":                 {Narrow: 968, Wide: 680},
		"view=code&source=print(1)":                                      {Narrow: 716, Wide: 716},
		"view=check":                                                     {Narrow: 560, Wide: 560},
	} {
		expect.Same(t, []any{link, learner.Embed(link).Subject().Heights()}, []any{link, want})
	}
}
