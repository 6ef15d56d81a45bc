package engine

// This file holds the transposition table: what is known of each normalised
// position that does not split. That is its value, or else bounds that searches found.

import (
	"reflect"
	"sync/atomic"
	"unsafe"

	"github.com/cgt/cgt/internal/table"
)

// An entry is what the table holds for one position: the latest fact about it,
// or nil. Workers share it without a lock.
type entry[V comparable] = atomic.Pointer[fact[V]]

// A fact is the value of a position G, or one of a list of bounds on it.
//
// A bound says who wins G plus some other value. For example, a search that asks
// about G − 2 and then about G − 1 may leave the list
//
//	Left, moving first, wins G − 1    (G ≤ 1 is false)
//	Left, moving first, loses G − 2   (G ≤ 2)
//
// Facts never change and do not name their position. So positions share them, and
// many entries cost only their pointer.
type fact[V comparable] struct {
	value   *signed[V] // G, or what is added to G, as the first player sees it
	earlier *fact[V]
	verdict verdict
	first   uint16 // the player who moves first
	count   uint16 // of the searches that have left a bound
	nimber  uint16 // n if the value is *n and n < smallNimbers, and otherwise smallNimbers
}

// A signed is a value and its negative, with the fact that a position has that value.
type signed[V comparable] struct {
	fact        fact[V]
	plus, minus V
}

// A verdict says how the player who moves first in a sum fares.
type verdict uint16

const (
	undecided verdict = iota
	loses
	wins
	exact // the fact is a value, and not a bound
)

// A part is one normalised component of an option, with its entry if it has one.
//
// Its Note is twice the number of the option, plus 1 if the player who moves to it
// has Right's side in it. So when Left's option 3 is A + B, and Normalize turns B
// into −C, the parts are A with the note 6 and C with the note 7.
type part[G, V comparable] = table.Probe[G, entry[V]]

// valueOf returns the fact that holds the value of a part, or nil.
func valueOf[G, V comparable](q *part[G, V]) *fact[V] {
	if q.Value != nil {
		if f := q.Value.Load(); f != nil && f.verdict == exact {
			return f
		}
	}
	return nil
}

// seenBy returns the value in f as the mover sees it, given the note of its part.
func (f *fact[V]) seenBy(note uint32) V {
	v := &f.value.plus
	if note%2 != 0 {
		v = &f.value.minus
	}
	return *v
}

// holdsWith reports whether the verdict of the bound f must also hold with rest in the place of its value.
func (f *fact[V]) holdsWith(a Ordered[V], rest V) bool {
	if f.verdict == wins {
		return a.Loses(f.value.plus, a.Neg(rest)) // rest ≥ f.value
	}
	return a.Loses(rest, f.value.minus) // rest ≤ f.value
}

// A transpositions is one worker's access to the table.
type transpositions[G, V comparable] struct {
	*table.Table[G, entry[V]]
	hasher  *table.Hasher[G]
	algebra Algebra[V]
	ordered Ordered[V] // the same, or nil
	meter   *Meter
	sweep   *sweepGauge[G]
	chores  func() // is called after every choreEvery new entries
	writer  table.Writer

	values      pool[signed[V]]
	bounds      pool[fact[V]]
	firstBounds slab[fact[V]] // a small table is not worth the time that sharing takes

	nimbers [smallNimbers]*signed[V] // each is nil until it is needed
}

const (
	// lookUpAtOnce is how many parts are probed together, so that their cache misses overlap.
	lookUpAtOnce = 256
	// measureEvery is how many positions one stands for, when strings are measured.
	measureEvery = 32
	// sharedSearches is how many searches a list of bounds may come from, and still be shared.
	sharedSearches = 4
)

// probe looks for the entry of a part that had none when it was last looked up.
func (t *transpositions[G, V]) probe(q *part[G, V]) {
	if q.Value == nil {
		q.Value = t.Get(q.Tag, &q.Key)
	}
}

