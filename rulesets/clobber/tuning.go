package clobber

import (
	"github.com/cgt/cgt/internal/grid"
	"github.com/cgt/cgt/internal/hooks"
)

func init() { hooks.Tune(hooks.Tuning[Position]{Parter: appendParts, AllSmall: true}) }

// appendParts is AppendComponents and Normalize in one, for boards that fit a machine word.
func appendParts(dst []hooks.Part[Position], positions []Position, note, step uint32) ([]hooks.Part[Position], int) {
	for i := range positions {
		b := &positions[i].board
		w, ok := b.Frame.Word()
		if !ok {
			return dst, i
		}
		east, south := w.Within(b.Hi)
		for seeds := b.Hi & b.Lo & w.Beside(b.Hi&^b.Lo); seeds != 0; {
			group := w.Region(seeds&-seeds, east, south)
			key, negated := b.Only(group).Normalize(grid.Colours)
			dst, seeds = hooks.AppendPart(dst, Position{key}, negated, note), seeds&^group
		}
		note += step
	}
	return dst, len(positions)
}
