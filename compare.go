package cgt

// Every comparison is one question: does Left lose g + h when she moves first?
// That is g + h ≤ 0, so g ≤ h is asked of g and −h.
//
// The answer is sought in three ways, cheapest first: by the stops (byWords), by
// how the games fare against small infinitesimals (compare_signature.go), and by
// playing the sum out (compare_play.go).

import "context"

// An Order is how one game stands to another. Games are only partly ordered,
// so it is a string and not a number: `order < 0` does not compile.
type Order string

// The four ways in which a game G can stand to a game H.
const (
	Less     Order = "<"  // Right wins G − H
	Equal    Order = "="  // the second player wins G − H
	Greater  Order = ">"  // Left wins G − H
	Confused Order = "||" // the first player wins G − H
)

// An Outcome says who wins a game under best play.
type Outcome string

// The four outcomes.
const (
	LeftWins   Outcome = "L" // whoever starts; the value is positive
	RightWins  Outcome = "R" // whoever starts; the value is negative
	FirstWins  Outcome = "N" // the next player; the value is confused with 0
	SecondWins Outcome = "P" // the previous player; the value is 0
)

// Wins reports whether the player first wins by moving first.
func (o Outcome) Wins(first Player) bool {
	return o == FirstWins || o == LeftWins && first == Left || o == RightWins && first != Left
}

// Outcome returns who wins v.
func (v Value) Outcome() Outcome {
	switch left, right := v.winsFirst(), v.Neg().winsFirst(); {
	case left && right:
		return FirstWins
	case left:
		return LeftWins
	case right:
		return RightWins
	}
	return SecondWins
}

// winsFirst reports whether Left wins v by moving first.
func (v Value) winsFirst() bool { return byStops(v, Value{}) == wins }

// Compare returns how v stands to w.
func (v Value) Compare(w Value) Order {
	if v == w {
		return Equal
	}
	return orderOf(v.LessEq(w), func() bool { return w.LessEq(v) })
}

// CompareContext is [Value.Compare], but stops with ctx's error when ctx ends.
func CompareContext(ctx context.Context, v, w Value) (Order, error) {
	return calculate(ctx, func(c *workspace) Order {
		if v == w {
			return Equal
		}
		return orderOf(c.lessEq(v, w), func() bool { return c.lessEq(w, v) })
	})
}

// orderOf returns the order of two games that differ.
func orderOf(less bool, greater func() bool) Order {
	switch {
	case less:
		return Less
	case greater():
		return Greater
	}
	return Confused
}

// LessEq reports whether v ≤ w: in every sum, Left does at least as well with w as with v.
// Two games can be confused, so !v.LessEq(w) does not mean that v is greater.
func (v Value) LessEq(w Value) bool {
	verdict := byWords(v, w.Neg())
	if (v.left|w.left)&bigStop != 0 {
		verdict = byStops(v, w.Neg())
	}
	if verdict != undecided {
		return verdict == loses
	}
	return mustCalculate(func(c *workspace) bool { return c.losesByPlay(v, w.Neg()) })
}

// A verdict is what becomes of Left when she moves first in a sum.
type verdict uint8

const (
	undecided verdict = iota
	loses
	wins
)

// byWords judges g + h by the stops, which must fit in words. Left loses if a
// number x has g ≤ x ≤ −h. She wins if her stop in one part is more than the
// opponent can get by moving first in the other. If either part is a number,
// one of these holds. (For the stops, see Siegel, Combinatorial Game Theory, section II.3.)
func byWords(g, h Value) verdict {
	switch {
	case g.left+h.left < winsAtStop:
		return loses
	case g.left > h.right|ignoredFlags || h.left > g.right|ignoredFlags:
		return wins
	}
	return undecided
}

// byStops is byWords for any values.
func byStops(g, h Value) verdict {
	if (g.left|h.left)&bigStop == 0 {
		return byWords(g, h)
	}
	gLeft, hLeft := g.leftExactStop(), h.leftExactStop()
	switch {
	case gLeft.less(hLeft.reply()):
		return loses
	case h.Neg().leftExactStop().less(gLeft) || g.Neg().leftExactStop().less(hLeft):
		return wins
	}
	return undecided
}

func (c *workspace) lessEq(g, h Value) bool { return c.loses(g, h.Neg()) }

// loses reports whether Left loses g + h when she moves first.
func (c *workspace) loses(g, h Value) bool {
	if (g.left|h.left)&bigStop != 0 {
		c.Poll()
		verdict := byStops(g, h)
		return verdict == loses || verdict == undecided && c.losesByPlay(g, h)
	}
	verdict := byWords(g, h)
	return verdict == loses || verdict == undecided && c.losesByPlay(g, h)
}

// losesBig is losesByPlay for games whose numbers or options do not fit in words and lists.
func (c *workspace) losesBig(g, h Value) bool {
	if g.isNumberUpStar() && h.isNumberUpStar() {
		// The stops did not decide, so the numbers cancel.
		return !g.upStar().add(h.upStar()).leftWinsFirst()
	}
	centre := g.centre()
	parts := [2]Value{g.plus(centre.Neg()), h.plus(centre)}
	key := bigKey{parts, g.base().id, h.base().id}
	if lost, ok := c.bigOutcomes[key]; ok {
		return lost
	}
	c.Poll()
	if c.descend() {
		return onFreshStack(c, func() bool { return c.losesBig(g, h) })
	}
	lost, start := true, len(c.stack)
	for i := 0; lost && i < len(parts); i++ {
		other := parts[1-i]
		c.stack = c.appendCriticalOptions(c.stack, parts[i], other)
		for j, end := start, len(c.stack); lost && j < end; j++ {
			lost = !c.loses(c.stack[j].Neg(), other.Neg())
		}
		c.stack = c.stack[:start]
	}
	c.depth--
	if c.bigOutcomes == nil || len(c.bigOutcomes) >= maxCachedOutcomes {
		c.bigOutcomes = map[bigKey]bool{}
	}
	c.bigOutcomes[key] = lost
	return lost
}

// A bigKey names a sum for losesBig. The ids tell one trial form from the next.
type bigKey struct {
	parts [2]Value
	g, h  uint64
}
