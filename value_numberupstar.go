package cgt

// This file holds the number-up-stars: the games x + k·^ + *n, such as 1/2^^*3.
// They are kept as those three counts and never as trees. So they add part by part,
// and ^1000000 costs no more than ^.

import (
	"maps"
	"slices"
	"sync/atomic"
	"unsafe"

	"github.com/cgt/cgt/internal/halt"
	"github.com/cgt/cgt/internal/table"
)

// Nimber returns *n, the value of a Nim heap of n counters.
func Nimber(n uint64) Value {
	if n == 0 || n >= uint64(len(keptNimbers)) {
		return upStar{star: n}.value()
	}
	kept := &keptNimbers[n]
	if kept.Load() == nil {
		kept.Store(upStar{star: n}.node())
	}
	return Value{unsafe.Pointer(kept.Load()), winsAtStop, winsAtStop}
}

// keptNimbers spares impartial games a look-up for each of their values.
var keptNimbers [1 << 10]atomic.Pointer[node]

// Star returns * = {0|0}, which whoever moves first wins.
func Star() Value { return Nimber(1) }

// Up returns ^ = {0|*}, which is positive but less than every positive number.
func Up() Value { return upStar{ups: scaled(1, 0)}.value() }

// Down returns v = {*|0}, the negative of [Up].
func Down() Value { return Up().Neg() }

// NumberUpStar returns the sum of the number x, that many ups (downs, if
// negative) and the nimber *star. It panics unless ups is an integer.
func NumberUpStar(x, ups Dyadic, star uint64) Value {
	if !ups.IsInteger() {
		panic("cgt: NumberUpStar: the number of ups is " + short(ups) + ", which is not an integer")
	}
	return upStar{ups, star}.value().plus(Number(x))
}

// NumberUpStar takes v apart, if it is the sum of a number x, an integer count
// of ups and a nimber *star. It is the inverse of the function [NumberUpStar].
// An algorithm that asks this before it looks at options never has to spell out
// a large number, nimber or count of ups.
func (v Value) NumberUpStar() (x, ups Dyadic, star uint64, ok bool) {
	if !v.isNumberUpStar() {
		return Dyadic{}, Dyadic{}, 0, false
	}
	f := v.upStar()
	return v.leftStop(), f.ups, f.star, true
}

// Nimber returns n, if v equals the nimber *n. Zero is *0.
func (v Value) Nimber() (uint64, bool) {
	if !v.IsInfinitesimal() {
		return 0, false
	}
	switch n := v.node(); {
	case n == nil:
		return 0, true
	case n.kind&nimberKind != 0:
		return n.exact.star, true
	}
	return 0, false
}

// IsNimber reports whether v equals a nimber, as every impartial game does.
func (v Value) IsNimber() bool {
	_, ok := v.Nimber()
	return ok
}

// An upStar is the game ups·^ + *star.
type upStar struct {
	ups  Dyadic
	star uint64
}

// Those whose two counts are both below smallUpStar have their options
// stored, and are kept for good once made.
const smallUpStar = 32

var smallUpStars [smallUpStar][smallUpStar]atomic.Pointer[node]

func (v Value) isNumberUpStar() bool {
	n := v.base()
	return n == nil || n.kind&upStarKind != 0
}

// upStar returns the infinitesimal part of a number-up-star.
func (v Value) upStar() upStar {
	n := v.base()
	switch {
	case n == nil:
		return upStar{}
	case v.left&secondSide != 0:
		return upStar{n.exact.ups.Neg(), n.exact.star}
	}
	return upStar{n.exact.ups, n.exact.star}
}

func (f upStar) add(g upStar) upStar { return upStar{f.ups.Add(g.ups), f.star ^ g.star} }

func (f upStar) neg() upStar { return upStar{f.ups.Neg(), f.star} }

// isUpStar reports whether f is ^*, the one upStar with ups that is not positive.
func (f upStar) isUpStar() bool { return f == upStar{Dyadic{odd: 1}, 1} }

// leftWinsFirst reports whether f ≤ 0 fails.
func (f upStar) leftWinsFirst() bool {
	if f.ups.odd == 0 {
		return f.star != 0
	}
	return f.ups.odd > 0 || f.neg().isUpStar()
}

func (f upStar) value() Value {
	switch {
	case f == upStar{}:
		return Value{}
	case f.ups.odd < 0:
		return f.neg().value().Neg()
	}
	v := Value{ref: unsafe.Pointer(f.node()), left: winsAtStop}
	if f.ups.odd > 0 {
		v.right = secondSide
	}
	if f.neg().leftWinsFirst() {
		v.right |= winsAtStop
	}
	return v
}

func (f upStar) node() *node {
	ups, ok := f.ups.inUnits(0)
	if !ok {
		ups = smallUpStar
	}
	if ups >= smallUpStar || f.star >= smallUpStar {
		// No probe can tell it from the nearest small one.
		near := upStar{scaled(min(ups, smallUpStar-1), 0), min(f.star, smallUpStar-1)}
		return f.intern(bigUpStarKind, near.node().signatures, [2][]Value{})
	}
	kept := &smallUpStars[ups][f.star]
	if kept.Load() == nil {
		signatures := [2]signature{upStarSignature(ups, f.star), upStarSignature(-ups, f.star)}
		kept.Store(f.intern(0, signatures, [2][]Value{f.appendOptions(nil), f.neg().appendOptions(nil)}))
	}
	return kept.Load()
}

