package table

import (
	"hash/maphash"
	"math/bits"
	"reflect"
	"unsafe"
)

// Mix folds the word x into the hash h. It is the same in every run.
func Mix(h, x uint64) uint64 { return fold(h^x^0x9e3779b97f4a7c15, 0xd1342543de82ef95) }

// fold combines two words, neither of which is likely to be 0.
func fold(a, b uint64) uint64 {
	hi, lo := bits.Mul64(a, b)
	return hi ^ lo
}

// A Hasher hashes keys of any comparable type.
//
// Nearly every game position is a few whole words, in which == compares only bits
// and strings. A Hasher reads such a key directly, and masks off its padding. That
// saves the indirect calls of [maphash.Comparable], to which it leaves all other keys.
type Hasher[K comparable] struct {
	seed    maphash.Seed
	secret  [2]uint64
	masks   [maxWords]uint64 // for each word of K, the bits that == compares
	strings []uintptr        // the offsets of K's strings
	plain   bool             // the masks cover all that == compares
	opaque  bool             // only the runtime can hash K
}

// maxWords is the size of the longest key that is read directly.
const maxWords = 8

// NewHasher returns a hasher with a seed of its own.
func NewHasher[K comparable]() Hasher[K] {
	t := reflect.TypeFor[K]()
	h := Hasher[K]{seed: maphash.MakeSeed(), opaque: t.Size()%8 != 0 || t.Size() > 8*maxWords}
	if !h.opaque {
		h.secret = [2]uint64{maphash.String(h.seed, "a"), maphash.String(h.seed, "b")}
		h.survey(t, 0)
	}
	h.plain = !h.opaque && h.strings == nil
	return h
}

// survey records the layout of a part of K that has type t.
func (h *Hasher[K]) survey(t reflect.Type, offset uintptr) {
	switch t.Kind() {
	case reflect.Struct:
		for i := range t.NumField() {
			if f := t.Field(i); f.Name != "_" {
				h.survey(f.Type, offset+f.Offset)
			}
		}
	case reflect.Array:
		for i := range uintptr(t.Len()) {
			h.survey(t.Elem(), offset+i*t.Elem().Size())
		}
	case reflect.String:
		h.strings = append(h.strings, offset)
	case reflect.Float32, reflect.Float64, reflect.Complex64, reflect.Complex128, reflect.Interface:
		h.opaque = true
	default:
		for i := offset; i < offset+t.Size(); i++ {
			(*[8 * maxWords]byte)(unsafe.Pointer(&h.masks))[i] = 0xff
		}
	}
}

// Hash returns the hash of a key. Pointers are hashed by address, so what the
// key points to must be on the heap, where it cannot move.
func (h *Hasher[K]) Hash(key *K) uint64 {
	// The size is a constant wherever this is compiled, so only the steps that K needs remain.
	size := unsafe.Sizeof(*key)
	sum := fold(h.word(key, 0)^h.secret[0], h.word(key, 1)^h.secret[1])
	if size > 16 {
		sum = fold(h.word(key, 2)^sum, h.word(key, 3)^h.secret[1])
	}
	if size > 32 {
		sum = fold(h.word(key, 4)^sum, h.word(key, 5)^h.secret[1])
	}
	if size > 48 {
		sum = fold(h.word(key, 6)^sum, h.word(key, 7)^h.secret[1])
	}
	if !h.plain {
		return h.hashRest(sum, key)
	}
	return Mix(sum, 0)
}

// IsPlain reports whether a key is nothing but one word, or a few.
func (h *Hasher[K]) IsPlain() bool { return h.plain && unsafe.Sizeof(*new(K)) > 0 }

// RoughHash is a quicker hash for a cache, of the whole words of a key, which should have one. Only its top
// bits are well mixed. It reads padding too, and the addresses of strings, so equal keys may miss each other.
func RoughHash[K any](key *K) (sum uint64) {
	const odd = 0x9e3779b97f4a7c15
	if unsafe.Sizeof(*key) == 24 { // as a value is, and many a position; the compiler would not unroll the loop
		words := (*[3]uint64)(unsafe.Pointer(key))
		return ((words[0]*odd+words[1])*odd + words[2]) * odd
	}
	for offset := uintptr(0); offset+8 <= unsafe.Sizeof(*key); offset += 8 {
		sum = (sum + *(*uint64)(unsafe.Add(unsafe.Pointer(key), offset))) * odd
	}
	return sum
}

// word returns the bits that count in word i of a key, or 0 if it has no such word.
func (h *Hasher[K]) word(key *K, i uintptr) uint64 {
	if 8*(i+1) > unsafe.Sizeof(*key) {
		return 0
	}
	return *(*uint64)(unsafe.Add(unsafe.Pointer(key), 8*i)) & h.masks[i]
}

// hashRest finishes the hash of a key that is more than its words.
func (h *Hasher[K]) hashRest(sum uint64, key *K) uint64 {
	if h.opaque {
		return maphash.Comparable(h.seed, *key)
	}
	for _, offset := range h.strings {
		if s := *(*string)(unsafe.Add(unsafe.Pointer(key), offset)); s != "" {
			sum = Mix(sum+uint64(offset), maphash.String(h.seed, s))
		}
	}
	return Mix(sum, 0)
}
