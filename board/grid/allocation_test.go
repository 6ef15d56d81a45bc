package grid_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/board/grid"
)

// Each run is a new game, so that no board has been seen before.
func TestBoardsOfUpTo128SquaresAllocateNothing(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	options, parts := make([]grid.Position[clobber], 0, 512), make([]grid.Position[clobber], 0, 64)
	for _, text := range []string{"((xo)^4|)^8", "((xo)^5|)^10", "((xo)^5x|)^11", "((xo)^8|)^8", "((xo)^4|)^16", "((xo)^32|)^2", "(xo)^64"} {
		start := grid.MustParse(clobber{}, text)
		play := func() {
			for g, p := start, cgt.Left; ; p = p.Opponent() {
				if options = g.AppendOptions(options[:0], p); len(options) == 0 {
					return
				}
				g = options[r.IntN(len(options))]
				for _, part := range g.AppendComponents(parts) {
					part.Normalize()
				}
			}
		}
		// The geometry of each size is made once, and a rare size of part does not count in the mean.
		for range 100 {
			play()
		}
		assert.Zero(t, testing.AllocsPerRun(20, play), text)
	}
}

func TestALargeBoardAllocatesNothingForAPatternThatIsInUse(t *testing.T) {
	for _, text := range []string{"((xo)^6|)^12", "((xo)^8|)^16"} {
		g := grid.MustParse(clobber{}, text)
		kept := g.AppendOptions(nil, cgt.Left)
		again := make([]grid.Position[clobber], 0, len(kept))
		assert.Zero(t, testing.AllocsPerRun(1, func() { again = g.AppendOptions(again[:0], cgt.Left) }), text)
		assert.Equal(t, kept, again)
	}
}
