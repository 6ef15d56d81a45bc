package konane

import (
	"iter"

	"github.com/cgt/cgt/board/grid"
	"github.com/cgt/cgt/play"
)

// A Position is a board of Konane, of any shape up to 256 squares. It is
// immutable, and == compares boards square by square. The zero Position has no
// squares. It has all the methods of [grid.Position], such as AppendOptions, At and Picture.
type Position struct{ grid.Embedded[Position, rules] }

func wrap(g grid.Position[rules]) (p Position) {
	p.Position = g
	return p
}

// A Cell is what a square holds. It prints as it is written in a board.
type Cell = grid.Cell

// What a square can hold.
const (
	Empty   Cell = grid.Empty   // written .
	Blocked Cell = grid.Blocked // written #
	Left    Cell = grid.Left    // Left's stone, written x
	Right   Cell = grid.Right   // Right's stone, written o
)

// New returns the board with the given rows, top first. They must be of one
// length. Past the limit on size, the error matches [cgt.ErrLimit].
func New(rows [][]Cell) (Position, error) {
	g, err := grid.New(rules{}, rows)
	return wrap(g), err
}

// Parse reads a board such as "xo.|.ox". Rows are joined by "|" or line ends,
// with "." for an empty square, "#" for a blocked one, "x" for Left's stone and
// "o" for Right's. Spaces are ignored, ".^5" and "(.#)^5" repeat, and "4x5" is
// an empty board of 4 rows.
//
// An error wraps a [*cgt.SyntaxError], and gives the row and column or the
// limit.
func Parse(s string) (Position, error) {
	g, err := grid.Parse(rules{}, s)
	return wrap(g), err
}

// MustParse is [Parse] for text that is known to be good. It panics on an error.
func MustParse(s string) Position { return wrap(grid.MustParse(rules{}, s)) }

// Boards yields all 3^(rows*cols) boards of a size that have no blocked square.
// The order is that of counting, with [Empty], [Left] and [Right] as the digits
// and the top left square as the lowest place, row by row. Boards panics past
// the limit on size, with an error that matches [cgt.ErrLimit].
func Boards(rows, cols int) iter.Seq[Position] {
	boards := grid.Boards(rules{}, rows, cols)
	return func(yield func(Position) bool) {
		boards(func(g grid.Position[rules]) bool {
			var p Position // as wrap makes it, with one copy fewer
			p.Position = g
			return yield(p)
		})
	}
}

// Ruleset returns the game for [play.Parse] and the command.
func Ruleset() play.Ruleset {
	return grid.RulesetOf(rules{}, wrap, func(p Position) grid.Board { return p.Board })
}
