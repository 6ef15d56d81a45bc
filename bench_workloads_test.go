package cgt_test

// The workloads of docs/performance.md.

import (
	"flag"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/testkit"
	"github.com/cgt/cgt/rulesets/amazons"
	"github.com/cgt/cgt/rulesets/clobber"
	"github.com/cgt/cgt/rulesets/domineering"
	"github.com/cgt/cgt/rulesets/snort"
	"github.com/cgt/cgt/survey"
)

var manyWorkers = flag.Int("workers", 2, "how many workers the benchmarks compare with one")

// byWorkers runs a benchmark with one worker and with many.
func byWorkers(b *testing.B, name string, f func(b *testing.B, workers cgt.Setting)) {
	for _, n := range []int{1, *manyWorkers} {
		b.Run(fmt.Sprint(name, "/workers=", n), func(b *testing.B) { f(b, cgt.WithWorkers(n)) })
	}
}

// workload times g, and reports the memory that is still in use for each position, values included.
func workload[G cgt.Position[G]](b *testing.B, name string, g G) {
	byWorkers(b, name, func(b *testing.B, workers cgt.Setting) {
		e, before := cgt.NewEvaluator[G](workers), testkit.HeapInUse()
		for b.Loop() {
			b.StopTimer()
			e.Reset()
			before = testkit.HeapInUse()
			b.StartTimer()
			_, err := e.Simplify(b.Context(), g)
			require.NoError(b, err)
		}
		held, positions := testkit.HeapInUse()-before, e.Stats().Positions
		b.ReportMetric(float64(positions), "positions")
		b.ReportMetric(float64(held)/float64(positions), "B/position")
	})
}

func BenchmarkWorkloads(b *testing.B) {
	workload(b, "domineering5x5", domineering.MustParse("5x5"))
	workload(b, "domineering5x6", domineering.MustParse("5x6"))
	workload(b, "domineering6x6", domineering.MustParse("6x6"))
	workload(b, "clobber4x4", clobber.MustParse("xoxo|oxox|xoxo|oxox"))
	workload(b, "amazons2x7", amazons.MustParse("x......|o......"))
	workload(b, "snortPath24", snort.MustParse("path(24)"))
	byWorkers(b, "sweep4x5", func(b *testing.B, workers cgt.Setting) {
		cold(b, func() {
			for _, err := range survey.Values(b.Context(), domineering.Boards(4, 5), workers) {
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	})
	if testkit.Slow() {
		workload(b, "domineering6x7", domineering.MustParse("6x7"))
	}
}
