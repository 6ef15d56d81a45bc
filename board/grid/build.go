package grid

import (
	"iter"
	"math/rand/v2"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/alike"
	"github.com/cgt/cgt/internal/anygame"
	planes "github.com/cgt/cgt/internal/grid"
	"github.com/cgt/cgt/internal/text"
	"github.com/cgt/cgt/play"
)

// Parse reads a position of the given rules, such as "x.o|.#." or "4x5". An error
// in the text wraps a [*cgt.SyntaxError], and gives the row and column or the limit.
// An error from [Spec].Check is wrapped as it is.
func Parse[R Rules](rules R, s string) (Position[R], error) {
	b, err := rules.Spec().alphabet().Parse(s)
	if err != nil {
		return Position[R]{Rules: rules}, err
	}
	return checked(rules, b)
}

// MustParse is [Parse] for text that is known to be good. It panics on an error.
func MustParse[R Rules](rules R, s string) Position[R] { return text.Must(Parse(rules, s)) }

// New returns the position with the given rows, top first. They must be of one
// length. Past the limit on size, the error matches [cgt.ErrLimit].
func New[R Rules](rules R, rows [][]Cell) (Position[R], error) {
	b, err := planes.New(rows, rules.Spec().alphabet())
	if err != nil {
		return Position[R]{Rules: rules}, text.From(rules.Spec().Name, err)
	}
	return checked(rules, b)
}

func checked[R Rules](rules R, b planes.Board) (Position[R], error) {
	g := Position[R]{rules, Board{b.Wide()}}
	if err := rules.Spec().check(g.Board); err != nil {
		return Position[R]{Rules: rules}, text.From(rules.Spec().Name, err)
	}
	return g, nil
}

// Boards yields every position of a size. The order is that of counting, with the
// cells of [Spec].Listed as the digits and the top left square as the lowest place,
// row by row. Boards panics past the limit on size, with an error that matches [cgt.ErrLimit].
func Boards[R Rules](rules R, rows, cols int) iter.Seq[Position[R]] {
	spec := rules.Spec()
	boards := planes.Boards(rows, cols, spec.listed()...)
	return func(yield func(Position[R]) bool) {
		g := Position[R]{Rules: rules}
		boards(func(b planes.Board) bool {
			g.Board.wide.Set(b)
			// This is spec.check, without copying the board where there is no Check.
			return spec.Check != nil && spec.Check(g.Board) != nil || yield(g)
		})
	}
}

// Random returns a position of a size, with a random cell of [Spec].Listed on each
// square. A square stays empty if [Spec].Check refuses its cell. Random panics at a
// size that is negative or past the limit.
//
// The function intN returns a number from 0 to n-1. It may be [rand.IntN], or draw from
// a property-testing library, whose shrinking then leads to the first of the cells.
func Random[R Rules](rules R, rows, cols int, intN func(n int) int) Position[R] {
	spec := rules.Spec()
	b, cells := Board{planes.Blank(rows, cols).Wide()}, spec.listed()
	for square := range b.Where(Empty).Squares() {
		if next := b.With(square, cells[intN(len(cells))]); spec.check(next) == nil {
			b = next
		}
	}
	return Position[R]{rules, b}
}

// varyTries is how many changes Vary tries before it gives up.
const varyTries = 1000

// Vary returns g with one small random change, for a search among positions: a square
// gets another cell of [Spec].Listed, or two squares are exchanged. The size stays.
// If it finds no change that [Spec].Check allows, it returns g.
func (g Position[R]) Vary(r *rand.Rand) Position[R] {
	spec := g.Rules.Spec()
	for range varyTries {
		if b := (Board{planes.Vary(g.Board.wide.Layout(), r, spec.listed()...).Wide()}); spec.check(b) == nil {
			return Position[R]{g.Rules, b}
		}
	}
	return g
}

// Cycle returns g with the next cell in one square, of those that the letters and
// [Spec].Check allow there, or the first after the last. It is what a click does in an
// editor. Off the board it changes nothing.
func (g Position[R]) Cycle(row, col int) Position[R] {
	spec, b := g.Rules.Spec(), g.Board
	for range Right {
		if b.wide = spec.alphabet().Cycle(b.wide.Layout(), row, col).Wide(); spec.check(b) == nil {
			return Position[R]{g.Rules, b}
		}
	}
	return g
}

// Ruleset returns the game as [play.Parse] and the command need it: its name, help
// and text, and its boards by size, with their symmetries. Options are applied after those.
func Ruleset[R Rules](rules R, o ...play.Option[Position[R]]) play.Ruleset {
	return RulesetOf(rules, func(g Position[R]) Position[R] { return g }, func(g Position[R]) Board { return g.Board }, o...)
}

// RulesetOf is [Ruleset] for a position type P of the ruleset's own. The function wrap makes
// a P, and board returns its board.
func RulesetOf[P cgt.Position[P], R Rules](rules R, wrap func(Position[R]) P, board func(P) Board, o ...play.Option[P]) play.Ruleset {
	spec := rules.Spec()
	parse := func(s string) (P, error) {
		g, err := Parse(rules, s)
		return wrap(g), err
	}
	boards := func(rows, cols int) iter.Seq[P] { return alike.Wrapped(Boards(rules, rows, cols), wrap) }
	leads := func(g P, upToSign bool) bool { return planes.Leads(board(g), planes.Symmetry(spec.Symmetry), upToSign) }
	help := spec.Help
	help.Rules += "\n" + spec.alphabet().Help()
	r := play.NewRuleset(spec.Name, parse, append([]play.Option[P]{play.WithBoards(boards), play.WithSymmetries(leads)}, o...)...)
	if spec.Check == nil && len(o) == 0 { // either may change which boards are listed
		r = play.Ruleset(anygame.Ruleset(r).WithCounting(planes.Symmetry(spec.Symmetry).Counting(spec.listed())))
	}
	return r.WithHelp(help).WithLayout(play.Grid)
}
