package solver

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"sync"
	"sync/atomic"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/brief"
	"github.com/cgt/cgt/internal/halt"
	"github.com/cgt/cgt/internal/hooks"
)

const (
	// reportEvery is how much work a worker does between reports of progress.
	reportEvery = 1 << 15
	// minValues is how many values are kept however small the budget.
	minValues = 1 << 12
	// cycleWork is spent on finding which part of a sum is on a cycle.
	cycleWork = 1 << 20
)

// A Part is one summand of a question: a position, the negative of one, or else a value.
type Part struct {
	Position Position
	Negated  bool
	Value    cgt.Value
}

// A Solver answers questions, and keeps what it proves for later ones. It is safe for concurrent use.
type Solver struct {
	// These never change.
	budget    int64 // in bytes
	workers   int
	progress  func(nodes int64, entries int)
	zero      *value
	maxValues int
	maxPairs  int // for each worker

	table transpositionTable
	lists keptLists

	valuesMu    sync.Mutex
	values      map[cgt.Value]*value
	forgettings atomic.Int64 // how often there were too many values

	mu       sync.Mutex
	byType   map[reflect.Type]*ruleset
	rulesets []*ruleset
	idle     []*worker

	idBlocks  atomic.Uint64
	nodes     atomic.Int64
	reporting sync.Mutex // held during the progress callback
}

// New returns a Solver that uses about budget bytes, and the given number of goroutines for a question.
// If progress is not nil, it is told now and then how many states have been searched and how many are remembered.
func New(budget int64, workers int, progress func(nodes int64, entries int)) *Solver {
	s := &Solver{
		budget: budget, workers: workers, progress: progress,
		zero:   newValue(cgt.Value{}, 0),
		values: map[cgt.Value]*value{},
		byType: map[reflect.Type]*ruleset{},
	}
	s.zero.neg = s.zero
	// The collector lets the heap grow to twice what is alive.
	alive := budget / 2
	s.table.shardBytes = alive * 5 / 8 >> shardBits
	s.lists.budget = alive / 4
	s.maxPairs = int(min(alive/8/pairBytes/int64(workers), maxPairs))
	s.maxValues = int(max(min(2*alive/8/valueBytes, 1<<30), minValues))
	return s
}

// run lends f a worker, and returns the error that stopped it, if any did.
func (s *Solver) run(ctx context.Context, f func(*worker)) (err error) {
	s.mu.Lock()
	var w *worker
	if n := len(s.idle) - 1; n >= 0 {
		w, s.idle = s.idle[n], s.idle[:n]
	} else {
		w = &worker{solver: s, cutOff: noCutOff, pairs: pairCache{pairs: make([]pair, minPairs), most: s.maxPairs}}
	}
	s.mu.Unlock()
	w.ctx, w.workLimit, w.nextPoll, w.nextReport, w.inTeam = hooks.ForWinner(ctx), unlimited, w.work+pollEvery, w.work+reportEvery, false
	defer func() {
		w.unwind()
		w.ctx = nil
		w.report()
		s.mu.Lock()
		defer s.mu.Unlock()
		if len(s.idle) < s.workers {
			s.idle = append(s.idle, w)
		}
	}()
	defer halt.Recover(&err)
	f(w)
	return nil
}

// report adds the worker's nodes to the total, and tells the progress callback unless it is being told already.
func (w *worker) report() {
	s := w.solver
	s.nodes.Add(w.nodes - w.reportedNodes)
	w.reportedNodes, w.nextReport = w.nodes, w.work+reportEvery
	if s.progress != nil && s.reporting.TryLock() {
		defer s.reporting.Unlock()
		s.progress(s.nodes.Load(), s.table.len())
	}
}

// place pushes a position on its ruleset's stack.
func (w *worker) place(g Position) (rules *ruleset, i int) {
	s := w.solver
	s.mu.Lock()
	if rules = s.byType[g.goType()]; rules == nil {
		rules = g.newRuleset()
		rules.index = len(s.rulesets)
		s.byType[g.goType()], s.rulesets = rules, append(s.rulesets, rules)
	}
	s.mu.Unlock()
	return rules, g.pushOn(w.stack(rules))
}

