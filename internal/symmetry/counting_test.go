package symmetry

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/cgt/cgt/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

// slowOriginal turns a board over, square by square, in every way that keeps its size, its pieces and its value.
func slowOriginal(c Counting, rows, cols, n int) int {
	least := n
	for m := range SwapsPieces {
		if c.Group>>m&1 == 0 || m&Transposes != 0 && rows != cols {
			continue
		}
		board, rest := make([][]int, rows), n
		for r := range board {
			board[r] = make([]int, cols)
		}
		for i := range rows * cols {
			if m&Transposes != 0 {
				board[i%cols][i/cols] = rest % c.Digits
			} else {
				board[i/cols][i%cols] = rest % c.Digits
			}
			rest /= c.Digits
		}
		if m&FlipsRows != 0 {
			slices.Reverse(board)
		}
		image := 0
		for _, row := range slices.Backward(board) {
			if m&FlipsColumns == 0 {
				slices.Reverse(row)
			}
			for _, digit := range row {
				image = image*c.Digits + digit
			}
		}
		least = min(least, image)
	}
	return least
}

func TestOriginalsAreTheLeastImages(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		generators := rapid.SliceOfN(rapid.IntRange(0, int(motions)-1), 0, 2).Draw(t, "generators")
		all := []Motion{Motion(rapid.IntRange(1, 3).Draw(t, "flip"))}
		for _, m := range generators {
			all = append(all, Motion(m))
		}
		c := Counting{rapid.IntRange(2, 4).Draw(t, "digits"), Generate(all...)}
		rows, cols := rapid.IntRange(1, 3).Draw(t, "rows"), rapid.IntRange(1, 5).Draw(t, "cols")
		o := c.Originals(rows, cols)
		first := rapid.Uint32Range(0, o.Boards-1).Draw(t, "first")
		got := make([]uint32, min(1500, o.Boards-first))
		o.Fill(got, first)
		for i, original := range got {
			require.Equal(t, slowOriginal(c, rows, cols, int(first)+i), int(original))
		}
	})
}

func TestBoardsWithNoOriginals(t *testing.T) {
	mirrors := Counting{2, Generate(FlipsRows, FlipsColumns)}
	assert.NotNil(t, mirrors.Originals(1, 31))
	assert.Nil(t, mirrors.Originals(4, 8), "too many to number")
	assert.Nil(t, Counting{}.Originals(2, 2))
	assert.Nil(t, Counting{3, Generate(FlipsRows | SwapsPieces | Negates)}.Originals(2, 2))
	assert.Nil(t, Counting{2, Generate(Transposes)}.Originals(2, 3))
}
