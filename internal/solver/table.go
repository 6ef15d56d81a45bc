package solver

import (
	"sync"
	"sync/atomic"
)

const (
	shardBits = 6
	// window is how many slots, from the one that its hash names, may hold an entry.
	window = 16
	// victims is how many entries of a full window are considered for eviction.
	victims = 4
	// slotBytes is the size of a slot.
	slotBytes = 16
	// A shard grows fourfold until it has largeShard slots, and then twofold.
	largeShard = 1 << 14
	// roomBytes is about what the table takes by then.
	roomBytes = 80 << 20
)

// A transpositionTable holds the entries of parts and of sums of parts. It starts
// small and loses nothing until it reaches its budget. From then on a new entry
// takes the place of one that cost little to prove.
//
// Eviction only drops a pointer. Whoever still holds the entry can go on using it,
// and if its position comes up again it gets a new one. So readers need no lock, and
// the worst that a race or a full table does is to have some work done twice.
type transpositionTable struct {
	shardBytes int64 // the budget of each shard
	shards     [1 << shardBits]atomic.Pointer[slots]
	writers    [1 << shardBits]shardWriter
	room       []byte // guarded by the first writer
}

// slots is one shard, open addressed. A tag is 32 bits of an entry's hash, and 0
// marks an empty slot. It only spares comparisons: a match is always confirmed.
type slots []slot

type slot struct {
	tag   atomic.Uint32
	entry atomic.Pointer[entry]
}

type shardWriter struct {
	sync.Mutex
	count int   // of full slots
	bytes int64 // of the entries that filled them
	turn  int   // where in a window the next eviction starts to look
	_     [32]byte
}

func newSlots(n int) *slots {
	s := make(slots, n+window)
	return &s
}

func (s *slots) size() int { return len(*s) - window }

func (s *slots) home(tag uint32) int { return int(uint64(tag) * uint64(s.size()) >> 32) }

func shardAndTag(hash uint64) (shard int, tag uint32) {
	return int(hash >> (64 - shardBits)), uint32(hash) | 1
}

// prefetch starts to load the place of a hash. Nothing waits for the result, so several cache misses overlap.
func (t *transpositionTable) prefetch(hash uint64) {
	shard, tag := shardAndTag(hash)
	if s := t.shards[shard].Load(); s != nil {
		(*s)[s.home(tag)].tag.Load()
	}
}

// prefetchEntry is prefetch for the entry itself, once its place has been loaded.
func (t *transpositionTable) prefetchEntry(hash uint64) {
	t.find(hash, func(e *entry) bool { e.cost.Load(); return true })
}

// find returns the entry with the given hash that matches, or nil.
func (t *transpositionTable) find(hash uint64, matches func(*entry) bool) *entry {
	shard, tag := shardAndTag(hash)
	s := t.shards[shard].Load()
	if s == nil {
		return nil
	}
	home := s.home(tag)
	near := (*s)[home : home+window]
	for i := range near {
		switch near[i].tag.Load() {
		case 0:
			return nil
		case tag:
			if e := near[i].entry.Load(); matches(e) {
				return e
			}
		}
	}
	return nil
}

// insert adds e, which takes the given number of bytes. If another worker has just
// added an entry that matches, it returns that one in place of e.
func (t *transpositionTable) insert(hash uint64, e *entry, bytes int, matches func(*entry) bool) *entry {
	shard, tag := shardAndTag(hash)
	w := &t.writers[shard]
	w.Lock()
	defer w.Unlock()
	if found := t.find(hash, matches); found != nil {
		return found
	}
	s := t.shards[shard].Load()
	if s == nil {
		s = newSlots(0) // one window, which serves for the first few entries
		t.shards[shard].Store(s)
	}
	affordable := int(t.shardBytes / (slotBytes + (w.bytes+int64(bytes))/int64(w.count+1)))
	for {
		mayGrow := affordable > s.size()+s.size()/8
		if (!mayGrow || 2*w.count < max(s.size(), window)) && s.place(tag, e) {
			w.count, w.bytes = w.count+1, w.bytes+int64(bytes)
			return e
		}
		if !mayGrow {
			w.turn = (w.turn + victims) % window
			s.replace(s.home(tag)+w.turn, tag, e)
			return e
		}
		s = s.grown(min(max(2*s.size(), min(4*s.size(), largeShard), 4*window), affordable))
		if t.shards[shard].Store(s); shard == 0 {
			t.keepRoom(s.size(), affordable)
		}
	}
}

// keepRoom spares a table of middling size the collector, which would go through all of it each time that it
// doubled. That waits in proportion to the live heap, so the table holds a block that it never touches.
func (t *transpositionTable) keepRoom(size, affordable int) {
	switch {
	case size < largeShard/8 || size > largeShard || affordable < 4*largeShard:
		t.room = nil
	case t.room == nil:
		t.room = make([]byte, roomBytes)
	}
}

// place puts e in an empty slot of its window, if there is one.
func (s *slots) place(tag uint32, e *entry) bool {
	home := s.home(tag)
	for i := home; i < home+window; i++ {
		if (*s)[i].tag.Load() == 0 {
			s.put(i, tag, e)
			return true
		}
	}
	return false
}

func (s *slots) put(i int, tag uint32, e *entry) {
	(*s)[i].entry.Store(e)
	(*s)[i].tag.Store(tag)
}

// replace puts e in place of the least valuable of the entries from slot first on.
// The others lose as much as that one was worth, so that what was costly long ago
// goes in the end (Young's GreedyDual).
func (s *slots) replace(first int, tag uint32, e *entry) {
	victim, least := first, (*s)[first].entry.Load().worth()
	for i := first + 1; i < first+victims; i++ {
		if worth := (*s)[i].entry.Load().worth(); worth < least {
			victim, least = i, worth
		}
	}
	for i := first; i < first+victims; i++ {
		(*s)[i].entry.Load().age(least)
	}
	s.put(victim, tag, e)
}

func (s *slots) grown(size int) *slots {
	larger := newSlots(size)
	for i := range *s {
		if tag := (*s)[i].tag.Load(); tag != 0 {
			larger.place(tag, (*s)[i].entry.Load())
		}
	}
	return larger
}

// len returns the number of entries.
func (t *transpositionTable) len() (n int) {
	for i := range t.writers {
		w := &t.writers[i]
		w.Lock()
		n += w.count
		w.Unlock()
	}
	return n
}

func (t *transpositionTable) clear() {
	for i := range t.writers {
		w := &t.writers[i]
		w.Lock()
		t.shards[i].Store(nil)
		if w.count, w.bytes = 0, 0; i == 0 {
			t.room = nil
		}
		w.Unlock()
	}
}
