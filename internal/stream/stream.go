// Package stream evaluates a sequence of positions that may be endless, in batches.
// It stands behind survey.Values and the command's sweeps.
package stream

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"sync/atomic"
	"time"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/brief"
	"github.com/cgt/cgt/internal/deep"
	"github.com/cgt/cgt/internal/engine"
)

// Positions are evaluated in batches. Those start at one position and grow while they are
// quick, so that cheap positions share the cost of a call and slow ones do not hold back the
// rows before them. The clock decides only how the work is cut up, never what comes of it.
const (
	maxBatch      = 1 << 13                // which stay in the processor's cache
	minBackground = 1 << 8                 // a smaller batch is of slow positions, and gets all the workers
	batchTime     = 20 * time.Millisecond  // how long a batch should take
	batchTimeout  = 200 * time.Millisecond // after which a batch ends with the values that it has
)

// A Batch is some consecutive positions, with their values. It is good until the next.
type Batch[G any] struct {
	Positions []G
	Notes     []uint16    // one for each position
	Values    []cgt.Value // of the positions whose note is 0
}

// A Recall spares the evaluation of positions whose values the caller has already. It is given
// notes of 0 for the positions from number first on, and sets those of such positions to anything else.
type Recall func(notes []uint16, first int64)

// Batches yields all the positions in order, in batches that are not empty. If a position cannot be
// evaluated or ctx ends, the last pair has an error, and a batch of that position with no value.
// The Recall may be nil.
func Batches[G cgt.Position[G]](ctx context.Context, positions iter.Seq[G], recall Recall, settings []cgt.Setting) iter.Seq2[Batch[G], error] {
	return func(yield func(Batch[G], error) bool) {
		s := &stream[G]{yield: yield, recall: recall, table: newTable[G](settings), size: 1, started: time.Now()}
		s.seats = make(chan struct{}, s.table.current.Stats().Workers)
		s.ctx, s.cancel = context.WithCancel(ctx)
		s.run(positions)
	}
}

// A stream is a pipeline of three stages: it reads positions, evaluates them, and yields their
// rows. With several workers, each takes a batch of its own in the background, while the caller's
// goroutine yields the batches before and reads those after. So no worker waits for another.
type stream[G cgt.Position[G]] struct {
	ctx    context.Context
	cancel context.CancelFunc
	yield  func(Batch[G], error) bool
	recall Recall
	table  *table[G]

	// Reading.
	queue   []G       // positions that have been read, and are in no batch yet
	taken   int64     // how many came before those
	size    int       // of the next batch
	started time.Time // when the last batch was finished
	alarm   *time.Timer
	overdue atomic.Bool // positions are arriving slowly, so their rows should not wait for more

	// Evaluating.
	seats      chan struct{} // one for each worker
	background []*batch[G]   // oldest first
	spare      batch[G]      // the last that was yielded, whose lists can be used again
}

// A batch holds some positions, and the values of as many of the wanted ones as have been evaluated.
// If that is not all of them, either err says why the next one failed or the rest must be tried again.
type batch[G any] struct {
	positions []G
	notes     []uint16
	wanted    []G // the positions whose note is 0
	values    []cgt.Value
	err       error
	took      time.Duration

	task   *deep.Task // if it is in the background
	cancel context.CancelFunc
}

func (s *stream[G]) run(positions iter.Seq[G]) {
	s.alarm = time.AfterFunc(2*batchTime, func() { s.overdue.Store(true) })
	defer s.alarm.Stop()
	defer s.cancel()
	defer s.stopBackground()
	for g := range positions {
		s.queue = append(s.queue, g)
		if (len(s.queue) >= s.size || s.overdue.Load()) && !s.advance(s.overdue.Load()) {
			return
		}
	}
	s.advance(true)
}

// advance works until more positions are needed, and reports whether to go on.
// With flush, it yields the rows of all that have been read.
func (s *stream[G]) advance(flush bool) bool {
	for {
		inBackground := cap(s.seats) > 1 && s.size >= minBackground
		mayTake := len(s.queue) >= s.size || flush && len(s.queue) > 0
		var b *batch[G]
		switch waiting := len(s.background); {
		case mayTake && inBackground && waiting < 2*cap(s.seats):
			s.start(s.take())
			continue
		case waiting > 0 && (mayTake || flush || !inBackground):
			b, s.background = s.background[0], s.background[1:]
			b.task.Wait()
		case mayTake:
			b = s.take()
			s.evaluate(b)
		default:
			return true
		}
		s.resize(b)
		if !s.yieldRows(b) {
			return false
		}
	}
}

