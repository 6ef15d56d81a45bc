package sweep

import (
	"math"
	"slices"

	"github.com/cgt/cgt/internal/symmetry"
)

// An originals keeps the cells of the rows that were evaluated. A mirror image of one of those boards
// takes its cells, and is not split, looked up or summed. On two rows or more, most boards are such images.
//
// It only grows, since the sweep reads ahead. When it is full, later boards are evaluated as if they had no images.
type originals struct {
	*symmetry.Originals
	skipped uint32   // the number of the first board of this run
	notes   []uint16 // by the number of a board, its index in cells, or else 0; so is the last
	cells   []*cells
	room    int64    // bytes left for cells
	numbers []uint32 // a buffer
}

// newOriginals returns nil unless the rows are consecutive boards that have images.
func (s *Sweep) newOriginals(skip int64) *originals {
	all := s.Family.Originals
	if all == nil || s.Selection.Shards > 1 || s.Selection.Unique {
		return nil
	}
	const noteBytes = 2
	room := s.cacheRoom()
	notes := make([]uint16, 1, min(int64(all.Boards), room/2/noteBytes)+1)
	return &originals{Originals: all, skipped: uint32(skip), notes: notes, cells: []*cells{nil}, room: room / 2}
}

// recall is a [stream.Recall].
func (o *originals) recall(notes []uint16, first int64) {
	o.numbers = slices.Grow(o.numbers[:0], len(notes))[:len(notes)]
	o.Fill(o.numbers, o.skipped+uint32(first))
	last := uint32(len(o.notes) - 1)
	for i, original := range o.numbers {
		notes[i] = o.notes[min(original, last)]
	}
}

// keep records the cells of a board, if there is room.
func (o *originals) keep(board int64, c *cells) {
	if board >= int64(cap(o.notes)-1) {
		return
	}
	if c.note == 0 && len(o.cells) <= math.MaxUint16 && o.room >= c.size() {
		o.room -= c.size()
		c.note, o.cells = uint16(len(o.cells)), append(o.cells, c)
	}
	o.notes = o.notes[:board+2]
	o.notes[board] = c.note
}
