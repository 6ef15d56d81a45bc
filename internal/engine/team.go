package engine

// This file shares the positions of one call among workers.
//
// No worker waits for another's result. Each takes roots from the list while there
// are any, and then joins those that are not finished, starting again from the top.
// Within a position a worker puts off the options that another is in, so they
// spread out over the tree and meet only in the table. This is the scheme of
// ABDADA (Weill, 1996), with a small array of hints in place of its counters.

import (
	"cmp"
	"context"
	"errors"
	"sync/atomic"

	"github.com/cgt/cgt/internal/deep"
	"github.com/cgt/cgt/internal/halt"
	"github.com/cgt/cgt/internal/hooks"
	"github.com/cgt/cgt/internal/table"
)

// A seat is a worker's place in its team. The zero value is for one that works alone.
type seat[G any] struct {
	rank    int
	helping bool // with a root that another worker has taken
	// busy holds the tags of positions that some worker is in, as a hint to the others to start elsewhere.
	busy []uint32
}

const busySlots = 1 << 14

// isBusy reports whether some worker of the team is in the position that has the tag.
func (s *seat[G]) isBusy(tag table.Tag) bool {
	return s.busy != nil && table.Tag(atomic.LoadUint32(&s.busy[tag%busySlots])) == tag
}

// setBusy writes mark in the tag's slot: the tag on going into its position, and 0 on coming out.
func (s *seat[G]) setBusy(tag, mark table.Tag) {
	if s.busy != nil {
		atomic.StoreUint32(&s.busy[tag%busySlots], uint32(mark))
	}
}

// errLongLine stops a helping worker at maxHelpDepth: on a long line of play it
// would only hold a second copy of the stack.
var errLongLine = errors.New("too deep to help")

const maxHelpDepth = 1 << 12

// errAllKnown stops a team once one worker has seen that the table holds the parts of every root. The
// others may be deep in options that have since proved not to matter.
var errAllKnown = errors.New("every root is known")

// evaluateOne is evaluate for one root.
func (gen *generation[G, P, V]) evaluateOne(ctx context.Context, g *G, workers int) (v V, err error) {
	if err := halt.Err(ctx); err != nil {
		return v, err
	}
	w := gen.getWorker(ctx)
	defer gen.putWorker(w)
	defer halt.Recover(&err)
	b := &w.batch
	if b.root[0] = *g; workers > 1 && !b.knows(*g) {
		halt.Check(gen.evaluate(ctx, b.root[:], b.value[:], workers))
		v = b.value[0]
	} else if v = b.valueOfRoot(); w.meter.pending != (Usage{}) {
		w.meter.flush()
		w.meter.require(Usage{})
	}
	if gen.Progress != nil {
		gen.report()
	}
	return v, nil
}

// evaluate sets out[i] to the value of gs[i]. On an error it returns how many
// values at the start of out are good.
func (gen *generation[G, P, V]) evaluate(ctx context.Context, gs []G, out []V, workers int) (done int, err error) {
	if workers == 1 {
		w := gen.getWorker(ctx)
		defer gen.putWorker(w)
		return w.batch.fill(gs, out)
	}

	teamCtx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	t := &team[G, P, V]{generation: gen, gs: gs, out: out, stop: stop, share: min(max(len(gs)/(8*workers), 1), 256)}
	t.finished = make([]atomic.Bool, (len(gs)+t.share-1)/t.share)
	t.done = make([]int, len(t.finished))
	t.run(teamCtx, workers)

	for i := range t.finished {
		if t.finished[i].Load() {
			continue
		}
		from, to := t.span(i)
		done, err = t.done[i], cmp.Or(ctx.Err(), context.Cause(teamCtx))
		if errors.Is(err, errAllKnown) {
			done, err = gen.evaluate(ctx, gs[from:to], out[from:to], 1)
		}
		if err != nil {
			return from + done, err
		}
	}
	// Each worker saw only part of the count while the others were at work.
	if err := gen.budget.check(Usage{}); err != nil {
		return 0, err
	}
	return len(gs), nil
}

// A team is the workers of one call. They take its roots a share at a time.
type team[G hooks.Position[G, P], P hooks.Player, V comparable] struct {
	generation *generation[G, P, V]
	gs         []G
	out        []V
	share      int // how many roots are in each
	taken      atomic.Int64
	finished   []atomic.Bool
	done       []int // how far each share got
	stop       context.CancelCauseFunc
}

// run returns, or passes on a panic, only when every goroutine has ended.
func (t *team[G, P, V]) run(ctx context.Context, workers int) {
	for rank := 1; rank < workers; rank++ {
		defer deep.Go(func() { t.work(ctx, rank) }).Wait()
	}
	t.work(ctx, 0)
}

func (t *team[G, P, V]) work(ctx context.Context, rank int) {
	w := t.generation.getWorker(ctx)
	defer t.generation.putWorker(w)
	w.walker.seat = seat[G]{rank: rank, busy: t.generation.busy}
	var err error
	defer func() {
		w.walker.reset() // while it can still take back its marks
		w.walker.seat = seat[G]{}
		if !errors.Is(err, errLongLine) {
			t.stop(err) // which is nil only in a panic
		}
	}()

	for err == nil {
		i := int(t.taken.Add(1)) - 1
		if i >= len(t.finished) {
			break
		}
		from, to := t.span(i)
		if t.done[i], err = w.batch.fill(t.gs[from:to], t.out[from:to]); err == nil {
			t.finished[i].Store(true)
		}
	}
	w.walker.seat.helping = true
	for i := 0; err == nil && i < len(t.finished); i++ {
		if !t.finished[i].Load() {
			from, to := t.span(i)
			_, err = w.batch.fill(t.gs[from:to], make([]V, to-from))
		}
	}
	err = cmp.Or(err, errAllKnown)
}

// span returns where share i lies among the roots.
func (t *team[G, P, V]) span(i int) (from, to int) { return i * t.share, min((i+1)*t.share, len(t.gs)) }
