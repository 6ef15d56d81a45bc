package engine

// This file finds the value of a position without the values of most of its options.
//
// Many positions are worth a simple number x, however wild their options. G = x just
// if whoever starts loses G − x, so two searches prove it, and no option is evaluated.
//
// Failing that, let V be the game made of a few options. By the gift horse principle
// (Winning Ways, chapter 3), giving Left a further option H leaves its value as it is, unless
// H ≥ V. Whether H ≥ V is a question of who wins H − V, which a search answers without
// the value of H. An option that does matter is evaluated and joins the few, and V
// is worked out again.
//
// A move is open while one of the parts that it leaves has no value, and closed once they all do.

import "math"

// evaluateLazily evaluates part i, which is the last position on the path, and leaves most of its moves open.
func (s *searcher[G, P, V]) evaluateLazily(i int) V {
	w := s.walker
	w.table.insert(&w.parts[i])
	parts, moves := len(w.parts), len(s.moves)
	n := &node[V]{entry: w.parts[i].Value}
	v, guessed := s.guessValue(n)
	if !guessed {
		s.payoff.countWrongGuess()
		v = s.evaluateRelevantOptions(n)
	}
	w.parts, s.moves = w.parts[:parts], s.moves[:moves]
	return v
}

// maxGuesses is how many numbers are tried. It reaches ±7, ±11/2 and ±1/64.
const maxGuesses = 8

// maxFractions is how many of them may be fractions, except at a root. Finer ones cost more searches than they save.
const maxFractions = 2

// guessValue finds the value of n if that is a simple number, or one plus star.
//
// It compares n with 0, and goes on down the tree of numbers as in a binary search:
// 5/2 is found by way of 0, 1, 2 and 3. If n is confused with a number, it is none itself.
func (s *searcher[G, P, V]) guessValue(n *node[V]) (x V, ok bool) {
	if !s.isWorthGuessing(n) {
		return x, false
	}
	if s.walker.hooks.AllSmall {
		return s.guessAllSmall(n)
	}
	a := s.algebra
	var passed [2]V  // for each player, the last guess that n was better than, as she sees it
	var count [2]int // 1 once there is such a guess
	fractions := 0
	for range maxGuesses {
		if count == [2]int{1, 1} && s.walker.path.depth() > 1 {
			if fractions++; fractions > maxFractions {
				break
			}
		}
		options := append(s.walker.values, passed[0], passed[1]) //nolint:gocritic // borrows the spare room of that stack
		x = a.Simplify(options[:count[0]], options[1:1+count[1]])
		left, right := s.solve(n, 0, a.Neg(x)), s.solve(n, 1, x)
		switch {
		case left == loses && right == loses:
			return x, true
		case left == wins && right == loses:
			passed[0], count[0] = x, 1
		case left == loses && right == wins:
			passed[1], count[1] = a.Neg(x), 1
		case left == wins && right == wins:
			x = a.Add(x, a.Nimber(1))
			return x, s.equals(n, x, 0)
		default:
			return x, false
		}
	}
	return x, false
}

// guessAllSmall is guessValue where 0 is the only number that a position can be. Most guesses are wrong
// there, so it tries only a root, and goes on to * only if the players look level, as on a chequered board.
func (s *searcher[G, P, V]) guessAllSmall(n *node[V]) (x V, ok bool) {
	if s.walker.path.depth() > 1 {
		return x, false
	}
	h, g := &s.walker.hooks, *s.walker.path.last()
	lead := h.Estimate(g, 0) - h.Estimate(g, 1)
	var likelier P // to win, which is quicker to prove, and refutes the guess
	if lead < 0 {
		likelier = 1
	}
	if ok = s.equals(n, x, likelier); ok || lead != 0 {
		return x, ok
	}
	x = s.algebra.Nimber(1)
	return x, s.equals(n, x, likelier)
}

// equals reports whether searches show that n = x: whoever starts loses n − x. It tries first the player who is given.
func (s *searcher[G, P, V]) equals(n *node[V], x V, first P) bool {
	return s.solve(n, first, s.seenBy(first^1, x)) == loses && s.solve(n, first^1, s.seenBy(first, x)) == loses
}

