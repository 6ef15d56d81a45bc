package engine

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/cgt/cgt/internal/halt"
	"github.com/cgt/cgt/internal/hooks"
	"github.com/cgt/cgt/internal/table"
)

// A generation is all that an [Evaluator] has learnt since it last forgot, and
// the workers that refer to it.
type generation[G hooks.Position[G, P], P hooks.Player, V comparable] struct {
	*Config[G, P, V]
	table     *table.Table[G, entry[V]]
	hasher    table.Hasher[G]
	busy      []uint32    // see seat; nil for one worker
	reporting *sync.Mutex // held during the progress callback
	budget    budget

	spare   atomic.Pointer[worker[G, P, V]] // an idle worker that can be had without the lock
	mu      sync.Mutex
	idle    []*worker[G, P, V]
	algebra Algebra[V]   // the first worker's, from which the others fork
	calls   atomic.Int64 // how many have used this generation, counted up to two

	reported int // the count last given to the progress callback; guarded by reporting
}

// A worker is one goroutine's share of an evaluation.
type worker[G hooks.Position[G, P], P hooks.Player, V comparable] struct {
	batch  batch[G, P, V]
	walker walker[G, P, V]
	meter  Meter
}

const (
	// reportEvery is how many new positions a worker adds between reports of progress.
	reportEvery = 1024
	// choreEvery is how many a worker adds between its chores. In a team it then lets other goroutines run. With
	// every core busy, the collector would wait for one while all the workers pay for its write barrier.
	choreEvery = 128
)

// getWorker returns a worker that stops when ctx ends. Give it back with putWorker.
func (gen *generation[G, P, V]) getWorker(ctx context.Context) *worker[G, P, V] {
	w := gen.spare.Swap(nil)
	if w == nil {
		w = gen.idleOrNewWorker()
	}
	walk := &w.walker
	walk.path.Poller = halt.NewPoller(ctx)
	walk.algebra.Begin(walk.path.Poller, &w.meter)
	return w
}

func (gen *generation[G, P, V]) putWorker(w *worker[G, P, V]) {
	if w.walker.hasWalked {
		w.walker.endCall(gen.MaxPositions)
	}
	w.walker.algebra.End()
	w.walker.path.Poller = halt.Poller{}
	if w.meter.pending != (Usage{}) {
		w.meter.flush()
	}
	if !gen.spare.CompareAndSwap(nil, w) {
		gen.mu.Lock()
		defer gen.mu.Unlock()
		gen.idle = append(gen.idle, w)
	}
}

func (gen *generation[G, P, V]) idleOrNewWorker() (w *worker[G, P, V]) {
	gen.mu.Lock()
	defer gen.mu.Unlock()
	if n := len(gen.idle); n > 0 {
		w, gen.idle = gen.idle[n-1], gen.idle[:n-1]
		return w
	}
	w = &worker[G, P, V]{meter: Meter{budget: &gen.budget, workers: gen.Workers}}
	walk := &w.walker
	if gen.algebra == nil {
		gen.algebra = gen.NewAlgebra()
		walk.algebra = gen.algebra
	} else {
		walk.algebra = gen.algebra.Fork()
	}
	gen.Bind(&walk.hooks)
	walk.options, walk.values = make([]G, 0, 16), make([]V, 0, 16)
	walk.path = path[G]{checkAt: firstCheck, maxDepth: gen.MaxDepth, meter: &w.meter}
	walk.table = transpositions[G, V]{
		Table: gen.table, hasher: &gen.hasher, algebra: walk.algebra, meter: &w.meter,
		sweep: &walk.sweep, chores: func() { gen.doChores(w) },
	}
	walk.table.ordered, _ = walk.algebra.(Ordered[V])
	walk.searcher = newSearcher(walk)
	walk.endCall(gen.MaxPositions)
	w.batch.walker, w.batch.cache.walker = walk, walk
	return w
}

// doChores is called each time that w has added choreEvery positions to the table.
func (gen *generation[G, P, V]) doChores(w *worker[G, P, V]) {
	if w.walker.seat.busy != nil {
		runtime.Gosched()
	}
	if w.meter.pending.Positions == reportEvery {
		w.meter.flush()
		gen.report()
	}
}

// report tells the progress callback of any news, unless it is being told already.
func (gen *generation[G, P, V]) report() {
	if gen.Progress == nil || !gen.reporting.TryLock() {
		return
	}
	defer gen.reporting.Unlock()
	if used := gen.budget.used(); used.Positions > gen.reported {
		gen.reported = used.Positions
		gen.Progress(used)
	}
}
