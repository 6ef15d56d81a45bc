package cgt_test

// Searching must change nothing but the time, however bad the guesses that guide it.

import (
	"context"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/rulesets/nogo"
)

// A knot is one position of a random game, whose options are sums of earlier knots and their negatives.
type knot struct {
	options [2][]strand
	guesses [2]float64
	given   bool          // by Reduce, and not by moves
	equal   *strand       // Reduce gives a knot as these parts, plus what is left over
	slack   *[2]cgt.Value // how far its bounds lie below and above it
	value   cgt.Value
	listed  *int // counts how often its moves are listed, unless it is nil
}

// A strand is the sum of up to three knots.
type strand [3]struct {
	knot    *knot
	negated bool
}

func (s strand) AppendOptions(dst []strand, p cgt.Player) []strand {
	k := s[0].knot // only one knot, as it is, reaches here
	if k.listed != nil {
		*k.listed++
	}
	return append(dst, k.options[p]...)
}

func (s strand) AppendComponents(dst []strand) []strand {
	for _, part := range s {
		if part.knot != nil {
			dst = append(dst, strand{part})
		}
	}
	return dst
}

func (s strand) Normalize() (strand, bool) { return strand{{knot: s[0].knot}}, s[0].negated }

func (s strand) Reduce(dst []strand) (cgt.Value, []strand, bool) {
	k := s[0].knot
	if k.equal != nil {
		return k.value.Sub(k.equal.value()), append(dst, *k.equal), true
	}
	return k.value, dst, k.given
}

func (s strand) Bounds() (lo, hi cgt.Value, ok bool) {
	k := s[0].knot
	if k.slack == nil {
		return lo, hi, false
	}
	return k.value.Sub(k.slack[0]), k.value.Add(k.slack[1]), true
}

func (s strand) Estimate(p cgt.Player) float64 { return s[0].knot.guesses[p] }

func (s strand) value() (sum cgt.Value) {
	for _, part := range s {
		switch {
		case part.knot == nil:
		case part.negated:
			sum = sum.Sub(part.knot.value)
		default:
			sum = sum.Add(part.knot.value)
		}
	}
	return sum
}

// tangle returns the knots of a random game, each with the value that New and Add give it.
func tangle(r *rand.Rand, leaves []cgt.Value, size int) (knots []strand) {
	for _, v := range leaves {
		knots = append(knots, strand{{knot: &knot{given: true, value: v}}})
	}
	small := len(knots) + 6 // sums of later ones grow too large
	for range size {
		k := new(knot)
		var values [2][]cgt.Value
		for p := range k.options {
			k.guesses[p] = []float64{r.NormFloat64(), r.NormFloat64(), 0, math.NaN(), math.Inf(1), math.Inf(-1)}[r.IntN(6)]
			for range min(r.IntN(12), 1+r.IntN(7)) {
				o := knots[len(knots)-1-r.IntN(1+r.IntN(len(knots)))]
				if r.IntN(3) == 0 {
					for i := range 2 + r.IntN(2) {
						o[i] = knots[r.IntN(min(small, len(knots)))][0]
					}
				}
				for i := range o {
					o[i].negated = r.IntN(2) == 0
				}
				k.options[p], values[p] = append(k.options[p], o), append(values[p], o.value())
			}
		}
		k.value = cgt.New(values[cgt.Left], values[cgt.Right])
		switch slacks := []cgt.Value{{}, cgt.Int(1), cgt.Int(2)}; r.IntN(8) {
		case 0:
			k.slack = &[2]cgt.Value{slacks[r.IntN(3)], slacks[r.IntN(3)]}
		case 1:
			// It becomes one of its options, less a number.
			if len(k.options[cgt.Left]) > 0 {
				k.equal = &k.options[cgt.Left][0]
				k.value = k.equal.value().Sub(slacks[r.IntN(3)])
			}
		}
		knots = append(knots, strand{{knot: k}})
	}
	return knots
}

