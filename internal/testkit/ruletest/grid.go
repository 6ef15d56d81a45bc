package ruletest

import (
	"encoding"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/board/grid"
	"github.com/cgt/cgt/internal/hooks"
	"github.com/cgt/cgt/internal/testkit"
)

// GridPosition is what the positions of the grid rulesets have in common.
type GridPosition[P any] interface {
	cgt.Position[P]
	cgt.Splitter[P]
	cgt.Normalizer[P]
	fmt.Stringer
	fmt.GoStringer
	encoding.TextMarshaler
	cgt.Loopfree
	Vary(*rand.Rand) P
	Cycle(row, col int) P
	Equal(P) bool
	Size() (rows, cols int)
	At(row, col int) grid.Cell
}

// A Grid describes a grid ruleset, for the tests that each must pass.
type Grid[P GridPosition[P]] struct {
	Name     string
	Parse    func(string) (P, error)
	New      func([][]grid.Cell) (P, error)
	Boards   func(rows, cols int) iter.Seq[P]
	Symmetry grid.Symmetry
	Narrow   bool                            // a position holds 64 squares in itself, and not 96 or 128
	Moves    func(Plain, cgt.Player) []Plain // the slow twin of AppendOptions

	Letters    string  // for random boards, each as often as it should turn up
	Playable   []Point // sizes whose random boards the bare rules can finish
	Exhaustive []Point // sizes whose every board they can finish
}

// Run runs every test.
func (r Grid[P]) Run(t *testing.T) {
	t.Run("Moves", r.testMoves)
	t.Run("Text", r.testText)
	t.Run("Common", r.testCommon)
	t.Run("Editing", r.testEditing)
	t.Run("Symmetries", r.testSymmetries)
	t.Run("Parts", r.testParts)
	t.Run("Tuning", r.testTuning)
	t.Run("Shortcuts", r.testShortcuts)
	t.Run("Allocations", r.testAllocations)
	t.Run("Reference", r.testReference)
}

// Draw returns a small random position, in a frame of any size.
func (r Grid[P]) Draw(seed uint64) P {
	intN := rand.New(rand.NewPCG(seed, 0)).IntN
	return r.position(Random(intN, r.Playable[intN(len(r.Playable))], r.Letters).Framed(intN))
}

func (r Grid[P]) position(b Plain) P {
	g, err := r.Parse(b.String())
	if err != nil {
		panic(err)
	}
	return g
}

// eachShape calls f with a few random boards of each size. Some have an empty square beside
// every piece, without which a large board of NoGo has no moves.
func (r Grid[P]) eachShape(sizes []Point, f func(Plain, P)) {
	intN := Source()
	for _, size := range sizes {
		for i := range 4 {
			b := Random(intN, size, r.Letters)
			if i == 0 {
				b = NewPlain(size.Row, size.Col, func(row, col int) byte {
					if (row+col)%3 == 0 {
						return '.'
					}
					return b[row][col]
				})
			}
			f(b, r.position(b))
		}
	}
}

func (r Grid[P]) testMoves(t *testing.T) {
	r.eachShape(slices.Concat(Sizes(All), r.Playable), func(b Plain, g P) {
		for _, p := range []cgt.Player{cgt.Left, cgt.Right} {
			want, got := r.Moves(b, p), g.AppendOptions(nil, p)
			if len(got) != len(want) {
				t.Fatalf("%v: %v has %d options, want %d", b, p, len(got), len(want))
			}
			seen := map[P]bool{}
			for _, o := range got {
				seen[o] = true
			}
			// No two moves give the same board. Of hundreds, a sample will do.
			for i := 0; i < len(want); i += 1 + len(want)/50 {
				if !seen[r.position(want[i])] {
					t.Fatalf("%v: %v lacks the option %v", b, p, want[i])
				}
			}
		}
	})
}

func (r Grid[P]) testText(t *testing.T) {
	var zero P
	r.checkText(t, zero)
	r.eachShape(Sizes(All), func(b Plain, g P) {
		if g.String() != b.String() || g.Equal(zero) {
			t.Fatalf("%v reads as %v", b, g)
		}
		n, _ := g.Normalize()
		for _, h := range g.AppendComponents([]P{g, n}) {
			r.checkText(t, h)
		}
	})
}

