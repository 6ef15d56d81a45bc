package cgt

// This file plays out the sums that the stops leave open.
//
// Where values are intricate, the time goes on trips to main memory: one for each sum that is
// sought in the cache. So in a sum of tall games, all the moves are looked at before any is played.

import "slices"

// lookAheadHeight is how tall two games must be together for that to pay.
const lookAheadHeight = 12

// losesByPlay is loses where the stops do not decide, so that neither game is a number.
func (c *workspace) losesByPlay(g, h Value) bool {
	if g == h.Neg() {
		return true
	}
	gn, hn := g.node(), h.node()
	if gn.kind&hn.kind&nimberKind != 0 {
		return gn == hn // the stops did not decide, so the numbers cancel
	}
	if (gn.kind|hn.kind)&anyBig != 0 {
		return c.losesBig(g, h)
	}
	if verdict := bySignatures(g, h); verdict != undecided {
		return verdict == loses
	}
	// Try the taller game's moves first: one of them often leads to the other game.
	if gn.height < hn.height || gn.height == hn.height && gn.id < hn.id {
		g, h, gn, hn = h, g, hn, gn
	}
	key := keyOf(g, h)
	if lost, ok := c.outcomes.get(key); ok {
		return lost
	}
	c.Step(len(gn.options) + len(hn.options))
	if c.descend() {
		return onFreshStack(c, func() bool { return c.losesByPlay(g, h) })
	}
	var won bool
	if gn.height+hn.height < lookAheadHeight {
		won = c.anyWins(movesIn(g, h)) || c.anyWins(movesIn(h, g))
	} else {
		var sets [2]moveSet
		sets[0].options, sets[0].other = movesIn(g, h)
		sets[1].options, sets[1].other = movesIn(h, g)
		won = c.anyWinsLikeliestFirst(&sets)
	}
	c.depth--
	c.putOutcome(key, !won)
	return !won
}

// movesIn returns Left's moves in g + h that are in g. Each leaves a sum that Right sees as −option + other.
// Stored options are centred, so the number in g goes to h.
func movesIn(g, h Value) (options []Value, other Value) {
	return g.node().side(g.left), h.shifted(g.offset()).Neg()
}

// anyWins reports whether Left wins by one of those moves.
func (c *workspace) anyWins(options []Value, other Value) bool {
	for _, o := range options {
		o = o.Neg()
		if verdict := byWords(o, other); verdict == loses || verdict == undecided && c.losesByPlay(o, other) {
			return true
		}
	}
	return false
}

// A moveSet is what movesIn returns.
type moveSet struct {
	options []Value
	other   Value
}

// An openMove is one that neither stops nor signatures judge.
type openMove struct {
	key         outcomeKey // of the sum that it leaves
	danger      word       // Right's prospects there
	set, option int32
}

// sum returns the two games that m leaves, as Right sees them.
func (m *openMove) sum(sets *[2]moveSet) (g, h Value) {
	set := &sets[m.set]
	return set.options[m.option].Neg(), set.other
}

// anyWinsLikeliestFirst is anyWins for both parts of a sum. It judges all the moves that it can without play, seeks the
// others in the cache together, and plays the rest in the order of their danger. That plays about half as many sums.
func (c *workspace) anyWinsLikeliestFirst(sets *[2]moveSet) bool {
	start := len(c.open)
	won := c.pushOpenMoves(sets, 0) || c.pushOpenMoves(sets, 1)
	moves := c.open[start:]
	if !won && len(moves) > 1 {
		moves, won = c.outcomes.dropKnown(moves)
	}
	if len(moves) > 1 && !won {
		for i := range moves {
			moves[i].danger = prospects(moves[i].sum(sets))
		}
	}
	for ; !won && len(moves) > 0; moves = moves[1:] {
		won = c.losesByPlay(safestFirst(moves).sum(sets))
	}
	c.open = c.open[:start]
	return won
}

// pushOpenMoves pushes the open moves of a set. It stops and reports true at one that is seen to win.
func (c *workspace) pushOpenMoves(sets *[2]moveSet, set int32) bool {
	h := sets[set].other
	for i, o := range sets[set].options {
		g := o.Neg()
		verdict := byWords(g, h)
		if verdict == undecided {
			if g == h.Neg() {
				return true
			}
			verdict = bySignatures(g, h)
		}
		switch verdict {
		case loses:
			return true
		case undecided:
			c.open = slices.Grow(c.open, 1)[:len(c.open)+1]
			m := &c.open[len(c.open)-1]
			m.key, m.set, m.option = keyOf(g, h), set, int32(i)
		}
	}
	return false
}

// prospects guesses how far Left is ahead when she moves first in g + h. It only guides the order
// of moves. To the middle of the stops it adds a little for a move in the hotter game, and a
// little for each probe of the signatures that she wins and her opponent does not.
func prospects(g, h Value) word {
	hotter := max(g.left+g.right, h.left+h.right)
	return g.offset() + h.offset() + hotter/8 + word(g.probeLead()+h.probeLead())*(wordOne/64)
}

// safestFirst brings to the front the move with the least danger.
func safestFirst(moves []openMove) *openMove {
	best := 0
	for i := 1; i < len(moves); i++ {
		if moves[i].danger < moves[best].danger {
			best = i
		}
	}
	if best != 0 {
		moves[0], moves[best] = moves[best], moves[0]
	}
	return &moves[0]
}
