package solver

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"unsafe"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/brief"
	"github.com/cgt/cgt/internal/deep"
	"github.com/cgt/cgt/internal/halt"
)

const (
	// maxDepth is the longest line of play, as in the default of cgt.WithMaxDepth.
	maxDepth = 250_000
	// longLine is the number of moves from which a line of play is suspected of going round a cycle.
	longLine = 1 << 10
	// pollEvery is how much work is done between looks at the context and the limits.
	pollEvery = 256
	// minStackBytes is what the options along one line of play may take, however small the budget.
	minStackBytes = 64 << 20

	unlimited = math.MaxInt64
	noCutOff  = math.MaxInt
)

// errOutOfWork ends a search that was allowed only so much work.
var errOutOfWork = errors.New("out of work")

// A worker searches on one goroutine, depth first. Its lists are used again and again.
type worker struct {
	solver *Solver
	ctx    context.Context
	pairs  pairCache
	lastID uint64

	// The stacks hold what belongs to each state on the path.
	path      []frame
	stacks    []stack // by ruleset
	heights   []int   // of each stack, at each mark
	terms     []term
	moves     []move
	depth     int // of the recursion
	partMoves int // how many moves along the path were made in parts

	// Scratch lists.
	components []component
	probes     []probe
	intervals  []interval

	// Work is counted in options handled, of about 100 ns each. It is the same in every run on one worker.
	work, workLimit, nextPoll int64
	nodes, reportedNodes      int64 // states searched
	nextReport                int64
	width                     int  // how many moves the last state had
	looking                   bool // ahead, so that gains must be true differences
	atHorizon                 bool // some line of that look ahead was cut short

	proofs recentProofs

	team   *team // if this worker leads one
	inTeam bool
	cutOff int     // the index of a frame that another worker has settled
	known  verdict // of that frame
}

// A frame is a state on the path.
type frame struct {
	entry *entry
	state
	partMoves int
}

// A mark holds the heights of the stacks, before the moves of a state are pushed.
type mark struct {
	of           []term
	terms, moves int
}

func (w *worker) mark(s state) mark {
	for _, t := range s.terms {
		w.heights = append(w.heights, w.stack(t.part.ruleset).height())
	}
	return mark{s.terms, len(w.terms), len(w.moves)}
}

// popTo takes off the stacks all that was pushed since m, which is the latest mark.
func (w *worker) popTo(m mark) {
	first := len(w.heights) - len(m.of)
	for n, t := range m.of {
		w.stacks[t.part.ruleset.index].truncate(w.heights[first+n])
	}
	w.heights, w.terms, w.moves = w.heights[:first], w.terms[:m.terms], w.moves[:m.moves]
}

// stack returns the worker's stack for a ruleset.
func (w *worker) stack(r *ruleset) stack {
	if r.index >= len(w.stacks) {
		w.addStacks()
	}
	return w.stacks[r.index]
}

// addStacks gives w a stack for each ruleset that its solver has met.
func (w *worker) addStacks() {
	s := w.solver
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, r := range s.rulesets[len(w.stacks):] {
		w.stacks = append(w.stacks, r.newStack())
	}
}

// newID returns a number that its solver has never used. Workers take them in blocks.
func (w *worker) newID() uint64 {
	const block = 1 << 20
	if w.lastID%block == 0 {
		w.lastID = w.solver.idBlocks.Add(1) * block
	}
	w.lastID++
	return w.lastID - 1
}

// spend counts some work, and now and then stops the worker if it should.
func (w *worker) spend(work int) {
	if w.work += int64(work); w.work >= w.nextPoll {
		w.poll()
	}
}