func (f upStar) intern(kind nodeKind, signatures [2]signature, sides [2][]Value) *node {
	if f.ups.odd == 0 {
		kind |= nimberKind
	}
	digest := table.Mix(f.ups.digest(1), f.star)
	return exact{ups: f.ups, star: f.star}.intern(kind|upStarKind|allSmallKind, digest, func(n *node) {
		n.signatures = signatures
		n.setOptions(sides)
	})
}

// appendOptions appends Left's options in the canonical form:
//
//	*n = {0, *, …, *(n−1) | the same}
//	^* = {0, * | 0}
//	k·^ + *n = {0 | (k−1)·^ + *n + *}, in all other cases with k ≥ 1
func (f upStar) appendOptions(dst []Value) []Value {
	switch {
	case f.ups.odd == 0:
		for n := range f.star {
			dst = append(dst, Nimber(n))
		}
		return dst
	case f.isUpStar():
		return append(dst, Value{}, Star())
	case f.ups.odd > 0:
		return append(dst, Value{})
	}
	return append(dst, f.add(upStar{scaled(1, 0), 1}).value())
}

// checkSpelling panics if the options of *star are too many to list.
func checkSpelling(star uint64) {
	if star > maxOptions {
		panic(halt.Limitf("*%d has too many options to spell out (the most is %d)", star, maxOptions))
	}
}

// asUpStar recognises the canonical forms that [upStar.appendOptions] lists.
func asUpStar(sides [2][]Value, symmetric bool) (Value, bool) {
	if symmetric {
		count := uint64(len(sides[Left]))
		for _, o := range sides[Left] {
			if n, ok := o.Nimber(); !ok || n >= count {
				return Value{}, false
			}
		}
		return Nimber(count), true
	}
	for _, p := range Players() {
		own, other := sides[p], sides[p.Opponent()]
		if len(other) != 1 || len(own) > 2 || !slices.Contains(own, Value{}) ||
			!other[0].IsInfinitesimal() || !other[0].isNumberUpStar() {
			continue
		}
		below := other[0].Neg().upStar()
		f := below.add(upStar{scaled(1, 0), 1})
		if below.ups.odd >= 0 && (len(own) == 1 || f.isUpStar() && slices.Contains(own, Star())) {
			return f.value().seenBy(p), true
		}
	}
	return Value{}, false
}

// criticalNimbers returns, in ascending order, the only n at which the comparison
// of v with x + *n can differ from its comparison with x + *(n−1).
//
// This sharpens the remote star theorem (Winning Ways, chapter 8).
// For a number-up-star with *m the outcome
// changes only next to m. For any other game, v ≤ *n holds unless an option of
// v is ≥ *n or an earlier nimber is ≥ v; so by induction it stays as it is over
// any range of n on which the options' outcomes do, unless v is itself the nimber
// at the start of the range, which adds one more place.
func (c *workspace) criticalNimbers(v Value) []uint64 {
	// One game is often compared with many nimbers in a row.
	if n := v.base(); n != nil && n.id == c.critical.id {
		return c.critical.stars
	}
	stars := map[uint64]bool{0: true, 1: true, 2: true}
	seen := map[*node]bool{nil: true}
	for stack := []*node{v.base()}; len(stack) > 0; {
		n := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if seen[n] {
			continue
		}
		seen[n] = true
		c.Step(len(n.options))
		if n.kind&upStarKind != 0 {
			for i := range uint64(4) {
				stars[n.exact.star&^1+i] = true
			}
			continue
		}
		for _, o := range n.options {
			stack = append(stack, o.base())
		}
	}
	sorted := slices.Sorted(maps.Keys(stars))
	if n := v.base(); n != nil {
		c.critical.id, c.critical.stars = n.id, sorted
	}
	return sorted
}

// largeNimber returns n if v is x + *n, with too many options to store.
func (v Value) largeNimber() (uint64, bool) {
	if n := v.base(); n.kind&(bigUpStarKind|nimberKind) == bigUpStarKind|nimberKind {
		return n.exact.star, true
	}
	return 0, false
}

// appendOptions is [Value.appendOptions], but can be cancelled within a large nimber.
func (c *workspace) appendOptions(dst []Value, v Value) []Value {
	star, ok := v.largeNimber()
	if !ok {
		return v.appendOptions(dst)
	}
	checkSpelling(star)
	for o := range v.Options(Left) {
		c.Step(1)
		dst = append(dst, o)
	}
	return dst
}

// appendCriticalOptions appends enough of Left's options in v that, if any
// option compares with other in some way, one of those does.
func (c *workspace) appendCriticalOptions(dst []Value, v, other Value) []Value {
	star, ok := v.largeNimber()
	if !ok {
		return v.appendOptions(dst)
	}
	centre := v.centre()
	for _, n := range c.criticalNimbers(other) {
		if n < star {
			dst = append(dst, Nimber(n).plus(centre))
		}
	}
	return dst
}
