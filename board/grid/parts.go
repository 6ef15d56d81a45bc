package grid

import (
	"slices"

	"github.com/cgt/cgt/internal/alike"
	planes "github.com/cgt/cgt/internal/grid"
	"github.com/cgt/cgt/internal/hooks"
)

// The evaluator and the solver find a position's tuning through package hooks, which keeps it out of the API.
func init() {
	hooks.TuningOf = func(position any) any {
		if g, ok := position.(interface{ tuning() any }); ok {
			return g.tuning()
		}
		return nil
	}
}

func (g Position[R]) tuning() any    { return tuningOf[Position[R]](g.Rules) }
func (g Embedded[P, R]) tuning() any { return tuningOf[P](g.Rules) }

// tuningOf returns nothing if a position G is more than its board, or if the Spec leaves splitting or
// normalizing undeclared, and so perhaps to a method of G's own.
func tuningOf[G any, R Rules](rules R) (none hooks.Tuning[G]) {
	if !alike.OfOneSize[G, Board]() {
		return none
	}
	spec := rules.Spec()
	if spec.Split == nil || spec.Symmetry == 0 {
		return none
	}
	p := &parter{split: spec.Split, symmetry: planes.Symmetry(spec.Symmetry)}
	return hooks.Tuning[G]{
		Parter: func(dst []hooks.Part[G], positions []G, note, step uint32) ([]hooks.Part[G], int) {
			parts := p.appendParts(alike.Slice[hooks.Part[Board]](dst), alike.Slice[Board](positions), note, step)
			return alike.Slice[hooks.Part[G]](parts), len(positions)
		},
		Split: func(dst []G, g *G) []G {
			var b Board // is copied a word at a time, which need not wait for the last copy to finish
			a := &alike.Pointer[Board](g).wide
			b.wide.Lo, b.wide.Hi, b.wide.Frame = a.Lo, a.Hi, a.Frame
			return alike.Slice[G](p.split(alike.Slice[Board](dst), b))
		},
		SetNormal: func(n, g *G) bool {
			return alike.Pointer[Board](n).wide.SetNormal(&alike.Pointer[Board](g).wide, p.symmetry)
		},
	}
}

// A parter writes each normal form where the table will read it. Through the
// methods of a position, each board would be copied five times on the way.
type parter struct {
	split      Split
	symmetry   planes.Symmetry
	components []Board // a buffer
}

func (p *parter) appendParts(dst []hooks.Part[Board], boards []Board, note, step uint32) []hooks.Part[Board] {
	for i := range boards {
		components, n := p.split(p.components, boards[i]), len(dst)
		if len(components) > cap(p.components) {
			p.components = make([]Board, 0, max(2*len(components), 8))
		}
		dst = slices.Grow(dst, len(components))[:n+len(components)]
		for j := range components {
			part := &dst[n+j]
			if part.Note = note; part.Key.wide.SetNormal(&components[j].wide, p.symmetry) {
				part.Note ^= 1
			}
		}
		note += step
	}
	return dst
}
