package cgt

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestALargerCacheKeepsItsAnswers(t *testing.T) {
	var m outcomeCache
	m.resize(minCachedOutcomes)
	keys := make([]outcomeKey, 1000)
	for i := range keys {
		keys[i] = outcomeKey{uint64(1 + i), uint64(2000 - i), word(i) * wordOne}
		m.put(keys[i], i%3 == 0)
	}
	answers := func() map[int]bool {
		known := map[int]bool{}
		for i, k := range keys {
			if lost, ok := m.get(k); ok {
				known[i] = lost
			}
		}
		return known
	}
	before := answers()
	m.resize(4 * minCachedOutcomes)
	assert.Greater(t, len(before), len(keys)/2)
	assert.Equal(t, before, answers())
}
