package syntax

import (
	"io"
	"strings"
)

// MaxPlain is the length of the longest text in which [Writer.Text] names no parts.
const MaxPlain = 64 << 10

// A Layout is one of the ways to write a game.
type Layout uint8

// The layouts, each with the children that it takes.
const (
	AsAtom    Layout = iota // Atom, or else Text; no children
	AsOptions               // {children[:Split] | children[Split:]}, after the name in Text if there is one
	AsSwitch                // ± the children
	AsTiny                  // Atom.Number + Tiny(child), or Miny if Negated
	AsCopy                  // Atom.Number + child, or - child if Negated; only where parts are named
)

// A Shape says how to write one game, given its children.
type Shape struct {
	Layout    Layout
	Negated   bool
	Canonical bool // an AsCopy must read back as a canonical tree, not as a sum
	Split     int
	Atom      Spelled
	Text      string
}

// A Describer knows the games of type G.
type Describer[G any] interface {
	// Describe returns the shape of g and appends its children to dst. If named
	// is set, the text will name its parts, and must stay linear in their number.
	Describe(dst []G, g G, named bool) (Shape, []G)
}

// A Writer writes games of type G, which may be of any depth. The zero value is ready. It keeps some
// parts from one call of Text to the next, so it must serve just one style and one kind of describer.
type Writer[G comparable] struct {
	document
	describer Describer[G]
	mode      mode
	kept      kept[G]
	start     int        // how many parts are from earlier texts
	seen      map[G]int  // the part of each game that has one, once the text is long
	frames    []visit[G] // the path from the root to the game in hand
	games     []G        // the children of the frames
	done      []int      // the parts of those that are finished and not yet written
}

// A mode is a kind of text.
type mode uint8

const (
	plain    mode = iota // in full, if it is short enough
	named                // with names for its shared parts
	streamed             // in full, however long
)

// A visit is a game whose children are being turned into parts.
type visit[G any] struct {
	game             G
	shape            Shape
	first, next, end int  // its children, in Writer.games
	base             int  // where their parts start, in Writer.done
	written          int  // how many of them flush has written
	begun            bool // flush has taken this game up, so it will never become a part
}

// Text returns g in full if that takes at most MaxPlain bytes, and otherwise
// with names for the parts that are shared or deep.
func (w *Writer[G]) Text(d Describer[G], g G, s *Style) string {
	defer w.end()
	var b strings.Builder // which does not fail
	root, ok := w.kept.find(&g)
	if !ok {
		w.begin(d, g, s, plain)
		for root = w.nextPart(); len(w.frames) > 0 && w.parts[root].size <= MaxPlain && root-w.start < MaxPlain; {
			root = w.nextPart()
		}
	}
	if size := w.parts[root].size; len(w.frames) == 0 && size <= MaxPlain {
		w.kept.written += size
		b.Grow(size)
		_ = w.emit(&b, root)
		return b.String()
	}

	for w.begin(d, g, s, named); len(w.frames) > 0; {
		root = w.nextPart()
	}
	w.chooseNames()
	for i := range w.parts {
		if name := w.parts[i].name; name != "" {
			b.WriteString(name + " = ")
			_ = w.emit(&b, i)
			b.WriteString(s.separator)
		}
	}
	_ = w.emit(&b, root)
	return b.String()
}

// Write writes g in full, and stops at the first error of out.
//
// How many bars a game takes depends on all that is below it, so its parts are
// normally listed before any is written. Once there are more than maxParts, the
// games in hand settle for braces and single bars, and memory stays bounded.
func (w *Writer[G]) Write(out io.StringWriter, d Describer[G], g G, s *Style, maxParts int) error {
	defer w.end()
	for w.begin(d, g, s, streamed); len(w.frames) > 0; {
		if f := &w.frames[len(w.frames)-1]; f.begun && f.next == f.end {
			if err := w.flush(out, len(w.frames)-1); err != nil {
				return err
			}
			if _, err := out.WriteString(s.punctuationAt(&f.shape, f.end-f.first, f.end-f.first)); err != nil {
				return err
			}
			w.pop()
		} else if f.next < f.end {
			w.descend()
		} else if root := w.finish(); len(w.frames) == 0 {
			return w.emit(out, root)
		} else if root >= maxParts {
			first := len(w.frames) - 1
			for first > 0 && !w.frames[first].begun {
				first--
			}
			if err := w.flush(out, first); err != nil {
				return err
			}
			w.parts, w.children = w.parts[:0], w.children[:0]
			clear(w.seen)
		}
	}
	return nil
}

