package syntax

import "github.com/cgt/cgt/internal/table"

// kept finds the parts that earlier texts have left in a document. Games that are written
// one after another, as in a sweep, have most of their parts in common.
type kept[G comparable] struct {
	games   []G                     // of the parts, in their order
	recent  *[1 << recentBits]int32 // some of their indexes, by the hashes of the games; any may be stale
	written int                     // how many bytes have been made of them
}

// Parts are kept until there are maxKept of them, or they have made maxWritten bytes.
const (
	maxKept    = 1 << 12
	maxWritten = 1 << 20
	recentBits = 13
)

func (k *kept[G]) slot(g *G) *int32 { return &k.recent[table.RoughHash(g)>>(64-recentBits)] }

// find returns the part of g, if it can tell that there is one.
func (k *kept[G]) find(g *G) (part int, ok bool) {
	if len(k.games) == 0 {
		return 0, false
	}
	part = int(*k.slot(g))
	return part, part < len(k.games) && k.games[part] == *g
}

// add records that g is the next part.
func (k *kept[G]) add(g *G) {
	if k.recent == nil {
		k.recent = new([1 << recentBits]int32)
	}
	*k.slot(g) = int32(len(k.games))
	k.games = append(k.games, *g)
}

func (k *kept[G]) isFull() bool { return len(k.games) > maxKept || k.written > maxWritten }

func (k *kept[G]) clear() {
	clear(k.games)
	k.games, k.written = k.games[:0], 0
}
