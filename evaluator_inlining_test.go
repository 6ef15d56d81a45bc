package cgt_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/cgt/cgt/internal/testkit"
)

// outsider is a user's package that imports nothing but cgt.
const outsider = `package outsider

import "github.com/cgt/cgt"

type Position struct{ a, b uint64 }

func (Position) AppendOptions(dst []Position, _ cgt.Player) []Position { return dst }

func Value(g Position) (cgt.Value, error) { return cgt.Simplify(g) }
`

// The engine is compiled in the user's package, where the compiler sees the bodies
// of fewer functions than it does in ours. See the documentation of internal/engine.
func TestInlining(t *testing.T) {
	if _, err := exec.LookPath("go"); err != nil || runtime.GOARCH != "amd64" {
		t.Skip("needs the go command, and the costs of inlining on amd64")
	}
	root, dir := testkit.Root(t), t.TempDir()
	sums, err := os.ReadFile(filepath.Join(root, "go.sum"))
	require.NoError(t, err)
	const module = "github.com/cgt/cgt"
	for name, text := range map[string]string{
		"go.mod":      "module outsider\ngo 1.24.0\nrequire " + module + " v0.0.0\nreplace " + module + " => " + strconv.Quote(root),
		"go.sum":      string(sums),
		"outsider.go": outsider,
	} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	build := exec.CommandContext(t.Context(), "go", "build", "-mod=mod", "-gcflags=-S")
	build.Dir, build.Env = dir, append(os.Environ(), "GOWORK=off")
	assembly, err := build.CombinedOutput()
	require.NoError(t, err, "%.2000s", assembly)

	called := map[string]bool{}
	typeArguments := regexp.MustCompile(`\[.*\]|[(*)]`)
	for _, call := range regexp.MustCompile(`\tCALL\t(?:[\w.-]+/)*(.*)\(SB\)`).FindAllSubmatch(assembly, -1) {
		called[string(typeArguments.ReplaceAll(call[1], nil))] = true
	}
	require.True(t, called["engine.walker.pushParts"], "the calls must be named as below")
	for _, name := range []string{
		"atomic.Pointer.Load", "atomic.Uint64.Load", "bits.Mul64", "sync.Mutex.Lock",
		"halt.Poller.Step", "table.Mix", "table.TagOf", "table.Table.entry", "table.Table.slot", "table.Hasher.word",
		"engine.valueOf", "engine.fact.seenBy", "engine.makeRoom", "engine.move.open", "engine.path.leave",
		"engine.seat.isBusy", "engine.seat.setBusy", "engine.sweepGauge.isWarm", "engine.sweepGauge.countRoots",
		"engine.climate.countNumber", "engine.climate.countOther", "engine.climate.isCold",
	} {
		assert.False(t, called[name], "%s is not inlined", name)
	}
}
