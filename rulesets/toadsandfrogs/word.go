package toadsandfrogs

import (
	"math/bits"

	"github.com/cgt/cgt"
)

// This file has the quick ways for a strip that fits a machine word, as nearly all in a search do.

// A word holds the squares of such a strip, with the first as the lowest bit.
type word struct{ toads, frogs, empty uint64 }

func (p Position) word() (word, bool) {
	toads, frogs, ok := p.strip.Planes()
	return word{toads, frogs, p.strip.Squares() &^ (toads | frogs)}, ok
}

func (w word) movableToads() uint64 { return w.toads & (w.empty>>1 | w.frogs>>1&(w.empty>>2)) }
func (w word) movableFrogs() uint64 { return w.frogs & (w.empty<<1 | w.toads<<1&(w.empty<<2)) }

// terminal returns the creatures that have passed all their opponents.
func (w word) terminal() (toads, frogs uint64) {
	return w.toads &^ (1<<(bits.Len64(w.frogs)&63) - 1), w.frogs & (w.toads&-w.toads - 1)
}

// appendWordOptions is AppendOptions, in the same order.
func (p Position) appendWordOptions(dst []Position, player cgt.Player, w word) []Position {
	if player == cgt.Left {
		for m := w.movableToads(); m != 0; m &= m - 1 {
			from := m & -m
			to := w.empty & -from // the next empty square is the lowest of these
			dst = append(dst, Position{p.strip.Toggle(from|to&-to, 0)})
		}
		return dst
	}
	for m := w.movableFrogs(); m != 0; {
		from := uint64(1) << ((bits.Len64(m) - 1) & 63)
		to := from>>1&w.empty | from>>2&(w.toads>>1)
		dst, m = append(dst, Position{p.strip.Toggle(0, from|to)}), m^from
	}
	return dst
}

// appendWordComponents is AppendComponents.
func (p Position) appendWordComponents(dst []Position, w word) []Position {
	// The carry of an addition runs from each start of a dead row to the next gap.
	full := w.toads | w.frogs
	all := full | w.empty
	last := all &^ (all >> 1)
	starts, ends := w.toads&(w.toads>>1|last)|full&1, w.frogs&(w.frogs<<1|1)|full&last
	dead := ((full + starts) ^ full | starts) & full
	if dead&ends == 0 && all != 0 {
		return append(dst, p)
	}
	// Keep of each row only what comes no later than its last end.
	rows := dead
	for dead &= ends; dead>>1&rows&^dead != 0; {
		dead |= dead >> 1 & rows
	}
	for live := all &^ dead; live != 0; {
		rest := live & (live + live&-live)
		dst, live = append(dst, Position{p.strip.Slice(bits.TrailingZeros64(live), bits.Len64(live^rest))}), rest
	}
	return dst
}

// reduceWord is Reduce.
func (p Position) reduceWord(dst []Position, w word) (known cgt.Value, rest []Position, ok bool) {
	toads, frogs := w.terminal()
	if toads|frogs == 0 {
		return known, dst, false
	}
	moves := stepsAhead(toads, w.empty) - stepsBehind(frogs, w.empty)
	return cgt.Int(moves), append(dst, Position{p.strip.Without(toads | frogs)}), true
}

// stepsAhead adds up, for each of the toads, how many of the squares lie ahead of it.
func stepsAhead(toads, squares uint64) (n int) {
	for ; toads != 0; toads &= toads - 1 {
		n += bits.OnesCount64(squares & -(toads & -toads))
	}
	return n
}

// stepsBehind adds up, for each of the frogs, how many of the squares lie to its left.
func stepsBehind(frogs, squares uint64) (n int) {
	for ; frogs != 0; frogs &= frogs - 1 {
		n += bits.OnesCount64(squares & (frogs&-frogs - 1))
	}
	return n
}
