package cgt_test

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/testkit"
)

// A board is Domineering with nothing but its moves, and padding between its fields.
type board struct {
	cols uint8
	free uint32
}

func emptyBoard(rows, cols int) board { return board{uint8(cols), 1<<(rows*cols) - 1} }

func (b board) AppendOptions(dst []board, p cgt.Player) []board {
	for i := 0; b.free>>i != 0; i++ {
		domino := (1 | uint32(1)<<b.cols) << i
		if p == cgt.Right {
			domino = 3 << i
		}
		if b.free&domino == domino && (p == cgt.Left || (i+1)%int(b.cols) != 0) {
			dst = append(dst, board{b.cols, b.free &^ domino})
		}
	}
	return dst
}

// A scripted position gets its moves from a function.
type scripted struct {
	n     int
	moves *func(n int, p cgt.Player) []int
}

func script(n int, moves func(int, cgt.Player) []int) scripted { return scripted{n, &moves} }

func (s scripted) String() string { return fmt.Sprintf("square %d", s.n) }

func (s scripted) AppendOptions(dst []scripted, p cgt.Player) []scripted {
	for _, n := range (*s.moves)(s.n, p) {
		dst = append(dst, scripted{n, s.moves})
	}
	return dst
}

// countdown is the integer n, played out. From a negative n it never ends.
func countdown(n int, p cgt.Player) []int {
	if n == 0 || p == cgt.Right {
		return nil
	}
	return []int{n - 1}
}

// forWorkers runs f with one worker and with several.
func forWorkers(t *testing.T, f func(t *testing.T, workers cgt.Setting)) {
	for _, n := range []int{1, 4} {
		t.Run(fmt.Sprint(n, " workers"), func(t *testing.T) { f(t, cgt.WithWorkers(n)) })
	}
}

func TestSimplifyAgreesWithTheTree(t *testing.T) {
	forWorkers(t, func(t *testing.T, workers cgt.Setting) {
		rapid.Check(t, func(t *rapid.T) {
			g := slowGames(12).Draw(t, "g")
			for _, s := range []cgt.Setting{{}, cgt.WithRulesOnly()} {
				v, err := cgt.Simplify(g.form(), workers, s)
				require.NoError(t, err)
				require.Equal(t, g.value(), v)
				again, err := cgt.Simplify(v.Form(), workers, s)
				require.NoError(t, err)
				require.Equal(t, v, again, "Simplify is idempotent")
			}
		})
	})
}

func TestWorkersChangeNothing(t *testing.T) {
	var boards []board
	for free := range uint32(1 << 12) {
		boards = append(boards, board{4, free})
	}
	boards = append(boards, emptyBoard(4, 4))
	one := new(cgt.Evaluator[board])
	want, err := one.AppendValues(t.Context(), []cgt.Value{cgt.Up()}, boards...)
	require.NoError(t, err)
	require.Len(t, want, 1+len(boards))
	require.Equal(t, cgt.MustParse("+-{0,{{2|0},2Tiny(2)|{2|0},Miny(2)}}"), want[len(boards)])

	for _, n := range []int{2, 3, 16} {
		e := cgt.NewEvaluator[board](cgt.WithWorkers(n))
		got, err := e.AppendValues(t.Context(), []cgt.Value{cgt.Up()}, boards...)
		require.NoError(t, err)
		assert.True(t, slices.Equal(want, got))
		assert.Equal(t, one.Stats().Positions, e.Stats().Positions)
		assert.Equal(t, n, e.Stats().Workers)
	}
}

func TestOneEvaluatorServesManyGoroutines(t *testing.T) {
	want, err := cgt.Simplify(emptyBoard(3, 5))
	require.NoError(t, err)
	e := cgt.NewEvaluator[board](cgt.WithWorkers(2))
	var wg sync.WaitGroup
	for i := range 8 {
		wg.Add(1)
		go func() {
			defer wg.Done()
			for range 3 {
				v, err := e.Simplify(t.Context(), emptyBoard(3, 5))
				assert.NoError(t, err)
				assert.Equal(t, cgt.Int(i), v.Add(cgt.Int(i)).Add(cgt.Up()).Sub(want).Sub(cgt.Up()))
				if i == 0 {
					e.Reset()
					runtime.GC()
				}
			}
		}()
	}
	wg.Wait()
}

