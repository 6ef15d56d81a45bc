package cgt_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/testkit"
)

func TestValuesAgreeWithPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 5 {
			r := newReferee()
			g, h := slowGames(7).Draw(t, "g"), slowGames(7).Draw(t, "h")
			v, w := g.value(), h.value()
			require.Equal(t, r.outcome(g), v.Outcome())
			require.Equal(t, r.compare(g, h), v.Compare(w))
			require.Equal(t, r.lessEq(g, h), v.LessEq(w))
			require.Equal(t, cgt.Equal, r.compare(g, r.tree(v)))
			require.Equal(t, cgt.Equal, r.compare(r.neg(g), r.tree(v.Neg())))

			sum := r.tree(cgt.Sum(v, w))
			require.Equal(t, cgt.Equal, r.compare(r.sum(g, h), sum))
			require.True(t, r.isCanonical(sum))
			require.Equal(t, v.Add(w), r.sum(g, h).value())
			require.Equal(t, int64(sum.height()), v.Add(w).Birthday().Int64())
		}
	})
}

// tallValues draws values that are many moves deep, as few from slowGames are. Each step has the last as an option.
func tallValues(steps int, leaves ...string) *rapid.Generator[cgt.Value] {
	return rapid.Custom(func(t *rapid.T) cgt.Value {
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		pool := []cgt.Value{{}}
		for _, leaf := range leaves {
			pool = append(pool, cgt.MustParse(leaf))
		}
		for left := steps; left > 0; {
			last := pool[len(pool)-1]
			sides := [2][]cgt.Value{{last}, nil}
			for p := range sides {
				for range p + r.IntN(2) {
					o := pool[r.IntN(len(pool))]
					sides[p] = append(sides[p], []cgt.Value{o, o.Neg()}[r.IntN(2)])
				}
			}
			if v := cgt.New(sides[0], sides[1]); !v.IsNumber() && slices.Contains(slices.Collect(v.Options(cgt.Left)), last) {
				pool, left = append(pool, []cgt.Value{v, v.Neg()}[r.IntN(2)]), left-1
			} else if r.IntN(50) == 0 {
				left--
			}
		}
		return pool[len(pool)-1]
	})
}

// Sums and comparisons of tall values leave out work, and take moves in another order.
func TestTallValuesAgreeWithPlay(t *testing.T) {
	allSmall, hot := tallValues(8, "*", "*2", "^"), tallValues(8, "*", "1", "1/2", "2*", "3")
	pairs := map[string][2]*rapid.Generator[cgt.Value]{
		"all-small":   {allSmall, allSmall},
		"hot":         {hot, hot},
		"fine number": {tallValues(3, "*", "1", "1/2^(33)"), tallValues(4, "*", "1")},
	}
	if testkit.Slow() {
		pairs["large nimber"] = [2]*rapid.Generator[cgt.Value]{tallValues(3, "1", "*32", "1*33"), tallValues(4, "*", "1")}
	}
	for name, pair := range pairs {
		t.Run(name, func(t *testing.T) {
			rapid.Check(t, func(t *rapid.T) {
				r := newReferee()
				v, w := pair[0].Draw(t, "v"), pair[1].Draw(t, "w")
				sum := v.Add(w)
				require.Equal(t, r.sum(r.tree(v), r.tree(w)).value(), sum)
				options := append(slices.Collect(sum.Options(cgt.Left)), v, w)
				for _, u := range options[max(0, len(options)-5):] {
					require.Equal(t, r.compare(r.tree(u), r.tree(v)), u.Compare(v))
					require.Equal(t, r.compare(r.tree(u), r.tree(options[0])), u.Compare(options[0]))
				}
			})
		})
	}
}

// Large nimbers and counts of ups take shortcuts of their own.
func TestLargeFormulasAgreeWithPlay(t *testing.T) {
	formulas := rapid.Custom(func(t *rapid.T) cgt.Value {
		ups := rapid.SampledFrom([]int{0, 0, 0, 0, 1, -1, 2, 31, 32, -32, -33}).Draw(t, "ups")
		star := rapid.SampledFrom([]uint64{0, 1, 2, 31, 32, 33, 34, 37}).Draw(t, "star")
		return cgt.NumberUpStar(cgt.NewDyadic(rapid.IntRange(-1, 1).Draw(t, "x"), 1), cgt.NewDyadic(ups, 1), star)
	})
	rapid.Check(t, func(t *rapid.T) {
		r := newReferee()
		options := rapid.SliceOfN(rapid.OneOf(formulas, rapid.Map(slowGames(3), (*slowGame).value)), 1, 2)
		left, right := options.Draw(t, "left"), options.Draw(t, "right")
		g := new(slowGame)
		for p, side := range [][]cgt.Value{left, right} {
			for _, o := range side {
				g[p] = append(g[p], r.tree(o))
			}
		}
		v, f := cgt.New(left, right), formulas.Draw(t, "f")
		require.Equal(t, cgt.Equal, r.compare(g, r.tree(v)))
		require.True(t, r.isCanonical(r.tree(v)))
		require.Equal(t, r.compare(g, r.tree(f)), v.Compare(f))
		require.Equal(t, int64(r.tree(f).height()), f.Birthday().Int64())
		require.Equal(t, f, r.tree(f).value())

		h := slowGames(4).Draw(t, "h")
		require.Equal(t, r.sum(h, r.tree(f)).value(), h.value().Add(f))
		require.Equal(t, f, f.Add(h.value()).Sub(h.value()))
	})
}

