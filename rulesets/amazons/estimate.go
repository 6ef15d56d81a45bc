package amazons

import (
	"math/bits"

	"github.com/cgt/cgt"
)

// Estimate rates the board for p, as a [cgt.Estimator]. It favours the squares that she would reach before her
// opponent, by a king's moves. Against her it counts those that both reach at once, the ways out of his
// squares, and open space, which is slow to search.
// A board that does not fit a machine word is rated 0. The formula may change from one release to the next.
func (g Position) Estimate(p cgt.Player) float64 {
	w, ok := g.board.Frame.Word()
	if !ok {
		return 0
	}
	count := bits.OnesCount64
	own, other, empty := g.board.Of(p), g.board.Of(p.Opponent()), g.board.Lo&^g.board.Hi
	hers, his := w.Around(own)&empty, w.Around(other)&empty
	exits, contested, nearer := count(his), 0, 0
	for rest := empty; hers|his != 0; hers, his = w.Around(hers)&rest, w.Around(his)&rest {
		contested, nearer, rest = contested+count(hers&his), nearer+count(hers)-count(his), rest&^(hers|his)
	}
	open := own | other | empty
	below := w.North(open)
	links := count(open&w.West(open)) + count(open&below) + count(open&w.West(below)) + count(open&w.East(below))
	return 0.75*float64(nearer) - 0.3*float64(contested) - 0.4*float64(exits) - 0.55*float64(links)
}
