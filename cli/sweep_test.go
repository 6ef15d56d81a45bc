package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/testkit"
	"github.com/cgt/cgt/play"
)

// table returns the rows of a sweep, each as position, value and temperature.
func table(t *testing.T, line string) (rows [][3]string) {
	t.Helper()
	for _, row := range lines(output(t, words(t, "sweep "+line)...))[1:] {
		rows = append(rows, [3]string(strings.Split(row, "\t")))
	}
	return rows
}

func valuesIn(rows [][3]string, upToSign bool) map[cgt.Value]bool {
	set := map[cgt.Value]bool{}
	for _, row := range rows {
		v := cgt.MustParse(row[1])
		if set[v] = true; upToSign {
			set[v.Neg()] = true
		}
	}
	return set
}

// The counts without copies are by Burnside's lemma; 34 is the number of graphs on five vertices.
func TestSweepEveryRuleset(t *testing.T) {
	cases := map[string]struct {
		size                  string
		all, unique, upToSign int
	}{
		"hackenbush": {"3", 39, 39, 21}, "push": {"4", 80, 80, 40}, "pushcliff": {"4", 80, 80, 40}, "shove": {"4", 80, 80, 40},
		"toadsandfrogs": {"4", 81, 81, 45}, "toppling": {"4", 81, 45, 25},
		"domineering": {"3x3", 512, 168, 102}, "fission": {"3x3", 512, 168, 102},
		"clobber": {"2x2", 81, 21, 13}, "konane": {"1x4", 81, 45, 25}, "amazons": {"1x3", 64, 40, 24}, "nogo": {"1x2", 5, 3, 2},
		"col": {"5", 1024, 34, 34}, "snort": {"4", 64, 11, 11}, "cutcake": {"3x4", 12, 12, 9},
		"nim": {"9", 10, 10, 10}, "kayles": {"9", 10, 10, 10}, "dawsonskayles": {"9", 10, 10, 10}, "grundy": {"9", 10, 10, 10},
		"octal": {"0.137,9", 10, 10, 10}, "subtraction": {"{1,2,5},9", 10, 10, 10},
	}
	for name := range cases {
		c, sweep := cases[name], name+" "+cases[name].size
		all, unique, upToSign := table(t, sweep), table(t, sweep+" --unique"), table(t, sweep+" --up-to-sign")
		assert.Equal(t, []int{c.all, c.unique, c.upToSign}, []int{len(all), len(unique), len(upToSign)}, name)
		assert.Equal(t, valuesIn(all, false), valuesIn(unique, false), name)
		assert.Equal(t, valuesIn(all, true), valuesIn(upToSign, true), name)
		assert.Subset(t, all, unique, name)

		var texts []string
		for _, row := range all {
			texts = append(texts, name+"("+row[0]+")")
		}
		for i, object := range objects(t, texts) {
			assert.Equal(t, all[i][1:], []string{object["value"], object["temperature"]}, texts[i])
		}
	}
}

func TestSweepFilters(t *testing.T) {
	all := table(t, "domineering 3x3")
	temperature := func(row [3]string) cgt.Order { return cgt.MustParse(row[2]).Compare(cgt.Int(1)) }
	for flags, keep := range map[string]func([3]string) bool{
		"--value '{0|0}'":     func(row [3]string) bool { return row[1] == "*" },
		"--value -1/2":        func(row [3]string) bool { return row[1] == "-1/2" },
		"--min-temperature 1": func(row [3]string) bool { return temperature(row) != cgt.Less },
		"--hotter-than 1":     func(row [3]string) bool { return temperature(row) == cgt.Greater },
	} {
		want := slices.DeleteFunc(slices.Clone(all), func(row [3]string) bool { return !keep(row) })
		assert.NotEmpty(t, want, flags)
		assert.Equal(t, want, table(t, "domineering 3x3 "+flags), flags)
	}
	assert.Equal(t, [][3]string{{".L", "1", "-1"}}, table(t, "push 2 --value -1 --up-to-sign"))
}

