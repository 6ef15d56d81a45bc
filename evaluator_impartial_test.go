package cgt_test

import (
	"math/bits"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/cgt/cgt"
)

// A cram is the free squares of a board on which both players place dominoes
// either way. Its rows are 8 bits apart, and have at most 7 squares.
type cram uint64

func emptyCram(rows, cols int) (c cram) {
	for range rows {
		c = c<<8 | (1<<cols - 1)
	}
	return c
}

func (cram) Impartial() bool { return true }

func (c cram) AppendOptions(dst []cram, _ cgt.Player) []cram {
	for _, step := range [2]int{1, 8} {
		for places := c & (c >> step); places != 0; places &= places - 1 {
			square := places & -places
			dst = append(dst, c&^(square|square<<step))
		}
	}
	return dst
}

// mexByHand is what a user would write without an Evaluator.
func mexByHand(c cram, known map[cram]uint8) uint8 {
	n, ok := known[c]
	if !ok {
		var moves [64]cram
		var seen uint64
		for _, o := range c.AppendOptions(moves[:0], cgt.Left) {
			seen |= 1 << mexByHand(o, known)
		}
		n = uint8(bits.TrailingZeros64(^seen))
		known[c] = n
	}
	return n
}

func TestAnImpartialGameIsValuedByTheMexRule(t *testing.T) {
	forWorkers(t, func(t *testing.T, workers cgt.Setting) {
		e, known := cgt.NewEvaluator[cram](workers), map[cram]uint8{}
		mexByHand(emptyCram(4, 4), known)
		_, err := e.Simplify(t.Context(), emptyCram(4, 4))
		require.NoError(t, err)
		assert.Equal(t, len(known), e.Stats().Positions)
		for c, v := range e.All() {
			require.Equal(t, cgt.Nimber(uint64(known[c])), v)
		}
	})
}

// A lasker is two heaps of Lasker's Nim, in which a move takes from a heap or cuts it in two.
type lasker [2]int

func (lasker) Impartial() bool { return true }

func (l lasker) AppendOptions(dst []lasker, _ cgt.Player) []lasker {
	for n := range l[0] { // only one heap reaches here
		dst = append(dst, lasker{n}, lasker{n, min(n, 1) * (l[0] - n)})
	}
	return dst
}

func (l lasker) AppendComponents(dst []lasker) []lasker {
	for _, n := range l {
		if n > 0 {
			dst = append(dst, lasker{n})
		}
	}
	return dst
}

// The values are those of Nim, with 4k+3 and 4k+4 swapped (Winning Ways, chapter 4).
func TestOptionsOfAnyNumberOfPartsAndNimbersOfAnySize(t *testing.T) {
	forWorkers(t, func(t *testing.T, workers cgt.Setting) {
		e := cgt.NewEvaluator[lasker](workers)
		for n := 150; n > 0; n-- {
			v, err := e.Simplify(t.Context(), lasker{n})
			require.NoError(t, err)
			require.Equal(t, cgt.Nimber(uint64(n+[4]int{-1, 0, 0, 1}[n%4])), v, n)
		}
	})
}

// A boast is a position that says it is impartial while its number is 2.
type boast struct{ scripted }

func (b boast) Impartial() bool { return b.n == 2 }

func (b boast) AppendOptions(dst []boast, p cgt.Player) []boast {
	for _, o := range b.scripted.AppendOptions(nil, p) {
		dst = append(dst, boast{o})
	}
	return dst
}

func TestAFalseClaimToBeImpartial(t *testing.T) {
	g := boast{script(2, countdown)}
	_, err := cgt.Simplify(g)
	require.EqualError(t, err, "cgt: position square 2 says that it is impartial, but has an option that is not")
	v, err := cgt.Simplify(g, cgt.WithRulesOnly())
	require.NoError(t, err)
	assert.Equal(t, cgt.Int(2), v)
}

// BenchmarkImpartial evaluates Cram with nothing but its moves.
func BenchmarkImpartial(b *testing.B) {
	for name, c := range map[string]cram{"4x4": emptyCram(4, 4), "4x5": emptyCram(4, 5), "5x5": emptyCram(5, 5)} {
		b.Run(name+"/by hand", func(b *testing.B) { cold(b, func() { mexByHand(c, map[cram]uint8{}) }) })
		b.Run(name+"/evaluator", func(b *testing.B) {
			cold(b, func() {
				_, err := cgt.Simplify(c)
				require.NoError(b, err)
			})
		})
	}
}

// Some beans are a heap of Nim, or one from which a move takes at most three. It returns a slice of its own.
type beans struct {
	size  int32
	isNim bool
	_     [3]byte
}

func (beans) Impartial() bool { return true }

func (h beans) AppendOptions(_ []beans, _ cgt.Player) (options []beans) {
	for n := h.size - 1; n >= 0 && (h.isNim || n >= h.size-3); n-- {
		options = append(options, beans{size: n, isNim: h.isNim})
	}
	return options
}

func TestAPlainImpartialGameHasNimbersOfAnySize(t *testing.T) {
	e := cgt.NewEvaluator[beans]()
	for h, want := range []uint64{1001 % 4, 150} {
		v, err := e.Simplify(t.Context(), []beans{{size: 1001}, {size: 150, isNim: true}}[h])
		require.NoError(t, err)
		assert.Equal(t, cgt.Nimber(want), v)
	}
}

// A wheel is a token that is moved on round 1000 squares.
type wheel uint64

func (wheel) Impartial() bool                                   { return true }
func (r wheel) AppendOptions(dst []wheel, _ cgt.Player) []wheel { return append(dst, (r+1)%1000) }

func TestACycleOfAPlainImpartialGameIsReported(t *testing.T) {
	_, err := cgt.Simplify(wheel(0))
	assert.ErrorIs(t, err, cgt.ErrLoopy)
}
