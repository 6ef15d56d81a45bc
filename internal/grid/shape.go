package grid

import (
	"fmt"
	"math/bits"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/cgt/cgt"
)

const (
	maxSquares = 256
	maxShort   = 16 // the shorter side of any board
	tileSide   = 8
)

func fits(rows, cols int) bool {
	return rows == 0 || cols == 0 || rows <= maxSquares && cols <= maxSquares && rows*cols <= maxSquares
}

func tooLarge(rows, cols int) error {
	return fmt.Errorf("%w: a %dx%d board is past the limit of %d squares", cgt.ErrLimit, rows, cols, maxSquares)
}

// A Shape is a size of board, and says which bit each square is. Rows follow
// one another without a gap, except that a tile, a board of at most 8 by 8,
// has a byte for each row, which makes it cheap to turn over.
type Shape struct {
	word       Word   // zero if the board does not fit one
	double     Double // zero if the board fits a word, or does not fit two
	frame      *Frame
	rows, cols int
	stride     uint
	tiles      *tiles // nil unless it is one
	all        Set
	steps      [8]step
	orbits     func() *[2]orbits // nil unless double is set
}

// A step takes the squares of from to their neighbours in one direction.
type step struct {
	from     Set
	up, down uint // one of them is 0
}

// noShape is the shape of the zero Board. It is never written.
var noShape Shape

// shapes holds each Shape but the tiles from its first use on, by whether it is tall, its shorter side and its longer.
var shapes [2][maxShort + 1][maxSquares + 1]atomic.Pointer[Shape]

// shapeOf returns the one Shape of a size that fits.
func shapeOf(rows, cols int) *Shape {
	if rows == 0 || cols == 0 {
		return &noShape
	}
	if rows <= tileSide && cols <= tileSide {
		return theTiles().frame(uint(rows), uint(cols)).shape()
	}
	tall := 0
	if rows > cols {
		tall = 1
	}
	slot := &shapes[tall][min(rows, cols)][max(rows, cols)]
	if slot.Load() == nil {
		slot.CompareAndSwap(nil, newShape(rows, cols, nil))
	}
	return slot.Load()
}

func newShape(rows, cols int, t *tiles) *Shape {
	s := &Shape{rows: rows, cols: cols, stride: uint(cols), tiles: t}
	s.frame = &Frame{ref: unsafe.Pointer(s)}
	if t != nil {
		s.stride = tileSide
	}
	for d, offset := range offsets {
		by := offset.rows*int(s.stride) + offset.cols
		s.steps[d].up, s.steps[d].down = uint(max(by, 0)), uint(max(-by, 0))
		s.steps[d].from = s.box(max(0, -offset.rows), min(rows, rows-offset.rows), max(0, -offset.cols), min(cols, cols-offset.cols))
	}
	s.all = s.box(0, rows, 0, cols)
	if t != nil || rows*cols <= 64 && cols < 64 {
		s.word = Word{s.stride, s.steps[West].from.w0}
	} else if rows*cols <= 128 && cols < 64 {
		s.double = Double{s.stride, s.steps[West].from.Pair()}
		s.orbits = sync.OnceValue(s.newOrbits)
	}
	return s
}

// box returns the squares from row top and column left up to, but not including, bottom and right.
func (s *Shape) box(top, bottom, left, right int) (squares Set) {
	const ones = ^uint64(0)
	row := Set{ones, ones, ones, ones}.shiftDown(uint(maxSquares - (right - left)))
	for r := top; r < bottom; r++ {
		squares = squares.Or(row.shiftUp(uint(r)*s.stride + uint(left)))
	}
	return squares
}

// Size returns the number of rows and of columns.
func (s *Shape) Size() (rows, cols int) { return s.rows, s.cols }

// Square returns the set of one square, or the empty set if that is off the board.
func (s *Shape) Square(row, col int) Set {
	if row < 0 || row >= s.rows || col < 0 || col >= s.cols {
		return Set{}
	}
	return s.square(row, col)
}

// Locate returns the row and column of the first square of set, or -1 and -1 if it has none.
func (s *Shape) Locate(set Set) (row, col int) {
	row, col = -1, -1
	s.squares(set.And(s.all).First(), func(r, c int) { row, col = r, c })
	return row, col
}

func (s *Shape) square(row, col int) Set {
	i := uint(row)*s.stride + uint(col)
	var w [4]uint64
	w[i/64] = 1 << (i % 64)
	return Set{w[0], w[1], w[2], w[3]}
}

// squares calls f with the row and column of each square of set.
func (s *Shape) squares(set Set, f func(row, col int)) {
	for k, w := range set.words() {
		for ; w != 0; w &= w - 1 {
			i := uint32(64*k + bits.TrailingZeros64(w))
			f(int(i/uint32(s.stride)), int(i%uint32(s.stride)))
		}
	}
}

// A Direction is one of the eight in which a queen moves.
type Direction uint8

// The directions, each beside its opposite. The first four are those of a rook.
const (
	East Direction = iota
	West
	South
	North
	SouthEast
	NorthWest
	SouthWest
	NorthEast
)

// Counts of directions to range over.
const (
	Rook  Direction = 4
	Queen Direction = 8
)

var offsets = [Queen]struct{ rows, cols int }{{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}

// Opposite returns the direction that undoes d.
func (d Direction) Opposite() Direction { return d ^ 1 }

// Axis returns South for Left, who plays vertically in the rulesets that have axes, and East for Right.
func Axis(p cgt.Player) Direction {
	if p == cgt.Left {
		return South
	}
	return East
}

// Step moves each square one step in direction d, and drops those that leave the board.
func (s *Shape) Step(set Set, d Direction) Set { return s.frame.Step(set, d) }

func (s *Shape) stepLarge(set Set, m *step) Set {
	if s.double.stride != 0 && m.up|m.down < 64 {
		if x := set.Pair().And(m.from.Pair()); m.up > 0 {
			return x.Up(m.up).Set()
		} else if m.down > 0 {
			return x.Down(m.down).Set()
		}
	}
	if m.up > 0 {
		return set.And(m.from).shiftUp(m.up)
	}
	return set.And(m.from).shiftDown(m.down)
}

// Beside returns the squares that share a side with one of set.
func (s *Shape) Beside(set Set) Set { return s.frame.Beside(set) }

func (s *Shape) besideLarge(set Set) Set {
	return s.Step(set, East).Or(s.Step(set, West)).Or(s.Step(set, South)).Or(s.Step(set, North))
}

// Around returns set with the squares that share a side or a corner with one of it.
func (s *Shape) Around(set Set) Set {
	if s.word.stride != 0 {
		return Set{w0: s.word.Around(set.w0) & s.all.w0}
	}
	set = set.Or(s.Step(set, East)).Or(s.Step(set, West))
	return set.Or(s.Step(set, South)).Or(s.Step(set, North))
}
