package domineering

import "github.com/cgt/cgt"

// CountingBounds lets the tests check that theorem on boards where Bounds would use the other.
func (g Position) CountingBounds() (lo, hi cgt.Value, ok bool) { return g.countingBounds() }

// BandBounds is the general code, also on boards where Bounds would use that for a tile.
func (g Position) BandBounds() (lo, hi cgt.Value, ok bool) { return g.bandBounds() }

// ForgetBands puts the bands as they are in a new process, and returns how many positions they had taken.
func ForgetBands() (positions int) {
	positions = bandEvaluator().Stats().Positions
	bandEvaluator().Reset()
	for i := range gains {
		gains[i].Store(0)
	}
	for i := range tileGains {
		tileGains[i].Store(0)
	}
	return positions
}
