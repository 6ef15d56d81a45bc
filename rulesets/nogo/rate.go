package nogo

import (
	"math/bits"

	"github.com/cgt/cgt"
)

// Rate rates the board for p, as a Rater of package solve. It favours boards where p has more moves
// than her opponent, and squares that he cannot come near. It counts against her each stone that
// joins another, and against both the open space that is slow to search. A board that does not
// fit a machine word is rated 0. The formula may change from one release to the next.
//
// It is not an Estimate, because exact values of NoGo come quicker by evaluating every move.
func (g Position) Rate(p cgt.Player) float64 {
	w, ok := g.board.Frame.Word()
	if !ok {
		return 0
	}
	own, other := wordMoves(g.board, w)
	if p = min(p, cgt.Right); p == cgt.Right {
		own, other = other, own
	}
	count := func(squares uint64) float64 { return float64(bits.OnesCount64(squares)) }
	links := func(squares uint64) float64 {
		east, south := w.Within(squares)
		return count(east) + count(south)
	}
	empty, stones, enemies := g.board.Lo&^g.board.Hi, g.board.Of(p), g.board.Of(p.Opponent())
	return 0.05*count(own) - 0.15*count(other) + 0.15*count(own&^other&^w.Beside(enemies|other)) -
		0.25*links(stones) - 0.03*links(empty) - 0.02*count(empty&w.Beside(stones)) - 0.05*count(empty&w.Beside(enemies))
}
