package sweep

import (
	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/table"
	"github.com/cgt/cgt/thermo"
)

// cells are the parts of a row that depend on its value alone.
type cells struct {
	short       [shortTail]byte // the start of the tail
	tail        string          // all of the row after the position, or "" if the filters drop the row
	cold        bool            // too cold for the summary's hottest rows
	note        uint16          // its index among the originals, or 0
	of          cgt.Value
	value       string
	temperature cgt.Dyadic
}

const shortTail = 32

// size returns about how many bytes c takes. Its key keeps a canonical form alive too.
func (c *cells) size() int64 { return 5*entryCost + 2*int64(len(c.value)) }

// appendTail copies a fixed length where it can, since a copy of any length must branch on that.
func (c *cells) appendTail(dst []byte) []byte {
	if n := len(dst); len(c.tail) <= shortTail && cap(dst)-n >= shortTail {
		*(*[shortTail]byte)(dst[n : n+shortTail]) = c.short
		return dst[:n+len(c.tail)]
	}
	return append(dst, c.tail...)
}

// A cellCache holds the cells of recent values. Far more positions than values come up.
type cellCache struct {
	known   map[cgt.Value]*cells
	size    int64                   // roughly, in bytes
	recent  [1 << recentBits]*cells // some of those, by the hashes of their values
	dropped cells                   // for every value but the one that a sweep searches for
}

const recentBits = 14

// cacheRoom returns how many bytes the cache of cells may take, and the originals too.
func (s *Sweep) cacheRoom() int64 { return min(s.Memory/32, 128<<20) }

// cellsOf returns the cells of the rows that have the value v, or nil if they have not been made.
func (r *run) cellsOf(v *cgt.Value) *cells {
	if r.Value != nil && *v != *r.Value && (!r.Selection.UpToSign || *v != r.Value.Neg()) {
		return &r.cache.dropped
	}
	c := &r.cache.recent[table.RoughHash(v)>>(64-recentBits)]
	if *c == nil || (*c).of != *v {
		*c = r.cache.known[*v]
	}
	return *c
}

func (r *run) newCells(v cgt.Value) *cells {
	cache := &r.cache
	if cache.known == nil || cache.size > r.cacheRoom() {
		cache.known, cache.size = map[cgt.Value]*cells{}, 0
		clear(cache.recent[:])
	}
	t := thermo.Temperature(v)
	c := &cells{of: v, temperature: t}
	if (r.MinTemperature == nil || t.Cmp(*r.MinTemperature) >= 0) && (r.HotterThan == nil || t.Cmp(*r.HotterThan) > 0) {
		c.value = v.Text(r.Style)
		c.tail = r.layout.tail(c.value, t)
		copy(c.short[:], c.tail)
		r.summary.addValue(c.value)
	}
	cache.known[v] = c
	cache.size += c.size()
	return c
}
