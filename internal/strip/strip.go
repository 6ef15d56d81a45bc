// Package strip holds what games on a row of squares share: the row itself, its text,
// and the listing of all rows of a size. Package board/strip is its public face, and the
// most tuned rulesets use it directly.
package strip

import (
	"math/bits"
	"slices"
	"sort"
	"unique"

	"github.com/cgt/cgt"
)

// A Cell is what stands on a square: one bit for each player who may move it.
type Cell uint8

// The four cells.
const (
	Empty Cell = iota
	Left
	Right
	Both
)

// Of returns the cell that only p may move.
func Of(p cgt.Player) Cell { return Left << min(p, cgt.Right) }

// Sign returns 1 for Left, -1 for Right and 0 for the others.
func (c Cell) Sign() int { return int(c&Left) - int(c>>1) }

// A Strip is an immutable row of cells, numbered from 0. The zero value has no squares, and == is equality.
//
// A strip of up to maxShort squares is short. It is two bit planes, one for each player, with the
// first square in the lowest bit and the length in the top six bits of left. Nothing allocates.
// "L.RL" has left = 4<<58 | 0b1001 and right = 0b0100.
//
// A longer strip has those six bits all set. It is a list of runs (see long.go), so that its
// operations cost in proportion to the runs, however wide the gaps. The list of ".^100 L" is the
// varints of 100<<2|Empty and 1<<2|Left, which are the bytes 90 03 05. A list of up to 14 bytes
// lies in the low bytes of left and then right. A longer one is interned, and held in spill.
type Strip struct {
	left, right uint64
	spill       unique.Handle[string]
}

const (
	maxShort = 58
	plane    = 1<<maxShort - 1 // the bits of a word that stand for squares
	longBits = 63 << maxShort  // of left, in a long strip
	flagBit  = 1 << 63         // of right, in a Flagged
)

// short returns the strip of n squares that has these planes.
func short(left, right uint64, n int) Strip {
	return Strip{left: left | uint64(n)<<maxShort, right: right}
}

// below returns the mask of the squares before square i.
func below(i int) uint64 { return 1<<(i&63) - 1 }

func (s Strip) isLong() bool { return s.left >= longBits }

// isSpilled reports whether s is long, and its list of runs is in spill.
func (s Strip) isSpilled() bool { return s.left == longBits }

func (s Strip) shortAt(i int) Cell { return Cell(s.left>>(i&63)&1 | s.right>>(i&63)&1<<1) }

// Len returns the number of squares.
func (s Strip) Len() int {
	if s.isLong() {
		return s.longLen()
	}
	return int(s.left >> maxShort)
}

// At returns the cell on square i, or Empty if there is no such square.
func (s Strip) At(i int) Cell {
	if !s.isLong() && uint(i) < uint(s.left>>maxShort) {
		return s.shortAt(i)
	}
	return s.longAt(i)
}

// A Run is a longest stretch of equal cells, on the squares from Start up to but not including End.
type Run struct {
	Cell       Cell
	Start, End int
}

// Len returns the number of squares in r.
func (r Run) Len() int { return r.End - r.Start }

// Runs yields the runs from left to right.
func (s Strip) Runs(yield func(Run) bool) {
	if s.isLong() {
		s.longRuns(yield)
		return
	}
	left, all := s.left&plane, below(s.Len())
	// A run ends at each square that differs from the next in either plane, and at the last square.
	ends := (left ^ left>>1) | (s.right ^ s.right>>1) | (all ^ all>>1)
	for start := 0; ends != 0; ends &= ends - 1 {
		end := bits.TrailingZeros64(ends) + 1
		if !yield(Run{s.shortAt(start), start, end}) {
			return
		}
		start = end
	}
}

// Slice returns the squares from i up to but not including j.
func (s Strip) Slice(i, j int) Strip {
	if s.isLong() {
		var b Builder
		b.AppendSlice(s, i, j)
		return b.Strip()
	}
	return short(s.left&below(j)>>i, s.right&below(j)>>i, j-i)
}

// A Slicer cuts many slices from one strip, each in time that depends on the slice alone.
type Slicer struct {
	strip Strip
	runs  []Run // nil for a short strip
}

// Slicer returns the slicer of s.
func (s Strip) Slicer() Slicer {
	if s.isLong() {
		return Slicer{s, slices.Collect(s.Runs)}
	}
	return Slicer{strip: s}
}

