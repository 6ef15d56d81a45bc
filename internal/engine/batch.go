package engine

// This file evaluates the roots: the positions that a caller gives. In a sweep there
// are millions, nearly all made of parts that are known, and much like the one before.

import (
	"math/bits"

	"github.com/cgt/cgt/internal/halt"
	"github.com/cgt/cgt/internal/hooks"
)

// A batch takes roots for one walker, and sends it those that its cache cannot add up.
type batch[G hooks.Position[G, P], P hooks.Player, V comparable] struct {
	walker *walker[G, P, V]
	cache  componentCache[G, P, V]

	// A list of one root, and its value, that need not be allocated.
	root  [1]G
	value [1]V
}

// blockRoots is how many roots go to the cache together.
const blockRoots = 32

// fill sets out[i] to the value of gs[i], and returns how many it finished.
func (b *batch[G, P, V]) fill(gs []G, out []V) (done int, err error) {
	defer halt.Recover(&err)
	w := b.walker
	for done < len(gs) {
		w.path.Poll()
		first, end := done, min(done+blockRoots, len(gs))
		open := ^b.tryBlock(gs[first:end], out[first:end]) & (1<<(end-first) - 1)
		w.sweep.countRoots(end - first - bits.OnesCount32(open))
		for ; open != 0; open &= open - 1 {
			done = first + bits.TrailingZeros32(open)
			w.path.Poll()
			w.sweep.countRoots(1)
			out[done] = w.valueOfRoot(gs[done])
		}
		done = end
	}
	return done, nil
}

// valueOfRoot is fill for the batch's own root.
func (b *batch[G, P, V]) valueOfRoot() V {
	b.walker.sweep.countRoots(1)
	if v, ok := b.cache.addUp(&b.root[0]); ok {
		return v
	}
	return b.walker.valueOfRoot(b.root[0])
}

// tryBlock is addUpBlock, but knows no root if it fails. Taken one by one, they will meet the failure at the right place.
func (b *batch[G, P, V]) tryBlock(gs []G, out []V) (known uint32) {
	var ignored error
	defer halt.Recover(&ignored)
	return b.cache.addUpBlock(gs, out)
}

// knows reports whether the table has the value of every part of a root.
func (b *batch[G, P, V]) knows(g G) bool {
	parts := b.partsOf(g)
	for i := range parts {
		if valueOf(&parts[i]) == nil {
			return false
		}
	}
	return true
}

// remember stores the value of a root, if that is one part and has no value yet.
func (b *batch[G, P, V]) remember(g G, v V) (err error) {
	defer halt.Recover(&err)
	if parts := b.partsOf(g); len(parts) == 1 && valueOf(&parts[0]) == nil {
		if parts[0].Note%2 != 0 {
			v = b.walker.algebra.Neg(v)
		}
		b.walker.table.storeValue(&parts[0], b.walker.table.signed(v))
	}
	return nil
}

// partsOf looks up the parts of a root. The result is good until the walker's next step.
func (b *batch[G, P, V]) partsOf(g G) []part[G, V] {
	w := b.walker
	w.pushParts(append(w.options, g), 0, 0)
	parts := w.parts
	w.parts = parts[:0]
	w.lookUp(parts)
	return parts
}

// A sweepGauge tells whether the roots given lately have needed few new positions.
// A search would then be wasted, on values that are likely to be asked for anyway.
//
// It is a credit, which each root raises and each new position lowers by one.
type sweepGauge[G any] struct{ credit int }

const (
	creditPerRoot = 64
	warmCredit    = 4 * creditPerRoot
	maxCredit     = 1 << 14
)

func (s *sweepGauge[G]) countRoots(n int) { s.credit = min(s.credit+n*creditPerRoot, maxCredit) }
func (s *sweepGauge[G]) countPosition()   { s.credit = max(s.credit-1, 0) }
func (s *sweepGauge[G]) isWarm() bool     { return s.credit > warmCredit }
