package cgt

// This file remembers the comparisons that had to be played out.

import (
	"unsafe"

	"github.com/cgt/cgt/internal/table"
)

// An outcomeKey names the sum of two nodes and a number.
type outcomeKey struct {
	g, h   uint64
	offset word
}

// keyOf returns the key of g + h, which is also that of h + g. Neither may be a number or have a big stop.
func keyOf(g, h Value) outcomeKey {
	a, b := g.node().face(g.left), h.node().face(h.left)
	return outcomeKey{min(a, b), max(a, b), g.offset() + h.offset()}
}

// An outcomeCache remembers who won recent sums. A new entry replaces
// whatever was in its place. Most answers are found again sooner than they could
// be fetched from main memory, so the cache grows only if one task crowds it.
type outcomeCache struct {
	entries []outcomeKey // the low bit of offset is the answer
	fetched uint64       // is only written, so that the compiler keeps a read that nothing waits for
	puts    int          // during the current simplification or comparison
}

const (
	minCachedOutcomes = 1 << 10
	maxCachedOutcomes = 1 << 22
	outcomeBytes      = int(unsafe.Sizeof(outcomeKey{}))
)

func (m *outcomeCache) entry(k outcomeKey) *outcomeKey {
	return &m.entries[table.Mix(k.g<<32+k.h, uint64(k.offset)*0x9e3779b1)&uint64(len(m.entries)-1)]
}

func (m *outcomeCache) get(k outcomeKey) (lost, ok bool) {
	if m.entries == nil {
		return false, false
	}
	e := m.entry(k)
	return e.offset&1 != 0, e.g == k.g && e.h == k.h && e.offset&^1 == k.offset
}

// dropKnown returns the moves that the cache does not know. It stops and reports true at one that it knows to win.
func (m *outcomeCache) dropKnown(moves []openMove) (_ []openMove, won bool) {
	if m.entries == nil {
		return moves, false
	}
	for i := range moves {
		m.fetched = m.entry(moves[i].key).g
	}
	n := 0
	for i := range moves {
		if lost, ok := m.get(moves[i].key); !ok {
			moves[n] = moves[i]
			n++
		} else if lost {
			return nil, true
		}
	}
	return moves[:n], false
}

// putOutcome records whether Left loses a sum.
func (c *workspace) putOutcome(k outcomeKey, lost bool) {
	m := &c.outcomes
	if m.puts++; m.puts > len(m.entries)/4 && len(m.entries) < maxCachedOutcomes {
		c.growOutcomes()
	}
	m.put(k, lost)
}

func (m *outcomeCache) put(k outcomeKey, lost bool) {
	e := m.entry(k)
	if *e = k; lost {
		e.offset |= 1
	}
}

// growOutcomes moves to a larger cache. The workers of an Evaluator keep to a quarter of its memory between them,
// until a task has filled a cache many times over. That might never end, and had better fail for want of memory.
func (c *workspace) growOutcomes() {
	const manyTimes = 16
	m := &c.outcomes
	n := max(minCachedOutcomes, 4*len(m.entries))
	if c.meter != nil && m.entries != nil {
		if int64(n*outcomeBytes) > c.meter.Share()/4 && m.puts < manyTimes*len(m.entries) {
			return
		}
		c.meter.Spend((n - len(m.entries)) * outcomeBytes)
	}
	m.resize(n)
}

// resize keeps the answers. It writes to the new pages before they are read: a page that is
// read first costs the system a second fault, and that one interrupts every worker.
func (m *outcomeCache) resize(n int) {
	old := m.entries
	if m.entries = make([]outcomeKey, n); old == nil {
		clear(m.entries)
	}
	for _, e := range old {
		if e != (outcomeKey{}) {
			m.put(outcomeKey{e.g, e.h, e.offset &^ 1}, e.offset&1 != 0)
		}
	}
}
