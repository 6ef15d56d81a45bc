package engine

// This file finds who wins a position plus a value, without finding the value
// of the position. One winning move settles that, so most moves are never tried.
//
// Throughout, the sum is G + rest, where G is the last position on the path, and
// rest is a value as the player to move sees it. A part is a normalised component of
// an option, and it is open while the transposition table has no value for it.
//
// A verdict comes with a limit: a value that could stand in the place of rest, and is no more
// favourable to the winner. If Left wins G + 2 by a move to 5, she would win G − 5 too. The limit
// is what the table keeps, as it answers more questions. Alpha-beta search calls this failing soft.

import "github.com/cgt/cgt/internal/hooks"

// A searcher evaluates positions for a walker, without evaluating all of their options.
type searcher[G hooks.Position[G, P], P hooks.Player, V comparable] struct {
	walker  *walker[G, P, V]
	algebra Ordered[V]
	payoff  payoff[G]
	climate climate[G]
	small   bool // the root is too small for bounds, guesses and sums of hot values to pay
	bounded bool // Bounds are worth asking for

	// Stacks, for all the positions on the path.
	moves      []move[V]
	candidates []candidate
	rests      []V // options of the values beside them
}

const (
	// maxSearches is how often a position is searched before finding its value is thought cheaper.
	maxSearches = 64
	// maxSearchDepth is how far along a line of play searches go. Beyond it, every option is evaluated.
	maxSearchDepth = 256
	// leastToAdd is how many moves a part needs, to be worth adding two values for, and movesPerLevel how many more for each of their levels.
	leastToAdd, movesPerLevel = 8, 2
)

// newSearcher returns nil if no position of the walker's may be searched.
func newSearcher[G hooks.Position[G, P], P hooks.Player, V comparable](w *walker[G, P, V]) *searcher[G, P, V] {
	algebra := w.table.ordered
	if algebra == nil || w.hooks.Estimator == nil && w.hooks.Loopfree == nil {
		return nil
	}
	return &searcher[G, P, V]{walker: w, algebra: algebra}
}

// beginRoot gets ready for g, which is a part of a position that the caller gave.
func (s *searcher[G, P, V]) beginRoot(g *G) {
	h := &s.walker.hooks
	s.payoff.trusted, s.small, s.climate = h.VouchesForSearch(*g), h.Size(*g) == hooks.Small, climate[G]{}
	s.bounded = h.Bounder != nil && !s.small && !h.AllSmall
}

// maySearch reports whether the options of g may be searched in place of being
// evaluated. A search could miss a cycle, so the ruleset has to allow it.
func (s *searcher[G, P, V]) maySearch(g *G) bool {
	w := s.walker
	return w.path.depth() < min(maxSearchDepth, w.path.stride()) && !w.overBudget() &&
		(w.hooks.Estimator != nil || w.hooks.IsLoopfree(*g)) && !w.hooks.IsImpartial(*g)
}

// isWinning reports whether move i wins beside a value, and if so gives the limit. The
// opponent moves next, and beside is the value as he sees it.
func (s *searcher[G, P, V]) isWinning(i int, beside V) (limit V, won bool) {
	if sum := s.moves[i].sum; sum != 0 {
		s.walker.seat.setBusy(sum, sum)
		defer s.walker.seat.setBusy(sum, 0)
	}
	s.narrowToOnePart(i)
	if m := &s.moves[i]; m.open() == 1 {
		rest, added := s.addAtOnce(m, beside)
		if !added && s.isWorthAdding(m, beside) {
			rest, added = s.algebra.Add(m.known, beside), true
		}
		if added {
			switch reply, limit := s.solvePart(int(m.from), rest); reply {
			case loses:
				return s.limitBefore(&s.moves[i], beside, limit), true
			case wins:
				return beside, false
			}
		}
	}
	s.evaluateOpenParts(i, 0)
	limit = s.moves[i].known
	return limit, s.algebra.Loses(limit, beside)
}

// addAtOnce adds what is known of m to a value, if that takes no play.
func (s *searcher[G, P, V]) addAtOnce(m *move[V], v V) (sum V, ok bool) {
	var zero V
	if m.known == zero {
		return v, true
	}
	return s.algebra.AddNumber(m.known, v)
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
	return hot && !s.small && s.size(&s.walker.parts[m.from]) >= needed
}

// limitBefore returns the limit of a win by m, given that of the opponent's loss in its open part.
func (s *searcher[G, P, V]) limitBefore(m *move[V], beside, limit V) V {
	if sum, ok := s.addAtOnce(m, s.algebra.Neg(limit)); ok {
		return sum
	}
	return s.algebra.Neg(beside) // a better one would take play to find
}

// A node is the last position on the path, while it is searched. Moves in the value
// beside it lead back to it again and again, so each player's moves in it are listed once.
type node[V comparable] struct {
	entry  *entry[V]
	listed [2]bool
	moves  [2]span
}

// list returns p's moves in n.
func (s *searcher[G, P, V]) list(n *node[V], p P) span {
	if !n.listed[p] {
		n.moves[p], n.listed[p] = s.listMoves(p), true
	}
	return n.moves[p]
}

