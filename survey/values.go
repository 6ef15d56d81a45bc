// Package survey evaluates whole families of positions, and holds formulas against the rules.
//
// It serves the usual way of studying a game: list small positions with their values ([Values]),
// guess a formula, and let the rules judge it on many more ([Check]). A family is any [iter.Seq]
// of positions, finite or endless, and [Shard] divides one among machines. [CheckProperty] judges a
// guess about the outcome, the temperature or any other property. Where a family is too large to
// list, [Anneal] searches it for the positions with the highest score.
//
// # Settings and concurrency
//
// The settings are those of [cgt.NewEvaluator]. The sequence, the reading and the body of the loop
// always run on the caller's goroutine. With one worker, the default, so does everything else.
// With [cgt.WithWorkers], the positions' methods run concurrently with each other and with those
// three. The results are the same either way, and no goroutine outlasts the call.
package survey

import (
	"context"
	"fmt"
	"iter"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/stream"
)

// A Row is a position with its value.
type Row[G any] struct {
	_        struct{}
	Position G
	Value    cgt.Value
}

// Values yields each position with its value, in order. It reads a little ahead of the rows that it has given.
//
// The positions share one transposition table, so what they have in common is worked out once.
// The table is emptied whenever it has grown large, so memory depends on the hardest position and not
// on the number of rows. [cgt.WithMaxMemory] and [cgt.WithMaxPositions] stop only a position that is too large on its own.
//
// If a position cannot be evaluated or ctx ends, the last pair has an error, and a row with
// the first position that was not given a value.
func Values[G cgt.Position[G]](ctx context.Context, positions iter.Seq[G], s ...cgt.Setting) iter.Seq2[Row[G], error] {
	return func(yield func(Row[G], error) bool) {
		for batch, err := range stream.Batches(ctx, positions, nil, s) {
			if err != nil {
				yield(Row[G]{Position: batch.Positions[0]}, err)
				return
			}
			if !yieldRows(ctx, batch.Positions, batch.Values, yield) {
				return
			}
		}
	}
}

// yieldRows yields each position with its value, and reports whether to go on.
func yieldRows[G any](ctx context.Context, positions []G, values []cgt.Value, yield func(Row[G], error) bool) bool {
	for i, g := range positions {
		if err := ctx.Err(); err != nil {
			yield(Row[G]{Position: g}, err)
			return false
		}
		if !yield(Row[G]{Position: g, Value: values[i]}, nil) {
			return false
		}
	}
	return true
}

// Shard returns part i of a family cut into n parts, for i from 1 to n.
//
// The positions are dealt like cards: part i has the i-th and every n-th after it. So the parts
// are about equally hard, and together they are exactly the whole, provided that positions
// yields the same order each time.
func Shard[G any](positions iter.Seq[G], i, n int) (iter.Seq[G], error) {
	switch {
	case n < 1:
		return nil, fmt.Errorf("survey: shard %d/%d: there must be at least one shard", i, n)
	case i < 1 || i > n:
		return nil, fmt.Errorf("survey: shard %d/%d: shards are numbered from 1 to %d", i, n, n)
	case n == 1:
		return positions, nil
	}
	return func(yield func(G) bool) {
		wait := i
		for g := range positions {
			if wait--; wait > 0 {
				continue
			}
			if wait = n; !yield(g) {
				return
			}
		}
	}, nil
}
