package notation

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/nqueens/nqueens/solver/internal/prose"
	"github.com/nqueens/nqueens/solver/internal/scan"
)

// Read finds the boards in whatever a program printed, and takes them as one answer.
// Time and memory are linear in the text, which may be up to 32 MB long. A text with
// no boards is not an error.
func Read(ctx context.Context, data []byte, options Options) (*Reading, error) {
	d := newDocument(ctx, data, options)
	reading := d.read(d.whole)
	if d.err != nil {
		return nil, d.err
	}
	return reading, nil
}

// ReadEach is [Read] for a text that may hold several runs of a program, as under the
// titles "n = 4" and "n = 5", or a table of totals. It returns a reading for each. If
// options.N is the size of some of them, it leaves out the others.
func ReadEach(ctx context.Context, data []byte, options Options) ([]*Reading, error) {
	d := newDocument(ctx, data, options)
	ofAskedSize := func(readings []*Reading) []*Reading {
		return slices.DeleteFunc(readings, func(r *Reading) bool { return options.N != 0 && r.N != options.N })
	}
	readings := ofAskedSize(d.byTitles(nil))
	if len(readings) == 0 {
		readings = ofAskedSize(d.tableOfTotals())
	}
	if len(readings) == 0 {
		whole := d.read(d.whole)
		if len(whole.sizes) > 1 && !whole.OneList {
			if readings = ofAskedSize(d.byBareTitles(whole)); len(readings) == 0 && options.N == 0 {
				readings = d.byLists(whole)
			}
		}
		if len(readings) == 0 {
			readings = []*Reading{whole}
		}
	}
	if d.err != nil {
		return nil, d.err
	}
	return readings, nil
}

// Variants yields a text for size n without what may be prompts, labels or the steps of a search, in several ways that are
// too rash for [Read]. Each comes with the number of its first changed line. A panel has none.
func Variants(data []byte, n int) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		text := variable(data)
		// These guesses take much memory, so they change only the start of a long text, which is where a prompt or an echo is.
		end := len(text)
		if end > 1<<20 {
			end = strings.LastIndexByte(text[:1<<20], '\n') + 1
		}
		for _, variant := range slices.Compact(prose.Variants(text[:end], n)) {
			if line := firstChange(text, variant); line > 0 && !yield(line, []byte(variant+text[end:])) {
				return
			}
		}
	}
}

// WithoutEachKind is like [Variants], but leaves out in turn each kind of line that is common in the text.
// That may be a trace of any form, or a second way to show the same boards.
func WithoutEachKind(data []byte) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		text := variable(data)
		for _, kind := range commonKinds(text) {
			variant := withoutLines(text, func(line string) bool { return kindOf(line) == kind })
			if !yield(firstChange(text, variant), []byte(variant)) {
				return
			}
		}
	}
}

// variable returns the text to make variants of. It is empty for a panel, and for data that cannot be read.
func variable(data []byte) string {
	text, _ := normalise(data)
	if _, _, isPanel := prose.LearnersPart(text); isPanel {
		return ""
	}
	return text
}

// firstChange returns the number of the first line that a variant has changed, or 0.
func firstChange(text, variant string) (number int) {
	for changed := range strings.Lines(variant) {
		var line string
		line, text, _ = strings.Cut(text, "\n")
		if number++; strings.TrimSpace(line) != strings.TrimSpace(changed) {
			return number
		}
	}
	return 0
}

// A document is a normalised text. Once it has an error, it reads as blank.
type document struct {
	ctx      context.Context
	err      error
	options  Options
	written  string        // all of it
	whole    prose.Section // with all but the learner's part blanked
	isPanel  bool
	expected []prose.Section // what a panel gives as the right answers
}

func newDocument(ctx context.Context, data []byte, options Options) *document {
	d := &document{ctx: ctx, options: options, err: options.check(), whole: prose.Section{FirstLine: 1}}
	if d.err == nil {
		d.written, d.err = normalise(data)
	}
	if d.goesOn() {
		d.whole.Text, d.expected, d.isPanel = prose.LearnersPart(d.written)
		d.whole.Text = prose.SplitPrompts(withForeignWords(d.whole.Text))
	}
	return d
}