func TestACycleIsNamedAndTheNextCallWorks(t *testing.T) {
	forWorkers(t, func(t *testing.T, workers cgt.Setting) {
		for _, length := range []int{1, 3, 5000} {
			g := script(-2, func(n int, _ cgt.Player) []int {
				switch n {
				case -1:
					return nil
				case -2:
					return []int{-1, 0}
				}
				return []int{-1, (n + 1) % length}
			})
			e := cgt.NewEvaluator[scripted](workers)
			_, err := e.Simplify(t.Context(), g)
			require.ErrorIs(t, err, cgt.ErrLoopy)
			assert.ErrorContains(t, err, fmt.Sprint("position square 0 can be reached from itself, by a cycle of length ", length))
			v, err := e.Simplify(t.Context(), script(3, countdown))
			require.NoError(t, err)
			assert.Equal(t, cgt.Int(3), v)
		}
	})
}

func TestDepthLimit(t *testing.T) {
	forWorkers(t, func(t *testing.T, workers cgt.Setting) {
		v, err := cgt.Simplify(script(100, countdown), workers, cgt.WithMaxDepth(100))
		require.NoError(t, err)
		assert.Equal(t, cgt.Int(100), v)
		_, err = cgt.Simplify(script(101, countdown), workers, cgt.WithMaxDepth(100))
		require.ErrorIs(t, err, cgt.ErrLimit)
		assert.ErrorContains(t, err, "depth limit of 100")
	})
	e := cgt.NewEvaluator[scripted]()
	_, err := e.Simplify(t.Context(), script(-1, countdown))
	require.ErrorIs(t, err, cgt.ErrLimit)
	assert.ErrorContains(t, err, "endless")
	v, err := e.Simplify(t.Context(), script(200_000, countdown))
	require.NoError(t, err)
	assert.Equal(t, cgt.Int(200_000), v)
}

func TestPositionLimitDoesNotDependOnHistory(t *testing.T) {
	forWorkers(t, func(t *testing.T, workers cgt.Setting) {
		e := cgt.NewEvaluator[scripted](workers, cgt.WithMaxPositions(100))
		var fitting []scripted
		for range 5 {
			g := script(99, countdown)
			v, err := e.Simplify(t.Context(), g)
			require.NoError(t, err)
			assert.Equal(t, cgt.Int(99), v)
			assert.Equal(t, 100, e.Stats().Positions)
			fitting = append(fitting, g)
		}
		values, err := e.AppendValues(t.Context(), nil, append(fitting, script(100, countdown), fitting[0])...)
		require.ErrorIs(t, err, cgt.ErrLimit)
		assert.ErrorContains(t, err, "too many positions: the most is 100")
		assert.Equal(t, slices.Repeat([]cgt.Value{cgt.Int(99)}, 5), values)

		_, err = cgt.Simplify(emptyBoard(4, 4), workers, cgt.WithMaxPositions(1000))
		assert.ErrorIs(t, err, cgt.ErrLimit)
	})
}

func TestABatchStopsAtItsFirstFailure(t *testing.T) {
	forWorkers(t, func(t *testing.T, workers cgt.Setting) {
		loop := script(0, func(int, cgt.Player) []int { return []int{0} })
		batch := slices.Repeat([]scripted{script(9, countdown)}, 500)
		batch[301], batch[400] = loop, script(-1, countdown)
		values, err := cgt.NewEvaluator[scripted](workers, cgt.WithMaxDepth(99)).AppendValues(t.Context(), nil, batch...)
		require.ErrorIs(t, err, cgt.ErrLoopy)
		assert.Equal(t, slices.Repeat([]cgt.Value{cgt.Int(9)}, 301), values)
	})
}

func TestAPanicComesBackToTheCaller(t *testing.T) {
	forWorkers(t, func(t *testing.T, workers cgt.Setting) {
		fault := errors.New("fault in the rules")
		e := cgt.NewEvaluator[scripted](workers)
		g := script(10_000, func(n int, p cgt.Player) []int {
			if n == 0 {
				panic(fault)
			}
			return countdown(n, p)
		})
		assert.PanicsWithValue(t, fault, func() { _, _ = e.Simplify(t.Context(), g) })
		v, err := e.Simplify(t.Context(), script(2, countdown))
		require.NoError(t, err)
		assert.Equal(t, cgt.Int(2), v)
	})
}

