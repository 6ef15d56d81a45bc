package toadsandfrogs

import (
	"math/bits"

	"github.com/cgt/cgt"
)

// Estimate rates the strip for player, as a [cgt.Estimator]. It favours having more moves than the
// opponent, free moves for creatures that have passed every enemy, and pairs that cannot be jumped.
// A strip that does not fit a machine word is rated 0. The formula may change from one release to the next.
func (p Position) Estimate(player cgt.Player) float64 {
	w, ok := p.seenBy(player).word()
	if !ok {
		return 0
	}
	count := bits.OnesCount64
	passed, _ := w.terminal()
	moves, free := count(w.movableToads())-count(w.movableFrogs()), stepsAhead(passed, w.empty)
	walls, mingled := count(w.toads&(w.toads>>1)&(w.frogs>>2)), count(w.toads&-(w.frogs&-w.frogs))
	return 0.3*float64(moves) + 0.25*float64(free) + 0.15*float64(walls-mingled)
}

// Rate is Estimate for package solve, as a Rater. It also favours the strips that keep a search small, whoever
// they suit: those where creatures block each other for good, and those where few have jumped, as each jump
// multiplies the orders in which they can stand. The formula may change from one release to the next.
func (p Position) Rate(player cgt.Player) float64 {
	w, ok := p.word()
	if !ok {
		return 0
	}
	toadPairs, frogPairs := w.toads&(w.toads>>1), w.frogs&(w.frogs>>1)
	jumpsToCome, blocks := stepsAhead(w.toads, w.frogs), bits.OnesCount64(toadPairs&(frogPairs>>2))
	return p.Estimate(player) + 0.3*float64(jumpsToCome) + 0.5*float64(blocks)
}
