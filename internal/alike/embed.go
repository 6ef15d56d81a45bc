package alike

import (
	"iter"
	"unsafe"
)

// This file converts between two types of which one is a field of the other, in either direction:
// a Board and its Position, or a Position and a type that embeds it.

// OfOneSize reports whether the two types are of one size, and so are laid out alike.
func OfOneSize[A, B any]() bool { return unsafe.Sizeof(*new(A)) == unsafe.Sizeof(*new(B)) }

// The functions below do not call OfOneSize, as that would leave a look-up in the dictionary of types.
const extraField = "cgt: the type must have no field but its Embedded"

// As returns g as the other type.
func As[To, From any](g From) (to To) {
	if unsafe.Sizeof(to) != unsafe.Sizeof(g) {
		panic(extraField)
	}
	return *(*To)(unsafe.Pointer(&g))
}

// Pointer returns g as a pointer to the other type.
func Pointer[To, From any](g *From) (to *To) {
	if unsafe.Sizeof(*to) != unsafe.Sizeof(*g) {
		panic(extraField)
	}
	return (*To)(unsafe.Pointer(g))
}

// Slice returns positions as a slice of the other type. It copies nothing.
func Slice[To, From any](positions []From) (to []To) {
	if unsafe.Sizeof(to[0]) != unsafe.Sizeof(positions[0]) {
		panic(extraField)
	}
	return *(*[]To)(unsafe.Pointer(&positions))
}

// Wrapped yields what wrap makes of each position.
func Wrapped[P, G any](positions iter.Seq[G], wrap func(G) P) iter.Seq[P] {
	return func(yield func(P) bool) {
		positions(func(g G) bool { return yield(wrap(g)) })
	}
}
