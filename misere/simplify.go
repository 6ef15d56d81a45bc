package misere

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/anygame"
	"github.com/cgt/cgt/internal/brief"
	"github.com/cgt/cgt/internal/engine"
	"github.com/cgt/cgt/internal/halt"
	"github.com/cgt/cgt/internal/hooks"
	"github.com/cgt/cgt/play"
)

// ErrPartizan reports a game that has no [Value], because it is not impartial.
var ErrPartizan = errors.New("not impartial")

// maxDepth is the longest line of play that is followed, as in package cgt.
const maxDepth = 250_000

// Simplify returns the value of g, which must be impartial: in each position that
// can follow, the two players' options must have the same values. Otherwise the error
// wraps [ErrPartizan], and names a position in which they do not.
//
// It stops with ctx's error when ctx ends, with [cgt.ErrLoopy] if play can repeat, and
// with [cgt.ErrLimit] at a limit. The package documentation says what is assumed of G.
func Simplify[G cgt.Position[G]](ctx context.Context, g G, s ...Setting) (Value, error) {
	settings := settingsOf(s)
	return do(ctx, settings.memory, func(w *workspace) Value {
		e := newEvaluator[G](w, settings)
		return e.mustValue(g)
	})
}

// SimplifySum is [Simplify] for a sum, each part of which must be impartial.
func SimplifySum(ctx context.Context, sum play.Sum, s ...Setting) (Value, error) {
	settings := settingsOf(s)
	return do(ctx, settings.memory, func(w *workspace) (v Value) {
		e := newEvaluator[anygame.Tree](w, settings)
		for _, part := range sum {
			v = w.add(v, e.mustValue(anygame.Part(part).Tree()))
		}
		return v
	})
}

// An evaluator finds the values of positions, and remembers them.
type evaluator[G cgt.Position[G]] struct {
	w      *workspace
	engine *engine.Evaluator[G, cgt.Player, Value]
	level  hooks.Level
}

func newEvaluator[G cgt.Position[G]](w *workspace, s settings) evaluator[G] {
	var counted int64 // of the engine's memory, which has been charged to w
	return evaluator[G]{w, engine.New(engine.Config[G, cgt.Player, Value]{
		Settings: engine.Settings{
			Workers: 1, MaxPositions: s.positions, MaxMemory: s.memory, MaxDepth: maxDepth,
			Progress: func(used engine.Usage) {
				w.used, counted = w.used+used.Bytes-counted, used.Bytes
				s.progress(Stats{Positions: used.Positions})
			},
		},
		Bind: func(h *hooks.Hooks[G, cgt.Player, Value]) {
			if h.Bind(s.level); s.level != hooks.RulesOnly {
				h.Reducer = knownValues[G]{&h.Receiver}
			}
		},
		NewAlgebra: func() engine.Algebra[Value] { return algebra{w} },
	}), s.level}
}

// value returns the value of g. It reports false if g is not impartial.
func (e evaluator[G]) value(g G) (Value, bool) {
	v, err := e.engine.Value(e.w.Context(), &g)
	if errors.Is(err, ErrPartizan) {
		return v, false
	}
	return halt.Check(v, err), true
}

// mustValue is value, but ends the call if g is not impartial.
func (e evaluator[G]) mustValue(g G) Value {
	v, ok := e.value(g)
	if !ok {
		halt.With(fmt.Errorf("misere: %w: the players have different options in %s", ErrPartizan, brief.Of(fmt.Sprint(e.partizanIn(g)), 400)))
	}
	return v
}

// partizanIn returns the position at which the evaluation of g has just failed. It
// retraces the engine's steps, always to the first part that has no value yet.
func (e evaluator[G]) partizanIn(g G) G {
	known, h := maps.Collect(e.engine.All), hooks.Bind[G, cgt.Player, Value](e.level)
	for next := []G{g}; ; {
		var parts []G
		for _, option := range next {
			e.w.Poll()
			parts = h.Components(parts, option)
		}
		i := slices.IndexFunc(parts, func(part G) bool {
			key, _ := h.Normalize(part)
			_, ok := known[key]
			return !ok
		})
		if i < 0 {
			return g
		}
		g, _ = h.Normalize(parts[i])
		next = g.AppendOptions(g.AppendOptions(nil, cgt.Left), cgt.Right)
	}
}

// knownValues gives the engine the value of a position that is a Nim heap, or a Value already.
type knownValues[G any] struct{ position *G }

func (n knownValues[G]) Reduce(dst []G) (Value, []G, bool) {
	v, ok := knownValue(n.position)
	if !ok {
		v, ok = knownValue(*n.position)
	}
	return v, dst, ok
}

func knownValue(position any) (Value, bool) {
	switch g := position.(type) {
	case anygame.Tree:
		held, _ := anygame.Method[any](g.Part())
		return knownValue(held)
	case *Value:
		return *g, true
	case *cgt.Form:
		if g.IsCanonical() {
			n, ok := g.Value().Nimber()
			return heapOf(n), ok
		}
	case heapRow:
		if code, _ := g.OctalCode(); code == nimCode && len(g.Heaps()) == 1 {
			return heapOf(uint64(g.Heaps()[0])), true
		}
	}
	return Value{}, false
}

// An algebra is a workspace as an [engine.Algebra]. The engine has one worker, and
// the workspace has the context and the limit already.
type algebra struct{ w *workspace }

func (a algebra) Fork() engine.Algebra[Value]       { return a }
func (algebra) Begin(halt.Poller, *engine.Meter)    {}
func (algebra) End()                                {}
func (algebra) Neg(v Value) Value                   { return v }
func (a algebra) Add(v, u Value) Value              { return a.w.add(v, u) }
func (a algebra) Mex(options []Value) (Value, bool) { return a.w.simplify(options), true }

func (a algebra) Simplify(left, right []Value) Value {
	slices.SortFunc(left, compareKeys)
	slices.SortFunc(right, compareKeys)
	if left = slices.Compact(left); !slices.Equal(left, slices.Compact(right)) {
		halt.With(ErrPartizan)
	}
	return a.w.simplify(left)
}
