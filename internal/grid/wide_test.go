package grid

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

// TestWideAgreesWithLayout edits boards at random, from empty ones on, through every way of packing them.
func TestWideAgreesWithLayout(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, size := range [][2]int{{5, 5}, {7, 9}, {9, 9}, {8, 12}, {10, 10}, {11, 11}, {8, 16}, {16, 8}, {2, 40}, {12, 12}} {
		for round := range 8 {
			l := Blank(size[0], size[1])
			b := l.Wide()
			for range 80 {
				square, c := l.square(r.IntN(l.rows), r.IntN(l.cols)), Blocked
				if round%2 == 0 {
					c = Cell(r.IntN(4))
				}
				l.Put(square, c)
				b.Put(square, c)
				require.True(t, b == l.Wide() && b.Layout() == *l && b.Where(c) == l.Where(c), l.Board())
				kept := b
				kept.Keep(l.Empty())
				require.True(t, kept == l.Only(l.Empty()).Wide(), l.Board())
				for _, sym := range []Symmetry{Axes, Square} {
					var want, got Wide
					wantNegated, negated := want.setAnyNormal(&b, sym), got.SetNormal(&b, sym)
					require.True(t, got == want && negated == wantNegated, l.Board())
				}
			}
		}
	}
}
