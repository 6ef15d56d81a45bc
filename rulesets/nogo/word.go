package nogo

import (
	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/grid"
)

// stoneLinks returns the stones that have one of their own colour to the east, and to the south.
func stoneLinks(b grid.Board, w grid.Word) (east, south uint64) {
	return b.Hi & w.West(b.Hi) &^ (b.Lo ^ b.Lo>>1), b.Hi & w.North(b.Hi) &^ (b.Lo ^ w.North(b.Lo))
}

// linkedTo returns the squares that are one link from those of x.
func linkedTo(w grid.Word, x, east, south uint64) uint64 {
	return x&east<<1 | x>>1&east | w.South(x&south) | w.North(x)&south
}

// wordMoves is moves on a board that fits a word.
func wordMoves(b grid.Board, w grid.Word) (left, right uint64) {
	empty, x, o := b.Lo&^b.Hi, b.Of(cgt.Left), b.Of(cgt.Right)
	east, south := stoneLinks(b, w)
	e, west, s, n := w.East(empty), w.West(empty), w.South(empty), w.North(empty)
	one, several := e|west|s|n, e&west|s&n|(e|west)&(s|n) // of the neighbours are empty

	// Most groups are soon seen to have a liberty to spare. Two stones side by side have no neighbour in common.
	across, down := east&one&(one>>1), south&one&w.North(one)
	spare := b.Hi&several | across | across<<1 | down | w.South(down)
	spare |= linkedTo(w, spare, east, south)
	joined := east | east<<1 | south | w.South(south)
	if b.Hi&^joined&^one != 0 {
		return 0, 0
	}
	for rest := joined &^ spare; rest != 0; {
		group := w.Region(rest&-rest, east, south)
		switch liberties := w.Beside(group) & empty; {
		case liberties == 0:
			return 0, 0
		case liberties&(liberties-1) != 0:
			spare |= group
		}
		rest &^= group
	}
	return empty & (one | w.Beside(x&spare)) &^ w.Beside(o&^spare), empty & (one | w.Beside(o&spare)) &^ w.Beside(x&^spare)
}

// appendWordOptions is AppendOptions, in the same order, on a board that fits a word.
func (g Position) appendWordOptions(dst []Position, p cgt.Player, w grid.Word) []Position {
	squares, right := wordMoves(g.board, w)
	if p != cgt.Left {
		squares = right
	}
	for ; squares != 0; squares &= squares - 1 {
		next, square := g.board, squares&-squares
		if next.Hi |= square; p == cgt.Left {
			next.Lo ^= square
		}
		dst = append(dst, Position{next})
	}
	return dst
}
