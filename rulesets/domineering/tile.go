package domineering

import (
	"math/bits"
	"sync/atomic"

	"github.com/cgt/cgt"
)

// This file is estimate.go and bounds.go again for a tile: a board of at most 8 by 8, with a byte for each
// row. The general code takes half of a search's time. Tests hold the two versions to the same results.

const (
	notLastColumn = 0x7f7f7f7f7f7f7f7f
	evenColumns   = 0x5555555555555555
)

// tileSlots returns Left's slots and Right's.
func tileSlots(empty uint64) (down, across uint64) {
	return empty & (empty >> 8), empty & (empty >> 1) & notLastColumn
}

// packedAcross is [side.packed] for Right's slots. The carry of an addition marks the runs that start in an even column.
func packedAcross(slots uint64) uint64 {
	evenRuns := (slots + slots&^(slots<<1)&evenColumns) ^ slots
	return slots &^ (evenRuns ^ evenColumns)
}

// packedDown is [side.packed] for Left's slots.
func packedDown(slots uint64) uint64 {
	follows := slots & (slots << 8)
	x := slots &^ follows
	x |= x << 16 & follows
	x |= x << 16 & follows
	return x | x<<16&follows
}

// safeDown returns as many of Left's safe slots as can be played together.
func safeDown(down, across uint64) uint64 {
	exposed := across | across<<1
	return packedDown(down &^ (exposed | exposed>>8))
}

// tileLead returns Left's [side.room] less Right's.
func tileLead(empty uint64) int {
	down, across := tileSlots(empty)
	exposed := down | down<<8
	safeAcross := packedAcross(across &^ (exposed | exposed>>1))
	return bits.OnesCount64(down) + bits.OnesCount64(safeDown(down, across)) - bits.OnesCount64(across) - bits.OnesCount64(safeAcross)
}

// tileGains holds the gain of each band of a tile by its two bytes, with the bit knownGain, or else 0.
var tileGains [1 << 16]atomic.Int32

const knownGain = 1 << switchKinds

// tileBound is the band bound of Left's.
func tileBound(empty uint64) cgt.Value {
	down, across := tileSlots(empty)
	safe := safeDown(down, across)
	apart := bits.OnesCount64(safe) - bits.OnesCount64(packedAcross(across))
	rows := empty &^ (safe | safe<<8)
	gain := func(row uint) switchSum { return switchSum(tileGains[uint16(rows>>(8*row))].Load()) }
	g0, g1, g2, g3, g4, g5, g6 := gain(0), gain(1), gain(2), gain(3), gain(4), gain(5), gain(6)
	if g0&g1&g2&g3&g4&g5&g6&knownGain == 0 {
		learnGains(rows)
		return tileBound(empty)
	}
	// The greatest gains of the first two rows, the first three, and so on.
	s2 := g0 &^ knownGain
	s3 := max(s2, g1&^knownGain)
	s4 := max(s3, s2.plus(g2))
	s5 := max(s4, s3.plus(g3))
	s6 := max(s5, s4.plus(g4))
	s7 := max(s6, s5.plus(g5))
	s8 := max(s7, s6.plus(g6))
	return s8.plus(newSwitchSum(apart*move, 0)).value()
}

// learnGains finds the gain of each pair of rows.
func learnGains(rows uint64) {
	for range 7 {
		if slot := &tileGains[uint16(rows)]; slot.Load() == 0 {
			slot.Store(int32(band{uint16(rows & 0xff), uint16(rows >> 8 & 0xff)}.gain() | knownGain))
		}
		rows >>= 8
	}
}
