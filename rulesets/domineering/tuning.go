package domineering

import (
	"math/bits"

	"github.com/cgt/cgt/internal/grid"
	"github.com/cgt/cgt/internal/hooks"
)

func init() { hooks.Tune(hooks.Tuning[Position]{Parter: appendParts, SizeOf: Position.size}) }

// size is Small if g is likely to be evaluated sooner than its bands would be, in a process that knows none.
// The one takes longer with each slot, and the other with the length. So 4x6 and 3x10 are small, and 5x5 is not.
func (g Position) size() hooks.Size {
	if w, ok := g.frame.Word(); ok {
		east, south := w.Within(g.empty)
		height, width := g.frame.Size()
		if bits.OnesCount64(east)+bits.OnesCount64(south) < 30+2*min(max(height, width), maxBand) {
			return hooks.Small
		}
	}
	return hooks.Large
}

// appendParts is AppendComponents and Normalize in one, for boards of at most 8 by 8.
func appendParts(dst []hooks.Part[Position], positions []Position, note, step uint32) ([]hooks.Part[Position], int) {
	for i := range positions {
		g := &positions[i]
		if !g.frame.IsTile() {
			return dst, i
		}
		w, _ := g.frame.Word()
		down, across := tileSlots(g.empty)
		for rest := down | across; rest != 0; {
			region := w.Region(rest&-rest, across, down)
			empty, frame, negated := grid.NormalizeTile(region, g.frame)
			dst, rest = hooks.AppendPart(dst, Position{empty: empty, frame: frame}, negated, note), rest&^region
		}
		note += step
	}
	return dst, len(positions)
}
