package solver

import (
	"sync/atomic"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/halt"
	"github.com/cgt/cgt/internal/table"
)

const (
	// valueBytes is about what a value and its negative take, with their canonical form.
	valueBytes = 768
	// maxRestMoves is the most options that a rest may have for its moves to be searched.
	maxRestMoves = 256
	// noNimber is the nimber of a value that is none, or is too large for part.excluded.
	noNimber = 32

	// maxSize is where sizeOf stops counting.
	maxSize = 1 << 30

	// minPairs and maxPairs limit the size of a pairCache, in which each pair takes pairBytes.
	minPairs, maxPairs, pairBytes = 1 << 8, 1 << 16, 32
)

// A value is a cgt.Value that a Solver has numbered, so that an entry can hold it in
// one word and a worker can cache arithmetic on it. Equal values are nearly always
// the same pointer, but nothing may depend on that.
type value struct {
	cgt.Value
	neg    *value
	hash   uint64
	stop   float32 // Right's, which is about how far Left is ahead, having just moved here
	nimber uint8
	// bounds are all that can be stored about this value as a rest, by side and by whether it wins.
	bounds  [2][2]bound
	alone   state                    // this value, with no open part
	options atomic.Pointer[[]*value] // Left's
	size    atomic.Uint32            // see sizeOf; 0 until it is known
}

// seenBy returns v if p is Left, and −v if p is Right.
func (v *value) seenBy(p cgt.Player) *value {
	if p == cgt.Left {
		return v
	}
	return v.neg
}

func newValue(v cgt.Value, id uint64) *value {
	n := &value{Value: v, hash: table.Mix(0, id), nimber: noNimber}
	n.alone.rest = n
	n.stop = clamped(v.Stop(cgt.Right).Float64())
	if heap, ok := v.Nimber(); ok && heap < noNimber {
		n.nimber = uint8(heap)
	}
	for _, side := range cgt.Players() {
		n.bounds[side] = [2]bound{{n, side, loses}, {n, side, wins}}
	}
	return n
}

// value returns v, numbered. When there are too many values, all is forgotten:
// the entries of the table would otherwise keep them alive.
func (w *worker) value(v cgt.Value) *value {
	s := w.solver
	if v == (cgt.Value{}) {
		return s.zero
	}
	s.valuesMu.Lock()
	defer s.valuesMu.Unlock()
	if n := s.values[v]; n != nil {
		return n
	}
	if len(s.values) >= s.maxValues {
		clear(s.values)
		s.table.clear()
		s.lists.clear()
		s.forgettings.Add(1)
	}
	n := newValue(v, w.newID())
	if n.neg = n; v.Neg() != v {
		n.neg = newValue(v.Neg(), w.newID())
		n.neg.neg = n
	}
	s.values[v], s.values[v.Neg()] = n, n.neg
	return n
}

// restMoves returns Left's options in v. It reports false if they are too many to search.
func (w *worker) restMoves(v *value) (_ []*value, ok bool) {
	options := v.options.Load()
	if options == nil {
		options = new([]*value)
		for o := range v.Options(cgt.Left) {
			if *options = append(*options, w.value(o)); len(*options) > maxRestMoves {
				break
			}
		}
		v.options.Store(options)
	}
	return *options, len(*options) <= maxRestMoves
}

// sizeOf returns the number of positions in the game tree of v, counting a number plus a nimber
// as one, since those add at no cost. It stops counting at maxSize.
func (w *worker) sizeOf(v *value) uint32 {
	size := v.size.Load()
	if size != 0 {
		return size
	}
	if size = 1; !v.IsNumber() && !v.Sub(cgt.Number(v.Stop(cgt.Left))).IsNimber() {
		for _, p := range cgt.Players() {
			options, _ := w.restMoves(v.seenBy(p))
			for _, o := range options {
				w.deeper(func() { size = min(size+w.sizeOf(o), maxSize) })
			}
		}
	}
	v.size.Store(size)
	v.neg.size.Store(size)
	return size
}

// A pair is the sum and the order of two values, as far as they have been asked for.
type pair struct {
	a, b, sum       *value
	compared        bool
	atMost, atLeast bool // a ≤ b, a ≥ b
}

// A pairCache remembers recent pairs. A new one replaces whatever was in its place.
type pairCache struct {
	pairs       []pair
	most        int // pairs, to which it may grow
	misses      int
	forgettings int64 // of its solver, when it was last emptied
}

// keepUp empties c if its solver has forgotten its values since, as c would keep them alive.
func (c *pairCache) keepUp(s *Solver) {
	if n := s.forgettings.Load(); n != c.forgettings {
		clear(c.pairs)
		c.forgettings = n
	}
}

// get returns the entry of a and b, in either order.
func (c *pairCache) get(a, b *value) *pair {
	if a.hash > b.hash {
		a, b = b, a
	}
	p := &c.pairs[(a.hash+b.hash>>20)&uint64(len(c.pairs)-1)]
	if p.a != a || p.b != b {
		if c.misses++; c.misses > len(c.pairs) && 4*len(c.pairs) <= c.most {
			c.pairs = make([]pair, 4*len(c.pairs))
		}
		*p = pair{a: a, b: b}
	}
	return p
}

func (w *worker) add(a, b *value) *value {
	switch zero := w.solver.zero; {
	case a == zero:
		return b
	case b == zero:
		return a
	}
	p := w.pairs.get(a, b)
	if p.sum == nil {
		p.sum = w.value(halt.Check(cgt.SumContext(w.ctx, a.Value, b.Value)))
	}
	return p.sum
}

func (w *worker) lessEq(a, b *value) bool {
	if a == b {
		return true
	}
	if a.IsNumber() || b.IsNumber() { // the stops decide, sooner than the cache could
		return a.LessEq(b.Value)
	}
	p := w.pairs.get(a, b)
	if !p.compared {
		order := halt.Check(cgt.CompareContext(w.ctx, p.a.Value, p.b.Value))
		p.compared, p.atMost, p.atLeast = true, order == cgt.Less || order == cgt.Equal, order == cgt.Greater || order == cgt.Equal
	}
	if p.a == a {
		return p.atMost
	}
	return p.atLeast
}

// verdictOf says how Left fares by moving first in a + b.
func (w *worker) verdictOf(a, b *value) verdict {
	if w.lessEq(a, b.neg) {
		return loses
	}
	return wins
}
