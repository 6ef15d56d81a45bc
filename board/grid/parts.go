package grid

import (
	"slices"

	"github.com/cgt/cgt/internal/alike"
	planes "github.com/cgt/cgt/internal/grid"
	"github.com/cgt/cgt/internal/hooks"
)

// The evaluator and the solver find a position's parter through package hooks, which keeps it out of the API.
func init() {
	hooks.ParterOf = func(position any) any {
		if g, ok := position.(interface{ parter() any }); ok {
			return g.parter()
		}
		return nil
	}
}

func (g Position[R]) parter() any    { return parterOf[Position[R]](g.Rules) }
func (g Embedded[P, R]) parter() any { return parterOf[P](g.Rules) }

// parterOf returns nil if a position G is more than its board, or if the Spec leaves splitting or
// normalizing undeclared, and so perhaps to a method of G's own.
func parterOf[G any, R Rules](rules R) hooks.Parter[G] {
	if !alike.OfOneSize[G, Board]() {
		return nil
	}
	spec := rules.Spec()
	if spec.Split == nil || spec.Symmetry == 0 {
		return nil
	}
	p := &parter{split: spec.Split, symmetry: planes.Symmetry(spec.Symmetry)}
	return func(dst []hooks.Part[G], positions []G, note, step uint32) []hooks.Part[G] {
		return alike.Slice[hooks.Part[G]](p.appendParts(alike.Slice[hooks.Part[Board]](dst), alike.Slice[Board](positions), note, step))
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
