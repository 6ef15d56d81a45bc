package solve_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/testkit"
	"github.com/cgt/cgt/rulesets/toadsandfrogs"
	"github.com/cgt/cgt/solve"
)

var _ solve.Rater = toadsandfrogs.Position{}

// checkRow solves a row of whowins.tsv from a cold start.
func checkRow(t testing.TB, row testkit.Row) {
	outcome, err := solve.New().Outcome(ctx, parse(t, row["sum"]))
	require.NoError(t, err)
	require.Equal(t, row["left_first"] == "win", outcome.Wins(cgt.Left), row["sum"])
	require.Equal(t, row["right_first"] == "win", outcome.Wins(cgt.Right), row["sum"])
}

func TestWhoWins(t *testing.T) {
	for i, row := range testkit.Rows(t, "reference/whowins.tsv") {
		if testkit.Slow() || i%10 == 0 {
			checkRow(t, row)
		}
	}
}

// quickRecords matches the rows of records.tsv that take a few seconds or less.
var quickRecords = regexp.MustCompile(`^(domineering ([2-7]x\d\d?|8x8)|clobber (2x[6-9]|3x[4-7]|4x[45]|\(xo\)\^20).*|` +
	`nogo (1x2[05]|2x[6-8]|3x[45]|4x4)|cram (3x([3-9]|1[01])|4x[579]|5x[5-7]))$`)

func TestRecords(t *testing.T) {
	if !testkit.Slow() {
		t.Skip("needs -slow")
	}
	for _, row := range testkit.Rows(t, "reference/records.tsv") {
		if !quickRecords.MatchString(row["ruleset"]+" "+row["board"]) || strings.Contains(row["result"], "=") {
			continue
		}
		sum := parse(t, row["expression"])
		if want, ok := strings.CutPrefix(row["result"], "*"); ok {
			nimber, err := solve.New().Nimber(ctx, sum)
			require.NoError(t, err)
			assert.Equal(t, want, fmt.Sprint(nimber), row["expression"])
			continue
		}
		outcome, err := solve.New().Outcome(ctx, sum)
		require.NoError(t, err)
		assert.Equal(t, row["result"], string(outcome), row["expression"])
	}
}

func TestLopsidedSumsNeedNoSearch(t *testing.T) {
	for _, text := range []string{"domineering(8x8) + 40", "clobber((xo)^28) + 1/64", "cram(8x8) + nogo(6x6) + 40"} {
		var last solve.Stats
		outcome, err := solve.New(solve.WithProgress(func(s solve.Stats) { last = s })).Outcome(ctx, parse(t, text))
		require.NoError(t, err)
		assert.Equal(t, cgt.LeftWins, outcome)
		assert.Zero(t, last.Nodes, text)
	}
}

// familyOf names the kind of a row of whowins.tsv, and the program that it was timed with.
func familyOf(row testkit.Row) string {
	names := slices.Compact(regexp.MustCompile(`[a-z]{4,}\(`).FindAllString(row["sum"], -1))
	family := strings.TrimSuffix(names[0], "(")
	if len(names) > 1 {
		family = "mixed"
	} else if (family == "clobber" || family == "nogo") && !regexp.MustCompile(`[.xo]\|`).MatchString(row["sum"]) {
		family += "-strips"
	}
	return strings.Fields(row["source"])[0] + "/" + family
}

// BenchmarkWhoWins reports, for each family, the geometric mean of the peer's recorded time over ours.
func BenchmarkWhoWins(b *testing.B) {
	families := map[string][]testkit.Row{}
	var names []string
	for _, row := range testkit.Rows(b, "reference/whowins.tsv") {
		name := familyOf(row)
		if families[name] = append(families[name], row); len(families[name]) == 1 {
			names = append(names, name)
		}
	}
	for _, name := range names {
		b.Run(name, func(b *testing.B) {
			logs, n := 0.0, 0
			for b.Loop() {
				for _, row := range families[name] {
					peer, err := strconv.ParseFloat(row["peer_cpu_seconds"], 64)
					require.NoError(b, err)
					start := time.Now()
					checkRow(b, row)
					logs, n = logs+math.Log(peer/time.Since(start).Seconds()), n+1
				}
			}
			b.ReportMetric(math.Exp(logs/float64(n)), "x-peer")
		})
	}
}

// BenchmarkLarge asks, from a cold start, whether Left wins by moving first, or for the nimber of Cram.
// Only Domineering's values of bands outlast a run. The board of 9x9 needs -slow, and a long -timeout.
func BenchmarkLarge(b *testing.B) {
	texts := []string{"domineering(8x8)", "clobber((xo)^26)", "nogo(1x28)", "nogo(4x5)", "toadsandfrogs(T^6.^6F^6)", "cram(5x8)"}
	if testkit.Slow() {
		texts = append(texts, "domineering(9x9)")
	}
	for _, text := range texts {
		for _, workers := range []int{1, 2} {
			b.Run(fmt.Sprintf("%s/workers=%d", text, workers), func(b *testing.B) {
				sum := parse(b, text)
				var last solve.Stats
				for b.Loop() {
					s := solve.New(solve.WithWorkers(workers), solve.WithProgress(func(s solve.Stats) { last = s }))
					var err error
					if strings.HasPrefix(text, "cram") {
						_, err = s.Nimber(ctx, sum)
					} else {
						_, err = s.Wins(ctx, sum, cgt.Left)
					}
					require.NoError(b, err)
				}
				b.ReportMetric(float64(last.Nodes), "nodes")
			})
		}
	}
}
