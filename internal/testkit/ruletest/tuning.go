package ruletest

import (
	"maps"
	"slices"
	"testing"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/hooks"
)

// testTuning holds each quick way of a [hooks.Tuning] to the methods that it stands for.
func (r Grid[P]) testTuning(t *testing.T) {
	tuning := hooks.Bind[P, cgt.Player, cgt.Value](hooks.KeepValue).Tuning
	r.eachShape(Sizes(Small+" 2x2 4x4 5x4 5x5 7x3 6x8 9x9 12x11"), func(_ Plain, g P) {
		positions := g.AppendOptions([]P{g}, cgt.Right)
		want, ends := []hooks.Part[P]{{Note: 99}}, []int{1}
		for i, o := range positions {
			components := o.AppendComponents(nil)
			if tuning.Split != nil && !slices.Equal(components, tuning.Split(nil, &o)) {
				t.Fatalf("Split differs from AppendComponents on %v", o)
			}
			for _, c := range components {
				key, negated := c.Normalize()
				if n := g; tuning.SetNormal != nil && (tuning.SetNormal(&n, &c) != negated || n != key) {
					t.Fatalf("SetNormal differs from Normalize on %v", c)
				}
				if want = append(want, hooks.Part[P]{Key: key, Note: uint32(7 + 2*i)}); negated {
					want[len(want)-1].Note--
				}
			}
			ends = append(ends, len(want))
		}
		if tuning.Parter == nil {
			return
		}
		got, done := tuning.Parter(want[:1:1], positions, 7, 2)
		if rows, cols := g.Size(); done < len(positions) && max(rows, cols) <= 8 {
			t.Fatalf("the Parter stops at %v", positions[done])
		}
		if !slices.Equal(want[:ends[done]], got) {
			t.Fatalf("the Parter differs from the methods on %v or its options", g)
		}
	})
}

// IsSearched reports whether a new evaluator searches g, and so leaves some of the positions
// that it visits without a value. It fails unless the value of g is that of the bare rules.
func IsSearched[G cgt.Position[G]](t *testing.T, g G) bool {
	t.Helper()
	var e cgt.Evaluator[G]
	got, err := e.Simplify(t.Context(), g)
	want, bareErr := cgt.Simplify(g, cgt.WithRulesOnly())
	if got != want || err != nil || bareErr != nil {
		t.Fatalf("%v is worth %v, %v; by the bare rules %v, %v", g, got, err, want, bareErr)
	}
	return len(maps.Collect(e.All())) < e.Stats().Positions
}
