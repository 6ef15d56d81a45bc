package cgt_test

// Where values are intricate, workers share out the sums of the parts of options.

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/rulesets/snort"
)

// A snortPath is a path of Snort, each of whose ends may be closed to a player.
type snortPath struct {
	vertices int
	closed   [2][2]bool // by end and player
}

// twoPaths is what a move leaves of a path. Its moves are asked for only when the second is empty.
type twoPaths [2]snortPath

func (g twoPaths) AppendOptions(dst []twoPaths, p cgt.Player) []twoPaths {
	path := g[0]
	for i := range path.vertices {
		if i == 0 && path.closed[0][p] || i == path.vertices-1 && path.closed[1][p] {
			continue
		}
		var beside [2]bool
		beside[p.Opponent()] = true
		dst = append(dst, twoPaths{{i, [2][2]bool{path.closed[0], beside}}, {path.vertices - 1 - i, [2][2]bool{beside, path.closed[1]}}})
	}
	return dst
}

func (g twoPaths) AppendComponents(dst []twoPaths) []twoPaths {
	return append(dst, twoPaths{g[0]}, twoPaths{g[1]})
}

func TestWorkersShareTheSumsOfIntricateValues(t *testing.T) {
	path := snort.MustParse("path(20)")
	want, err := cgt.Simplify(path)
	require.NoError(t, err)
	forWorkers(t, func(t *testing.T, workers cgt.Setting) {
		searched, err := cgt.Simplify(path, workers)
		require.NoError(t, err)
		plain, err := cgt.Simplify(twoPaths{{vertices: 20}}, workers)
		require.NoError(t, err)
		assert.Equal(t, [2]cgt.Value{want, want}, [2]cgt.Value{searched, plain})
	})
}
