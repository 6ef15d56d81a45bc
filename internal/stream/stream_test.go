package stream

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/cgt/cgt"
)

// An integer is a position that is worth its number.
type integer int

const (
	slowOne   integer = 3003 // outlasts its batch, whose later positions are then taken again
	faultyOne integer = 9003
)

func (n integer) AppendOptions(dst []integer, _ cgt.Player) []integer { return append(dst, n) }

func (n integer) Reduce(dst []integer) (cgt.Value, []integer, bool) {
	if n == slowOne {
		time.Sleep(batchTimeout + batchTime)
	}
	return cgt.Int(int(n)), dst, n != faultyOne
}

func TestRecalledPositionsKeepTheirPlaces(t *testing.T) {
	noteOf := func(n integer) uint16 { return uint16(n % 3) }
	recall := func(notes []uint16, first int64) {
		for i := range notes {
			notes[i] = noteOf(integer(first) + integer(i))
		}
	}
	integers := func(yield func(integer) bool) {
		for n := integer(0); yield(n); {
			n++
		}
	}
	for _, workers := range []int{1, 3} {
		var next integer
		for b, err := range Batches(t.Context(), integers, recall, []cgt.Setting{cgt.WithWorkers(workers)}) {
			if err != nil {
				require.ErrorIs(t, err, cgt.ErrLoopy)
				assert.Equal(t, []integer{faultyOne}, b.Positions)
				break
			}
			values := b.Values
			for i, n := range b.Positions {
				require.Equal(t, next, n)
				require.Equal(t, noteOf(n), b.Notes[i])
				if next++; b.Notes[i] == 0 {
					require.Equal(t, cgt.Int(int(n)), values[0])
					values = values[1:]
				}
			}
			require.Empty(t, values)
		}
		assert.Equal(t, faultyOne, next)
	}
}