// insert gives a part an entry, unless it has one.
func (t *transpositions[G, V]) insert(q *part[G, V]) {
	if q.Value != nil {
		return
	}
	var added bool
	if q.Value, added = t.Add(&t.writer, q.Tag, &q.Key, entry[V]{}); added {
		bytes := table.EntryBytes[G, entry[V]]()
		if q.Tag%measureEvery == 0 {
			bytes += measureEvery * stringBytes(reflect.ValueOf(&q.Key).Elem())
		}
		t.meter.pending.Positions++
		t.meter.Spend(bytes)
		t.sweep.countPosition()
		if t.meter.pending.Positions%choreEvery == 0 {
			t.chores()
		}
	}
}

// storeValue records the value of a part.
func (t *transpositions[G, V]) storeValue(q *part[G, V], v *signed[V]) {
	t.insert(q)
	q.Value.Store(&v.fact)
}

// storeBound records how the first player fares in G + rest, unless G's entry has gained a value meanwhile.
func (t *transpositions[G, V]) storeBound(e *entry[V], first uint16, rest V, verdict verdict) {
	for value := t.signed(rest); ; {
		latest := e.Load()
		bound := fact[V]{value: value, earlier: latest, verdict: verdict, first: first, count: 1}
		if latest != nil {
			if latest.verdict == exact {
				return
			}
			bound.count += latest.count
			if latest.first == first && latest.verdict == verdict && bound.holdsWith(t.ordered, latest.value.plus) {
				bound.earlier = latest.earlier
			}
		}
		if e.CompareAndSwap(latest, t.shared(&bound)) {
			return
		}
	}
}

// shared returns a fact equal to bound. After many searches no other position is likely to have the same, and none is looked for.
func (t *transpositions[G, V]) shared(bound *fact[V]) (f *fact[V]) {
	if f = t.firstBounds.new(t.meter); f != nil {
		*f = *bound
		return f
	}
	recent := &f
	if bound.count <= sharedSearches {
		recent = t.bounds.slot(table.RoughHash(bound))
	}
	if *recent == nil || **recent != *bound {
		*recent = t.bounds.new(t.meter)
		**recent = *bound
	}
	return *recent
}

// signed returns v with its negative.
func (t *transpositions[G, V]) signed(v V) *signed[V] {
	recent := t.values.slot(table.RoughHash(&v))
	if *recent == nil || (*recent).plus != v {
		s := t.values.new(t.meter)
		*s = signed[V]{fact[V]{value: s, verdict: exact, nimber: t.nimberOf(v)}, v, t.algebra.Neg(v)}
		*recent = s
	}
	return *recent
}

// A slab hands out a few thousand things, from ever larger pieces of memory.
type slab[T any] struct{ piece []T }

const firstPiece, lastPiece = 16, 2048

// new returns nil once the slab is used up.
func (s *slab[T]) new(m *Meter) *T {
	n := len(s.piece)
	if n == lastPiece {
		return nil
	}
	if n == cap(s.piece) {
		s.piece, n = make([]T, 0, max(firstPiece, 2*n)), 0
		m.Spend(cap(s.piece) * int(unsafe.Sizeof(s.piece[0])))
	}
	s.piece = s.piece[:n+1]
	return &s.piece[n]
}

// A pool remembers recent things by their hashes, so that entries can share them.
type pool[T any] struct {
	recent []*T
	made   int
}

// maxRecent keeps what a pool remembers within the processor's cache.
const maxRecent = 1 << 14

// slot returns the place for things with the hash. It holds the last of them, or another thing, or nil.
func (p *pool[T]) slot(hash uint64) **T {
	if p.made >= len(p.recent) && len(p.recent) < maxRecent {
		p.recent = make([]*T, max(64, 4*len(p.recent)))
	}
	return &p.recent[hash>>32*uint64(len(p.recent))>>32]
}

// new allocates each thing alone, so that a bound is collected once it has been replaced.
func (p *pool[T]) new(m *Meter) *T {
	t := new(T)
	p.made++
	m.Spend(int(unsafe.Sizeof(*t)))
	return t
}
