package engine

// This file evaluates impartial positions. By the Sprague–Grundy theorem each is worth
// a nimber: the least that is not the value of an option, where the value of a sum is
// the exclusive or of its parts'. Small nimbers are written in the table's facts, so
// that this is arithmetic on one word and does not go through the algebra.

import (
	"fmt"
	"math/bits"

	"github.com/cgt/cgt/internal/halt"
)

// smallNimbers is how many nimbers fit in a word, as a set.
const smallNimbers = 64

// expandImpartial evaluates the last position on the path, which is impartial.
func (w *walker[G, P, V]) expandImpartial() *signed[V] {
	if w.prefersPlainMex() {
		if n := w.findPlainMex(); n < smallNimbers {
			return w.table.nimber(n)
		}
	}
	start := len(w.parts)
	options := w.pushSide(0, 0)
	if w.overBudget() {
		options = w.rationParts(start, [2]int{options}, true)[0]
	}
	if w.seat.busy == nil {
		w.lookUp(w.parts[start:])
	} else {
		w.evaluateParts(start, false) // which knows how to share them with a team
	}
	if n := w.smallMex(start, options); n < smallNimbers && w.table.ordered != nil {
		w.parts = w.parts[:start]
		return w.table.nimber(n)
	}
	v, ok := w.algebra.Mex(w.popOptions(start, options))
	if !ok {
		halt.With(fmt.Errorf("cgt: position %s says that it is impartial, but has an option that is not", describe(*w.path.last())))
	}
	return w.table.signed(v)
}

// smallMex evaluates the parts from start on, and returns the least nimber that none of the options which
// they make up is worth. It returns smallNimbers unless that and the values of all the parts are small nimbers.
func (w *walker[G, P, V]) smallMex(start, options int) int {
	var seen uint64
	var sum, all uint16
	// Only a Splitter gives an option any number of parts but one.
	splits := w.hooks.Splitter != nil
	for i := start; i < len(w.parts); i++ {
		f := valueOf(&w.parts[i])
		if f == nil {
			w.evaluatePart(i)
			f = w.parts[i].Value.Load()
		}
		sum, all = sum^f.nimber, all|f.nimber
		if splits && i+1 < len(w.parts) && w.parts[i+1].Note/2 == w.parts[i].Note/2 {
			continue
		}
		seen, sum, options = seen|1<<(sum%smallNimbers), 0, options-1
	}
	switch {
	case all >= smallNimbers:
		return smallNimbers
	case options > 0:
		seen |= 1 // those that have no parts are worth 0
	}
	return bits.TrailingZeros64(^seen)
}

// nimber returns *n, which is small.
func (t *transpositions[G, V]) nimber(n int) *signed[V] {
	if t.nimbers[n] == nil {
		t.nimbers[n] = t.signed(t.ordered.Nimber(uint64(n)))
	}
	return t.nimbers[n]
}

// nimberOf returns the field nimber of the fact that a position is worth v.
func (t *transpositions[G, V]) nimberOf(v V) uint16 {
	if t.ordered != nil {
		if n, ok := t.ordered.AsNimber(v); ok && n < smallNimbers {
			return uint16(n)
		}
	}
	return smallNimbers
}
