package domineering

import (
	"fmt"
	"iter"
	"math/rand/v2"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/board/grid"
	"github.com/cgt/cgt/draw"
	"github.com/cgt/cgt/internal/alike"
	planes "github.com/cgt/cgt/internal/grid"
	"github.com/cgt/cgt/internal/picture"
	"github.com/cgt/cgt/internal/text"
)

// A Position is a board of Domineering, of any shape up to 256 squares. It is
// immutable, and == compares boards square by square. The zero Position has no
// squares.
type Position struct {
	// The fields are those of a wide board without its plane of pieces, which makes tables smaller.
	empty, more uint64 // the first 64 squares, and the next
	frame       *planes.Frame
}

func from(b planes.Board) Position { return narrow(b.Wide()) }

func narrow(b planes.Wide) Position { return Position{b.Lo.W0, b.Lo.W1, b.Frame} }

func pack(l *planes.Layout) Position { return narrow(l.Wide()) }

func (g Position) layout() planes.Layout {
	b := planes.Wide{Lo: g.pair(), Frame: g.frame}
	return b.Layout()
}

// A Cell is what a square holds. It prints as it is written in a board.
type Cell = grid.Cell

// What a square can hold.
const (
	Empty   Cell = grid.Empty   // written .
	Blocked Cell = grid.Blocked // written #
)

const letters = planes.Bare

// listed has the cells that Boards and Vary use.
var listed = []Cell{Empty, Blocked}

// New returns the board with the given rows, top first. They must be of one
// length. Past the limit on size, the error matches [cgt.ErrLimit].
func New(rows [][]Cell) (Position, error) {
	b, err := planes.New(rows, letters)
	return from(b), text.From("domineering", err)
}

// Parse reads a board such as "..#|...". Rows are joined by "|" or line ends,
// with "." for an empty square and "#" for a blocked one. Spaces are ignored,
// ".^5" and "(.#)^5" repeat, and "4x5" is an empty board of 4 rows.
//
// An error wraps a [*cgt.SyntaxError], and gives the row and column or the
// limit.
func Parse(s string) (Position, error) {
	b, err := letters.Parse(s)
	return from(b), err
}

// MustParse is [Parse] for text that is known to be good. It panics on an error.
func MustParse(s string) Position { return text.Must(Parse(s)) }

// Boards yields all 2^(rows*cols) boards of a size. The order is that of
// counting, with [Empty] and [Blocked] as the digits and the top left square as
// the lowest place, row by row. Boards panics past the limit on size, with an
// error that matches [cgt.ErrLimit].
func Boards(rows, cols int) iter.Seq[Position] {
	boards := planes.Boards(rows, cols, listed...)
	if rows*cols <= 64 { // and so no board needs repacking
		return func(yield func(Position) bool) {
			boards(func(b planes.Board) bool { return yield(Position{empty: b.Lo, frame: b.Frame}) })
		}
	}
	return alike.Wrapped(boards, from)
}

// Size returns the number of rows and of columns.
func (g Position) Size() (rows, cols int) { return g.layout().Size() }

// At returns what a square holds, counting from 0 at the top left. Squares off
// the board are [Blocked].
func (g Position) At(row, col int) Cell {
	l := g.layout()
	return l.At(row, col)
}

// Equal reports whether g == h.
func (g Position) Equal(h Position) bool { return g == h }

// String returns the board as [Parse] reads it, with its rows joined by "|".
func (g Position) String() string { return letters.Format(g.layout()) }

// GoString returns Go source for g: a call of [MustParse].
func (g Position) GoString() string { return fmt.Sprintf("domineering.MustParse(%q)", g.String()) }

// MarshalText returns the text of [Position.String].
func (g Position) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// AppendText appends the text of [Position.String].
func (g Position) AppendText(dst []byte) ([]byte, error) {
	return planes.AppendBare(dst, g.pair(), g.frame), nil
}

// UnmarshalText reads data as [Parse] does. On an error it leaves g as it was.
func (g *Position) UnmarshalText(data []byte) error { return text.Unmarshal(g, data, Parse) }

// GobEncode gives package encoding/gob the text of [Position.MarshalText].
func (g Position) GobEncode() ([]byte, error) { return g.MarshalText() }

// GobDecode reads what [Position.GobEncode] wrote.
func (g *Position) GobDecode(data []byte) error { return g.UnmarshalText(data) }

// Picture returns the board for [draw.Position], with covered squares grey.
func (g Position) Picture() draw.Picture { return picture.OfBoard(g.layout(), letters) }

// Loopfree reports true: every move covers two squares.
func (Position) Loopfree() bool { return true }

// MoveName names p's move by the two squares of the domino, such as "b1b2".
// Columns are lettered from the left, and rows numbered from the bottom.
func (g Position) MoveName(p cgt.Player, to Position) string {
	return letters.MoveName(g.layout(), to.layout(), p)
}

// Vary returns g with one small random change, for a search among positions.
func (g Position) Vary(r *rand.Rand) Position { return pack(planes.Vary(g.layout(), r, listed...)) }

// Cycle returns g with the next [Cell] in one square, as a click in an editor does.
func (g Position) Cycle(row, col int) Position { return pack(letters.Cycle(g.layout(), row, col)) }
