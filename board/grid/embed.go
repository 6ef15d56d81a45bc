package grid

import (
	"math/rand/v2"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/alike"
)

// Embedded lets a ruleset declare a position type P of its own, so as to give it more methods:
//
//	type Position struct{ grid.Embedded[Position, rules] }
//
// P then has every method of [Position], and those that take or return positions do so as P.
// It must have no other field, or they panic. [RulesetOf] takes it to the command.
//
// Declare splits and symmetries in the [Spec]. Where that has both, the evaluator and the
// solver may use them in place of an AppendComponents or a Normalize of P's own.
type Embedded[P any, R Rules] struct{ Position[R] }

// AppendOptions is [Position.AppendOptions].
func (g Embedded[P, R]) AppendOptions(dst []P, p cgt.Player) []P {
	return alike.Slice[P](g.Position.AppendOptions(alike.Slice[Position[R]](dst), p))
}

// AppendCandidates is [Position.AppendCandidates].
func (g Embedded[P, R]) AppendCandidates(dst []P, p cgt.Player) []P {
	return alike.Slice[P](g.Position.AppendCandidates(alike.Slice[Position[R]](dst), p))
}

// AppendComponents is [Position.AppendComponents].
func (g Embedded[P, R]) AppendComponents(dst []P) []P {
	return alike.Slice[P](g.Position.AppendComponents(alike.Slice[Position[R]](dst)))
}

// Normalize is [Position.Normalize].
func (g Embedded[P, R]) Normalize() (n P, negated bool) {
	g.Position, negated = g.Position.Normalize()
	return alike.As[P](g), negated
}

// Reduce is [Position.Reduce].
func (g Embedded[P, R]) Reduce(dst []P) (known cgt.Value, rest []P, ok bool) {
	known, parts, ok := g.Position.Reduce(alike.Slice[Position[R]](dst))
	return known, alike.Slice[P](parts), ok
}

// MoveName is [Position.MoveName].
func (g Embedded[P, R]) MoveName(p cgt.Player, to P) string {
	return g.Position.MoveName(p, alike.As[Position[R]](to))
}

// Equal reports whether g and h are the same position, as == does.
func (g Embedded[P, R]) Equal(h P) bool { return g.Position == alike.As[Position[R]](h) }

// Vary is [Position.Vary].
func (g Embedded[P, R]) Vary(r *rand.Rand) P { return alike.As[P](g.Position.Vary(r)) }

// Cycle is [Position.Cycle].
func (g Embedded[P, R]) Cycle(row, col int) P { return alike.As[P](g.Position.Cycle(row, col)) }
