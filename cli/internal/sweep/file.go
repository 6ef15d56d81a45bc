package sweep

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"

	"github.com/cgt/cgt/internal/safefile"
)

// A checkpoint says how far a sweep has got. It is stored beside the output, so
// that the output holds nothing but rows, and depends on nothing but the arguments.
type checkpoint struct {
	Arguments string `json:"arguments"`
	Skip      int64  `json:"skip"`      // positions of the shard that are dealt with
	Positions int64  `json:"positions"` // how many of those were evaluated
	Bytes     int64  `json:"bytes"`     // of output that they made
	CRC       uint32 `json:"crc32"`     // of those bytes
	Finished  bool   `json:"finished"`
}

func checkpointName(output string) string { return output + ".checkpoint" }

// A file is an output that can be resumed. It is locked while it is open.
//
// A resumed sweep normally cuts the file back to the checkpoint, since a crash may
// have left anything after that, and goes on from there. But the checkpoint may be
// missing, or the file may have been cut short of it. The sweep then starts again
// from its first position. It always writes the same bytes, so it compares them with
// those in the file, and writes only what lies beyond. That notices a file that
// belongs to another sweep before anything in it has changed.
type file struct {
	*os.File
	offset int64  // of the next byte
	crc    uint32 // of the bytes before offset
	kept   int64  // bytes before this one are compared and not written
	ours   bool   // a checkpoint says that it holds this sweep, unfinished
	old    []byte // a buffer for the bytes to compare
}

// openFile returns the file, locked, and the checkpoint to start from.
func openFile(name, arguments string, resume bool) (*file, checkpoint, error) {
	handle, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	existed := errors.Is(err, fs.ErrExist)
	if existed {
		handle, err = os.OpenFile(name, os.O_RDWR, 0)
	}
	if err != nil {
		return nil, checkpoint{}, err
	}
	f, start := &file{File: handle}, checkpoint{Arguments: arguments}
	switch {
	case safefile.Lock(handle) != nil:
		err = fmt.Errorf("%s is being written by another sweep; it is left as it is", name)
	case existed:
		start, err = f.findStart(arguments, resume)
	default: // a checkpoint may be left from a file that has been removed
		err = saveCheckpoint(name, start)
	}
	if err != nil {
		return nil, start, errors.Join(err, f.Close())
	}
	return f, start, nil
}

// findStart returns the checkpoint from which an existing file goes on. It changes nothing on the disk.
func (f *file) findStart(arguments string, resume bool) (checkpoint, error) {
	fresh := checkpoint{Arguments: arguments}
	info, err := f.Stat()
	if err != nil {
		return fresh, err
	}
	var saved checkpoint
	data, err := os.ReadFile(checkpointName(f.Name()))
	found := err == nil && json.Unmarshal(data, &saved) == nil
	f.kept, f.ours = info.Size(), found && !saved.Finished
	switch {
	case !resume && (info.Size() > 0 || found):
		return fresh, fmt.Errorf("%s already exists: add --resume to continue it, or remove it to start again", f.Name())
	case found && saved.Arguments != arguments:
		return fresh, fmt.Errorf("%s was made with other arguments:\n  then: %s\n  now:  %s", f.Name(), saved.Arguments, arguments)
	case found && saved.Bytes <= info.Size():
		f.offset, f.crc = saved.Bytes, saved.CRC
		if f.ours {
			f.kept = f.offset
		}
		return saved, nil
	case f.ours:
		return fresh, f.dropTornLine()
	}
	return fresh, nil
}

// dropTornLine leaves out of the comparison whatever follows the last whole line.
func (f *file) dropTornLine() error {
	block := make([]byte, 1<<16)
	for f.kept > f.offset {
		from := max(f.offset, f.kept-int64(len(block)))
		if _, err := f.ReadAt(block[:f.kept-from], from); err != nil {
			return err
		}
		i := bytes.LastIndexByte(block[:f.kept-from], '\n')
		if f.kept = from + int64(i) + 1; i >= 0 {
			break
		}
	}
	return nil
}

// reread passes each line before the checkpoint to visit. If none has changed, it
// then removes what is not to be kept.
func (f *file) reread(ctx context.Context, visit func(line string)) error {
	sum := crc32.NewIEEE()
	lines := bufio.NewReaderSize(io.TeeReader(io.NewSectionReader(f, 0, f.offset), sum), 1<<16)
	for ctx.Err() == nil {
		line, err := lines.ReadString('\n')
		switch {
		case errors.Is(err, io.EOF) && sum.Sum32() == f.crc:
			return f.cutBack()
		case errors.Is(err, io.EOF):
			return f.foreign()
		case err != nil:
			return err
		}
		visit(line)
	}
	return ctx.Err()
}

func (f *file) cutBack() error {
	if !f.ours {
		return nil
	}
	return f.Truncate(f.kept)
}

func (f *file) foreign() error {
	return fmt.Errorf("%s does not hold the rows of this sweep: it was made with other arguments, or has been changed; it is left as it was", f.Name())
}

func (f *file) Write(p []byte) (int, error) {
	n := int(min(max(f.kept-f.offset, 0), int64(len(p))))
	if n > 0 {
		f.old = append(f.old[:0], p[:n]...)
		if _, err := f.ReadAt(f.old, f.offset); err != nil {
			return 0, err
		}
		if !bytes.Equal(f.old, p[:n]) {
			return 0, f.foreign()
		}
	}
	if _, err := f.WriteAt(p[n:], f.offset+int64(n)); err != nil {
		return 0, err
	}
	f.offset, f.crc = f.offset+int64(len(p)), crc32.Update(f.crc, crc32.IEEETable, p)
	return len(p), nil
}

// save records a checkpoint whose rows have been written. It may run beside Write.
func (f *file) save(c checkpoint) error {
	switch {
	case c.Bytes < f.kept && c.Finished:
		return f.foreign()
	case c.Bytes < f.kept && !f.ours: // it may yet prove to be another sweep's
		return nil
	}
	// The rows must be on the disk before a checkpoint that counts them.
	if err := f.Sync(); err != nil {
		return err
	}
	return saveCheckpoint(f.Name(), c)
}

func saveCheckpoint(output string, c checkpoint) error {
	return safefile.Replace(checkpointName(output), func(w io.Writer) error { return json.NewEncoder(w).Encode(c) })
}
