package domineering

import (
	"context"
	"math/bits"
	"sync"
	"sync/atomic"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/text"
	"github.com/cgt/cgt/thermo"
)

// The band bound. No domino of Right's lies in two rows. So if Left ties one hand, and never plays
// across certain lines between rows, the board falls into bands of one or two rows, and G is at
// least their sum. She first takes out her safe slots, by the theorem of safe moves, so that no line
// cuts them.
//
// A band of one row is an integer. One of two rows is small enough to evaluate, but the sum of several
// such values is too costly to find. So each is replaced by a lesser game of a simple kind: a number plus
// some switches ±t, where ±0 is *. Little is lost, as most bands are just that:
//
//	...   is {2 | −1/2} = 3/4 ± 5/4        ......   is {* | −2*} = −1 ± 1 + *
//	...                                    ###...
//
// Such games add at once, since equal switches cancel. Of all the ways to cut the board, Left picks
// the one whose sum has the greatest number.

const (
	// maxBand is the length of the longest band, whose value takes some milliseconds.
	maxBand = 12
	// maxSquares is the area of the largest board, on which a lead still fits a switchSum.
	maxSquares = 128
	// bandBytes is what the values of bands may take.
	bandBytes = 2 << 20
	// switchKinds is how many switches are used, from ±0 up in steps of switchStep.
	switchKinds, switchStep = 12, move / 8
)

// A switchSum is a number plus some switches. Its high half is the number, in units of which
// a move has 256, and its low half has a bit for each switch. So 3/4 ± 5/4 + * is 0x00c0_0401.
type switchSum int32

func newSwitchSum(number int, switches uint16) switchSum {
	return switchSum(number)<<16 | switchSum(switches)
}

func (a switchSum) number() int      { return int(a >> 16) }
func (a switchSum) switches() uint16 { return uint16(a) }

// plus ignores any bit of b between its switches and its number.
func (a switchSum) plus(b switchSum) switchSum { return (a + b&^0xffff) ^ b&(1<<switchKinds-1) }

// value returns the game a.
func (a switchSum) value() cgt.Value {
	slot := &switchValues[a.switches()%(1<<switchKinds)]
	switches := slot.Load()
	if switches == nil {
		switches = new(cgt.Value)
		for kind := range switchKinds {
			*switches = switches.Add(switchOf(kind).Times(int64(a.switches() >> kind & 1)))
		}
		slot.Store(switches)
	}
	return switches.Add(moves(a.number()))
}

// switchValues holds the sums of switches that have been asked for.
var switchValues [1 << switchKinds]atomic.Pointer[cgt.Value]

// switchOf returns ±t, where t is kind steps.
func switchOf(kind int) cgt.Value {
	t := moves(kind * switchStep)
	return cgt.New([]cgt.Value{t}, []cgt.Value{t.Neg()})
}

// bandBound returns a game that is at most a board of these rows, on which Left is apart moves ahead with every line cut.
func bandBound(rows []uint16, apart int) cgt.Value {
	// The greatest gains of the rows so far, without the last and with it.
	var before, sum switchSum
	for i, row := range rows[1:] {
		before, sum = sum, max(sum, before.plus(band{rows[i], row}.gain()))
	}
	return sum.plus(newSwitchSum(apart*move, 0)).value()
}

// A band is two rows, with a bit for each empty square.
type band struct{ top, bottom uint16 }

// gains holds the bands that were met lately: in each word a band, and then its gain. Those of up to 9 columns never collide.
var gains [1 << 18]atomic.Uint64

// gain returns at most what b is worth beyond its two rows apart.
func (b band) gain() switchSum {
	key := uint64(b.top)<<16 | uint64(b.bottom)
	slot := &gains[(uint(b.top)<<9^uint(b.bottom))%uint(len(gains))]
	if word := slot.Load(); word>>32 == key {
		return switchSum(word)
	}
	gain := b.findGain()
	slot.Store(key<<32 | uint64(uint32(gain)))
	return gain
}

// findGain parts b at the first place that no domino of Right's crosses, and evaluates it if there is none.
func (b band) findGain() switchSum {
	if b.top&b.bottom == 0 {
		return 0
	}
	start := bits.TrailingZeros16(b.top | b.bottom)
	top, bottom := b.top>>start, b.bottom>>start
	length := 1 + bits.TrailingZeros16(^(top&(top>>1) | bottom&(bottom>>1)))
	head, tail := band{top & (1<<length - 1), bottom & (1<<length - 1)}, band{top >> length, bottom >> length}
	if head != b {
		return head.gain().plus(tail.gain())
	}
	v, err := b.value(length)
	if err != nil {
		return 0 // which holds of any band
	}
	dominoes := func(row uint16) int { return bits.OnesCount64(side{uint64(row & (row >> 1)), 1}.packed()) }
	return switchSumBelow(v.Add(cgt.Int(dominoes(top) + dominoes(bottom))))
}

var bandEvaluator = sync.OnceValue(func() *cgt.Evaluator[Position] {
	return cgt.NewEvaluator[Position](cgt.WithWorkers(1), cgt.WithMaxMemory(bandBytes))
})

// value returns the value of b, which has the given length.
func (b band) value(length int) (cgt.Value, error) {
	rows := [][]Cell{make([]Cell, length), make([]Cell, length)}
	for i := range length {
		rows[0][i], rows[1][i] = listed[^b.top>>i&1], listed[^b.bottom>>i&1]
	}
	return bandEvaluator().Simplify(context.Background(), text.Must(New(rows)))
}

// switchSumBelow returns a switchSum that is at most v, with as great a number as it finds. v must be at least 0.
// It cancels what is hottest in v by a switch as hot, then what is hottest in the remainder, and so on.
func switchSumBelow(v cgt.Value) (best switchSum) {
	for switches := uint16(0); ; {
		// v is now the remainder. It is greater than any number below its Right stop.
		sum := newSwitchSum(int(v.Stop(cgt.Right).Float64()*move), switches)
		switch stop := moves(sum.number()); {
		case stop.LessEq(v):
		case stop.Add(cgt.Star()).LessEq(v):
			sum = sum.plus(newSwitchSum(0, 1))
		default:
			sum = sum.plus(newSwitchSum(-1, 0))
		}
		if sum.number() > best.number() {
			best = sum
		}
		kind := min(int(thermo.Temperature(v).Float64()*move/switchStep), switchKinds-1)
		if kind <= 0 || switches>>kind&1 != 0 {
			return best
		}
		v, switches = v.Add(switchOf(kind)), switches|1<<kind
	}
}
