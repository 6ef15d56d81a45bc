package engine

// This file lists a player's moves for a search, without evaluating them.

import (
	"slices"

	"github.com/cgt/cgt/internal/table"
)

// A move is an option of which some parts may have no value yet. Those are its open parts.
type move[V any] struct {
	known    V         // the sum of the other parts, as the mover's opponent sees it
	from, to int32     // where the open parts are in the walker's list
	sum      table.Tag // in a team, its [tagOfSum]; otherwise 0
}

func (m *move[V]) open() int { return int(m.to - m.from) }

// A span is where one player's moves are in the searcher's list.
type span struct{ from, to int }

// listMoves pushes p's moves in the last position on the path.
func (s *searcher[G, P, V]) listMoves(p P) span {
	w := s.walker
	start, first := len(w.parts), len(s.moves)
	options := w.pushSide(p, 0)
	w.lookUp(w.parts[start:])
	w.shareSums(start)

	s.moves = slices.Grow(s.moves, options)[:first+options]
	moves := s.moves[first:]
	clear(moves)
	for parts := w.parts[start:]; w.seat.busy != nil && len(parts) > 0; {
		n, tag := tagOfSum(parts)
		moves[parts[0].Note/2].sum, parts = tag, parts[n:]
	}
	s.sumParts(moves, start)
	w.path.Step(options)
	return span{first, len(s.moves)}
}

// sumParts shares out the walker's parts from start on, which have been looked up, among moves
// that have no open part yet. It adds up those with values, and brings each move's others together.
func (s *searcher[G, P, V]) sumParts(moves []move[V], start int) {
	var zero V
	parts, unseen := s.walker.parts, 0
	for i := start; i < len(parts); i++ {
		q := &parts[i]
		m, f := &moves[q.Note/2], valueOf(q)
		if q.Value == nil {
			unseen++
		}
		switch {
		case f == nil && m.open() == 0:
			m.from, m.to = int32(i), int32(i+1)
		case f == nil:
			parts[m.to] = *q
			m.to++
		case m.known == zero:
			m.known = f.seenBy(q.Note ^ 1)
		default:
			m.known = s.algebra.Add(m.known, f.seenBy(q.Note^1))
		}
	}
	s.payoff.countUnseen(unseen)
}

// maxReductions is how many theorems are applied to a move in a row. What is still
// reducible then is evaluated, which also catches a theorem that goes round in a circle.
const maxReductions = 8

// narrowToOnePart leaves move i with at most one open part, to which no theorem applies.
func (s *searcher[G, P, V]) narrowToOnePart(i int) {
	for range maxReductions {
		s.evaluateOpenParts(i, 1)
		m := &s.moves[i]
		if s.refresh(m); m.open() == 0 || !s.reduce(m) {
			return
		}
		if s.walker.hooks.AllSmall {
			break // a bound beside one infinitesimal seldom serves for another, and many positions reduce to this one
		}
	}
	s.evaluateOpenParts(i, 0)
}

// reduce replaces the one open part of m by what its theorem makes of it, if it has one.
// A search can so go on through a theorem, and needs no value for what that leaves.
func (s *searcher[G, P, V]) reduce(m *move[V]) bool {
	w := s.walker
	old := m.from
	// A part with a bound has been searched, so it has no theorem, and one with a value needs none.
	// An empty entry tells nothing: another worker may be about to store what the theorem gave.
	if e := w.parts[old].Value; e != nil && e.Load() != nil {
		return false
	}
	known, rest, ok := w.hooks.Reduce(w.path.Context(), w.options, w.parts[old].Key)
	if !ok {
		return false
	}
	start, side := len(w.parts), w.parts[old].Note%2
	w.pushParts(rest, side, 0)
	makeRoom(&w.options, len(rest))
	w.lookUp(w.parts[start:])

	reduced := [1]move[V]{{known: s.seenBy(P(side^1), known)}}
	r := &reduced[0]
	if s.sumParts(reduced[:], start); r.open() == 0 {
		w.table.storeValue(&w.parts[old], w.table.signed(s.seenBy(P(side^1), r.known)))
	}
	m.known, m.from, m.to = s.algebra.Add(m.known, r.known), r.from, r.to
	return true
}

// seenBy returns v if p is Left, and −v if p is Right.
func (s *searcher[G, P, V]) seenBy(p P, v V) V {
	if p == 0 {
		return v
	}
	return s.algebra.Neg(v)
}

// mobility returns how many moves p has in g.
func (s *searcher[G, P, V]) mobility(g *G, p P) int {
	n := len((*g).AppendOptions(s.walker.options, p))
	makeRoom(&s.walker.options, n)
	return n
}

// size returns how many moves there are in a part.
func (s *searcher[G, P, V]) size(q *part[G, V]) int {
	return s.mobility(&q.Key, 0) + s.mobility(&q.Key, 1)
}

// evaluateOpenParts finds the values of the open parts of move i, until no more
// than keep are open. The part that stays open longest is the one with the most moves.
func (s *searcher[G, P, V]) evaluateOpenParts(i, keep int) {
	w := s.walker
	for m := &s.moves[i]; m.open() > keep; m = &s.moves[i] {
		first, last := &w.parts[m.from], &w.parts[m.to-1]
		if m.open() > 1 && s.size(last) > s.size(first) {
			*first, *last = *last, *first
		}
		w.evaluatePart(int(m.to - 1))
		s.closePart(&s.moves[i])
	}
}

// closePart adds the last open part, whose value has been found, to what is known of m.
func (s *searcher[G, P, V]) closePart(m *move[V]) {
	m.to--
	q := &s.walker.parts[m.to]
	m.known = s.algebra.Add(m.known, q.Value.Load().seenBy(q.Note^1))
}

// refresh closes the one open part of m, if the table has gained its value since m was listed.
func (s *searcher[G, P, V]) refresh(m *move[V]) {
	if m.open() == 1 {
		q := &s.walker.parts[m.from]
		if s.walker.table.probe(q); valueOf(q) != nil {
			s.closePart(m)
		}
	}
}

// isTaken reports whether another worker is in the first open part of move i, or in the sum of its parts.
func (s *searcher[G, P, V]) isTaken(i int) bool {
	m, seat := &s.moves[i], &s.walker.seat
	return m.open() > 0 && (seat.isBusy(s.walker.parts[m.from].Tag) || m.sum != 0 && seat.isBusy(m.sum))
}
