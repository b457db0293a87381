package walkthrough

import (
	"fmt"
	"math/bits"
	"regexp"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/app/feature/walkthrough/execution"
	"github.com/nqueens/nqueens/solver"
)

// A claim is a kind of caption. In its wording, # is a number and ~ a kind of line, and
// holds says whether the run agrees with those.
type claim struct {
	wording *regexp.Regexp
	holds   func(m moment, said []int) bool
}

var lineNames = []string{"column", "diagonal", "anti-diagonal"}

func says(wording string, holds func(m moment, said []int) bool) claim {
	pattern := strings.NewReplacer("#", `(−?\d+)`, "~", "("+strings.Join(lineNames, "|")+")", "SEARCH", `search\((?:n, )?(\d+)[^)]*\)`).Replace(wording)
	return claim{regexp.MustCompile("^" + pattern), holds}
}

func are(said []int, real ...int) bool { return slices.Equal(said, real) }

func (m moment) r() int { return m.search()["r"] }
func (m moment) c() int { return column(m.search()) }

// inner returns a variable of the innermost call.
func (m moment) inner(name string) int { return m.Calls[len(m.Calls)-1].Values[name] }

func (m moment) is(role execution.Role) bool { return m.role(m.visit) == role }

// blames reports whether the run's test stopped at a clause, and at the queen of a row.
func (m moment) blames(row, along int) bool {
	if m.match() != along {
		return false
	}
	for _, v := range slices.Backward(m.run[:m.index+1]) {
		if len(v.Tests) > 0 && v.Calls[len(v.Calls)-1].Name == "attacked" {
			return v.Calls[len(v.Calls)-1].Values["i"] == row
		} else if len(v.Tests) > 0 {
			return row < len(v.Calls)-1 && m.sharesKey(solver.Square{Row: row, Col: column(v.Calls[row].Values)}, along)
		}
	}
	return false
}

func (m moment) sharesKey(queen solver.Square, along int) bool {
	held, _ := m.program.Mistake.Key(queen, solver.Constraint(along))
	key, _ := m.program.Mistake.Key(m.tried(), solver.Constraint(along))
	return held == key
}

func (m moment) triedIs(said []int) bool { return are(said[:2], m.tried().Row, m.tried().Col) }

func (m moment) safeHas(col int) bool { return m.search()["safe"]>>col&1 == 1 }

// claimsOfABlock say why a test refused a square.
var claimsOfABlock = []claim{
	says(`Row #, column # is blocked: the queen in row # is on the same ~ \([^)]*\)\.$`, func(m moment, said []int) bool {
		return m.triedIs(said) && m.blames(said[2], said[3])
	}),
	says(`Row #, column # is .*: the queen lifted from row #, column # still blocks its ~\.$`, func(m moment, said []int) bool {
		standing := said[2] < len(m.Queens) && m.Queens[said[2]] == said[3]
		return m.triedIs(said) && m.match() == said[4] && !standing && m.sharesKey(solver.Square{Row: said[2], Col: said[3]}, said[4])
	}),
	says(`Row #, column # is .*: abs makes .* of the queen in row #\.$`, func(m moment, said []int) bool { return m.triedIs(said) && m.blames(said[2], 1) }),
	says(`Row #, column # is .*: the slope .* from the queen in row # is cut to #\.$`, func(m moment, said []int) bool {
		return m.triedIs(said) && m.blames(said[2], m.match()) && m.try[len(m.try)-2] == fmt.Sprint("slope ", said[3])
	}),
}

