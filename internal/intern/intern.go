// Package intern keeps one copy of each immutable object, for as long as
// something else refers to it, so that pointers can be compared in place of contents.
package intern

import (
	"math/bits"
	"runtime"
	"sync"
	"sync/atomic"
	"weak"
)

const (
	shardBits = 8
	// A set with a shard of more slots than this is swept after collections.
	watchedSlots = 64
)

// A Set holds objects weakly. The zero value is empty and ready for concurrent use.
type Set[T any] struct {
	shards  [1 << shardBits]shard[T]
	watched atomic.Bool
	// self points back to the set, for [Set.watch] to hold weakly. The set itself
	// may be a global variable, and a weak pointer to one is fatal in Go 1.24.
	self *struct{ set *Set[T] }
}

type shard[T any] struct {
	mu    sync.Mutex
	used  int        // slots taken, by the dead too
	slots []entry[T] // open addressing; the length is a power of two
	_     [24]byte   // a cache line each
}

type entry[T any] struct {
	hash   uint64 // 0 in a free slot
	object weak.Pointer[T]
}

// Get returns the object with this hash that matches, or adds the one that create
// returns, which must be newly allocated. Neither function may use the set.
func (s *Set[T]) Get(hash uint64, matches func(*T) bool, create func() *T) *T {
	hash = max(hash, 1)
	sh := &s.shards[hash>>(64-shardBits)]
	sh.mu.Lock()
	defer sh.mu.Unlock()
	if 4*sh.used >= 3*len(sh.slots) {
		sh.rebuild()
		if len(sh.slots) > watchedSlots && s.watched.CompareAndSwap(false, true) {
			s.watch()
		}
	}
	var free *entry[T]
	for i := hash; ; i++ {
		e := &sh.slots[i&uint64(len(sh.slots)-1)]
		if e.hash == 0 {
			if free == nil {
				free = e
				sh.used++
			}
			object := create()
			*free = entry[T]{hash, weak.Make(object)}
			return object
		}
		if e.hash == hash {
			// An object that dies and is made again takes its old slot.
			if object := e.object.Value(); object == nil {
				free = e
			} else if matches(object) {
				return object
			}
		}
	}
}

// rebuild drops the dead, and sizes the shard for the living.
func (sh *shard[T]) rebuild() {
	live := sh.slots[:0]
	for _, e := range sh.slots {
		if e.object.Value() != nil {
			live = append(live, e)
		}
	}
	sh.used = len(live)
	sh.slots = make([]entry[T], max(4, 1<<bits.Len(uint(2*len(live)))))
	mask := uint64(len(sh.slots) - 1)
	for _, e := range live {
		i := e.hash
		for sh.slots[i&mask].hash != 0 {
			i++
		}
		sh.slots[i&mask] = e
	}
}

// watch arranges a sweep after the next collection, without keeping the set alive.
func (s *Set[T]) watch() {
	if s.self == nil {
		s.self = &struct{ set *Set[T] }{s}
	}
	runtime.AddCleanup(new(*byte), func(w weak.Pointer[struct{ set *Set[T] }]) {
		if self := w.Value(); self != nil {
			self.set.sweep()
		}
	}, weak.Make(s.self))
}

// sweep gives back the slots of objects that have been collected.
func (s *Set[T]) sweep() {
	s.watched.Store(false)
	large := false
	for i := range s.shards {
		sh := &s.shards[i]
		sh.mu.Lock()
		if len(sh.slots) > watchedSlots && sh.mostlyDead() {
			sh.rebuild()
		}
		large = large || len(sh.slots) > watchedSlots
		sh.mu.Unlock()
	}
	if large && s.watched.CompareAndSwap(false, true) {
		s.watch()
	}
}

// mostlyDead judges by the first slots, which the hash makes a fair sample.
func (sh *shard[T]) mostlyDead() bool {
	balance := 0
	for _, e := range sh.slots[:watchedSlots/2] {
		if e.object.Value() != nil {
			balance--
		} else if e.hash != 0 {
			balance++
		}
	}
	return balance >= 0
}
