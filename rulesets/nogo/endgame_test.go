package nogo

import (
	"math/bits"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/hooks"
	"github.com/cgt/cgt/internal/testkit"
	"github.com/cgt/cgt/internal/testkit/ruletest"
)

// endgameIn returns the endgame of g, and how many points it would have.
func endgameIn(g Position) (e endgame, points int) {
	w, _ := g.board.Frame.Word()
	left, right := wordMoves(g.board, w)
	if points = bits.OnesCount64(left | right); points <= maxPoints {
		e = endgameOf(g.board, w, left|right)
	}
	return e, points
}

func treeOf[G cgt.Position[G]](t *testing.T, g G) cgt.Form {
	tree, err := cgt.FormOf(t.Context(), g, cgt.WithRulesOnly())
	require.NoError(t, err)
	return tree
}

func checkEndgame(t *testing.T, g Position) {
	e, _ := endgameIn(g)
	want := treeOf(t, g)
	require.True(t, want == treeOf(t, e), "the endgame of %v has another tree", g)
	normal, negated := e.Normalize()
	if negated {
		want = want.Neg()
	}
	require.True(t, want == treeOf(t, normal), "the normalised endgame of %v has another tree", g)
}

func TestAnEndgameHasTheTreeOfEverySmallBoard(t *testing.T) {
	for g := range Boards(2, 3) {
		checkEndgame(t, g)
	}
}

// Play leads to long groups and to squares that nobody can fill, which random boards seldom have.
func TestAnEndgameHasTheTreeOfItsBoardAfterRandomPlay(t *testing.T) {
	sizes, games, intN := ruletest.Sizes("3x3 2x7 4x4 3x6 5x5 1x16 8x8"), 350, ruletest.Source()
	if testkit.Slow() {
		games *= 30
	}
	fullSize := 0
	for i := range games {
		g := MustParse(ruletest.Random(intN, sizes[i%len(sizes)], "........#").String())
		_, points := endgameIn(g)
		for ; points > maxPoints; _, points = endgameIn(g) {
			options := g.AppendOptions(g.AppendOptions(nil, cgt.Left), cgt.Right)
			g = options[intN(len(options))]
		}
		checkEndgame(t, g)
		fullSize += points / maxPoints
	}
	assert.Greater(t, fullSize, games/2)
}

func TestNobodyMovesInTheEndgameOfAGroupWithNoLiberty(t *testing.T) {
	checkEndgame(t, MustParse("xo..|o..."))
}

func TestBoardsThatLookNothingAlikeShareAnEndgame(t *testing.T) {
	normal := func(board string) endgame {
		e, _ := endgameIn(MustParse(board))
		e, _ = e.Normalize()
		return e
	}
	assert.Equal(t, normal("x...o"), normal("xx#o|x.#o|#..o"))
	assert.NotEqual(t, normal("x...o"), normal("x...x"))
}

func TestASearchForTheWinnerIsGivenNoEndgame(t *testing.T) {
	g := MustParse("x..|..o")
	_, _, ok, _ := g.ReduceContext(t.Context(), nil)
	assert.True(t, ok)
	_, _, ok, _ = g.ReduceContext(hooks.ForWinner(t.Context()), nil)
	assert.False(t, ok)
}
