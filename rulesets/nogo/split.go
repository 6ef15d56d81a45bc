package nogo

import (
	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/grid"
)

// links joins all open neighbours but stones of opposite colours, which are walls to each other.
func links(l *grid.Layout) grid.Links {
	return l.Within(l.Open().Minus(l.Of(cgt.Left))).Or(l.Within(l.Open().Minus(l.Of(cgt.Right))))
}

// breathes reports whether every group has a liberty.
func breathes(l *grid.Layout) bool { return l.Region(l.Empty(), links(l)) == l.Open() }

// AppendComponents appends parts of the board that can never affect each
// other, each with the rest of the board blocked. A wall of one colour does
// not split a board, since its liberties on one side decide who may play on
// the other. Where stones of opposite colours meet, it does.
func (g Position) AppendComponents(dst []Position) []Position {
	if w, ok := g.board.Frame.Word(); ok {
		return g.appendWordComponents(dst, w)
	}
	l := g.board.Layout()
	if !breathes(&l) {
		return dst
	}
	for region := range l.Regions(links(&l)) {
		if region.And(l.Empty()).Len() > 1 { // nobody can fill the last liberty of a part
			dst = append(dst, pack(l.Only(region)))
		}
	}
	return dst
}

// appendWordComponents is AppendComponents on a board that fits a word.
func (g Position) appendWordComponents(dst []Position, w grid.Word) []Position {
	b, start := g.board, len(dst)
	empty := b.Lo &^ b.Hi
	x, o := empty|b.Of(cgt.Left), empty|b.Of(cgt.Right)
	east, south := x&w.West(x)|o&w.West(o), x&w.North(x)|o&w.North(o)
	for rest := x | o; rest != 0; {
		region := w.Region(rest&-rest, east, south)
		switch liberties := region & empty; {
		case liberties == 0:
			return dst[:start]
		case liberties&(liberties-1) != 0:
			dst = append(dst, Position{b.Only(region)})
		}
		rest &^= region
	}
	return dst
}

// Normalize returns one board for all that differ by a blocked border, a
// symmetry of the square or a swap of colours, which negates. Only the colour
// and the liberties of a group matter, so from a connected board that fits a
// machine word it also drops stones that add no liberty and join no others.
func (g Position) Normalize() (n Position, negated bool) {
	b, wasRow := g.board, isRow(g.board)
	w, fits := b.Frame.Word()
	switch east, south := w.Within(b.Lo | b.Hi); {
	case wasRow:
		b = leanRow(b)
	case fits && east != 0 && south != 0: // and so it will not turn out to be a row
		b = lean(b, w)
	}
	n.board, negated = b.Normalize(grid.Colours)
	if _, fitsNow := n.board.Frame.Word(); fitsNow == fits && isRow(n.board) == wasRow {
		return n, negated
	}
	n, again := n.Normalize()
	return n, negated != again
}

// lean returns b, less the loose ends of groups that have no liberty of their own.
// One goes only if its neighbour is no such end, so a group never vanishes.
func lean(b grid.Board, w grid.Word) grid.Board {
	for breathing := w.Beside(b.Lo &^ b.Hi); b.Hi&^breathing != 0; {
		east, south := stoneLinks(b, w)
		west, north := east<<1, w.South(south)
		ends := (east ^ west ^ south ^ north) &^ (east&west | south&north) &^ breathing
		if ends &^= linkedTo(w, ends, east, south); ends == 0 {
			break
		}
		b = b.Only(^ends)
	}
	return b
}