// checkText checks that each way to take g apart and put it together gives g.
func (r Grid[P]) checkText(t *testing.T, g P) {
	rows, cols := g.Size()
	cells := make([][]grid.Cell, rows)
	for i := range rows * cols {
		cells[i/cols] = append(cells[i/cols], g.At(i/cols, i%cols))
	}
	if built, err := r.New(cells); err != nil || !built.Equal(g) {
		t.Fatalf("%v is rebuilt as %v, %v", g, built, err)
	}
	data, err := g.MarshalText()
	var back P
	if err = errors.Join(err, any(&back).(encoding.TextUnmarshaler).UnmarshalText(data)); err != nil || back != g {
		t.Fatalf("%v is read back as %v, %v", g, back, err)
	}
	if want := fmt.Sprintf("%s.MustParse(%q)", r.Name, data); g.GoString() != want {
		t.Fatalf("GoString is %s, want %s", g.GoString(), want)
	}
}

func (r Grid[P]) testCommon(t *testing.T) {
	r.eachShape(append(Sizes("1x70 70x1"), r.Playable...), func(_ Plain, g P) {
		Common(t, g)
		if !g.Loopfree() {
			t.Fatalf("%v does not say that it is free of cycles", g)
		}
	})
}

func (r Grid[P]) testEditing(t *testing.T) {
	source := rand.New(rand.NewPCG(1, 2))
	r.eachShape(Sizes("1x1 3x4 9x9 16x16"), func(b Plain, g P) {
		if n := differences(g.String(), g.Vary(source).String()); n < 1 || n > 2 {
			t.Fatalf("Vary changes %d squares of %v", n, g)
		}
		row, col := source.IntN(len(b)), source.IntN(len(b[0]))
		h := g.Cycle(row, col)
		for clicks := 1; h != g; clicks, h = clicks+1, h.Cycle(row, col) {
			if r.checkText(t, h); clicks == 4 || h.At(row, col) == g.At(row, col) || differences(g.String(), h.String()) != 1 {
				t.Fatalf("%d clicks on row %d, column %d of %v give %v", clicks, row, col, g, h)
			}
		}
	})
}

// differences counts the places at which two texts of one length differ.
func differences(a, b string) (n int) {
	for i := range a {
		if a[i] != b[i] {
			n++
		}
	}
	return n
}

func (r Grid[P]) testSymmetries(t *testing.T) {
	intN := Source()
	r.eachShape(Sizes(All), func(b Plain, g P) {
		want, _ := g.Normalize()
		if again, negated := want.Normalize(); again != want || negated {
			t.Fatalf("the normal form of %v is not normal", b)
		}
		for i := range 16 {
			switch {
			case i == 8 && r.Symmetry&grid.SwapPieces != 0:
				b = b.Swapped()
			case i%2 == 0:
				b = b.Transposed()
			default:
				b = b.Flipped()
			}
			if got, _ := r.position(b.Framed(intN)).Normalize(); got != want {
				t.Fatalf("%v has the normal form %v, but its image %v has %v", g, want, b, got)
			}
		}
	})
}

// testParts checks that a board falls into the same parts in every frame, though small and large ones take different paths.
func (r Grid[P]) testParts(t *testing.T) {
	parts := func(b Plain) (names []string) {
		for _, part := range r.position(b).AppendComponents(nil) {
			names = append(names, fmt.Sprint(part.Normalize()))
		}
		slices.Sort(names)
		return names
	}
	intN := Source()
	for _, size := range slices.Repeat(r.Playable, 20) {
		b := Random(intN, size, r.Letters)
		large := NewPlain(size.Row, 256/size.Row, func(row, col int) byte { return b.At(Point{row, col - 1}) })
		if got, want := parts(large), parts(b); !slices.Equal(got, want) {
			t.Fatalf("%v has the parts %v, but in a large frame %v", b, want, got)
		}
	}
}

// testShortcuts holds all the optional interfaces together against the bare rules.
func (r Grid[P]) testShortcuts(t *testing.T) {
	fast, bare := cgt.NewEvaluator[P](), cgt.NewEvaluator[P](cgt.WithRulesOnly())
	check := func(g P, framed ...P) {
		want, err := bare.Simplify(t.Context(), g)
		for _, h := range append(framed, g) {
			if got, fastErr := fast.Simplify(t.Context(), h); got != want || errors.Join(err, fastErr) != nil {
				t.Fatalf("%v is worth %v, %v; by the bare rules %v, %v", h, got, fastErr, want, err)
			}
		}
	}
	for _, size := range r.Exhaustive {
		for g := range r.Boards(size.Row, size.Col) {
			check(g)
		}
	}
	estimates := hooks.Bind[P, cgt.Player, cgt.Value](hooks.KeepValue).Estimator != nil
	intN, n := Source(), 150
	if testkit.Slow() {
		n = 10_000
	}
	for i := range n {
		b := Random(intN, r.Playable[i%len(r.Playable)], r.Letters)
		g, framed := r.position(b), r.position(b.Framed(intN))
		check(g, framed, r.position(b.Framed(intN)))
		// Only an evaluator that knows nothing yet has to search.
		if estimates {
			want, _ := bare.Simplify(t.Context(), g)
			if got, err := cgt.Simplify(framed, cgt.WithWorkers(1+i%3)); got != want || err != nil {
				t.Fatalf("a search finds %v worth %v, %v; by the bare rules %v", framed, got, err, want)
			}
		}
	}
}

