package grid

import (
	"fmt"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/draw"
	"github.com/cgt/cgt/internal/alike"
	planes "github.com/cgt/cgt/internal/grid"
	"github.com/cgt/cgt/internal/picture"
	"github.com/cgt/cgt/internal/text"
)

// A Position is a board under some rules. It is a [cgt.Position], and has each of
// the optional methods, which do what the [Spec] of its rules declares.
type Position[R Rules] struct {
	Rules R
	Board Board
}

// AppendOptions appends the position after each of p's moves.
func (g Position[R]) AppendOptions(dst []Position[R], p cgt.Player) []Position[R] {
	return alike.Append(dst, g.Rules, func(dst []Board) []Board { return g.Rules.AppendMoves(dst, g.Board, min(p, cgt.Right)) })
}

// AppendComponents appends the parts that [Spec].Split finds, or g itself if there is none.
func (g Position[R]) AppendComponents(dst []Position[R]) []Position[R] {
	split := g.Rules.Spec().Split
	if split == nil {
		return append(dst, g)
	}
	if alike.OfOneSize[Position[R], Board]() { // every option is split, so the usual case is spared two calls
		return alike.Slice[Position[R]](split(alike.Slice[Board](dst), g.Board))
	}
	return alike.Append(dst, g.Rules, func(dst []Board) []Board { return split(dst, g.Board) })
}

// Normalize returns one position for all that differ by [Spec].Symmetry.
func (g Position[R]) Normalize() (n Position[R], negated bool) {
	n.Rules = g.Rules
	negated = n.Board.wide.SetNormal(&g.Board.wide, planes.Symmetry(g.Rules.Spec().Symmetry))
	return n, negated
}

// Reduce applies [Spec].Reduce. If there is none, ok is false.
func (g Position[R]) Reduce(dst []Position[R]) (known cgt.Value, rest []Position[R], ok bool) {
	reduce := g.Rules.Spec().Reduce
	if reduce == nil {
		return known, dst, false
	}
	rest = alike.Append(dst, g.Rules, func(dst []Board) []Board {
		known, dst, ok = reduce(dst, g.Board)
		return dst
	})
	return known, rest, ok
}

// AppendCandidates appends the options that [Spec].Candidates lists, or all if there is none.
func (g Position[R]) AppendCandidates(dst []Position[R], p cgt.Player) []Position[R] {
	candidates := g.Rules.Spec().Candidates
	if candidates == nil {
		return g.AppendOptions(dst, p)
	}
	return alike.Append(dst, g.Rules, func(dst []Board) []Board { return candidates(dst, g.Board, min(p, cgt.Right)) })
}

// Bounds returns what [Spec].Bounds does. If there is none, ok is false.
func (g Position[R]) Bounds() (lo, hi cgt.Value, ok bool) {
	if bounds := g.Rules.Spec().Bounds; bounds != nil {
		return bounds(g.Board)
	}
	return lo, hi, false
}

// Estimate returns what [Spec].Estimate does, or 0 if there is none.
func (g Position[R]) Estimate(p cgt.Player) float64 {
	if estimate := g.Rules.Spec().Estimate; estimate != nil {
		return estimate(g.Board, min(p, cgt.Right))
	}
	return 0
}

// Estimates reports whether there is a [Spec].Estimate. If not, g is evaluated as
// if it were no [cgt.Estimator].
func (g Position[R]) Estimates() bool { return g.Rules.Spec().Estimate != nil }

// Impartial reports whether the game is declared to be impartial.
func (g Position[R]) Impartial() bool { return g.Rules.Spec().Impartial }

// Loopfree reports true unless the game is declared to be loopy.
func (g Position[R]) Loopfree() bool { return !g.Rules.Spec().Loopy }

// MoveName names p's move to an option. Unless there is a [Spec].MoveName, the name
// lists the squares that change, as [Board.Name] calls them:
//
//	c3        a piece of p's is put on c3
//	b2-b3     a piece of p's goes from b2 to b3, and replaces what was there
//	a1-c1:b1  the same, and b1 is emptied
//	d1-d7/g7  the same, and g7 is blocked
//	c3=c4     a piece of p's is put on c3, and one of the opponent's on c4
//	a1b1      in a game without pieces, a1 and b1 are blocked
//	pass      nothing changes
func (g Position[R]) MoveName(p cgt.Player, to Position[R]) string {
	spec := g.Rules.Spec()
	if spec.MoveName != nil {
		return spec.MoveName(g.Board, to.Board, min(p, cgt.Right))
	}
	return spec.alphabet().MoveName(g.Board.wide.Layout(), to.Board.wide.Layout(), p)
}

// Size returns the number of rows and of columns.
func (g Position[R]) Size() (rows, cols int) { return g.Board.Size() }

// At returns what a square holds, counting from 0 at the top left. Squares off the
// board are [Blocked].
func (g Position[R]) At(row, col int) Cell { return g.Board.At(row, col) }

// Equal reports whether g == h.
func (g Position[R]) Equal(h Position[R]) bool { return g == h }

// String returns the board as [Parse] reads it, with its rows joined by "|".
func (g Position[R]) String() string { return g.Rules.Spec().alphabet().Format(g.Board.wide.Layout()) }

// GoString returns Go source for g: a call of MustParse in the package that has the ruleset's name.
func (g Position[R]) GoString() string {
	return fmt.Sprintf("%s.MustParse(%q)", g.Rules.Spec().Name, g.String())
}

// MarshalText returns the text of [Position.String], which leaves out any fields of the rules.
func (g Position[R]) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText reads a board as [Parse] does, under the rules that g already has.
// On an error it leaves g as it was.
func (g *Position[R]) UnmarshalText(data []byte) error {
	return text.Unmarshal(g, data, func(s string) (Position[R], error) { return Parse(g.Rules, s) })
}

// GobEncode gives package encoding/gob the text of [Position.MarshalText].
func (g Position[R]) GobEncode() ([]byte, error) { return g.MarshalText() }

// GobDecode reads what [Position.GobEncode] wrote.
func (g *Position[R]) GobDecode(data []byte) error { return g.UnmarshalText(data) }

// Picture returns the board for [draw.Position]. Blocked squares are grey, Left's
// pieces blue, Right's red and those of neither player green. Pieces show their
// letters, unless those are x and o.
func (g Position[R]) Picture() draw.Picture {
	return picture.OfBoard(g.Board.wide.Layout(), g.Rules.Spec().alphabet())
}
