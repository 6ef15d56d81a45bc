package sweep

import (
	"context"
	"errors"
	"iter"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/anygame"
	"github.com/cgt/cgt/rulesets"
)

var errStopped = errors.New("stopped")

func listing(t *testing.T, name, size string) anygame.Listing {
	t.Helper()
	all, err := anygame.Gather(rulesets.All())
	require.NoError(t, err)
	ruleset, _ := all.Find(name)
	family, err := ruleset.Listing(size)
	require.NoError(t, err)
	return family
}

// boards returns a sweep that fails after it has evaluated limit positions, and counts them in *evaluated.
func boards(t *testing.T, format Format, limit int, evaluated *int) *Sweep {
	t.Helper()
	family := listing(t, "domineering", "3x3")
	rows := family.Rows
	family.Rows = func(ctx context.Context, sel anygame.Selection, s ...cgt.Setting) iter.Seq2[*anygame.Batch, error] {
		return func(yield func(*anygame.Batch, error) bool) {
			left := limit
			for batch, err := range rows(ctx, sel, s...) {
				require.NoError(t, err)
				start := *batch
				start.Values = batch.Values[:min(left, len(batch.Values))]
				start.Notes = batch.Notes[:len(start.Values)]
				left, *evaluated = left-len(start.Values), *evaluated+len(start.Values)
				if !yield(&start, nil) {
					return
				}
				if len(start.Values) < len(batch.Values) {
					yield(nil, errStopped)
					return
				}
			}
		}
	}
	return &Sweep{
		Ruleset: "domineering", Family: family, Selection: anygame.Selection{Shard: 2, Shards: 3, Unique: true},
		Format: format, Style: cgt.LaTeX, HotterThan: new(cgt.Dyadic), Memory: 1 << 30,
	}
}

func TestResumeRedoesNothing(t *testing.T) {
	for _, format := range []Format{TSV, JSONL, LaTeX} {
		var whole strings.Builder
		var once, inPieces int
		want, err := boards(t, format, 512, &once).Stream(t.Context(), &whole)
		require.NoError(t, err)

		name := filepath.Join(t.TempDir(), "out")
		got, err := boards(t, format, 0, &inPieces).ToFile(t.Context(), name, false)
		for round := 0; errors.Is(err, errStopped) && round < once; round++ {
			// What a crash may leave: the checkpoint behind the rows, and the last row torn.
			data, readErr := os.ReadFile(name)
			require.NoError(t, readErr)
			crashed := whole.String()[:min(len(data)+37*round, whole.Len())] + strings.Repeat("\x00", 100*(round%2))
			require.NoError(t, os.WriteFile(name, []byte(crashed), 0o666))
			got, err = boards(t, format, 7+8*round, &inPieces).ToFile(t.Context(), name, true)
		}
		require.NoError(t, err)
		data, err := os.ReadFile(name)
		require.NoError(t, err)
		assert.Equal(t, whole.String(), string(data))
		assert.Equal(t, want.String(), got.String())
		assert.Equal(t, once, inPieces)
	}
}

// A disk may write a file's blocks in any order, so a power cut can leave holes between whole lines.
func TestResumeCutsBackToTheCheckpoint(t *testing.T) {
	var whole strings.Builder
	_, err := boards(t, TSV, 512, new(int)).Stream(t.Context(), &whole)
	require.NoError(t, err)
	for _, tail := range []string{"\x00\x00\x00|...\t1\t-1\n..", "another file's\nold blocks\n", whole.String() + whole.String()} {
		name := filepath.Join(t.TempDir(), "out")
		_, err := boards(t, TSV, 10, new(int)).ToFile(t.Context(), name, false)
		require.ErrorIs(t, err, errStopped)
		sound := read(t, name)

		damaged := "?" + sound[1:] + tail
		require.NoError(t, os.WriteFile(name, []byte(damaged), 0o666))
		_, err = boards(t, TSV, 512, new(int)).ToFile(t.Context(), name, true)
		assert.ErrorContains(t, err, "left as it was")
		assert.Equal(t, damaged, read(t, name), "damage before the checkpoint")

		require.NoError(t, os.WriteFile(name, []byte(sound+tail), 0o666))
		_, err = boards(t, TSV, 512, new(int)).ToFile(t.Context(), name, true)
		require.NoError(t, err)
		assert.Equal(t, whole.String(), read(t, name))
	}
}

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	require.NoError(t, err)
	return string(data)
}

