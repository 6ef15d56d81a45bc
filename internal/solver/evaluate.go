package solver

// This file decides which parts are worth their exact values, and finds those.
//
// A value replaces a part's whole game tree by its canonical form, and merges all the
// parts that are equal. But it needs every move, where a search needs few. No size of
// part marks the line for all rulesets. So, as one who rents skis buys a pair once the
// rent has come to their price, each part is allowed work on its value in proportion to
// the searches that it has been in. An attempt that runs out is not wasted: the
// smaller parts that it finished keep their values. A value with a large canonical form
// is turned down, since every sum and comparison with it would cost more than it saves.
//
// This is the definition of a value, run on the solver's own table. A cgt.Evaluator
// would hold each position a second time, and cannot be stopped after so much work.

import (
	"math"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/halt"
)

// These were chosen by measurement on the boards and strips of six rulesets. None is critical.
const (
	// evaluateAt is the first visit to a part at which its value is attempted.
	evaluateAt = 16
	// evaluationShare is the work allowed for that, for each move of each visit so far.
	evaluationShare = 4
	// firstAttempt is the work allowed for the value of a part of the question itself.
	firstAttempt = 1 << 10
	// anyWork is the work allowed for a value that the search cannot do without.
	anyWork = math.MaxInt64 / 2
	// smallValue is the size of a value that is always accepted. It grows by one for each workPerSize allowed.
	smallValue, workPerSize = 1 << 8, 1 << 12
	// valueWorth is added to the cost of a part that has its value, to keep it in the table.
	valueWorth = 1 << 10
)

// evaluateParts evaluates the parts of s that have to be, or else those that have earned it.
// It reports whether s has become simpler.
func (w *worker) evaluateParts(s state) bool {
	if s.isImpartial() && (len(s.terms) > 1 || s.rest.nimber == noNimber) {
		w.findNimbersButHardest(s.terms)
		return true
	}
	if _, ok := w.restMoves(s.rest); !ok {
		for _, t := range s.terms {
			w.tryToEvaluate(t.part, anyWork)
		}
		return true
	}
	return w.visit(s)
}

// visit counts a visit to each part of s, and reports whether that earned one its value.
func (w *worker) visit(s state) (simpler bool) {
	for _, t := range s.terms {
		visits := t.part.visits.Add(1)
		if visits < evaluateAt || visits&(visits-1) != 0 {
			continue
		}
		if w.tryToEvaluate(t.part, int64(visits)*int64(1+w.width)*evaluationShare) {
			simpler = true
		} else if d := t.part.details.Load(); d != nil {
			// Some of its options may have values by now.
			d.options[cgt.Left].Store(nil)
			d.options[cgt.Right].Store(nil)
		}
	}
	return simpler
}

// tryToEvaluate gives p its value, unless that takes more than the given work.
func (w *worker) tryToEvaluate(p *part, work int64) bool {
	a := attempt{until: w.work + work, maxSize: uint32(min(smallValue+work/workPerSize, maxSize))}
	return p.equal.Load() != nil || w.evaluate(p, &a, nil, 0) != nil
}

// An attempt holds the limits of one call of tryToEvaluate.
type attempt struct {
	until   int64  // the worker's work
	maxSize uint32 // of a value, as sizeOf counts
}

// evaluate returns the value of the open part p, or nil if that is beyond the attempt.
// The part is depth moves along a line of play, and landmark is an earlier one on that line.
func (w *worker) evaluate(p *part, a *attempt, landmark *part, depth int) *value {
	if p == landmark {
		w.reportCycle(p)
	}
	if isLandmark(depth) {
		landmark = p
	}
	if p.valueSize.Load() > a.maxSize {
		return nil
	}
	before := w.work
	s, i := w.borrow(p)
	defer s.truncate(i)
	var options [2][]cgt.Value
	for _, side := range cgt.Players() {
		if side == cgt.Right && p.key.isImpartial() {
			options[side] = options[cgt.Left]
			break
		}
		from, to := s.pushOptions(i, side)
		w.spend((to - from) / 4)
		for ; from < to; from++ {
			if w.work > a.until {
				return nil
			}
			start := len(w.terms)
			option := w.stateOf(p.ruleset, from, cgt.Left)
			sum := option.rest
			for _, t := range option.terms {
				var v *value
				if equal := t.part.equal.Load(); equal != nil {
					v = equal.rest // evaluated since the option was split
				} else if w.deeper(func() { v = w.evaluate(t.part, a, landmark, depth+1) }); v == nil {
					w.terms = w.terms[:start]
					return nil
				}
				sum = w.add(sum, v.seenBy(t.side()))
			}
			w.terms = w.terms[:start]
			options[side] = append(options[side], sum.Value)
		}
	}
	v := w.value(halt.Check(cgt.NewContext(w.ctx, options[cgt.Left], options[cgt.Right])))
	if size := w.sizeOf(v); size > a.maxSize {
		p.valueSize.Store(size)
		return nil
	}
	p.equal.Store(&v.alone)
	p.charge(w.work - before + valueWorth)
	return v
}
