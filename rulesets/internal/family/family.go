// Package family makes a play.Ruleset of a game on strips or boards that does not stand on a
// toolkit. It gives the game its families for a sweep, and the means to leave out symmetric
// copies. Which copy is kept is part of the stored format of sweeps.
package family

import (
	"fmt"
	"iter"
	"strings"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/anygame"
	"github.com/cgt/cgt/internal/grid"
	"github.com/cgt/cgt/internal/symmetry"
	"github.com/cgt/cgt/play"
)

// The paragraphs of help on notation that several rulesets share.
const (
	CoinsText = `
In the text, L is a coin of Left's, R one of Right's and a dot an empty square. L^5 and (LR)^5 repeat.
The move 3 is that of the coin on the third square from the left.`
	BoardText = `
In the text, rows are joined by | or line ends. A dot is an empty square and # a blocked one, and
4x5 is an empty board of four rows. In a move, columns are lettered from the left and rows numbered
from the bottom, as in chess.`
	StonesText = BoardText + ` Left's pieces are x, and Right's are o.`
)

type position[G any] interface {
	cgt.Position[G]
	fmt.Stringer
}

type board[G any] interface {
	cgt.Position[G]
	grid.Readable
}

// Boards returns the ruleset of a game on a grid.
func Boards[G board[G]](name string, parse func(string) (G, error), all func(rows, cols int) iter.Seq[G], s grid.Symmetry) play.Ruleset {
	leads := func(g G, upToSign bool) bool { return grid.Leads(g, s, upToSign) }
	return play.NewRuleset(name, parse, play.WithBoards(all), play.WithSymmetries(leads)).WithLayout(play.Grid)
}

// AllBoards is [Boards] for a game that lists every board with these cells, as [grid.Boards] does.
func AllBoards[G board[G]](name string, parse func(string) (G, error), all func(rows, cols int) iter.Seq[G], s grid.Symmetry, listed []grid.Cell) play.Ruleset {
	return play.Ruleset(anygame.Ruleset(Boards(name, parse, all, s)).WithCounting(s.Counting(listed)))
}

// Strips returns the ruleset of a game whose text has one letter for each square.
func Strips[G position[G]](name string, parse func(string) (G, error), all func(n int) iter.Seq[G], s StripSymmetry) play.Ruleset {
	leads := func(g G, upToSign bool) bool { return s.Leads(g.String(), upToSign) }
	return play.NewRuleset(name, parse, play.WithLengths(all), play.WithSymmetries(leads))
}

// A StripSymmetry is a group of symmetries, with the letters of a game's squares in the order of their ranks.
type StripSymmetry struct {
	letters string
	group   symmetry.Group
}

// The symmetries of the games on strips. The first motion is the identity.
var (
	Coins = StripSymmetry{".LRE", 1 | 1<<(symmetry.SwapsPieces|symmetry.Negates)}
	Toads = StripSymmetry{".TF", 1 | 1<<(symmetry.FlipsColumns|symmetry.SwapsPieces|symmetry.Negates)}
)

// Leads reports whether no image of a strip comes before it in dictionary order.
func (s StripSymmetry) Leads(text string, upToSign bool) bool {
	return s.group.Leads(upToSign, 1, len(text), func(_, i int) symmetry.Rank {
		return symmetry.Rank(strings.IndexByte(s.letters, text[i]))
	})
}
