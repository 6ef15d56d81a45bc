package strip

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/cgt/cgt/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

func build(cells []Cell) Strip {
	var b Builder
	for _, c := range cells {
		b.Append(c, 1)
	}
	return b.Strip()
}

func trimmed(cells []Cell) []Cell {
	for len(cells) > 0 && cells[len(cells)-1] == Empty {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// rows favours the lengths at which a strip changes its representation.
var rows = rapid.Custom(func(t *rapid.T) []Cell {
	n := rapid.OneOf(rapid.IntRange(0, 200), rapid.IntRange(maxShort-1, maxShort+2)).Draw(t, "length")
	longest := rapid.SampledFrom([]int{2, 10, 70}).Draw(t, "longest run")
	var cells []Cell
	for len(cells) < n {
		c := rapid.SampledFrom([]Cell{Empty, Left, Right, Both}).Draw(t, "cell")
		cells = append(cells, slices.Repeat([]Cell{c}, rapid.IntRange(1, longest).Draw(t, "run"))...)
	}
	return cells[:n]
})

func TestStripAgreesWithASlice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cells := rows.Draw(t, "cells")
		s := build(cells)
		require.Equal(t, len(cells), s.Len())
		for i, c := range slices.Concat([]Cell{Empty}, cells, []Cell{Empty}) {
			require.Equal(t, c, s.At(i-1))
		}
		var joined []Cell
		for r := range s.Runs {
			require.True(t, r.Start == len(joined) && r.Len() > 0 && (r.Start == 0 || cells[r.Start-1] != r.Cell))
			joined = append(joined, slices.Repeat([]Cell{r.Cell}, r.Len())...)
		}
		require.True(t, slices.Equal(cells, joined))

		other := slices.Clone(cells)
		slices.Reverse(other)
		require.True(t, build(other) == s.Reverse())
		require.Equal(t, s != s.Reverse(), s.Less(s.Reverse()) != s.Reverse().Less(s))
		for i, c := range cells {
			other[i] = [...]Cell{Empty, Right, Left, Both}[c]
		}
		require.True(t, build(other) == s.Swap())
		slices.Reverse(other)
		require.True(t, build(other) == s.Mirror())
		require.True(t, build(trimmed(cells)) == s.Trim())

		j := rapid.IntRange(0, len(cells)).Draw(t, "j")
		i := rapid.IntRange(0, j).Draw(t, "i")
		require.True(t, build(cells[i:j]) == s.Slice(i, j))
		for c := range Both + 1 {
			require.Equal(t, i+slices.Index(slices.Concat(cells[i:], []Cell{c}), c), s.Index(c, i))
			require.Equal(t, len(cells)-1-s.Reverse().Index(c, 0), s.LastIndex(c))
		}
		if j < len(cells) && cells[j] != Empty {
			slid := slices.Concat(cells[:i], cells[i+1:j+1], []Cell{Empty}, cells[j+1:])
			require.True(t, build(trimmed(slid)) == s.Trim().Slide(i, j))
		}
		if _, _, ok := s.Planes(); ok {
			require.True(t, build(slices.Concat(cells[:i], cells[j:])) == s.Without(1<<j-1<<i))
		}
		if i < j && j < len(cells) && cells[j] == Empty {
			cells[i], cells[j] = Empty, cells[i]
			require.True(t, build(cells) == s.Move(i, j))
		}
	})
}

func TestListsOfRunsOfEveryLength(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// A run's length takes a second byte from 32 squares on, and a third from 4096.
		lengths := rapid.SliceOfN(rapid.SampledFrom([]int{1, 1, 2, 31, 31, 32, 33, 4095, 4095, 4096}), 1, 60).Draw(t, "lengths")
		var b Builder
		var cells []Cell
		for i, n := range lengths {
			b.Append(Cell(i%4), n)
			cells = append(cells, slices.Repeat([]Cell{Cell(i % 4)}, n)...)
		}
		s := b.Strip()
		require.Equal(t, len(cells), s.Len())
		for r := range s.Runs {
			require.True(t, s.At(r.Start) == r.Cell && s.At(r.End-1) == r.Cell)
		}
		from, to := rapid.IntRange(0, len(cells)-1).Draw(t, "from"), rapid.IntRange(0, len(cells)).Draw(t, "to")
		piece := cells[from]
		if cells[from] = Empty; to < len(cells) {
			cells[to] = piece
		}
		require.True(t, build(cells) == s.Move(from, to))
	})
}

func TestSlideOfTheLastPiece(t *testing.T) {
	for n := maxShort - 1; n <= maxShort+2; n++ {
		gap := make([]Cell, n)
		s := build(append(gap, Right))
		require.True(t, build(append(gap[1:], Right)) == s.Slide(n-1, n), n)
		require.True(t, Strip{} == s.Slide(n, n), n)
	}
}
