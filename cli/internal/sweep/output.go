package sweep

// This file passes rows on to the writer in the background, so that evaluation waits for neither a disk nor a pipe.

import (
	"context"
	"io"
	"sync"
	"time"
)

const (
	flushEvery = 100 * time.Millisecond
	saveEvery  = 10 // flushes
	blockSize  = 1 << 18
	syncEvery  = 16 // full blocks
)

// An output has two blocks of text. One fills while the other is written.
type output struct {
	mu      sync.Mutex
	filling []byte
	done    checkpoint // counts the positions whose rows have been added

	// writing is held from the moment that a block is taken until it has been written, which keeps the blocks in order.
	writing sync.Mutex
	w       io.Writer
	taken   []byte
	err     error // of the first write that failed, after which there is none

	file    *file         // w again, or nil for a stream
	saved   checkpoint    // the last that was saved
	blocks  int           // how many have been filled
	backlog chan struct{} // asks for the file to be synced; nil for a stream
}

func newOutput(w io.Writer, start checkpoint) *output {
	const room = blockSize + blockSize/4 // for the rows that fill it
	o := &output{w: w, done: start, filling: make([]byte, 0, room), taken: make([]byte, 0, room)}
	if f, ok := w.(*file); ok {
		o.file, o.backlog = f, make(chan struct{}, 1)
	}
	return o
}

// add appends the text of the rows up to a checkpoint. It returns the error of an earlier write, sooner or later.
func (o *output) add(text []byte, done checkpoint) error {
	o.mu.Lock()
	o.filling, o.done = append(o.filling, text...), done
	full := len(o.filling) >= blockSize
	o.mu.Unlock()
	if !full {
		return nil
	}
	o.writing.Lock()
	err := o.err
	o.take()
	go func() {
		defer o.writing.Unlock()
		o.write()
		if o.blocks++; o.blocks%syncEvery == 0 {
			o.askToSync()
		}
	}()
	return err
}

// askToSync has the disk catch up with a fast sweep, so that its last save has little to wait for.
func (o *output) askToSync() {
	select {
	case o.backlog <- struct{}{}:
	default:
	}
}

// take swaps the blocks, and returns the checkpoint at the end of the one taken.
func (o *output) take() checkpoint {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.taken, o.filling = o.filling, o.taken[:0]
	return o.done
}

func (o *output) write() {
	if o.err == nil && len(o.taken) > 0 {
		_, o.err = o.w.Write(o.taken)
	}
}

// flush writes all that has been added, and returns the checkpoint after it.
func (o *output) flush() (checkpoint, error) {
	o.writing.Lock()
	defer o.writing.Unlock()
	done := o.take()
	if o.write(); o.file != nil {
		done.Bytes, done.CRC = o.file.offset, o.file.crc
	}
	return done, o.err
}

// save flushes, and then saves the checkpoint of a file. More rows may be written meanwhile.
func (o *output) save() error {
	done, err := o.flush()
	if err != nil || o.file == nil || done == o.saved {
		return err
	}
	o.saved = done
	return o.file.save(done)
}

// keepFlushing flushes and saves at intervals, so that a slow position holds back no row before it.
func (o *output) keepFlushing(ctx context.Context) (err error) {
	ticker := time.NewTicker(flushEvery)
	defer ticker.Stop()
	for n := 0; err == nil; {
		select {
		case <-ctx.Done():
			return nil
		case <-o.backlog:
			err = o.file.Sync()
		case <-ticker.C:
			// Saving more often at first lets a sweep make progress even if every run of it is very short.
			if n++; n < saveEvery || n%saveEvery == 0 {
				err = o.save()
			} else {
				_, err = o.flush()
			}
		}
	}
	return err
}
