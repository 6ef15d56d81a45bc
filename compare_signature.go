package cgt

// Stops cannot tell apart games that differ by an infinitesimal, so each node
// also records how it fares at its stops against 64 simple infinitesimals.
// Those records settle most of the comparisons that the stops leave open.

import "math/bits"

// A signature is a set of the probes ±(k·^ + *m), for k < 8 and m < 4. Bit
// 4k+m is the positive one and bit 32+4k+m the negative, so nimbers appear twice.
//
// The signature of a game G for Left holds each probe T for which she wins
// G − (her stop in G) + T by moving first. For G = * it is 0x0000001d_fffffffd:
//
//	       d  of the nimbers she wins with 0, *2 and *3, as only * + * is 0
//	fffffff   she wins with every probe that has an up
//	0000001   of those with a down she wins only with v, as v* is confused with 0
type signature uint64

const (
	bothHalves  signature = 1<<32 | 1
	positiveUps signature = 0xfffffff0
	negativeUps           = positiveUps << 32
	upStarProbe signature = 1 << 5

	// ofNumber is the signature of every number: the probes that Left wins moving first.
	ofNumber = 0b1110*bothHalves | positiveUps | upStarProbe<<32
)

// answered returns the probes with which the player who moves second wins,
// given the signature s of the one who moves first.
func (s signature) answered() signature { return signature(bits.RotateLeft64(^uint64(s), 32)) }

// reaching returns the probes in which Left has a move to one of s.
func (s signature) reaching() signature {
	nimbers := (s<<1 | s<<2 | s<<3) & 0b1110
	// k downs and *m lead to k−1 downs and *m + *; any ups lead to 0; ^* also leads to *.
	const even = 0x5555555555555555
	downs := (s&even<<1 | s>>1&even) << 4 & negativeUps
	return nimbers*bothHalves | downs | s&1*positiveUps | s>>1&1*upStarProbe
}

// signature returns Left's signature of v.
func (v Value) signature() signature {
	if n := v.base(); n != nil {
		return n.signatures[v.left&secondSide]
	}
	return ofNumber
}

// probeLead returns how many more probes Left wins than Right does in v, which is not a number and has no big stop.
func (v Value) probeLead() int {
	s := &v.node().signatures
	return bits.OnesCount64(uint64(s[v.left&secondSide])) - bits.OnesCount64(uint64(s[v.right&secondSide]))
}

// signaturesOf returns both players' signatures of the game that has these
// stops, which are centred, and these options. It must not equal a number.
func signaturesOf(stops Value, sides *[2][]Value) [2]signature {
	// Of the moves in the game itself, only those that attain the stop can win.
	var inGame [2]signature
	for p, side := range sides {
		own := stops.seenBy(Player(p))
		for _, o := range side {
			if o = o.Neg(); stopsCancel(own, o) {
				inGame[p] |= o.signature().answered()
			}
		}
	}
	if !stops.IsInfinitesimal() {
		return inGame // a move in the probe would hand the opponent the hot game
	}
	// Each round settles the probes that are born a day later.
	for s := inGame; ; {
		left := inGame[Left] | s[Right].answered().reaching()
		right := inGame[Right] | left.answered().reaching()
		if left == s[Left] && right == s[Right] {
			return s
		}
		s = [2]signature{left, right}
	}
}

// stopsCancel reports whether Left's stops in g and in h add up to 0.
func stopsCancel(g, h Value) bool {
	if (g.left|h.left)&bigStop != 0 {
		return g.leftStop() == h.leftStop().Neg()
	}
	return g.left&^flagMask == -(h.left &^ flagMask)
}

// upStarSignature returns Left's signature of ups·^ + *star. Moving first, she wins
// such a game if it has an up, or is a nimber other than 0, or is v*.
func upStarSignature(ups int64, star uint64) (s signature) {
	const everyNimber signature = 0b1111
	for i := range int64(16) {
		var won signature // the four probes with one count of ups
		switch sum := ups + i%8*(1-i/8*2); {
		case sum > 0:
			won = everyNimber
		case sum == 0:
			won = everyNimber &^ (1 << star)
		case sum == -1:
			won = everyNimber & (1 << (star ^ 1))
		}
		s |= won << (4 * i)
	}
	return s
}

// bySignatures is [byWords] with a number plus a probe in place of a number.
// Neither game may be a number or have a big stop.
func bySignatures(g, h Value) verdict {
	gs, hs := &g.node().signatures, &h.node().signatures
	gLeft, hLeft := gs[g.left&secondSide], hs[h.left&secondSide]
	switch {
	case (g.left^h.right)&^flagMask == 0 && gLeft&^hs[h.right&secondSide] != 0,
		(h.left^g.right)&^flagMask == 0 && hLeft&^gs[g.right&secondSide] != 0:
		return wins
	case g.left&^flagMask == -(h.left&^flagMask) && hLeft.answered()&^gLeft != 0:
		return loses
	}
	return undecided
}
