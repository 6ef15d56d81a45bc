// Package grid holds boards as bit planes, with their text, regions and
// symmetries. Package board/grid is its public face, and the most tuned rulesets
// use it directly.
//
// A board comes in three forms. A [Board] holds 64 squares in itself and a [Wide]
// 128; both compare with ==, and keep any further squares in a shared [Frame].
// A [Layout] is either of them unpacked, for code that serves boards of every size.
// Code that must be fast works on the words of the planes, with a [Word] or a [Double].
package grid

import (
	"errors"
	"fmt"
	"iter"
	"math/bits"

	"github.com/cgt/cgt"
)

// A Cell is what a square holds. The public Cell is an alias of it.
type Cell uint8

// What a square can hold. A ruleset allows these up to some last one.
const (
	Empty Cell = iota
	Blocked
	Left
	Right
)

// String returns the cell as it is written in a board: ".", "#", "x" or "o".
func (c Cell) String() string {
	if c > Right {
		return fmt.Sprintf("Cell(%d)", uint8(c))
	}
	return string(Stones[c : c+1])
}

// Stone returns the cell that holds a piece of p's.
func Stone(p cgt.Player) Cell { return Left + Cell(min(p, cgt.Right)) }

// A Board is a rectangle of cells, in two bit planes: Hi marks the pieces, and
// Lo marks the empty squares and Right's pieces. So a blocked square is as if
// off the board, and Lo ^= Hi swaps the colours.
//
// For example, the row "x.o#" has Hi = 0b0101 and Lo = 0b0110, since the first
// square is the lowest bit.
//
// The zero Board has no squares.
type Board struct {
	Lo, Hi uint64 // the first word of each plane
	Frame  *Frame
}

// Size returns the number of rows and of columns.
func (b Board) Size() (rows, cols int) { return b.Frame.shape().Size() }

// At returns the cell in a row and column, counted from 0. All squares off the board are blocked.
func (b Board) At(row, col int) Cell {
	l := b.Layout()
	return l.At(row, col)
}

// A Layout is a [Board] unpacked, so that it can be read and changed whatever its size.
type Layout struct {
	*Shape
	lo, hi Set
}

// Layout unpacks b.
func (b Board) Layout() Layout {
	f := b.Frame
	if f == nil {
		return Layout{Shape: &noShape}
	}
	return Layout{f.shape(), Set{b.Lo, f.lo[0], f.lo[1], f.lo[2]}, Set{b.Hi, f.hi[0], f.hi[1], f.hi[2]}}
}

// Board packs l. It allocates only if l has an open square after its first 64.
func (l *Layout) Board() Board {
	if l.lo.w1|l.lo.w2|l.lo.w3|l.hi.w1|l.hi.w2|l.hi.w3 == 0 {
		return Board{l.lo.w0, l.hi.w0, l.frame}
	}
	return Board{l.lo.w0, l.hi.w0, l.frameWith(l.lo, l.hi)}
}

// Empty returns the empty squares.
func (l *Layout) Empty() Set { return l.lo.Minus(l.hi) }

// Pieces returns the squares that hold a piece of either player's.
func (l *Layout) Pieces() Set { return l.hi }

// Of returns the squares that hold p's pieces.
func (l *Layout) Of(p cgt.Player) Set {
	if p == cgt.Left {
		return l.hi.Minus(l.lo)
	}
	return l.hi.And(l.lo)
}

// Open returns the squares that are not blocked.
func (l *Layout) Open() Set { return l.lo.Or(l.hi) }

// Put makes each of the squares hold c.
func (l *Layout) Put(squares Set, c Cell) {
	lo, hi := l.lo.Minus(squares), l.hi.Minus(squares)
	if c == Empty || c == Right {
		lo = lo.Or(squares)
	}
	if c >= Left {
		hi = hi.Or(squares)
	}
	l.lo, l.hi = lo, hi
}

