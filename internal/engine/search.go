package engine

// This file finds who wins a position plus a value, without finding the value
// of the position. One winning move settles that, so most moves are never tried.
//
// Throughout, the sum is G + rest, where G is the last position on the path, and
// rest is a value as the player to move sees it. A part is a normalised component of
// an option, and it is open while the transposition table has no value for it.

import "github.com/cgt/cgt/internal/hooks"

// A searcher evaluates positions for a walker, without evaluating all of their options.
type searcher[G hooks.Position[G, P], P hooks.Player, V comparable] struct {
	walker  *walker[G, P, V]
	algebra Ordered[V]
	star    V
	payoff  payoff[G]

	// Stacks, for all the positions on the path.
	moves []move[V]
	rests []V // options of the values beside them
}

const (
	// maxSearches is how often a position is searched before finding its value is thought cheaper.
	maxSearches = 64
	// maxSearchDepth is how far along a line of play searches go. Beyond it, every option is evaluated.
	maxSearchDepth = 256
	// earlyMoves is how many open moves are tried in a position before those in the value
	// beside it. If that value's stops are hotGap or more apart, its own moves come first.
	earlyMoves, hotGap = 2, 4
	// leastToAdd is how many moves a part needs, to be worth adding two values for, and movesPerLevel how many more for each of their levels.
	leastToAdd, movesPerLevel = 8, 2
)

// newSearcher returns nil if no position of the walker's may be searched.
func newSearcher[G hooks.Position[G, P], P hooks.Player, V comparable](w *walker[G, P, V]) *searcher[G, P, V] {
	algebra := w.table.ordered
	if algebra == nil || w.hooks.Estimator == nil && w.hooks.Loopfree == nil {
		return nil
	}
	return &searcher[G, P, V]{walker: w, algebra: algebra, star: algebra.Nimber(1)}
}

// maySearch reports whether the options of g may be searched in place of being
// evaluated. A search could miss a cycle, so the ruleset has to allow it.
func (s *searcher[G, P, V]) maySearch(g *G) bool {
	w := s.walker
	return w.path.depth() < min(maxSearchDepth, w.path.stride()) && !w.overBudget() &&
		(w.hooks.Estimator != nil || w.hooks.IsLoopfree(*g)) && !w.hooks.IsImpartial(*g)
}

// isWinning reports whether move i wins the sum with rest.
func (s *searcher[G, P, V]) isWinning(i int, rest V) bool {
	if sum := s.moves[i].sum; sum != 0 {
		s.walker.seat.setBusy(sum, sum)
		defer s.walker.seat.setBusy(sum, 0)
	}
	s.narrowToOnePart(i)
	if m := &s.moves[i]; m.open() == 1 && (s.addsAtOnce(m, rest) || s.isWorthAdding(m, rest)) {
		if reply := s.solvePart(int(m.from), s.restAfter(m, rest)); reply != undecided {
			return reply == loses
		}
	}
	s.evaluateOpenParts(i, 0)
	return s.algebra.Loses(s.algebra.Neg(s.moves[i].known), s.algebra.Neg(rest))
}

// addsAtOnce reports whether what is known of m can be added to rest without play.
func (s *searcher[G, P, V]) addsAtOnce(m *move[V], rest V) bool {
	var zero V
	return m.known == zero || s.algebra.IsNumber(m.known) || s.algebra.IsNumber(rest)
}

// isWorthAdding reports whether to add what is known of m to rest, and search its open part beside the sum.
// The other way is to evaluate that part. That is cheaper where it is small and the two values are deep, or
// where neither is hot: sums of infinitesimals are the slowest to simplify.
func (s *searcher[G, P, V]) isWorthAdding(m *move[V], rest V) bool {
	hot, needed := false, leastToAdd
	for _, v := range [...]V{m.known, rest} {
		if s.algebra.IsLarge(v) {
			return false
		}
		left, right := s.algebra.Stops(v)
		hot, needed = hot || left > right, needed+movesPerLevel*s.algebra.Height(v)
	}
	return hot && s.size(&s.walker.parts[m.from]) >= needed
}

// restAfter returns the value beside the open part of m, as the opponent sees it.
func (s *searcher[G, P, V]) restAfter(m *move[V], rest V) V {
	return s.algebra.Neg(s.algebra.Add(rest, m.known))
}

// A node is the last position on the path, while it is searched. Moves in the value
// beside it lead back to it again and again, so each player's moves in it are listed once.
type node[V comparable] struct {
	entry           *entry[V]
	listed, ordered [2]bool
	moves           [2]span
}

// list returns p's moves in n.
func (s *searcher[G, P, V]) list(n *node[V], p P) span {
	if !n.listed[p] {
		n.moves[p], n.listed[p] = s.listMoves(p), true
	}
	return n.moves[p]
}

// orderOnce sorts p's moves in n, and reports false if that was done before.
func (s *searcher[G, P, V]) orderOnce(n *node[V], p P) bool {
	if n.ordered[p] {
		return false
	}
	s.order(n.moves[p])
	n.ordered[p] = true
	return true
}

// solvePart says how the player whose turn it is in part i fares in its sum with rest.
// It is undecided if the part had better be evaluated.
func (s *searcher[G, P, V]) solvePart(i int, rest V) verdict {
	w := s.walker
	q := &w.parts[i]
	tag, p := q.Tag, P(q.Note%2)^1
	verdict := s.withoutSearch(&q.Key, q.Value, p, rest)
	if verdict != undecided || s.payoff.isPaused() || !s.maySearch(&q.Key) {
		return verdict
	}
	w.table.insert(q)
	w.path.enter(&q.Key)
	w.seat.setBusy(tag, tag)
	parts, moves := len(w.parts), len(s.moves)
	verdict = s.searchAndStore(&node[V]{entry: q.Value}, p, rest)
	w.parts, s.moves = w.parts[:parts], s.moves[:moves]
	w.seat.setBusy(tag, 0)
	w.path.leave()
	return verdict
}

