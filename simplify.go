package cgt

// This file turns lists of options into a canonical form (Siegel, Combinatorial
// Game Theory, section II.2). It tries the simplicity rule and the mex rule, which
// need no comparisons. Failing those, it deletes dominated options and bypasses
// reversible ones, and finds the one node that has the options that are left.
//
// Throughout, sides holds each player's options as that player sees them, so
// Right's are negated: the sides of {3|1} are [3] and [−1].

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/cgt/cgt/internal/canonical"
)

// Simplify returns the exact value of the position g. To cancel the work, or to
// share it between related positions, use an [Evaluator].
//
// The error wraps [ErrLoopy] if play can go round in a circle, and [ErrLimit]
// if the game is too long or too large.
func Simplify[G Position[G]](g G, s ...Setting) (Value, error) {
	return NewEvaluator[G](s...).Simplify(context.Background(), g)
}

// New returns the value of the game {left | right}, in which Left may move to
// any of left and Right to any of right. It does not change or keep the slices.
func New(left, right []Value) Value {
	// Not through mustCalculate, whose closure would move the caller's slices to the heap.
	c := borrow(context.Background())
	defer c.release()
	return c.new(left, right)
}

// NewContext is [New], but stops with ctx's error when ctx ends.
func NewContext(ctx context.Context, left, right []Value) (Value, error) {
	if _, vouched := ctx.(canonical.Context); vouched {
		return calculate(ctx, func(c *workspace) Value { return c.rebuild(left, right) })
	}
	return calculate(ctx, func(c *workspace) Value { return c.new(left, right) })
}

// Tiny returns {0 || 0 | −v}. For positive v it is positive, and smaller than
// any positive all-small game.
func Tiny(v Value) Value {
	zero := []Value{{}}
	return New(zero, []Value{New(zero, []Value{v.Neg()})})
}

// Miny returns {v | 0 || 0}, the negative of [Tiny].
func Miny(v Value) Value { return Tiny(v).Neg() }

func (c *workspace) new(left, right []Value) Value {
	start := len(c.stack)
	c.stack = append(c.stack, left...)
	for _, o := range right {
		c.stack = append(c.stack, o.Neg())
	}
	return c.popGame(start, start+len(left))
}

// rebuild is new for the options of a centred canonical form, which need no comparing.
func (c *workspace) rebuild(left, right []Value) Value {
	c.lists[Left], c.lists[Right] = append(c.lists[Left][:0], left...), c.lists[Right][:0]
	for _, o := range right {
		c.lists[Right] = append(c.lists[Right], o.Neg())
	}
	stops, isNumber := c.stopsOf(c.lists)
	if _, isNimber := byMex(c.lists); isNumber || isNimber || stops.centre() != (Value{}) {
		return c.new(left, right)
	}
	c.trial.signatures = signaturesOf(stops, &c.lists)
	return c.intern(stops, c.lists)
}

// popGame simplifies the game whose options are on the stack, Left's from
// start and Right's from split, and removes them.
func (c *workspace) popGame(start, split int) Value {
	v := c.simplify([2][]Value{c.stack[start:split], c.stack[split:]})
	c.stack = c.stack[:start]
	return v
}

// simplify returns the value of a game. It may reorder the options.
func (c *workspace) simplify(sides [2][]Value) Value {
	v, done := c.withoutComparing(sides)
	if done {
		return v
	}
	c.outcomes.puts = 0
	for p, side := range sides {
		c.lists[p] = append(c.lists[p][:0], side[0])
		// Most options fall to the first by their stops alone.
		first := side[0].Neg()
		for _, o := range side[1:] {
			if (o.left|first.left)&bigStop != 0 || byWords(o, first) != loses {
				c.lists[p] = c.addUndominated(c.lists[p], o)
			}
		}
	}
	return c.bypassAll(v, &[2][]Value{})
}

// withoutComparing returns the value of a game, if the simplicity rule or the mex rule gives it.
// Otherwise it returns the stops, as stopsOf does.
func (c *workspace) withoutComparing(sides [2][]Value) (v Value, done bool) {
	if v, done = c.stopsOf(sides); !done && v.IsInfinitesimal() {
		if nimber, ok := byMex(sides); ok {
			return nimber, true
		}
	}
	return v, done
}

