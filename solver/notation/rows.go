package notation

import (
	"slices"

	"github.com/nqueens/nqueens/solver/internal/scan"
)

const rowKinds = scan.Spaced | scan.Packed | scan.Digits

// A rowStyle is what the rows of a text look like. It tells them from ruled lines, totals and stray marks.
type rowStyle struct {
	input
	width  int // the commonest
	widths sizeTally
	kinds  scan.Flags
	marks  [256]bool
}

func (in input) mayBeRow(i int) bool {
	chain := in.Chains[i]
	return chain.Is(scan.RowLike) && chain.Is(rowKinds) && !chain.Is(scan.MeasureName) && !in.isFraction(i)
}

// isFraction reports whether a chain is a number such as the 0.01 in "Done in 0.01 s", whose characters are all marks too.
func (in input) isFraction(i int) bool {
	values := in.Values(i)
	return in.Chains[i].Is(scan.Packed) && in.Chains[i].Is(scan.Titled|scan.Trailed) && len(values) > 2 && values[0].IsNumber() && values[1] == scan.Mark('.') &&
		!slices.ContainsFunc(values[2:], func(v scan.Value) bool { return !v.IsNumber() })
}

// learnRowStyle learns from the rows that have two kinds of mark.
// Failing those it uses a board's worth of empty or full rows, and then a lone queen. The width is 0 if all three fail.
func learnRowStyle(in input) *rowStyle {
	mixed := learnFrom(in, func(chain scan.Chain, values []scan.Value) bool {
		return !chain.Is(scan.Uniform) && (len(values) > 3 || !chain.Is(scan.Trailed) && (len(values) > 2 || !chain.Is(scan.Titled)))
	})
	if mixed.widths[mixed.width] > 1 || mixed.width > 3 {
		return mixed
	}
	uniform := learnFrom(in, func(chain scan.Chain, values []scan.Value) bool {
		role := in.Role(values[0])
		return chain.Is(scan.Uniform) && len(values) > 1 && !chain.Is(scan.Trailed) && (role == scan.Vacant || role == scan.Queen)
	})
	if lone := learnFrom(in, in.isLoneSquare); lone.width > 0 && uniform.widths[uniform.width] < max(uniform.width, 1) {
		return lone
	}
	if uniform.width == 0 {
		return mixed
	}
	return uniform
}

func learnFrom(in input, isModel func(scan.Chain, []scan.Value) bool) *rowStyle {
	const enough = 1 << 13 // So many rows show the style.
	s := &rowStyle{input: in, widths: sizeTally{}}
	var models []int
	for i := 0; i < len(in.Chains) && len(models) < enough; i++ {
		if in.mayBeRow(i) && !in.Chains[i].Is(scan.Clipped|scan.Dots) && isModel(in.Chains[i], in.Values(i)) {
			s.widths[len(in.Values(i))]++
			models = append(models, i)
		}
	}
	s.width = s.widths.commonest()
	for _, i := range slices.DeleteFunc(models, func(i int) bool { return len(in.Values(i)) != s.width }) {
		s.kinds |= in.Chains[i].Flags & rowKinds
		for _, v := range in.Values(i) {
			s.marks[v.Code()] = true
		}
	}
	return s
}

// isLoneSquare reports whether a chain could be the whole board for n = 1.
func (in input) isLoneSquare(chain scan.Chain, values []scan.Value) bool {
	if len(values) != 1 || chain.Is(scan.Trailed) {
		return false
	}
	return in.Role(values[0]) == scan.Queen && (values[0] != scan.True || chain.Depth > 0) || values[0] == scan.Mark('.') && chain.Is(scan.Quoted)
}

// isRow reports whether a chain is a row, if only a malformed one.
func (s *rowStyle) isRow(i int) bool {
	if !s.mayBeRow(i) {
		return false
	}
	chain, values := s.Chains[i], s.Values(i)
	listed := chain.Is(scan.Quoted) || chain.Is(scan.Bracketed) && chain.Is(scan.Closed) && len(values) > 1
	switch {
	case chain.Is(scan.Dots):
		return true
	case len(values) != s.width && (chain.Is(scan.Clipped) || len(values) == 2 && chain.Is(scan.Round)): // (0, 1) is a square.
		return false
	case s.width == 1:
		return s.isLoneSquare(chain, values)
	case chain.Is(scan.Uniform) && s.Role(values[0]) != scan.Queen:
		nearly := values[0] != scan.Mark('-') && len(values) > 2 && !chain.Is(scan.Titled) && max(len(values)-s.width, s.width-len(values)) == 1
		return s.marks[values[0].Code()] && chain.Is(s.kinds) && !chain.Is(scan.Trailed) && (listed || nearly || s.widths[len(values)] > 0)
	case len(values) == s.width:
		return true
	case len(values) == 1: // such as the True that a search returns
		return s.isLoneSquare(chain, values) && s.marks[values[0].Code()] && (listed || !chain.Is(scan.Titled))
	case s.Count(values, scan.Queen) > 0:
		return !chain.Is(scan.Titled|scan.Trailed) || listed || len(values) > 2
	}
	return chain.Is(s.kinds) && len(values) > 2 && !chain.Is(scan.Trailed) &&
		!slices.ContainsFunc(values, func(v scan.Value) bool { return !s.marks[v.Code()] })
}

// mayBeRule reports whether there is a row k, and it is all dashes, stars or the like.
func (p parts) mayBeRule(k int) bool {
	if k < 0 || k >= len(p.starts) {
		return false
	}
	chain, mark := p.Chains[p.starts[k]], p.Values(int(p.starts[k]))[0]
	return chain.Is(scan.Uniform) && chain.Depth == 0 && mark.Code() >= ' ' && !mark.IsNumber() && mark != scan.Mark('.') && p.Role(mark) != scan.Queen
}

// withoutRules leaves out the rows that may be ruled lines, unless they come three or more together.
func (p parts) withoutRules() parts {
	isRule := p.mayBeRule
	kept := make([]int32, 0, len(p.starts))
	for k, row := range p.starts {
		if !isRule(k) || isRule(k-1) && (isRule(k-2) || isRule(k+1)) || isRule(k+1) && isRule(k+2) {
			kept = append(kept, row)
		}
	}
	return parts{p.input, kept, 1}
}

// sideBySide reads boards that are printed next to each other, and returns their rows board by board.
// It returns nil if the lines do not come in such blocks.
func (p parts) sideBySide(height int) (ordered []int32) {
	for rows := p.starts; len(rows) > 0; {
		line := func(k int) int32 { return p.Chains[rows[k]].Line }
		across := 1
		for across < min(len(rows), 32) && line(across) == line(0) {
			across++
		}
		if across*height > len(rows) || ordered == nil && (across == 1 || across%height == 0) || p.Chains[rows[0]].Depth > 0 {
			return nil
		}
		for k := range across * height {
			ordered = append(ordered, rows[k%height*across+k/height])
		}
		rows = rows[across*height:]
	}
	return ordered
}
