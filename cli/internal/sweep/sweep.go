// Package sweep writes a family of positions with their values, to a stream or
// to a file that can be resumed.
package sweep

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/anygame"
)

const (
	flushEvery = 100 * time.Millisecond
	saveEvery  = 10 // flushes
	blockSize  = 1 << 18
)

// A Sweep says what to write. Nothing but Memory and Settings may differ when it is resumed.
type Sweep struct {
	Ruleset   string
	Family    anygame.Listing
	Selection anygame.Selection
	Format    Format
	Style     cgt.Style

	// The filters, each of which may be nil.
	Value                      *cgt.Value
	MinTemperature, HotterThan *cgt.Dyadic

	Memory   int64 // the limit of the process, of which the caches take a part
	Settings []cgt.Setting

	// Positions and Rows count the work so far, for another goroutine to read.
	Positions, Rows atomic.Int64
}

// arguments spells out all that the output depends on.
func (s *Sweep) arguments() string {
	sel := s.Selection
	a := fmt.Sprintf("%s %s --format %s --style %s --shard %d/%d",
		s.Ruleset, s.Family.Size, s.Format, strings.ToLower(s.Style.String()), sel.Shard, sel.Shards)
	if sel.UpToSign {
		a += " --up-to-sign"
	} else if sel.Unique {
		a += " --unique"
	}
	if s.Value != nil {
		a += fmt.Sprintf(" --value '%v'", *s.Value)
	}
	if s.MinTemperature != nil {
		a += fmt.Sprintf(" --min-temperature %v", *s.MinTemperature)
	}
	if s.HotterThan != nil {
		a += fmt.Sprintf(" --hotter-than %v", *s.HotterThan)
	}
	return a
}

// Stream writes the rows to w.
func (s *Sweep) Stream(ctx context.Context, w io.Writer) (*Summary, error) {
	r := s.newRun(w, checkpoint{})
	return r.summary, r.write(ctx)
}

// ToFile writes the rows to a file, which must be new or empty unless resume is set.
func (s *Sweep) ToFile(ctx context.Context, name string, resume bool) (_ *Summary, err error) {
	if info, err := os.Stat(name); err == nil && !info.Mode().IsRegular() {
		return s.toDevice(ctx, name, resume)
	}
	f, start, err := openFile(name, s.arguments(), resume)
	if err != nil {
		return nil, err
	}
	defer func() { err = cmp.Or(err, f.Close()) }()
	r := s.newRun(f, start)
	r.file = f
	if err := f.reread(ctx, r.recount()); err != nil {
		return nil, err
	}
	if start.Finished {
		return r.summary, f.save(start)
	}
	return r.summary, r.write(ctx)
}

func (s *Sweep) toDevice(ctx context.Context, name string, resume bool) (*Summary, error) {
	if resume {
		return nil, fmt.Errorf("%s is not a regular file, so it cannot be resumed", name)
	}
	f, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err != nil {
		return nil, err
	}
	summary, err := s.Stream(ctx, f)
	return summary, cmp.Or(err, f.Close())
}

// A run is a sweep under way.
type run struct {
	*Sweep
	layout  *layout
	summary *Summary
	file    *file // nil for a stream

	cache     cellCache
	originals *originals // or nil
	text      []byte     // a buffer

	// Another goroutine flushes the rows and saves the checkpoint, which must agree.
	mu    sync.Mutex
	out   *bufio.Writer
	rows  int64      // written to out
	done  checkpoint // counts the positions whose rows are in out
	saved checkpoint // the last that was saved
}

func (s *Sweep) newRun(w io.Writer, start checkpoint) *run {
	return &run{
		Sweep:     s,
		layout:    s.Format.layout(),
		summary:   &Summary{Positions: start.Positions, distinct: map[string]struct{}{}, room: s.Memory / 8, search: s.Value != nil},
		originals: s.newOriginals(start.Skip),
		out:       bufio.NewWriterSize(w, blockSize),
		done:      start,
	}
}

// recount returns a function that adds a line of earlier output to the summary.
func (r *run) recount() func(line string) {
	temperatures := map[string]cgt.Dyadic{}
	return func(line string) {
		position, value, text, ok := r.layout.split(line)
		t, known := temperatures[text]
		if !known {
			var err error
			if t, err = cgt.ParseDyadic(text); !ok || err != nil {
				return // the header or the footer
			}
			if len(temperatures) < 1<<12 {
				temperatures[text] = t
			}
		}
		r.summary.addValue(value)
		r.summary.Rows++
		r.summary.rank(position, value, t)
	}
}

// write writes the rows from the checkpoint on. However it ends, it flushes them and saves the checkpoint.
func (r *run) write(ctx context.Context) (err error) {
	ctx, cancel := context.WithCancel(ctx)
	failed := make(chan error, 1)
	go func() {
		defer cancel()
		failed <- r.keepFlushing(ctx)
	}()
	defer func() {
		cancel()
		err = cmp.Or(<-failed, r.flush(true), err)
	}()

	if r.done.Bytes == 0 {
		r.locked(func() { _, _ = r.out.WriteString(r.layout.header) }) // out keeps its error for Flush
	}
	sel := r.Selection
	sel.Skip = r.done.Skip
	if r.originals != nil {
		sel.Recall = r.originals.recall
	}
	for batch, err := range r.Family.Rows(ctx, sel, r.Settings...) {
		if err == nil {
			err = r.add(ctx, batch)
		}
		if err != nil {
			return err
		}
	}
	r.locked(func() {
		_, _ = r.out.WriteString(r.layout.footer)
		r.done.Finished = true
	})
	return nil
}

func (r *run) locked(change func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	change()
}

// keepFlushing flushes and saves at intervals, so that a slow position holds back no row before it.
func (r *run) keepFlushing(ctx context.Context) error {
	ticker := time.NewTicker(flushEvery)
	defer ticker.Stop()
	for n := 1; ; n++ {
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
			// Saving more often at first lets a sweep make progress even if every run of it is very short.
			if err := r.flush(n < saveEvery || n%saveEvery == 0); err != nil {
				return err
			}
		}
	}
}

func (r *run) flush(save bool) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.Positions.Store(r.done.Positions)
	r.Rows.Store(r.rows)
	if err := r.out.Flush(); err != nil || !save || r.file == nil || r.done == r.saved {
		return err
	}
	r.saved = r.done
	return r.file.save(r.done)
}
