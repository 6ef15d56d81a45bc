package cgt

import (
	"math/big"
	"math/bits"

	"golang.org/x/exp/constraints"
)

// Int returns the integer n as a game: n free moves for Left, or −n for Right.
func Int[T constraints.Integer](n T) Value {
	if short := int16(n); T(short) == n && (short < 0) == (n < 0) { // it fits the word of a Value
		return Value{}.shifted(word(n) * wordOne)
	}
	return Number(NewDyadic(n, 1))
}

// Number returns the number x as a game.
func Number(x Dyadic) Value {
	if short := int16(x.odd); int64(short) == x.odd && x.small() && uint32(x.exp+fractionBits) <= fractionBits+8 { // the usual case
		return Value{}.shifted(word(short) << ((x.exp + fractionBits + flagBits) & 63))
	}
	if w, ok := toWord(x); ok && fit(w, -w) {
		return Value{}.shifted(w)
	}
	return placed(nil, 0, 0, x, x.Neg())
}

// Number returns the number that v equals, if there is one.
func (v Value) Number() (Dyadic, bool) {
	if !v.IsNumber() {
		return Dyadic{}, false
	}
	return v.leftStop(), true
}

// IsNumber reports whether v equals a number.
func (v Value) IsNumber() bool { return v.base() == nil }

// IsInteger reports whether v equals an integer.
func (v Value) IsInteger() bool {
	x, ok := v.Number()
	return ok && x.IsInteger()
}

// Simplest returns the simplest number strictly between lo and hi: the integer
// nearest to 0 if there is one, and otherwise the fraction with the least
// denominator. It is the value of {lo | hi}. The result is false unless lo < hi.
func Simplest(lo, hi Dyadic) (Dyadic, bool) {
	switch {
	case lo.Cmp(hi) >= 0:
		return Dyadic{}, false
	case hi.Sign() <= 0:
		x, ok := Simplest(hi.Neg(), lo.Neg())
		return x.Neg(), ok
	case lo.Sign() < 0:
		return Dyadic{}, true
	}
	if n := lo.Floor().Add(scaled(1, 0)); n.Cmp(hi) < 0 {
		return n, true
	}
	// In units of half the finer denominator, the ends are at least 2 apart.
	exp := int(min(lo.exp, hi.exp, 0)) - 1
	if a, ok := lo.inUnits(exp); ok {
		if b, ok := hi.inUnits(exp); ok {
			return scaled(roundest(a+1, b-1), exp), true
		}
	}
	a, b := lo.bigInUnits(exp), hi.bigInUnits(exp)
	b.Sub(b, big.NewInt(1))
	zeros := a.Xor(a, b).BitLen() - 1
	return scaledBig(b.Rsh(b, uint(zeros)), exp+zeros), true
}

// roundest returns the integer in [lo, hi] that ends in the most zero bits, for 0 < lo ≤ hi.
func roundest(lo, hi int64) int64 {
	zeros := bits.Len64(uint64((lo-1)^hi)) - 1
	return hi >> zeros << zeros
}

// optionDistance returns how far the canonical options of x lie from it: one over its denominator.
func (x Dyadic) optionDistance() Dyadic { return scaled(1, int(min(x.exp, 0))) }

// leftOption returns the Left option of x's canonical form.
// Zero and the negative integers have none.
func (x Dyadic) leftOption() (Dyadic, bool) {
	if x.IsInteger() && x.Sign() <= 0 {
		return Dyadic{}, false
	}
	return x.Sub(x.optionDistance()), true
}
