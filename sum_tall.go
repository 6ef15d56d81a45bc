package cgt

// This file adds games whose options are costly to compare.
//
// The two parts are canonical, and adding the same game to two others does not change how those compare.
// So a move cannot be dominated or reversed by a move in the same part, and those comparisons are left out.

import "slices"

// tallSum is how tall two games must be together for that to pay.
const tallSum = 6

// addTall is addByPlay for such games.
func (c *workspace) addTall(g, h Value) Value {
	start := len(c.stack)
	sides := [2][]Value{c.pushUndominated(g, h), c.pushUndominated(g.Neg(), h.Neg())}
	sum, done := c.withoutComparing(sides)
	if !done {
		futile := [2][]Value{c.pushFutileReplies(g, h, sides[Left]), c.pushFutileReplies(g.Neg(), h.Neg(), sides[Right])}
		for p, side := range sides {
			c.lists[p] = append(c.lists[p][:0], side...)
		}
		sum = c.bypassAll(sum, &futile)
	}
	c.stack = c.stack[:start]
	return sum
}

// pushUndominated pushes Left's undominated options in g + h, and returns them.
func (c *workspace) pushUndominated(g, h Value) []Value {
	start := len(c.stack)
	c.pushMoves(g, h)
	split := len(c.stack)
	c.pushMoves(h, g)
	c.outcomes.puts = 0
	inG, inH := c.stack[start:split], c.stack[split:]
	inG = slices.DeleteFunc(inG, func(o Value) bool { return c.isDominated(o, inH) })
	inH = slices.DeleteFunc(inH, func(o Value) bool { return c.isDominated(o, inG) })
	c.stack = append(append(c.stack[:start], inG...), inH...)
	return c.stack[start:]
}

// pushFutileReplies takes some of Left's options in g + h, and pushes and returns Right's replies to them in the
// same part. It needs no new play, since those sums were found on the way to the option.
func (c *workspace) pushFutileReplies(g, h Value, options []Value) []Value {
	start := len(c.stack)
	for _, parts := range [...][2]Value{{g, h}, {h, g}} {
		moved, other := parts[0], parts[1]
		for _, o := range moved.base().side(moved.left) {
			if o.IsNumber() || o.base().kind&bigUpStarKind != 0 {
				continue // its options are not listed
			}
			if sum := c.add(o, other); !sum.IsNumber() && slices.Contains(options, sum) {
				c.pushMoves(o.Neg(), other.Neg())
			}
		}
	}
	return c.stack[start:]
}
