package anygame

import (
	"cmp"
	"context"
	"encoding"
	"fmt"
	"io"
	"iter"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/halt"
	"github.com/cgt/cgt/internal/stream"
	"github.com/cgt/cgt/internal/symmetry"
	"github.com/cgt/cgt/internal/text"
	"github.com/cgt/cgt/survey"
)

// A Listing is a [Family] with its type hidden.
type Listing struct {
	Size      string              // in its usual spelling
	Originals *symmetry.Originals // or nil
	// Rows yields the selected positions with their values, many at a time. Each batch is good until the next.
	Rows func(ctx context.Context, sel Selection, s ...cgt.Setting) iter.Seq2[*Batch, error]
}

// A Selection picks positions from a family. It looks at no position but the one
// in hand, so shards need know nothing of each other.
type Selection struct {
	Shard, Shards int
	Skip          int64         // how many positions of the shard to pass over
	Unique        bool          // keep one of each set that symmetry gives the same value
	UpToSign      bool          // with Unique: or the opposite value
	Recall        stream.Recall // spares the evaluation of some; it may be nil
}

// A Batch is some consecutive rows, each of which is a position with its value.
type Batch struct {
	Notes  []uint16    // one for each row, from the Recall
	Values []cgt.Value // of the rows whose note is 0
	// AppendPosition appends the text in the parentheses of row i. It is not
	// made until then, which spares the text of the rows that a filter drops.
	AppendPosition func(dst []byte, i int) []byte
	// Next returns the Skip that would start just after row i.
	Next func(i int) int64
}

// Unfinished is the error of a family whose evaluation stopped at a position.
type Unfinished struct {
	Position string // the text in the parentheses of the first that has no row
	Err      error
}

func (e *Unfinished) Error() string { return e.Err.Error() }
func (e *Unfinished) Unwrap() error { return e.Err }

// A BadLine is the error of a listing whose input has a line that cannot be read as a position.
type BadLine struct {
	text.Line
	Err error
}

func (e *BadLine) Error() string { return fmt.Sprintf("line %d: %v", e.Number, e.Err) }

// A sweepable is what a sweep needs of a Typed[G].
type sweepable interface {
	listing(size string) (Listing, error)
	listingFrom(input io.Reader) Listing
}

// Listing returns all the positions of a size, such as 8 or 4x5.
func (r Ruleset) Listing(size string) (Listing, error) {
	l, err := r.spec.rules.(sweepable).listing(size)
	if rows, cols, err := ParseDimensions(size); err == nil {
		l.Originals = r.spec.counting.Originals(rows, cols)
	}
	return l, err
}

// ListingFrom returns the positions of an input that has one on each line. It has
// no Size and no symmetries, and its rows can be asked for only once.
func (r Ruleset) ListingFrom(input io.Reader) Listing {
	return r.spec.rules.(sweepable).listingFrom(input)
}

func (t Typed[G]) listing(size string) (Listing, error) {
	family, err := t.Family(size)
	return t.hide(family, new(error)), err
}

func (t Typed[G]) listingFrom(input io.Reader) Listing {
	var stopped error
	return t.hide(Family[G]{Positions: func(yield func(G) bool) {
		for line, err := range text.Lines(input) {
			var g G
			if err == nil {
				g, err = t.Parse(line.Text)
			}
			if err != nil {
				stopped = &BadLine{line, err}
			}
			if err != nil || !yield(g) {
				return
			}
		}
	}}, &stopped)
}

// hide returns the listing of a family. If its positions end early, they leave the reason in *stopped.
func (t Typed[G]) hide(family Family[G], stopped *error) Listing {
	return Listing{Size: family.Size, Rows: func(ctx context.Context, sel Selection, s ...cgt.Setting) iter.Seq2[*Batch, error] {
		return func(yield func(*Batch, error) bool) {
			positions, err := survey.Shard(family.Positions, sel.Shard, sel.Shards)
			if err != nil {
				yield(nil, err)
				return
			}
			var (
				current []G
				rows    int64   // before the current ones
				places  []int64 // in the shard, of the positions that have been read, from the current ones on
			)
			batch := &Batch{AppendPosition: t.appender(&current), Next: func(i int) int64 { return rows + int64(i) + 1 }}
			if sel.Skip > 0 || sel.Unique {
				positions = family.selected(ctx, positions, sel, &places)
				batch.Next = func(i int) int64 { return places[i] }
			}
			for evaluated, err := range stream.Batches(ctx, positions, sel.Recall, s) {
				current, batch.Notes, batch.Values = evaluated.Positions, evaluated.Notes, evaluated.Values
				if err != nil {
					yield(nil, &Unfinished{t.format(current[0]), err})
					return
				}
				if !yield(batch, nil) {
					return
				}
				rows, places = rows+int64(len(current)), places[min(len(current), len(places)):]
			}
			if err := cmp.Or(ctx.Err(), *stopped); err != nil {
				yield(nil, err)
			}
		}
	}}
}

// selected yields the positions of a shard that sel picks, and appends their places in it, counting from 1.
func (f Family[G]) selected(ctx context.Context, shard iter.Seq[G], sel Selection, places *[]int64) iter.Seq[G] {
	return func(yield func(G) bool) {
		var place int64
		for g := range shard {
			if place++; place%256 == 0 && halt.Err(ctx) != nil {
				return
			}
			if place <= sel.Skip || sel.Unique && f.Leads != nil && !f.Leads(g, sel.UpToSign) {
				continue
			}
			if *places = append(*places, place); !yield(g) {
				return
			}
		}
	}
}

// appender returns a function that appends the text of position i in a list.
func (t Typed[G]) appender(list *[]G) func(dst []byte, i int) []byte {
	// Calling through an address allocates nothing, as format would.
	g := new(G)
	appender, _ := any(g).(encoding.TextAppender)
	stringer, _ := any(g).(fmt.Stringer)
	if t.Format != nil || stringer == nil {
		return func(dst []byte, i int) []byte { return append(dst, t.format((*list)[i])...) }
	}
	return func(dst []byte, i int) []byte {
		*g = (*list)[i]
		if appender != nil {
			if longer, err := appender.AppendText(dst); err == nil {
				return longer
			}
		}
		return append(dst, stringer.String()...)
	}
}
