package solver

// This file plays out the last few moves of a game on the ruleset's stack. Most positions
// of a search are that near the end, and to find one in the table costs more than to settle it.
// It is kept to positions that have bounds. In those games, few moves now tend to mean few to come,
// which is not so in a race such as Toads and Frogs.

// An endgame has at most endgameWidth moves, and is given up after endgameNodes positions.
const endgameWidth, endgameNodes = 5, 30

// isEndgame reports whether s, whose moves have just been listed, is one partizan part with few moves and nothing beside it.
func (w *worker) isEndgame(s state) bool {
	return w.width <= endgameWidth && len(s.terms) == 1 && s.rest == w.solver.zero && !s.isImpartial()
}

// playOutMoves is applyBounds for an endgame: it plays out each option that is still as the ruleset made it.
func (w *worker) playOutMoves(s state, moves []move) (open []move, won bool) {
	t := s.terms[0]
	open = moves[:0]
	for _, m := range moves {
		reply := undecided
		if m.option == nil {
			var nodes int
			reply, nodes = w.stacks[t.part.ruleset.index].playOut(int(m.index), t.side().Opponent(), endgameNodes)
			w.spend(endgameNodes - nodes)
		}
		switch reply {
		case loses:
			return nil, true
		case undecided:
			open = append(open, m)
		}
	}
	return open, false
}