// Where returns the squares that hold c.
func (l *Layout) Where(c Cell) Set {
	switch c {
	case Empty:
		return l.Empty()
	case Blocked:
		return l.all.Minus(l.Open())
	case Left, Right:
		return l.Of(cgt.Player(c - Left))
	}
	return Set{}
}

// At returns the cell in a row and column. All squares off the board are blocked.
func (l *Layout) At(row, col int) Cell { return l.at(l.Square(row, col)) }

func (l *Layout) at(square Set) Cell {
	switch lo, hi := l.lo.Meets(square), l.hi.Meets(square); {
	case lo && hi:
		return Right
	case hi:
		return Left
	case lo:
		return Empty
	}
	return Blocked
}

// New returns the board with the given rows, whose cells must be in the alphabet.
func New(rows [][]Cell, a Alphabet) (Board, error) {
	if err := a.check(); err != nil || len(rows) == 0 {
		return Board{}, err
	}
	cols := len(rows[0])
	for r, row := range rows {
		if len(row) != cols {
			return Board{}, errors.New(ragged(r, len(row), cols))
		}
	}
	if !fits(len(rows), cols) {
		return Board{}, tooLarge(len(rows), cols)
	}
	l := Layout{Shape: shapeOf(len(rows), cols)}
	for r, row := range rows {
		for c, cell := range row {
			if cell > a.last() {
				return Board{}, errors.New(a.stray(r, c, cell.String()))
			}
			l.Put(l.square(r, c), cell)
		}
	}
	return l.Board(), nil
}

// Blank returns the board of a size on which every square is empty. A size that is
// negative or past the limit panics.
func Blank(rows, cols int) *Layout {
	if rows < 0 || cols < 0 {
		panic(fmt.Errorf("cgt: a board cannot be %dx%d", rows, cols))
	}
	if !fits(rows, cols) {
		panic(fmt.Errorf("cgt: %w", tooLarge(rows, cols)))
	}
	s := shapeOf(rows, cols)
	return &Layout{Shape: s, lo: s.all}
}

// Boards yields every board of a size whose squares hold the given cells. It
// counts with those as its digits and the squares, in reading order, as its
// places, the first square lowest. A negative size has no boards, and one past
// the limit panics.
func Boards(rows, cols int, digits ...Cell) iter.Seq[Board] {
	if rows < 0 || cols < 0 {
		return func(func(Board) bool) {}
	}
	blank := Blank(rows, cols)
	return func(yield func(Board) bool) {
		l := *blank
		l.Put(l.all, digits[0])
		if l.word.stride != 0 {
			countInWord(l.Board(), digits, yield)
			return
		}
		count := make([]int, rows*cols)
		for yield(l.Board()) {
			i := 0
			for ; i < len(count); i++ {
				count[i] = (count[i] + 1) % len(digits)
				l.Put(l.square(i/cols, i%cols), digits[count[i]])
				if count[i] != 0 {
					break
				}
			}
			if i == len(count) {
				return
			}
		}
	}
}

// countInWord is [Boards] for a size that fits a word, from its first board b on.
func countInWord(b Board, digits []Cell, yield func(Board) bool) {
	all := b.Frame.shape().all.w0
	if len(digits) == 2 {
		// Counting in the bits of the squares that hold the second digit is the same, and quicker.
		lo, hi := planeBits(digits[1])
		for ones := uint64(0); yield(Board{b.Lo&^ones | lo&ones, b.Hi&^ones | hi&ones, b.Frame}) && ones != all; {
			ones = (ones - all) & all
		}
		return
	}
	var count [64]int // the digit of each square
	for yield(b) {
		for places := all; ; places &= places - 1 {
			if places == 0 {
				return
			}
			square, digit := places&-places, &count[bits.TrailingZeros64(places)]
			if *digit++; *digit == len(digits) {
				*digit = 0
			}
			lo, hi := planeBits(digits[*digit])
			if b.Lo, b.Hi = b.Lo&^square|lo&square, b.Hi&^square|hi&square; *digit != 0 {
				break
			}
		}
	}
}