// bypassAll returns the value of the game that has these stops, and whose undominated options are in c.lists.
// For each player, futile may hold replies that are known to reverse none of her moves, as the opponent sees them.
func (c *workspace) bypassAll(stops Value, futile *[2][]Value) Value {
	centre := stops.centre()
	stops = stops.plus(centre.Neg())
	if centre != (Value{}) {
		for _, p := range Players() {
			translate(c.lists[p], centre.Neg().seenBy(p))
			translate(futile[p], centre.seenBy(p))
		}
	}

	// Bypassing changes no value, so one trial form serves to the end.
	c.trial.id = c.newID()
	c.trial.setForm(c.lists)
	c.trial.signatures = signaturesOf(stops, &c.lists)
	game := stops.withNode(&c.trial, Left, false)
	c.equal = Value{}
	for _, p := range Players() {
		c.lists[p] = c.bypass(c.lists[p], game.seenBy(p), futile[p])
		if c.equal != (Value{}) {
			return c.equal.seenBy(p).plus(centre)
		}
	}
	return c.intern(stops, c.lists).plus(centre)
}

// translate adds the number x to each of vs.
func translate(vs []Value, x Value) {
	for i, v := range vs {
		vs[i] = v.plus(x)
	}
}

// stopsOf returns the number that a game equals, by the simplicity rule: the
// simplest one that is not ≤ any Left option nor ≥ any Right option. If there
// is none it returns a Value that has the game's stops, but no form yet.
//
// It moves to the front of each list an option that attains the stop, which is
// the likeliest to dominate others.
func (c *workspace) stopsOf(sides [2][]Value) (v Value, isNumber bool) {
	const none = math.MinInt64 / 2
	best, flags := [2]word{none, none}, word(0)
	for p, side := range sides {
		first := 0
		for i, o := range side {
			flags |= o.right
			if w := o.right.reply(); w > best[p] || w == best[p] && o.left > side[first].left {
				best[p], first = w, i
			}
		}
		if first != 0 {
			side[0], side[first] = side[first], side[0]
		}
	}
	if flags&bigStop != 0 {
		return c.exactStopsOf(sides)
	}
	v = Value{left: best[Left], right: best[Right]}
	if isNumber = v.left+v.right <= 0; isNumber {
		x := simplestWord(v.left, -v.right)
		if v = (Value{}).shifted(x); x&flagMask != 0 {
			return c.exactStopsOf(sides)
		}
	}
	if !fit(v.left, v.right) {
		return c.exactStopsOf(sides)
	}
	return v, isNumber
}

// simplestWord returns the simplest fixed-point number in [lo, hi].
func simplestWord(lo, hi word) word {
	switch {
	case hi < 0:
		return -simplestWord(-hi, -lo)
	case lo <= 0:
		return 0
	}
	if n := (lo + wordOne - 1) &^ (wordOne - 1); n <= hi {
		return n
	}
	return word(roundest(int64(lo), int64(hi)))
}

// exactStopsOf is stopsOf for numbers that do not fit in words.
func (c *workspace) exactStopsOf(sides [2][]Value) (v Value, isNumber bool) {
	var stops [2]exactStop
	for p, side := range sides {
		for i, o := range side {
			c.Poll()
			if b := o.Neg().leftExactStop().reply(); i == 0 || stops[p].less(b) {
				stops[p], side[0], side[i] = b, o, side[0]
			}
		}
	}
	l, r := stops[Left], stops[Right]
	if len(sides[Left]) > 0 && len(sides[Right]) > 0 && !l.less(r.reply()) {
		return placed(nil, l.winsAtStop, r.winsAtStop, l.stop, r.stop), false
	}
	// Find an open interval with the same simplest number. Where the stop itself
	// is allowed, the numbers nearer to it than its options are less simple still.
	var ends [2]Dyadic
	for p, b := range stops {
		if ends[p] = b.stop; b.winsAtStop == 0 {
			ends[p] = b.stop.Sub(b.stop.optionDistance())
		}
	}
	for p, side := range sides {
		if len(side) == 0 {
			ends[p] = ends[1-p].Abs().Add(scaled(2, 0)).Neg()
		}
	}
	x, _ := Simplest(ends[Left], ends[Right].Neg())
	return Number(x), true
}

