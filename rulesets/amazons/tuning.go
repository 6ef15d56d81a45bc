package amazons

import (
	"math/bits"

	"github.com/cgt/cgt/internal/grid"
	"github.com/cgt/cgt/internal/hooks"
)

func init() { hooks.Tune(hooks.Tuning[Position]{Parter: appendParts, SizeOf: Position.size}) }

// size is Tiny for two amazons and up to six empty squares, four and up to five, and so on.
// A search may visit most of the followers of such a board, several times each.
func (g Position) size() hooks.Size {
	empty, amazons := bits.OnesCount64(g.board.Lo&^g.board.Hi), bits.OnesCount64(g.board.Hi)
	if _, ok := g.board.Frame.Word(); ok && 4*empty+3*amazons <= 32 {
		return hooks.Tiny
	}
	return hooks.Large
}

// appendParts is AppendComponents and Normalize in one, for boards that fit a machine word.
func appendParts(dst []hooks.Part[Position], positions []Position, note, step uint32) ([]hooks.Part[Position], int) {
	for i := range positions {
		b := &positions[i].board
		w, ok := b.Frame.Word()
		if !ok {
			return dst, i
		}
		for mobile := b.Hi & w.Around(b.Lo&^b.Hi); mobile != 0; {
			region := w.KingRegion(mobile&-mobile, b.Lo|b.Hi)
			key, negated := b.Only(region).Normalize(grid.Colours)
			dst, mobile = hooks.AppendPart(dst, Position{key}, negated, note), mobile&^region
		}
		note += step
	}
	return dst, len(positions)
}
