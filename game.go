package cgt

import "context"

// A Player is one of the two sides, [Left] or [Right]. Throughout this module,
// any other number counts as Right.
type Player uint8

// The two players. Left likes positive values and Right negative ones.
const (
	Left Player = iota
	Right
)

// Players returns Left and Right, so that what holds for both can be written once, in a loop.
func Players() [2]Player { return [2]Player{Left, Right} }

// Opponent returns the other player.
func (p Player) Opponent() Player { return min(p, Right) ^ 1 }

// String returns "Left" or "Right".
func (p Player) String() string {
	if p == Left {
		return "Left"
	}
	return "Right"
}

// A Game is a position with rules. G is the position's own type.
//
// AppendOptions appends to dst the position after each legal move of p, and
// returns the extended slice. It must leave the elements already in dst alone,
// must not keep dst, and must give the same options every time.
type Game[G any] interface {
	AppendOptions(dst []G, p Player) []G
}

// A Position is a [Game] that can be told from others with ==, so that its
// value is worked out only once. Use [Adapt] for a type that holds slices or maps.
type Position[G any] interface {
	comparable
	Game[G]
}

// A Splitter is a position that may fall into independent parts, which are far
// cheaper to evaluate one by one than together.
//
// AppendComponents appends parts whose sum has the same game tree as the
// position: the position itself if it does not split. Parts in which nobody can
// move may be left out.
type Splitter[G any] interface {
	AppendComponents(dst []G) []G
}

// A Normalizer is a position with symmetries.
//
// Normalize returns one chosen member of the set of positions that have the
// same game tree. If negated is true, g has that tree with the players swapped.
type Normalizer[G any] interface {
	Normalize() (g G, negated bool)
}

// A Reducer is a position about whose value a theorem is known.
//
// If ok is true, the position is worth known plus the parts that Reduce
// appended to dst, each of which must be simpler than the position itself.
// If ok is false, the position is evaluated by its moves.
type Reducer[G any] interface {
	Reduce(dst []G) (known Value, rest []G, ok bool)
}

// A ContextReducer is a [Reducer] whose theorem can take long to apply, or fail.
//
// An [Evaluator] calls ReduceContext in place of Reduce, with a context that ends
// when the evaluation should, and passes on any error.
type ContextReducer[G any] interface {
	Reducer[G]
	ReduceContext(ctx context.Context, dst []G) (known Value, rest []G, ok bool, err error)
}

// A Pruner is a position in which a theorem rules out some moves.
//
// AppendCandidates appends some of p's options. It may leave out any whose
// absence does not change the position's value, such as a move that is no
// better than one it lists.
type Pruner[G any] interface {
	AppendCandidates(dst []G, p Player) []G
}

// An Estimator is a position that can guess how good it is. The guess only sets
// the order in which moves are tried, so a poor one costs time but changes no value.
//
// Estimate returns about how many moves p is ahead, having just moved here. The
// evaluator calls it on normalised components, and adds the guesses for those of a
// move. Package solve also calls it on whole options, neither split nor normalised.
//
// The evaluator searches an Estimator as it does a position that is [Loopfree], where
// its own guess is to count the moves of each player. But it searches an Estimator
// always, whether that pays or not, so measure it. Much of the game is never visited,
// and a cycle there goes unreported; [WithRulesOnly] finds it.
//
// A type whose guess suits only some positions can add the method Estimates() bool.
// Asked for the value of one that reports false, the evaluator searches only while that pays.
// If the zero value reports false, the type is no Estimator at all, which suits a generic type.
// Estimates is not asked of a position that is a pointer or an interface.
type Estimator interface {
	Estimate(p Player) float64
}

// A Bounder is a position whose value a theorem confines, without search.
//
// If ok is true, lo ≤ G ≤ hi as games, and so in every sum. Close bounds let a
// search for the winner end a line of play long before the game does. The evaluator
// uses them where it searches: see [Loopfree].
type Bounder interface {
	Bounds() (lo, hi Value, ok bool)
}

// An Impartial is a position that may know that its value is a nimber.
//
// Impartial reports whether both players have the same options, here and in every
// position that can follow. Only Left's are then listed, and the value is found
// by the mex rule.
type Impartial interface {
	Impartial() bool
}

// A Loopfree is a position that may know that play from it never repeats.
//
// If Loopfree reports true, the evaluator need not visit every position to look for
// a cycle. It then finds the values of the best moves alone, and proves by search
// that the others do not matter. Where values are simple that is often ten or a
// hundred times quicker. Where it sees no gain, the evaluator stops searching.
type Loopfree interface {
	Loopfree() bool
}

// A MoveNamer is a position whose moves have short names, such as "c3", "b2-b3" or "0-2".
//
// MoveName names p's move to the option to. Naming a move by its result spares a
// second move generator. Moves of one player to different options must have
// different names.
type MoveNamer[G any] interface {
	MoveName(p Player, to G) string
}
