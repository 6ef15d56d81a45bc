package engine

// This file evaluates a position by the definition: from the values of all of its options.

import (
	"errors"
	"slices"
	"unsafe"

	"github.com/cgt/cgt/internal/alike"
	"github.com/cgt/cgt/internal/deep"
	"github.com/cgt/cgt/internal/halt"
	"github.com/cgt/cgt/internal/hooks"
)

// A walker evaluates positions on one goroutine, depth first. Its lists are used
// again and again, so it allocates nothing for a move.
type walker[G hooks.Position[G, P], P hooks.Player, V comparable] struct {
	hooks    hooks.Hooks[G, P, V]
	algebra  Algebra[V]
	table    transpositions[G, V]
	path     path[G]
	seat     seat[G]
	sweep    sweepGauge[G]
	plainMex plainMex[G]
	searcher *searcher[G, P, V] // nil if no position of this type may be searched

	hasWalked bool // during this call; many in a sweep need only look their answers up

	parts []part[G, V] // a stack: the parts of the options of every position on the path

	// Buffers, each of which is empty between uses.
	options, components []G
	values              []V
}

// maxWaitingBytes is how much the parts along one line of play may hold before they are rationed.
const maxWaitingBytes = 8 << 20

// overBudget reports whether the parts that wait along the path hold too much memory.
func (w *walker[G, P, V]) overBudget() bool {
	return len(w.parts) > maxWaitingBytes/int(unsafe.Sizeof(w.parts[0]))
}

// valueOfRoot returns the value of a position that the caller gave.
func (w *walker[G, P, V]) valueOfRoot(g G) (v V) {
	w.hasWalked = true
	attempt := func() (err error) {
		defer halt.Recover(&err)
		v = w.sumOf(append(w.options, g))
		return nil
	}
	for err := attempt(); err != nil; err = attempt() {
		if !errors.Is(err, errStartAgain) {
			halt.With(err)
		}
		w.reset()
	}
	return v
}

// endCall gets ready for the next call, which may be anyone's.
func (w *walker[G, P, V]) endCall(maxPositions int) {
	w.reset()
	w.hasWalked = false
	if w.searcher != nil {
		w.searcher.payoff.reset(maxPositions)
	}
}

// reset drops what is left of an evaluation that was cut short.
func (w *walker[G, P, V]) reset() {
	for i := range w.parts {
		w.seat.setBusy(w.parts[i].Tag, 0)
	}
	w.parts, w.path.positions, w.path.checkAt = w.parts[:0], w.path.positions[:0], firstCheck
	w.plainMex.options = w.plainMex.options[:0]
	if s := w.searcher; s != nil {
		s.moves, s.candidates, s.rests = s.moves[:0], s.candidates[:0], s.rests[:0]
	}
}

// expand evaluates part i, which is the last position on the path: by a theorem if
// it has one, and otherwise by its moves.
func (w *walker[G, P, V]) expand(i int) *signed[V] {
	g := w.path.last()
	if w.searcher != nil && w.path.depth() == 1 {
		w.searcher.beginRoot(g)
	}
	if w.hooks.Reducer != nil {
		if known, rest, ok := w.hooks.Reduce(w.path.Context(), w.options, *g); ok {
			makeRoom(&w.options, len(rest))
			return w.table.signed(w.algebra.Add(known, w.sumOf(rest)))
		}
	}
	if w.hooks.IsImpartial(*g) {
		return w.expandImpartial()
	}
	maySearch := w.searcher != nil && w.searcher.maySearch(g) && w.hooks.Size(*g) != hooks.Tiny
	if maySearch && w.prefersSearch() {
		return w.table.signed(w.searcher.evaluateLazily(i))
	}
	start := len(w.parts)
	counts := w.pushSides(false)
	if w.overBudget() {
		counts = w.rationParts(start, counts, false)
	}
	if !w.evaluateParts(start, maySearch) {
		w.parts = w.parts[:start]
		return w.table.signed(w.searcher.evaluateLazily(i))
	}
	if maySearch {
		w.searcher.payoff.countValue()
	}
	w.shareSums(start)
	values := w.popOptions(start, counts[0]+counts[1])
	return w.table.signed(w.algebra.Simplify(values[:counts[0]], values[counts[0]:]))
}

// rationParts keeps the parts from start on, which pushSides left, from joining the many that wait
// already. A few are evaluated alone, twice as many each time, and then they are all listed again.
func (w *walker[G, P, V]) rationParts(start int, counts [2]int, leftOnly bool) [2]int {
	for few := 1; w.overBudget() && few < len(w.parts)-start; few *= 2 {
		w.lookUp(w.parts[start:])
		if !slices.ContainsFunc(w.parts[start:], func(q part[G, V]) bool { return valueOf(&q) == nil }) {
			break
		}
		missing := slices.DeleteFunc(w.parts[start:], func(q part[G, V]) bool { return valueOf(&q) != nil })
		w.parts = w.parts[:start+min(few, len(missing))]
		w.evaluateParts(start, false)
		w.parts = w.parts[:start]
		counts = w.pushSides(leftOnly)
	}
	return counts
}

// prefersSearch reports whether the searcher is likely to save work just now.
func (w *walker[G, P, V]) prefersSearch() bool {
	return !w.sweep.isWarm() && !w.searcher.payoff.isPaused()
}

// pushSides pushes the parts of the options of the last position on the path, and
// returns how many options each player has. If leftOnly, Right is left out.
func (w *walker[G, P, V]) pushSides(leftOnly bool) (counts [2]int) {
	counts[0] = w.pushSide(0, 0)
	if !leftOnly {
		counts[1] = w.pushSide(1, counts[0])
	}
	return counts
}

