package grid

import (
	"math"
	"slices"

	planes "github.com/cgt/cgt/internal/grid"
)

// A Split appends to dst the independent parts of a board: boards whose sum has the
// same game tree. Parts in which nobody can move may be left out. [Board.Regions] and
// [Board.Only] help to write one.
type Split func(dst []Board, b Board) []Board

// BySides splits a board into the regions of the given cells, in which squares that
// share a side are joined. Each part has the rest of the board blocked. Regions of fewer
// than least squares are left out.
//
// It suits a game in which each move looks at and changes the squares of just one
// region, and needs least squares. For Cram that is BySides(2, Empty), and for Clobber
// BySides(2, Left, Right).
func BySides(least int, cells ...Cell) Split { return newRegions(least, cells).bySides }

// ByCorners is [BySides] for a game with diagonal moves, such as Amazons: squares that
// share only a corner are joined too.
func ByCorners(least int, cells ...Cell) Split { return newRegions(least, cells).byCorners }

// A regions says which squares form regions, and how many a region needs. The splits are
// methods, since the compiler inlines no calls in a closure of an inlined function.
type regions struct {
	has   [4]uint64 // all ones for each Cell that counts
	least int
}

func newRegions(least int, cells []Cell) *regions {
	r := &regions{least: least}
	for _, c := range []Cell{Empty, Left, Right} {
		if slices.Contains(cells, c) {
			r.has[c] = math.MaxUint64
		}
	}
	return r
}

// squares returns the squares of b that hold one of the cells.
func (r *regions) squares(b Board) (squares Set) {
	for c, mask := range r.has {
		if mask != 0 {
			squares = squares.Or(b.Where(Cell(c)))
		}
	}
	return squares
}

func (r *regions) bySides(dst []Board, b Board) []Board {
	if w, ok := b.wide.Frame.Word(); ok && r.least == 2 {
		lo, hi := b.wide.Lo.W0, b.wide.Hi.W0
		east, south := w.Within(lo&^hi&r.has[Empty] | hi&^lo&r.has[Left] | lo&hi&r.has[Right])
		return appendLinked(dst, &b.wide, w, east, south)
	}
	return r.bySidesAny(dst, b)
}

func (r *regions) bySidesAny(dst []Board, b Board) []Board {
	for region := range b.Regions(r.squares(b)) {
		if region.Len() >= r.least {
			dst = append(dst, b.Only(region))
		}
	}
	return dst
}

func (r *regions) byCorners(dst []Board, b Board) []Board {
	s, all := b.wide.Shape(), r.squares(b).bits
	for rest := all; rest.Any(); {
		region := planes.Closure(rest.First(), func(x planes.Set) planes.Set { return s.Around(x).And(all) })
		if region.Len() >= r.least {
			dst = append(dst, b.Only(Set{region}))
		}
		rest = rest.Minus(region)
	}
	return dst
}

// appendLinked appends the regions of a board that fits a word, given the squares that
// are joined to their neighbour to the east and to the south.
func appendLinked(dst []Board, b *planes.Wide, w planes.Word, east, south uint64) []Board {
	for rest := east | south; rest != 0; {
		region := w.Region(rest&-rest, east, south)
		rest &^= region
		dst = slices.Grow(dst, 1)[:len(dst)+1]
		dst[len(dst)-1].wide.SetWord(b.Lo.W0&region, b.Hi.W0&region, b.Frame)
	}
	return dst
}
