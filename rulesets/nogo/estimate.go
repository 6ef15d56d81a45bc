package nogo

import (
	"math/bits"

	"github.com/cgt/cgt"
)

// Estimate rates the board for p, as a [cgt.Estimator]. It favours boards where p has more moves
// than her opponent, and squares that he cannot come near. It counts against her each stone that
// joins another, and against both the open space that is slow to search. A board that does not
// fit a machine word is rated 0. The formula may change from one release to the next.
func (g Position) Estimate(p cgt.Player) float64 {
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

// mostTrusted is the most empty squares with which a search was at worst about level with evaluating every move.
const mostTrusted = 13

// Estimates reports false for a single row or column, and for a board with more than 13 empty squares. Their
// values are often so intricate that a search does not pay, so the evaluator searches them only while it sees a gain.
func (g Position) Estimates() bool {
	l := g.board.Layout()
	rows, cols := l.Size()
	return min(rows, cols) != 1 && l.Empty().Len() <= mostTrusted
}
