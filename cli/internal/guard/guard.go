// Package guard runs work under limits of time and memory, and stops it on an interrupt.
//
// Memory is bounded in two places. An evaluator is given [Guard.Budget], counts what it
// stores, and forgets when that is full. Nothing counts arithmetic, text or pictures, so
// the guard also measures the whole process, and stops work that takes it past the limit.
package guard

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/cgt/cgt/internal/engine"
	"github.com/cgt/cgt/internal/halt"
	"github.com/cgt/cgt/internal/memlimit"
)

// The reasons for which work is stopped. The errors of [Run] wrap them.
var (
	ErrInterrupted = errors.New("interrupted")
	ErrTimeout     = errors.New("timed out")
	ErrMemory      = errors.New("out of memory")
)

const (
	pollEvery = 10 * time.Millisecond
	// grace is how long stopped work may take to return before it is left behind. Work that
	// ran out of memory gets longer, since the next has no room until it has returned.
	grace, memoryGrace = 300 * time.Millisecond, 10 * time.Second
)

// A Guard watches one piece of work at a time.
type Guard struct {
	// Interrupts stops the work whenever it delivers. It may be nil.
	Interrupts <-chan os.Signal
	// Tick, if not nil, is called now and then on the goroutine that called [Run].
	Tick func(elapsed time.Duration, used Size)
	// Shed, if not nil, is called after the process has passed the limit on memory. It
	// lets go of what is kept only to save time, so that the next piece of work has room.
	Shed func()
	// Abandon is called when work has been stopped but has not returned. From
	// then on, other work must not touch anything that this work may change.
	Abandon func()
	// Fatal, if not nil, is called on another goroutine when stopped work goes on
	// taking memory. Only the end of the process can then save the machine.
	Fatal func(error)

	timeout time.Duration
	memory  Size
	ticker  *time.Ticker // outlives each Run, so that a stream of quick ones is watched too
	host    Size         // what the program round the guard held at New; 0 after LimitRuntime
	shares  int          // how many guards have the same limit on memory between them
}

// New returns a Guard, which must be closed. A timeout of 0 means none. The limit on
// memory is for what the process comes to hold beyond what it holds now.
func New(timeout time.Duration, memory Size) *Guard {
	used, _ := readMemory()
	return &Guard{timeout: timeout, memory: max(memory, memlimit.Least), ticker: time.NewTicker(pollEvery), host: used, shares: 1}
}

// Share returns one of n guards that watch work at the same time, which must be closed. It has a timeout of its own,
// and an nth of g's budget. What no budget counts can only be measured for the whole process, against g's limit.
func (g *Guard) Share(n int, timeout time.Duration) *Guard {
	return &Guard{Fatal: g.Fatal, timeout: timeout, memory: g.memory, ticker: time.NewTicker(pollEvery), host: g.host, shares: n}
}

// LimitRuntime makes the limit on memory that of the whole process, and has the collector
// work harder near it. A lower limit of the runtime, such as one from GOMEMLIMIT, stays as it
// is. This changes the process for good, so it is for a caller that owns the process.
func (g *Guard) LimitRuntime() {
	g.host = 0
	debug.SetMemoryLimit(min(debug.SetMemoryLimit(-1), int64(g.memory/8*7)))
}

// Close stops the guard's clock.
func (g *Guard) Close() { g.ticker.Stop() }

// Budget returns how many bytes the evaluators may hold between them. The
// guard steps in at 6/8 of the limit, so this leaves 1/8 for all that they do not count,
// and a little more for the values that a ruleset keeps by itself, as NoGo does of endgames.
func (g *Guard) Budget() int64 {
	const rulesetBytes = 6 << 20
	return int64(g.memory/8*5-min(g.memory/8, rulesetBytes)) / int64(g.shares)
}

// IsCrowded reports whether a process that uses so much is past the budget of all the shares together.
func (g *Guard) IsCrowded(used Size) bool { return int64(used) > g.Budget()*int64(g.shares) }

// Run returns what work returns, or the reason why it was stopped. The end of ctx
// counts as an interrupt. A panic with cgt.ErrLimit becomes an error, and any other
// is raised again on the caller's goroutine.
func Run[T any](ctx context.Context, g *Guard, work func(context.Context) (T, error)) (result T, err error) {
	if ctx.Err() != nil {
		return result, interruptedBy(ctx)
	}
	// Only the guard ends the work, so that it always knows the reason.
	workCtx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	t := start(workCtx, work)
	stopped := g.wait(ctx, t.done)
	if stopped == nil {
		result, err = t.results()
		return result, g.Explain(err)
	}
	cancel()
	returned := g.waitAfterStop(t.done, stopped)
	if errors.Is(stopped, ErrMemory) && g.Shed != nil {
		g.Shed()
		debug.FreeOSMemory()
	}
	if returned {
		if result, err := t.results(); err == nil && !errors.Is(stopped, ErrInterrupted) {
			return result, nil // it was all but finished
		}
	}
	return result, stopped
}

