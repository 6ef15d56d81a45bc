package grid

import (
	"math/bits"
	"unsafe"

	"github.com/cgt/cgt/internal/intern"
	"github.com/cgt/cgt/internal/table"
)

// A Frame holds what does not fit in a [Board] or a [Wide] itself: the shape, and
// the later words of the planes. Frames are immutable, and equal ones are the same
// pointer. Each shape has a frame in which those words are 0, so a board that is
// small enough never needs a new one.
type Frame struct {
	// ref is a *Shape. It is untyped so that tools that print by reflection, such
	// as a test's diff, stop here and do not list the geometry of every size.
	ref    unsafe.Pointer
	lo, hi [3]uint64
}

func (f *Frame) shape() *Shape {
	if f == nil {
		return &noShape
	}
	return (*Shape)(f.ref)
}

// Word returns the geometry of f's boards, if they have squares and fit one word.
func (f *Frame) Word() (w Word, ok bool) {
	if f != nil {
		w = f.shape().word
	}
	return w, w.stride != 0
}

// Double returns the geometry of f's boards, if they fit two words but not one.
func (f *Frame) Double() (d Double, ok bool) {
	d = f.shape().double
	return d, d.stride != 0
}

// Step is [Shape.Step] for f's shape. It is the frame's method so that a board reaches it in one call.
func (f *Frame) Step(set Set, d Direction) Set {
	s := f.shape()
	m := &s.steps[d%Queen]
	if s.word.stride != 0 {
		return Set{w0: bits.RotateLeft64(set.w0&m.from.w0, int(m.up-m.down))}
	}
	return s.stepLarge(set, m)
}

// Beside is [Shape.Beside] for f's shape.
func (f *Frame) Beside(set Set) Set {
	s := f.shape()
	if s.word.stride != 0 {
		return Set{w0: s.word.Beside(set.w0) & s.all.w0}
	}
	return s.besideLarge(set)
}

// frames holds the frames of large boards for as long as some board does.
// Package unique would do the same, but its handles hide the pointer.
var frames intern.Set[Frame]

// frameWith returns the one Frame of shape s that holds the later words of these planes.
func (s *Shape) frameWith(lo, hi Set) *Frame {
	want := Frame{unsafe.Pointer(s), [3]uint64{lo.w1, lo.w2, lo.w3}, [3]uint64{hi.w1, hi.w2, hi.w3}}
	hash := uint64(s.rows<<16 | s.cols)
	for i := range want.lo {
		hash = table.Mix(table.Mix(hash, want.lo[i]), want.hi[i])
	}
	return frames.Get(hash, func(f *Frame) bool { return *f == want }, func() *Frame { f := want; return &f })
}
