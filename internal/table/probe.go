package table

import "unsafe"

// A Probe is one of a batch of keys to look up.
type Probe[K, V any] struct {
	Key   K
	Value *V // in the table, or nil
	Tag   Tag
	Note  uint32 // for the caller's use
}

// LookUp sets the Tag and Value of every probe. It is [Hasher.Hash] and [Table.Get]
// for each, in loops that make no calls and whose cache misses overlap.
func (t *Table[K, V]) LookUp(h *Hasher[K], probes []Probe[K, V]) {
	setTags(h, probes)
	d := t.directory.Load()
	segments, shift := d.slots, (32-d.bits)&63
	if len(probes) > 1 && !t.IsSmall() {
		for i := range probes {
			tag := probes[i].Tag
			t.slot(segments[uint64(tag)>>shift].Load(), tag) // nothing waits for this
		}
	}
	for i := range probes {
		p := &probes[i]
		tag := p.Tag
		s := segments[uint64(tag)>>shift].Load()
		var value *V
		for j := tag; ; j++ {
			slot := t.slot(s, j)
			if Tag(slot>>32) == tag {
				if e := t.entry(slot); unsafe.Sizeof(e.key) == fiveWords && h.plain && h.haveSameBits(&e.key, &p.Key) || e.key == p.Key {
					value = &e.value
					break
				}
			} else if slot == 0 {
				break
			}
		}
		p.Value = value
	}
}

func setTags[K comparable, V any](h *Hasher[K], probes []Probe[K, V]) {
	size := unsafe.Sizeof(probes[0].Key)
	if size > fiveWords || !h.plain {
		for i := range probes {
			probes[i].Tag = TagOf(h.Hash(&probes[i].Key))
		}
		return
	}
	for i := range probes {
		key := &probes[i].Key
		sum := fold(h.word(key, 0)^h.secret[0], h.word(key, 1)^h.secret[1])
		if size > 16 {
			sum = fold(h.word(key, 2)^sum, h.word(key, 3)^h.secret[1])
		}
		if size > 32 {
			sum = fold(h.word(key, 4)^sum, h.secret[1])
		}
		probes[i].Tag = TagOf(Mix(sum, 0))
	}
}

// IsSmall reports whether the index is likely to be in the processor's cache.
func (t *Table[K, V]) IsSmall() bool { return t.directory.Load().bits < smallBits }

// fiveWords is the size of a position on the grid toolkit. It is the least for which == makes a call.
const fiveWords = 40

// Match is == for a cache. It is quicker, but equal keys may fail to match if they have padding.
func (h *Hasher[K]) Match(k, l *K) bool {
	if unsafe.Sizeof(*k) == fiveWords && h.plain {
		return h.haveSameBits(k, l)
	}
	return *k == *l
}

// haveSameBits reports whether two keys of five words are the same in every bit, even of padding.
func (*Hasher[K]) haveSameBits(k, l *K) bool {
	a, b := (*[5]uint64)(unsafe.Pointer(k)), (*[5]uint64)(unsafe.Pointer(l))
	return (a[0]^b[0])|(a[1]^b[1])|(a[2]^b[2])|(a[3]^b[3])|(a[4]^b[4]) == 0
}
