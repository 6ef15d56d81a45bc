package solver

// This file chooses with more care between moves that will take long to search.
//
// The move that looks best nearly always wins if any does. But often several win, and their proofs
// differ in length. A proof has to refute every reply, so it is likely to be short if the bounds and the table
// refute most of them already. This is how a proof-number search starts its count at a new node.

import "math"

// These were chosen by measurement on five rulesets. None is critical.
const (
	// rivals is how many of the best moves have their replies counted.
	rivals = 8
	// replyWeight is how many moves of lead it is worth to leave e times fewer replies.
	replyWeight = 1.5
	// longProof is the work, for each move of a state, from which counting pays.
	longProof = 80
)

// recentProofs holds, for each of the first moves along the path, about how much work the wins found there took of late.
type recentProofs [32]int64

func (r *recentProofs) add(depth int, v verdict, work int64) {
	if depth < len(r) {
		if r[depth] -= r[depth] / 4; v == wins {
			r[depth] += work / 4
		}
	}
}

// expectsLongProof reports whether the last state on the path, whose moves have just been listed, is likely to be won slowly.
func (w *worker) expectsLongProof() bool {
	depth := len(w.path) - 1
	return depth < len(w.proofs) && w.proofs[depth] > longProof*int64(w.width)
}

// sortByReplies sorts the first few moves again, with a handicap for the replies that each leaves to be searched.
func (w *worker) sortByReplies(s state, moves []move, bounded bool) {
	moves = moves[:min(len(moves), rivals)]
	least := float32(math.MaxFloat32)
	for i := range moves {
		handicap := float32(replyWeight * math.Log(0.1+w.countOpenReplies(s, moves[i], bounded)))
		moves[i].gain -= handicap
		least = min(least, moves[i].gain+handicap)
	}
	w.sortMoves(moves)
	// They stay ahead of the other moves.
	lift := max(0, least-moves[len(moves)-1].gain)
	for i := range moves {
		moves[i].gain += lift
	}
}

// countOpenReplies returns how many replies to m, in the parts that it leaves, are not known to lose. If one wins, it returns a great many.
func (w *worker) countOpenReplies(s state, m move, bounded bool) float64 {
	terms, width := len(w.terms), w.width
	defer func() { w.terms, w.width = w.terms[:terms], width }()
	next, start := w.after(s, m), len(w.moves)
	if len(next.terms) == 0 {
		return 0
	}
	defer w.popTo(w.mark(next))
	w.pushMoves(next)
	open, won := w.screen(next, w.moves[start:], bounded)
	if !won {
		open, won = w.probeMoves(next, open, bounded)
	}
	if won {
		return 1 << 20
	}
	return float64(len(open))
}