// A task is work on a goroutine of its own. Its results are set once done is closed.
type task[T any] struct {
	done     chan struct{}
	result   T
	err      error
	panicked error
}

func start[T any](ctx context.Context, work func(context.Context) (T, error)) *task[T] {
	t := &task[T]{done: make(chan struct{})}
	go func() {
		defer close(t.done)
		defer func() {
			if r := recover(); r != nil {
				if t.err = halt.Cause(r); t.err == nil {
					t.panicked = fmt.Errorf("%v\n\nraised on %s", r, debug.Stack())
				}
			}
		}()
		t.result, t.err = work(ctx)
	}()
	return t
}

func (t *task[T]) results() (T, error) {
	if t.panicked != nil {
		panic(t.panicked)
	}
	return t.result, t.err
}

// wait returns nil when done is closed, or sooner a reason to stop the work.
func (g *Guard) wait(ctx context.Context, done <-chan struct{}) error {
	for started := time.Now(); ; {
		select {
		case <-done:
			return nil
		case <-g.Interrupts:
			return ErrInterrupted
		case <-ctx.Done():
			return interruptedBy(ctx)
		case <-g.ticker.C:
			if err := g.check(time.Since(started)); err != nil {
				return err
			}
		}
	}
}

// waitAfterStop reports whether stopped work has returned in time. If not, it is abandoned:
// plain arithmetic takes no context, and a goroutine cannot be killed.
func (g *Guard) waitAfterStop(done <-chan struct{}, reason error) bool {
	if g.Fatal != nil {
		go watchRunaway(done, g.memory, g.Fatal)
	}
	patience := grace
	if errors.Is(reason, ErrMemory) {
		patience = memoryGrace
	}
	select {
	case <-done:
		return true
	case <-time.After(patience):
		if g.Abandon != nil {
			g.Abandon()
		}
		return false
	}
}

// watchRunaway calls fatal if the memory in use goes far past the limit before done is closed.
func watchRunaway(done <-chan struct{}, limit Size, fatal func(error)) {
	for {
		select {
		case <-done:
			return
		case <-time.After(pollEvery):
		}
		if used, _ := readMemory(); used > limit+max(limit/2, 256<<20) {
			fatal(fmt.Errorf("%w: a step that cannot be stopped is far past the limit of %v, so the run ends here", ErrMemory, limit))
			return
		}
	}
}

// check returns the limit that the work has passed, if any.
func (g *Guard) check(elapsed time.Duration) error {
	used, live := readMemory()
	if g.host > 0 {
		// Garbage piles up in proportion to the host's own heap, so only live data can be judged.
		live = max(live-g.host, 0)
		used = live
	}
	if g.Tick != nil {
		g.Tick(elapsed, used)
	}
	switch {
	case g.timeout > 0 && elapsed >= g.timeout:
		return fmt.Errorf("%w after %v; --timeout sets the limit", ErrTimeout, g.timeout)
	// With more live data than this, the collector would take most of the time.
	case used > g.memory, live > g.memory/8*6:
		return g.outOfMemory()
	}
	return nil
}

// Explain returns the guard's own error in place of one that says that an evaluator's budget is used up.
func (g *Guard) Explain(err error) error {
	if errors.Is(err, engine.ErrMemory) {
		return g.outOfMemory()
	}
	return err
}

func (g *Guard) outOfMemory() error {
	return fmt.Errorf("%w: this needs more than the limit of %v; --max-memory raises it", ErrMemory, g.memory/Size(g.shares))
}

func interruptedBy(ctx context.Context) error {
	return fmt.Errorf("%w: %w", ErrInterrupted, context.Cause(ctx))
}

// readMemory returns the memory that the process is using, and how much of its
// heap was live at the last collection.
func readMemory() (used, live Size) {
	s := [...]metrics.Sample{
		{Name: "/memory/classes/total:bytes"},
		{Name: "/memory/classes/heap/released:bytes"},
		{Name: "/memory/classes/heap/free:bytes"},
		{Name: "/gc/heap/live:bytes"},
	}
	metrics.Read(s[:])
	return Size(s[0].Value.Uint64() - s[1].Value.Uint64() - s[2].Value.Uint64()), Size(s[3].Value.Uint64())
}
