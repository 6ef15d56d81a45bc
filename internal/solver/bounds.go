package solver

import (
	"slices"

	"github.com/cgt/cgt"
)

// An interval confines a game G: if ok, lo ≤ G ≤ hi. Intervals add as their games do.
// They are too large for registers, and so are changed in place.
type interval struct {
	lo, hi cgt.Value
	ok     bool
}

func exactly(v cgt.Value) *interval { return &interval{v, v, true} }

// turnTo negates a if p is Right.
func (a *interval) turnTo(p cgt.Player) {
	if p != cgt.Left {
		a.lo, a.hi = a.hi.Neg(), a.lo.Neg()
	}
}

func (a *interval) add(b *interval) {
	if a.ok = a.ok && b.ok; a.ok {
		a.lo, a.hi = addDown(a.lo, b.lo), addDown(a.hi.Neg(), b.hi.Neg()).Neg()
	}
}

// small is a number that is positive, but less than any lead that matters.
func small() cgt.Value { return cgt.Number(cgt.NewDyadic(1, 1<<20)) }

// addDown returns a game that is at most a + b, and takes no work to find. If neither is
// a number, a gives way to one that is at or just below its Right stop.
func addDown(a, b cgt.Value) cgt.Value {
	if a.IsNumber() || b.IsNumber() {
		return a.Add(b)
	}
	stop := cgt.Number(a.Stop(cgt.Right))
	if !stop.LessEq(a) {
		stop = stop.Sub(small())
	}
	return stop.Add(b)
}

// verdict says how Left fares by moving first in the sum of the games in a and b, if they settle that.
func (a *interval) verdict(b *interval) verdict {
	switch {
	case !a.ok || !b.ok:
	case a.hi.LessEq(b.hi.Neg()):
		return loses
	case !a.lo.LessEq(b.lo.Neg()):
		return wins
	}
	return undecided
}

// leadByStops is a share of Left's lead, as far as the bounds tell it. It refines a ruleset's estimate, and
// gives more weight to what her opponent has proved, since his proof is then the shorter.
func (a *interval) leadByStops() float32 {
	if !a.ok {
		return 0
	}
	return clamped(0.4*midpoint(a.hi) + 0.2*midpoint(a.lo))
}

// midpoint returns the number halfway between the stops of v.
func midpoint(v cgt.Value) float64 {
	left := v.Stop(cgt.Left).Float64()
	if v.IsNumber() {
		return left
	}
	return (left + v.Stop(cgt.Right).Float64()) / 2
}

// set makes a the bounds of position i of s, which is or follows from the part with key k.
// A nimber is infinitesimal, so any positive number bounds an impartial game.
func (a *interval) set(s stack, i int, k key) {
	if k.isImpartial() {
		*a = interval{small().Neg(), small(), true}
	} else {
		a.lo, a.hi, a.ok = s.bounds(i)
	}
}

// byBounds says how the mover fares in the sum of the terms and rest, if their bounds settle that, and whether they all have bounds.
func (w *worker) byBounds(terms []term, rest *value) (v verdict, bounded bool) {
	var sum interval
	w.addUpBounds(&sum, terms, inRest)
	return sum.verdict(exactly(rest.Value)), sum.ok
}

// addUpBounds sets sum to the bounds of the sum of the terms, but for the one of index except.
func (w *worker) addUpBounds(sum *interval, terms []term, except int) {
	*sum = interval{ok: true}
	var b interval
	for n, t := range terms {
		if n == except {
			continue
		}
		if d := t.part.details.Load(); d != nil {
			b = d.interval
		} else {
			s, i := w.borrow(t.part)
			b.set(s, i, t.key)
			s.truncate(i)
		}
		b.turnTo(t.side())
		if sum.add(&b); !sum.ok {
			return
		}
	}
}

// applyBounds tries the bounds on the options that are still as the ruleset made them.
// It reports whether one of those moves wins, and otherwise returns the moves that may, with their gains refined.
func (w *worker) applyBounds(s state, moves []move) (open []move, won bool) {
	w.intervals = slices.Grow(w.intervals[:0], len(s.terms))
	others := w.intervals[:len(s.terms)]
	for n := range others {
		w.addUpBounds(&others[n], s.terms, n)
		others[n].add(exactly(s.rest.Value))
		others[n].turnTo(cgt.Right)
	}
	open = moves[:0]
	var b interval
	for _, m := range moves {
		if m.option == nil {
			t := s.terms[m.term]
			b.set(w.stacks[t.part.ruleset.index], int(m.index), t.key)
			b.turnTo(t.side().Opponent())
			switch b.verdict(&others[m.term]) {
			case loses:
				return nil, true
			case wins:
				continue
			}
			m.gain -= b.leadByStops()
		}
		open = append(open, m)
	}
	return open, false
}