func TestShardsMakeTheWhole(t *testing.T) {
	for _, sweep := range []string{"domineering 3x3", "domineering 3x3 --unique --hotter-than 0", "toppling 4 --up-to-sign", "push 1"} {
		for _, n := range []int{2, 7} {
			var parts [][3]string
			for i := range n {
				parts = append(parts, table(t, fmt.Sprintf("%s --shard %d/%d", sweep, i+1, n))...)
			}
			assert.ElementsMatch(t, table(t, sweep), parts, sweep)
		}
	}
}

func TestSweepIsTheSameForAnyWorkers(t *testing.T) {
	want := invoke("", "sweep", "domineering", "3x5", "--workers=1")
	assert.Contains(t, want.stderr, "rows: 32768\n")
	assert.True(t, want == invoke("", "sweep", "domineering", "3x5", "--workers=5"))
}

func TestSweepFormats(t *testing.T) {
	want := table(t, "domineering 2x3 --style latex")
	tex := lines(output(t, "sweep", "domineering", "2x3", "--format", "latex"))
	for i, line := range lines(output(t, "sweep", "domineering", "2x3", "--style", "latex", "--json")) {
		var object map[string]string
		require.NoError(t, json.Unmarshal([]byte(line), &object))
		assert.Equal(t, map[string]string{"position": want[i][0], "value": want[i][1], "temperature": want[i][2]}, object)
		assert.Contains(t, tex[3+i], `\texttt{`+strings.ReplaceAll(want[i][0], "#", `\#`)+`} & $`+want[i][1]+`$ & `)
	}
	assert.Contains(t, output(t, "sweep", "subtraction", "{1,2},1", "--format", "latex"), "\\texttt{\\symbol{`\\{}1,2\\symbol{`\\}}")
}

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	require.NoError(t, err)
	return string(data)
}

func TestResumeFromAnyByte(t *testing.T) {
	for _, format := range []string{"tsv", "jsonl", "latex"} {
		args := []string{"sweep", "domineering", "2x3", "--unique", "--format", format}
		want := invoke("", args...)
		name := filepath.Join(t.TempDir(), "out")
		args = append(args, "-o", name, "--resume")
		for _, size := range []int{len(want.stdout), len(want.stdout) - 1, 200, 31, 1, 0} {
			for _, keepCheckpoint := range []bool{true, false} {
				// The first run finds a finished file, or none.
				assert.Equal(t, result{stderr: want.stderr}, invoke("", args...))
				require.NoError(t, os.Truncate(name, int64(size)))
				if !keepCheckpoint {
					require.NoError(t, os.Remove(name+".checkpoint"))
				}
				assert.Equal(t, result{stderr: want.stderr}, invoke("", args...))
				assert.Equal(t, want.stdout, read(t, name))
			}
		}
	}
}

func TestResumeRefuses(t *testing.T) {
	name := filepath.Join(t.TempDir(), "out.tsv")
	refused := func(line, why string) {
		t.Helper()
		before := read(t, name)
		got := invoke("", append(words(t, "sweep "+line), "-o", name)...)
		assert.Equal(t, exitFailed, got.status, line)
		assert.Contains(t, got.stderr, why, line)
		assert.Equal(t, before, read(t, name), line)
	}
	output(t, "sweep", "push", "3", "-o", name)
	whole := read(t, name)
	refused("push 3", "already exists")
	for _, other := range []string{
		"push 4", "shove 3", "push 3 --shard 1/2", "push 3 --unique", "push 3 --up-to-sign", "push 3 --json",
		"push 3 --style unicode", "push 3 --value 0", "push 3 --min-temperature 0", "push 3 --hotter-than 0",
	} {
		refused(other+" --resume", "other arguments")
	}
	output(t, "sweep", "PUSH", "03", "-o", name, "--resume", "--workers=3", "--timeout=1h")

	for _, changed := range []string{strings.Replace(whole, "\t1\t", "\t7\t", 1), whole + "a note", "a note\n"} {
		require.NoError(t, os.WriteFile(name, []byte(changed), 0o666))
		refused("push 3 --resume", "left as it was")
	}
	require.NoError(t, os.Remove(name+".checkpoint"))
	for _, foreign := range []string{"a note", whole + whole, output(t, "sweep", "shove", "3")} {
		require.NoError(t, os.WriteFile(name, []byte(foreign), 0o666))
		refused("push 3 --resume", "left as it was")
		assert.NoFileExists(t, name+".checkpoint")
	}
}

