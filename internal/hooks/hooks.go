// Package hooks binds the optional methods of a user's position type, such as
// cgt.Splitter and cgt.Normalizer, for everything that walks a game.
//
// Package cgt imports this one, so its types appear here as parameters: P is
// always cgt.Player, and V is cgt.Value unless the caller keeps to [KeepTree].
//
//	h := hooks.Bind[G, cgt.Player, cgt.Value](hooks.KeepValue)
//	for _, part := range h.Components(buffer, g) {
//		key, negated := h.Normalize(part)
//		…
package hooks

import (
	"context"
	"reflect"

	"github.com/cgt/cgt/internal/halt"
)

// A Player is cgt.Player: 0 for Left and 1 for Right.
type Player interface{ ~uint8 }

// A Position is cgt.Position.
type Position[G any, P Player] interface {
	comparable
	AppendOptions(dst []G, p P) []G
}

// A Level says which of the optional methods may be used.
type Level uint8

// Each level allows all that the one before does.
const (
	RulesOnly Level = iota // none
	KeepTree               // those that hold under any rule for who wins
	KeepValue              // also Reducer, Pruner and Bounder, which are theorems of normal play
)

// The interfaces of package cgt that have the same names.
type (
	splitter[G any]   interface{ AppendComponents(dst []G) []G }
	normalizer[G any] interface{ Normalize() (G, bool) }
	reducer[G, V any] interface {
		Reduce(dst []G) (V, []G, bool)
	}
	contextReducer[G, V any] interface {
		reducer[G, V]
		ReduceContext(ctx context.Context, dst []G) (V, []G, bool, error)
	}
	pruner[G any, P Player] interface{ AppendCandidates(dst []G, p P) []G }
	estimator[P Player]     interface{ Estimate(p P) float64 }
	bounder[V any]          interface{ Bounds() (lo, hi V, ok bool) }
	estimating              interface{ Estimates() bool }
	impartial               interface{ Impartial() bool }
	loopfree                interface{ Loopfree() bool }
)

// Hooks calls the optional methods of G, for one goroutine. Each of its methods
// does the neutral thing where G lacks the one behind it.
//
// Converting a position to an interface would allocate. So the interfaces are
// bound once, to the address of Receiver, and each position is copied there before
// the call. An inner loop may do that itself, and use the fields.
type Hooks[G Position[G, P], P Player, V comparable] struct {
	Receiver G

	// Each is nil if G lacks the method, or the level forbids it.
	Splitter       splitter[G]
	Normalizer     normalizer[G]
	Reducer        reducer[G, V]
	ContextReducer contextReducer[G, V]
	Pruner         pruner[G, P]
	Estimator      estimator[P]
	Estimating     estimating
	Bounder        bounder[V]
	Impartial      impartial
	Loopfree       loopfree
	Tuning[G]
}

// Bind returns the hooks of G that the level allows.
func Bind[G Position[G, P], P Player, V comparable](level Level) *Hooks[G, P, V] {
	h := new(Hooks[G, P, V])
	h.Bind(level)
	return h
}

// Bind is the function [Bind] for a field of a larger struct. h must not be copied afterwards.
func (h *Hooks[G, P, V]) Bind(level Level) {
	if level == RulesOnly {
		return
	}
	var receiver any = &h.Receiver
	estimates := true
	if t := reflect.TypeFor[G](); t.Kind() == reflect.Pointer || t.Kind() == reflect.Interface {
		receiver = indirect[G, P, V]{&h.Receiver}
		// Estimates are compared with each other, so either every position has one or none does.
		estimates = t.Implements(reflect.TypeFor[estimator[P]]())
	} else if h.Estimating, _ = receiver.(estimating); h.Estimating != nil {
		estimates = h.Estimating.Estimates()
	}
	h.Splitter, _ = receiver.(splitter[G])
	h.Normalizer, _ = receiver.(normalizer[G])
	h.Tuning = tuningOf[G](receiver)
	h.Impartial, _ = receiver.(impartial)
	h.Loopfree, _ = receiver.(loopfree)
	if estimates {
		h.Estimator, _ = receiver.(estimator[P])
	}
	if level == KeepValue {
		h.Reducer, _ = receiver.(reducer[G, V])
		h.ContextReducer, _ = receiver.(contextReducer[G, V])
		h.Pruner, _ = receiver.(pruner[G, P])
		h.Bounder, _ = receiver.(bounder[V])
	}
}

// Components appends the independent parts of g.
func (h *Hooks[G, P, V]) Components(dst []G, g G) []G {
	if h.Splitter == nil {
		return append(dst, g)
	}
	h.Receiver = g
	return h.Splitter.AppendComponents(dst)
}

// Normalize returns the position that stands for g, and whether it is g's negative.
func (h *Hooks[G, P, V]) Normalize(g G) (_ G, negated bool) {
	if h.Normalizer == nil {
		return g, false
	}
	h.Receiver = g
	return h.Normalizer.Normalize()
}

// Reduce applies g's theorem: g equals known plus the parts in rest. It reports
// false if there is none, or if that leaves g as it is. An error of the theorem
// goes to [halt.With]. dst must be empty.
func (h *Hooks[G, P, V]) Reduce(ctx context.Context, dst []G, g G) (known V, rest []G, ok bool) {
	h.Receiver = g
	switch {
	case h.ContextReducer != nil:
		var err error
		if known, rest, ok, err = h.ContextReducer.ReduceContext(ctx, dst); err != nil {
			halt.With(err)
		}
	case h.Reducer != nil:
		known, rest, ok = h.Reducer.Reduce(dst)
	}
	var zero V
	return known, rest, ok && (known != zero || len(rest) != 1 || rest[0] != g)
}

// Candidates appends the options of p that the value of g may depend on.
func (h *Hooks[G, P, V]) Candidates(dst []G, g G, p P) []G {
	if h.Pruner == nil {
		return g.AppendOptions(dst, p)
	}
	h.Receiver = g
	return h.Pruner.AppendCandidates(dst, p)
}

// Estimate returns about how many moves p is ahead, having just moved to g, or 0.
func (h *Hooks[G, P, V]) Estimate(g G, p P) float64 {
	if h.Estimator == nil {
		return 0
	}
	h.Receiver = g
	return h.Estimator.Estimate(p)
}

// VouchesForSearch reports whether g is an Estimator, and does not say that its estimates are of little use.
func (h *Hooks[G, P, V]) VouchesForSearch(g G) bool {
	h.Receiver = g
	return h.Estimator != nil && (h.Estimating == nil || h.Estimating.Estimates())
}

// Size returns the size of g, which is Large unless its ruleset says otherwise.
func (h *Hooks[G, P, V]) Size(g G) Size {
	if h.SizeOf == nil {
		return Large
	}
	return h.SizeOf(g)
}

// Bounds returns values with lo ≤ g ≤ hi, if g knows any.
func (h *Hooks[G, P, V]) Bounds(g G) (lo, hi V, ok bool) {
	if h.Bounder == nil {
		return lo, hi, false
	}
	h.Receiver = g
	return h.Bounder.Bounds()
}

// IsImpartial reports whether g says that it is impartial.
func (h *Hooks[G, P, V]) IsImpartial(g G) bool {
	if h.Impartial == nil {
		return false
	}
	h.Receiver = g
	return h.Impartial.Impartial()
}

// IsLoopfree reports whether g says that play from it never repeats.
func (h *Hooks[G, P, V]) IsLoopfree(g G) bool {
	if h.Loopfree == nil {
		return false
	}
	h.Receiver = g
	return h.Loopfree.Loopfree()
}