var claims = append([]claim{
	says(`The program calls SEARCH`, func(m moment, said []int) bool { return m.Depth == 0 && are(said, m.r()) }),
	says(`In SEARCH, r equals n`, func(m moment, said []int) bool { return are(said, m.r()) && m.r() == m.n }),
	says(`In SEARCH, r is # and n is #, so there is still`, func(m moment, said []int) bool { return are(said, m.r(), m.r(), m.n) && m.r() < m.n }),
	says(`SEARCH (?:has stored the board|returns true at once|has found no solution)`, func(m moment, said []int) bool { return are(said, m.r()) && m.endsCall(m.index) }),
	says(`The loop of SEARCH has tried every column`, func(m moment, said []int) bool { return are(said, m.r()) && m.c() == m.n-1 && m.endsLoop(m.index) }),
	says(`The loop of SEARCH (?:starts|continues), with c = #`, func(m moment, said []int) bool { return are(said, m.r(), m.c()) && !m.endsLoop(m.index) }),
	says(`continue skips column #`, func(m moment, said []int) bool { return are(said, m.c()) && m.match() >= 0 }),
	says(`Explore: SEARCH calls SEARCH, .* column #`, func(m moment, said []int) bool {
		caller := m.Calls[m.Depth-1].Values
		return are(said, caller["r"], m.r(), column(caller))
	}),
	says(`SEARCH returns\. No call is left`, func(m moment, said []int) bool { return m.Returned && len(m.Calls) == 0 }),
	says(`SEARCH returns to SEARCH, where .* is still #`, func(m moment, said []int) bool { return m.Returned && are(said, m.r()+1, m.r(), m.c()) }),

	says(`No test finds a match for row #, column #`, func(m moment, said []int) bool { return m.triedIs(said) && m.match() < 0 }),
	says(`Row #, column # throws .* is #,`, func(m moment, said []int) bool {
		return are(said, m.r(), m.c(), m.r()-m.c()) && slices.Equal(m.Tests, []string{"0 false", "throws"})
	}),
	says(`Row #, column # is (?:safe, so place|wrongly accepted)`, func(m moment, said []int) bool { return m.triedIs(said) && m.match() < 0 }),

	says(`The loop calls attacked\(#, #\)`, func(m moment, said []int) bool {
		return len(m.Calls) > m.Depth && are(said, m.inner("r"), m.inner("c"))
	}),
	says(`attacked\(#, #\) now tests the queen in row #`, func(m moment, said []int) bool { return are(said, m.r(), m.c(), m.inner("i")) }),
	says(`That queen is in column #`, func(m moment, said []int) bool { return are(said, m.inner("q")) }),
	says(`No test matches the queen on row #, column #`, func(m moment, said []int) bool { return are(said, m.inner("i"), m.inner("q")) && m.match() < 0 }),
	says(`There is no earlier queen`, func(m moment, _ []int) bool { return m.r() == 0 }),
	says(`Every earlier queen has been tested`, func(m moment, _ []int) bool { return strings.Count(strings.Join(m.try, ";"), "2 false") == m.r() }),
	says(`.*attacked\(#, #\) (?:returns|has returned) true`, func(m moment, said []int) bool { return m.triedIs(said) && m.match() >= 0 }),
	says(`.*attacked\(#, #\) (?:returns|has returned) false`, func(m moment, said []int) bool { return are(said, m.r(), m.c()) && m.match() < 0 }),

	says(`full has a bit for each of the board's #`, func(m moment, said []int) bool { return m.inner("full") == 1<<said[0]-1 }),
	says(`The three masks cover all of row #, so safe is #`, func(m moment, said []int) bool { return are(said, m.r(), m.inner("safe")) }),
	says(`The three masks leave # safe columns? in row #`, func(m moment, said []int) bool { return are(said, bits.OnesCount(uint(m.inner("safe"))), m.r()) }),
	says(`safe is #: row #`, func(m moment, said []int) bool { return are(said, m.inner("safe"), m.r()) }),
	says(`safe is not 0: row #`, func(m moment, said []int) bool { return are(said, m.r()) && m.inner("safe") != 0 }),
	says(`The lowest bit of safe means column #`, func(m moment, said []int) bool { return are(said, bits.TrailingZeros(uint(m.inner("safe")))) }),
	says(`.*he bit of column # is cleared in safe`, func(m moment, said []int) bool { return are(said, m.c()) && !m.safeHas(m.c()) }),

	says(`.*hoose: this line makes no difference, since the program never tests`, func(m moment, _ []int) bool {
		along := slices.Index([]string{"cols", "diag", "anti"}, m.program.Lines()[m.Line-1].Part)
		return !slices.ContainsFunc(m.run, func(v visit) bool { return slices.Contains(v.Tests, fmt.Sprint(along, " false")) })
	}),
	says(`Choose: #, the key of the queen's ~, is added`, func(m moment, said []int) bool { return m.changesSet(said[1], said[0], true) }),
	says(`Un-choose: #, the key of the queen's ~, is taken out`, func(m moment, said []int) bool { return m.changesSet(said[1], said[0], false) }),
	says(`Choose: .* row #, column #`, func(m moment, said []int) bool { return are(said, m.r(), m.c()) && m.is(execution.Choose) }),
	says(`(?:Un-choose: .*|.*the queen from|The queen is lifted from) row #, column #`, func(m moment, said []int) bool {
		return are(said, m.r(), m.c()) && m.is(execution.Unchoose)
	}),
	says(`(?:Solution|Board) #`, func(m moment, said []int) bool { return m.is(execution.Store) && are(said, m.stored()) }),
	says(`(?:The search is finished: .* found|The program (?:ends with|returns)) #`, func(m moment, said []int) bool { return m.is(execution.End) && are(said, m.stored()) }),
	says(`The search is finished: .* no solution`, func(m moment, _ []int) bool { return m.is(execution.End) && m.stored() == 0 }),
	says(`The program stops at its first solution`, func(m moment, _ []int) bool { return m.is(execution.End) && m.stored() == 1 }),
}, claimsOfABlock...)