// pushSide is pushSides for one player, whose first option gets the given number.
func (w *walker[G, P, V]) pushSide(p P, number int) int {
	options := w.hooks.Candidates(w.options, *w.path.last(), p)
	w.pushParts(options, uint32(2*number)+uint32(p), 2)
	makeRoom(&w.options, len(options))
	return len(options)
}

// pushParts splits the positions, and pushes their normalised parts.
// The first position has the given note, and each later one's is greater by step.
func (w *walker[G, P, V]) pushParts(positions []G, note, step uint32) {
	h, parts := &w.hooks, w.parts
	if h.Splitter == nil && h.Normalizer == nil {
		n := len(parts)
		w.parts = slices.Grow(parts, len(positions))[:n+len(positions)]
		parts = w.parts[n:][:len(positions)]
		for i := range positions {
			parts[i].Key, parts[i].Note = positions[i], note
			note += step
		}
		return
	}
	// A position with many options is large, and then each of them may be slow to split.
	pollMask := 15
	if len(positions) > 64 {
		pollMask = 0
	} else if h.Parter != nil {
		made, done := h.Parter(alike.Slice[hooks.Part[G]](parts), positions, note, step)
		parts, positions, note = alike.Slice[part[G, V]](made), positions[done:], note+uint32(done)*step
	}
	for i := range positions {
		components := positions[i : i+1]
		if h.Splitter != nil {
			h.Receiver = positions[i]
			components = h.Splitter.AppendComponents(w.components)
			makeRoom(&w.components, len(components))
		}
		n := len(parts)
		if n+len(components) > cap(parts) {
			parts = slices.Grow(parts, max(len(components), len(positions)-i))
		}
		parts = parts[:n+len(components)]
		for j := range components {
			q := &parts[n+j]
			q.Note = note
			if h.Normalizer == nil {
				q.Key = components[j]
				continue
			}
			var negated bool
			h.Receiver = components[j]
			if q.Key, negated = h.Normalizer.Normalize(); negated {
				q.Note ^= 1
			}
			if j%16 == 15 {
				w.path.Poll()
			}
		}
		note += step
		if i&pollMask == pollMask {
			w.path.Poll()
		}
	}
	w.parts = parts
}

// makeRoom grows an empty buffer that proved too small. A method may return a
// slice of its own, so what it returns is never used as the next buffer.
// A tiny buffer would share a cache line with whatever other workers read.
func makeRoom[G any](buffer *[]G, needed int) {
	if needed > cap(*buffer) {
		*buffer = make([]G, 0, max(2*needed, 32))
	}
}

// lookUp probes the table for some parts.
func (w *walker[G, P, V]) lookUp(parts []part[G, V]) {
	for ; len(parts) > lookUpAtOnce; parts = parts[lookUpAtOnce:] {
		w.table.LookUp(w.table.hasher, parts[:lookUpAtOnce])
		w.path.Poll()
	}
	w.table.LookUp(w.table.hasher, parts)
}

// evaluateParts finds the values of all the parts from start on, and reports whether
// it finished. With stopForSearch it gives up as soon as searching looks better.
func (w *walker[G, P, V]) evaluateParts(start int, stopForSearch bool) bool {
	w.lookUp(w.parts[start:])
	end, putOff := len(w.parts), false
	for i := start; i < end; i++ {
		switch q := &w.parts[i]; {
		case valueOf(q) != nil:
		case stopForSearch && w.prefersSearch():
			return false
		case w.seat.isBusy(q.Tag):
			putOff = true
		default:
			w.evaluatePart(i)
		}
	}
	// Join the workers that are still in the other parts, each worker starting at a different one.
	for n := 0; putOff && n < end-start; n++ {
		w.evaluatePart(start + (n+w.seat.rank)%(end-start))
	}
	return true
}

// evaluatePart gives part i its value, if the table has not gained it since the part was looked up.
func (w *walker[G, P, V]) evaluatePart(i int) {
	q := &w.parts[i]
	if w.table.probe(q); valueOf(q) == nil {
		w.evaluateNewPart(i)
	}
}

// evaluateNewPart gives part i its value.
func (w *walker[G, P, V]) evaluateNewPart(i int) {
	q := &w.parts[i]
	tag := q.Tag
	w.seat.setBusy(tag, tag)
	w.path.enter(&q.Key)
	var v *signed[V]
	if w.path.depth()%w.path.stride() == 0 {
		v = w.expandOnFreshStack(i)
	} else {
		v = w.expand(i)
	}
	w.path.leave()
	w.table.storeValue(&w.parts[i], v) // the list may have moved
	w.seat.setBusy(tag, 0)
}

func (w *walker[G, P, V]) expandOnFreshStack(i int) *signed[V] {
	if w.seat.helping && w.path.depth() >= maxHelpDepth {
		halt.With(errLongLine)
	}
	return deep.Call(func() *signed[V] { return w.expand(i) })
}

// popOptions pops the parts from start on, which have values, and returns the value
// of each option that they make up. The result is good until the walker's next step.
func (w *walker[G, P, V]) popOptions(start, options int) []V {
	makeRoom(&w.values, options)
	values := w.values[:options]
	clear(values)
	previous := ^uint32(0)
	for i := start; i < len(w.parts); i++ {
		q := &w.parts[i]
		v, option := q.Value.Load().seenBy(q.Note), q.Note/2
		if option == previous {
			v = w.algebra.Add(values[option], v)
		}
		values[option], previous = v, option
	}
	w.parts = w.parts[:start]
	return values
}

// sumOf returns the sum of the values of the positions.
func (w *walker[G, P, V]) sumOf(positions []G) V {
	start := len(w.parts)
	w.pushParts(positions, 0, 0)
	w.evaluateParts(start, false)
	return w.popOptions(start, 1)[0]
}
