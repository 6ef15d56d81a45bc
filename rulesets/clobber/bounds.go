package clobber

import "github.com/cgt/cgt"

// Bounds returns a very small number and its negative, as a [cgt.Bounder]. Every position is
// all-small, and so lies between all the negative numbers and all the positive ones
// (the lawnmower theorem). That settles at once a sum whose other parts favour a player.
func (Position) Bounds() (lo, hi cgt.Value, ok bool) {
	return small.Neg(), small, true
}

var small = cgt.Number(cgt.NewDyadic(1, 1<<20))
