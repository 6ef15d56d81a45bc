package grid

import (
	"math"
	"math/bits"
	"sync"
)

// A tile is a board of at most 8 by 8, stored with a byte for each row: the board
// "..#|..." has Lo = 0x0703. Reversing the bytes then turns it upside down. Nearly
// every position that a search meets is a tile, and each is normalized, so this file
// is written to run with few branches.

// tiles holds what all tiles share.
type tiles struct {
	frames [tileSide * tileSide]*Frame
	spans  [256]span   // a table is quicker than the instructions that scan bits
	bare   [256]uint64 // the letters of a row that has no pieces, the first in the lowest byte
}

// A span is the stretch of a byte from its lowest bit to its highest.
type span struct{ start, length uint8 }

var tileSet struct {
	once  sync.Once
	tiles tiles
}

func theTiles() *tiles {
	t := &tileSet.tiles
	tileSet.once.Do(func() {
		for i := range t.frames {
			t.frames[i] = newShape(1+i/tileSide, 1+i%tileSide, t).frame
		}
		for b := range t.bare {
			t.bare[b] = '#'*ones + ('.'-'#')*Spread(uint64(b))
		}
		for b := uint8(1); b != 0; b++ {
			start := bits.TrailingZeros8(b)
			t.spans[b] = span{uint8(start), uint8(bits.Len8(b) - start)}
		}
	})
	return t
}

func (t *tiles) frame(rows, cols uint) *Frame {
	return t.frames[(tileSide*(rows-1)+cols-1)%uint(len(t.frames))]
}

// box returns the box around some squares: the bit of its corner, and its size.
func (t *tiles) box(open uint64) (corner, rows, cols uint) {
	const low, gather = 0x7f7f7f7f7f7f7f7f, 0x0002040810204081
	y := t.spans[((open&low+low)|open)&^low*gather>>56] // a bit for each byte that is not 0
	open |= open >> 32
	open |= open >> 16
	x := t.spans[uint8(open|open>>8)]
	return uint(8*y.start+x.start) % 64, uint(y.length), uint(x.length)
}

// mirror reverses the first cols columns, where the others are blocked.
func mirror(x uint64, cols uint) uint64 {
	const m1, m2, m4 = 0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f
	x = x>>1&m1 | x&m1<<1
	x = x>>2&m2 | x&m2<<2
	return (x>>4&m4 | x&m4<<4) >> (-cols % 8)
}

// flip reverses the first rows rows, where the others are blocked.
func flip(x uint64, rows uint) uint64 { return bits.ReverseBytes64(x) >> (-8 * int(rows) & 63) }

// transposeQuarters swaps rows and columns within each block of 4 by 4.
func transposeQuarters(x uint64) uint64 {
	t := (x ^ x>>7) & 0x00aa00aa00aa00aa
	x ^= t ^ t<<7
	t = (x ^ x>>14) & 0x0000cccc0000cccc
	return x ^ t ^ t<<14
}

// TransposeTile exchanges the rows of a tile with its columns.
func TransposeTile(x uint64) uint64 {
	x = transposeQuarters(x)
	t := (x ^ x>>28) & 0x00000000f0f0f0f0
	return x ^ t ^ t<<28
}

// IsTile reports whether f's boards are tiles: at least one square, and at most 8 by 8.
func (f *Frame) IsTile() bool { return f != nil && f.shape().tiles != nil }

// NormalizeTile is Normalize under [Axes], for a tile that has no pieces. Under
// [Square] the board is the same, and is not negated.
func NormalizeTile(empty uint64, f *Frame) (cells uint64, frame *Frame, negated bool) {
	if empty == 0 {
		return 0, nil, false
	}
	corner, rows, cols := f.shape().tiles.box(empty)
	x := empty >> corner
	if negated = rows > cols; negated {
		x, rows, cols = TransposeTile(x), cols, rows
	}
	m := mirror(x, cols)
	cells, frame = min(x, m, flip(x, rows), flip(m, rows)), f.shape().tiles.frame(rows, cols)
	if rows != cols {
		return cells, frame, negated
	}
	x = TransposeTile(x)
	m = mirror(x, cols)
	x = min(x, m, flip(x, rows), flip(m, rows))
	return min(cells, x), frame, x < cells
}

func (t *tiles) normalize(lo, hi uint64, sym Symmetry) (Board, bool) {
	if lo|hi == 0 {
		return Board{}, false
	}
	corner, rows, cols := t.box(lo | hi)
	lo, hi = lo>>corner, hi>>corner
	tall := rows > cols
	if tall {
		lo, hi, rows, cols = TransposeTile(lo), TransposeTile(hi), cols, rows
	}
	if rows <= 4 {
		// Both planes fit one word, and are turned over and compared together.
		both := hi<<32 | lo
		plain, swapped := leastPacked(both, rows, cols)
		turned, turnedAndSwapped := uint64(math.MaxUint64), uint64(math.MaxUint64)
		if rows == cols {
			turned, turnedAndSwapped = leastPacked(transposeQuarters(both), rows, cols)
		}
		switch sym {
		case Colours:
			plain, swapped = min(plain, turned), min(swapped, turnedAndSwapped)
		case Axes:
			swapped = turned
		default:
			plain, swapped = min(plain, turned), math.MaxUint64
		}
		both = min(plain, swapped)
		return Board{uint64(uint32(both)), both >> 32, t.frame(rows, cols)}, swapped < plain || tall && sym == Axes
	}
	best := leastTile(lo, hi, rows, cols, sym)
	best.negated = best.negated || tall && sym == Axes
	if rows == cols {
		other := leastTile(TransposeTile(lo), TransposeTile(hi), rows, cols, sym)
		other.negated = other.negated || sym == Axes
		best = least(best, other)
	}
	return Board{best.lo, best.hi, t.frame(rows, cols)}, best.negated
}

// leastPacked returns the least mirror image of Hi<<32 | Lo, as it is and with the colours swapped.
func leastPacked(a uint64, rows, cols uint) (plain, swapped uint64) {
	b, down := mirror(a, cols), (32-8*rows)%64
	c := bits.RotateLeft64(bits.ReverseBytes64(a), 32) >> down
	d := bits.RotateLeft64(bits.ReverseBytes64(b), 32) >> down
	return min(min(a, b), min(c, d)), min(min(a^a>>32, b^b>>32), min(c^c>>32, d^d>>32))
}

func leastTile(lo, hi uint64, rows, cols uint, sym Symmetry) image {
	ml, mh := mirror(lo, cols), mirror(hi, cols)
	return leastOf(sym, lo, ml, flip(lo, rows), flip(ml, rows), hi, mh, flip(hi, rows), flip(mh, rows))
}
