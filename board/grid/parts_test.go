package grid_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/board/grid"
	"github.com/cgt/cgt/internal/hooks"
)

func parterOf[G cgt.Position[G]]() hooks.Parter[G] {
	return hooks.Bind[G, cgt.Player, cgt.Value](hooks.KeepValue).Parter
}

func TestAParterAgreesWithTheMethods(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	parter := parterOf[grid.Position[clobber]]()
	for range 200 {
		options := grid.Random(clobber{}, 1+r.IntN(16), 1+r.IntN(16), r.IntN).AppendOptions(nil, cgt.Left)
		want := []hooks.Part[grid.Position[clobber]]{{Note: 99}}
		for i, o := range options {
			for _, component := range o.AppendComponents(nil) {
				key, negated := component.Normalize()
				want = append(want, hooks.Part[grid.Position[clobber]]{Key: key, Note: uint32(7 + 2*i)})
				if negated {
					want[len(want)-1].Note--
				}
			}
		}
		got, done := parter(want[:1:1], options, 7, 2)
		require.Equal(t, len(options), done)
		require.True(t, slices.Equal(want, got))
	}
}

// unsplit is Clobber with no Split in its Spec.
type unsplit struct{ clobber }

func (unsplit) Spec() *grid.Spec { return &unsplitSpec }

var unsplitSpec = grid.Spec{Name: "unsplit", Symmetry: grid.Mirrors}

func TestThereIsNoParterWhereItCouldMissSomething(t *testing.T) {
	assert.NotNil(t, parterOf[stones]())
	assert.Nil(t, parterOf[grid.Position[unsplit]](), "a type that embeds it may split itself")
	assert.Nil(t, parterOf[grid.Position[declared]](), "each position may have another Spec")
}