// Numbers too large or too fine for machine words take another path through
// every operation. Stretching a game's numbers, by a map that keeps both their
// order and their sums, must change nothing else.
func TestWideNumbersAgreeWithNarrowOnes(t *testing.T) {
	type leaf struct {
		n    int
		rest cgt.Value
	}
	leaves := rapid.Custom(func(t *rapid.T) leaf {
		rest := rapid.SampledFrom([]cgt.Value{{}, {}, cgt.Star(), cgt.Up(), cgt.Nimber(2)}).Draw(t, "rest")
		return leaf{rapid.IntRange(-3, 3).Draw(t, "n"), rest}
	})
	// hot draws a game in which no number ever fits between the sides, as a function of the scale.
	var hot func(t *rapid.T, depth int) func(scale cgt.Dyadic) cgt.Value
	hot = func(t *rapid.T, depth int) func(cgt.Dyadic) cgt.Value {
		l := leaves.Draw(t, "leaf")
		var sides [2][]func(cgt.Dyadic) cgt.Value
		for p := range sides {
			for range rapid.IntRange(0, depth).Draw(t, "options") {
				sides[p] = append(sides[p], hot(t, depth-1))
			}
		}
		return func(scale cgt.Dyadic) cgt.Value {
			v := cgt.Number(scale.Mul(cgt.NewDyadic(l.n, 1))).Add(l.rest)
			if len(sides[0])+len(sides[1]) == 0 {
				return v
			}
			options := [2][]cgt.Value{{cgt.Number(v.Stop(cgt.Left))}, {cgt.Number(v.Stop(cgt.Left))}}
			for p, side := range sides {
				for _, o := range side {
					options[p] = append(options[p], o(scale))
				}
			}
			return cgt.New(options[0], options[1])
		}
	}
	one := cgt.NewDyadic(1, 1)
	scales := []cgt.Dyadic{
		one.Shift(23), one.Shift(24), one.Shift(25), one.Shift(200), one.Shift(-31), one.Shift(-32), one.Shift(-33),
		one.Shift(90).Add(one), one.Shift(-90).Add(one),
	}
	rapid.Check(t, func(t *rapid.T) {
		g, h := hot(t, 3), hot(t, 2)
		for _, scale := range scales {
			require.Equal(t, g(one).Compare(h(one)), g(scale).Compare(h(scale)))
			narrow, wide := g(one).Add(h(one)), g(scale).Add(h(scale))
			require.Equal(t, g(scale), wide.Sub(h(scale)))
			require.Equal(t, narrow.Outcome(), wide.Outcome())
			for _, p := range bothPlayers {
				require.Equal(t, narrow.Stop(p).Mul(scale), wide.Stop(p))
				if !narrow.IsNumber() {
					require.Len(t, slices.Collect(wide.Options(p)), len(slices.Collect(narrow.Options(p))))
				}
			}
			require.Equal(t, wide, cgt.New(slices.Collect(wide.Options(cgt.Left)), slices.Collect(wide.Options(cgt.Right))))
			shift := cgt.Number(scale)
			require.Equal(t, narrow, g(one).Add(shift).Add(h(one)).Sub(shift))
		}
	})
}

// valuesBornBy lists, for each day up to the last, the values whose options were born earlier.
func valuesBornBy(last int) [][]cgt.Value {
	days := [][]cgt.Value{{{}}}
	for day := range last {
		// Dominated options change nothing, so antichains are enough.
		antichains := [][]cgt.Value{nil}
		for _, v := range days[day] {
			for _, chain := range antichains {
				if !slices.ContainsFunc(chain, func(w cgt.Value) bool { return v.Compare(w) != cgt.Confused }) {
					antichains = append(antichains, append(slices.Clone(chain), v))
				}
			}
		}
		born := map[cgt.Value]bool{}
		for _, left := range antichains {
			for _, right := range antichains {
				born[cgt.New(left, right)] = true
			}
		}
		days = append(days, slices.SortedFunc(maps.Keys(born), cgt.SortOrder))
	}
	return days
}

func TestValuesBornByDay(t *testing.T) {
	for day, born := range valuesBornBy(3) {
		assert.Len(t, born, []int{1, 4, 22, 1474}[day])
		for _, v := range born {
			require.LessOrEqual(t, v.Birthday().Int64(), int64(day))
		}
	}
}
