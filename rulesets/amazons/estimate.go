package amazons

import (
	"math/bits"

	"github.com/cgt/cgt"
)

// Estimate rates the board for p, as a [cgt.Estimator]. It favours the squares that she would reach
// before her opponent. Against her it counts those that both reach at once, and open space, which is slow to search.
// A board that does not fit a machine word is rated 0. The formula may change from one release to the next.
func (g Position) Estimate(p cgt.Player) float64 {
	w, ok := g.board.Frame.Word()
	if !ok {
		return 0
	}
	count := bits.OnesCount64
	own, other, empty := g.board.Of(p), g.board.Of(p.Opponent()), g.board.Lo&^g.board.Hi
	hers, his := wordReach(w, own, empty), wordReach(w, other, empty)
	contested, nearer := count(hers&his), 0
	for rest := empty; hers|his != 0; hers, his = w.Around(hers)&rest, w.Around(his)&rest {
		nearer, rest = nearer+count(hers)-count(his), rest&^(hers|his)
	}
	east, south := w.Within(own | other | empty)
	return 0.45*float64(nearer-contested) - 0.25*float64(count(east)+count(south))
}
