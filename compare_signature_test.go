package cgt

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// The bit tricks on signatures must say what the probes' canonical forms say.
func TestSignatureBitsMatchTheProbes(t *testing.T) {
	var probes [64]Value
	for i := range 32 {
		probes[i] = Up().Times(int64(i / 4)).Add(Nimber(uint64(i % 4)))
		probes[32+i] = probes[i].Neg()
	}
	where := func(holds func(Value) bool) (s signature) {
		for i, probe := range probes {
			if holds(probe) {
				s |= 1 << i
			}
		}
		return s
	}
	assert.Equal(t, where(Value.winsFirst), ofNumber)
	assert.Equal(t, signature(0x0000001d_fffffffd), Star().signature(), "the example on the type")
	for ups := int64(-10); ups <= 10; ups++ {
		for star := range uint64(6) {
			g := Up().Times(ups).Add(Nimber(star))
			assert.Equal(t, where(func(probe Value) bool { return g.Add(probe).winsFirst() }), g.signature(), g)
		}
	}
	for _, target := range probes {
		only := where(target.Equal)
		assert.Equal(t, where(func(v Value) bool { return v != target.Neg() }), only.answered())
		assert.Equal(t, where(func(v Value) bool {
			for o := range v.Options(Left) {
				if o == target {
					return true
				}
			}
			return false
		}), only.reaching(), target)
	}
}
