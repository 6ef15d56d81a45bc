package engine

// This file evaluates the roots: the positions that a caller gives. In a sweep there
// are millions, nearly all made of parts that are known, and much like the one before.

import (
	"math"
	"math/bits"
	"unsafe"

	"github.com/cgt/cgt/internal/halt"
	"github.com/cgt/cgt/internal/hooks"
	"github.com/cgt/cgt/internal/table"
)

// A batch takes roots for one walker. It caches their components as they come from the
// Splitter, which spares normalising them. Those that are not in the cache are looked up
// in the table for a whole block of roots at once, so that the trips to memory overlap.
type batch[G hooks.Position[G, P], P hooks.Player, V comparable] struct {
	walker  *walker[G, P, V]
	roots   int // counted until there are enough to be worth a cache
	cache   []cached[G, V]
	shift   uint8 // from a hash to a place there
	isPlain bool  // so that a rough hash will do

	// For the block in hand.
	probes []part[G, V] // the components that were not in the cache; a Note is twice the place there, plus 1 if negated
	terms  []term

	// A list of one root, and its value, that need not be allocated.
	root  [1]G
	value [1]V
}

type cached[G, V comparable] struct {
	component G
	value     V
	probe     int32 // 1 + the index of the probe that will find the value, or else ready, or 0 if the place is free
}

const ready = -1

// A term says that the value of a root still lacks that of a probe.
type term struct{ root, probe int32 }

const (
	blockRoots      = 32
	cacheBytes      = 128 << 10 // at most
	cacheAfterRoots = 1 << 8
)

// fill sets out[i] to the value of gs[i], and returns how many it finished.
func (b *batch[G, P, V]) fill(gs []G, out []V) (done int, err error) {
	defer halt.Recover(&err)
	w := b.walker
	for done < len(gs) {
		w.path.Poll()
		first, end := done, min(done+blockRoots, len(gs))
		open := ^b.tryLookUp(gs[first:end], out[first:end]) & (1<<(end-first) - 1)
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

// fillRoot is fill for the batch's own list of one root.
func (b *batch[G, P, V]) fillRoot() {
	b.walker.sweep.countRoots(1)
	if b.lookUp(b.root[:], b.value[:])&1 == 0 {
		b.value[0] = b.walker.valueOfRoot(b.root[0])
	}
}

// tryLookUp is lookUp, but knows no root if it fails. Taken one by one, they will meet the failure at the right place.
func (b *batch[G, P, V]) tryLookUp(gs []G, out []V) (known uint32) {
	var ignored error
	defer halt.Recover(&ignored)
	return b.lookUp(gs, out)
}

// lookUp sets out[i] to the value of gs[i] where no part of it needs evaluating. It returns the set of those i.
func (b *batch[G, P, V]) lookUp(gs []G, out []V) (known uint32) {
	if b.walker.hooks.Parter != nil {
		return ^b.addParts(gs, out)
	}
	if b.cache == nil {
		if b.roots += len(gs); b.roots < cacheAfterRoots {
			return 0
		}
		n := bits.Len(uint(cacheBytes / 2 / unsafe.Sizeof(b.cache[0])))
		b.cache, b.shift, b.isPlain = make([]cached[G, V], 1<<n), uint8(64-n), b.walker.table.hasher.IsPlain()
	}
	if len(b.probes) > 0 { // the last block was cut short, and its places in the cache still wait
		clear(b.cache)
		b.probes, b.terms = b.probes[:0], b.terms[:0]
	}
	b.addCached(gs, out)
	if len(b.probes) == 0 {
		return math.MaxUint32
	}
	return ^b.addProbed(out)
}

// addParts is for a position that has a Parter, which is quicker than the cache. It
// sets out[i] to the sum of the parts of gs[i], and returns the set of the roots that have a part with no value.
func (b *batch[G, P, V]) addParts(gs []G, out []V) (open uint32) {
	w := b.walker
	b.probes = w.appendParts(b.probes[:0], gs, 0, 2)
	w.table.LookUp(w.table.hasher, b.probes)
	clear(out)
	for i := range b.probes {
		if q := &b.probes[i]; !b.add(&out[q.Note/2], q) {
			open |= 1 << (q.Note / 2)
		}
	}
	return open
}

// add adds the value of a part that has been looked up to sum, and reports false if it has none.
func (b *batch[G, P, V]) add(sum *V, q *part[G, V]) bool {
	var zero V
	switch f := valueOf(q); {
	case f == nil:
		return false
	case *sum == zero:
		*sum = f.seenBy(q.Note)
	default:
		*sum = b.walker.algebra.Add(*sum, f.seenBy(q.Note))
	}
	return true
}

// addCached sets out[i] to the sum of the components of gs[i] that are in the cache, and lists the others as terms.
func (b *batch[G, P, V]) addCached(gs []G, out []V) {
	w := b.walker
	for i := range gs {
		components := gs[i : i+1]
		if h := &w.hooks; h.Splitter != nil {
			h.Receiver = gs[i]
			components = h.Splitter.AppendComponents(w.components)
			makeRoom(&w.components, len(components))
		}
		var sum *V // out[i], once that has a term
		for j := range components {
			component := &components[j]
			var hash uint64
			if b.isPlain {
				hash = table.RoughHash(component)
			} else {
				hash = w.table.hasher.Hash(component)
			}
			c := &b.cache[hash>>(b.shift&63)]
			if c.probe == 0 || c.component != *component {
				b.probe(component, hash>>(b.shift&63))
			}
			switch {
			case c.probe != ready:
				b.terms = append(b.terms, term{int32(i), c.probe - 1})
			case sum == nil:
				sum = &out[i]
				*sum = c.value
			default:
				*sum = w.algebra.Add(*sum, c.value)
			}
		}
		if sum == nil {
			out[i] = *new(V)
		}
		if i%8 == 7 {
			w.path.Poll()
		}
	}
}

// probe gives a component a place in the cache, and lists it to be looked up.
func (b *batch[G, P, V]) probe(component *G, place uint64) {
	q := part[G, V]{Note: 2 * uint32(place)}
	var negated bool
	if q.Key, negated = b.walker.hooks.Normalize(*component); negated {
		q.Note++
	}
	b.probes = append(b.probes, q)
	b.cache[place].component, b.cache[place].probe = *component, int32(len(b.probes))
	b.walker.path.Step(16)
}

// addProbed looks up the probes, caches their values and adds the terms to out.
// It returns the set of the roots that have a part with no value.
func (b *batch[G, P, V]) addProbed(out []V) (open uint32) {
	w := b.walker
	w.table.LookUp(w.table.hasher, b.probes)
	for i := range b.probes {
		q := &b.probes[i]
		// A later probe may have taken the place.
		if c := &b.cache[q.Note/2]; c.probe == int32(i+1) {
			if f := valueOf(q); f != nil {
				c.value, c.probe = f.seenBy(q.Note), ready
			} else {
				c.probe = 0
			}
		}
	}
	for _, t := range b.terms {
		if !b.add(&out[t.root], &b.probes[t.probe]) {
			open |= 1 << t.root
		}
	}
	b.probes, b.terms = b.probes[:0], b.terms[:0]
	return open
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
	w.lookUp(0)
	parts := w.parts
	w.parts = parts[:0]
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
