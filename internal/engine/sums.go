package engine

// This file shares out, among the workers of a team, the sums of the parts of options.
//
// Where values are intricate, as on a long path of Snort, adding the values of the parts takes longer
// than finding them, and all the workers come to the same few sums. So a worker marks a sum as busy,
// as it does a position, and the others go on to the next. They meet in the algebra's cache.

import "github.com/cgt/cgt/internal/table"

// costlyHeight is how tall the values of some parts must be together for their sum to be worth a mark.
const costlyHeight = 6

// tagOfSum counts the parts of the first option in a list. If they are several it gives their sum
// a tag, and otherwise 0. The sum's mirror image and its negative have the same tag, as one addition serves them all.
func tagOfSum[G, V comparable](parts []part[G, V]) (n int, tag table.Tag) {
	for ; n < len(parts) && parts[n].Note/2 == parts[0].Note/2; n++ {
		tag += parts[n].Tag
	}
	if n < 2 {
		return n, 0
	}
	return n, tag
}

// shareSums adds up the known parts of each option from start on, where that is costly and no other worker is at it.
func (w *walker[G, P, V]) shareSums(start int) {
	if w.seat.busy == nil || w.table.ordered == nil || !w.table.ordered.IsIntricate() {
		return
	}
	for parts := w.parts[start:]; len(parts) > 0; {
		n, tag := tagOfSum(parts)
		if tag != 0 && w.isCostly(parts[:n]) && !w.seat.isBusy(tag) {
			w.seat.setBusy(tag, tag)
			var sum V
			for i := range n {
				if f := valueOf(&parts[i]); f != nil {
					sum = w.algebra.Add(sum, f.seenBy(parts[i].Note^1)) // as a move keeps it
				}
			}
			w.seat.setBusy(tag, 0)
		}
		parts = parts[n:]
	}
}

// isCostly reports whether two or more of the parts have values that are not numbers, and those are tall.
func (w *walker[G, P, V]) isCostly(parts []part[G, V]) bool {
	algebra, games, height := w.table.ordered, 0, 0
	for i := range parts {
		if f := valueOf(&parts[i]); f != nil && !algebra.IsNumber(f.value.plus) {
			games, height = games+1, height+algebra.Height(f.value.plus)
		}
	}
	return games > 1 && height >= costlyHeight
}