func (r Grid[P]) testAllocations(t *testing.T) {
	dst := make([]P, 0, 1<<12)
	room := 128
	if r.Narrow {
		room = 64
	}
	sizes := slices.DeleteFunc(Sizes(Small+" 8x12 "+Medium), func(size Point) bool { return size.Row*size.Col > room })
	r.eachShape(sizes, func(_ Plain, g P) {
		pruner, _ := any(g).(cgt.Pruner[P])
		reducer, _ := any(g).(cgt.Reducer[P])
		estimator, _ := any(g).(cgt.Estimator)
		if n := testing.AllocsPerRun(1, func() {
			for _, h := range g.AppendComponents(g.AppendOptions(g.AppendOptions(dst, cgt.Left), cgt.Right)) {
				h.Normalize()
			}
			if pruner != nil {
				pruner.AppendCandidates(dst, cgt.Left)
			}
			if reducer != nil {
				reducer.Reduce(dst)
			}
			if estimator != nil {
				estimator.Estimate(cgt.Left)
			}
		}); n != 0 {
			t.Errorf("%v: %v allocations", g, n)
		}
	})
}

func (r Grid[P]) testReference(t *testing.T) {
	e := cgt.NewEvaluator[P]()
	for _, row := range referenceRows(t) {
		large := row["birthday"] != ""
		if row["ruleset"] != r.Name || large && !testkit.Slow() && len(row["position"]) > 13 {
			continue
		}
		v, err := e.Simplify(t.Context(), r.position(Plain{row["position"]}))
		if err != nil || row["canonical"] != "" && v != cgt.MustParse(row["canonical"]) {
			t.Errorf("%s is worth %v, %v; want %s", row["position"], v, err, row["canonical"])
		}
		if !large {
			continue
		}
		got := fmt.Sprintln(v.Outcome(), v.Birthday(), v.Stop(cgt.Left), v.Stop(cgt.Right))
		if want := fmt.Sprintln(row["outcome"], row["birthday"], row["left_stop"], row["right_stop"]); got != want {
			t.Errorf("%s has outcome, birthday and stops %s; want %s", row["position"], got, want)
		}
	}
}

// Check holds boards against their values.
func (r Grid[P]) Check(t *testing.T, values map[string]string) {
	t.Helper()
	for board, want := range values {
		if v, err := cgt.Simplify(r.position(Plain{board})); err != nil || v != cgt.MustParse(want) {
			t.Errorf("%s is worth %v, %v; want %s", board, v, err, want)
		}
	}
}

// Fuzz checks that Parse refuses a text in the proper way, or gives a position that it can read back.
func (r Grid[P]) Fuzz(f *testing.F) {
	for _, seed := range []string{"", "4x5", "16×17", "..#|...", "x.o\r\n.#.\n", "(xxo)^5", "(.^16|)^16", "...|..", "|.|\n|x|", "\xff\xfe.\x00"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, s string) {
		if g, ok := Read(t, r.Parse, s); ok {
			r.checkText(t, g)
		}
	})
}

// Benchmark times each board from a cold start.
func (r Grid[P]) Benchmark(b *testing.B, boards ...string) {
	for _, board := range boards {
		b.Run(strings.ReplaceAll(board, "|", ","), func(b *testing.B) {
			g, positions := r.position(Plain{board}), 0
			for b.Loop() {
				e := cgt.NewEvaluator[P]()
				if _, err := e.Simplify(b.Context(), g); err != nil {
					b.Fatal(err)
				}
				positions = e.Stats().Positions
			}
			b.ReportMetric(float64(positions), "positions")
		})
	}
}

// BenchmarkMoves times one move on each board: "list" only makes the option, and "all"
// also splits it and normalizes its parts, as an evaluator does.
func (r Grid[P]) BenchmarkMoves(b *testing.B, boards ...string) {
	for _, board := range boards {
		for _, work := range []string{"list", "all"} {
			b.Run(work+"/"+board, func(b *testing.B) {
				g := r.position(Plain{board})
				var options, parts []P
				for b.Loop() {
					options = g.AppendOptions(options[:0], cgt.Left)
					for i := 0; work == "all" && i < len(options); i++ {
						parts = options[i].AppendComponents(parts[:0])
						for _, part := range parts {
							part.Normalize()
						}
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(options)), "ns/move")
			})
		}
	}
}
