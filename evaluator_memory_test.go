package cgt_test

// Tests of what an Evaluator holds: its budget, and reading and filling its table.

import (
	"maps"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/testkit"
	"github.com/cgt/cgt/rulesets/snort"
)

func TestAFullEvaluatorForgetsAndCarriesOn(t *testing.T) {
	const limit = 256 << 10
	forWorkers(t, func(t *testing.T, workers cgt.Setting) {
		e := cgt.NewEvaluator[scripted](workers, cgt.WithMaxMemory(limit))
		var lines []scripted
		for range 200 {
			lines = append(lines, script(100, countdown))
		}
		values, err := e.AppendValues(t.Context(), nil, lines...)
		require.NoError(t, err)
		for i, g := range lines {
			v, err := e.Simplify(t.Context(), g)
			require.NoError(t, err)
			require.Equal(t, [2]cgt.Value{cgt.Int(100), cgt.Int(100)}, [2]cgt.Value{v, values[i]})
			require.LessOrEqual(t, e.Stats().Memory, int64(limit))
		}
		assert.Less(t, e.Stats().Positions, 101*len(lines)/2)

		_, err = e.Simplify(t.Context(), script(-1, countdown))
		require.ErrorIs(t, err, cgt.ErrLimit)
		assert.ErrorContains(t, err, "out of memory: the most is 262144 bytes")
		assert.Zero(t, e.Stats().Memory)
	})
}

// A word is a position that is mostly text. Left takes off a letter.
type word string

func (w word) AppendOptions(dst []word, p cgt.Player) []word {
	if p == cgt.Left && w != "" {
		dst = append(dst, word(strings.Clone(string(w[1:]))))
	}
	return dst
}

func checkMemoryCount[G cgt.Position[G]](t *testing.T, g G) {
	e, before := cgt.NewEvaluator[G](), testkit.HeapInUse()
	_, err := e.Simplify(t.Context(), g)
	require.NoError(t, err)
	assert.InEpsilon(t, testkit.HeapInUse()-before, int(e.Stats().Memory), 0.5, "%T", g)
}

func TestMemoryIsCountedAboutRight(t *testing.T) {
	checkMemoryCount(t, emptyBoard(4, 5))
	checkMemoryCount(t, snort.MustParse("path(22)")) // mostly the cache of comparisons
	checkMemoryCount(t, word(strings.Repeat("x", 8000)))
}

// The budget must stop one long sum too, in which no position is added.
func TestComparisonsKeepWithinTheBudget(t *testing.T) {
	const limit = 3 << 20
	forWorkers(t, func(t *testing.T, workers cgt.Setting) {
		e, before := cgt.NewEvaluator[snort.Position](workers, cgt.WithMaxMemory(limit)), testkit.HeapInUse()
		if _, err := e.Simplify(t.Context(), snort.MustParse("path(22)")); err != nil {
			require.ErrorIs(t, err, cgt.ErrLimit)
		}
		assert.Less(t, testkit.HeapInUse()-before, limit*3/2)
		runtime.KeepAlive(e)
	})
}

func TestValuesCountTowardsMemory(t *testing.T) {
	var terms strand
	for i := range terms {
		terms[i].knot = &knot{given: true, value: cgt.Sum(hardSum()[3*i : 3*i+3]...)}
	}
	_, err := cgt.Simplify(terms, cgt.WithMaxMemory(200<<10))
	assert.ErrorContains(t, err, "out of memory")
}

func TestWhatOneEvaluatorKnowsAnotherCanRemember(t *testing.T) {
	g := guided[board]{emptyBoard(3, 4)}
	var first, second cgt.Evaluator[guided[board]]
	assert.Empty(t, maps.Collect(first.All()))
	want, err := first.Simplify(t.Context(), g)
	require.NoError(t, err)

	known, plain := maps.Collect(first.All()), new(cgt.Evaluator[board])
	require.Equal(t, want, known[g])
	assert.Less(t, len(known), first.Stats().Positions, "a search leaves some with only bounds")
	for position, v := range first.All() {
		right, err := plain.Simplify(t.Context(), position.g)
		require.NoError(t, err)
		require.Equal(t, right, v)
		second.Remember(position, v)
	}
	second.Remember(g, cgt.Int(99))
	got, err := second.Simplify(t.Context(), g)
	require.NoError(t, err)
	assert.Equal(t, want, got)
	assert.Equal(t, len(known), second.Stats().Positions)
}

func TestRememberSplitsAndNormalises(t *testing.T) {
	var calls [4]int
	var e cgt.Evaluator[heaps]
	e.Remember(heaps{[2]int{0, 6}, true, &calls}, cgt.Int(7))
	e.Remember(heaps{[2]int{4, 5}, true, &calls}, cgt.Int(8))
	assert.Equal(t, map[heaps]cgt.Value{{[2]int{6}, false, &calls}: cgt.Int(-7)}, maps.Collect(e.All()))

	small := cgt.NewEvaluator[nimHeap](cgt.WithMaxPositions(10))
	for n := range 100 {
		small.Remember(nimHeap(n), cgt.Nimber(uint64(n)))
		require.LessOrEqual(t, small.Stats().Positions, 10)
	}
}
