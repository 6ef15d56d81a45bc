// Package domineering is the game of Domineering, on boards of any shape.
//
// The players take turns to place a domino on two empty squares that share a
// side. Left places hers vertically and Right places his horizontally. Whoever
// cannot move loses. A covered square is written and treated as a blocked one.
package domineering

import (
	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/grid"
)

// AppendOptions appends the board after each of p's moves, in reading order.
func (g Position) AppendOptions(dst []Position, p cgt.Player) []Position {
	if w, ok := g.frame.Word(); ok {
		east, south := w.Within(g.empty)
		if p == cgt.Left {
			return g.appendMoves(dst, side{south, w.Stride()})
		}
		return g.appendMoves(dst, side{east, 1})
	}
	if d, ok := g.frame.Double(); ok {
		east, south := d.Within(g.pair())
		if p == cgt.Left {
			return g.appendWideMoves(dst, wideSide{south, d.Stride()})
		}
		return g.appendWideMoves(dst, wideSide{east, 1})
	}
	l, d := g.layout(), grid.Axis(p)
	for first := range l.Empty().And(l.Step(l.Empty(), d.Opposite())).Squares() {
		next := l
		next.Put(first.Or(l.Step(first, d)), grid.Blocked)
		dst = append(dst, pack(&next))
	}
	return dst
}

// appendMoves appends the board, which must fit a word, after a domino in each of the slots.
func (g Position) appendMoves(dst []Position, s side) []Position {
	for slots := s.slots; slots != 0; slots &= slots - 1 {
		a := slots & -slots
		dst = append(dst, Position{empty: g.empty ^ (a | s.next(a)), frame: g.frame})
	}
	return dst
}

// AppendComponents appends each region of two or more empty squares, with the
// rest of the board blocked. No domino can lie in two regions.
func (g Position) AppendComponents(dst []Position) []Position {
	w, ok := g.frame.Word()
	if !ok {
		return g.appendLargeComponents(dst)
	}
	east, south := w.Within(g.empty)
	for rest := east | south; rest != 0; {
		region := w.Region(rest&-rest, east, south)
		dst, rest = append(dst, Position{empty: region, frame: g.frame}), rest&^region
	}
	return dst
}

func (g Position) appendLargeComponents(dst []Position) []Position {
	if d, ok := g.frame.Double(); ok {
		east, south := d.Within(g.pair())
		return g.appendWideRegions(dst, d, east, south)
	}
	l := g.layout()
	for region := range l.Regions(l.Within(l.Empty())) {
		dst = append(dst, pack(l.Only(region)))
	}
	return dst
}

// Normalize returns one board for all that differ by a blocked border or a
// symmetry of the square. Transposing a board negates it.
func (g Position) Normalize() (n Position, negated bool) {
	if g.frame.IsTile() {
		n.empty, n.frame, negated = grid.NormalizeTile(g.empty, g.frame)
		return n, negated
	}
	empty, frame, negated := grid.NormalizeBare(g.pair(), g.frame)
	return Position{empty.W0, empty.W1, frame}, negated
}
