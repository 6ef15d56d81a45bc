package engine

// This file decides in what order a search tries its moves.

import (
	"cmp"
	"slices"
)

// A candidate is an open move that is still to be tried.
type candidate struct {
	move  int32 // its place in the searcher's list
	score float32
}

// order sorts candidates by how good they look.
func (s *searcher[G, P, V]) order(candidates []candidate) {
	if len(candidates) < 2 {
		return
	}
	var zero V
	for i := range candidates {
		m, score := &s.moves[candidates[i].move], 0.0
		if m.known != zero {
			left, right := s.algebra.Stops(m.known)
			score = -(left + right) / 2
		}
		for j := m.from; j < m.to; j++ {
			score += s.estimate(&s.walker.parts[j])
		}
		candidates[i].score = float32(score)
		s.walker.path.Step(len(candidates))
	}
	sortByScore(candidates)
}

// estimate returns about how many moves the mover is ahead in a part. Where the ruleset
// has no guess of its own, that is how many more she has to choose from than her opponent.
func (s *searcher[G, P, V]) estimate(q *part[G, V]) float64 {
	h, mover := &s.walker.hooks, P(q.Note%2)
	if h.Estimator != nil {
		h.Receiver = q.Key
		return h.Estimator.Estimate(mover)
	}
	return float64(s.mobility(&q.Key, mover) - s.mobility(&q.Key, mover^1))
}

// sortByScore puts the highest first. Short lists are many, and a plain insertion sort is twice as quick on them.
func sortByScore(candidates []candidate) {
	if len(candidates) > 64 {
		slices.SortFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
		return
	}
	for i, c := range candidates {
		for ; i > 0 && candidates[i-1].score < c.score; i-- {
			candidates[i] = candidates[i-1]
		}
		candidates[i] = c
	}
}

// putOffFirst sends the first candidate to the end.
func putOffFirst(candidates []candidate) {
	first := candidates[0]
	copy(candidates, candidates[1:])
	candidates[len(candidates)-1] = first
}

// A value is hot if its stops are hotGap or more apart. Beside any other, earlyMoves candidates come before its own moves.
const earlyMoves, hotGap = 2, 4

// movesBeforeRest returns how many of the candidates to try before the moves in rest.
func (s *searcher[G, P, V]) movesBeforeRest(candidates int, rest V) int {
	if s.algebra.IsNumber(rest) {
		return candidates // by number avoidance, a move in a number is needed only if the position is a number too
	}
	if left, right := s.algebra.Stops(rest); left-right >= hotGap || s.climate.isCold() {
		return 0
	}
	return min(earlyMoves, candidates)
}
