package cgt

// This file is all that the evaluator, in internal/engine, sees of values.

import (
	"sync/atomic"

	"github.com/cgt/cgt/internal/engine"
	"github.com/cgt/cgt/internal/halt"
)

// An algebra is the workspace of one worker of an [Evaluator].
type algebra struct {
	workspace
	shared *atomic.Pointer[sumCache] // by all the workers
}

var _ engine.Ordered[Value] = (*algebra)(nil)

func newAlgebra() engine.Algebra[Value] { return &algebra{shared: new(atomic.Pointer[sumCache])} }

func (a *algebra) Fork() engine.Algebra[Value] { return &algebra{shared: a.shared} }

func (a *algebra) Begin(poller halt.Poller, meter *engine.Meter) {
	a.begin(poller)
	a.meter = meter
}

func (a *algebra) End() {
	a.end()
	a.sums = nil // an idle worker must not hold a cache that the others have dropped
}

func (a *algebra) Add(v, w Value) Value {
	if v.ref == nil {
		v, w = w, v
	}
	if w.ref == nil {
		return v.Add(w)
	}
	if sum, ok := addNumberUpStars(v, w); ok {
		return sum
	}
	a.shareSums()
	return a.add(v, w)
}

func (a *algebra) AddNumber(v, w Value) (Value, bool) {
	switch {
	case v.IsNumber():
		return w.plus(v), true
	case w.IsNumber():
		return v.plus(w), true
	}
	return Value{}, false
}

// shareSums points the workspace at the sums that all workers keep. It drops them
// once they are too many, or take a quarter of the evaluator's memory.
func (a *algebra) shareSums() {
	for {
		sums := a.shared.Load()
		if sums != nil && !sums.exceeds(min(keptEvaluatorSums, a.meter.Limit()/4/sumBytes)) {
			a.useSums(sums)
			return
		}
		if a.shared.CompareAndSwap(sums, newSumCache()) && sums != nil {
			a.meter.Spend(-int(sums.count.Load()) * sumBytes)
		}
	}
}

func (a *algebra) Neg(v Value) Value { return v.Neg() }

func (a *algebra) Simplify(left, right []Value) Value { return a.simplify([2][]Value{left, right}) }

func (a *algebra) Mex(options []Value) (Value, bool) {
	n, ok := mex(options)
	return Nimber(n), ok
}

func (a *algebra) Loses(v, w Value) bool { return a.loses(v, w) }

func (a *algebra) IsNumber(v Value) bool { return v.IsNumber() }

func (a *algebra) Nimber(n uint64) Value { return Nimber(n) }

func (a *algebra) AsNimber(v Value) (uint64, bool) { return v.Nimber() }

func (a *algebra) IsLarge(v Value) bool { return v.ref != nil && v.node().kind&anyBig != 0 }

func (a *algebra) Height(v Value) int {
	if n := v.base(); n != nil {
		return int(n.height)
	}
	return 0
}

func (a *algebra) IsIntricate() bool { return len(a.outcomes.entries) >= 16*minCachedOutcomes }

func (a *algebra) AppendOptions(dst []Value, v Value) []Value {
	if !v.IsNumber() {
		return v.appendOptions(dst)
	}
	// This is [Dyadic.leftOption] on a word: take off the last binary digit, or else 1.
	distance := v.left & -v.left
	if v.left%wordOne == 0 {
		if v.left <= 0 {
			return dst
		}
		distance = wordOne
	}
	return append(dst, v.plus(Value{}.shifted(-distance)))
}

func (a *algebra) Stops(v Value) (left, right float64) {
	return float64(v.left&^flagMask) / float64(wordOne), -float64(v.right&^flagMask) / float64(wordOne)
}
