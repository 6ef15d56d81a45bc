package solver

import (
	"slices"

	"github.com/cgt/cgt"
)

// These were chosen by measurement on the boards and strips of six rulesets. None is critical.
const (
	// favourites is how many of the moves that look best are looked up first, and batch how many others at a time.
	favourites, batch = 6, 12
	// Bounds are cheaper than the table, and rate a move well. So more are given those, and fewer are looked up.
	boundedFavourites, probedFavourites = 16, 8
	// earlyMoves is how many moves in the parts are tried before those in the rest.
	earlyMoves = 2
	// largeNimber is the least nimber whose moves are tried before any in an impartial part.
	largeNimber = 4
)

// search says how the mover fares in s. It is undecided only if another worker has
// settled a state earlier on the path, so that the answer is no longer wanted.
func (w *worker) search(s state) verdict {
	switch {
	case w.isCutOff():
		return undecided
	case len(s.terms) == 0:
		return w.verdictOf(s.rest, w.solver.zero)
	}
	e, side := w.findEntry(s.terms), s.terms[0].side()
	if e != nil {
		if v := w.probeEntry(e, side, s.rest); v != undecided {
			return v
		}
	}
	bounded := false
	if !s.isImpartial() {
		var v verdict
		if v, bounded = w.byBounds(s.terms, s.rest); v != undecided {
			return v
		}
	}
	if w.evaluateParts(s) {
		return w.search(w.restate(s, cgt.Left))
	}
	if e == nil {
		e = w.newEntry(s.terms)
	}
	before := w.work
	w.enter(e, s)
	mark := w.mark(s)
	v := w.tryMoves(s, bounded)
	w.popTo(mark)
	if known := w.leave(); v == undecided {
		return known
	}
	e.charge(w.work - before)
	w.proofs.add(len(w.path), v, w.work-before)
	w.storeBound(e, side, s.rest, v)
	return v
}

// tryMoves is search by the definition: the mover wins if she has a move after which her opponent loses.
//
// Where she wins, it is mostly by one of the moves that look best. So those are screened first, and
// the best of them is searched, before any work goes into the others.
func (w *worker) tryMoves(s state, bounded bool) verdict {
	start := len(w.moves)
	w.pushMoves(s)
	moves := w.moves[start:]
	screened, probed := favourites, favourites
	if bounded {
		screened, probed = boundedFavourites, probedFavourites
	}
	screened = min(screened, len(moves))
	w.sortFirst(moves, screened)
	best, won := w.screen(s, moves[:screened], bounded)
	if won {
		return wins
	}
	w.sortMoves(best)
	probed = min(probed, len(best))
	open, won := w.probeMoves(s, best[:probed], bounded)
	if won {
		return wins
	}
	if len(open) > 1 && open[0].option == nil && !s.isImpartial() && w.expectsLongProof() {
		w.sortByReplies(s, open, bounded)
	}
	// A kept option is cheap to look up, and an impartial one has not been rated yet.
	tried := 0
	if len(open) > 0 && open[0].option == nil && !s.isImpartial() {
		if v := w.tryMove(s, open[0]); v != loses {
			return v
		}
		open, tried = slices.Delete(open, 0, 1), 1
	}
	runnersUp, won := w.probeMoves(s, best[probed:], bounded)
	if won {
		return wins
	}
	open = append(open, runnersUp...)
	for others := range slices.Chunk(moves[screened:], batch) {
		if others, won = w.screen(s, others, bounded); !won {
			others, won = w.probeMoves(s, others, bounded)
		}
		if won {
			return wins
		}
		open = append(open, others...)
	}
	if s.isImpartial() {
		w.rateByComponents(s, open)
	}
	w.sortMoves(open)
	w.moves = append(w.moves[:start], open...)
	w.insertRestMoves(s, start, earlyMoves-tried)
	return w.tryInTurn(s, start, start+1-tried)
}

// tryInTurn tries the moves from start on.
//
// Workers go into the best move together, as it is likely to make the others needless. From the
// move shared on, each leaves for last those that another is in (Weill's ABDADA).
func (w *worker) tryInTurn(s state, start, shared int) verdict {
	for i, putOff := start, len(w.moves); i < len(w.moves); i++ {
		m, terms := w.moves[i], len(w.terms)
		next, v := w.after(s, m), loses
		if w.inTeam && shared <= i && i < putOff && m.term != inRest && w.isBusy(next) {
			w.moves = append(w.moves, m)
		} else {
			v = w.reply(next, m.term != inRest).opposite()
		}
		if w.terms = w.terms[:terms]; v != loses {
			return v
		}
	}
	return loses
}

// tryMove says how the mover fares in s by the move m in one of its parts.
func (w *worker) tryMove(s state, m move) verdict {
	terms := len(w.terms)
	v := w.reply(w.after(s, m), true).opposite()
	w.terms = w.terms[:terms]
	return v
}

