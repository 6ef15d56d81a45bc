// Package symmetry holds the groups of symmetries of boards and strips. It picks one of each
// set of symmetric positions, for a sweep that leaves out the copies or does not evaluate them.
package symmetry

import "math/bits"

// A Motion is one symmetry. It first transposes the board, if it does, and then flips it.
type Motion uint8

// What a motion may do.
const (
	FlipsColumns Motion = 1 << iota
	FlipsRows
	Transposes
	SwapsPieces // Left's become Right's, and Right's Left's
	Negates     // the image is worth the negative
	motions     // how many there are
)

// then returns the motion that is m followed by n.
func (m Motion) then(n Motion) Motion {
	if n&Transposes != 0 { // which turns m's flip of rows into one of columns
		m = m&^(FlipsColumns|FlipsRows) | m&FlipsColumns<<1 | m&FlipsRows>>1
	}
	return m ^ n
}

// source returns the square that m takes to the given one.
func (m Motion) source(rows, cols, row, col int) (r, c int) {
	if m&FlipsRows != 0 {
		row = rows - 1 - row
	}
	if m&FlipsColumns != 0 {
		col = cols - 1 - col
	}
	if m&Transposes != 0 {
		return col, row
	}
	return row, col
}

// A Group has bit m set for each of its motions m. The identity alone is 1.
type Group uint32

// All the motions that have a property, as masks for a group.
const (
	Transposing Group = 0xf0f0f0f0
	swapping    Group = 0xff00ff00
	Negating    Group = 0xffff0000
)

// Generate returns the group of all that the generators do, one after another.
func Generate(generators ...Motion) Group {
	g := Group(1)
	for last := Group(0); g != last; {
		last = g
		for _, generator := range generators {
			for m := range motions {
				g |= g >> m & 1 << m.then(generator)
			}
		}
	}
	return g
}

// First returns the first motion of g. Those that negate come after all the others.
func (g Group) First() Motion { return Motion(bits.TrailingZeros32(uint32(g))) }

// keeping returns the motions of g that take a board to one of the same size.
func (g Group) keeping(rows, cols int) Group {
	if rows != cols {
		return g &^ Transposing
	}
	return g
}

// A Rank is the place of what a square holds in the order of a dictionary. Which
// position leads is part of the stored format of sweeps, so the order is fixed.
type Rank uint8

// The ranks.
const (
	Empty Rank = iota
	Left
	Right
	Other // blocked, or a piece that both players may move
)

// Leads reports whether no image of a board, of the same size, comes before it when
// they are read square by square. Images that are worth the negative count only if
// upToSign is true.
func (g Group) Leads(upToSign bool, rows, cols int, at func(row, col int) Rank) bool {
	if !upToSign {
		g &^= Negating
	}
	for g = g.keeping(rows, cols) &^ 1; g != 0; g &= g - 1 {
		if g.First().precedes(rows, cols, at) {
			return false
		}
	}
	return true
}

// precedes reports whether the image of a board under m comes before the board.
func (m Motion) precedes(rows, cols int, at func(row, col int) Rank) bool {
	for row := range rows {
		for col := range cols {
			own, image := at(row, col), at(m.source(rows, cols, row, col))
			if m&SwapsPieces != 0 && (image == Left || image == Right) {
				image ^= Left ^ Right
			}
			if own != image {
				return image < own
			}
		}
	}
	return false
}