func TestForgettingChangesNoRow(t *testing.T) {
	var want, got strings.Builder
	s := boards(t, TSV, 512, new(int))
	_, err := s.Stream(t.Context(), &want)
	require.NoError(t, err)
	var most, last int
	s.Settings = []cgt.Setting{cgt.WithMaxPositions(16), cgt.WithProgress(func(s cgt.Stats) { most, last = max(most, s.Positions), s.Positions })}
	_, err = s.Stream(t.Context(), &got)
	require.NoError(t, err)
	assert.Less(t, last, most, "the table was never emptied")
	assert.Equal(t, want.String(), got.String())
}

func TestCachesAreBounded(t *testing.T) {
	var roomy, tight strings.Builder
	s := boards(t, TSV, 512, new(int))
	want, err := s.Stream(t.Context(), &roomy)
	require.NoError(t, err)
	s.Memory = 2000
	got, err := s.Stream(t.Context(), &tight)
	require.NoError(t, err)
	assert.Equal(t, roomy.String(), tight.String())
	assert.Less(t, len(got.distinct), len(want.distinct))
	assert.Contains(t, got.String(), "distinct values: more than ")
}

func TestImagesGetTheRowsOfTheirOriginals(t *testing.T) {
	for name, size := range map[string]string{"domineering": "3x4", "fission": "3x3", "clobber": "2x3", "konane": "1x7", "amazons": "2x2", "cram": "3x3"} {
		for _, value := range []*cgt.Value{nil, new(cgt.Value)} {
			sweep := func(memory int64, skip int64, images bool) (text string, evaluated int) {
				s := &Sweep{Family: listing(t, name, size), Selection: anygame.Selection{Shard: 1, Shards: 1}, Format: TSV, Value: value, Memory: memory}
				rows := s.Family.Rows
				s.Family.Rows = func(ctx context.Context, sel anygame.Selection, s ...cgt.Setting) iter.Seq2[*anygame.Batch, error] {
					return func(yield func(*anygame.Batch, error) bool) {
						rows(ctx, sel, s...)(func(b *anygame.Batch, err error) bool {
							require.NoError(t, err)
							evaluated += len(b.Values)
							return yield(b, nil)
						})
					}
				}
				if !images {
					s.Family.Originals = nil
				}
				var out strings.Builder
				require.NoError(t, s.newRun(&out, checkpoint{Skip: skip, Positions: skip}).write(t.Context()))
				return out.String(), evaluated
			}
			for _, skip := range []int64{0, 21} {
				want, all := sweep(1<<30, skip, false)
				for _, memory := range []int64{1 << 30, 1 << 16} {
					got, evaluated := sweep(memory, skip, true)
					assert.Equal(t, want, got, name)
					assert.Less(t, evaluated, all, name)
				}
			}
		}
	}
}

func TestLongRowsAreNotHeldByThePage(t *testing.T) {
	position := strings.Repeat(".", blockSize/3)
	batch := &anygame.Batch{
		Notes: make([]uint16, 40), Values: make([]cgt.Value, 40),
		AppendPosition: func(dst []byte, _ int) []byte { return append(dst, position...) },
		Next:           func(i int) int64 { return int64(i + 1) },
	}
	var out strings.Builder
	r := (&Sweep{Format: TSV, Memory: 1 << 30}).newRun(&out, checkpoint{})
	require.NoError(t, r.add(t.Context(), batch))
	require.NoError(t, r.out.save())
	assert.True(t, out.String() == strings.Repeat(position+"\t0\t-1\n", 40))
	assert.Equal(t, []int64{40, 40}, []int64{r.Rows.Load(), r.done.Skip})
	assert.Less(t, cap(r.text), 3*blockSize)
}
