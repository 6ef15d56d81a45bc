package cgt

import (
	"context"
	"iter"
	"slices"
	"sync"

	"github.com/cgt/cgt/internal/engine"
	"github.com/cgt/cgt/internal/halt"
	"github.com/cgt/cgt/internal/hooks"
)

// An Evaluator finds the values of positions, and remembers them between calls in
// a transposition table. It is safe for concurrent use. The zero value is ready,
// with the default settings.
//
// When its memory is full (see [WithMaxMemory] and [WithMaxPositions]) it forgets
// everything and carries on, so only a position that is too large by itself fails.
// A panic in a position's method comes back on the caller's goroutine.
type Evaluator[G Position[G]] struct {
	settings []Setting
	once     sync.Once
	started  *engine.Evaluator[G, Player, Value]
}

// NewEvaluator returns an Evaluator that remembers nothing yet.
func NewEvaluator[G Position[G]](s ...Setting) *Evaluator[G] {
	return &Evaluator[G]{settings: slices.Clone(s)}
}

// engine returns what does the work.
func (e *Evaluator[G]) engine() *engine.Evaluator[G, Player, Value] {
	e.once.Do(e.start)
	return e.started
}

func (e *Evaluator[G]) start() {
	s := settingsOf(e.settings)
	e.started = engine.New(engine.Config[G, Player, Value]{
		Settings:   s.engine(),
		NewAlgebra: newAlgebra,
		Bind: func(h *hooks.Hooks[G, Player, Value]) {
			if s.rulesOnly {
				return
			}
			h.Bind(hooks.KeepValue)
			if f, ok := any(&h.Receiver).(*Form); ok {
				h.Reducer = any(canonicalForms{f}).(Reducer[G])
			}
		},
	})
}

// canonicalForms spares the evaluator from playing out a form whose value it holds already.
type canonicalForms struct{ receiver *Form }

func (c canonicalForms) Reduce(dst []Form) (Value, []Form, bool) {
	return c.receiver.canonical, dst, c.receiver.IsCanonical()
}

// Simplify returns the exact value of g. It stops with ctx's error when ctx
// ends, and otherwise fails as the function [Simplify] does.
func (e *Evaluator[G]) Simplify(ctx context.Context, g G) (Value, error) {
	return e.engine().Value(ctx, &g)
}

// AppendValues appends the values of gs to dst, in order. It is [Evaluator.Simplify]
// for many positions at once, with less overhead, and shares them out among the workers.
// On an error, the result holds the values of the positions before the one that failed.
func (e *Evaluator[G]) AppendValues(ctx context.Context, dst []Value, gs ...G) ([]Value, error) {
	return e.engine().AppendValues(ctx, dst, gs)
}

// WinningMoves lists p's moves in g that win the sum of g and rest, which may
// come from any other rulesets. It gives the positions after those moves, each
// once, in the order of AppendOptions. If there are none, p may still win by a move in rest.
func (e *Evaluator[G]) WinningMoves(ctx context.Context, g G, p Player, rest Value) (moves []G, err error) {
	defer halt.Recover(&err)
	halt.Check(0, halt.Err(ctx))
	p = min(p, Right)
	options := g.AppendOptions(nil, p)
	values := halt.Check(e.AppendValues(ctx, nil, options...))
	return calculate(ctx, func(c *workspace) (winning []G) {
		listed, opponent := map[G]bool{}, p.Opponent()
		for i, o := range options {
			c.Step(1)
			if c.loses(values[i].seenBy(opponent), rest.seenBy(opponent)) && !listed[o] {
				winning, listed[o] = append(winning, o), true
			}
		}
		return winning
	})
}

// All yields each position whose value the Evaluator knows, once, in no fixed order.
// These are the positions that it looks up: the parts from a [Splitter], as a
// [Normalizer] returns them. They can be fewer than [Stats] counts, as a search
// learns only bounds on the positions that it visits.
//
// The Evaluator may be in use meanwhile. All may then miss the values that are new.
func (e *Evaluator[G]) All() iter.Seq2[G, Value] { return e.engine().All }

// Remember tells the Evaluator that g is worth v, as [Evaluator.All] once said or a
// theorem shows. It takes that on trust: a wrong value spoils every value that
// depends on it.
//
// It does nothing if g has a value already, or if g splits into several parts, since
// only parts are looked up. What it stores counts towards the limits on memory, and
// is forgotten with the rest.
func (e *Evaluator[G]) Remember(g G, v Value) { e.engine().Remember(g, v) }

// Stats describes the work done since the Evaluator was made or last forgot.
func (e *Evaluator[G]) Stats() Stats {
	return statsOf(e.engine().Used(), e.engine().Settings().Workers)
}

// Reset forgets every position, and lets the memory go. Calls under way are not disturbed.
func (e *Evaluator[G]) Reset() { e.engine().Reset() }
