package grid

import (
	"sync"

	"github.com/cgt/cgt/internal/symmetry"
)

// This file applies any Symmetry to a board of any size. The usual symmetries of
// a small board take the quicker ways of symmetry.go and tile.go.

// groups holds the group that each Symmetry generates, by its flags other than Shift.
var groups = sync.OnceValue(func() *[64]symmetry.Group {
	motions := [...]symmetry.Motion{ // of the flags from FlipRows on
		symmetry.FlipsRows,
		symmetry.FlipsColumns,
		symmetry.Transposes,
		symmetry.SwapsPieces | symmetry.Negates,
		symmetry.Transposes | symmetry.Negates,
		symmetry.FlipsRows | symmetry.SwapsPieces | symmetry.Negates,
	}
	var table [64]symmetry.Group
	for flags := range table {
		var generators []symmetry.Motion
		for i, m := range motions {
			if flags>>i&1 != 0 {
				generators = append(generators, m)
			}
		}
		table[flags] = symmetry.Generate(generators...)
	}
	return &table
})

func (sym Symmetry) group() symmetry.Group { return groups()[sym>>1&63] }

// Counting describes the order of [Boards] with these digits, in a game that has the symmetry.
func (sym Symmetry) Counting(digits []Cell) symmetry.Counting {
	return symmetry.Counting{Digits: len(digits), Group: sym.group()}
}

// A Readable is a board that can be read square by square.
type Readable interface {
	Size() (rows, cols int)
	At(row, col int) Cell
}

// Leads reports whether b is the one that a sweep keeps of its images under sym.
func Leads[B Readable](b B, sym Symmetry, upToSign bool) bool {
	ranks := [...]symmetry.Rank{Empty: symmetry.Empty, Blocked: symmetry.Other, Left: symmetry.Left, Right: symmetry.Right}
	rows, cols := b.Size()
	return sym.group().Leads(upToSign, rows, cols, func(row, col int) symmetry.Rank { return ranks[b.At(row, col)] })
}

// A box is a rectangle of the squares of a board.
type box struct{ top, left, rows, cols int }

// bounds returns the least box that holds the squares, of which there must be some.
func (s *Shape) bounds(squares Set) box {
	top, left, bottom, right := s.rows, s.cols, 0, 0
	s.squares(squares, func(r, c int) {
		top, left, bottom, right = min(top, r), min(left, c), max(bottom, r), max(right, c)
	})
	return box{top, left, bottom - top + 1, right - left + 1}
}

// normalize replaces l by the least of its images under sym, by Hi and then by Lo,
// and reports whether that is its negative. If sym can transpose, the image has no
// more rows than columns. A tie goes to an image that is not negated.
func (l *Layout) normalize(sym Symmetry) (negated bool) {
	if l.rows == 0 || sym&Shift != 0 && !l.Open().Any() {
		*l = Layout{Shape: &noShape}
		return false
	}
	lo, hi, b := l.lo, l.hi, box{0, 0, l.rows, l.cols}
	small := max(l.rows, l.cols) <= matrixSide
	if small {
		lo, hi = lo.toMatrix(l.stride), hi.toMatrix(l.stride)
	}
	switch {
	case sym&Shift != 0 && small:
		b = lo.Or(hi).matrixBounds()
	case sym&Shift != 0:
		b = l.bounds(l.Open())
	}
	g := sym.group()
	switch {
	case b.rows < b.cols:
		g &^= symmetry.Transposing
	case b.rows > b.cols && g&symmetry.Transposing != 0:
		g &= symmetry.Transposing
		b.rows, b.cols = b.cols, b.rows
	}
	to := shapeOf(b.rows, b.cols)
	var los, his [8]Set // by the geometric part of the motion
	if small {
		lo.matrixImages(&los, b, g)
		hi.matrixImages(&his, b, g)
	} else {
		l.images(&los, lo, b, to)
		l.images(&his, hi, b, to)
	}
	for first := true; g != 0; g, first = g&(g-1), false {
		m := g.First()
		mLo, mHi := los[m%8], his[m%8]
		if m&symmetry.SwapsPieces != 0 {
			mLo = mLo.Or(mHi).Minus(mLo.And(mHi))
		}
		if first || mHi.less(hi) || mHi == hi && mLo.less(lo) {
			lo, hi, negated = mLo, mHi, m&symmetry.Negates != 0
		}
	}
	if small {
		lo, hi = lo.fromMatrix(to.stride), hi.fromMatrix(to.stride)
	}
	l.Shape, l.lo, l.hi = to, lo, hi
	return negated
}

// images sets dst to the images of set, square by square, that lie within shape to
// once the corner of b is moved to its own.
func (s *Shape) images(dst *[8]Set, set Set, b box, to *Shape) {
	var words [8][4]uint64
	put := func(first symmetry.Motion, r, c int) {
		if r >= to.rows || c >= to.cols {
			return // under a motion that normalize does not use
		}
		up, down, back := r*int(to.stride), (to.rows-1-r)*int(to.stride), to.cols-1-c
		for k, i := range [4]int{up + c, up + back, down + c, down + back} {
			words[int(first)+k][i>>6&3] |= 1 << (i & 63)
		}
	}
	s.squares(set, func(r, c int) {
		put(0, r-b.top, c-b.left)
		put(symmetry.Transposes, c-b.left, r-b.top)
	})
	for k, w := range words {
		dst[k] = Set{w[0], w[1], w[2], w[3]}
	}
}
