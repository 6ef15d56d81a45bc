// Package engine finds the values of positions from their rules. It is what
// stands behind cgt.Evaluator.
//
// It knows nothing of values but what an [Algebra] tells it. Its type parameters
// are the position G, the player P, which is always cgt.Player, and the value V.
//
// An [Evaluator] owns the transposition table (transposition.go) and a budget of
// memory (budget.go). For each call it sends out a team of workers (team.go, sums.go), and
// each worker has three parts:
//
//   - a batch takes the positions that the caller gave (batch.go, components.go);
//   - a walker evaluates a position from all of its options, depth first (walk.go,
//     impartial.go), and watches its line of play for cycles and limits (path.go);
//   - a searcher evaluates a position from a few of its options (lazy.go), and
//     proves that the others do not matter by finding who wins (search.go, moves.go,
//     order.go). It stands back where that does not pay (payoff.go, climate.go).
//
// The walker and the searcher call each other. Errors travel by package halt.
//
// Generic code is compiled in the user's package. There the compiler can inline a
// function of an internal package only if that is generic too, or if package cgt
// happens to inline it. So the small types of the inner loops take the parameter G
// even where they have no other use for it, and TestInlining keeps watch.
package engine

import (
	"github.com/cgt/cgt/internal/halt"
	"github.com/cgt/cgt/internal/hooks"
)

// An Algebra is one goroutine's arithmetic of the values V, where == is equality
// and the zero value is the game with no moves. Its methods may end the call
// through package halt.
type Algebra[V any] interface {
	// Fork returns an Algebra for another goroutine, which may share caches with this one.
	Fork() Algebra[V]
	// Begin and End enclose a call. In between, long work stops when the poller says so, and
	// the memory of new values is charged to the meter.
	Begin(poller halt.Poller, meter *Meter)
	End()

	Add(v, w V) V
	Neg(v V) V
	// Simplify returns the value of the game that has these options, each as its own
	// player sees it: Right's are negated. It may reorder them.
	Simplify(left, right []V) V
	// Mex is Simplify for a game in which both players have the same options. It
	// reports false if one of them is not the value of an impartial game.
	Mex(options []V) (V, bool)
}

// An Ordered is an [Algebra] of normal play, in which values can be compared.
// Positions are searched only if their algebra is one.
type Ordered[V any] interface {
	Algebra[V]
	// Loses reports whether Left loses v + w when she moves first: v + w ≤ 0.
	Loses(v, w V) bool
	// AddNumber returns v + w if either is a number, which takes no play.
	AddNumber(v, w V) (sum V, ok bool)
	IsNumber(v V) bool
	// Nimber returns *n, and AsNimber the n for which v is *n, if there is one.
	Nimber(n uint64) V
	AsNimber(v V) (n uint64, ok bool)
	// IsLarge reports whether v has too many options, or too long numbers, to be played out.
	IsLarge(v V) bool
	// Height returns how many moves deep v is, down to numbers, ups and nimbers.
	Height(v V) int
	// IsIntricate reports whether some value has taken thousands of comparisons to simplify.
	IsIntricate() bool
	// AppendOptions appends Left's options in v, which is not large.
	AppendOptions(dst []V, v V) []V
	// Stops returns about Left's and Right's stops in v. They only guide the order of moves.
	Stops(v V) (left, right float64)
}

// A Config says how an [Evaluator] works.
type Config[G hooks.Position[G, P], P hooks.Player, V comparable] struct {
	Settings
	// Bind binds the optional methods of G that may be used. It is called for each worker.
	Bind func(*hooks.Hooks[G, P, V])
	// NewAlgebra returns an Algebra with empty caches. It is called each time the evaluator forgets.
	NewAlgebra func() Algebra[V]
}

// Settings are the choices that package cgt documents under the same names.
type Settings struct {
	Workers      int
	MaxPositions int
	MaxMemory    int64
	MaxDepth     int
	Progress     func(Usage) // or nil
}
