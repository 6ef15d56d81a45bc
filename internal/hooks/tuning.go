package hooks

import (
	"reflect"

	"github.com/cgt/cgt/internal/table"
)

// A Tuning is what a ruleset or toolkit of this module offers for speed, beyond its
// methods and outside its API. It changes no value. Any field may be left out.
type Tuning[G any] struct {
	Parter Parter[G]
	SizeOf func(G) Size
	// AllSmall says that every value is an infinitesimal, and that Bounds say no more than that.
	AllSmall bool

	// These are AppendComponents and Normalize for a position that is slow to copy, as it does not fit in registers.
	Split     func(dst []G, g *G) []G
	SetNormal func(n, g *G) (negated bool)
}

// tunings holds the Tuning[G] of each type G that was given one. It is written only at start-up.
var tunings = map[reflect.Type]any{}

// Tune gives G its Tuning, which all goroutines will share. It must be called at start-up.
func Tune[G any](t Tuning[G]) { tunings[reflect.TypeFor[G]()] = t }

// TuningOf returns a [Tuning] for one goroutine, or nil, given a pointer to a position. It is for
// a toolkit, which cannot list its types for [Tune]. The one that offers them sets it, at start-up.
var TuningOf = func(any) any { return nil }

// tuningOf returns the Tuning of G, given a pointer to one. It is zero if there is none.
func tuningOf[G any](position any) Tuning[G] {
	t, ok := tunings[reflect.TypeFor[G]()].(Tuning[G])
	if !ok {
		t, _ = TuningOf(position).(Tuning[G])
	}
	return t
}

// A Size says how much work a position is likely to be. Each means of sparing work
// has a cost of its own, which only a position of some size repays.
type Size uint8

// The sizes, and what each repays.
const (
	Large Size = iota // everything
	Small             // a search, but not Bounds or guesses
	Tiny              // nothing: if its value is needed, that is best found from all its options
)

// A Parter is a Splitter and a Normalizer in one call. It appends the normalised components of each position.
// Those of the first have the given note, and each later one's is greater by step. The lowest
// bit of a note is flipped if the part is negated. It may stop at a position that it has no quick way for,
// and returns how many it did.
type Parter[G any] func(dst []Part[G], positions []G, note, step uint32) (_ []Part[G], done int)

// A Part is what a [Parter] makes. It sets only the Key and the Note.
type Part[G any] = table.Probe[G, struct{}]

// AppendPart appends what Normalize returned, for a [Parter].
func AppendPart[G any](dst []Part[G], key G, negated bool, note uint32) []Part[G] {
	if negated {
		note ^= 1
	}
	// It is written in its place. A copy would have to wait for the words that were written last.
	n := len(dst)
	if n == cap(dst) {
		dst = append(dst, Part[G]{})
	}
	dst = dst[:n+1]
	dst[n].Key, dst[n].Note = key, note
	return dst
}
