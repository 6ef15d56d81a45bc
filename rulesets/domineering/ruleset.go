package domineering

import (
	"github.com/cgt/cgt/internal/grid"
	"github.com/cgt/cgt/play"
	"github.com/cgt/cgt/rulesets/internal/family"
)

// Ruleset returns the game for [play.Parse] and the command.
func Ruleset() play.Ruleset {
	return family.AllBoards("domineering", Parse, Boards, grid.Axes, listed).WithHelp(help)
}

var help = play.Help{Example: "..#|...", Summary: "Left places upright dominoes, Right flat ones", Rules: `
A move covers two empty squares that share a side: Left's one above the other, and Right's side by
side. A covered square is written as a blocked one. A move is named by its squares, as in b1b2.` + family.BoardText}
