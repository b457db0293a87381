package notation_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/nqueens/nqueens/solver"
	"github.com/nqueens/nqueens/solver/notation"
)

// FuzzRead holds any text to what a Reading promises, and to reading the same
// after changes that mean nothing.
func FuzzRead(f *testing.F) {
	for _, d := range dresses {
		f.Add(d.print(output(4, "")), uint8(0), uint8(0))
	}
	for _, samples := range samples {
		for _, s := range samples {
			f.Add(s.text, uint8(s.n), uint8(0))
		}
	}
	f.Fuzz(func(t *testing.T, text string, n, how uint8) {
		options := notation.Options{
			N:      int(n) % (solver.MaxN + 1),
			Shape:  []notation.Shape{"", notation.Grids, notation.ColumnLists, notation.Coordinates}[how%4],
			Origin: []notation.Origin{"", notation.FromZero, notation.FromOne}[how/4%3],
		}
		r, err := notation.Read(context.Background(), []byte(text), options)
		if errors.Is(err, notation.ErrEncoding) || errors.Is(err, solver.ErrSize) {
			return
		} else if err != nil {
			t.Fatal(err)
		}
		keepsItsPromises(t, r, options, len(text))
		for _, rival := range r.Rivals {
			if other := read(t, text, rival); other.Len == 0 && !other.Truncated {
				t.Errorf("the rival %v has no boards", rival)
			}
		}
		if strings.ContainsAny(text, "\r\ufeff") || !strings.HasSuffix(text, "\n") || text[0] >= 0xfe {
			return
		}
		if got, want := digest(read(t, "\ufeff"+strings.ReplaceAll(text, "\n", "\r\n"), options)), digest(r); got != want {
			t.Errorf("saved on Windows: got %s, want %s", got, want)
		}
	})
}

func keepsItsPromises(t *testing.T, r *notation.Reading, options notation.Options, length int) {
	count := 0
	for b := range r.Boards() {
		if count++; b.Line < 1 || b.Line > length || b.N > solver.MaxN || b.N == 0 && r.N != 0 {
			t.Errorf("board of size %d on line %d, for n = %d", b.N, b.Line, r.N)
		}
		for i, queen := range b.Queens {
			if !queen.On(b.N) || slices.Contains(b.Queens[:i], queen) {
				t.Errorf("queen %v in %v, of size %d", queen, b.Queens, b.N)
			}
		}
		if slices.ContainsFunc(r.FirstSkipped, func(line notation.Line) bool { return line.Number == b.Line }) {
			t.Errorf("line %d has a board, and was passed over", b.Line)
		}
	}
	if count != r.Len || r.None && count > 0 || r.Blank && count+r.Skipped > 0 {
		t.Errorf("%d boards in %+v", count, r)
	}
	if options.N != 0 && r.N != options.N {
		t.Errorf("read for n = %d, not %d", r.N, options.N)
	}
}
