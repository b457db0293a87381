package notation

import "github.com/nqueens/nqueens/solver/internal/scan"

// placeQueens reads the squares of one grid. A mark such as X is a queen in one
// program and an empty square in the next, so each grid speaks for itself.
func (d *draft) placeQueens(b *Board, lines [][]scan.Value) {
	var counts [256]int16
	var seen [256]byte
	marks := seen[:tally(lines, &counts, &seen)]
	queen := d.queenMark(marks, &counts, b.N)
	for row, line := range lines {
		for col := d.nextNotVacant(line, 0); col < len(line); col = d.nextNotVacant(line, col+1) {
			switch code := line[col].Code(); {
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

// tally counts each mark, lists them in seen, and returns how many kinds there are.
// It and nextNotVacant stand apart because WebAssembly runs a loop twice as fast
// in a function that makes no calls.
func tally(lines [][]scan.Value, counts *[256]int16, seen *[256]byte) (kinds int) {
	for _, line := range lines {
		for _, v := range line {
			code := v.Code()
			if counts[code]++; counts[code] == 1 {
				seen[kinds] = code
				kinds++
			}
		}
	}
	return kinds
}

func (r *reader) nextNotVacant(line []scan.Value, col int) int {
	for col < len(line) && r.roles[line[col].Code()] == scan.Vacant {
		col++
	}
	return col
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