// Slice is [Strip.Slice].
func (c *Slicer) Slice(i, j int) Strip {
	if c.runs == nil {
		return c.strip.Slice(i, j)
	}
	var b Builder
	for k := sort.Search(len(c.runs), func(k int) bool { return c.runs[k].End > i }); k < len(c.runs) && c.runs[k].Start < j; k++ {
		r := c.runs[k]
		b.Append(r.Cell, min(r.End, j)-max(r.Start, i))
	}
	return b.Strip()
}

// With returns s with c on square i, or s itself if there is no such square.
func (s Strip) With(i int, c Cell) Strip {
	switch n := s.Len(); {
	case i < 0 || i >= n:
		return s
	case s.isLong():
		var b Builder
		b.AppendSlice(s, 0, i)
		b.Append(c, 1)
		b.AppendSlice(s, i+1, n)
		return b.Strip()
	}
	square := uint64(1) << (i & 63)
	return Strip{left: s.left&^square | uint64(c&1)*square, right: s.right&^square | uint64(c>>1&1)*square}
}

// Move returns s after what is on one square has gone to another. What goes off the strip is lost.
func (s Strip) Move(from, to int) Strip {
	n, i, j := s.Len(), min(from, to), max(from, to)
	if !s.isLong() || i < 0 || i == j || j >= n {
		return s.With(from, Empty).With(to, s.At(from))
	}
	first, second := Empty, s.At(from)
	if to < from {
		first, second = second, first
	}
	var b Builder
	b.AppendSlice(s, 0, i)
	b.Append(first, 1)
	b.AppendSlice(s, i+1, j)
	b.Append(second, 1)
	b.AppendSlice(s, j+1, n)
	return b.Strip()
}

// Trim returns s without its trailing empty squares.
func (s Strip) Trim() Strip {
	end := 0
	for r := range s.Runs {
		if r.Cell != Empty {
			end = r.End
		}
	}
	return s.Slice(0, end)
}

// Slide moves what is on squares i+1 to j one square left, as a move in Push or Shove does. What
// was on square i is lost, and square j is left empty: Slide(0, 2) makes ".LRL" into "LR.L".
// Neither s nor the result has trailing empty squares.
func (s Strip) Slide(i, j int) Strip {
	if s.isLong() {
		return s.longSlide(i, j)
	}
	still, moved := plane&^(below(j+1)^below(i)), below(j)^below(i)
	left, right := s.left&still|s.left>>1&moved, s.right&still|s.right>>1&moved
	return short(left, right, bits.Len64(left|right))
}

// Swap returns s with Left and Right exchanged.
func (s Strip) Swap() Strip {
	if s.isLong() {
		return s.longSwap()
	}
	return Strip{left: s.left&^plane | s.right, right: s.left & plane}
}

// Reverse returns s from right to left.
func (s Strip) Reverse() Strip {
	if s.isLong() {
		return s.longReverse()
	}
	n := s.Len()
	return short(bits.Reverse64(s.left&plane)>>(64-n), bits.Reverse64(s.right)>>(64-n), n)
}

// Mirror returns s from right to left, with Left and Right exchanged.
func (s Strip) Mirror() Strip {
	const half = 32
	n := s.left >> maxShort
	if n > half {
		return s.Reverse().Swap()
	}
	both := bits.Reverse64(s.left&plane|s.right<<half) >> ((half - n) & 63)
	return short(both&below(half), both>>half, int(n))
}

// Less is a total order on the strips of one length, the same in every run.
func (s Strip) Less(t Strip) bool {
	switch {
	case s.right != t.right:
		return s.right < t.right
	case s.left != t.left:
		return s.left < t.left
	}
	return s != t && s.spill.Value() < t.spill.Value()
}

// LeftLast returns s or its swap, whichever ends in Left, and whether it is the swap.
func (s Strip) LeftLast() (t Strip, swapped bool) {
	if s.At(s.Len()-1) == Right {
		return s.Swap(), true
	}
	return s, false
}

// A Flagged is a strip and one more bit, in the space of a strip. The size of a position
// decides how many fit in the processor's cache.
type Flagged struct{ s Strip }

// WithFlag joins s and flag.
func (s Strip) WithFlag(flag bool) Flagged {
	if flag {
		s.right |= flagBit
	}
	return Flagged{s}
}

// Strip returns the strip without its flag.
func (f Flagged) Strip() Strip {
	f.s.right &^= flagBit
	return f.s
}

// Flag returns the flag.
func (f Flagged) Flag() bool { return f.s.right >= flagBit }