// goesOn is called between stages, and reports false once there is an error or the context has ended.
func (d *document) goesOn() bool {
	if d.err == nil {
		d.err = d.ctx.Err()
	}
	return d.err == nil
}

// byTitles reads each titled section. It returns nil if half of them hold no answer for their title's
// size, as when the titles are really a recursive call's arguments.
func (d *document) byTitles(sizes []int) (readings []*Reading) {
	confirmed, others := 0, 0
	for _, section := range prose.SplitAtTitles(d.whole.Text, sizes) {
		if d.options.checkSize(section.N) != nil {
			return nil
		}
		r := d.read(section)
		if r.sizes[r.N] > 0 || r.None || r.HasTotal || d.isPanel {
			confirmed++
		} else if r.N != 2 && r.N != 3 {
			others++
		}
		// A title with nothing under it is an answer with no boards.
		r.None = r.None || r.Len == 0 && r.Skipped <= 1 && !r.HasTotal && !r.Crashed && !r.Truncated
		readings = append(readings, r)
	}
	if confirmed < others || confirmed == others && confirmed < 2 {
		return nil
	}
	return readings
}

// byBareTitles splits a reading of mixed sizes, if a number alone on a line above the boards gives the size of each.
func (d *document) byBareTitles(whole *Reading) []*Reading {
	readings, fitting := d.byTitles(slices.Collect(maps.Keys(whole.sizes))), 0
	for _, r := range readings {
		fitting += r.sizes[r.N]
	}
	if fitting < whole.Len {
		return nil
	}
	return readings
}

// byLists splits a reading of mixed sizes, if it is really a list for each size in ascending order.
func (d *document) byLists(whole *Reading) (lists []*Reading) {
	last := 0
	for _, section := range prose.SplitAtLists(d.whole.Text) {
		list := d.read(section)
		// A list's size is that of its largest board, since it may still hold the boards of earlier calls.
		if list.N = slices.Max(slices.AppendSeq([]int{0}, maps.Keys(list.sizes))); list.None && last > 0 {
			list.N = last + 1
		}
		if list.N <= last {
			return nil
		}
		lists, last = append(lists, list), list.N
	}
	if len(lists) < 3 && whole.Len <= len(lists) {
		return nil
	}
	return lists
}

// read reads one section. Lines that report the search's progress count only if nothing else gives an answer.
func (d *document) read(section prose.Section) *Reading {
	in := input{asked: d.options, stated: section.StatedSize()}
	if d.options.checkSize(in.stated) != nil {
		in.stated = 0
	}
	if in.asked.N = cmp.Or(section.N, in.asked.N); d.isPanel {
		in.asked.N = cmp.Or(in.asked.N, in.stated)
	}
	reading, worded := &Reading{}, withoutBareSteps(section.Text)
	hasNoAnswer := func(n int) bool { return n == 2 || n == 3 } // The steps of such a search cannot stand for one.
	for i, text := range slices.Compact([]string{prose.WithoutProgress(worded, in.asked.N), worded}) {
		if reading.Len > 0 || reading.None || reading.HasTotal || i > 0 && hasNoAnswer(in.asked.N) || !d.goesOn() {
			break
		}
		switch in.Text = scan.Scan(text, section.FirstLine, in.asked.N); {
		case in.Garbled > 0:
			d.err = fmt.Errorf("%w: see line %d", ErrEncoding, in.Garbled)
		case in.TooDense:
			d.err = ErrTooDense
		default:
			if c := rank(in, d.goesOn); i == 0 || !hasNoAnswer(c.N) {
				reading = d.complete(c, section)
			}
			d.err = cmp.Or(d.err, d.options.checkSize(reading.N))
		}
	}
	return reading
}