// flush writes the finished children of frames[first:], with the punctuation before each and
// before the child in hand, so that their parts can be dropped. Earlier frames are up to date.
func (w *Writer[G]) flush(out io.StringWriter, first int) error {
	base := w.frames[first].base
	for i := first; i < len(w.frames); i++ {
		f, end, inner := &w.frames[i], len(w.done), i+1 < len(w.frames)
		if inner {
			end = w.frames[i+1].base
		}
		for k := f.base; k < end+bit(inner); k++ {
			if _, err := out.WriteString(w.style.punctuationAt(&f.shape, f.written, f.end-f.first)); err != nil {
				return err
			}
			if f.written++; k < end {
				if err := w.emit(out, w.done[k]); err != nil {
					return err
				}
			}
		}
		f.begun, f.base = true, base
	}
	w.done = w.done[:base]
	return nil
}

// Small reports whether the buffers are small enough to be worth keeping.
func (w *Writer[G]) Small() bool {
	return cap(w.frames)+cap(w.games) <= 2048 && cap(w.parts)+cap(w.children) <= 8*maxKept
}

func (w *Writer[G]) begin(d Describer[G], g G, s *Style, m mode) {
	if m != plain {
		w.forget()
	}
	w.style, w.describer, w.mode, w.start, w.seen = s, d, m, len(w.parts), nil
	w.frames, w.games, w.done = w.frames[:0], w.games[:0], w.done[:0]
	w.push(g)
}

// end lets go of all but the parts that are worth keeping.
func (w *Writer[G]) end() {
	if w.mode != plain || len(w.frames) > 0 || w.kept.isFull() {
		w.forget()
	}
	clear(w.games[:cap(w.games)])
	w.describer, w.seen = nil, nil
}

// forget lets the games and their texts be collected.
func (w *Writer[G]) forget() {
	clear(w.parts)
	clear(w.frames)
	w.kept.clear()
	w.parts, w.children, w.frames = w.parts[:0], w.children[:0], w.frames[:0]
}

// nextPart walks on until one more game has become a part, and returns its index.
func (w *Writer[G]) nextPart() int {
	for f := &w.frames[len(w.frames)-1]; f.next < f.end; f = &w.frames[len(w.frames)-1] {
		w.descend()
	}
	return w.finish()
}

// descend takes up the next child of the last frame.
func (w *Writer[G]) descend() {
	f := &w.frames[len(w.frames)-1]
	g := &w.games[f.next]
	f.next++
	part, ok := w.kept.find(g)
	if !ok && w.seen != nil {
		part, ok = w.seen[*g]
	}
	if ok {
		w.done = append(w.done, part)
	} else {
		w.push(*g)
	}
}

func (w *Writer[G]) push(g G) {
	w.frames = append(w.frames, visit[G]{})
	f := &w.frames[len(w.frames)-1]
	f.game, f.first, f.next, f.base = g, len(w.games), len(w.games), len(w.done)
	f.shape, w.games = w.describer.Describe(w.games, g, w.mode == named)
	f.end = len(w.games)
}

// finish makes a part of the last frame, whose children are all done.
func (w *Writer[G]) finish() int {
	// A table of the games seen costs more than it saves until the text is long.
	const unshared = 64
	f := &w.frames[len(w.frames)-1]
	part := w.add(&f.shape, w.done[f.base:])
	if w.seen == nil && (w.mode == named || part-w.start >= unshared) {
		w.seen = map[G]int{}
	}
	if w.seen != nil {
		w.seen[f.game] = part
	}
	if w.mode == plain {
		w.kept.add(&f.game)
	}
	w.pop()
	w.done = append(w.done, part)
	return part
}

func (w *Writer[G]) pop() {
	f := &w.frames[len(w.frames)-1]
	w.done, w.games, w.frames = w.done[:f.base], w.games[:f.first], w.frames[:len(w.frames)-1]
	*f = visit[G]{}
}
