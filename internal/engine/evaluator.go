package engine

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/cgt/cgt/internal/hooks"
	"github.com/cgt/cgt/internal/table"
)

// An Evaluator finds the values of positions, and remembers them between calls.
// It is safe for concurrent use.
//
// The transposition table only grows. When the budget is used up, the evaluator
// drops the whole of it, and calls that are under way keep it until they end.
type Evaluator[G hooks.Position[G, P], P hooks.Player, V comparable] struct {
	config    Config[G, P, V]
	current   atomic.Pointer[generation[G, P, V]]
	reporting sync.Mutex
}

// New returns an Evaluator that remembers nothing yet.
func New[G hooks.Position[G, P], P hooks.Player, V comparable](c Config[G, P, V]) *Evaluator[G, P, V] {
	return &Evaluator[G, P, V]{config: c}
}

func (e *Evaluator[G, P, V]) newGeneration() *generation[G, P, V] {
	gen := &generation[G, P, V]{
		Config:    &e.config,
		table:     table.New[G, entry[V]](),
		hasher:    table.NewHasher[G](),
		reporting: &e.reporting,
	}
	gen.budget.limit = Usage{min(gen.MaxPositions, table.MaxEntries), gen.MaxMemory}
	if gen.Workers > 1 {
		gen.busy = make([]uint32, busySlots)
	}
	return gen
}

// generation returns the current generation, for one more call.
func (e *Evaluator[G, P, V]) generation() *generation[G, P, V] {
	for {
		if gen := e.current.Load(); gen != nil {
			if gen.calls.Load() < 2 {
				gen.calls.Add(1)
			}
			return gen
		}
		e.current.CompareAndSwap(nil, e.newGeneration())
	}
}

// Value returns the value of g. It fails for want of memory only if g needs more than the whole budget.
func (e *Evaluator[G, P, V]) Value(ctx context.Context, g *G) (V, error) {
	gen := e.generation()
	v, err := gen.evaluateOne(ctx, g, gen.Workers)
	if err == nil {
		return v, nil
	}
	if isFull(err) {
		e.current.CompareAndSwap(gen, nil)
		if gen.calls.Load() > 1 {
			// Other positions took some of the room. Give this one all of it.
			gen = e.newGeneration()
			gen.calls.Add(1)
			if v, err = gen.evaluateOne(ctx, g, gen.Workers); !isFull(err) {
				e.current.CompareAndSwap(nil, gen)
			}
		}
	}
	if err != nil && gen.Workers > 1 && ctx.Err() == nil && !isFull(err) {
		// Which fault several workers meet first is chance. One worker always names the same.
		return gen.evaluateOne(ctx, g, 1)
	}
	return v, err
}

type oneWorker struct{}

// WithOneWorker returns a context under which AppendValues uses only its caller's
// goroutine. It is for a caller that shares out the work itself.
func WithOneWorker(ctx context.Context) context.Context {
	return context.WithValue(ctx, oneWorker{}, true)
}

// AppendValues appends the values of gs to dst, in order. On an error, the result
// holds the values of the positions before the one that failed.
func (e *Evaluator[G, P, V]) AppendValues(ctx context.Context, dst []V, gs []G) ([]V, error) {
	dst = slices.Grow(dst, len(gs))
	workers, most := e.config.Workers, len(gs)
	if workers > 1 && ctx.Value(oneWorker{}) != nil {
		workers = 1
	}
	for len(gs) > 0 {
		gen := e.generation()
		size, before := min(most, len(gs)), gen.budget.used()
		n, err := gen.evaluate(ctx, gs[:size], dst[len(dst):len(dst)+size], workers)
		dst, gs = dst[:len(dst)+n], gs[n:]
		switch {
		case err == nil:
			gen.report()
			if len(gs) == 0 {
				return dst, nil
			}
		case !isFull(err) && (workers == 1 || ctx.Err() != nil):
			return dst, err
		case !isFull(err):
			workers = 1 // to find the first position that fails
		default:
			// What was done beyond the first unfinished position is lost, so take fewer at a time.
			if gen.budget.halfUsedSince(before) {
				most = max(1, size/2)
			}
			e.current.CompareAndSwap(gen, nil)
			v, err := e.Value(ctx, &gs[0])
			if err != nil {
				return dst, err
			}
			dst, gs = append(dst, v), gs[1:]
		}
	}
	return dst, ctx.Err()
}

// All calls yield for each position whose value is known, until it returns false.
func (e *Evaluator[G, P, V]) All(yield func(G, V) bool) {
	if gen := e.current.Load(); gen != nil {
		for g, entry := range gen.table.All {
			if f := entry.Load(); f != nil && f.verdict == exact && !yield(*g, f.value.plus) {
				return
			}
		}
	}
}

// Remember stores v as the value of g, unless g splits or has a value already.
func (e *Evaluator[G, P, V]) Remember(g G, v V) {
	gen := e.generation()
	w := gen.getWorker(context.Background())
	defer gen.putWorker(w)
	// Any other error is a limit within a method of g, which an evaluation of g will report.
	if err := w.batch.remember(g, v); err != nil && isFull(err) {
		e.current.CompareAndSwap(gen, nil)
	}
}

// Used returns what the evaluator holds.
func (e *Evaluator[G, P, V]) Used() Usage {
	if gen := e.current.Load(); gen != nil {
		return gen.budget.used()
	}
	return Usage{}
}

// Settings returns those that the evaluator was made with.
func (e *Evaluator[G, P, V]) Settings() Settings { return e.config.Settings }

// Reset forgets everything. Calls under way are not disturbed.
func (e *Evaluator[G, P, V]) Reset() { e.current.Store(nil) }
