package clobber

import (
	"github.com/cgt/cgt/internal/grid"
	"github.com/cgt/cgt/internal/hooks"
)

func init() { hooks.Tune(hooks.Tuning[Position]{Parter: appendParts}) }

// appendParts is AppendComponents and Normalize in one, for boards of at most 8 by 8.
func appendParts(dst []hooks.Part[Position], positions []Position, note, step uint32) ([]hooks.Part[Position], int) {
	for i := range positions {
		b := &positions[i].board
		if !b.Frame.IsTile() {
			return dst, i
		}
		w := grid.TileWord()
		east, south := w.Within(b.Hi)
		for seeds := b.Hi & b.Lo & w.Beside(b.Hi&^b.Lo); seeds != 0; {
			group := w.Region(seeds&-seeds, east, south)
			key, negated := b.Only(group).NormalizeTile(grid.Colours)
			dst, seeds = hooks.AppendPart(dst, Position{key}, negated, note), seeds&^group
		}
		note += step
	}
	return dst, len(positions)
}
