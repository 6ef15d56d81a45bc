package cgt

import (
	"cmp"
	"iter"
	"math/big"
	"slices"
	"unsafe"
)

// A Value is a game in canonical form: all that matters about a position when
// it is played in a sum with others.
//
// The zero value is the game 0, and == is equality of games. A Value is
// immutable, works as a map key, is safe to share between goroutines and is
// garbage collected.
type Value struct {
	// ref is a *node. It is untyped so that tools that print by reflection, such
	// as a test's diff, stop here and do not walk the whole graph.
	ref         unsafe.Pointer
	left, right word // see value_encoding.go
}

// Equal reports whether v == w: the second player wins v − w.
func (v Value) Equal(w Value) bool { return v == w }

// Options returns p's options in the canonical form of v, in [SortOrder].
// They are made as they are asked for, so a huge nimber costs nothing.
func (v Value) Options(p Player) iter.Seq[Value] {
	p = min(p, Right)
	return func(yield func(Value) bool) {
		own := v.seenBy(p)
		if x, ok := own.Number(); ok {
			if o, ok := x.leftOption(); ok {
				yield(Number(o).seenBy(p))
			}
			return
		}
		if star, ok := v.largeNimber(); ok {
			centre := v.centre()
			for n := uint64(0); n < star && yield(Nimber(n).plus(centre)); {
				n++
			}
			return
		}
		var few [8]Value
		options := own.appendOptions(few[:0])
		for i, o := range options {
			options[i] = o.seenBy(p)
		}
		slices.SortFunc(options, SortOrder)
		for _, o := range options {
			if !yield(o) {
				return
			}
		}
	}
}

// Stop returns the number that play reaches if p moves first, both play their
// best, and they stop as soon as the game is a number.
func (v Value) Stop(p Player) Dyadic {
	if v.left&bigStop == 0 {
		if p == Left {
			return (v.left &^ flagMask).number()
		}
		return (-(v.right &^ flagMask)).number()
	}
	if p == Left {
		return v.leftStop()
	}
	return v.Neg().leftStop().Neg()
}

// IsInfinitesimal reports whether v lies between all negative and all positive
// numbers: both its stops are 0. Zero itself counts.
func (v Value) IsInfinitesimal() bool { return (v.left|v.right)&^(secondSide|winsAtStop) == 0 }

// IsAllSmall reports whether, in v and all that follows from it, either both
// players can move or neither can. Such games are also called dicotic.
func (v Value) IsAllSmall() bool {
	return v.IsInfinitesimal() && (v.ref == nil || v.node().kind&allSmallKind != 0)
}

// NumberTiny reports whether v is a number x plus sign times Tiny(g), for a g whose Left
// stop is positive. The sign is +1, or -1 for Miny(g), or 0 if v is just x.
func (v Value) NumberTiny() (x Dyadic, g Value, sign int, ok bool) {
	if x, ok := v.Number(); ok {
		return x, Value{}, 0, true
	}
	left, single := onlyOption(v, Left)
	if right, alone := onlyOption(v, Right); single && alone {
		return tinyOf(left, right)
	}
	return Dyadic{}, Value{}, 0, false
}

// tinyOf recognizes the canonical game {left | right} as x + Tiny(g), which is
// {x || x | x-g}, or as x + Miny(g). Where g is infinitesimal, that game is not tiny in any sense.
func tinyOf(left, right Value) (x Dyadic, g Value, sign int, ok bool) {
	for _, sign := range [...]int{+1, -1} {
		if x, isNumber := left.Number(); isNumber && right.Stop(Left) == x {
			answer, single := onlyOption(right, Left)
			threat, alone := onlyOption(right, Right)
			if g = left.Sub(threat); single && alone && answer == left && g.Stop(Left).Sign() > 0 {
				return x.Mul(NewDyadic(sign, 1)), g, sign, true
			}
		}
		left, right = right.Neg(), left.Neg()
	}
	return Dyadic{}, Value{}, 0, false
}

// onlyOption returns p's first option in v, and whether there is no other.
func onlyOption(v Value, p Player) (only Value, ok bool) {
	for o := range v.Options(p) {
		if ok {
			return only, false
		}
		only, ok = o, true
	}
	return only, ok
}

// SortOrder is a total order on values for [slices.SortFunc], the same in every
// run. Numbers come first, ascending; then nimbers, ascending; then sums of a
// number, ups and a nimber; then the rest, by their stops and structure.
// It says nothing of which game is better: see [Value.Compare].
func SortOrder(a, b Value) int {
	if a == b {
		return 0
	}
	if c := cmp.Compare(a.sortClass(), b.sortClass()); c != 0 {
		return c
	}
	for _, p := range Players() {
		if c := a.Stop(p).Cmp(b.Stop(p)); c != 0 {
			return c
		}
	}
	if a.isNumberUpStar() {
		f, g := a.upStar(), b.upStar()
		return cmp.Or(f.ups.Cmp(g.ups), cmp.Compare(f.star, g.star))
	}
	return cmp.Or(
		cmp.Compare(len(a.base().options), len(b.base().options)),
		nodeOrder(a.base(), b.base()),
		cmp.Compare(a.left&secondSide, b.left&secondSide))
}

func (v Value) sortClass() int {
	switch {
	case v.IsNumber():
		return 0
	case v.IsNimber():
		return 1
	case v.isNumberUpStar():
		return 2
	}
	return 3
}

// Birthday returns the length of the longest run of moves in v's canonical form.
func (v Value) Birthday() *big.Int {
	return mustCalculate(func(c *workspace) *big.Int {
		known := map[Value]*big.Int{}
		days, other := c.leftDays(v, known), c.leftDays(v.Neg(), known)
		if other.Cmp(days) > 0 {
			return other
		}
		return days
	})
}

// leftDays is the birthday, counting the whole units of each number with their
// sign. A number takes a day for each unit up to the integer beyond it, then one
// for each halving; so the birthday is the larger of leftDays for v and for −v.
// Adding an integer to v adds the same to leftDays, so those games share their work.
func (c *workspace) leftDays(v Value, known map[Value]*big.Int) *big.Int {
	stop := v.leftStop()
	whole := stop.Ceil()
	days := whole.bigInUnits(0)
	if v.isNumberUpStar() {
		days.Sub(days, big.NewInt(int64(min(stop.exp, 0))))
		return days.Add(days, v.upStar().birthday())
	}
	v = v.plus(Number(whole.Neg()))
	oldest, ok := known[v]
	if !ok {
		if c.descend() {
			return days.Add(days, onFreshStack(c, func() *big.Int { return c.leftDays(v, known) }))
		}
		for _, p := range Players() {
			for _, o := range v.seenBy(p).appendOptions(nil) {
				if d := c.leftDays(o.seenBy(p), known); oldest == nil || d.Cmp(oldest) > 0 {
					oldest = d
				}
			}
		}
		c.depth--
		known[v] = oldest.Add(oldest, big.NewInt(1))
	}
	return days.Add(days, oldest)
}

func (f upStar) birthday() *big.Int {
	days := f.ups.Abs().bigInUnits(0)
	// Taking the ups away one by one ends in a nimber; ^* takes as long as if that were *.
	last := f.star ^ uint64(days.Bit(0))
	if days.Sign() != 0 {
		last = max(last, 1)
	}
	return days.Add(days, new(big.Int).SetUint64(last))
}
