package solver

// This file lists the moves of a state, in one of two ways.
//
// Most parts of a large board are met once. Their options stay on the ruleset's stack
// as the ruleset made them, and are split and normalised only if the search needs
// them. Other parts, such as those of a strip, are met in thousands of sums. Their
// options are split, numbered, weeded and rated once, and the list is kept.

import (
	"cmp"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/cgt/cgt"
)

const (
	// keepListsAt is the visit to a part from which its options are kept.
	keepListsAt = 8
	// ratedAtOnce is how many moves are rated before their work is counted.
	ratedAtOnce = 32
	// maxLead keeps ratings finite, and well within the precision of a float32.
	maxLead = 1 << 16
	// ownWeight and otherWeight are what each player's moves count for, where a ruleset has no estimate.
	ownWeight, otherWeight = 0.2, 0.3
)

// details is what is kept of a part that is met again and again.
type details struct {
	interval            // as Left sees it
	leads    [2]float32 // of each side, having just moved to the part
	options  [2]atomic.Pointer[[]option]
}

// An option is what a move in a part leaves, as the opponent of its mover sees it.
type option struct {
	state
	lead float32 // of the mover
}

// A move is one of the mover's in a state.
type move struct {
	gain   float32 // how much it adds to her lead
	term   int32   // where it is made, or inRest
	index  int32   // of the option: on the ruleset's stack, or among those of the rest
	option *option // if the part's options are kept; index is then unused
}

const inRest = -1

// lead guesses how many moves p is ahead, having just moved to position i of s.
// Where the ruleset has no estimate it counts moves. Of two positions that are about
// as good it prefers the one with fewer, which is the quicker to search.
func (w *worker) lead(s stack, i int, p cgt.Player) float32 {
	guess, ok := s.estimate(i, p)
	if !ok {
		own := w.countMoves(s, i, p)
		if s.isImpartial(i) {
			guess = -own * own / 64 // nobody is ahead, and two halves are easier than the whole
		} else {
			guess = ownWeight*own - otherWeight*w.countMoves(s, i, p.Opponent())
		}
	}
	return clamped(guess)
}

// clamped returns a lead within range, or 0 for one that is not a number.
func clamped(lead float64) float32 {
	switch {
	case math.Abs(lead) <= maxLead:
		return float32(lead)
	case lead > 0:
		return maxLead
	case lead < 0:
		return -maxLead
	}
	return 0
}

func (w *worker) countMoves(s stack, i int, p cgt.Player) float64 {
	n := s.countMoves(i, p)
	w.spend(n / 64)
	return float64(n)
}

// leadIn is lead for the player who sees t, or for her opponent if p is Right.
func (w *worker) leadIn(t term, p cgt.Player) float32 {
	if d := t.part.details.Load(); d != nil {
		return d.leads[t.side()^p]
	}
	s, i := w.borrow(t.part)
	defer s.truncate(i)
	return w.lead(s, i, t.side()^p)
}

// leadOf is leadIn for a whole state.
func (w *worker) leadOf(s state, p cgt.Player) float32 {
	sum := s.rest.seenBy(p).stop
	for _, t := range s.terms {
		sum += w.leadIn(t, p)
	}
	return sum
}

// pushMoves pushes the mover's moves in the terms of s. It leaves options on the rulesets' stacks.
func (w *worker) pushMoves(s state) {
	// The search rates an impartial option by its components, once it has split it.
	start, rated := len(w.moves), w.looking || !s.isImpartial()
	for n, t := range s.terms {
		if n > 0 && t.key == s.terms[n-1].key {
			continue // a second copy has no other moves than the first
		}
		if t.part.visits.Load() >= keepListsAt {
			options, before := w.optionsOf(t), w.leadIn(t, cgt.Left)
			for i := range options {
				w.moves = append(w.moves, move{gain: options[i].lead - before, term: int32(n), option: &options[i]})
			}
			continue
		}
		var before float32
		if len(s.terms) > 1 || w.looking {
			before = w.leadIn(t, cgt.Left)
		}
		stack, i := w.borrow(t.part)
		from, to := stack.pushOptions(i, t.side())
		first := len(w.moves)
		w.moves = slices.Grow(w.moves, to-from)[:first+to-from]
		for k, moves := 0, w.moves[first:]; k < len(moves); k++ {
			moves[k] = move{gain: -before, term: int32(n), index: int32(from + k)}
		}
		for moves := range slices.Chunk(w.moves[first:], ratedAtOnce) {
			if rated && !stack.addEstimates(moves, t.side()) {
				for k := range moves {
					moves[k].gain += w.lead(stack, int(moves[k].index), t.side())
				}
			}
			w.spend(len(moves))
		}
	}
	w.width = len(w.moves) - start
	w.spend(w.width)
}

// sortCounting is a stable sort that counts its work, and so can be stopped however long the list is.
func sortCounting[E any](w *worker, list []E, compare func(a, b E) int) {
	compared := 0
	slices.SortStableFunc(list, func(a, b E) int {
		if compared++; compared%pollEvery == 0 {
			w.spend(pollEvery / 16)
		}
		return compare(a, b)
	})
}

