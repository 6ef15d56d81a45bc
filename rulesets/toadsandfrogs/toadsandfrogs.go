// Package toadsandfrogs is the game of Toads and Frogs.
//
// # Rules
//
// Each square of a strip holds a toad T, a frog F or nothing, written as a dot. Left moves a toad
// to the right, and Right a frog to the left. A move is a step to the next square, or a jump
// over one creature of the other kind, and it must end on an empty square. Nothing is captured,
// and nothing leaves the strip.
//
// Evaluation uses the rules on dead pieces and terminal toads of Jeff Erickson,
// "New Toads and Frogs Results", in Games of No Chance (1996).
//
// # Limits
//
// A strip may have 2^22 squares. Where one player's options would take more than some megabytes,
// listing them panics with an error that wraps [cgt.ErrLimit], and evaluation returns that error.
package toadsandfrogs

import (
	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/strip"
)

const (
	toad = strip.Left
	frog = strip.Right
)

// A Position is a strip of toads, frogs and empty squares. The zero value has no squares.
type Position struct{ strip strip.Strip }

// mirror returns the negative of p: its reflection, with toads and frogs exchanged.
func (p Position) mirror() Position { return Position{p.strip.Mirror()} }

// seenBy returns p turned so that player has the toads. Turning twice gives p back.
func (p Position) seenBy(player cgt.Player) Position {
	if player != cgt.Left {
		return p.mirror()
	}
	return p
}

// AppendOptions appends the position after each move of player, from their rearmost creature to the foremost.
func (p Position) AppendOptions(dst []Position, player cgt.Player) []Position {
	if w, ok := p.word(); ok {
		return p.appendWordOptions(dst, player, w)
	}
	s, first, end := p.seenBy(player).strip, len(dst), p.Len()-1
	var before, last strip.Run
	for r := range s.Runs {
		step := last.Cell == toad
		jump := last.Cell == frog && last.Len() == 1 && before.Cell == toad
		if r.Cell == strip.Empty && (step || jump) {
			from, to := r.Start-1, r.Start
			if jump {
				from--
			}
			if player != cgt.Left {
				from, to = end-from, end-to
			}
			dst = append(dst, Position{p.strip.Move(from, to)})
			s.LimitOptions(len(dst) - first)
		}
		before, last = last, r
	}
	return dst
}

// AppendComponents appends the stretches between dead pieces, as a [cgt.Splitter].
//
// A row of creatures with no gap, which starts with two toads and ends with two frogs, is dead:
// none has a square to go to, and none can be jumped. An end of the strip acts as such a row.
func (p Position) AppendComponents(dst []Position) []Position {
	if w, ok := p.word(); ok {
		return p.appendWordComponents(dst, w)
	}
	const none = -1
	slicer := p.strip.Slicer()
	start, end := 0, p.Len() // of the stretch that is not yet appended
	toads, frogs := 0, 0     // where the first TT since the last gap starts, and where the last FF ends
	for r := range p.strip.Runs {
		switch {
		case r.Cell == toad && toads == none && (r.Len() > 1 || r.End == end):
			toads = r.Start
		case r.Cell == frog && (r.Len() > 1 || r.Start == 0):
			frogs = r.End
		case r.Cell == strip.Empty:
			if toads != none && toads < frogs {
				dst, start = appendSlice(dst, &slicer, start, toads), frogs
			}
			toads = none
		}
	}
	if toads != none {
		end = toads
	}
	return appendSlice(dst, &slicer, start, end)
}

func appendSlice(dst []Position, slicer *strip.Slicer, i, j int) []Position {
	if i == j {
		return dst
	}
	return append(dst, Position{slicer.Slice(i, j)})
}

// Normalize returns p or its negative, which is its reflection with toads and frogs exchanged.
// It makes p a [cgt.Normalizer].
func (p Position) Normalize() (q Position, negated bool) {
	if q := p.mirror(); q.strip.Less(p.strip) {
		return q, true
	}
	return p, false
}

// Reduce takes out the creatures that have passed all their opponents, as a [cgt.Reducer].
//
// By the terminal toads theorem, a toad with only n empty squares ahead of it is worth n,
// plus the strip with its square cut out. The same holds for frogs.
func (p Position) Reduce(dst []Position) (known cgt.Value, rest []Position, ok bool) {
	if w, ok := p.word(); ok {
		return p.reduceWord(dst, w)
	}
	q, toadMoves := p.withoutTerminalToads()
	q, frogMoves := q.mirror().withoutTerminalToads()
	if q.Len() == p.Len() {
		return cgt.Value{}, dst, false
	}
	return cgt.Int(toadMoves - frogMoves), append(dst, q.mirror()), true
}

// withoutTerminalToads cuts out the toads beyond the last frog, and counts the moves left to them.
func (p Position) withoutTerminalToads() (q Position, moves int64) {
	end, toads := 0, 0
	for r := range p.strip.Runs {
		switch r.Cell {
		case frog:
			end, toads, moves = r.End, 0, 0
		case toad:
			toads += r.Len()
		default:
			moves += int64(toads) * int64(r.Len())
		}
	}
	if toads == 0 {
		return p, 0
	}
	var b strip.Builder
	b.AppendSlice(p.strip, 0, end)
	b.Append(strip.Empty, p.Len()-end-toads)
	return Position{b.Strip()}, moves
}
