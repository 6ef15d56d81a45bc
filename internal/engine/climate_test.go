package engine

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheClimateFollowsTheSearchesOfLate(t *testing.T) {
	var c climate[int]
	after := func(numbers, others int) [2]bool {
		for range 1000 {
			for range numbers {
				c.countNumber()
			}
			for range others {
				c.countOther()
			}
		}
		return [2]bool{c.isCold(), c.isWarm()}
	}
	assert.Equal(t, [2]bool{false, false}, after(0, 0), "at the start")
	assert.Equal(t, [2]bool{true, false}, after(900, 100), "in a long race")
	assert.Equal(t, [2]bool{false, true}, after(1, 1), "soon after it")
	assert.Equal(t, [2]bool{true, false}, after(9, 1), "in the next")
}