// solve is solvePart for the last position on the path, with p to move.
func (s *searcher[G, P, V]) solve(n *node[V], p P, rest V) verdict {
	if verdict := s.withoutSearch(s.walker.path.last(), n.entry, p, rest); verdict != undecided {
		return verdict
	}
	return s.searchAndStore(n, p, rest)
}

// withoutSearch says how p fares by moving first in g + rest, if that follows from
// g's entry, which may be nil, or from the bounds that g has by a theorem.
func (s *searcher[G, P, V]) withoutSearch(g *G, e *entry[V], p P, rest V) verdict {
	if e != nil {
		if verdict := s.probe(e, p, rest); verdict != undecided {
			return verdict
		}
	}
	if s.walker.hooks.Bounder == nil {
		return undecided
	}
	lo, hi, ok := s.walker.hooks.Bounds(*g)
	if !ok {
		return undecided
	}
	if p != 0 {
		lo, hi = s.algebra.Neg(hi), s.algebra.Neg(lo)
	}
	switch {
	case s.algebra.Loses(hi, rest):
		return loses
	case !s.algebra.Loses(lo, rest):
		return wins
	}
	return undecided
}

// probe says how p fares by moving first in G + rest, if that follows from one fact in G's entry.
func (s *searcher[G, P, V]) probe(e *entry[V], p P, rest V) verdict {
	a := s.algebra
	for f := e.Load(); f != nil; f = f.earlier {
		switch {
		case f.verdict == exact:
			if a.Loses(f.seenBy(uint32(p)), rest) {
				return loses
			}
			return wins
		case P(f.first) != p:
			// If the opponent loses, G ≥ f.value as p sees it. So p wins G + rest wherever she wins f.value + rest.
			if f.verdict == loses && !a.Loses(f.value.plus, rest) {
				return wins
			}
		case f.holdsWith(a, rest):
			return f.verdict
		}
	}
	return undecided
}

// searchAndStore searches n with p to move, if that is worth while, and stores the bound that it finds.
func (s *searcher[G, P, V]) searchAndStore(n *node[V], p P, rest V) verdict {
	earlier := 0
	if f := n.entry.Load(); f != nil {
		earlier = int(f.count)
	}
	if earlier >= maxSearches || s.algebra.IsLarge(rest) {
		return undecided
	}
	s.payoff.countSearch(earlier)
	verdict := s.search(n, p, rest)
	if verdict != undecided {
		s.walker.table.storeBound(n.entry, uint16(p), rest, verdict)
	}
	return verdict
}

// search tries p's moves in n + rest until one wins.
func (s *searcher[G, P, V]) search(n *node[V], p P, rest V) verdict {
	side := s.list(n, p)
	if s.hasKnownWin(side, rest) {
		return wins
	}
	// Only the search that sorts the moves may reorder them, as another may be waiting part way through.
	mayReorder := s.orderOnce(n, p)
	open, end := side.from, side.to
	for open < end && s.moves[open].open() == 0 {
		open++
	}
	// By number avoidance, a move in a number is needed only if the position is a number too.
	early := end
	if !s.algebra.IsNumber(rest) {
		early = min(open+earlyMoves, end)
		if left, right := s.algebra.Stops(rest); left-right >= hotGap {
			early = open
		}
	}
	for i, putOff := open, end; ; i++ {
		if i == early {
			if verdict := s.searchRest(n, p, rest); verdict != loses {
				return verdict
			}
		}
		if i == end {
			return loses
		}
		// Workers go into the best move together, as it is likely to make the others needless.
		if s.walker.seat.busy != nil && i > open {
			if verdict := s.probe(n.entry, p, rest); verdict != undecided {
				return verdict
			}
			for ; mayReorder && i < putOff-1 && s.isTaken(i); putOff-- {
				s.moveBack(i, end)
			}
		}
		if s.isWinning(i, rest) {
			return wins
		}
	}
}

// hasKnownWin reports whether the table already shows that one of the moves wins.
// Looking at all of them before searching any is the enhanced transposition cutoff.
func (s *searcher[G, P, V]) hasKnownWin(side span, rest V) bool {
	a, negated := s.algebra, s.algebra.Neg(rest)
	for i := side.from; i < side.to; i++ {
		m := &s.moves[i]
		if m.open() == 0 {
			if a.Loses(a.Neg(m.known), negated) {
				return true
			}
		} else if q := &s.walker.parts[m.from]; q.Value != nil && m.open() == 1 && s.addsAtOnce(m, rest) &&
			s.probe(q.Value, P(q.Note%2)^1, s.restAfter(m, rest)) == loses {
			return true
		}
	}
	return false
}

// searchRest is search for p's moves in rest alone.
func (s *searcher[G, P, V]) searchRest(n *node[V], p P, rest V) verdict {
	start := len(s.rests)
	s.rests = s.algebra.AppendOptions(s.rests, rest)
	reply := wins
	for i, end := start, len(s.rests); reply == wins && i < end; i++ {
		reply = s.solve(n, p^1, s.algebra.Neg(s.rests[i]))
	}
	s.rests = s.rests[:start]
	return [...]verdict{undecided: undecided, wins: loses, loses: wins}[reply]
}