func (m moment) changesSet(along, key int, added bool) bool {
	return slices.Contains(m.Sets[along], key) == added && slices.Contains(m.run[m.index-1].Sets[along], key) != added
}

func (m moment) stored() (boards int) {
	for _, v := range m.run[:m.index+1] {
		if m.role(v) == execution.Store {
			boards++
		}
	}
	return boards
}

// checkClaim fails a caption that is none of the claims too, so that a new one cannot go unchecked.
func checkClaim(v *viewer, m moment, known []claim) string {
	caption := strings.ReplaceAll(v.Board().Caption.String(), "\u00a0", " ")
	for _, c := range known {
		parts := c.wording.FindStringSubmatch(caption)
		if parts == nil {
			continue
		}
		var said []int
		for _, part := range parts[1:] {
			if along := slices.Index(lineNames, part); along >= 0 {
				said = append(said, along)
			} else {
				said = append(said, number(part))
			}
		}
		if c.holds(m, said) {
			return ""
		}
	}
	return fmt.Sprintf("-tests %q, calls %v\n+%s", m.try, m.Calls, caption)
}

// checkAttacks holds the lines that the board draws to a refused square to the test that refused it.
func checkAttacks(v *viewer, m moment) string {
	scene := v.Board().Scene
	attacks := slices.Concat(scene.Attacks, scene.Mistaken)
	if len(attacks) != 1 || int(attacks[0].Along) != m.match() {
		return fmt.Sprintf("-tests %q\n+lines %v", m.try, attacks)
	}
	return ""
}

func checkCaption(v *viewer, m moment) string {
	if m.match() >= 0 {
		return checkClaim(v, m, claims) + checkAttacks(v, m)
	}
	return checkClaim(v, m, claims)
}

// A whole step of the right search speaks of the board, whatever the method. That of a
// faulty program speaks of its test.
func checkCaptionOfAStep(v *viewer, m moment) string {
	if m.program.Mistake == "" || m.match() < 0 || m.is(execution.End) {
		return ""
	}
	return checkClaim(v, m, claimsOfABlock) + checkAttacks(v, m)
}
