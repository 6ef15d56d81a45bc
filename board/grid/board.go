package grid

import (
	"iter"

	"github.com/cgt/cgt"
	planes "github.com/cgt/cgt/internal/grid"
)

// A Cell is what a square holds. A ruleset allows the first two, three or four of
// the constants, and chooses their letters in [Spec].Letters. A Cell prints as its
// usual letter. It is the same type as the Cell of each ruleset on a grid.
type Cell = planes.Cell

// What a square can hold.
const (
	Empty   Cell = iota // written .
	Blocked             // written #; out of play, like the squares off the board
	Left                // written x; a piece of Left's, or of neither player if the ruleset has no Right
	Right               // written o; a piece of Right's
)

// Piece returns the cell that holds a piece of p's.
func Piece(p cgt.Player) Cell { return planes.Stone(p) }

// A Direction is one of the eight in which a queen moves. North is towards the first row.
type Direction uint8

// The directions.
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

// Counts of directions, to range over: "for d := range grid.Rook" gives East,
// West, South and North, and Queen adds the diagonals.
const (
	Rook  Direction = 4
	Queen Direction = 8
)

// Opposite returns the direction that undoes d.
func (d Direction) Opposite() Direction { return Direction(planes.Direction(d).Opposite()) }

// Axis returns South for Left and East for Right, for games in which Left plays
// vertically and Right horizontally.
func Axis(p cgt.Player) Direction { return Direction(planes.Axis(p)) }

// A Board is a rectangle of up to 256 squares. It is immutable, and == compares
// boards square by square. The zero Board has no squares.
//
// Rules work on whole sets of squares at once, at the cost of a few machine
// instructions. No method that returns a Board or a [Set] allocates on a board of up
// to 128 squares. Boards share what their further squares hold, so on a larger one only
// a new pattern of those allocates.
type Board struct{ wide planes.Wide }

// Size returns the number of rows and of columns.
func (b Board) Size() (rows, cols int) { return b.wide.Frame.Size() }

// At returns what a square holds, counting from 0 at the top left. Squares off the
// board are [Blocked].
func (b Board) At(row, col int) Cell {
	l := b.wide.Layout()
	return l.At(row, col)
}

// Where returns the squares that hold c.
func (b Board) Where(c Cell) Set { return Set{b.wide.Where(c)} }

// With returns b with c in each of the squares.
func (b Board) With(squares Set, c Cell) Board {
	b.wide.Put(squares.bits, c)
	return b
}

// Only returns b with every other square blocked.
func (b Board) Only(squares Set) Board {
	b.wide.Keep(squares.bits)
	return b
}

// Square returns the set of one square, or the empty set if that is off the board.
func (b Board) Square(row, col int) Set { return Set{b.wide.Shape().Square(row, col)} }

// Locate returns the row and column of the first of the squares in reading order,
// or -1 and -1 if there are none.
func (b Board) Locate(squares Set) (row, col int) { return b.wide.Shape().Locate(squares.bits) }

// Name returns the names of the squares, run together, as in "c3" or "a1b1". As in
// chess, columns are lettered from the left and rows are numbered from the bottom.
// The column after z is aa.
func (b Board) Name(squares Set) string { return b.wide.Shape().Name(squares.bits) }

// Step moves each of the squares one step in direction d, and drops those that
// leave the board. What the squares hold makes no difference.
func (b Board) Step(squares Set, d Direction) Set {
	return Set{b.wide.Frame.Step(squares.bits, planes.Direction(d))}
}

// Beside returns the squares that share a side with one of the given squares.
func (b Board) Beside(squares Set) Set { return Set{b.wide.Frame.Beside(squares.bits)} }

// Regions yields the connected parts of a set, in which squares that share a side are joined.
func (b Board) Regions(squares Set) iter.Seq[Set] {
	return func(yield func(Set) bool) {
		s := b.wide.Shape()
		links := s.Within(squares.bits)
		for rest := squares.bits; rest.Any(); {
			region := s.Region(rest.First(), links)
			if !yield(Set{region}) {
				return
			}
			rest = rest.Minus(region)
		}
	}
}

// Normalize returns the same board for all that the symmetries turn into each other.
// If negated is true, it is an image of b in which the players are exchanged.
func (b Board) Normalize(s Symmetry) (n Board, negated bool) {
	negated = n.wide.SetNormal(&b.wide, planes.Symmetry(s))
	return n, negated
}

// String returns the rows, in the usual letters of the cells, joined by "|".
func (b Board) String() string { return planes.Stones.Format(b.wide.Layout()) }

// A Set is a set of squares. It has a meaning only on boards of the size that it
// came from. The zero Set is empty, and == compares sets.
type Set struct{ bits planes.Set }

// Or returns the union of s and t.
func (s Set) Or(t Set) Set { return Set{s.bits.Or(t.bits)} }

// And returns the intersection of s and t.
func (s Set) And(t Set) Set { return Set{s.bits.And(t.bits)} }

// Minus returns the squares of s that are not in t.
func (s Set) Minus(t Set) Set { return Set{s.bits.Minus(t.bits)} }

// Any reports whether s has a square.
func (s Set) Any() bool { return s.bits.Any() }

// Len returns the number of squares.
func (s Set) Len() int { return s.bits.Len() }

// Squares yields each square of s as a set of its own, in reading order.
func (s Set) Squares() iter.Seq[Set] {
	return func(yield func(Set) bool) {
		for rest := s.bits; rest.Any(); {
			square := rest.First()
			if !yield(Set{square}) {
				return
			}
			rest = rest.Minus(square)
		}
	}
}
