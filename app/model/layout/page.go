package layout

// A Page is the part of a long list that is on show, so that the browser need not hold it all.
// Pages and items count from 1.
type Page struct {
	Number, Size, Total int64
	// Endless says that the list goes on past Total, for nobody knows how long.
	Endless bool
}

// Count is the number of pages, at least 1.
func (p Page) Count() int64 { return max(p.Total-1, 0)/p.Size + 1 }

// First is the number of the page's first item.
func (p Page) First() int64 { return (p.Number-1)*p.Size + 1 }

// Last is the number of the page's last item, or 0 for an empty list.
func (p Page) Last() int64 { return min(p.Number*p.Size, p.Total) }

func (p Page) Items() (items []int64) {
	for k := p.First(); k <= p.Last(); k++ {
		items = append(items, k)
	}
	return items
}
