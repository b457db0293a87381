package e2e

import (
	_ "embed"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// This file acts at random. What must hold meanwhile is in the other files whose names start with rough.

//go:embed testdata/rough.js
var roughScript string

var (
	roughActions = flag.Int("actions", 10_000, "how many random actions BenchmarkRoughHandling makes")
	roughSeed    = flag.Uint64("seed", 2, "the seed of those actions")
)

func TestRoughHandling(t *testing.T) {
	t.Parallel()
	m := newMonkey(t, 1)
	m.tabs[1].run(`location.hash = "view=practice&n=5&queens=r0c1"`)
	m.tabs[1].expect("queens()", "r0c1")
	m.leaveAndReturn(m.tabs[1])
	for _, journey := range m.journeys() {
		journey(m.tabs[1], true)
	}
	m.expectChecked("returns-to-work", "marks", "own-boards", "exports", "compiled-programs")
	m.play(500)
	m.damagesStorage = true
	m.play(150)
}

// BenchmarkRoughHandling is the long run. Memory is that of a tab that is never reloaded.
// The memory of the processes also counts the other tab, the sandboxes and all that is outside the heaps.
func BenchmarkRoughHandling(b *testing.B) {
	m := newMonkey(b, *roughSeed)
	settled := func() (memory, float64) {
		for _, t := range m.tabs {
			t.follow("n=4")
			t.expect(counter, "Step 0 of 78")
			t.memory()
		}
		return m.tabs[0].memory(), pagesMB(b)
	}
	m.play(*roughActions / 2)
	halfway, processesHalfway := settled()
	m.play(*roughActions * 4 / 10)
	m.damagesStorage = true
	m.play(*roughActions / 10)
	end, processes := settled()
	end.report(b, halfway)
	b.ReportMetric(processes, "processes-MB")
	b.ReportMetric(processes/processesHalfway, "x-processes")
	m.expectChecked(kindsOfClaim...)
	b.Log("claims checked:", m.checked)
}

// A monkey acts at random on two tabs of one profile. Only the second is ever reloaded.
type monkey struct {
	testing.TB
	*rand.Rand
	tabs [2]*tab
	// damagesStorage adds the actions after which work may be lost.
	damagesStorage bool

	truth   truth
	pasted  map[*tab]map[string]bool // the first lines of the programs that each tab was given
	checked map[string]int           // how often each kind of claim was checked
}

func newMonkey(tb testing.TB, seed uint64) *monkey {
	builtWithJava(tb)
	address, first := serve(tb), newTab(tb)
	m := &monkey{TB: tb, Rand: rand.New(rand.NewPCG(seed, 0)), tabs: [2]*tab{first, first.sibling()},
		truth: newTruth(tb), pasted: map[*tab]map[string]bool{}, checked: map[string]int{}}
	for _, t := range m.tabs {
		t.prepare("{" + helpers + roughScript + "}")
		t.withCores(1).weighed().open(address)
		m.pasted[t] = map[string]bool{}
	}
	return m
}

func pick[T any](m *monkey, choices ...T) T { return choices[m.IntN(len(choices))] }

func (m *monkey) size() int {
	if m.IntN(6) == 0 {
		return 1 + m.IntN(32)
	}
	return 1 + m.IntN(10)
}

func (m *monkey) link() string {
	view := pick(m, "", "strategies", "solutions", "practice", "practice", "code", "check", "grade", "board", "<b>")
	link := fmt.Sprint("n=", m.size(), "&step=", m.IntN(1<<m.IntN(20)), "&view=", view)
	for range m.IntN(3) {
		link += "&" + pick(m, "n=-1", "n=1e99", "step=x", "%", "=&=", "mistake=no-unmark", "mistake=neg", "solution=9999999",
			"queens=r0c0,r0c0,r9", "given=r1c1", "exercise=algorithm", "lang=%E0%A4", "method=bits", "#",
			"line=2", "line=99", "present", "strategy=fewest", "strategy=plain,x", "seed=-1", "zoom", "source=%21", "source=f()",
			"task=count", "marks=r1c1,x", "lines=r0c0-r2c2,r0c0-", "caption=%3Cb%3E", "colours=queen:f00,x:y", "panes=code,tree")
	}
	return link
}

// play acts in bursts of up to four, so that actions also land before the last has been drawn.
func (m *monkey) play(actions int) {
	for actions > 0 {
		t := m.tabs[m.IntN(5)/4]
		for burst := 1 + m.IntN(4); burst > 0 && actions > 0; burst, actions = burst-1, actions-1 {
			m.act(t)
		}
		m.check(t)
	}
}

var weightedActions = strings.Fields(`button button button button button button button listed view view play play menu menu size size
	timeline timeline field output output program link link back forward key key key square square square square leave journey`)

func (m *monkey) act(t *tab) {
	action := pick(m, weightedActions...)
	var value any
	switch action {
	case "key":
		t.press(pick(m, kb.ArrowRight, kb.ArrowLeft, kb.ArrowDown, kb.PageDown, kb.Escape, "k", "n", "p", "e", "f", "+", "-", "b"))
		return
	case "square":
		if at := eval[[]float64](t, fmt.Sprintf(`someSquare(%f, %f)`, m.Float64(), m.Float64())); len(at) > 0 {
			t.do(chromedp.MouseClickXY(at[0], at[1]))
		}
		return
	case "program":
		m.pasteProgram(t)
		return
	case "journey":
		pick(m, m.journeys()...)(t, m.IntN(2) == 0)
		return
	case "leave":
		if !m.damagesStorage {
			m.leaveAndReturn(t)
			return
		}
		if action = pick(m, "fillStorage", "corruptStorage", "reload"); action == "reload" {
			m.tabs[1].reload()
			return
		}
	case "menu":
		value = m.IntN(1000)
	case "size":
		value = []int{m.size(), m.size(), m.size()}
	case "field":
		value = pick(m, "3", "-1", "1e9", "many", "")
	case "output":
		value = pick(m, "[1,3,0,2]", "2413\n3142", "0 1 2 3", "<i>", "")
	case "link":
		value = m.link()
	}
	encoded, _ := json.Marshal(value)
	t.run(fmt.Sprintf("roughly(%q, %f, %s)", action, m.Float64(), encoded))
}
