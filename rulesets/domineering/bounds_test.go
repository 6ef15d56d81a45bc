package domineering_test

import (
	"iter"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/testkit"
	"github.com/cgt/cgt/internal/testkit/ruletest"
	"github.com/cgt/cgt/rulesets/domineering"
)

// randomBoards yields count boards, of each of the sizes in turn, with squares drawn from the letters.
func randomBoards(count int, sizes, letters string) iter.Seq[domineering.Position] {
	if testkit.Slow() {
		count *= 10
	}
	return func(yield func(domineering.Position) bool) {
		all, intN := ruletest.Sizes(sizes), ruletest.Source()
		for i := range count {
			if !yield(domineering.MustParse(ruletest.Random(intN, all[i%len(all)], letters).String())) {
				return
			}
		}
	}
}

// An unbounded is a board that is split and normalised, but knows no theorem.
type unbounded struct{ g domineering.Position }

func appendUnbounded(dst []unbounded, boards []domineering.Position) []unbounded {
	for _, g := range boards {
		dst = append(dst, unbounded{g})
	}
	return dst
}

func (u unbounded) AppendOptions(dst []unbounded, p cgt.Player) []unbounded {
	return appendUnbounded(dst, u.g.AppendOptions(nil, p))
}

func (u unbounded) AppendComponents(dst []unbounded) []unbounded {
	return appendUnbounded(dst, u.g.AppendComponents(nil))
}

func (u unbounded) Normalize() (unbounded, bool) {
	g, negated := u.g.Normalize()
	return unbounded{g}, negated
}

func TestBoundsHoldOfExactValues(t *testing.T) {
	var e cgt.Evaluator[unbounded]
	isLarge := func(g domineering.Position) bool { return strings.Count(g.String(), ".") > 19 }
	for name, boards := range map[string]iter.Seq[domineering.Position]{
		"every small board":      domineering.Boards(3, 5),
		"bands":                  randomBoards(200, "5x5 4x6 6x4 3x8", "...#"),
		"counting":               randomBoards(100, "2x9 9x2 3x17", "..#"),
		"bands for one player":   randomBoards(60, "3x13 14x3", "...##"),
		"two words and a matrix": randomBoards(100, "9x9 7x12 12x10", "..###"),
	} {
		count, tight := 0, 0
		for g := range boards {
			if slices.ContainsFunc(g.AppendComponents(nil), isLarge) {
				continue
			}
			v, err := e.Simplify(t.Context(), unbounded{g})
			require.NoError(t, err)
			for _, bounds := range []func() (lo, hi cgt.Value, ok bool){g.Bounds, g.CountingBounds} {
				if lo, hi, ok := bounds(); !ok || !lo.LessEq(v) || !v.LessEq(hi) {
					t.Fatalf("%v is worth %v, but its bounds are %v, %v, %v", g, v, lo, hi, ok)
				}
			}
			// The widest bounds would hold too.
			lo, _, _ := g.Bounds()
			if count++; v.Stop(cgt.Right).Sub(lo.Stop(cgt.Right)).Float64() <= 0.5 {
				tight++
			}
		}
		assert.Greater(t, 8*tight, count, name)
	}
}

// A blocked row below a band makes a board whose lower bound is that of the band alone.
func TestLongBandsAreBoundedClosely(t *testing.T) {
	var e cgt.Evaluator[domineering.Position]
	for band := range randomBoards(60, "2x8 2x11 2x12", ".......#") {
		v, err := e.Simplify(t.Context(), band)
		require.NoError(t, err)
		_, length := band.Size()
		blocked := ruletest.NewPlain(1, length, func(int, int) byte { return '#' })
		lo, _, _ := domineering.MustParse(band.String() + "|" + blocked.String()).Bounds()
		assert.True(t, lo.LessEq(v), band)
		assert.LessOrEqual(t, v.Stop(cgt.Left).Sub(lo.Stop(cgt.Left)).Float64(), 2.0, band)
	}
}

// Four bands of 7x2 are each 1/2 ± 1 for Right, and their switches cancel.
func TestBandsSettleAnEmptyBoard(t *testing.T) {
	_, hi, _ := domineering.MustParse("7x8").Bounds()
	assert.Equal(t, cgt.RightWins, hi.Outcome())
}

func TestATileHasTheBoundsOfAnyBoard(t *testing.T) {
	for _, letters := range []string{".#", "...#", ".......#"} {
		for g := range randomBoards(500, "3x3 3x8 8x3 5x7 7x6 8x8", letters) {
			wantLo, wantHi, _ := g.BandBounds()
			lo, hi, ok := g.Bounds()
			require.True(t, ok && lo == wantLo && hi == wantHi, g)
		}
	}
}

func TestASmallBoardEvaluatesNoBands(t *testing.T) {
	for size, small := range map[string]bool{"3x3": true, "4x6": true, "3x10": true, "5x5": false, "4x7": false} {
		domineering.ForgetBands()
		_, err := cgt.Simplify(domineering.MustParse(size))
		require.NoError(t, err)
		assert.Equal(t, small, domineering.ForgetBands() == 0, size)
	}
}
