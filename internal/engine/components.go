package engine

// This file finds the value of a root whose components all have values already.

import (
	"math"
	"math/bits"
	"slices"
	"unsafe"

	"github.com/cgt/cgt/internal/hooks"
	"github.com/cgt/cgt/internal/table"
)

// A componentCache holds the values of recent components as they came from the Splitter, which
// spares normalising them. It belongs to one walker, and seeks the others in that walker's table.
type componentCache[G hooks.Position[G, P], P hooks.Player, V comparable] struct {
	walker  *walker[G, P, V]
	roots   int // counted until there are enough to be worth a cache
	places  []cached[G, V]
	shift   uint8 // from a hash to a place
	isPlain bool  // so that a rough hash will do

	single [1]part[G, V] // a probe that need not be allocated

	// For the block in hand.
	probes []part[G, V] // the components that were not in the cache; a Note is twice the place there, plus 1 if negated
	terms  []term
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
	cacheBytes      = 128 << 10 // at most
	cacheAfterRoots = 1 << 8
)

// start counts some more roots, and makes the cache if there have been enough. It reports whether it did.
func (c *componentCache[G, P, V]) start(roots int) bool {
	if c.roots += roots; c.roots < cacheAfterRoots {
		return false
	}
	n := bits.Len(uint(cacheBytes / 2 / unsafe.Sizeof(c.places[0])))
	c.places, c.shift, c.isPlain = make([]cached[G, V], 1<<n), uint8(64-n), c.walker.table.hasher.IsPlain()
	return true
}

// addUp returns the value of g, if no part of it needs evaluating.
func (c *componentCache[G, P, V]) addUp(g *G) (sum V, ok bool) {
	if c.places == nil && !c.start(1) {
		return sum, false
	}
	w, components := c.walker, c.split(g)
	for j := range components {
		component := &components[j]
		hash := table.RoughHash(component)
		if !c.isPlain {
			hash = w.table.hasher.Hash(component)
		}
		place := &c.places[hash>>(c.shift&63)]
		if (place.probe != ready || !w.table.hasher.Match(&place.component, component)) && !c.fetch(place, component) {
			return sum, false
		}
		if j == 0 {
			sum = place.value
		} else {
			sum = w.algebra.Add(sum, place.value)
		}
	}
	return sum, true
}

// addUpBlock is addUp for up to 32 roots, whose trips to the table then overlap. It sets
// out[i] to the value of gs[i] where it can, and returns the set of those i.
func (c *componentCache[G, P, V]) addUpBlock(gs []G, out []V) (known uint32) {
	if c.places == nil && !c.start(len(gs)) {
		return 0
	}
	if len(c.probes) > 0 { // the last block was cut short, and its places still wait
		clear(c.places)
		c.probes, c.terms = c.probes[:0], c.terms[:0]
	}
	c.addUpCached(gs, out)
	c.lookUp()
	known = math.MaxUint32
	var zero V
	for _, t := range c.terms {
		q, sum := &c.probes[t.probe], &out[t.root]
		switch f := valueOf(q); {
		case f == nil:
			known &^= 1 << t.root
		case *sum == zero:
			*sum = f.seenBy(q.Note)
		default:
			*sum = c.walker.algebra.Add(*sum, f.seenBy(q.Note))
		}
	}
	c.probes, c.terms = c.probes[:0], c.terms[:0]
	return known
}

// addUpCached sets out[i] to the sum of the components of gs[i] that are in the cache, and lists the others as terms.
func (c *componentCache[G, P, V]) addUpCached(gs []G, out []V) {
	w := c.walker
	clear(out)
	for i := range gs {
		components, sum, first := c.split(&gs[i]), &out[i], true
		for j := range components {
			component := &components[j]
			hash := table.RoughHash(component)
			if !c.isPlain {
				hash = w.table.hasher.Hash(component)
			}
			place := &c.places[hash>>(c.shift&63)]
			if place.probe == 0 || !w.table.hasher.Match(&place.component, component) {
				c.listProbe(hash>>(c.shift&63), component)
			}
			switch {
			case place.probe != ready:
				c.terms = append(c.terms, term{int32(i), place.probe - 1})
			case first:
				*sum, first = place.value, false
			default:
				*sum = w.algebra.Add(*sum, place.value)
			}
		}
		if i%8 == 7 {
			w.path.Poll()
		}
	}
}

// split returns the components of a root. The result is good until the walker's next step.
func (c *componentCache[G, P, V]) split(g *G) (components []G) {
	w := c.walker
	switch h := &w.hooks; {
	case h.Split != nil:
		components = h.Split(w.components, g)
	case h.Splitter != nil:
		h.Receiver = *g
		components = h.Splitter.AppendComponents(w.components)
	default:
		return unsafe.Slice(g, 1)
	}
	makeRoom(&w.components, len(components))
	return components
}

// fetch puts a component in its place, and reports false if the table has no value for it.
func (c *componentCache[G, P, V]) fetch(place *cached[G, V], component *G) bool {
	q := &c.single[0]
	c.normalize(q, component, 0)
	c.walker.table.LookUp(c.walker.table.hasher, c.single[:])
	f := valueOf(q)
	if f != nil {
		place.component, place.value, place.probe = *component, f.seenBy(q.Note), ready
	}
	return f != nil
}

// listProbe gives a component its place, and lists it to be fetched along with others.
func (c *componentCache[G, P, V]) listProbe(place uint64, component *G) {
	c.probes = slices.Grow(c.probes, 1)[:len(c.probes)+1]
	c.normalize(&c.probes[len(c.probes)-1], component, 2*uint32(place))
	c.places[place].component, c.places[place].probe = *component, int32(len(c.probes))
	c.walker.path.Step(16)
}

// normalize makes q the part that stands for a component. The note must be even.
func (c *componentCache[G, P, V]) normalize(q *part[G, V], component *G, note uint32) {
	var negated bool
	if h := &c.walker.hooks; h.SetNormal != nil {
		negated = h.SetNormal(&q.Key, component)
	} else {
		q.Key, negated = h.Normalize(*component)
	}
	if q.Note = note; negated {
		q.Note++
	}
}

// lookUp seeks the probes in the table, and caches the values that it finds.
func (c *componentCache[G, P, V]) lookUp() {
	c.walker.table.LookUp(c.walker.table.hasher, c.probes)
	for i := range c.probes {
		q := &c.probes[i]
		// A later probe may have taken the place.
		if place := &c.places[q.Note/2]; place.probe == int32(i+1) {
			if f := valueOf(q); f != nil {
				place.value, place.probe = f.seenBy(q.Note), ready
			} else {
				place.probe = 0
			}
		}
	}
}
