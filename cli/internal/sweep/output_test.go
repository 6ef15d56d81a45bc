package sweep

import (
	"bytes"
	"context"
	"encoding/json"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRowsAreAddedWhileTheWriterWaits(t *testing.T) {
	from, to := io.Pipe()
	o := newOutput(to, checkpoint{})
	first, second := bytes.Repeat([]byte("1"), blockSize), []byte("2")
	require.NoError(t, o.add(first, checkpoint{Skip: 1}))
	require.NoError(t, o.add(second, checkpoint{Skip: 2}))

	go func() { to.CloseWithError(o.save()) }()
	got, err := io.ReadAll(from)
	require.NoError(t, err)
	assert.Equal(t, string(first)+string(second), string(got))
}

// A flakyWriter fails once, at its second write.
type flakyWriter struct{ writes int }

func (w *flakyWriter) Write(p []byte) (int, error) {
	if w.writes++; w.writes == 2 {
		return 0, errStopped
	}
	return len(p), nil
}

func TestNothingIsWrittenAfterAFailure(t *testing.T) {
	var w flakyWriter
	o, block := newOutput(&w, checkpoint{}), make([]byte, blockSize)
	require.NoError(t, o.add(block, checkpoint{}))
	_ = o.add(block, checkpoint{}) // which has yet to fail
	require.ErrorIs(t, o.add(block, checkpoint{}), errStopped)
	require.ErrorIs(t, o.save(), errStopped)
	assert.Equal(t, 2, w.writes)
}

func TestEveryCheckpointAgreesWithTheRowsBeforeIt(t *testing.T) {
	const rows, rowBytes = 400, blockSize / 10
	name := filepath.Join(t.TempDir(), "out")
	f, start, err := openFile(name, "", false)
	require.NoError(t, err)
	defer func() { assert.NoError(t, f.Close()) }()

	var want []byte
	for i := range rows {
		want = append(want, bytes.Repeat([]byte{byte(i)}, rowBytes)...)
	}
	o := newOutput(f, start)
	go func() {
		for i := range int64(rows) {
			assert.NoError(t, o.add(want[i*rowBytes:][:rowBytes], checkpoint{Skip: i + 1}))
		}
	}()
	for saved := start; saved.Skip < rows; {
		require.NoError(t, o.save())
		require.NoError(t, json.Unmarshal([]byte(read(t, checkpointName(name))), &saved))
		require.Equal(t, saved.Skip*rowBytes, saved.Bytes)
		require.Equal(t, crc32.ChecksumIEEE(want[:saved.Bytes]), saved.CRC)
	}
	assert.True(t, string(want) == read(t, name), "the rows are whole and in order")
}

func TestAFastSweepAsksForItsFileToBeSynced(t *testing.T) {
	f, start, err := openFile(filepath.Join(t.TempDir(), "out"), "", false)
	require.NoError(t, err)
	o, block := newOutput(f, start), make([]byte, blockSize)
	for n := 1; n <= 2*syncEvery; n++ {
		require.NoError(t, o.add(block, checkpoint{}))
		_, err := o.flush()
		require.NoError(t, err)
		assert.Len(t, o.backlog, min(n/syncEvery, 1), "after %d blocks", n)
	}
	require.NoError(t, o.save()) // so that no later save touches the file
	require.NoError(t, f.Close())
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
	defer cancel()
	require.ErrorIs(t, o.keepFlushing(ctx), os.ErrClosed, "a sync that fails ends the sweep")
}
