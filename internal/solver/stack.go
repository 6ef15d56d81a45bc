package solver

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"unsafe"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/hooks"
	"github.com/cgt/cgt/internal/table"
)

// A Position is a user's position, with its type hidden.
type Position interface {
	goType() reflect.Type
	newRuleset() *ruleset
	pushOn(s stack) int
}

// Bind hides the type of g.
func Bind[G cgt.Position[G]](g G) Position { return typedPosition[G]{g} }

type typedPosition[G cgt.Position[G]] struct{ g G }

func (typedPosition[G]) goType() reflect.Type { return reflect.TypeFor[G]() }
func (p typedPosition[G]) pushOn(s stack) int { return s.(*stackOf[G]).push(p.g) }

func (typedPosition[G]) newRuleset() *ruleset {
	hasher := table.NewHasher[G]()
	return &ruleset{
		partBytes: int(unsafe.Sizeof(partOf[G]{})),
		newStack: func() stack {
			s := &stackOf[G]{hasher: &hasher}
			s.Bind(hooks.KeepValue)
			if r, ok := any(&s.Receiver).(rater); ok {
				s.rate = r.Rate
			} else if s.Estimator != nil {
				s.rate = s.Estimator.Estimate
			}
			return s
		},
	}
}

// A ruleset is what one Solver knows of a type of position.
type ruleset struct {
	index     int // of its stack, in each worker
	partBytes int
	newStack  func() stack
}

// A stack holds the positions of one type that a worker has in hand. The search
// names them by their indices, so that a move that is never tried costs no allocation.
type stack interface {
	height() int
	truncate(height int)
	bytes() int64

	pushPart(p *part) int
	// pushOptions pushes p's options in position i, less those that a theorem rules out.
	pushOptions(i int, p cgt.Player) (from, to int)
	// pushComponents pushes the normalised components of position i, and appends them to dst.
	pushComponents(dst []component, i int) []component
	// pushReduced applies the theorem of position i, which then equals known plus the positions pushed.
	pushReduced(ctx context.Context, i int) (known cgt.Value, ok bool)

	// playOut says how p fares by moving first in position i, unless that takes more than so many nodes, and how many are left.
	playOut(i int, p cgt.Player, nodes int) (v verdict, left int)

	estimate(i int, p cgt.Player) (lead float64, ok bool)
	// addEstimates adds to the gain of each move the estimate of its option, if the ruleset has estimates.
	addEstimates(moves []move, p cgt.Player) bool
	countMoves(i int, p cgt.Player) int
	bounds(i int) (lo, hi cgt.Value, ok bool)
	isImpartial(i int) bool
	isLoopfree(i int) bool
	// hasSameOptions reports whether both players can move to the same positions.
	hasSameOptions(i int) bool
	text(i int) string

	// holds reports whether p, which is of this ruleset, is position i.
	holds(p *part, i int) bool
	newPart(i int) *part
}

// A component is a normalised position on a stack.
type component struct {
	hash    uint64
	index   int32
	negated bool
}

// A partOf is a part with its position. Every *part points to the start of one.
type partOf[G any] struct {
	part
	position G
}

func positionOf[G any](p *part) *G { return &(*partOf[G])(unsafe.Pointer(p)).position }

// rater is solve.Rater.
type rater interface{ Rate(p cgt.Player) float64 }

type stackOf[G cgt.Position[G]] struct {
	hooks.Hooks[G, cgt.Player, cgt.Value]
	rate   func(cgt.Player) float64 // of the receiver: its Rate, or else its Estimate, or else nil
	items  []G
	parts  []hooks.Part[G] // a buffer
	hasher *table.Hasher[G]
}

func (s *stackOf[G]) height() int         { return len(s.items) }
func (s *stackOf[G]) truncate(height int) { s.items = s.items[:height] }
func (s *stackOf[G]) bytes() int64        { return int64(len(s.items)) * int64(unsafe.Sizeof(s.Receiver)) }

func (s *stackOf[G]) push(g G) int {
	s.items = append(s.items, g)
	return len(s.items) - 1
}

