package cgt

import (
	"context"
	"math/bits"
	"slices"
	"sync/atomic"

	"github.com/cgt/cgt/internal/halt"
	"github.com/cgt/cgt/internal/table"
)

// Sum returns the game in which all of vs are played side by side, and a move
// is a move in one of them. The sum of no games is 0.
func Sum(vs ...Value) Value {
	var sum Value
	for _, v := range vs {
		sum = sum.Add(v)
	}
	return sum
}

// SumContext is [Sum], but stops with ctx's error when ctx ends.
func SumContext(ctx context.Context, vs ...Value) (Value, error) {
	return calculate(ctx, func(c *workspace) (sum Value) {
		for _, v := range vs {
			c.Poll()
			sum = c.add(sum, v)
		}
		return sum
	})
}

// Add returns v + w. Adding a number takes constant time.
func (v Value) Add(w Value) Value {
	if sum := v.shifted(w.left); w.ref == nil && v.left&bigStop == 0 && fit(sum.left, sum.right) {
		return sum
	}
	if sum, ok := addNumberUpStars(v, w); ok {
		return sum
	}
	return mustCalculate(func(c *workspace) Value { return c.add(v, w) })
}

// Sub returns v − w.
func (v Value) Sub(w Value) Value { return v.Add(w.Neg()) }

// Neg returns −v, the game with the players' roles swapped. It takes constant time.
func (v Value) Neg() Value { return Value{v.ref, v.right, v.left} }

// Times returns the sum of n copies of v, or of −n copies of −v.
// It doubles, and so takes about log n additions.
func (v Value) Times(n int64) Value {
	count := uint64(n)
	if n < 0 {
		v, count = v.Neg(), -count
	}
	var sum Value
	for i := bits.Len64(count) - 1; i >= 0; i-- {
		if sum = sum.Add(sum); count>>i&1 != 0 {
			sum = sum.Add(v)
		}
	}
	return sum
}

// addNumberUpStars returns g + h in the cases that need no play.
func addNumberUpStars(g, h Value) (Value, bool) {
	gn, hn := g.base(), h.base()
	switch {
	case hn == nil:
		return g.plus(h), true
	case gn == nil:
		return h.plus(g), true
	case gn.kind&hn.kind&nimberKind != 0 && g.IsInfinitesimal() && h.IsInfinitesimal():
		return Nimber(gn.exact.star ^ hn.exact.star), true
	case gn.kind&hn.kind&upStarKind != 0:
		return g.upStar().add(h.upStar()).value().plus(g.centre().plus(h.centre())), true
	}
	return Value{}, false
}

func (c *workspace) add(g, h Value) Value {
	switch {
	case h.ref == nil:
		return g.plus(h)
	case g.ref == nil:
		return h.plus(g)
	}
	if sum, ok := addNumberUpStars(g, h); ok {
		return sum
	}
	gx, hx := g.centre(), h.centre()
	return c.addCentred(g.plus(gx.Neg()), h.plus(hx.Neg())).plus(gx.plus(hx))
}

// addCentred adds two games that are centred on 0 and are not numbers.
func (c *workspace) addCentred(g, h Value) Value {
	if g == h.Neg() {
		return Value{}
	}
	// One entry serves g + h, h + g and their negatives.
	gn, hn := g.base(), h.base()
	if gn.id > hn.id {
		g, h, gn, hn = h, g, hn, gn
	}
	key, p := sumKey{gn.face(g.left), hn.face(h.left)}, Left
	if other := (sumKey{gn.face(g.right), hn.face(h.right)}); other.g < key.g || other.g == key.g && other.h < key.h {
		key, p = other, Right
	}
	if c.sums == nil {
		c.useSums(newSumCache())
	}
	tag := table.TagOf(table.Mix(table.Mix(0, key.g), key.h))
	if sum := c.sums.table.Get(tag, &key); sum != nil {
		return sum.seenBy(p)
	}
	sum := c.addByPlay(g, h)
	if _, added := c.sums.table.Add(&c.sumWriter, tag, &key, sum.seenBy(p)); added {
		if c.newSums++; c.newSums == 256 {
			c.sums.count.Add(256)
			c.newSums = 0
			c.spend(256 * sumBytes)
		}
	}
	return sum
}

