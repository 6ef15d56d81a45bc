package cgt

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"sync"

	"github.com/cgt/cgt/internal/halt"
	"github.com/cgt/cgt/internal/syntax"
)

// A Style is a way to spell values. [Parse] reads them all.
type Style uint8

// The styles. A Style that is none of these is taken for ASCII.
const (
	// ASCII is the notation of CGSuite, and the stored form: {1^*||+-1|-2}.
	ASCII Style = iota
	// Unicode is for reading: {1↑∗||±1|-2}.
	Unicode
	// LaTeX is for math mode, and needs no package beyond amsmath and amssymb.
	LaTeX
	// Braces is input for other programs. It has only braces, commas, single
	// bars, numbers, *n, ^ and v, except that more than 100 ups, or a number plus
	// a nimber above *8, stay a formula: ^1000*2, 1+*1000. Other programs do not read
	// the names in a long [Value.Text], so give them [Value.WriteText].
	Braces
)

var styleNames = [...]string{ASCII: "ASCII", Unicode: "Unicode", LaTeX: "LaTeX", Braces: "Braces"}

// String returns the name of the constant, such as "LaTeX".
func (s Style) String() string {
	if int(s) >= len(styleNames) {
		return fmt.Sprintf("Style(%d)", uint8(s))
	}
	return styleNames[s]
}

func (s Style) spellings() *syntax.Style { return syntax.StyleOf(s) }

// String returns v in the [ASCII] style, as [Value.Text] does.
func (v Value) String() string { return v.Text(ASCII) }

// Text returns v in the given style. The first of these rules that fits applies:
//
//  1. A number, ups and a nimber stand side by side for their sum: 3/4, *2, -1^, ^^*, 1v3*2, ^<2>, ^[2].
//  2. A game that is its own negative is +- and its Left options: +-1, +-{0,^*}.
//  3. {0||0|-G} is Tiny(G) and its negative Miny(G), perhaps after a number: 1Tiny(2).
//  4. Options stand in braces, in [SortOrder]; more bars bind more loosely: {3||2|1}.
//
// A small graph of options can be astronomically long when written out. So where
// that would take more than 64 KiB, Text names the shared parts, as in
// "a = {3|1}; {a|-a}", and its length is linear in the size of the graph.
func (v Value) Text(s Style) string { return textOf(v.Form(), s, false) }

// WriteText writes v as [Value.Text] does, but always in full, however long
// that is. It stops at the first error of w, and returns it. So that memory stays
// bounded, a value with over a million subpositions keeps some braces that rule 4 would drop.
func (v Value) WriteText(w io.Writer, s Style) (err error) {
	const maxPartsInHand = 1 << 20
	defer halt.Recover(&err)
	p := newPrinter(s, false)
	defer p.release()
	out := bufio.NewWriter(w)
	if err := p.writer.Write(out, &p.describer, v.Form(), s.spellings(), maxPartsInHand); err != nil {
		return err
	}
	return out.Flush()
}

// GoString returns Go source for v, such as cgt.MustParse("{2|0}").
func (v Value) GoString() string { return "cgt.MustParse(" + strconv.Quote(v.String()) + ")" }

// String returns f in the [ASCII] style, as [Form.Text] does.
func (f Form) String() string { return f.Text(ASCII) }

// Text returns f in the given style, in a way that [ParseForm] reads back as the
// same tree. The parts that are canonical are written as [Value.Text] writes
// them, and so are shared parts in a long text.
func (f Form) Text(s Style) string { return textOf(f, s, true) }

// GoString returns Go source for f, such as cgt.MustParseForm("{0,1|}").
func (f Form) GoString() string { return "cgt.MustParseForm(" + strconv.Quote(f.String()) + ")" }

// GoString returns Go source for x, such as cgt.MustParseDyadic("-3/8").
func (x Dyadic) GoString() string { return "cgt.MustParseDyadic(" + strconv.Quote(x.String()) + ")" }

// textOf writes f. Unless exact is set, only its value has to read back.
func textOf(f Form, s Style, exact bool) string {
	if f.IsCanonical() && s != Braces {
		if x, ups, star, ok := f.Value().NumberUpStar(); ok {
			return s.spellings().Atom(spell(x, ups, star))
		}
	}
	p := newPrinter(s, exact)
	defer p.release()
	return p.writer.Text(&p.describer, f, s.spellings())
}

// A printer holds buffers and the parts of recent texts, which a sweep would otherwise make for every row.
type printer struct {
	describer describer
	writer    syntax.Writer[Form]
	pool      *sync.Pool
}

// printers has a pool for each style, for values and for exact forms.
var printers [len(styleNames)]struct{ values, forms sync.Pool }

func newPrinter(s Style, exact bool) *printer {
	if int(s) >= len(printers) {
		s = ASCII
	}
	pool := &printers[s].values
	if exact {
		pool = &printers[s].forms
	}
	p, ok := pool.Get().(*printer)
	if !ok {
		p = &printer{pool: pool}
	}
	p.describer = describer{braces: s == Braces, exact: exact}
	return p
}

func (p *printer) release() {
	if p.describer = (describer{}); p.writer.Small() {
		p.pool.Put(p)
	}
}
