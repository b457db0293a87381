package mutant

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
)

// A Mutant is a program with one change. The change need not make it wrong.
type Mutant struct {
	Program Program // the original
	Source  string
	Kind    string // a key of shares, such as "removed" or "moved"
	Lines   []int  // the lines that count as the line to change, in the mutant's own numbering
	Change  string // one line, for a person
}

// shares gives each kind's part of a sample, roughly in percent. The kinds that
// fit only a few places in a program have smaller parts.
var shares = map[string]float64{
	"removed": 15, "moved": 15,
	"comparison": 6, "arithmetic": 6, "off-by-one": 6, "variable": 6,
	"constant": 5, "swapped": 5, "negation": 5, "jump": 5, "exit": 4, "boolean": 4,
	"clause": 3, "logic": 2, "abs": 2, "copy": 2, "shared": 2, "let": 2, "assign": 2, "dropped": 2, "hoisted": 2,
	"unset": 2, "size": 2,
}

// A mutator collects the mutants of one program.
type mutator struct {
	*text
	program Program
	seen    map[string]bool
	mutants []Mutant

	variables   []variable
	collections map[string]bool   // the names that do not hold a number
	types       map[string]string // their types, if the language declares them
}

// Of returns all the mutants of a program, without duplicates. It needs only the Name and Source.
func Of(p Program) []Mutant {
	m := &mutator{text: newText(p), program: p, seen: map[string]bool{p.Source: true}}
	if m.isTyped {
		m.variables = m.declarations()
	} else {
		m.variables = m.bindings()
	}
	for i := range m.lines {
		if m.bare(i) == "" || m.isSize(i) {
			continue
		}
		if m.isSimple(i) {
			m.remove(i)
			m.hoist(i)
			m.move(i)
			m.addExit(i)
		}
		if !m.isBoilerplate(i) {
			m.rewrite(i)
			m.changeGroups(i)
			m.changeConditions(i)
			m.changeVariables(i)
		}
		if m.defines(i) {
			m.apply(parameterRules, i, m.lines[i])
		}
	}
	return m.mutants
}

// add keeps a mutant if it is new. The blamed lines count from 0, and any below 0 are dropped.
func (m *mutator) add(kind string, lines []string, change string, blamed ...int) {
	source := strings.Join(lines, "\n")
	if m.seen[source] {
		return
	}
	m.seen[source] = true
	var numbers []int
	for _, i := range blamed {
		if i >= 0 {
			numbers = append(numbers, i+1)
		}
	}
	slices.Sort(numbers)
	m.mutants = append(m.mutants, Mutant{m.program, source, kind, slices.Compact(numbers), change})
}

// replace adds the mutant that has other text in one span of a line.
func (m *mutator) replace(kind string, i int, s span, with string) {
	lines := slices.Clone(m.lines)
	lines[i] = lines[i][:s.from] + with + lines[i][s.to:]
	m.add(kind, lines, fmt.Sprintf("%d: %s -> %s", i+1, m.shown(i), strings.TrimSpace(lines[i])), i)
}

func (m *mutator) shown(i int) string { return strings.TrimSpace(m.lines[i]) }

// Sample returns count mutants, or all if there are fewer, spread over the programs
// and the kinds. With the same seed, a longer sample starts with a shorter one.
func Sample(programs []Program, count int, seed uint64) []Mutant {
	random := rand.New(rand.NewPCG(seed, 0))
	left := map[string]map[int][]Mutant{} // by kind, and then by the program's index
	for i, p := range programs {
		for _, m := range Of(p) {
			if left[m.Kind] == nil {
				left[m.Kind] = map[int][]Mutant{}
			}
			left[m.Kind][i] = append(left[m.Kind][i], m)
		}
	}
	var sample []Mutant
	ofKind, ofProgram := map[string]float64{}, map[int]float64{}
	for len(sample) < count && len(left) > 0 {
		// Each turn goes to the kind, and then the program, that is furthest behind. Chance settles near ties.
		kind := least(slices.Sorted(maps.Keys(left)), func(k string) float64 { return (ofKind[k] + random.Float64()) / shares[k] })
		i := least(slices.Sorted(maps.Keys(left[kind])), func(i int) float64 { return ofProgram[i] + random.Float64() })
		ofKind[kind]++
		ofProgram[i]++
		at := random.IntN(len(left[kind][i]))
		sample = append(sample, left[kind][i][at])
		if left[kind][i] = slices.Delete(left[kind][i], at, at+1); len(left[kind][i]) == 0 {
			delete(left[kind], i)
		}
		if len(left[kind]) == 0 {
			delete(left, kind)
		}
	}
	return sample
}

// least returns the key with the lowest cost. It asks for each cost only once.
func least[K any](keys []K, cost func(K) float64) K {
	best, lowest := keys[0], cost(keys[0])
	for _, key := range keys[1:] {
		if c := cost(key); c < lowest {
			best, lowest = key, c
		}
	}
	return best
}