func TestAnyGuessesGiveTheSameValues(t *testing.T) {
	leaves := rapid.Map(rapid.SampledFrom([]string{
		"0", "*", "^", "*2", "1", "-3", "1/2", "5/8", "+-1", "{3|1*}", "Tiny(1)",
		"10000000000000000000000", "{1/2^(70)|0}",
	}), cgt.MustParse)
	forWorkers(t, func(t *testing.T, workers cgt.Setting) {
		rapid.Check(t, func(t *rapid.T) {
			r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
			knots := tangle(r, rapid.SliceOfN(leaves, 1, 4).Draw(t, "leaves"), 50)
			// One evaluator serves them all, so what a search learnt is put to new uses.
			e := cgt.NewEvaluator[strand](workers)
			for i := len(knots) - 1; i >= 0; i -= 1 + r.IntN(8) {
				v, err := e.Simplify(t.Context(), knots[i])
				require.NoError(t, err)
				require.Equal(t, knots[i].value(), v, "knot %d", i)
			}
		})
	})
}

func TestASearchStaysOutOfHugeValues(t *testing.T) {
	for _, text := range []string{"*1000000000000", "1000000000000", "-1/2^(80)", "^1000000"} {
		huge := cgt.MustParse(text)
		leaf := strand{{knot: &knot{given: true, value: huge}}}
		one := strand{{knot: &knot{options: [2][]strand{{{}}, nil}}}}
		star := strand{{knot: &knot{options: [2][]strand{{{}}, {{}}}}}}
		v, err := cgt.Simplify(strand{{knot: &knot{options: [2][]strand{{one, leaf, star}, {star, one, leaf}}}}})
		require.NoError(t, err)
		options := []cgt.Value{huge, cgt.Int(1), cgt.Star()}
		assert.Equal(t, cgt.New(options, options), v, text)
	}
}

// A guided position is another with a guess that tells nothing.
type guided[G cgt.Position[G]] struct{ g G }

func (guided[G]) Estimate(cgt.Player) float64 { return 0 }

func (g guided[G]) String() string { return fmt.Sprint(g.g) }

func (g guided[G]) AppendOptions(dst []guided[G], p cgt.Player) []guided[G] {
	for _, o := range g.g.AppendOptions(nil, p) {
		dst = append(dst, guided[G]{o})
	}
	return dst
}

func TestASearchSparesPositions(t *testing.T) {
	g := dominoes(1<<20 - 1)
	all, few := cgt.NewEvaluator[dominoes](cgt.WithRulesOnly()), cgt.NewEvaluator[dominoes]()
	want, err := all.Simplify(t.Context(), g)
	require.NoError(t, err)
	got, err := few.Simplify(t.Context(), g)
	require.NoError(t, err)
	assert.Equal(t, want, got)
	assert.Less(t, few.Stats().Positions, all.Stats().Positions/3)
}

// A loopfree position is another that says no more than that play ends.
type loopfree struct {
	board
	says bool
}

func (g loopfree) Loopfree() bool { return g.says }

func (g loopfree) AppendOptions(dst []loopfree, p cgt.Player) []loopfree {
	var few [32]board
	for _, o := range g.board.AppendOptions(few[:0], p) {
		dst = append(dst, loopfree{o, g.says})
	}
	return dst
}

// positionsOf returns the value of g, and how many positions that took.
func positionsOf[G cgt.Position[G]](t *testing.T, g G, s ...cgt.Setting) (cgt.Value, int) {
	e := cgt.NewEvaluator[G](s...)
	v, err := e.Simplify(t.Context(), g)
	require.NoError(t, err)
	return v, e.Stats().Positions
}

func TestALoopfreeGameIsSearched(t *testing.T) {
	g := emptyBoard(4, 5)
	want, all := positionsOf(t, g)
	got, few := positionsOf(t, loopfree{g, true})
	assert.Equal(t, want, got)
	assert.Less(t, few, all/10)

	g = emptyBoard(3, 6)
	_, all = positionsOf(t, g)
	_, unsure := positionsOf(t, loopfree{g, false})
	_, bare := positionsOf(t, loopfree{g, true}, cgt.WithRulesOnly())
	assert.Equal(t, [2]int{all, all}, [2]int{unsure, bare})
}