// take makes a batch of the first positions in the queue.
func (s *stream[G]) take() *batch[G] {
	n := min(s.size, len(s.queue))
	b := &batch[G]{positions: s.queue[:n], wanted: s.queue[:n], values: s.spare.values[:0]}
	b.notes = slices.Grow(s.spare.notes[:0], n)[:n]
	clear(b.notes)
	if s.recall != nil {
		s.recall(b.notes, s.taken)
		b.wanted = slices.Grow(s.spare.wanted[:0], n)[:n]
		b.wanted = b.wanted[:gather(b.wanted, b.positions, b.notes)]
	}
	s.taken += int64(n)
	s.queue, s.spare = append(slices.Grow(s.spare.positions[:0], min(2*n, maxBatch)), s.queue[n:]...), batch[G]{}
	return b
}

// gather copies to dst the positions whose note is 0, and counts them. A branch on each would be a coin toss.
func gather[G any](dst, positions []G, notes []uint16) (n int) {
	for i, note := range notes {
		dst[n] = positions[i]
		n += int((uint64(note) - 1) >> 63)
	}
	return n
}

// done returns how many positions at the start of b have a note or a value.
func (b *batch[G]) done() int {
	n := len(b.notes)
	for missing := len(b.wanted) - len(b.values); missing > 0; {
		if n--; b.notes[n] == 0 {
			missing--
		}
	}
	return n
}

// putBack returns positions to the front of the queue.
func (s *stream[G]) putBack(positions []G) {
	s.queue = slices.Insert(s.queue, 0, positions...)
	s.taken -= int64(len(positions))
}

// evaluate sets the values and the error of b, with all the workers.
func (s *stream[G]) evaluate(b *batch[G]) {
	if len(b.positions) == 1 && len(b.wanted) == 1 {
		b.values, b.err = s.table.appendValue(s.ctx, b.values, b.wanted[0])
	} else {
		attempt(s.ctx, s.table.current, b)
	}
}

// attempt finds the values of b until its time is up. Whatever stops it, the position that it stopped at is tried again alone.
func attempt[G cgt.Position[G]](ctx context.Context, e *cgt.Evaluator[G], b *batch[G]) {
	limited, cancel := context.WithTimeout(ctx, batchTimeout)
	defer cancel()
	start := time.Now()
	b.values, _ = e.AppendValues(limited, b.values, b.wanted...)
	b.took = time.Since(start)
}

// start has one worker attempt b in the background, as soon as there is a seat.
func (s *stream[G]) start(b *batch[G]) {
	ctx, cancel := context.WithCancel(engine.WithOneWorker(s.ctx))
	e := s.table.current
	b.cancel, b.task = cancel, deep.Go(func() {
		defer cancel()
		s.seats <- struct{}{}
		defer func() { <-s.seats }()
		attempt(ctx, e, b)
	})
	s.background = append(s.background, b)
}

// stopBackground stops the batches in the background, and puts their positions back in the queue.
func (s *stream[G]) stopBackground() {
	for _, b := range slices.Backward(s.background) {
		b.cancel()
		defer b.task.Wait()
		s.putBack(b.positions)
	}
	s.background = nil
}

// resize puts back the positions that b did not reach, and sizes the next batch.
func (s *stream[G]) resize(b *batch[G]) {
	now := time.Now()
	took, rest := max(now.Sub(s.started), b.took), b.positions[b.done():]
	s.started = now
	s.alarm.Reset(2 * batchTime)
	s.overdue.Store(false)
	switch {
	case len(rest) > 0:
		s.stopBackground()
		s.putBack(rest)
		s.size = 1
	case s.table.trim():
		s.size = 1 // shows the table what one position needs
	case took < batchTime/2:
		s.size = min(2*s.size, maxBatch)
	case took > 2*batchTime:
		s.size = max(1, int(int64(len(b.positions))*int64(batchTime)/int64(took)))
	}
}

// yieldRows yields the positions of b that have values, and reports whether to go on.
func (s *stream[G]) yieldRows(b *batch[G]) bool {
	n := b.done()
	if n > 0 {
		if err := s.ctx.Err(); err != nil {
			return s.fail(b.positions[:1], err)
		}
		if !s.yield(Batch[G]{b.positions[:n], b.notes[:n], b.values}, nil) {
			return false
		}
	}
	s.spare = *b
	return b.err == nil || s.fail(b.positions[n:n+1], b.err)
}

// fail ends the stream at the one position given.
func (s *stream[G]) fail(at []G, err error) bool {
	s.yield(Batch[G]{Positions: at}, Failure(at[0], err))
	return false
}

// Failure names the position at which a survey stopped, unless the cause has nothing to do with it.
func Failure[G any](g G, err error) error {
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return fmt.Errorf("survey: position %s: %w", brief.Line(g), err)
}
