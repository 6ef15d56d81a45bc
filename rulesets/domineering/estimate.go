package domineering

import (
	"math/bits"

	"github.com/cgt/cgt"
)

// Estimate guesses how many moves p is ahead, as a [cgt.Estimator]. It counts
// each player's places for a domino, and the moves that the other cannot spoil.
// The formula may change from one release to the next.
func (g Position) Estimate(p cgt.Player) float64 {
	var lead int
	if g.frame.IsTile() {
		lead = tileLead(g.empty)
	} else if w, ok := g.frame.Word(); ok {
		east, south := w.Within(g.empty)
		left, right := side{south, w.Stride()}, side{east, 1}
		lead = left.room(right) - right.room(left)
	} else if d, ok := g.frame.Double(); ok {
		east, south := d.Within(g.pair())
		left, right := wideSide{south, d.Stride()}, wideSide{east, 1}
		lead = left.room(right) - right.room(left)
	} else {
		l := g.layout()
		links := l.Within(l.Empty())
		lead = links.South.Len() - links.East.Len()
	}
	if p != cgt.Left {
		lead = -lead
	}
	return float64(lead) / 4
}

// room counts the slots, and once more as many safe ones as can be played together.
func (s side) room(other side) int {
	n := bits.OnesCount64(s.slots)
	for safe := s.after(^other.avoided()); safe.slots != 0; {
		first := safe.first()
		n += bits.OnesCount64(first)
		safe.slots &^= first | safe.next(first)
	}
	return n
}