// side returns whose moves in the position of p are those of player in p.
func (p Part) side(player cgt.Player) cgt.Player {
	if p.Negated {
		return player.Opponent()
	}
	return player
}

// root returns the sum of the parts as player sees it, on no worker's stack.
func (w *worker) root(parts []Part, player cgt.Player) state {
	start, rest := len(w.terms), w.solver.zero
	for _, p := range parts {
		w.spend(1 + len(w.terms)/16)
		if p.Position == nil {
			rest = w.add(rest, w.value(p.Value).seenBy(player))
			continue
		}
		rules, i := w.place(p.Position)
		rest = w.pushPosition(rest, rules, i, p.side(player))
		w.stacks[rules.index].truncate(i)
	}
	s := w.stateFrom(start, rest).kept()
	w.terms = w.terms[:start]
	return s
}

// evaluateSmallParts makes a first attempt at the value of each part of s. Besides
// sparing small games any search, that meets every cycle in them, whoever's turn it is.
func (w *worker) evaluateSmallParts(s state) {
	for _, t := range s.terms {
		w.tryToEvaluate(t.part, firstAttempt)
	}
}

func (w *worker) isLoopfree(p *part) bool {
	s, i := w.borrow(p)
	defer s.truncate(i)
	return s.isLoopfree(i)
}

// Wins reports whether first, who is Left or Right, wins the sum of the parts by moving first.
func (s *Solver) Wins(ctx context.Context, parts []Part, first cgt.Player) (won bool, err error) {
	err = s.run(ctx, func(w *worker) {
		w.poll()
		root := w.root(parts, first)
		// A lone part that has no cycle gains nothing by its value: if it is small, a search is quicker still.
		if len(root.terms) != 1 || !w.isLoopfree(root.terms[0].part) {
			w.evaluateSmallParts(root)
		}
		won = w.prove(root) == wins
	})
	return won, err
}

// errPartizan reports a question about nimbers that was asked of a game that has none.
var errPartizan = errors.New("solve: not impartial")

// Nimber returns the nimber of the sum of the parts.
func (s *Solver) Nimber(ctx context.Context, parts []Part) (nimber uint64, err error) {
	err = s.run(ctx, func(w *worker) {
		w.poll()
		for _, p := range parts {
			w.checkImpartial(p)
		}
		for _, p := range parts {
			nimber ^= w.nimberOf(p)
		}
	})
	if err != nil {
		return 0, err
	}
	return nimber, nil
}

// checkImpartial stops at once if p is plainly not impartial.
func (w *worker) checkImpartial(p Part) {
	if p.Position == nil {
		if !p.Value.IsNimber() {
			halt.With(fmt.Errorf("%w: the value %s is no nimber", errPartizan, brief.Of(p.Value.String(), 400)))
		}
		return
	}
	rules, i := w.place(p.Position)
	s := w.stacks[rules.index]
	defer s.truncate(i)
	if !s.isImpartial(i) && !s.hasSameOptions(i) {
		halt.With(fmt.Errorf("%w: the players have different moves in %s", errPartizan, brief.Of(s.text(i), 400)))
	}
}

// nimberOf returns the nimber of one part of a question.
func (w *worker) nimberOf(p Part) uint64 {
	root := w.root([]Part{p}, cgt.Left)
	w.evaluateSmallParts(root)
	for _, t := range root.terms {
		if t.isImpartial() {
			w.findNimber(t, func(s state) verdict { return w.prove(s.kept()) })
		} else {
			w.findUndeclaredNimber(t)
		}
	}
	nimber, ok := w.restate(root, cgt.Left).rest.Nimber()
	if !ok {
		rules, i := w.place(p.Position)
		halt.With(fmt.Errorf("%w: the value of %s is no nimber", errPartizan, brief.Of(w.stacks[rules.index].text(i), 400)))
	}
	return nimber
}
