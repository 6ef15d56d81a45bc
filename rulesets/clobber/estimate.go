package clobber

import (
	"math/bits"

	"github.com/cgt/cgt"
)

// Estimate rates the board for p, as a [cgt.Estimator]. Nobody is ever a whole
// move ahead, so it favours boards with few moves and stones, which are quick to
// search, and then those where more of p's stones can move or stand together.
// The formula may change from one release to the next.
func (g Position) Estimate(p cgt.Player) float64 {
	w, ok := g.board.Frame.Word()
	if !ok {
		l := g.board.Layout()
		return -float64(l.Pieces().Len())
	}
	count := bits.OnesCount64
	own, other := g.board.Of(p), g.board.Of(p.Opponent())
	east, south := w.Within(own | other)
	moves := count(east&(own^own>>1)) + count(south&(own^w.North(own)))
	byOwn, byOther := w.Beside(own), w.Beside(other)
	lead := count(own&byOther) + count(own&byOwn) - count(other&byOwn) - count(other&byOther)
	return 0.3*float64(lead) - float64(moves+count(own|other))
}
