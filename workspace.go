package cgt

import (
	"context"
	"sync"
	"sync/atomic"
	"weak"

	"github.com/cgt/cgt/internal/deep"
	"github.com/cgt/cgt/internal/engine"
	"github.com/cgt/cgt/internal/halt"
	"github.com/cgt/cgt/internal/table"
)

// A workspace is the state of one goroutine's arithmetic. Its caches hold only
// finished results, so an operation that is cut short leaves nothing wrong in them.
type workspace struct {
	halt.Poller
	depth int

	stack   []Value    // the option lists of every level of the recursion
	open    []openMove // likewise, the moves that comparisons have yet to play
	trial   node       // the form being simplified
	lists   [2][]Value
	pending []Value
	equal   Value // a large nimber that the trial was found to equal, or 0
	nextID  uint64
	idsLeft int

	outcomes    outcomeCache
	bigOutcomes map[bigKey]bool
	critical    struct { // the last answer of criticalNimbers
		id    uint64
		stars []uint64
	}
	sums      *sumCache
	sumWriter table.Writer
	sumsID    uint64 // of the cache that sumWriter is in
	newSums   int    // not yet added to the count in sums

	meter *engine.Meter // is charged for new nodes and sums, if the work is an Evaluator's

	lease    *weak.Pointer[workspace]
	borrowed atomic.Bool
}

// Idle workspaces are held weakly: one in steady use keeps its caches, and any other is
// collected, along with all the values that its caches refer to.
var (
	idle sync.Pool
	// newest is tried when the pool has nothing, which it may at any time. So a
	// long calculation of many small steps does not keep starting from cold.
	newest atomic.Pointer[weak.Pointer[workspace]]
)

// claim returns the workspace of a lease, unless it is gone or in use.
func claim(lease *weak.Pointer[workspace]) *workspace {
	if lease != nil {
		if c := lease.Value(); c != nil && c.borrowed.CompareAndSwap(false, true) {
			return c
		}
	}
	return nil
}

// borrow returns a workspace that stops when ctx ends. Give it back with release.
func borrow(ctx context.Context) *workspace {
	lease, _ := idle.Get().(*weak.Pointer[workspace])
	c := claim(lease)
	if c == nil {
		c = claim(newest.Load())
	}
	if c == nil {
		c = new(workspace)
		lease := weak.Make(c)
		c.lease = &lease
		c.borrowed.Store(true)
		newest.Store(c.lease)
	}
	c.begin(halt.NewPoller(ctx))
	return c
}

func (c *workspace) release() {
	if c.sums.exceeds(keptSums) {
		c.sums = nil
	}
	c.end()
	c.borrowed.Store(false)
	idle.Put(c.lease)
}

func (c *workspace) begin(poller halt.Poller) {
	c.Poller, c.depth, c.stack, c.open = poller, 0, c.stack[:0], c.open[:0]
	c.outcomes.puts = 0
}

func (c *workspace) end() { c.Poller, c.bigOutcomes = halt.Poller{}, nil }

// calculate is the entry point of arithmetic that stops when ctx ends.
func calculate[T any](ctx context.Context, f func(*workspace) T) (result T, err error) {
	if err := halt.Err(ctx); err != nil {
		return result, err
	}
	c := borrow(ctx)
	defer c.release()
	defer halt.Recover(&err)
	return f(c), nil
}

// mustCalculate is the entry point of plain arithmetic, which panics at a limit.
func mustCalculate[T any](f func(*workspace) T) T {
	c := borrow(context.Background())
	defer c.release()
	return f(c)
}

// descend enters a level of recursion, and reports whether it has to go on
// through onFreshStack. The caller leaves the level with c.depth--.
func (c *workspace) descend() bool {
	c.depth++
	return c.depth%deep.Stride == 0
}

// onFreshStack runs f, which starts the level just entered over again.
func onFreshStack[T any](c *workspace, f func() T) T {
	if c.depth >= maxRecursion {
		panic(halt.Limitf("the calculation goes more than %d levels deep", maxRecursion))
	}
	result := deep.Call(f)
	c.depth--
	return result
}

// spend charges an Evaluator for memory that the work has taken.
func (c *workspace) spend(bytes int) {
	if c.meter != nil {
		c.meter.Spend(bytes)
	}
}

// newID takes ids in blocks, to keep goroutines off the shared counter.
func (c *workspace) newID() uint64 {
	const block = 1 << 10
	if c.idsLeft == 0 {
		c.nextID, c.idsLeft = reserveIDs(block), block
	}
	c.idsLeft--
	c.nextID += 2
	return c.nextID - 2
}
