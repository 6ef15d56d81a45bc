package sweep

// This file turns a batch of values into rows, a page at a time. The cells of a whole page
// are found before any row is written, so that the trips to memory overlap.

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/anygame"
)

const pageRows = 256

// add counts the positions of a batch, and writes the rows that the filters keep.
func (r *run) add(ctx context.Context, b *anygame.Batch) error {
	var buffer [pageRows]*cells
	for from, values := 0, b.Values; from < len(b.Notes); {
		var page []*cells
		page, values = r.appendCells(buffer[:0], b.Notes[from:min(from+pageRows, len(b.Notes))], values)
		if err := cmp.Or(r.writePage(b, from, page), ctx.Err()); err != nil {
			return err
		}
		from += len(page)
	}
	return nil
}

// appendCells appends the cells of the next rows, and returns the values that it has not used. New cells may
// take long to make, and must not hold back the rows before them, so it stops at those unless they come first.
func (r *run) appendCells(page []*cells, notes []uint16, values []cgt.Value) ([]*cells, []cgt.Value) {
	for i, note := range notes {
		if note != 0 {
			page = append(page, r.originals.cells[note])
			continue
		}
		c := r.cellsOf(&values[0])
		if c == nil {
			if i > 0 {
				break
			}
			c = r.newCells(values[0])
		}
		if r.originals != nil {
			r.originals.keep(r.summary.Positions+int64(i), c)
		}
		page, values = append(page, c), values[1:]
	}
	return page, values
}

// writePage writes the rows of a batch that start at from and have these cells.
func (r *run) writePage(b *anygame.Batch, from int, page []*cells) error {
	for most := len(page); len(page) > 0; {
		some := page[:min(most, len(page))]
		rows := countRows(some) // which also fetches the cells
		text, n := r.appendRows(r.text[:0], b, from, some)
		r.text, rows = text, rows-countRows(some[n:])
		switch {
		case r.layout.fits(text, rows):
			if err := r.commit(text, rows, n, b.Next(from+n-1)); err != nil {
				return err
			}
			from, page = from+n, page[n:]
		case n == 1:
			return fmt.Errorf("the position %q has a tab or a line end in its text, which only --format jsonl can hold", b.AppendPosition(nil, from))
		default:
			most = 1 // up to the row that is at fault
		}
	}
	return nil
}

// countRows returns how many of the cells the filters keep.
func countRows(page []*cells) (rows int) {
	for _, c := range page {
		rows += min(len(c.tail), 1)
	}
	return rows
}

// appendRows appends the text of a page, or of as much of it as fills a block. It returns how many positions that is.
func (r *run) appendRows(text []byte, b *anygame.Batch, from int, page []*cells) (_ []byte, n int) {
	plain, appendPosition := r.Format == TSV, b.AppendPosition
	for i, c := range page {
		if c.tail == "" {
			continue
		}
		start := len(text)
		text = appendPosition(text, from+i)
		if !c.cold {
			c.cold = !r.summary.rank(string(text[start:]), c.value, c.temperature)
		}
		if !plain {
			position := r.layout.escape(string(text[start:]))
			text = append(append(text[:start], r.layout.around[0]...), position...)
		}
		if text = c.appendTail(text); len(text) >= blockSize {
			return text, i + 1
		}
	}
	return text, len(page)
}

// fits reports whether the text of some rows has no tabs and line ends but those round their cells.
func (l *layout) fits(text []byte, rows int) bool {
	return bytes.Count(text, []byte("\n")) == rows && bytes.Count(text, []byte("\t")) == rows*strings.Count(l.around[1]+l.around[2], "\t")
}

// commit passes on the text of some rows, and moves the checkpoint past their positions.
func (r *run) commit(text []byte, rows, positions int, skip int64) error {
	r.summary.Rows += int64(rows)
	r.summary.Positions += int64(positions)
	r.Rows.Store(r.summary.Rows)
	r.Positions.Store(r.summary.Positions)
	r.done.Skip, r.done.Positions = skip, r.summary.Positions
	return r.out.add(text, r.done)
}
