package engine

// This file is a shorter way through impartial.go, for a ruleset that gives nothing but its moves.
// While the table is small, a batch of options has no cache misses to overlap, and costs more than it saves.

import (
	"math/bits"
	"slices"
	"unsafe"

	"github.com/cgt/cgt/internal/table"
)

// A plainMex holds what [walker.findPlainMex] needs.
type plainMex[G comparable] struct {
	options []G // a stack: those of every position on the path
	// recent holds the nimbers of options by their hashes. Depth first, the same ones come up again and again.
	recent *[1 << recentBits]recentOption[G]
	asked  int // counted until there are enough positions to be worth that
}

type recentOption[G any] struct {
	option G
	nimber uint64 // a bit, or 0 if the place is free
}

const (
	// The recent options are of a word or two, and take under 1 MiB. That is
	// not charged, so the limit on memory must be far above it.
	recentBits, maxRecentBytes, minPlainLimit = 15, 16, 32 << 20
	// maxPlainOptions is how many may wait along the path, since these are never rationed.
	maxPlainOptions = 1 << 12
)

// prefersPlainMex reports whether the options of the last position on the path
// are their own parts, and need not be shared with a team.
func (w *walker[G, P, V]) prefersPlainMex() bool {
	h, m := &w.hooks, &w.plainMex
	if m.recent == nil {
		isPlain := h.Splitter == nil && h.Normalizer == nil && h.Pruner == nil && w.table.ordered != nil
		if m.asked++; m.asked != cacheAfterRoots || !isPlain ||
			!w.table.hasher.IsPlain() || unsafe.Sizeof(h.Receiver) > maxRecentBytes || w.table.meter.Limit() < minPlainLimit {
			return false
		}
		m.recent = new([1 << recentBits]recentOption[G])
	}
	return w.seat.busy == nil && len(m.options) < maxPlainOptions && w.table.IsSmall()
}

// findPlainMex is smallMex for the options of the last position on the path, taken one by one.
func (w *walker[G, P, V]) findPlainMex() int {
	m := &w.plainMex
	start := len(m.options)
	spare := m.options[start:]
	options := (*w.path.last()).AppendOptions(spare, 0)
	if len(options) > 0 && len(options) <= cap(spare) && &options[0] == &spare[:1][0] {
		m.options = m.options[:start+len(options)]
	} else {
		m.options = append(m.options, options...)
		options = m.options[start:]
	}
	var seen uint64
	for i := 0; ; i++ {
		var r *recentOption[G]
		if i, r, seen = m.skipRecent(options, i, seen); r == nil {
			break
		}
		n := w.nimberOf(&options[i])
		if n >= smallNimbers {
			seen = 1<<smallNimbers - 1
			break
		}
		r.option, r.nimber = options[i], 1<<n
		seen |= r.nimber
	}
	m.options = m.options[:start]
	return bits.TrailingZeros64(^seen)
}

// skipRecent adds to seen the nimbers of the options from i on, until it
// meets one that is not recent. It returns that one's index and place, or nil.
func (m *plainMex[G]) skipRecent(options []G, i int, seen uint64) (int, *recentOption[G], uint64) {
	for recent := m.recent; uint(i) < uint(len(options)); i++ {
		r := &recent[table.RoughHash(&options[i])>>(64-recentBits)]
		if r.option != options[i] || r.nimber == 0 {
			return i, r, seen
		}
		seen |= r.nimber
	}
	return i, nil, seen
}

// nimberOf evaluates g, which is its own one part, and returns the field nimber of its fact.
func (w *walker[G, P, V]) nimberOf(g *G) uint16 {
	tag := table.TagOf(w.table.hasher.Hash(g))
	e := w.table.Get(tag, g)
	if e != nil {
		if f := e.Load(); f != nil && f.verdict == exact {
			return f.nimber
		}
	}
	i := len(w.parts)
	w.parts = slices.Grow(w.parts, 1)[:i+1]
	q := &w.parts[i]
	q.Key, q.Value, q.Tag = *g, e, tag
	w.evaluateNewPart(i)
	e, w.parts = w.parts[i].Value, w.parts[:i]
	return e.Load().nimber
}
