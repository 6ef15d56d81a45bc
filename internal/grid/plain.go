package grid

// This file writes and reads the plain text of a board that fits one word, such as
// "x..|.#o". A sweep writes millions of those, and loading a store reads as many.

import (
	"encoding/binary"
	"slices"
	"strings"
)

const ones = 0x0101010101010101

// Spread turns the low eight bits into eight bytes of 0 or 1: 0b101 becomes 0x010001.
func Spread(x uint64) uint64 { return (x&0xff*ones&0x8040201008040201 + 0x7f*ones) >> 7 & ones }

// formatWord is Format for a board that fits one word, given the letters by Hi and Lo.
// It makes eight letters at a time, as the bytes of a word.
func formatWord(l *Layout, byBits [4]byte) string {
	var buf [2*64 + 8]byte // a bar after each square, and room to overshoot
	n := 0
	for r := range uint(l.rows) {
		for c := 0; c < l.cols; c += 8 {
			i := (r*l.stride + uint(c)) % 64
			lo, hi := Spread(l.lo.w0>>i), Spread(l.hi.w0>>i)
			binary.LittleEndian.PutUint64(buf[n+c:],
				(ones&^(lo|hi))*uint64(byBits[0])+(lo&^hi)*uint64(byBits[1])+(hi&^lo)*uint64(byBits[2])+(lo&hi)*uint64(byBits[3]))
		}
		buf[n+l.cols] = '|'
		n += l.cols + 1
	}
	return string(buf[:n-1])
}

// parseWord reads what formatWord writes. It reports false for any other text, good or bad.
func (a Alphabet) parseWord(s string) (Board, bool) {
	cols := strings.IndexByte(s, '|')
	if cols < 0 {
		cols = len(s)
	}
	rows := (len(s) + 1) / (cols + 1)
	if cols == 0 || rows*(cols+1) != len(s)+1 || !fits(rows, cols) {
		return Board{}, false
	}
	shape := shapeOf(rows, cols)
	if shape.word.stride == 0 {
		return Board{}, false
	}
	var cells [256]uint8 // for each letter, 4 plus its bits: Hi, then Lo
	for cell, bits := range []uint8{Empty: 0b01, Blocked: 0b00, Left: 0b10, Right: 0b11}[:len(a)] {
		cells[a[cell]] = 4 | bits
	}
	b, valid := Board{Frame: shape.frame}, uint8(4)
	for r := range rows {
		start := r * (cols + 1)
		if r > 0 && s[start-1] != '|' {
			return Board{}, false
		}
		for c := range cols {
			bits, i := cells[s[start+c]], (uint(r)*shape.stride+uint(c))%64
			b.Lo |= uint64(bits&1) << i
			b.Hi |= uint64(bits>>1&1) << i
			valid &= bits
		}
	}
	return b, valid != 0
}

// AppendBare appends the text of a [Wide] that has no pieces, in the letters of [Bare].
func AppendBare(dst []byte, empty Pair, f *Frame) []byte {
	s := f.shape()
	if s.tiles == nil {
		b := Wide{Lo: empty, Frame: f}
		return append(dst, Bare.Format(b.Layout())...)
	}
	const room = tileSide * (tileSide + 1)
	start := len(dst)
	if cap(dst)-start < room {
		dst = slices.Grow(dst, room)
	}
	text := (*[room]byte)(dst[start : start+room])
	letters, cols, end := s.tiles.bare[:], s.cols, s.rows*(s.cols+1)
	for i, x := 0, empty.W0; i < end; i, x = i+cols+1, x>>tileSide {
		binary.LittleEndian.PutUint64(text[i&63:], letters[uint8(x)])
		text[i+cols] = '|'
	}
	return dst[:start+end-1]
}
