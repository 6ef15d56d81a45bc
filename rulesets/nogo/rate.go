package nogo

import (
	"math/bits"

	"github.com/cgt/cgt"
)

// Rate rates the board for p, as a Rater of package solve. It favours boards where p has more eyes
// than her opponent: squares with no neighbours but her stones. It counts against her each stone that
// joins another, and against both the open space that is slow to search. It leaves the counting of
// moves to [Position.Bounds]. A board that does not fit a machine word is rated 0. The formula may
// change from one release to the next.
//
// It is not an Estimate, because exact values of NoGo come quicker by evaluating every move.
func (g Position) Rate(p cgt.Player) float64 {
	w, ok := g.board.Frame.Word()
	if !ok {
		return 0
	}
	count := func(squares uint64) float64 { return float64(bits.OnesCount64(squares)) }
	links := func(squares uint64) float64 {
		east, south := w.Within(squares)
		return count(east) + count(south)
	}
	empty, stones, enemies := g.board.Lo&^g.board.Hi, g.board.Of(p), g.board.Of(p.Opponent())
	nearOwn, nearEnemy, enclosed := empty&w.Beside(stones), empty&w.Beside(enemies), empty&^w.Beside(empty)
	return 0.2*(count(enclosed&^nearEnemy)-count(enclosed&^nearOwn)) -
		0.25*links(stones) - 0.03*links(empty) - 0.02*count(nearOwn) - 0.05*count(nearEnemy)
}
