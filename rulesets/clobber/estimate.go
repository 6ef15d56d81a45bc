package clobber

import (
	"math/bits"

	"github.com/cgt/cgt"
)

// Estimate rates the board for p, as a [cgt.Estimator]. Nobody is ever a whole
// move ahead, so it favours boards with few moves and stones, which are quick to
// search, and then those where more of p's stones can move or stand together,
// and more of the opponent's have only one neighbour.
// The formula may change from one release to the next.
func (g Position) Estimate(p cgt.Player) float64 {
	w, ok := g.board.Frame.Word()
	if !ok {
		l := g.board.Layout()
		return -float64(l.Pieces().Len())
	}
	count := bits.OnesCount64
	own, other := g.board.Of(p), g.board.Of(p.Opponent())
	moves := count(w.East(own)&other) + count(w.West(own)&other) + count(w.North(own)&other) + count(w.South(own)&other)
	byOwn, byOther := w.Beside(own), w.Beside(other)
	east, west, north, south := w.East(own|other), w.West(own|other), w.North(own|other), w.South(own|other)
	ends := ^(east&west | north&south | (east|west)&(north|south))
	mobile, together := count(own&byOther)-count(other&byOwn), count(own&byOwn)-count(other&byOther)
	return 0.3*float64(mobile) + 0.7*float64(together) - 0.4*float64(count(own&ends&byOther)) + float64(count(other&ends)-moves-count(own|other))
}
