package nogo

import (
	"math/bits"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/grid"
)

// An endgame is all that matters of a board on which only a few squares, its points, can still be played.
// It has the same game tree as the board, and stands for many boards that look nothing alike.
// The points are numbered from 0, and a set of them is a byte.
type endgame struct{ left, right camp }

// A camp is one player's half of an endgame.
//
// On the board x...o, Left's liberties are {1} at the point 0, {0, 2} at 1, and none at 2, where she would
// capture. Right may not play at 0 for the same reason, so no set is fatal to her yet.
type camp struct {
	// liberties has a byte for each point: the liberties of the group that a stone of hers there would be in.
	// It is 0 if she may not play there, which then holds for good, as no stone ever leaves the board.
	liberties uint64
	// fatal has a bit for each set of the opponent's moves: whether they would take every liberty of some group of hers.
	fatal uint64
}

const (
	maxPoints = 6
	// lasting stands among liberties for any empty square that nobody can play. A group that has one cannot die.
	lasting = 1 << 7

	eachByte = 0x0101010101010101
	diagonal = 0x8040201008040201 // each point's own bit in its byte
)

// supersets and subsets give those of a set of points, as a bit for each. No set holds a lasting liberty.
var supersets, subsets = func() (above, below [256]uint64) {
	for set := range 1 << maxPoints {
		above[0], below[set] = above[0]|1<<set, 1
		for part := set; part != 0; part = (part - 1) & set {
			above[part] |= 1 << set
			below[set] |= 1 << part
		}
	}
	return above, below
}()

// holding returns the sets that hold point i.
func holding(i uint) uint64 { return supersets[uint8(1<<(i%8))] }

// filled returns a 1 for each byte of x that is not 0.
func filled(x uint64) uint64 { return ((x&(0x7f*eachByte) + 0x7f*eachByte) | x) >> 7 & eachByte }

// moves returns the points on which the player may place a stone.
func (c camp) moves() uint8 { return uint8(filled(c.liberties) * 0x0102040810204080 >> 56) }

// AppendOptions appends the endgame after each of p's moves.
func (e endgame) AppendOptions(dst []endgame, p cgt.Player) []endgame {
	if p != cgt.Left {
		e = e.swapped()
	}
	own, other := e.left, e.right
	for points := own.moves(); points != 0; points &= points - 1 {
		i := uint(bits.TrailingZeros8(points)) % 8
		group, gone := uint8(own.liberties>>(8*i)), uint64(0xff<<(8*i)|eachByte<<i|diagonal)
		next := endgame{
			// Each stone that would have had i as a liberty would now join the new group.
			camp{(own.liberties | own.liberties>>i&eachByte*uint64(group)) &^ gone, own.fatal | supersets[group]},
			camp{other.liberties &^ gone, other.fatal & holding(i) >> (1 << i & 63)},
		}.settled()
		if p != cgt.Left {
			next = next.swapped()
		}
		dst = append(dst, next)
	}
	return dst
}

func (e endgame) swapped() endgame { return endgame{e.right, e.left} }

// settled forbids the moves that would capture, and forgets what can no longer matter.
func (e endgame) settled() endgame {
	e.left.liberties &^= 0xff * grid.Spread(e.right.lastLiberties())
	e.right.liberties &^= 0xff * grid.Spread(e.left.lastLiberties())
	left, right := e.left.moves(), e.right.moves()
	return endgame{e.left.among(left, right), e.right.among(right, left)}
}

// lastLiberties returns the points that are fatal by themselves.
func (c camp) lastLiberties() uint64 {
	return c.fatal>>1&3 | c.fatal>>2&4 | c.fatal>>5&8 | c.fatal>>12&16 | c.fatal>>27&32
}

// among returns c, given each player's moves. A group that has a lasting liberty needs no other.
func (c camp) among(own, other uint8) camp {
	safe := filled(c.liberties &^ (uint64(own|other) * eachByte))
	return camp{c.liberties&^(0xff*safe) | lasting*safe, c.fatal & subsets[other]}
}

// Normalize orders the players, and then the points, by counts that do not depend on their numbers.
// Ties are left as they are, so two endgames that are the same but for their numbers may stay apart.
func (e endgame) Normalize() (_ endgame, negated bool) {
	left, right := e.left.ranks(), e.right.ranks()
	if negated = left*eachByte>>56 < right*eachByte>>56; negated {
		e, left, right = e.swapped(), right, left
	}
	var ranks [8]uint64
	for i := range uint(maxPoints) {
		ranks[i] = left>>(8*i)&0xff<<8 | right>>(8*i)&0xff
	}
	// A selection sort. The index rides in the low bits of the rank, so that finding the best takes no branch.
	for i := range uint(maxPoints - 1) {
		best := uint64(0)
		for j := i; j < maxPoints; j++ {
			best = max(best, ranks[j%8]<<3|uint64(7-j))
		}
		j := uint(7 - best%8)
		ranks[j] = ranks[i]
		e = endgame{e.left.exchanged(i, j), e.right.exchanged(i, j)}
	}
	return e, negated
}

// ranks returns a byte for each point, which counts its liberties and the points that have it for one.
func (c camp) ranks() uint64 {
	count := func(x uint64) uint64 {
		x -= x >> 1 & (0x55 * eachByte)
		x = x&(0x33*eachByte) + x>>2&(0x33*eachByte)
		return (x + x>>4) & (0x0f * eachByte)
	}
	return (6*count(c.liberties) + 30*(c.liberties>>7&eachByte) + count(grid.TransposeTile(c.liberties))) & (1<<48 - 1)
}

// exchanged swaps the numbers of two points, where i ≤ j.
func (c camp) exchanged(i, j uint) camp {
	swap := func(x, low uint64, distance uint) uint64 {
		differ := (x ^ x>>(distance&63)) & low
		return x ^ differ ^ differ<<(distance&63)
	}
	i, j = i%8, j%8
	return camp{
		swap(swap(c.liberties, eachByte<<i, j-i), 0xff<<(8*i), 8*(j-i)),
		swap(c.fatal, holding(i)&^holding(j), 1<<j-1<<i),
	}
}
