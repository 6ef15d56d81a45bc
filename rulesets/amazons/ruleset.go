package amazons

import (
	"github.com/cgt/cgt/internal/grid"
	"github.com/cgt/cgt/play"
	"github.com/cgt/cgt/rulesets/internal/family"
)

// Ruleset returns the game for [play.Parse] and the command.
func Ruleset() play.Ruleset {
	return family.AllBoards("amazons", Parse, Boards, grid.Colours, listed).WithHelp(help)
}

var help = play.Help{Example: "x..|.#o", Summary: "move as a queen, then block a square", Rules: `
One of your amazons moves as a chess queen does, over empty squares. From there it shoots an arrow
in the same way, and the square where the arrow lands is blocked for good. The move d1-d7/g7
goes from d1 to d7, and shoots at g7.` + family.StonesText}
