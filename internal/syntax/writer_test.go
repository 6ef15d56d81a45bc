package syntax

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// A gameList describes game i by row i, whose children are earlier rows.
type gameList []struct {
	shape    Shape
	children []int
}

func (t gameList) Describe(dst []int, g int, _ bool) (Shape, []int) {
	return t[g].shape, append(dst, t[g].children...)
}

func drawTable(t *rapid.T) gameList {
	games := make(gameList, rapid.IntRange(3, 12).Draw(t, "games"))
	for i := range games {
		g := &games[i]
		if i < 2 {
			g.shape.Atom.Number = strconv.Itoa(i + 1)
			continue
		}
		g.children = rapid.SliceOfN(rapid.IntRange(max(i-3, 0), i-1), 1, 3).Draw(t, "children")
		switch g.shape.Layout = rapid.SampledFrom([]Layout{AsOptions, AsOptions, AsOptions, AsSwitch, AsTiny}).Draw(t, "layout"); g.shape.Layout {
		case AsOptions:
			g.shape.Split = rapid.IntRange(0, len(g.children)).Draw(t, "split")
		case AsTiny:
			g.children, g.shape.Negated = g.children[:1], rapid.Bool().Draw(t, "miny")
		}
	}
	return games
}

func TestWriteInBoundedMemoryKeepsTheTree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		games, maxParts := drawTable(t), rapid.IntRange(0, 20).Draw(t, "maxParts")
		style := rapid.SampledFrom([]*Style{ASCII, Unicode, LaTeX}).Draw(t, "style")
		var w Writer[int]
		var b strings.Builder
		require.NoError(t, w.Write(&b, games, len(games)-1, style, maxParts))
		require.LessOrEqual(t, len(w.parts), maxParts+1+len(games))
		require.Equal(t, outline(t, w.Text(games, len(games)-1, style), Scope{}), outline(t, b.String(), Scope{}))
	})
}
