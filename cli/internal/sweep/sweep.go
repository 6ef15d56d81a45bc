// Package sweep writes a family of positions with their values, to a stream or
// to a file that can be resumed.
package sweep

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"sync/atomic"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/anygame"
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
	done    checkpoint // counts the positions whose rows have gone to out
	out     *output

	cache     cellCache
	originals *originals // or nil
	text      []byte     // a buffer
}

func (s *Sweep) newRun(w io.Writer, start checkpoint) *run {
	return &run{
		Sweep:     s,
		layout:    s.Format.layout(),
		summary:   &Summary{Positions: start.Positions, distinct: map[string]struct{}{}, room: s.Memory / 8, search: s.Value != nil},
		done:      start,
		out:       newOutput(w, start),
		originals: s.newOriginals(start.Skip),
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
		failed <- r.out.keepFlushing(ctx)
	}()
	defer func() {
		cancel()
		err = cmp.Or(<-failed, r.out.save(), err)
	}()

	var header []byte
	if r.done.Bytes == 0 {
		header = []byte(r.layout.header)
	}
	if err := r.commit(header, 0, 0, r.done.Skip); err != nil {
		return err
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
	r.done.Finished = true
	return r.commit([]byte(r.layout.footer), 0, 0, r.done.Skip)
}
