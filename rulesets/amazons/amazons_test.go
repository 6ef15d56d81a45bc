package amazons_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/board/grid"
	"github.com/cgt/cgt/cgttest"
	"github.com/cgt/cgt/internal/testkit"
	"github.com/cgt/cgt/internal/testkit/ruletest"
	"github.com/cgt/cgt/rulesets/amazons"
)

type point = ruletest.Point

var ruleset = ruletest.Grid[amazons.Position]{
	Name: "amazons", Parse: amazons.Parse, New: amazons.New, Boards: amazons.Boards,
	Symmetry: grid.SwapPieces, Narrow: true, Moves: plainMoves, Letters: "....###xo",
	Playable:   ruletest.Sizes("3x3 2x4 2x5 1x10 9x1"),
	Exhaustive: ruletest.Sizes("0x0 1x1 2x3"),
}

func plainMoves(b ruletest.Plain, p cgt.Player) (moves []ruletest.Plain) {
	lines := func(b ruletest.Plain, from point) (squares []point) {
		for _, d := range ruletest.Queen {
			for s := from.Plus(d); b.At(s) == '.'; s = s.Plus(d) {
				squares = append(squares, s)
			}
		}
		return squares
	}
	for _, from := range b.Find("xo"[p]) {
		for _, to := range lines(b, from) {
			moved := b.With('.', from).With("xo"[p], to)
			for _, arrow := range lines(moved, to) {
				moves = append(moves, moved.With('#', arrow))
			}
		}
	}
	return moves
}

func TestMain(m *testing.M) { testkit.Main(m) }

func TestRuleset(t *testing.T) { ruleset.Run(t) }

func TestContract(t *testing.T) {
	positions := rapid.Custom(func(t *rapid.T) amazons.Position {
		return ruleset.Draw(rapid.Uint64().Draw(t, "seed"))
	})
	cgttest.CheckRuleset(t, positions, cgttest.WithSameTrees(), cgttest.WithMaxPositions(100))
}

func TestValues(t *testing.T) {
	ruleset.Check(t, map[string]string{
		"x.^15|(.^16|)^15": "255",
		".^100o.^100o":     "-200",
		".#.|#x#|###":      "1", // a defective territory
		"x#|#.":            "1",
		"xo":               "0",
	})
}

func TestTerritoriesAgreeWithTheRules(t *testing.T) {
	bare := cgt.NewEvaluator[amazons.Position](cgt.WithRulesOnly())
	intN, reduced := ruletest.Source(), 0
	const boards = 300
	for range boards {
		b := ruletest.Random(intN, point{Row: 3, Col: 3}, "......###x")
		g := amazons.MustParse(b.String())
		if known, _, ok := g.Reduce(nil); ok {
			want, err := bare.Simplify(t.Context(), g)
			assert.NoError(t, err)
			assert.Equal(t, want, known, g)
			reduced++
		}
	}
	assert.Greater(t, reduced, boards/4)
}

func FuzzParse(f *testing.F) { ruleset.Fuzz(f) }

func BenchmarkSimplify(b *testing.B) {
	ruleset.Benchmark(b, "x......|o......", "x...#|.#...|...o.")
}

func TestOnlyBoardsWithSomeRoomAreSearched(t *testing.T) {
	assert.False(t, ruletest.IsSearched(t, amazons.MustParse("x..|..#|..o")))
	for _, s := range []string{"x..|...|..o", "...|xo.|...", "x...o|....#", "x.#.|....|#.#o", "x...o....", "xo...|....x"} {
		assert.True(t, ruletest.IsSearched(t, amazons.MustParse(s)), s)
	}
}

func TestPicture(t *testing.T) {
	assert.Equal(t, "2x3; 0,0 blue stone; 0,2 gray tile; 1,2 red stone", ruletest.DescribePicture(t, amazons.MustParse("x.#|..o")))
	assert.Equal(t, "0x0", ruletest.DescribePicture(t, amazons.Position{}))
}

func TestMoveNames(t *testing.T) {
	assert.Equal(t, []string{"a1-b1/a1", "a1-b1/c1", "a1-c1/a1", "a1-c1/b1"}, ruletest.MoveNames(t, amazons.MustParse("x.."), cgt.Left))
}
