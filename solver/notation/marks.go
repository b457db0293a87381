package notation

import "github.com/nqueens/nqueens/solver/internal/scan"

// placeQueens reads the squares of one grid. A mark such as X is a queen in one
// program and an empty square in the next, so each grid speaks for itself.
func (d *draft) placeQueens(b *Board, lines [][]scan.Value) {
	var counts [256]int16
	marks := make([]byte, 0, 8)
	for _, line := range lines {
		for _, v := range line {
			code := v.Code()
			if counts[code] == 0 {
				marks = append(marks, code)
			}
			counts[code]++
		}
	}
	queen := d.queenMark(marks, &counts, b.N)
	for row, line := range lines {
		for col, v := range line {
			switch code := v.Code(); {
			case d.roles[code] == scan.Vacant:
			case code == queen || d.roles[code] == scan.Queen:
				b.place(row, col)
			case int(counts[code]) < b.N-1: // too rare to be the empty square's mark
				b.fault(Flaw{Kind: UnknownMark, Row: row})
			}
		}
	}
	if d.queen == "" && queen != 0 {
		d.queen = d.Spell(queen)
	}
	if d.vacant == "" {
		most := int16(0)
		for _, code := range marks {
			if code != queen && counts[code] > most {
				d.vacant, most = d.Spell(code), counts[code]
			}
		}
	}
}

// queenMark returns a mark that can only be a queen, or else the one that occurs
// nearest to n times. It returns 0 for an empty grid.
func (r *reader) queenMark(marks []byte, counts *[256]int16, n int) (queen byte) {
	distance := func(code byte) int { return max(int(counts[code])-n, n-int(counts[code])) }
	for _, code := range marks {
		switch role := r.roles[code]; {
		case role == scan.Queen:
			return code
		case role == scan.Vacant, len(marks) == 1 && code != '1':
		case queen == 0 || distance(code) < distance(queen):
			queen = code
		}
	}
	return queen
}
