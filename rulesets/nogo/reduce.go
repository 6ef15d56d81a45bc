package nogo

import (
	"context"
	"math/bits"
	"sync"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/grid"
	"github.com/cgt/cgt/internal/hooks"
)

// endgameBytes is what the values of endgames may take.
const endgameBytes = 4 << 20

var endgames = sync.OnceValue(func() *cgt.Evaluator[endgame] {
	return cgt.NewEvaluator[endgame](cgt.WithWorkers(1), cgt.WithMaxMemory(endgameBytes))
})

// Reduce gives the value of an endgame, as a [cgt.Reducer]: a board on which at most six squares can still
// be played. It leaves alone a single row, and a board that does not fit a machine word.
//
// Such a game depends only on which of those squares are neighbours, and which are the liberties of each group.
// Many boards agree in that, so Reduce evaluates it in their place, and keeps up to 4 MB of those values for all callers.
func (g Position) Reduce(dst []Position) (known cgt.Value, rest []Position, ok bool) {
	known, rest, ok, _ = g.ReduceContext(context.Background(), dst)
	return known, rest, ok
}

// ReduceContext is [Position.Reduce] as a [cgt.ContextReducer]. It reports false to package solve,
// which plays an endgame out sooner than its value could be found.
func (g Position) ReduceContext(ctx context.Context, dst []Position) (known cgt.Value, rest []Position, ok bool, err error) {
	w, ok := g.board.Frame.Word()
	if !ok || isRow(g.board) || hooks.IsForWinner(ctx) {
		return known, dst, false, nil
	}
	left, right := wordMoves(g.board, w)
	if bits.OnesCount64(left|right) > maxPoints {
		return known, dst, false, nil
	}
	known, err = endgames().Simplify(ctx, endgameOf(g.board, w, left|right))
	return known, dst, err == nil, err
}

// endgameOf returns the endgame of a board on which only these squares can be played.
func endgameOf(b grid.Board, w grid.Word, live uint64) (e endgame) {
	if live == 0 {
		return e // as when a group has no liberty
	}
	empty := b.Lo &^ b.Hi
	points := func(squares uint64) (set uint8) {
		if squares&^live != 0 {
			set = lasting
		}
		for squares &= live; squares != 0; squares &= squares - 1 {
			set |= 1 << (bits.OnesCount64(live&(squares&-squares-1)) % 8)
		}
		return set
	}
	var beside uint64
	for rest, i := live, 0; rest != 0; rest, i = rest&(rest-1), i+1 {
		beside |= uint64(points(w.Beside(rest&-rest)&empty)) << (8 * i & 63)
	}
	east, south := stoneLinks(b, w)
	campOf := func(p cgt.Player) camp {
		c := camp{liberties: beside}
		for rest := b.Of(p) & w.Beside(live); rest != 0; {
			group := w.Region(rest&-rest, east, south)
			liberties := points(w.Beside(group) & empty)
			c.liberties |= grid.Spread(uint64(liberties&^lasting)) * uint64(liberties) &^ diagonal
			c.fatal |= supersets[liberties]
			rest &^= group
		}
		return c
	}
	return endgame{campOf(cgt.Left), campOf(cgt.Right)}.settled()
}