func (w *worker) poll() {
	w.nextPoll = w.work + pollEvery
	if err := halt.Err(w.ctx); err != nil {
		halt.With(err)
	}
	if w.work > w.workLimit {
		halt.With(errOutOfWork)
	}
	bytes := int64(len(w.moves))*int64(unsafe.Sizeof(move{})) + int64(len(w.terms))*int64(unsafe.Sizeof(term{}))
	for _, s := range w.stacks {
		bytes += s.bytes()
	}
	if most := max(w.solver.budget/4, minStackBytes); bytes > most {
		panic(halt.Limitf("the options along one line of play take more than %d MiB; the game may be endless", most>>20))
	}
	w.pairs.keepUp(w.solver)
	if w.team != nil {
		w.team.startIfDue(w)
	}
	if w.inTeam {
		w.lookForCutOff()
	}
	if w.work >= w.nextReport {
		w.report()
	}
}

// deeper runs f one level further down the recursion, which may be on a fresh goroutine stack.
func (w *worker) deeper(f func()) {
	if w.depth++; w.depth%deep.Stride == 0 {
		w.onFreshStack(f)
	} else {
		f()
	}
	w.depth--
}

func (w *worker) onFreshStack(f func()) {
	if w.depth > maxDepth {
		panic(halt.Limitf("play goes on past the depth limit of %d moves; the game may be endless", maxDepth))
	}
	deep.Go(f).Wait()
}

// isLandmark reports whether what is at the given depth should be watched for from there on.
// Going round a cycle makes a line of play ever longer, so it is enough to move the
// landmark each time that the line doubles (Brent's method).
func isLandmark(depth int) bool { return depth&(depth+1) == 0 }

func (w *worker) reportCycle(p *part) {
	s, i := w.borrow(p)
	halt.With(fmt.Errorf("cgt: %w: position %s can be reached from itself", cgt.ErrLoopy, brief.Of(s.text(i), 400)))
}

// enter adds a state to the path.
func (w *worker) enter(e *entry, s state) {
	if n := len(w.path); n > 0 {
		w.checkForCycle(e, s, 1<<(bits.Len(uint(n))-1)-1)
	}
	w.path = append(w.path, frame{e, s, w.partMoves})
	e.busy.Add(1)
	w.nodes++
	w.spend(1)
}

// checkForCycle stops the search if s has the parts of the frame landmark, although some have been moved in since.
// Parts can come back only if one of them is on a cycle, and evaluation finds which.
func (w *worker) checkForCycle(e *entry, s state, landmark int) {
	f := &w.path[landmark]
	if f.partMoves == w.partMoves {
		return
	}
	// A full table may have forgotten the landmark, so on a long line of play its positions are compared too.
	if f.entry != e && (landmark < longLine || !w.haveSamePositions(f.terms, s.terms)) {
		return
	}
	if len(s.terms) > 1 {
		for _, t := range s.terms {
			w.tryToEvaluate(t.part, cycleWork)
		}
	}
	w.reportCycle(s.terms[0].part)
}

// haveSamePositions reports whether a and b are made of the same positions, whatever their sides and keys.
func (w *worker) haveSamePositions(a, b []term) bool {
	if len(a) != len(b) {
		return false
	}
	unmatched := slices.Clone(b)
	for _, t := range a {
		s, i := w.borrow(t.part)
		n := slices.IndexFunc(unmatched, func(u term) bool { return u.part.ruleset == t.part.ruleset && s.holds(u.part, i) })
		if s.truncate(i); n < 0 {
			return false
		}
		unmatched = slices.Delete(unmatched, n, n+1)
	}
	return true
}

// leave takes the last state off the path. It returns its verdict if another worker has settled it.
func (w *worker) leave() (known verdict) {
	last := len(w.path) - 1
	w.path[last].entry.busy.Add(-1)
	w.path = w.path[:last]
	if w.cutOff == last {
		w.cutOff, known = noCutOff, w.known
	}
	return known
}

// unwind empties the path and the stacks, after a search has ended in any way.
func (w *worker) unwind() {
	for _, f := range w.path {
		f.entry.busy.Add(-1)
	}
	for _, s := range w.stacks {
		s.truncate(0)
	}
	w.path, w.heights, w.terms, w.moves, w.components = w.path[:0], w.heights[:0], w.terms[:0], w.moves[:0], w.components[:0]
	w.depth, w.partMoves, w.cutOff, w.looking = 0, 0, noCutOff, false
}