// solvePart says how the player whose turn it is in part i fares in its sum with rest.
// It is undecided if the part had better be evaluated.
func (s *searcher[G, P, V]) solvePart(i int, rest V) (_ verdict, limit V) {
	w := s.walker
	q := &w.parts[i]
	tag, p := q.Tag, P(q.Note%2)^1
	verdict, limit := s.withoutSearch(&q.Key, q.Value, p, rest)
	if verdict != undecided || s.payoff.isPaused() || !s.maySearch(&q.Key) {
		return verdict, limit
	}
	w.table.insert(q)
	w.path.enter(&q.Key)
	w.seat.setBusy(tag, tag)
	parts, moves := len(w.parts), len(s.moves)
	verdict = s.searchAndStore(&node[V]{entry: q.Value}, p, rest)
	w.parts, s.moves = w.parts[:parts], s.moves[:moves]
	w.seat.setBusy(tag, 0)
	w.path.leave()
	return verdict, rest
}

// solve is solvePart for the last position on the path, with p to move.
func (s *searcher[G, P, V]) solve(n *node[V], p P, rest V) verdict {
	if verdict, _ := s.withoutSearch(s.walker.path.last(), n.entry, p, rest); verdict != undecided {
		return verdict
	}
	return s.searchAndStore(n, p, rest)
}

// withoutSearch says how p fares by moving first in g + rest, if that follows from
// g's entry, which may be nil, or from the bounds that g has by a theorem.
func (s *searcher[G, P, V]) withoutSearch(g *G, e *entry[V], p P, rest V) (_ verdict, limit V) {
	if e != nil {
		if verdict, limit := s.probe(e, p, rest); verdict != undecided {
			return verdict, limit
		}
	}
	if !s.bounded {
		return undecided, rest
	}
	lo, hi, ok := s.walker.hooks.Bounds(*g)
	if !ok {
		return undecided, rest
	}
	if p != 0 {
		lo, hi = s.algebra.Neg(hi), s.algebra.Neg(lo)
	}
	switch {
	case s.algebra.Loses(hi, rest):
		s.climate.countOther()
		return loses, s.algebra.Neg(hi)
	case !s.algebra.Loses(lo, rest):
		s.climate.countOther()
		return wins, rest
	}
	return undecided, rest
}

// probe says how p fares by moving first in G + rest, if that follows from one fact in G's entry.
func (s *searcher[G, P, V]) probe(e *entry[V], p P, rest V) (_ verdict, limit V) {
	a := s.algebra
	for f := e.Load(); f != nil; f = f.earlier {
		switch {
		case f.verdict == exact:
			if a.Loses(f.seenBy(uint32(p)), rest) {
				return loses, f.seenBy(uint32(p ^ 1))
			}
			return wins, rest
		case P(f.first) != p:
			// If the opponent loses, G ≥ f.value as p sees it. So p wins G + rest wherever she wins f.value + rest.
			if f.verdict == loses && !a.Loses(f.value.plus, rest) {
				return wins, rest
			}
		case f.holdsWith(a, rest):
			return f.verdict, f.value.plus
		}
	}
	return undecided, rest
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
	if s.algebra.IsNumber(rest) {
		s.climate.countNumber()
	} else {
		s.climate.countOther()
	}
	start, verdict := len(s.candidates), wins
	limit, won := s.pushCandidates(s.list(n, p), s.algebra.Neg(rest))
	if !won {
		verdict, limit = s.search(n, p, rest, s.candidates[start:])
	}
	s.candidates = s.candidates[:start]
	if verdict != undecided {
		s.walker.table.storeBound(n.entry, uint16(p), limit, verdict)
	}
	return verdict
}

// pushCandidates pushes the moves of which the table does not show whether they win beside rest. It stops
// at one that does win, and gives the limit. Looking at all before searching any is the enhanced transposition cutoff.
func (s *searcher[G, P, V]) pushCandidates(side span, beside V) (limit V, won bool) {
	a := s.algebra
	for i := side.from; i < side.to; i++ {
		m := &s.moves[i]
		if m.open() == 0 {
			if a.Loses(m.known, beside) {
				return m.known, true
			}
			continue
		}
		if q := &s.walker.parts[m.from]; q.Value != nil && m.open() == 1 {
			if rest, ok := s.addAtOnce(m, beside); ok {
				switch reply, limit := s.probe(q.Value, P(q.Note%2)^1, rest); reply {
				case loses:
					return s.limitBefore(m, beside, limit), true
				case wins:
					continue
				}
			}
		}
		s.candidates = append(s.candidates, candidate{move: int32(i)})
	}
	return beside, false
}

// search tries p's candidates in n, and her moves in rest, until one wins.
func (s *searcher[G, P, V]) search(n *node[V], p P, rest V, candidates []candidate) (_ verdict, limit V) {
	s.order(candidates)
	early, beside := s.movesBeforeRest(len(candidates), rest), s.algebra.Neg(rest)
	for i, putOff := 0, len(candidates); ; i++ {
		if i == early {
			if verdict := s.searchRest(n, p, rest); verdict != loses {
				return verdict, rest
			}
		}
		if i == len(candidates) {
			return loses, rest
		}
		// Workers go into the best move together, as it is likely to make the others needless.
		if s.walker.seat.busy != nil && i > 0 {
			if verdict, limit := s.probe(n.entry, p, rest); verdict != undecided {
				return verdict, limit
			}
			for ; i < putOff-1 && s.isTaken(int(candidates[i].move)); putOff-- {
				putOffFirst(candidates[i:])
			}
		}
		if limit, won := s.isWinning(int(candidates[i].move), beside); won {
			return wins, limit
		}
	}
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
