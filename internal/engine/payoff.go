package engine

import (
	"errors"
	"math"

	"github.com/cgt/cgt/internal/halt"
)

// This file decides whether searching pays.
//
// A search gains by the positions that it never visits. It loses by visiting others
// again and again, each time beside another value, where one evaluation would have
// answered every question. The first happens where values are simple, and the second
// where they are intricate, as on a long strip of NoGo. Nothing tells which in advance.

// A payoff is an account of the gain less the loss, of late. When it runs out there
// is a pause, in which positions are evaluated from all of their options. Each pause
// is twice as long as the one before, unless searching has done well in between.
//
// It counts events and never time, so that one worker always does the same work.
type payoff[G any] struct {
	// trusted is for a root that is an Estimator, which never pauses. Its author has seen that searching
	// pays, as it does in Clobber in spite of many repeats.
	trusted   bool
	balance   int
	pause     int // how many more positions are to be evaluated before the next search
	nextPause int
	// repeats is how many more searches may be of a position that was searched before. They add
	// nothing to the table, so without a bound the limit on positions could take 64 times as long to reach.
	repeats int
}

// A search loses 1 for each earlier one of its position. In all, that comes to less
// than 1 for each unseen option in the positions that gain by searching, and to 5 or more
// in the positions of NoGo that do not. The balance starts low, so that those lose little.
const (
	gainPerUnseen     = 1
	lossPerWrongGuess = 32
	openingBalance    = 300
	laterBalance      = 100 // after a pause
	maxBalance        = 32_000

	// Pauses are counted in positions.
	openingPause = 2000
	firstPause   = 4000

	// A call may repeat this many searches for each position that the table may hold, or else minRepeats.
	repeatsPerPosition = 3
	minRepeats         = 1 << 14
)

// reset begins a call with a pause, as a small game is quicker to evaluate than to search.
func (p *payoff[G]) reset(maxPositions int) {
	p.balance, p.pause, p.nextPause = openingBalance, openingPause, firstPause
	p.repeats = max(minRepeats, repeatsPerPosition*min(maxPositions, math.MaxInt/repeatsPerPosition))
}

func (p *payoff[G]) isPaused() bool { return p.pause > 0 && !p.trusted || p.repeats <= 0 }

// countUnseen notes options that are not in the table, which a search may never have to visit.
func (p *payoff[G]) countUnseen(n int) {
	if p.balance += n * gainPerUnseen; p.balance > maxBalance {
		p.balance, p.nextPause = maxBalance, firstPause
	}
}

// countSearch notes a search of a position that has been searched that many times before.
func (p *payoff[G]) countSearch(earlier int) {
	p.repeats -= min(earlier, 1)
	p.lose(earlier)
}

// countWrongGuess notes a position that searches did not show to have a simple value.
func (p *payoff[G]) countWrongGuess() { p.lose(lossPerWrongGuess) }

func (p *payoff[G]) lose(n int) {
	if p.balance -= n; p.balance < 0 {
		p.balance, p.pause, p.nextPause = laterBalance, p.nextPause, min(2*p.nextPause, 1<<29)
	}
}

// countValue notes that a position was evaluated from all of its options. At the end of a
// pause it starts the root again, as a search may have no need of the positions on the path.
func (p *payoff[G]) countValue() {
	if p.pause > 0 && !p.trusted {
		if p.pause--; p.pause == 0 {
			halt.With(errStartAgain)
		}
	}
}

// errStartAgain unwinds a walker as far as [walker.valueOfRoot].
var errStartAgain = errors.New("the pause is over")
