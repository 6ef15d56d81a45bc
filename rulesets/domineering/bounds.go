package domineering

import (
	"math/bits"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/grid"
)

// Bounds returns values between which that of g lies, as a [cgt.Bounder]. Each is a number plus
// some switches. It reports false for a board of more than 128 squares. The bounds may change
// from one release to the next.
//
// It evaluates pairs of rows and of columns as it meets them, and keeps those values
// for all callers. So its first calls are the slowest.
func (g Position) Bounds() (lo, hi cgt.Value, ok bool) {
	height, width := g.frame.Size()
	isBand := min(height, width) <= 2
	if isBand || max(height, width) > grid.MaxLines || height*width > maxSquares {
		return g.countingBounds()
	}
	if g.frame.IsTile() {
		return tileBound(g.empty), tileBound(grid.TransposeTile(g.empty)).Neg(), true
	}
	return g.bandBounds()
}

// bandBounds returns the band bound of each player, or her counting bound if her bands would be too long.
func (g Position) bandBounds() (lo, hi cgt.Value, ok bool) {
	height, width := g.frame.Size()
	if max(height, width) > maxBand {
		lo, hi, _ = g.countingBounds()
	}
	var lines grid.Lines
	if width <= maxBand {
		rest, apart := g.withoutSafeSlots(cgt.Left)
		lo = bandBound(g.frame.Rows(&lines, rest), apart)
	}
	if height <= maxBand {
		rest, apart := g.withoutSafeSlots(cgt.Right)
		hi = bandBound(g.frame.Columns(&lines, rest), apart).Neg()
	}
	return lo, hi, true
}

// withoutSafeSlots returns the empty squares that are left when p has played all her safe slots,
// and how many more moves that gives her than her opponent has room for.
func (g Position) withoutSafeSlots(p cgt.Player) (rest grid.Pair, apart int) {
	if w, ok := g.frame.Word(); ok {
		east, south := w.Within(g.empty)
		own, other := side{south, w.Stride()}, side{east, 1}
		if p != cgt.Left {
			own, other = other, own
		}
		safe := own.after(^other.avoided()).packed()
		return grid.Pair{W0: g.empty &^ (safe | own.next(safe))}, bits.OnesCount64(safe) - bits.OnesCount64(other.packed())
	}
	d, _ := g.frame.Double()
	east, south := d.Within(g.pair())
	own, other := wideSide{south, d.Stride()}, wideSide{east, 1}
	if p != cgt.Left {
		own, other = other, own
	}
	safe := own.after(other.avoided().Not()).packed()
	return g.pair().Minus(safe.Or(safe.Up(own.step))), safe.Len() - other.packed().Len()
}

// move is one move, in the units that bounds are counted in.
const move = 256

func moves(units int) cgt.Value { return cgt.Number(cgt.NewDyadic(units, move)) }
