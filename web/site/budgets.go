package site

import (
	"fmt"

	"github.com/nqueens/nqueens/web/deploy"
)

// budgets holds the most bytes that a download may take, by a pattern of its path.
var budgets = map[string]int{
	"assets/app.*.wasm.br": 1_900_000,
	"embed.js.gz":          4_900,
}

// CheckBudgets returns an error if a download of a site that is to be published has grown too large.
func CheckBudgets(files deploy.Files) error {
	for pattern, budget := range budgets {
		name, found := files.Find(pattern)
		if !found {
			return fmt.Errorf("the site has no %s to hold to its budget", pattern)
		}
		if len(files[name]) > budget {
			return fmt.Errorf("%s is %d bytes, over its budget of %d", name, len(files[name]), budget)
		}
	}
	return nil
}
