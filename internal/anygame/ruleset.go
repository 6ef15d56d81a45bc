package anygame

import (
	"errors"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/symmetry"
)

// A Layout says how the text of a position may be spread over lines.
type Layout uint8

// The layouts, which package play documents.
const (
	OneLine Layout = iota
	Grid
	List
)

// Help describes a ruleset. Package play documents its fields.
type Help struct{ Summary, Example, Rules string }

// A Ruleset is a name for a type of position, with the ways to read, write and
// list them. Copies are ==. The zero value is no ruleset, and has no name.
type Ruleset struct{ spec *spec }

type spec struct {
	name     string
	help     Help
	layout   Layout
	counting symmetry.Counting // or zero
	rules    rules
}

// A rules is a [Typed] for some G. A tool that needs generic code for a whole
// ruleset adds methods to Typed in its own file, as it does to position.
type rules interface {
	parse(text string) (game, error)
	text(g game) string
}

// Typed is the part of a ruleset that depends on the type of its positions.
type Typed[G cgt.Position[G]] struct {
	Parse    func(text string) (G, error)
	Format   func(G) string                       // nil for G's own String
	Families func(size string) (Family[G], error) // nil if positions are not listed by size
	Leads    func(g G, upToSign bool) bool        // for the families that have none of their own
}

// A Family is all the positions of one size. Package play documents its fields.
type Family[G any] struct {
	Size      string
	Positions iter.Seq[G]
	Leads     func(g G, upToSign bool) bool
}

// NewRuleset hides the type of a ruleset. The name is in lower case.
func NewRuleset[G cgt.Position[G]](name string, t Typed[G]) Ruleset {
	return Ruleset{&spec{name: name, rules: t}}
}

// get returns a copy of what r holds, which is nothing for the zero Ruleset.
func (r Ruleset) get() (s spec) {
	if r.spec != nil {
		s = *r.spec
	}
	return s
}

// Name returns the name that stands before a position's parentheses.
func (r Ruleset) Name() string { return r.get().name }

// Help returns the ruleset's description.
func (r Ruleset) Help() Help { return r.get().help }

// Layout returns the layout of a position's text.
func (r Ruleset) Layout() Layout { return r.get().layout }

// WithHelp returns r with another description.
func (r Ruleset) WithHelp(h Help) Ruleset {
	s := r.get()
	s.help = h
	return Ruleset{&s}
}

// WithLayout returns r with another layout.
func (r Ruleset) WithLayout(l Layout) Ruleset {
	s := r.get()
	s.layout = l
	return Ruleset{&s}
}

// WithCounting returns r with the promise that its families are boards, in the order that c describes.
func (r Ruleset) WithCounting(c symmetry.Counting) Ruleset {
	s := r.get()
	s.counting = c
	return Ruleset{&s}
}

// Parse reads the text of one position, as it stands between the parentheses.
func (r Ruleset) Parse(text string) (Part, error) {
	g, err := r.spec.rules.parse(text)
	if err != nil {
		return Part{}, err
	}
	return Part{game: g, ruleset: r}, nil
}

func (t Typed[G]) parse(text string) (game, error) {
	g, err := t.Parse(text)
	return position[G]{g}, err
}

func (t Typed[G]) text(g game) string { return t.format(g.(position[G]).g) }

func (t Typed[G]) format(g G) string {
	if t.Format != nil {
		return t.Format(g)
	}
	return position[G]{g}.String()
}

// Family returns the positions of a size, such as 8 or 4x5.
func (t Typed[G]) Family(size string) (Family[G], error) {
	if t.Families == nil {
		return Family[G]{}, errors.New("this ruleset does not list its positions by size")
	}
	f, err := t.Families(strings.TrimSpace(size))
	if f.Leads == nil {
		f.Leads = t.Leads
	}
	if f.Size == "" {
		f.Size = strings.TrimSpace(size)
	}
	return f, err
}

// ParseCount reads a size that is a number of things, from 1 to most.
func ParseCount(size, things string, most int) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(size))
	if err != nil || n < 1 || n > most {
		return 0, fmt.Errorf("the size must be a number of %s from 1 to %d, not %q", things, most, size)
	}
	return n, nil
}

// ParseDimensions reads a size such as 4x5.
func ParseDimensions(size string) (rows, cols int, err error) {
	r, c, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(size), "×", "x"), "x")
	if rows, err = strconv.Atoi(strings.TrimSpace(r)); err == nil {
		cols, err = strconv.Atoi(strings.TrimSpace(c))
	}
	if err != nil || rows < 1 || cols < 1 {
		return 0, 0, fmt.Errorf("the size must be rows by columns, such as 3x4, not %q", size)
	}
	return rows, cols, nil
}
