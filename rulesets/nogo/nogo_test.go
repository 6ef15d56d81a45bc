package nogo_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/board/grid"
	"github.com/cgt/cgt/cgttest"
	"github.com/cgt/cgt/internal/testkit"
	"github.com/cgt/cgt/internal/testkit/ruletest"
	"github.com/cgt/cgt/rulesets/nogo"
)

type point = ruletest.Point

var ruleset = ruletest.Grid[nogo.Position]{
	Name: "nogo", Parse: nogo.Parse, New: nogo.New, Boards: nogo.Boards,
	Symmetry: grid.SwapPieces, Narrow: true, Moves: plainMoves, Letters: ".....xxoo#",
	Playable:   ruletest.Sizes("3x3 2x5 3x4 1x11 10x1"),
	Exhaustive: ruletest.Sizes("0x0 1x1 1x8 3x3"),
}

func plainMoves(b ruletest.Plain, p cgt.Player) (moves []ruletest.Plain) {
	var breathes func(b ruletest.Plain, s point) bool
	breathes = func(b ruletest.Plain, s point) bool {
		return slices.ContainsFunc(ruletest.Rook, func(d point) bool { return b.At(s.Plus(d)) == '.' }) ||
			slices.ContainsFunc(ruletest.Rook, func(d point) bool {
				return b.At(s.Plus(d)) == b.At(s) && breathes(b.With('#', s), s.Plus(d))
			})
	}
	for _, s := range b.Find('.') {
		next := b.With("xo"[p], s)
		if !slices.ContainsFunc(append(next.Find('x'), next.Find('o')...), func(s point) bool { return !breathes(next, s) }) {
			moves = append(moves, next)
		}
	}
	return moves
}

func TestMain(m *testing.M) { testkit.Main(m) }

func TestRuleset(t *testing.T) { ruleset.Run(t) }

func TestContract(t *testing.T) {
	positions := rapid.Custom(func(t *rapid.T) nogo.Position {
		return ruleset.Draw(rapid.Uint64().Draw(t, "seed"))
	})
	cgttest.CheckRuleset(t, positions, cgttest.WithSameTrees(), cgttest.WithMaxPositions(100))
}

func TestValues(t *testing.T) {
	ruleset.Check(t, map[string]string{
		"x":            "0",
		"..#x":         "0", // a group without a liberty stops all play
		"..#^70x":      "0",
		".x.":          "1",
		".x^200.":      "1",
		"(.xo.#)^50..": "*",
	})
}

func TestOnlyOppositeColoursSplitABoard(t *testing.T) {
	for board, parts := range map[string]int{"..xx..": 1, "..xo..": 2, "..xo.": 1, "..x^70o..": 2, "..x..|..x..": 1} {
		assert.Len(t, nogo.MustParse(board).AppendComponents(nil), parts, board)
	}
}

func TestNormalizeShortensGroups(t *testing.T) {
	a, _ := nogo.MustParse("xxx..ooo.").Normalize()
	b, _ := nogo.MustParse(".|o|.|.|x").Normalize()
	assert.Equal(t, a, b)
}

func FuzzParse(f *testing.F) { ruleset.Fuzz(f) }

func BenchmarkSimplify(b *testing.B) {
	ruleset.Benchmark(b, "3x4", "1x16")
}

func TestPicture(t *testing.T) {
	assert.Equal(t, "2x3; 0,0 blue stone; 0,2 gray tile; 1,2 red stone", ruletest.DescribePicture(t, nogo.MustParse("x.#|..o")))
	assert.Equal(t, "0x0", ruletest.DescribePicture(t, nogo.Position{}))
}

func TestMoveNames(t *testing.T) {
	assert.Equal(t, []string{"b2", "c2", "a1", "b1"}, ruletest.MoveNames(t, nogo.MustParse("x..|..#"), cgt.Right))
}

func TestNormalizeDropsAStoneThatOnlyClosesAnEye(t *testing.T) {
	normal := func(s string) nogo.Position {
		n, _ := nogo.MustParse(s).Normalize()
		return n
	}
	assert.Equal(t, normal(".x..o."), normal("xx.x..oo.o"))
	assert.NotEqual(t, normal(".o.."), normal("x.o.."))
	assert.NotEqual(t, normal("..x.."), normal("x..x.."))
}

func TestLinesAndOpenBoardsDoubtTheirEstimates(t *testing.T) {
	for board, want := range map[string]bool{"0x0": true, "2x2": true, "x..o|....|.x..|....": true, "x..o|....|....|....": false, "1x9": false, "9x1": false} {
		assert.Equal(t, want, nogo.MustParse(board).Estimates(), board)
	}
}
