package toadsandfrogs

import (
	"math/bits"

	"github.com/cgt/cgt/internal/hooks"
)

func init() { hooks.Tune(hooks.Tuning[Position]{SizeOf: Position.size}) }

// size is Tiny for ten squares with up to four empty, eleven with up to three, and so on.
// A search may visit half the followers of such a strip, several times each.
func (p Position) size() hooks.Size {
	if w, ok := p.word(); ok && p.Len()+bits.OnesCount64(w.empty) <= 14 {
		return hooks.Tiny
	}
	return hooks.Large
}