// skipOf returns how many positions a file's checkpoint has dealt with.
func skipOf(name string) (skip int64) {
	data, _ := os.ReadFile(name + ".checkpoint")
	var c struct{ Skip int64 }
	_ = json.Unmarshal(data, &c)
	return c.Skip
}

// The sweep would never end, so each kill finds it at work. The filter leaves
// most positions without a row, so only the checkpoint can tell how far it got.
func TestKillAndResume(t *testing.T) {
	if testing.Short() {
		t.Skip("waits for checkpoints")
	}
	name := filepath.Join(t.TempDir(), "out.tsv")
	sweep := []string{"sweep", "shove", "40", "--value", "3", "--workers=1"}
	for round := range 2 {
		before := skipOf(name)
		cmd := process(t, append(sweep, "-o", name, "--resume")...)
		require.NoError(t, cmd.Start())
		require.Eventually(t, func() bool { return skipOf(name) > before }, time.Minute, 10*time.Millisecond)
		for _, second := range [][]string{{"-o", name, "--resume"}, {"-o", name}} {
			got := invoke("", append(sweep, second...)...)
			assert.Equal(t, exitFailed, got.status)
			assert.Contains(t, got.stderr, "is being written by another sweep")
		}
		require.NoError(t, cmd.Process.Kill()) // which must leave no lock for the next round
		require.Error(t, cmd.Wait())
		if round == 0 {
			require.NoError(t, os.WriteFile(name, []byte(read(t, name)+"..L\x00\x00\ntorn"), 0o666))
		}
	}
	got := read(t, name)
	require.Greater(t, len(lines(got)), 2)
	want := &headWriter{size: len(got)}
	run(sweep, nil, want, io.Discard)
	assert.Equal(t, want.String()[:len(got)], got)
}

func TestSIGTERMSavesTheCheckpoint(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("has no SIGTERM")
	}
	name := filepath.Join(t.TempDir(), "out.tsv")
	cmd := process(t, "sweep", "shove", "40", "--value", "3", "--workers=1", "-o", name)
	require.NoError(t, cmd.Start())
	require.Eventually(t, func() bool { return skipOf(name) > 0 }, time.Minute, 10*time.Millisecond)
	require.NoError(t, cmd.Process.Signal(syscall.SIGTERM))
	require.Error(t, cmd.Wait())
	assert.Equal(t, exitInterrupted, cmd.ProcessState.ExitCode())
	assert.Contains(t, read(t, name+".checkpoint"), fmt.Sprintf(`"bytes":%d,`, len(read(t, name))))
}

// A headWriter fails once it has enough.
type headWriter struct {
	bytes.Buffer
	size int
}

func (w *headWriter) Write(p []byte) (int, error) {
	if w.Buffer.Write(p); w.Len() >= w.size {
		return 0, io.ErrClosedPipe
	}
	return len(p), nil
}

func BenchmarkSweep(b *testing.B) {
	for b.Loop() {
		require.Zero(b, run([]string{"sweep", "domineering", "4x5"}, nil, io.Discard, io.Discard))
	}
}

func BenchmarkLines(b *testing.B) {
	input := strings.Repeat("{2|0} + domineering(..|.#)\n", 10_000)
	for b.Loop() {
		require.Zero(b, run([]string{"eval"}, strings.NewReader(input), io.Discard, io.Discard))
	}
}

func TestStoppedSweepNamesItsPosition(t *testing.T) {
	var got result
	for _, timeout := range []string{"50ms", "500ms", "3s"} { // on a busy machine, the first may end before any position starts
		if got = invoke("", "sweep", "domineering", "8x8", "--workers=1", "--timeout", timeout); strings.Contains(got.stderr, "stopped at") {
			break
		}
	}
	assert.Equal(t, exitFailed, got.status)
	assert.Contains(t, got.stderr, "stopped at domineering("+strings.Repeat("........|", 7)+"........)")
}

