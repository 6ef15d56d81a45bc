package toadsandfrogs

import "github.com/cgt/cgt/internal/hooks"

func init() { hooks.Tune(hooks.Tuning[Position]{SizeOf: Position.size}) }

// size is Tiny for a strip with no more than some hundreds of followers. A search would visit half of them, twice each.
func (p Position) size() hooks.Size {
	if p.Len() <= 9 {
		return hooks.Tiny
	}
	return hooks.Large
}
