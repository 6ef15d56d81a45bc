package cgt

// This file holds the representation of a Value: a node and two words.
//
// The node is the game's canonical form, up to two things that change no form
// but only move it. By number translation, G + x is canonical when G is, so a
// node is stored with its two stops centred on 0. And −G is G with the players
// swapped, so only one of the two is stored. Numbers have no node.
//
// The words are Left's and Right's. Each holds that player's stop as the player
// sees it: Right's is negated, so that more is better for both. Negating a
// value therefore swaps its words, and code written for Left serves Right when
// handed the negative. The words alone settle every comparison with a number,
// the simplicity rule, and most other comparisons.
//
// A word is the stop times 2^35, plus three flags. Some values, in hex:
//
//	value    node     left            right
//	3/2      none     0c_0000_0000    −0c_0000_0000
//	1*       *        08_0000_0004    −08_0000_0000 + 4
//	{3|1}    {1|−1}   18_0000_0004    −08_0000_0000 + 4
//	^        ^        4               1
//
// In 1* and {3|1}, whoever moves first wins against the stop itself: that is the 4.
// In ^ only Left does, and Right's 1 says that his options are the node's second list.

import (
	"math/bits"
	"unsafe"

	"github.com/cgt/cgt/internal/table"
)

// A word is a fixed-point stop above three flags.
type word int64

const (
	// secondSide: this player's options are the node's second list.
	secondSide word = 1 << iota
	// bigStop: a stop does not fit in a word. The node is then of the kind bigStopNode,
	// and the word holds the multiple of its unit on which the stops are centred.
	bigStop
	// winsAtStop: moving first, this player wins against the stop itself. It sits
	// just below the number, and so counts as half a unit in comparisons.
	winsAtStop

	flagBits = iota

	flagMask = word(1)<<flagBits - 1
	// ignoredFlags is the part of a word that comparisons must look past.
	ignoredFlags = secondSide | bigStop

	fractionBits = 32
	wordOne      = word(1) << (fractionBits + flagBits)
	// wordLimit leaves room to add several words without overflow.
	wordLimit = word(1) << 60
)

// fit reports whether both words are in range.
func fit(l, r word) bool { return uint64((l+wordLimit)|(r+wordLimit)) < uint64(2*wordLimit) }

// toWord returns x in fixed point, if it has such a form, though perhaps out of range.
func toWord(x Dyadic) (word, bool) {
	m, ok := x.inUnits(-fractionBits - flagBits)
	return word(m), ok && word(m)&flagMask == 0
}

// node returns the node that v points to, which may be a bigStopNode.
func (v Value) node() *node { return (*node)(v.ref) }

// base returns the node of v's form, or nil for a number.
func (v Value) base() *node {
	if v.left&bigStop != 0 {
		return v.node().exact.base
	}
	return v.node()
}

// seenBy returns v if p is Left, and −v if p is Right. p must be one of the two.
func (v Value) seenBy(p Player) Value {
	// Without a branch, which in a search would be a coin toss.
	swap := (v.left ^ v.right) & -word(p&1)
	return Value{v.ref, v.left ^ swap, v.right ^ swap}
}

// leftStop returns Left's stop, exactly.
func (v Value) leftStop() Dyadic {
	if v.left&bigStop != 0 {
		return v.bigCentre().Add(v.node().exact.radius)
	}
	return (v.left &^ flagMask).number()
}

// number returns the number in a word that is in range, and has no flags.
func (w word) number() Dyadic {
	if w == 0 {
		return Dyadic{}
	}
	zeros := bits.TrailingZeros64(uint64(w))
	return Dyadic{odd: int64(w >> (zeros & 63)), exp: int32(zeros - fractionBits - flagBits)}
}

func (v Value) bigCentre() Dyadic {
	return scaled(int64(v.left>>flagBits), 0).Mul(v.node().exact.unit)
}

// offset returns the midpoint of v's stops as a word. It is exact unless v or one of its options has a big stop.
func (v Value) offset() word { return (v.left&^flagMask - v.right&^flagMask) >> 1 }

// shifted returns v + x, for a v whose stops fit in words, with no regard for range.
func (v Value) shifted(x word) Value { return Value{v.ref, v.left + x, v.right - x} }

// centre returns the number midway between v's stops.
func (v Value) centre() Value {
	if v.left&bigStop != 0 {
		return Number(v.bigCentre())
	}
	x := v.offset()
	if x&flagMask != 0 || !fit(x, -x) {
		return Number(scaled(int64(x), -fractionBits-flagBits))
	}
	return Value{}.shifted(x)
}

// plus returns v + x for a number x.
func (v Value) plus(x Value) Value {
	if sum := v.shifted(x.left); (v.left|x.left)&bigStop == 0 && fit(sum.left, sum.right) {
		return sum
	}
	return v.plusExactly(x)
}

func (v Value) plusExactly(x Value) Value {
	if x == (Value{}) {
		return v
	}
	by := x.leftStop()
	return placed(v.base(), v.left, v.right, v.leftStop().Add(by), v.Neg().leftStop().Sub(by))
}

// placed returns the one Value that has node n, the flags of l and r, and the
// given stops, each as its player sees it.
func placed(n *node, l, r word, left, right Dyadic) Value {
	l, r = l&(secondSide|winsAtStop), r&(secondSide|winsAtStop)
	if a, ok := toWord(left); ok {
		if b, ok := toWord(right); ok && fit(a, b) {
			return Value{unsafe.Pointer(n), a | l, b | r}
		}
	}
	centre, radius := left, Dyadic{}
	if left != right.Neg() {
		radius = left.Add(right).Shift(-1)
		centre = left.Sub(radius)
	}
	// The words take as much of the centre as they can, so that all numbers of
	// a few digits share one node for each power of two.
	m, unit := word(centre.odd)<<flagBits, centre.Abs()
	if unit.small() {
		unit.odd = 1
	}
	return Value{unsafe.Pointer(bigStopNodeOf(n, unit, radius)), m | l | bigStop, -m | r | bigStop}
}

// bigStopNodeOf returns the node that places base out of the words' reach.
func bigStopNodeOf(base *node, unit, radius Dyadic) *node {
	want := exact{base: base, unit: unit, radius: radius}
	return want.intern(bigStopNode, table.Mix(radius.digest(unit.digest(0)), base.digestOrZero()), func(*node) {})
}

// An exactStop is what a word holds, a player's stop and the flag winsAtStop, for a stop of any size.
type exactStop struct {
	stop       Dyadic
	winsAtStop word
}

func (v Value) leftExactStop() exactStop { return exactStop{v.leftStop(), v.left & winsAtStop} }

// less orders stops as words are ordered.
func (a exactStop) less(b exactStop) bool {
	c := a.stop.Cmp(b.stop)
	return c < 0 || c == 0 && a.winsAtStop < b.winsAtStop
}

// reply returns the stop of a player who moves to a game in which the opponent's is a.
func (a exactStop) reply() exactStop { return exactStop{a.stop.Neg(), a.winsAtStop ^ winsAtStop} }

// reply is [exactStop.reply] for words.
func (w word) reply() word { return winsAtStop - w&^ignoredFlags }