func TestCancellationLeavesTheEvaluatorRight(t *testing.T) {
	want, err := cgt.Simplify(emptyBoard(4, 4))
	require.NoError(t, err)
	forWorkers(t, func(t *testing.T, workers cgt.Setting) {
		testkit.NoGoroutineLeft(t)
		ctx, cancel := context.WithCancel(t.Context())
		var seen []int
		e := cgt.NewEvaluator[board](workers, cgt.WithProgress(func(s cgt.Stats) {
			seen = append(seen, s.Positions)
			cancel()
		}))
		_, err := e.Simplify(ctx, emptyBoard(4, 6))
		require.ErrorIs(t, err, context.Canceled)
		assert.Less(t, e.Stats().Positions, 10_000)
		_, err = e.Simplify(ctx, board{})
		require.ErrorIs(t, err, context.Canceled)

		v, err := e.Simplify(t.Context(), emptyBoard(4, 4))
		require.NoError(t, err)
		assert.Equal(t, want, v)
		assert.True(t, slices.IsSorted(seen))
		assert.Equal(t, e.Stats().Positions, seen[len(seen)-1])
	})
}

// In heaps there are two, from which Right takes one and Left one or two. Its speed-ups count their calls.
type heaps struct {
	sizes   [2]int
	flipped bool
	calls   *[4]int
}

func (r heaps) AppendOptions(dst []heaps, p cgt.Player) []heaps {
	if r.sizes[0] > 0 && r.sizes[1] > 0 {
		for i := range r.sizes {
			alone := heaps{[2]int{r.sizes[i]}, r.flipped, r.calls}
			for _, o := range alone.AppendOptions(nil, p) {
				dst = append(dst, heaps{[2]int{o.sizes[0], r.sizes[1-i]}, r.flipped, r.calls})
			}
		}
		return dst
	}
	for taken := 1; taken <= min(2, r.sizes[0]+r.sizes[1]); taken++ {
		if taken == 1 || (p == cgt.Left) != r.flipped {
			dst = append(dst, heaps{[2]int{r.sizes[0] + r.sizes[1] - taken}, r.flipped, r.calls})
		}
	}
	return dst
}

func (r heaps) AppendComponents(dst []heaps) []heaps {
	r.calls[0]++
	for _, n := range r.sizes {
		if n > 0 {
			dst = append(dst, heaps{[2]int{n}, r.flipped, r.calls})
		}
	}
	return dst
}

func (r heaps) Normalize() (heaps, bool) {
	r.calls[1]++
	return heaps{r.sizes, false, r.calls}, r.flipped
}

func (r heaps) Reduce(dst []heaps) (cgt.Value, []heaps, bool) {
	r.calls[2]++
	switch r.sizes[0] {
	case 1:
		return cgt.Star(), dst, true
	case 3:
		return cgt.Value{}, append(dst, r), true // true, but no help
	}
	return cgt.Value{}, dst, false
}

func (r heaps) AppendCandidates(dst []heaps, p cgt.Player) []heaps {
	r.calls[3]++
	return r.AppendOptions(dst, p)
}

func TestOptionalInterfaces(t *testing.T) {
	var calls [4]int
	g := heaps{[2]int{6, 3}, true, &calls}
	want, err := cgt.Simplify(g, cgt.WithRulesOnly())
	require.NoError(t, err)
	assert.Zero(t, calls)
	got, err := cgt.Simplify(g)
	require.NoError(t, err)
	assert.Equal(t, want, got)
	assert.NotContains(t, calls, 0)
}

// A link is a position that is a pointer, and hands out slices of its own.
type link struct {
	options [2][]*link
	worth   *cgt.Value
}

func (l *link) AppendOptions(_ []*link, p cgt.Player) []*link { return l.options[p] }

func (l *link) Reduce(dst []*link) (cgt.Value, []*link, bool) {
	if l.worth == nil {
		return cgt.Value{}, dst, false
	}
	return *l.worth, dst, true
}

// A boxed position can be hashed only by the runtime.
type boxed struct {
	n    any
	zero float64
}

func (b boxed) AppendOptions(dst []boxed, p cgt.Player) []boxed {
	if n, _ := b.n.(int); n > 0 && p == cgt.Left {
		return append(dst, boxed{n - 1, -b.zero}, boxed{n - 1, b.zero})
	}
	return dst
}

func TestPositionsOfEveryKind(t *testing.T) {
	five := cgt.Int(5)
	end, known := &link{}, &link{worth: &five}
	root := &link{options: [2][]*link{{known}, {end}}}
	v, err := cgt.Simplify(root)
	require.NoError(t, err)
	assert.Equal(t, cgt.MustParse("{5|0}"), v)
	assert.Same(t, known, root.options[cgt.Left][0])

	e := cgt.NewEvaluator[boxed]()
	v, err = e.Simplify(t.Context(), boxed{n: 1000})
	require.NoError(t, err)
	assert.Equal(t, cgt.Int(1000), v)
	assert.Equal(t, 1001, e.Stats().Positions)

	huge := cgt.MustParse("{1000000000000000000000|*1000000000000}")
	v, err = cgt.Simplify(huge.Form())
	require.NoError(t, err)
	assert.Equal(t, huge, v)
	_, err = cgt.Simplify(cgt.Nimber(1<<60).Form(), cgt.WithRulesOnly())
	assert.ErrorIs(t, err, cgt.ErrLimit)
}

