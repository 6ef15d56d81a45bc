package grid

import (
	"math/bits"

	"github.com/cgt/cgt/internal/symmetry"
)

// A matrix is a Set of a board of at most 16 by 16, laid out with 16 bits for each
// row and so four rows to a word: "..#|..." has the empty squares 0x0007_0003. It can
// be mirrored and transposed a word at a time, as a tile can.
const matrixSide = 16

// toMatrix spreads out the rows of s, which start stride bits apart.
func (s Set) toMatrix(stride uint) Set {
	if !s.Any() {
		return s
	}
	row := uint64(1)<<(stride&63) - 1
	spread := func(x uint64) uint64 {
		return x&row | x>>(stride&63)&row<<16 | x>>(2*stride&63)&row<<32 | x>>(3*stride&63)&row<<48
	}
	second := s.shiftDown(4 * stride)
	third := second.shiftDown(4 * stride)
	m := Set{spread(s.w0), spread(second.w0), spread(third.w0), 0}
	if third.w1 != 0 || third.w0>>(4*stride) != 0 {
		m.w3 = spread(third.shiftDown(4 * stride).w0)
	}
	return m
}

// fromMatrix undoes toMatrix.
func (s Set) fromMatrix(stride uint) Set {
	if !s.Any() {
		return s
	}
	const row = 1<<matrixSide - 1
	gather := func(x uint64) uint64 {
		return x&row | x>>16&row<<(stride&63) | x>>32&row<<(2*stride&63) | x>>48<<(3*stride&63)
	}
	x := Set{w0: gather(s.w2)}
	if s.w3 != 0 {
		x = x.Or(Set{w0: gather(s.w3)}.shiftUp(4 * stride))
	}
	x = x.shiftUp(4 * stride)
	x.w0 |= gather(s.w1)
	x = x.shiftUp(4 * stride)
	x.w0 |= gather(s.w0)
	return x
}

// matrixBounds returns the least box that holds the squares of a matrix, of which there must be some.
func (s Set) matrixBounds() box {
	rows := usedRows(s.w0) | usedRows(s.w1)<<4 | usedRows(s.w2)<<8 | usedRows(s.w3)<<12
	all := s.w0 | s.w1 | s.w2 | s.w3
	all |= all >> 32
	columns := uint16(all | all>>16)
	top, left := bits.TrailingZeros16(rows), bits.TrailingZeros16(columns)
	return box{top, left, bits.Len16(rows) - top, bits.Len16(columns) - left}
}

// usedRows returns a bit for each of the four rows of a word that has a square.
func usedRows(x uint64) uint16 {
	const low, gather = 0x7fff7fff7fff7fff, 0x0000200040008001
	return uint16(((x&low + low) | x) &^ low * gather >> 60)
}

// matrixImages sets dst to the images of a matrix that g needs, with the corner of b
// moved to the first square. The size of b is that of the images.
func (s Set) matrixImages(dst *[8]Set, b box, g symmetry.Group) {
	if !s.Any() {
		return
	}
	if corner := uint(matrixSide*b.top + b.left); corner != 0 {
		s = s.shiftDown(corner)
	}
	if g&^symmetry.Transposing != 0 {
		s.flips((*[4]Set)(dst[:symmetry.Transposes]), b)
	}
	if g&symmetry.Transposing != 0 {
		s.transposed().flips((*[4]Set)(dst[symmetry.Transposes:]), b)
	}
}

// flips sets dst to a matrix of b's size and its three mirror images.
func (s Set) flips(dst *[4]Set, b box) {
	m, up := s.mirrored(b.cols), uint(matrixSide*(matrixSide-b.rows))
	dst[0], dst[symmetry.FlipsColumns] = s, m
	dst[symmetry.FlipsRows], dst[symmetry.FlipsRows|symmetry.FlipsColumns] = s.reversed().shiftDown(up), m.reversed().shiftDown(up)
}

// mirrored reverses the first cols columns of a matrix, where the others are blocked.
func (s Set) mirrored(cols int) Set {
	right := uint(matrixSide-cols) % matrixSide
	m := Set{w0: mirrorRows(s.w0) >> right, w1: mirrorRows(s.w1) >> right, w2: mirrorRows(s.w2) >> right}
	if s.w3 != 0 {
		m.w3 = mirrorRows(s.w3) >> right
	}
	return m
}

// reversed reverses the order of all 16 rows of a matrix.
func (s Set) reversed() Set {
	return Set{reverseRows(s.w3), reverseRows(s.w2), reverseRows(s.w1), reverseRows(s.w0)}
}

// swapBits exchanges the bits of x that are in mask with those n places higher.
func swapBits(x, mask uint64, n uint) uint64 {
	t := (x ^ x>>n) & mask
	return x ^ t ^ t<<n
}

// mirrorRows reverses each of the four rows of a word.
func mirrorRows(x uint64) uint64 {
	const m8 = 0x00ff00ff00ff00ff
	x = mirror(x, tileSide)
	return x>>8&m8 | x&m8<<8
}

// reverseRows reverses the order of the four rows of a word.
func reverseRows(x uint64) uint64 {
	const m16 = 0x0000ffff0000ffff
	return bits.RotateLeft64(x>>16&m16|x&m16<<16, 32)
}

// transposed exchanges the two off-diagonal quarters of a matrix, then those of each
// quarter, and so on down to single squares.
func (s Set) transposed() Set {
	between := func(upper, lower, mask uint64, n uint) (uint64, uint64) {
		t := (upper>>n ^ lower) & mask
		return upper ^ t<<n, lower ^ t
	}
	within := func(x uint64) uint64 { return swapBits(swapBits(x, 0x00000000cccccccc, 30), 0x0000aaaa0000aaaa, 15) }
	s.w0, s.w2 = between(s.w0, s.w2, 0x00ff00ff00ff00ff, 8)
	s.w1, s.w3 = between(s.w1, s.w3, 0x00ff00ff00ff00ff, 8)
	s.w0, s.w1 = between(s.w0, s.w1, 0x0f0f0f0f0f0f0f0f, 4)
	s.w2, s.w3 = between(s.w2, s.w3, 0x0f0f0f0f0f0f0f0f, 4)
	return Set{within(s.w0), within(s.w1), within(s.w2), within(s.w3)}
}

// leastMatrix is [NormalizeBare] for a board of two words that fits a matrix, and has empty squares.
func (s *Shape) leastMatrix(empty Pair) (least Pair, frame *Frame, transposed bool) {
	x := empty.Set().toMatrix(s.stride)
	bounds := x.matrixBounds()
	x = x.shiftDown(uint(matrixSide*bounds.top + bounds.left))
	if transposed = bounds.rows > bounds.cols; transposed {
		x, bounds.rows, bounds.cols = x.transposed(), bounds.cols, bounds.rows
	}
	best := x.leastFlip(bounds)
	if bounds.rows == bounds.cols {
		if other := x.transposed().leastFlip(bounds); other.less(best) {
			best, transposed = other, true
		}
	}
	to := shapeOf(bounds.rows, bounds.cols)
	return best.fromMatrix(to.stride).Pair(), to.frame, transposed
}

// leastFlip returns the least of a matrix of b's size and its three mirror images.
func (s Set) leastFlip(b box) Set {
	m := s.mirrored(b.cols)
	return s.min(m).min(s.reversed().min(m.reversed()).shiftDown(uint(matrixSide * (matrixSide - b.rows))))
}