// addByPlay adds by the definition: a move in g + h is a move in g or in h.
func (c *workspace) addByPlay(g, h Value) Value {
	c.Poll()
	if c.descend() {
		return onFreshStack(c, func() Value { return c.addByPlay(g, h) })
	}
	if g.base().height+h.base().height >= tallSum {
		sum := c.addTall(g, h)
		c.depth--
		return sum
	}
	start := len(c.stack)
	c.pushMoves(g, h)
	c.pushMoves(h, g)
	split := len(c.stack)
	c.pushMoves(g.Neg(), h.Neg())
	c.pushMoves(h.Neg(), g.Neg())
	c.depth--
	return c.popGame(start, split)
}

// pushMoves pushes Left's options in g + h that move in g.
func (c *workspace) pushMoves(g, h Value) {
	start := len(c.stack)
	if g.base().kind&bigUpStarKind != 0 {
		c.stack = append(c.stack, c.urgentOptions(g, h)...)
	} else {
		c.stack = g.appendOptions(c.stack)
	}
	for i, end := start, len(c.stack); i < end; i++ {
		c.Step(1)
		sum := c.add(c.stack[i], h)
		c.stack[i] = sum
	}
}

// urgentOptions returns those of Left's options in the large number-up-star f that no
// move in h dominates. The move from f to o is dominated by the move from h to k
// if it gains no more: o − f ≤ k − h. Asking that costs far less than adding o to h,
// which would go on through every smaller one.
func (c *workspace) urgentOptions(f, h Value) []Value {
	rivals := h.appendOptions(nil)
	var options []Value
	if star, reach, ok := c.remoteReach(f, h, rivals); ok {
		for change := range reach {
			if star^change < star {
				options = append(options, Nimber(star^change))
			}
		}
	} else {
		options = c.appendOptions(nil, f)
	}
	options = slices.DeleteFunc(options, func(o Value) bool {
		c.Step(len(rivals))
		loss := c.add(f, o.Neg())
		return slices.ContainsFunc(rivals, func(k Value) bool { return c.lessEq(h, c.add(k, loss)) })
	})
	// What is not dominated here is not dominated with one up fewer either.
	if ups := f.upStar().ups; len(options) > 0 && ups.Cmp(scaled(-maxRecursion, 0)) < 0 {
		panic(halt.Limitf("adding %s ups to this game goes more than %d levels deep", short(ups.Abs()), maxRecursion))
	}
	return options
}

// remoteReach applies the remote star theorem to a nimber f = *star that is larger
// than any in h. It reports a reach such that every move in f that gains *n, with
// n ≥ reach, is dominated by a move in h to one of the rivals.
func (c *workspace) remoteReach(f, h Value, rivals []Value) (star, reach uint64, ok bool) {
	star, ok = f.largeNimber()
	if !ok || star <= slices.Max(c.criticalNimbers(h)) {
		return 0, 0, false
	}
	for _, k := range rivals {
		gain := c.add(k, h.Neg())
		reach = slices.Max(c.criticalNimbers(gain))
		if reach < min(star, maxOptions) && c.lessEq(Nimber(reach), gain) {
			return star, reach, true
		}
	}
	return 0, 0, false
}

// A sumKey names the sum of two nodes.
type sumKey struct{ g, h uint64 }

// A sumCache remembers sums. It forgets nothing during one addition, which
// could otherwise take exponential time; once full it is dropped between additions.
type sumCache struct {
	table *table.Table[sumKey, Value]
	id    uint64
	count atomic.Int64
}

func newSumCache() *sumCache { return &sumCache{table: table.New[sumKey, Value](), id: reserveIDs(1)} }

// useSums makes s the workspace's cache.
func (c *workspace) useSums(s *sumCache) {
	if c.sums = s; c.sumsID != s.id {
		c.sumsID, c.sumWriter, c.newSums = s.id, table.Writer{}, 0
	}
}

// sumBytes is about how much memory a cached sum takes, without its node.
const sumBytes = 64

// How many sums are kept from one addition to the next: in plain arithmetic, and by an Evaluator.
const (
	keptSums          = 1 << 17
	keptEvaluatorSums = 1 << 21
)

func (s *sumCache) exceeds(n int64) bool { return s != nil && s.count.Load() > n }