func TestASimpleValueNeedsNoValuesOfOptions(t *testing.T) {
	hard := strand{{knot: &knot{given: true, value: cgt.MustParse("{5|2||-7}")}}}
	for _, text := range []string{"0", "*", "7", "-11/2", "1/64", "-3*"} {
		// Beside the moves of v, each player has a blunder that looks best.
		v, root := cgt.MustParse(text), new(knot)
		for _, p := range cgt.Players() {
			for o := range v.Options(p) {
				root.options[p] = append(root.options[p], strand{{knot: &knot{given: true, value: o}}})
			}
			blunder := new(knot)
			blunder.guesses[p] = 100
			blunder.options[p] = []strand{hard}
			blunder.options[p.Opponent()] = []strand{{{&knot{given: true, value: cgt.Int(50)}, p == cgt.Left}}}
			root.options[p] = append(root.options[p], strand{{knot: blunder}})
		}
		var e cgt.Evaluator[strand]
		got, err := e.Simplify(t.Context(), strand{{knot: root}})
		require.NoError(t, err)
		assert.Equal(t, v, got)
		for g := range e.All() {
			assert.True(t, g[0].knot == root || g[0].knot.given, "%s: a blunder was evaluated", text)
		}
	}
}

func TestBoundsEndALineOfPlay(t *testing.T) {
	// Only its bounds can show that this is no good for Left, since play in it never ends.
	endless := &knot{value: cgt.Int(-5), slack: &[2]cgt.Value{cgt.Int(1), cgt.Int(1)}}
	endless.options = [2][]strand{{{{knot: endless}}}, {{{knot: endless}}}}
	root := strand{{knot: &knot{options: [2][]strand{{{{knot: endless}}}, nil}}}}
	v, positions := positionsOf(t, root)
	assert.Zero(t, v)
	assert.Equal(t, 1, positions)
}

func TestAWinIsRememberedWithAllItsMargin(t *testing.T) {
	given := func(n int) strand { return strand{{knot: &knot{given: true, value: cgt.Int(n)}}} }
	bounded := &knot{value: cgt.Int(-7), slack: &[2]cgt.Value{cgt.Int(1), cgt.Int(1)}}
	bounded.options[cgt.Right] = []strand{given(-6)}
	for name, reply := range map[string]strand{"by a value": given(-6), "by bounds": {{knot: bounded}}} {
		// The root is compared with 0, −1, −2 and −3, and the one reply refutes the blunder each time.
		blunder := &knot{options: [2][]strand{{given(9)}, {reply}}, guesses: [2]float64{100}, listed: new(int)}
		v, _ := positionsOf(t, strand{{knot: &knot{options: [2][]strand{{{{knot: blunder}}, given(-4)}, {given(-2)}}}}})
		assert.Equal(t, cgt.Int(-3), v, name)
		assert.Equal(t, 1, *blunder.listed, name)
	}
}

func TestASearchGoesOnThroughATheorem(t *testing.T) {
	zero := []strand{{}}
	inner := &knot{options: [2][]strand{zero, zero}, value: cgt.Star()}
	outer := &knot{equal: &strand{{inner, true}}, value: cgt.Star().Sub(cgt.Int(3))}
	var e cgt.Evaluator[strand]
	v, err := e.Simplify(t.Context(), strand{{knot: &knot{options: [2][]strand{{{{knot: outer}}}, nil}}}})
	require.NoError(t, err)
	assert.Zero(t, v)
	assert.Len(t, maps.Collect(e.All()), 1, "only the root has a value")

	circle := new(knot)
	circle.equal = &strand{{circle, true}, {knot: inner}}
	_, err = e.Simplify(t.Context(), strand{{knot: &knot{options: [2][]strand{{{{knot: circle}}}, nil}}}})
	assert.ErrorIs(t, err, cgt.ErrLoopy)
}

// A counted position is a strip of NoGo, whose values are intricate. It counts how often its moves are listed.
type counted struct {
	g        nogo.Position
	listings *int
	loopfree bool
}

func (c counted) Loopfree() bool { return c.loopfree }

func (c counted) AppendOptions(dst []counted, p cgt.Player) []counted {
	for _, c.g = range c.g.AppendOptions(nil, p) {
		dst = append(dst, c)
	}
	return dst
}

func (c counted) AppendCandidates(dst []counted, p cgt.Player) []counted {
	*c.listings++
	return c.AppendOptions(dst, p)
}