// isWorthGuessing reports whether n has an open move, and may be cold for all that the climate and its closed moves show.
func (s *searcher[G, P, V]) isWorthGuessing(n *node[V]) bool {
	if s.small || s.climate.isWarm() {
		return false
	}
	stops, open := [2]float64{math.Inf(-1), math.Inf(-1)}, false // each as its player sees it
	for p := range P(2) {
		side := s.list(n, p)
		for i := side.from; i < side.to; i++ {
			if m := &s.moves[i]; m.open() > 0 {
				open = true
			} else {
				reply, _ := s.algebra.Stops(m.known)
				stops[p] = max(stops[p], -reply)
			}
		}
	}
	return open && stops[0]+stops[1] <= 0
}

// evaluateRelevantOptions finds the value of n from those of its options that matter.
func (s *searcher[G, P, V]) evaluateRelevantOptions(n *node[V]) V {
	start := len(s.candidates)
	open := [2][]candidate{s.pushOpenMoves(s.list(n, 0)), s.pushOpenMoves(s.list(n, 1))}
	// Start with a closed move of each player's. If another worker is in Left's best, take Right's first.
	first := 0
	if left := open[0]; len(left) > 0 && s.isTaken(int(left[0].move)) {
		first = 1
	}
	for _, p := range [...]int{first, 1 - first} {
		if all := n.moves[p].to - n.moves[p].from; all > 0 && len(open[p]) == all {
			s.evaluateOpenParts(int(open[p][0].move), 0)
		}
	}
	v, settled := s.findRelevantOptions(n, open, s.valueOfClosed(n.moves), true)
	if !settled {
		v, _ = s.findRelevantOptions(n, open, v, false)
	}
	s.candidates = s.candidates[:start]
	return v
}

// pushOpenMoves pushes a player's open moves as candidates, and returns them with the likeliest first.
func (s *searcher[G, P, V]) pushOpenMoves(side span) []candidate {
	start := len(s.candidates)
	for i := side.from; i < side.to; i++ {
		if s.moves[i].open() > 0 {
			s.candidates = append(s.candidates, candidate{move: int32(i)})
		}
	}
	s.order(s.candidates[start:])
	return s.candidates[start:]
}

// findRelevantOptions goes round the open moves of n, by turns of the players, until none changes v.
// It reports whether it tried them all: with putOff, it passes over those that other workers are in.
func (s *searcher[G, P, V]) findRelevantOptions(n *node[V], open [2][]candidate, v V, putOff bool) (_ V, settled bool) {
	turns := 2 * max(len(open[0]), len(open[1]))
	minus := [2]V{v, s.algebra.Neg(v)} // −v, as each player's opponent sees it
	settled = true
	for turn, untried := 0, turns; untried > 0; turn, untried = (turn+1)%turns, untried-1 {
		side := open[turn%2]
		if turn/2 >= len(side) {
			continue
		}
		i := int(side[turn/2].move)
		if s.moves[i].open() == 0 {
			continue
		}
		if putOff && s.isTaken(i) {
			settled = false
		} else if _, matters := s.isWinning(i, minus[turn%2]); matters {
			s.evaluateOpenParts(i, 0)
			v, untried = s.valueOfClosed(n.moves), turns
			minus = [2]V{v, s.algebra.Neg(v)}
		}
	}
	return v, settled
}

// valueOfClosed returns the value of the game whose options are the moves with no open part.
func (s *searcher[G, P, V]) valueOfClosed(sides [2]span) V {
	makeRoom(&s.walker.values, sides[0].to-sides[0].from+sides[1].to-sides[1].from)
	values, split := s.walker.values, 0
	for _, side := range sides {
		split = len(values)
		for i := side.from; i < side.to; i++ {
			m := &s.moves[i]
			if m.sum == 0 || !s.isTaken(i) {
				s.refresh(m)
			}
			if m.open() == 0 {
				values = append(values, s.algebra.Neg(m.known))
			}
		}
	}
	return s.algebra.Simplify(values[:split], values[split:])
}
