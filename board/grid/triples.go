package grid

import (
	"fmt"
	"math"
	"slices"
	"strings"

	planes "github.com/cgt/cgt/internal/grid"
)

// ByTriples splits a board in a game whose every move is made of changes to three
// squares in a line, along a row or a column, and looks at no other square.
//
// The arguments are pairs: what three squares hold before a change and after it, in
// the usual letters. Each may be made in any of the four directions. For Konane they are
// "xo.", "..x", "ox.", "..o". ByTriples panics at an argument of another form, or a "#".
//
// Pieces on either side of a gap may yet meet in such a game, so the split finds all that
// each square might ever hold: it makes every change that seems possible, without
// forgetting what the squares held before. Every change in real play is among those,
// so squares that no chain of them joins are independent.
func ByTriples(beforeAfter ...string) Split {
	changes := parseTriples(beforeAfter)
	wordLinks := changes.wordLinks
	// The two best known kinds of change have loops of their own, which keep to registers.
	switch strings.Join(beforeAfter, " ") {
	case "xo. ..x ox. ..o":
		wordLinks = jumpLinks
	case ".x. x.x":
		wordLinks = fissionLinks
	}
	return func(dst []Board, b Board) []Board {
		if w, ok := b.wide.Frame.Word(); ok {
			east, south := wordLinks(b.wide.Lo.W0, b.wide.Hi.W0, w)
			return appendLinked(dst, &b.wide, w, east, south)
		}
		for region := range b.wide.Shape().Regions(changes.links(b)) {
			dst = append(dst, b.Only(Set{region}))
		}
		return dst
	}
}

// A triple is a change to three squares, read from west to east or from north to south.
type triple struct{ before, after [3]Cell }

type triples []triple

func parseTriples(beforeAfter []string) (changes triples) {
	for pair := range slices.Chunk(beforeAfter, 2) {
		if len(pair) != 2 || len(pair[0]) != 3 || len(pair[1]) != 3 || strings.Trim(pair[0]+pair[1], ".xo") != "" {
			panic(fmt.Sprintf("grid.ByTriples: %q is not two sets of three squares, each . or x or o", pair))
		}
		var t triple
		for i := range 3 {
			t.before[i] = Cell(strings.IndexByte(string(planes.Stones), pair[0][i]))
			t.after[i] = Cell(strings.IndexByte(string(planes.Stones), pair[1][i]))
		}
		for range 2 {
			if !slices.Contains(changes, t) {
				changes = append(changes, t)
			}
			slices.Reverse(t.before[:])
			slices.Reverse(t.after[:])
		}
	}
	return changes
}

// links joins the three squares of each change that might ever be made on b.
func (changes triples) links(b Board) (links planes.Links) {
	might := [...]Set{Empty: b.Where(Empty), Left: b.Where(Left), Right: b.Where(Right)} // hold each cell
	for {
		last := might
		for _, t := range changes {
			for _, d := range [...]Direction{East, South} {
				middle := b.Step(might[t.before[0]], d).And(might[t.before[1]]).And(b.Step(might[t.before[2]], d.Opposite()))
				for i, squares := range [...]Set{b.Step(middle, d.Opposite()), middle, b.Step(middle, d)} {
					might[t.after[i]] = might[t.after[i]].Or(squares)
				}
				links.Add(b.wide.Shape(), middle.bits, planes.Direction(d))
			}
		}
		if might == last {
			return links
		}
	}
}

// wordLinks is links for a board that fits a word.
func (changes triples) wordLinks(lo, hi uint64, w planes.Word) (east, south uint64) {
	might := [4]uint64{Empty: lo &^ hi, Left: hi &^ lo, Right: lo & hi}
	var across, along uint64 // the middles of the changes along rows and along columns
	for {
		empty, left, right := might[Empty], might[Left], might[Right]
		for i := range changes {
			t := &changes[i]
			first, middle, last := might[t.before[0]&3], might[t.before[1]&3], might[t.before[2]&3]
			h, v := w.East(first)&middle&w.West(last), w.South(first)&middle&w.North(last)
			might[t.after[0]&3] |= h>>1 | w.North(v)
			might[t.after[1]&3] |= h | v
			might[t.after[2]&3] |= h<<1 | w.South(v)
			across, along = across|h, along|v
		}
		if (empty^might[Empty])|(left^might[Left])|(right^might[Right]) == 0 {
			return across | across>>1, along | w.North(along)
		}
	}
}

// jumpLinks is wordLinks for jumps over an enemy piece, which capture it.
func jumpLinks(lo, hi uint64, w planes.Word) (east, south uint64) {
	empty, left, right := lo&^hi, hi&^lo, lo&hi
	inner := w.East(math.MaxUint64) & w.West(math.MaxUint64) // the squares with a neighbour on both sides
	// jump returns the enemies that can be jumped along rows and along columns, and where own pieces may then be.
	jump := func(own, enemies uint64) (across, along, reach uint64) {
		e, west := enemies&inner&(own<<1)&(empty>>1), enemies&inner&(own>>1)&(empty<<1)
		s, n := enemies&w.South(own)&w.North(empty), enemies&w.North(own)&w.South(empty)
		return e | west, s | n, own | e<<1 | west>>1 | w.South(s) | w.North(n)
	}
	for {
		h, v, newLeft := jump(left, right)
		across, along, newRight := jump(right, newLeft)
		across, along = across|h, along|v
		east, south = across|across>>1, along|w.North(along)
		newEmpty := empty | east | across<<1 | south | w.South(along)
		if (newEmpty^empty)|(newLeft^left)|(newRight^right) == 0 {
			return east, south
		}
		empty, left, right = newEmpty, newLeft, newRight
	}
}

// fissionLinks is wordLinks for a piece that splits in two.
func fissionLinks(lo, hi uint64, w planes.Word) (east, south uint64) {
	empty, pieces := lo&^hi, hi&^lo
	for across, along := uint64(0), uint64(0); ; {
		h, v := pieces&w.East(empty)&w.West(empty), pieces&w.South(empty)&w.North(empty)
		if (h^across)|(v^along) == 0 {
			return across | across>>1, along | w.North(along)
		}
		across, along, empty, pieces = h, v, empty|h|v, pieces|h<<1|h>>1|w.South(v)|w.North(v)
	}
}