func TestSearchingStopsWhereItDoesNotPay(t *testing.T) {
	var plain, searched int
	want, _ := positionsOf(t, counted{nogo.MustParse("1x11"), &plain, false})
	got, _ := positionsOf(t, counted{nogo.MustParse("1x11"), &searched, true})
	assert.Equal(t, want, got)
	assert.Less(t, searched, plain*3/2)
}

// A guessed position is a counted one with a guess, of which it may think little.
type guessed struct {
	counted
	doubts bool
}

func (g guessed) Estimate(p cgt.Player) float64 { return g.g.Estimate(p) }
func (g guessed) Estimates() bool               { return !g.doubts }

func (g guessed) AppendOptions(dst []guessed, p cgt.Player) []guessed {
	for _, g.counted = range g.AppendCandidates(nil, p) {
		dst = append(dst, g)
	}
	return dst
}

func TestAnEstimatorInDoubtIsSearchedOnlyWhileThatPays(t *testing.T) {
	row := nogo.MustParse("1x7") // so small that it is evaluated before any search is tried
	want, all := positionsOf(t, counted{row, new(int), false})
	var e cgt.Evaluator[guessed]
	for _, doubts := range []bool{false, true} {
		before := e.Stats().Positions
		got, err := e.Simplify(t.Context(), guessed{counted{row, new(int), true}, doubts})
		require.NoError(t, err)
		assert.Equal(t, want, got)
		assert.Equal(t, doubts, e.Stats().Positions-before == all)
	}
}

func TestWhatATheoremLeavesOfAnEstimatorIsSearchedAtOnce(t *testing.T) {
	star := &knot{options: [2][]strand{{{}}, {{}}}}
	zero := &knot{options: [2][]strand{{{{knot: star}}}, {{{knot: star}}}}}
	var e cgt.Evaluator[strand]
	v, err := e.Simplify(t.Context(), strand{{knot: &knot{equal: &strand{{knot: zero}}}}})
	require.NoError(t, err)
	assert.Zero(t, v)
	assert.NotContains(t, maps.Collect(e.All()), strand{{knot: star}})
}

// The progress callback runs when a position has an entry in the table, but no value yet.
// Another worker can see it so at any time.
func TestATheoremIsAskedWhileItsValueIsBeingStored(t *testing.T) {
	leaves := make([]strand, 2000)
	for i := range leaves {
		leaves[i] = strand{{knot: &knot{given: true, value: cgt.Int(-5)}}}
	}
	var e *cgt.Evaluator[strand]
	var got []cgt.Value
	e = cgt.NewEvaluator[strand](cgt.WithProgress(func(s cgt.Stats) {
		if got == nil {
			latest := leaves[s.Positions-1]
			v, err := e.Simplify(t.Context(), strand{{knot: &knot{options: [2][]strand{{latest}, nil}}}})
			require.NoError(t, err)
			got = append(got, v)
		}
	}))
	_, err := e.AppendValues(t.Context(), nil, leaves...)
	require.NoError(t, err)
	assert.Equal(t, []cgt.Value{cgt.MustParse("{-5|}")}, got)
}

func TestOnlyASmallPartIsEvaluatedToSpareASum(t *testing.T) {
	given := func(v cgt.Value) strand { return strand{{knot: &knot{given: true, value: v}}} }
	for moves, evaluated := range map[int]bool{1: true, 8: false} {
		half := new(knot)
		for i := range moves {
			half.options[cgt.Left] = append(half.options[cgt.Left], given(cgt.Int(-i)))
			half.options[cgt.Right] = append(half.options[cgt.Right], given(cgt.Int(1+i)))
		}
		poor := strand{given(cgt.MustParse("+-1"))[0], {knot: half}}
		root := &knot{options: [2][]strand{{given(cgt.Int(5)), poor}, {given(cgt.Int(-5))}}}

		var e cgt.Evaluator[strand]
		_, err := e.AppendValues(t.Context(), nil, strand{poor[0]}, root.options[cgt.Left][0], root.options[cgt.Right][0])
		require.NoError(t, err)
		v, err := e.Simplify(t.Context(), strand{{knot: root}})
		require.NoError(t, err)
		assert.Equal(t, cgt.MustParse("+-5"), v)
		_, hasValue := maps.Collect(e.All())[strand{{knot: half}}]
		assert.Equal(t, evaluated, hasValue, "with %d moves each", moves)
	}
}