func TestAdapt(t *testing.T) {
	nim := cgt.Adapt(func(heaps []int, _ cgt.Player) (options [][]int) {
		for i, heap := range heaps {
			for n := range heap {
				options = append(options, slices.Replace(slices.Clone(heaps), i, i+1, n))
			}
		}
		return options
	}, func(heaps []int) string { return fmt.Sprint(slices.Sorted(slices.Values(heaps))) })

	g := nim([]int{3, 5, 9})
	assert.True(t, g == nim([]int{9, 3, 5}))
	assert.Equal(t, "[3 5 9] []int{3, 5, 9}", fmt.Sprintf("%v %#v", g, g))
	assert.False(t, g.Equal(nim([]int{3, 5})))
	forWorkers(t, func(t *testing.T, workers cgt.Setting) {
		v, err := cgt.Simplify(g, workers)
		require.NoError(t, err)
		assert.Equal(t, cgt.Nimber(3^5^9), v)
	})
	v, err := cgt.Simplify(cgt.Adapted[[]int]{})
	require.NoError(t, err)
	assert.Zero(t, v)
}

func TestWinningMovesAgreeWithPlay(t *testing.T) {
	e := cgt.NewEvaluator[cgt.Form]()
	rapid.Check(t, func(t *rapid.T) {
		g, rest := slowGames(6).Draw(t, "g"), slowGames(4).Draw(t, "rest")
		r := newReferee()
		for _, p := range bothPlayers {
			var want []cgt.Form
			for _, o := range g[p] {
				if !r.winsFirst(r.sum(o, rest), p.Opponent()) && !slices.Contains(want, o.form()) {
					want = append(want, o.form())
				}
			}
			got, err := e.WinningMoves(t.Context(), g.form(), p, rest.value())
			require.NoError(t, err)
			require.ElementsMatch(t, want, got)
		}
	})
}

func TestTheEvaluatorAllocatesNothingForAMove(t *testing.T) {
	e := cgt.NewEvaluator[board]()
	allocations := testing.AllocsPerRun(1, func() {
		e.Reset()
		_, err := e.Simplify(t.Context(), emptyBoard(2, 10))
		require.NoError(t, err)
	})
	// Each position has about ten moves. Only new values and table segments allocate.
	assert.Less(t, allocations, float64(e.Stats().Positions)/10)
}

// An oracle is worth whatever its theorem says, which takes until the context ends.
type oracle struct{ fault error }

func (oracle) AppendOptions(dst []oracle, _ cgt.Player) []oracle { return dst }

func (oracle) Reduce(dst []oracle) (cgt.Value, []oracle, bool) { return cgt.Value{}, dst, false }

func (o oracle) ReduceContext(ctx context.Context, dst []oracle) (cgt.Value, []oracle, bool, error) {
	if o.fault == nil {
		<-ctx.Done()
		return cgt.Value{}, dst, false, ctx.Err()
	}
	return cgt.Value{}, dst, false, o.fault
}

func TestAContextReducerCanBeStoppedAndCanFail(t *testing.T) {
	forWorkers(t, func(t *testing.T, workers cgt.Setting) {
		fault := errors.New("no theorem")
		_, err := cgt.Simplify(oracle{fault}, workers)
		require.ErrorIs(t, err, fault)
		ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		defer cancel()
		_, err = cgt.NewEvaluator[oracle](workers).Simplify(ctx, oracle{})
		require.ErrorIs(t, err, context.DeadlineExceeded)
	})
}

func TestACallEndsWhenAnyWorkerHasTheValue(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	for range 10 {
		// The first worker at the root strays down a line with no end, as one may into an option that the other has refuted.
		var strayed atomic.Bool
		g := script(0, func(n int, _ cgt.Player) []int {
			if n == 0 && strayed.Swap(true) {
				return nil
			}
			time.Sleep(time.Millisecond)
			return []int{n + 1}
		})
		v, err := cgt.NewEvaluator[scripted](cgt.WithWorkers(2)).Simplify(ctx, g)
		require.NoError(t, err)
		assert.Zero(t, v)
	}
}
