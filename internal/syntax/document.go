package syntax

import (
	"io"
	"slices"
	"strconv"
	"strings"
)

// A document is the plan of a text. Each game in it is a part, which refers to its options by
// their indexes in parts, so a game that occurs twice may be held once. Children come before
// their parents.
//
// {3||2|1} has the parts 3, 2, 1, {2|1} and the whole, in that order. {2|1} has bars = 1. The
// whole has bars = 2, and so can write {2|1} without its braces.
type document struct {
	style    *Style
	parts    []part
	children []int
	pieces   []piece
}

// A part is one game of a document.
type part struct {
	layout             Layout
	negated, canonical bool
	number, single     bool   // an atom that is only a number, or has only one of its three parts
	text               string // an atom, the number that is added, or the name of a position that play returns to
	name               string // set by chooseNames if the part gets a definition of its own
	first, split, end  int    // document.children[first:split] are Left's options, and [split:end] Right's
	bars               int    // the length of the run of bars between its sides, or 0 unless both sides have options
	size               int    // the length of its text, or MaxPlain+1 if that is less
}

// A piece is an item of the output: some text or, if that is empty, a part still to be written out.
type piece struct {
	text string
	part int
	bare bool // without its braces
}

// add makes a part of a shape whose children are parts already, and returns its index.
func (d *document) add(s *Shape, children []int) int {
	first := len(d.children)
	d.children = append(d.children, children...)
	d.parts = append(d.parts, part{})
	p := &d.parts[len(d.parts)-1]
	p.layout, p.negated, p.canonical = s.Layout, s.Negated, s.Canonical
	p.first, p.split, p.end = first, first+s.Split, len(d.children)
	if a := &s.Atom; s.Layout == AsAtom && s.Text != "" {
		p.text, p.single, p.size = s.Text, a.Number == "" && a.Star == 0, len(s.Text)
	} else if s.Layout == AsAtom {
		p.text, p.number = d.style.Atom(*a), a.Ups == "" && a.Star == 0
		p.single, p.size = p.number || a.Number == "" && (a.Ups == "" || a.Star == 0), len(p.text)
	} else {
		p.text = s.Text + d.style.number(a.Number)
		d.measure(p)
	}
	return len(d.parts) - 1
}

// measure works out the bars and size of p from those of its children.
func (d *document) measure(p *part) {
	p.bars, p.size = 0, 0
	if p.layout == AsOptions && p.first < p.split && p.split < p.end {
		p.bars = 1 + max(d.bareBars(p.first, p.split), d.bareBars(p.split, p.end))
	}
	d.pieces = d.layOut(d.pieces[:0], p, false)
	for _, piece := range d.pieces {
		switch child := &d.parts[piece.part]; {
		case piece.text != "":
			p.size += len(piece.text)
		case piece.bare && child.size <= MaxPlain:
			p.size += child.size - len(d.style.open) - len(d.style.close)
		default:
			p.size += child.size
		}
		p.size = min(p.size, MaxPlain+1)
	}
}

// bareBars looks at the side of a game that is children[first:end]. If that is a single option
// which may go without its braces, it returns that option's bars, and otherwise 0.
func (d *document) bareBars(first, end int) int {
	if end-first != 1 {
		return 0
	}
	if child := &d.parts[d.children[first]]; child.name == "" && child.text == "" && child.bars < maxBars && d.style.bars[child.bars+1] != "" {
		return child.bars
	}
	return 0
}

// layOut appends one level of p: its punctuation as text, and its children as parts. If bare
// is set, it leaves out the braces.
func (d *document) layOut(dst []piece, p *part, bare bool) []piece {
	s := d.style
	var open, closer string
	switch p.layout {
	case AsAtom:
		return say(dst, p.text)
	case AsOptions:
		if !bare {
			open, closer = s.open, s.close
		}
		dst = d.list(say(say(dst, p.text), open), p, p.first, p.split)
		return say(d.list(say(dst, s.bars[max(p.bars, 1)]), p, p.split, p.end), closer)
	case AsSwitch:
		dst = say(dst, s.plusMinus)
		if child := &d.parts[d.children[p.first]]; p.end-p.first > 1 {
			open, closer = s.open, s.close
		} else if child.layout != AsOptions && !child.single && child.name == "" {
			open, closer = "(", ")"
		}
	case AsTiny:
		dst = say(say(dst, p.text), s.tinies[bit(p.negated)])
		if child := &d.parts[d.children[p.first]]; s == LaTeX {
			open, closer = "_{", "}"
		} else if s != Unicode || !child.number || strings.Contains(child.text, "/") {
			open, closer = "(", ")"
		}
	case AsCopy:
		if p.text != "" && p.canonical {
			open, closer = "Value(", ")"
		}
		dst = say(say(dst, open), p.text)
		open = "+-"[bit(p.negated):][:1]
	}
	return say(d.list(say(dst, open), p, p.first, p.end), closer)
}

// list appends children[first:end] of p, with commas between them.
func (d *document) list(dst []piece, p *part, first, end int) []piece {
	bare := p.bars > 0 && d.bareBars(first, end) > 0
	for i, child := range d.children[first:end] {
		if i > 0 {
			dst = say(dst, d.style.comma)
		}
		dst = append(dst, piece{text: d.parts[child].name, part: child, bare: bare})
	}
	return dst
}

// say appends a piece of text, unless it is empty.
func say(dst []piece, text string) []piece {
	if text == "" {
		return dst
	}
	return append(dst, piece{text: text})
}

func bit(b bool) int {
	if b {
		return 1
	}
	return 0
}

// emit writes out the part root. Any other part that has a name is written as that name.
func (d *document) emit(out io.StringWriter, root int) error {
	d.pieces = append(d.pieces[:0], piece{part: root})
	for len(d.pieces) > 0 {
		top := len(d.pieces) - 1
		piece := d.pieces[top]
		d.pieces = d.pieces[:top]
		if p := &d.parts[piece.part]; piece.text == "" && p.layout != AsAtom {
			d.pieces = d.layOut(d.pieces, p, piece.bare)
			slices.Reverse(d.pieces[top:])
			continue
		} else if piece.text == "" {
			piece.text = p.text
		}
		if _, err := out.WriteString(piece.text); err != nil {
			return err
		}
	}
	return nil
}

// chooseNames names every part that is used twice, unless it is a short atom,
// and enough others to keep the nesting of each definition shallow.
func (d *document) chooseNames() {
	const shortAtom, maxNesting = 24, 1000
	uses, depths := make([]int, len(d.parts)), make([]int, len(d.parts))
	for _, p := range d.parts {
		for _, child := range d.children[p.first:p.end] {
			uses[child] += 1 + bit(p.layout == AsCopy)
		}
	}
	count := 0
	for i := range d.parts {
		p := &d.parts[i]
		for _, child := range d.children[p.first:p.end] {
			depths[i] = max(depths[i], depths[child]+1)
		}
		d.measure(p)
		if uses[i] > 1 && (p.layout != AsAtom || p.size > shortAtom) || uses[i] > 0 && depths[i] >= maxNesting {
			p.name, depths[i] = NthName(count), 0
			count++
		}
	}
}

// NthName returns a, b, … z, a1, b1, …, leaving out v, which is down, and e, which marks an exponent.
func NthName(n int) string {
	const letters = "abcdfghijklmnopqrstuwxyz"
	name := letters[n%len(letters):][:1]
	if n < len(letters) {
		return name
	}
	return name + strconv.Itoa(n/len(letters))
}