// screen settles the moves that need no search and no table. It reports whether one wins, and otherwise returns those that may.
func (w *worker) screen(s state, moves []move, bounded bool) (open []move, won bool) {
	if !bounded || len(moves) == 0 {
		return moves, false
	}
	if open, won = w.applyBounds(s, moves); won || !w.isEndgame(s) {
		return open, won
	}
	return w.playOutMoves(s, open)
}

// reply is search, one move further down. Only a move in a part can be on a cycle.
func (w *worker) reply(s state, inPart bool) (v verdict) {
	if inPart {
		w.partMoves++
	}
	w.deeper(func() { v = w.search(s) })
	if inPart {
		w.partMoves--
	}
	return v
}

// insertRestMoves adds the moves in the rest of s to those from start on, after the first early ones. By number
// avoidance, a move in a number is needed only if the parts add up to a number too, so it comes last.
// So does a move in the nimber of an impartial state, which the options searched by then often settle.
// But few parts are worth a large nimber, so the winning move in that comes first.
func (w *worker) insertRestMoves(s state, start, early int) {
	options, _ := w.restMoves(s.rest)
	at := len(w.moves)
	if s.isImpartial() && len(options) >= largeNimber {
		at = start
	} else if !s.isImpartial() && !s.rest.IsNumber() {
		at = min(at, start+early)
	}
	for i := range options {
		w.moves = slices.Insert(w.moves, at+i, move{term: inRest, index: int32(i)})
	}
}

// A probe is what a move leaves, less the rest that was there before, if the table has all of its parts.
type probe struct {
	state
	from, to int32 // its components, if it had to be split
}

// probeMoves looks up what each move leaves, before any is searched (the enhanced transposition
// cutoff). It reports whether one is known to win, and otherwise returns those not known to lose.
// It goes over them in several rounds, so that the cache misses of one round overlap.
func (w *worker) probeMoves(s state, moves []move, bounded bool) (open []move, won bool) {
	terms, components := len(w.terms), len(w.components)
	probes := slices.Grow(w.probes[:0], len(moves))[:len(moves)]
	for i, m := range moves {
		if m.option == nil {
			probes[i].from = int32(len(w.components))
			w.components = w.stacks[s.terms[m.term].part.ruleset.index].pushComponents(w.components, int(m.index))
			probes[i].to = int32(len(w.components))
			w.spend(1)
		}
	}
	for _, c := range w.components[components:] {
		w.solver.table.prefetch(c.hash)
	}
	for _, c := range w.components[components:] {
		w.solver.table.prefetchEntry(c.hash)
	}
	for i, m := range moves {
		if w.resolve(&probes[i], s, m); len(probes[i].terms) > 1 {
			w.solver.table.prefetch(hashOf(probes[i].terms))
		}
	}
	open = moves[:0]
	for i := 0; i < len(moves) && !won; i++ {
		switch w.probe(s, probes[i].state, bounded && (moves[i].option != nil || len(probes[i].terms) > 0)) {
		case loses:
			won = true
		case undecided:
			open = append(open, moves[i])
		}
	}
	w.terms, w.components, w.probes = w.terms[:terms], w.components[:components], probes
	return open, won
}

// resolve sets the state of p to what m leaves. Its rest is nil if the table lacks a part.
func (w *worker) resolve(p *probe, s state, m move) {
	start, left := len(w.terms), w.solver.zero
	if m.option != nil {
		left = w.pushState(left, &m.option.state, cgt.Left)
	} else {
		t := s.terms[m.term]
		for _, c := range w.components[p.from:p.to] {
			found := w.findPart(t.part.ruleset, c)
			if found == nil {
				p.state, w.terms = state{}, w.terms[:start]
				return
			}
			left = w.pushTerm(left, termOf(found, c), t.side().Opponent())
		}
	}
	p.state = w.stateFrom(start, w.pushOthers(left, s, m))
	w.spend(len(s.terms) / 8)
}

// probe says how the opponent fares after a move from s, if that is known without search.
func (w *worker) probe(s, next state, bounded bool) verdict {
	if next.rest == nil {
		return undecided
	}
	if len(next.terms) == 0 {
		s.strike(next.rest)
		return w.verdictOf(next.rest, s.rest.neg)
	}
	if e := w.findEntry(next.terms); e != nil && (e.bounds[0].Load() != nil || next.isImpartial()) {
		if v := w.probeEntry(e, next.terms[0].side(), w.add(next.rest, s.rest.neg)); v != undecided {
			return v
		}
	}
	if bounded {
		v, _ := w.byBounds(next.terms, w.add(next.rest, s.rest.neg))
		return v
	}
	return undecided
}

// isBusy reports whether some worker is searching the parts of s.
func (w *worker) isBusy(s state) bool {
	if len(s.terms) == 0 {
		return false
	}
	e := w.findEntry(s.terms)
	return e != nil && e.busy.Load() > 0
}