// spare returns the room above the stack, for a user's method to append to.
func (s *stackOf[G]) spare() []G {
	if cap(s.items)-len(s.items) < 64 {
		s.items = slices.Grow(s.items, 256)
	}
	return s.items[len(s.items):]
}

func (s *stackOf[G]) pushPart(p *part) int { return s.push(*positionOf[G](p)) }

func (s *stackOf[G]) pushOptions(i int, p cgt.Player) (from, to int) {
	from = len(s.items)
	s.pushAll(s.Candidates(s.spare(), s.items[i], p))
	return from, len(s.items)
}

// pushAll pushes what a user's method has appended to the spare room. That is in place already, unless it was too much.
func (s *stackOf[G]) pushAll(positions []G) {
	if n := len(s.items); len(positions) > 0 && n+len(positions) <= cap(s.items) && &positions[0] == &s.items[:n+1][n] {
		s.items = s.items[:n+len(positions)]
	} else {
		s.items = append(s.items, positions...)
	}
}

func (s *stackOf[G]) pushComponents(dst []component, i int) []component {
	if s.Parter != nil {
		var done int
		if s.parts, done = s.Parter(s.parts[:0], s.items[i:i+1], 0, 0); done == 1 {
			for n := range s.parts {
				p := &s.parts[n]
				dst = append(dst, component{s.hasher.Hash(&p.Key), int32(len(s.items)), p.Note != 0})
				s.items = append(s.items, p.Key)
			}
			return dst
		}
	}
	for _, g := range s.Components(s.spare(), s.items[i]) {
		key, negated := s.Normalize(g)
		index := s.push(key)
		dst = append(dst, component{s.hasher.Hash(&s.items[index]), int32(index), negated})
	}
	return dst
}

func (s *stackOf[G]) pushReduced(ctx context.Context, i int) (cgt.Value, bool) {
	known, rest, ok := s.Reduce(ctx, s.spare(), s.items[i])
	if ok {
		s.pushAll(rest)
	}
	return known, ok
}

func (s *stackOf[G]) playOut(i int, p cgt.Player, nodes int) (v verdict, left int) {
	if nodes == 0 {
		return undecided, 0
	}
	from, to := s.pushOptions(i, p)
	reply, left := wins, nodes-1
	for option := from; option < to && reply == wins; option++ {
		reply, left = s.playOut(option, p.Opponent(), left)
	}
	s.truncate(from)
	return reply.opposite(), left
}

func (s *stackOf[G]) estimate(i int, p cgt.Player) (float64, bool) {
	if s.rate == nil {
		return 0, false
	}
	s.Receiver = s.items[i]
	return s.rate(p), true
}

func (s *stackOf[G]) addEstimates(moves []move, p cgt.Player) bool {
	if s.rate == nil {
		return false
	}
	for i := range moves {
		s.Receiver = s.items[moves[i].index]
		moves[i].gain += clamped(s.rate(p))
	}
	return true
}

func (s *stackOf[G]) countMoves(i int, p cgt.Player) int {
	return len(s.items[i].AppendOptions(s.spare(), p))
}

func (s *stackOf[G]) bounds(i int) (lo, hi cgt.Value, ok bool) {
	if s.Bounder == nil {
		return lo, hi, false
	}
	s.Receiver = s.items[i]
	return s.Bounder.Bounds()
}

func (s *stackOf[G]) isLoopfree(i int) bool { return s.IsLoopfree(s.items[i]) }

func (s *stackOf[G]) isImpartial(i int) bool { return s.IsImpartial(s.items[i]) }

func (s *stackOf[G]) hasSameOptions(i int) bool {
	movers := map[G]int{}
	for _, p := range cgt.Players() {
		for _, o := range s.items[i].AppendOptions(nil, p) {
			movers[o] |= 1 << p
		}
	}
	for _, both := range movers {
		if both != 1<<cgt.Left|1<<cgt.Right {
			return false
		}
	}
	return true
}

func (s *stackOf[G]) text(i int) string { return fmt.Sprint(s.items[i]) }

func (s *stackOf[G]) holds(p *part, i int) bool { return *positionOf[G](p) == s.items[i] }
func (s *stackOf[G]) newPart(i int) *part       { return &(&partOf[G]{position: s.items[i]}).part }
