package grid

import (
	"math"
	"math/bits"
)

// A Symmetry is a set of ways to change a board that keep its game tree, or that
// exchange the players in it. The public Symmetry has the same values, and explains them.
type Symmetry uint8

// The ways to change a board. The last three exchange the players.
const (
	Shift Symmetry = 1 << iota
	FlipRows
	FlipColumns
	Transpose
	SwapPieces
	SwapAxes
	SwapSides
)

// The three usual symmetries, which have fast code of their own.
const (
	// Square is for rulesets in which all eight symmetries of the square keep the game.
	Square = Shift | FlipRows | FlipColumns | Transpose
	// Colours adds that swapping the colours of the pieces negates a position.
	Colours = Square | SwapPieces
	// Axes is for rulesets in which Left plays vertically and Right
	// horizontally: transposing a position negates it.
	Axes = Shift | FlipRows | FlipColumns | SwapAxes
)

func (sym Symmetry) isUsual() bool { return sym == Colours || sym == Axes || sym == Square }

// An image is a board's planes after some symmetry, in a frame that is known.
type image struct {
	lo, hi  uint64
	negated bool
}

// least breaks a tie towards the image that is not negated, so that normalizing twice changes nothing.
func least(a, b image) image {
	if b.hi < a.hi || b.hi == a.hi && (b.lo < a.lo || b.lo == a.lo && !b.negated) {
		return b
	}
	return a
}

// Normalize returns the same board for all boards that are alike under sym, which
// must be Square, Colours or Axes, wherever they lie among blocked squares. It has no
// blocked border and no more rows than columns, and it is the least of those by Hi
// and then by Lo.
func (b Board) Normalize(sym Symmetry) (n Board, negated bool) {
	if f := b.Frame; f != nil && f.shape().tiles != nil {
		return f.shape().tiles.normalize(b.Lo, b.Hi, sym)
	}
	return b.normalizeOblong(sym)
}

// normalizeOblong is Normalize for a board that is not a tile.
func (b Board) normalizeOblong(sym Symmetry) (n Board, negated bool) {
	if _, ok := b.Frame.Word(); ok {
		return normalizeWord(b.Lo, b.Hi, b.Frame.shape(), sym)
	}
	return b.normalizeAny(sym)
}

func (b Board) normalizeAny(sym Symmetry) (n Board, negated bool) {
	l := b.Layout()
	negated = l.normalize(sym)
	return l.Board(), negated
}

// leastOf returns the least of four images and, under Colours, their negatives.
// Which that is cannot be predicted, so it is written to compile without branches.
func leastOf(sym Symmetry, l0, l1, l2, l3, h0, h1, h2, h3 uint64) image {
	hi := min(h0, h1, h2, h3)
	h0, h1, h2, h3 = ruledOut(h0, hi), ruledOut(h1, hi), ruledOut(h2, hi), ruledOut(h3, hi)
	lo := min(l0|h0, l1|h1, l2|h2, l3|h3)
	if sym != Colours {
		return image{lo, hi, false}
	}
	swapped := min(l0^hi|h0, l1^hi|h1, l2^hi|h2, l3^hi|h3)
	return image{min(lo, swapped), hi, swapped < lo}
}

// ruledOut returns all ones unless x is best.
func ruledOut(x, best uint64) uint64 {
	if x != best {
		return math.MaxUint64
	}
	return 0
}

// normalizeWord is Normalize for a board that fits a word and is not a tile.
func normalizeWord(lo, hi uint64, s *Shape, sym Symmetry) (Board, bool) {
	open := lo | hi
	if open == 0 {
		return Board{}, false
	}
	if s.rows == 1 {
		return normalizeRow(lo, hi, sym)
	}
	stride := s.stride & 63
	var columns uint64
	top, rows := 0, 0
	for row := uint64(1)<<stride - 1; open != 0; open >>= stride {
		if columns |= open & row; columns == 0 {
			top++
		} else {
			rows++
		}
	}
	left := bits.TrailingZeros64(columns)
	cols := bits.Len64(columns) - left
	tile := rows <= tileSide && cols <= tileSide
	if rows > cols && !tile {
		return Board{lo, hi, s.frame}.normalizeAny(sym)
	}
	corner, newStride := uint(top)*stride+uint(left), uint(cols)
	if tile {
		newStride = tileSide
	}
	// Copy the box row by row, and at the same time upside down.
	var l, h, lv, hv uint64
	for r, row := uint(0), uint64(1)<<uint(cols)-1; r < uint(rows); r++ {
		from, to := (corner+r*stride)&63, r*newStride&63
		a, b := lo>>from&row, hi>>from&row
		l, h = l|a<<to, h|b<<to
		lv, hv = lv<<(newStride&63)|a, hv<<(newStride&63)|b
	}
	if tile {
		return theTiles().normalize(l, h, sym)
	}
	// Reversing the bits is a half turn.
	down := uint(64-rows*cols) & 63
	best := leastOf(sym,
		l, lv, bits.Reverse64(l)>>down, bits.Reverse64(lv)>>down,
		h, hv, bits.Reverse64(h)>>down, bits.Reverse64(hv)>>down)
	return Board{best.lo, best.hi, shapeOf(rows, cols).frame}, best.negated
}

// normalizeRow is normalizeWord for a single row with some open square.
func normalizeRow(lo, hi uint64, sym Symmetry) (Board, bool) {
	before, after := bits.TrailingZeros64(lo|hi)&63, bits.LeadingZeros64(lo|hi)&63
	l, h := lo>>before, hi>>before
	rl, rh := bits.Reverse64(lo)>>after, bits.Reverse64(hi)>>after
	best := leastOf(sym, l, l, rl, rl, h, h, rh, rh)
	return Board{best.lo, best.hi, shapeOf(1, 64-before-after).frame}, best.negated
}
