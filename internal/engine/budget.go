package engine

// This file bounds memory. Whatever an evaluator keeps is charged to one budget.
// The worker that overdraws it ends the call, and the evaluator then forgets
// everything and tries again (see [Evaluator.Value]).

import (
	"errors"
	"reflect"
	"sync/atomic"

	"github.com/cgt/cgt/internal/halt"
)

// The errors for a full budget wrap one of these, and also [halt.ErrLimit].
var (
	ErrPositions = errors.New("too many positions")
	ErrMemory    = errors.New("out of memory")
)

func isFull(err error) bool { return errors.Is(err, ErrPositions) || errors.Is(err, ErrMemory) }

// A Usage is an amount of what a budget bounds.
type Usage struct {
	Positions int
	Bytes     int64
}

// A budget is shared by all the workers that use one transposition table.
type budget struct {
	limit     Usage
	_         [64]byte // what follows is written, and must not share a cache line with the above
	positions atomic.Int64
	bytes     atomic.Int64
}

func (b *budget) used() Usage { return Usage{int(b.positions.Load()), b.bytes.Load()} }

// check returns an error unless there is room for more, on top of what is used.
func (b *budget) check(more Usage) error {
	switch {
	case b.positions.Load()+int64(more.Positions) > int64(b.limit.Positions):
		return halt.Limitf("%w: the most is %d", ErrPositions, b.limit.Positions)
	case b.bytes.Load()+more.Bytes > b.limit.Bytes:
		return halt.Limitf("%w: the most is %d bytes", ErrMemory, b.limit.Bytes)
	}
	return nil
}

// halfUsedSince reports whether more than half of the budget has gone since it stood at before.
func (b *budget) halfUsedSince(before Usage) bool {
	now := b.used()
	return now.Positions-before.Positions > b.limit.Positions/2 || now.Bytes-before.Bytes > b.limit.Bytes/2
}

// A Meter charges one worker's memory to the budget. It passes the charges on in
// lumps, to keep workers off the shared counters.
type Meter struct {
	budget  *budget
	workers int // who share it
	pending Usage
}

// lumpBytes is how much a Meter may hold back.
const lumpBytes = 64 << 10

// Spend charges some bytes, or gives them back if negative. It ends the call if the budget is overdrawn.
func (m *Meter) Spend(bytes int) {
	if m.pending.Bytes += int64(bytes); m.pending.Bytes > lumpBytes {
		m.budget.bytes.Add(m.pending.Bytes)
		m.pending.Bytes = 0
	}
	if b := m.budget; b.positions.Load()+int64(m.pending.Positions) > int64(b.limit.Positions) || b.bytes.Load()+m.pending.Bytes > b.limit.Bytes {
		m.require(Usage{})
	}
}

// Limit returns the size of the budget, of which a cache should take only a part.
func (m *Meter) Limit() int64 { return m.budget.limit.Bytes }

// Share returns one worker's share of the budget, of which a cache of its own should take only a part.
func (m *Meter) Share() int64 { return m.Limit() / int64(m.workers) }

// require ends the call unless there is room for more, which it does not charge.
func (m *Meter) require(more Usage) {
	if err := m.budget.check(Usage{m.pending.Positions + more.Positions, m.pending.Bytes + more.Bytes}); err != nil {
		halt.With(err)
	}
}

// flush passes on all that is pending.
func (m *Meter) flush() {
	m.budget.positions.Add(int64(m.pending.Positions))
	m.budget.bytes.Add(m.pending.Bytes)
	m.pending = Usage{}
}

// stringBytes returns the total length of the strings in v. It follows no
// pointers: what they lead to may be shared by all positions, or be changing.
func stringBytes(v reflect.Value) (n int) {
	switch v.Kind() {
	case reflect.String:
		return v.Len()
	case reflect.Interface:
		return stringBytes(v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			n += stringBytes(v.Field(i))
		}
	case reflect.Array:
		if v.Type().Elem().Kind() > reflect.Complex128 { // not an array of plain numbers
			for i := range v.Len() {
				n += stringBytes(v.Index(i))
			}
		}
	}
	return n
}