// sortMoves puts the greatest gains first, and keeps the order of equal ones.
func (w *worker) sortMoves(moves []move) {
	if len(moves) > 64 {
		sortCounting(w, moves, func(a, b move) int { return cmp.Compare(b.gain, a.gain) })
		return
	}
	for n, m := range moves {
		for ; n > 0 && moves[n-1].gain < m.gain; n-- {
			moves[n] = moves[n-1]
		}
		moves[n] = m
	}
}

// sortFirst puts the n greatest gains first, as sortMoves would.
func (w *worker) sortFirst(moves []move, n int) {
	w.sortMoves(moves[:n])
	for i := n; i < len(moves); i++ {
		if m, at := moves[i], n-1; m.gain > moves[at].gain {
			for moves[i] = moves[at]; at > 0 && moves[at-1].gain < m.gain; at-- {
				moves[at] = moves[at-1]
			}
			moves[at] = m
		}
	}
}

// pushOthers pushes all the terms of s but that of m, as the opponent sees them.
func (w *worker) pushOthers(rest *value, s state, m move) *value {
	for n, t := range s.terms {
		if n != int(m.term) {
			rest = w.pushTerm(rest, t, cgt.Right)
		}
	}
	return rest
}

// after returns the state that m leaves, as the opponent sees it.
func (w *worker) after(s state, m move) state {
	start, rest, left := len(w.terms), s.rest, w.solver.zero
	switch {
	case m.term == inRest:
		options, _ := w.restMoves(rest)
		rest = options[m.index]
	case m.option != nil:
		left = w.pushState(left, &m.option.state, cgt.Left)
	default:
		t := s.terms[m.term]
		left = w.pushPosition(left, t.part.ruleset, int(m.index), t.side().Opponent())
	}
	return w.stateFrom(start, w.add(w.pushOthers(left, s, m), rest.neg))
}

// detailsOf returns the details of p, and works them out if need be.
func (w *worker) detailsOf(p *part) *details {
	d := p.details.Load()
	if d == nil {
		s, i := w.borrow(p)
		d = &details{leads: [2]float32{w.lead(s, i, cgt.Left), w.lead(s, i, cgt.Right)}}
		d.set(s, i, p.key)
		s.truncate(i)
		w.solver.lists.charge(p, int(unsafe.Sizeof(*d))+p.ruleset.partBytes)
		p.details.Store(d)
	}
	return d
}

// optionsOf returns the kept list of the mover's options in t, the most promising first.
func (w *worker) optionsOf(t term) []option {
	kept := &w.detailsOf(t.part).options[t.side()]
	if options := kept.Load(); options != nil {
		return *options
	}
	s, i := w.borrow(t.part)
	from, to := s.pushOptions(i, t.side())
	start, options := len(w.terms), make([]option, to-from)
	for n := range options {
		options[n].state = w.stateOf(t.part.ruleset, from+n, t.side().Opponent())
	}
	s.truncate(i)
	options = w.undominated(options)
	terms := make([]term, 0, len(w.terms)-start)
	for n := range options {
		o := &options[n]
		terms = append(terms, o.terms...)
		o.terms = terms[len(terms)-len(o.terms):]
		for _, u := range o.terms {
			w.detailsOf(u.part)
		}
		o.lead = w.leadOf(o.state, cgt.Right)
	}
	w.terms = w.terms[:start]
	sortCounting(w, options, func(a, b option) int { return cmp.Compare(b.lead, a.lead) })
	w.solver.lists.charge(t.part, cap(options)*int(unsafe.Sizeof(option{}))+cap(terms)*int(unsafe.Sizeof(term{})))
	kept.Store(&options)
	return options
}

// undominated drops each option that leaves the same open parts as another, and no less value to the opponent.
func (w *worker) undominated(options []option) []option {
	byTerms := func(a, b option) int {
		return slices.CompareFunc(a.terms, b.terms, func(t, u term) int { return cmp.Compare(t.key, u.key) })
	}
	sortCounting(w, options, byTerms)
	kept, alike := options[:0], 0 // kept[alike:] have the same terms
	for _, o := range options {
		if len(kept) > 0 && byTerms(kept[len(kept)-1], o) != 0 {
			alike = len(kept)
		}
		w.spend(1 + len(kept) - alike)
		if !slices.ContainsFunc(kept[alike:], func(k option) bool { return w.lessEq(k.rest, o.rest) }) {
			rivals := slices.DeleteFunc(kept[alike:], func(k option) bool { return w.lessEq(o.rest, k.rest) })
			kept = append(kept[:alike+len(rivals)], o)
		}
	}
	return kept
}

// keptLists holds the details of parts to a budget. When that is spent they are all
// dropped, and those that are still wanted are soon made again.
type keptLists struct {
	mu            sync.Mutex
	parts         []*part
	bytes, budget int64
}

func (k *keptLists) charge(p *part, bytes int) {
	k.mu.Lock()
	k.parts, k.bytes = append(k.parts, p), k.bytes+int64(bytes)
	full := k.bytes > k.budget
	k.mu.Unlock()
	if full {
		k.clear()
	}
}

func (k *keptLists) clear() {
	k.mu.Lock()
	parts := k.parts
	k.parts, k.bytes = nil, 0
	k.mu.Unlock()
	for _, p := range parts {
		p.details.Store(nil)
	}
}