func TestEveryMoveMayMatter(t *testing.T) {
	forWorkers(t, func(t *testing.T, workers cgt.Setting) {
		v, err := cgt.Simplify(guided[nimHeap]{500}, workers)
		require.NoError(t, err)
		assert.Equal(t, cgt.Nimber(500), v)
	})
}

// A guidedLink is a pointer that counts its guesses.
type guidedLink struct {
	next    *guidedLink
	guesses int
}

func (l *guidedLink) AppendOptions(dst []*guidedLink, _ cgt.Player) []*guidedLink {
	if l.next == nil {
		return dst
	}
	return append(dst, l.next, l.next) // a lone move needs no guess
}

func (l *guidedLink) Estimate(cgt.Player) float64 {
	l.guesses++
	return 0
}

func TestAPointerCanBeAnEstimator(t *testing.T) {
	g := &guidedLink{next: new(guidedLink)}
	for _, s := range []cgt.Setting{cgt.WithRulesOnly(), {}} {
		assert.Zero(t, g.next.guesses)
		v, err := cgt.Simplify(g, s)
		require.NoError(t, err)
		assert.Equal(t, cgt.Star(), v)
	}
	assert.Positive(t, g.next.guesses)
}

func TestASweepAndALargePositionShareAnEvaluator(t *testing.T) {
	var boards []guided[board]
	for free := range uint32(1 << 10) {
		if boards = append(boards, guided[board]{board{4, free}}); free%500 == 499 {
			boards = append(boards, guided[board]{board{4, 1<<19 - 1 - free}})
		}
	}
	want, err := cgt.NewEvaluator[guided[board]](cgt.WithRulesOnly()).AppendValues(t.Context(), nil, boards...)
	require.NoError(t, err)
	forWorkers(t, func(t *testing.T, workers cgt.Setting) {
		got, err := cgt.NewEvaluator[guided[board]](workers).AppendValues(t.Context(), nil, boards...)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	})
}

func TestASearchKeepsToTheLimits(t *testing.T) {
	// Each player's first move ends the game, so the second is searched and not evaluated.
	beside := func(moves func(int, cgt.Player) []int, start int) guided[scripted] {
		const root, end = math.MinInt, math.MinInt + 1
		return guided[scripted]{script(root, func(n int, p cgt.Player) []int {
			switch n {
			case root:
				return []int{end, start}
			case end:
				return nil
			}
			return moves(n, p)
		})}
	}
	onward := func(n int, _ cgt.Player) []int { return []int{n + 1} }
	forWorkers(t, func(t *testing.T, workers cgt.Setting) {
		e := cgt.NewEvaluator[guided[scripted]](workers, cgt.WithMaxDepth(20_000))
		_, err := e.Simplify(t.Context(), beside(func(n int, _ cgt.Player) []int { return []int{(n + 1) % 3} }, 0))
		require.ErrorIs(t, err, cgt.ErrLoopy)
		assert.ErrorContains(t, err, "by a cycle of length 3")

		_, err = e.Simplify(t.Context(), beside(onward, 0))
		assert.ErrorContains(t, err, "depth limit of 20000")

		v, err := e.Simplify(t.Context(), beside(countdown, 10_000))
		require.NoError(t, err)
		assert.Equal(t, cgt.MustParse("{10000|0}"), v)

		large := guided[board]{emptyBoard(5, 6)}
		_, err = cgt.Simplify(large, workers, cgt.WithMaxPositions(1000))
		assert.ErrorContains(t, err, "too many positions")

		ctx, cancel := context.WithCancel(t.Context())
		stopped := cgt.NewEvaluator[guided[board]](workers, cgt.WithProgress(func(cgt.Stats) { cancel() }))
		_, err = stopped.Simplify(ctx, large)
		require.ErrorIs(t, err, context.Canceled)
		v, err = stopped.Simplify(t.Context(), guided[board]{board{6, 1<<12 - 1}})
		require.NoError(t, err)
		assert.Equal(t, cgt.MustParse("{1Miny(2)|-1}"), v)
	})
}