func TestSweepOfAFileOrAPipe(t *testing.T) {
	want := invoke("", "sweep", "domineering", "2x3", "--shard", "2/3")
	positions := "// every board\r\n\r\n"
	for _, row := range table(t, "domineering 2x3") {
		positions += row[0] + "\r\n"
	}
	assert.Equal(t, want, invoke(positions, "sweep", "domineering", "--file", "-", "--shard", "2/3"))

	input, name := filepath.Join(t.TempDir(), "boards"), filepath.Join(t.TempDir(), "out.tsv")
	require.NoError(t, os.WriteFile(input, []byte(positions), 0o666))
	args := []string{"sweep", "domineering", "-f", input, "--shard", "2/3", "-o", name, "--resume"}
	for range 2 {
		assert.Equal(t, result{stderr: want.stderr}, invoke("", args...))
		assert.Equal(t, want.stdout, read(t, name))
		require.NoError(t, os.Truncate(name, 100))
	}
	require.NoError(t, os.WriteFile(input, []byte("..|..\n"+positions), 0o666))
	assert.Contains(t, invoke("", args...).stderr, "other arguments")
	assert.Equal(t, want.stdout[:100], read(t, name))

	for line, why := range map[string]string{
		"-f - -o " + filepath.Base(name) + " --resume": "save them to a file", "-f - --unique": "need a size", "2x3 -f -": "no size",
	} {
		got := invoke(positions, words(t, "sweep domineering "+line)...)
		assert.Equal(t, exitUsage, got.status, line)
		assert.Contains(t, got.stderr, why)
	}
}

func TestSweepStopsAtABadLine(t *testing.T) {
	got := invoke("2x2\n\n..|.q\n2x1\n", "sweep", "domineering", "-f", "-")
	assert.Equal(t, exitFailed, got.status)
	assert.Equal(t, "position\tvalue\ttemperature\n..|..\t+-1\t1\n", got.stdout)
	assert.Regexp(t, `^cgt: standard input, line 3: .*'q'.*\n  \.\.\|\.q\n$`, got.stderr)
}

// Each runs in a process of its own, since the limit is for the whole process.
func TestTablesMakeRoomWithinTheLimit(t *testing.T) {
	if !testkit.Slow() {
		t.Skip("needs -slow")
	}
	lines := []string{"eval"}
	for range 2 {
		lines = append(lines, "nogo(1x14)", "toadsandfrogs(TTTTT....FFFFF)", "clobber(xoxo|oxox|xox.)", "konane(xoxox|ox.xo|xo.ox|oxoxo)")
	}
	for _, args := range [][]string{lines, {"sweep", "toadsandfrogs", "12", "--value", "17"}} {
		got, err := process(t, append(args, "--max-memory=24M")...).Output()
		require.NoError(t, err, "%q", args)
		assert.Equal(t, output(t, args...), string(got))
	}
}

type twoLines int

func (twoLines) AppendOptions(dst []twoLines, _ cgt.Player) []twoLines { return dst }
func (twoLines) String() string                                        { return "a\nb" }

func TestSweepWritesTheRowsBeforeATab(t *testing.T) {
	name := func(n twoLines) string { return map[bool]string{false: "good", true: "b\tad"}[n == 1] }
	ruleset := play.NewRuleset("two", func(s string) (twoLines, error) { return twoLines(len(s) - 1), nil }, play.WithText(name))
	var out, message strings.Builder
	Run(t.Context(), []string{"sweep", "two", "-f", "-"}, strings.NewReader(strings.Repeat("x\n", 100)+"xx\nx\n"), &out, &message, ruleset)
	assert.Equal(t, "position\tvalue\ttemperature\n"+strings.Repeat("good\t0\t-1\n", 100), out.String())
	assert.Contains(t, message.String(), `"b\tad" has a tab`)
}

func TestSweepKeepsAPositionOnOneLine(t *testing.T) {
	ruleset := play.NewRuleset("two", func(string) (twoLines, error) { return 0, nil })
	for format, want := range map[string]string{"tsv": "only --format jsonl", "latex": "only --format jsonl", "jsonl": `{"position":"a\nb",`} {
		var out strings.Builder
		Run(t.Context(), []string{"sweep", "two", "-f", "-", "--format", format}, strings.NewReader("x"), &out, &out, ruleset)
		assert.Contains(t, out.String(), want)
	}
}
