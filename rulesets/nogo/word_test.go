package nogo

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/cgt/cgt/internal/grid"
)

// The boards include those on which a group has no liberty, and groups whose liberties lie far apart.
func TestWordMovesAgreeWithTheGeneralOnesOnEverySmallBoard(t *testing.T) {
	for _, size := range [][2]int{{3, 3}, {2, 5}, {1, 10}} {
		for b := range grid.Boards(size[0], size[1], grid.Empty, grid.Left, grid.Right) {
			w, _ := b.Frame.Word()
			l := b.Layout()
			left, right := wordMoves(b, w)
			if want := moves(&l); want != [2]grid.Set{grid.Pair{W0: left}.Set(), grid.Pair{W0: right}.Set()} {
				require.Failf(t, "the moves differ", "on %v they are %#x and %#x, and should be %v", b, left, right, want)
			}
		}
	}
}