// byMex applies the mex rule: a game whose options are all nimbers equals the
// least nimber missing from them, if that is the same on both sides.
func byMex(sides [2][]Value) (Value, bool) {
	if left, ok := mex(sides[Left]); ok {
		if right, ok := mex(sides[Right]); ok && left == right {
			return Nimber(left), true
		}
	}
	return Value{}, false
}

// mex returns the least n such that *n is not among the options, if all are nimbers.
func mex(options []Value) (uint64, bool) {
	var few [4]uint64
	present := few[:] // a set of bits
	if len(options) >= 64*len(few) {
		present = make([]uint64, len(options)/64+1)
	}
	for _, o := range options {
		n, ok := o.Nimber()
		if !ok {
			return 0, false
		}
		if n/64 < uint64(len(present)) {
			present[n/64] |= 1 << (n % 64)
		}
	}
	i := 0
	for present[i] == math.MaxUint64 {
		i++
	}
	return uint64(64*i + bits.TrailingZeros64(^present[i])), true
}

// isDominated reports whether one of the options is at least as good for Left as o.
func (c *workspace) isDominated(o Value, options []Value) bool {
	c.Step(len(options))
	if slices.Contains(options, o) {
		return true
	}
	for _, k := range options {
		if c.lessEq(o, k) {
			return true
		}
	}
	return false
}

// addUndominated adds o to a list of options of which none dominates another, and keeps it so.
func (c *workspace) addUndominated(kept []Value, o Value) []Value {
	if c.isDominated(o, kept) {
		return kept
	}
	n := 0
	for _, k := range kept {
		if !c.lessEq(k, o) {
			kept[n] = k
			n++
		}
	}
	return append(kept[:n], o)
}

// bypass removes the reversible options from Left's undominated options in game.
// If Right has a reply to an option that is no better for Left than the game was,
// the option gives way to Left's options after that reply.
func (c *workspace) bypass(options []Value, game Value, futile []Value) []Value {
	pending, kept := c.pending[:0], options[:0]
	for _, o := range options {
		var reversed bool
		if pending, reversed = c.tryReverse(pending, o, game, futile); !reversed {
			kept = append(kept, o)
		}
	}
	var seen map[Value]bool // options can be reached along many lines
	for i := 0; i < len(pending); i++ {
		o := pending[i]
		if i > 64 {
			if seen == nil {
				seen = map[Value]bool{}
			}
			if seen[o] {
				continue
			}
			seen[o] = true
		}
		if c.isDominated(o, kept) {
			continue
		}
		var reversed bool
		if pending, reversed = c.tryReverse(pending, o, game, futile); !reversed {
			kept = c.addUndominated(kept, o)
		}
	}
	c.pending = pending
	return kept
}

// tryReverse reports whether the option o of game is reversible, and appends what replaces it.
//
// The options of numbers can be left out. A game that is not a number, and is at
// least the number x, has a Left option that is too, which dominates all below x.
func (c *workspace) tryReverse(dst []Value, o, game Value, futile []Value) ([]Value, bool) {
	if o.IsNumber() {
		return dst, false
	}
	start := len(c.stack)
	c.stack = c.appendCriticalOptions(c.stack, o.Neg(), game)
	for i, end := start, len(c.stack); i < end; i++ {
		reply := c.stack[i].Neg()
		if futile != nil && byStops(reply, game.Neg()) == undecided && slices.Contains(futile, c.stack[i]) {
			continue
		}
		if c.lessEq(reply, game) {
			c.stack = c.stack[:start]
			if !reply.IsNumber() {
				dst = c.appendReplacements(dst, reply, game)
			}
			return dst, true
		}
	}
	c.stack = c.stack[:start]
	return dst, false
}

// appendReplacements appends Left's options in reply, which is at most game.
// Of a large nimber it leaves out those that would only be bypassed in their turn.
func (c *workspace) appendReplacements(dst []Value, reply, game Value) []Value {
	if star, ok := reply.largeNimber(); ok {
		if c.lessEq(game, reply) {
			c.equal = reply
			return dst
		}
		x := reply.centre()
		for _, n := range c.criticalNimbers(game) {
			// Every larger nimber reverses through this one.
			if n < star && c.lessEq(Nimber(n).plus(x), game) {
				return c.appendOptions(dst, Nimber(n+1).plus(x))
			}
		}
	}
	return c.appendOptions(dst, reply)
}
