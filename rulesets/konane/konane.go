// Package konane is the Hawaiian game of Konane, on boards of any shape.
//
// A move jumps one of your stones along a row or column, over an enemy stone
// next to it and into the empty square beyond, and removes the enemy stone.
// The stone may go on jumping in the same direction, and may stop after any
// jump. It cannot turn. Whoever cannot move loses.
//
// The stones need not stand in a chequered pattern, and the opening removal of
// two stones is no part of the rules here: write the board as it is after that.
//
// A move is named by where the stone starts and ends, as in "a1-c1". Columns are
// lettered from the left, and rows numbered from the bottom.
package konane

import (
	"github.com/cgt/cgt"
	"github.com/cgt/cgt/board/grid"
	"github.com/cgt/cgt/play"
)

type rules struct{}

func (rules) Spec() *grid.Spec { return &spec }

var spec = grid.Spec{
	Name:     "konane",
	Listed:   []Cell{Empty, Left, Right},
	Symmetry: grid.Mirrors | grid.Transpose | grid.SwapPieces,
	Split:    split,
	Estimate: estimate,
	MoveName: moveName,
	Help: play.Help{Example: "xo.|ox.", Summary: "jump over enemy stones", Rules: `
One of your stones jumps along a row or column, over an enemy stone and into the empty square beyond,
and that stone is removed. It may go on jumping in the same direction, and may stop after any jump.
The move a1-c1 takes a stone from a1 to c1.`},
}

func (rules) AppendMoves(dst []grid.Board, b grid.Board, p cgt.Player) []grid.Board {
	own, enemies, empty := b.Where(grid.Piece(p)), b.Where(grid.Piece(p.Opponent())), b.Where(Empty)
	for d := range grid.Rook {
		for to := range b.Step(b.Step(own, d).And(enemies), d).And(empty).Squares() {
			over := b.Step(to, d.Opposite())
			for vacated := b.Step(over, d.Opposite()); to.Any(); to = b.Step(over, d).And(empty) {
				vacated = vacated.Or(over)
				dst = append(dst, b.With(vacated, Empty).With(to, grid.Piece(p)))
				over = b.Step(to, d).And(enemies)
			}
		}
	}
	return dst
}

// estimate takes whoever has more jumps to be ahead. The opponent's count for more,
// since each is a reply that a search has to refute.
func estimate(b grid.Board, p cgt.Player) float64 {
	own, enemies, empty := b.Where(grid.Piece(p)), b.Where(grid.Piece(p.Opponent())), b.Where(Empty)
	jumps, replies := 0, 0
	for d := range grid.Rook {
		open := b.Step(empty, d.Opposite())
		jumps += b.Step(own, d).And(enemies).And(open).Len()
		replies += b.Step(enemies, d).And(own).And(open).Len()
	}
	return 0.2*float64(jumps) - 0.8*float64(replies)
}

func moveName(from, to grid.Board, p cgt.Player) string {
	before, after := from.Where(grid.Piece(p)), to.Where(grid.Piece(p))
	return from.Name(before.Minus(after)) + "-" + from.Name(after.Minus(before))
}

var byJumps = grid.ByTriples("xo.", "..x", "ox.", "..o")

// split blocks the squares that are too far for any stone to reach, and then finds
// the parts that no chain of jumps can join. A gap alone does not split a board.
func split(dst []grid.Board, b grid.Board) []grid.Board {
	if rows, cols := b.Size(); max(rows, cols) <= 5 { // too small for that to pay
		return byJumps(dst, b)
	}
	stones, empty := b.Where(Left).Or(b.Where(Right)), b.Where(Empty)
	far := empty.Minus(b.Beside(stones))
	if !far.Any() {
		return byJumps(dst, b)
	}
	for steps := travel(stones.Len()); steps > 1 && far.Any(); steps-- {
		far = far.Minus(b.Beside(empty.Minus(far)))
	}
	return byJumps(dst, b.With(far, Blocked))
}

// travel returns how many steps from n stones any of them can get.
//
// This is the argument of Conway's soldiers. Let a stone weigh 1, and take on
// the weight of each that it captures. To land d steps away it jumps from at
// least d-2 over a stone at least d-1 away, so the weights that it takes to go
// 0, 1, 2, ... steps are at least 1, 2, 3, 5, 8, ...
func travel(n int) (steps int) {
	for last, weight := 1, 2; weight <= n; last, weight = weight, last+weight {
		steps++
	}
	return steps
}
