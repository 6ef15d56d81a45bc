package clobber

import (
	"github.com/cgt/cgt/internal/grid"
	"github.com/cgt/cgt/play"
	"github.com/cgt/cgt/rulesets/internal/family"
)

// Ruleset returns the game for [play.Parse] and the command.
func Ruleset() play.Ruleset {
	return family.AllBoards("clobber", Parse, Boards, grid.Colours, listed).WithHelp(help)
}

var help = play.Help{Example: "xox|oxo", Summary: "move onto a neighbouring enemy stone", Rules: `
A move takes one of your stones onto an enemy stone that shares a side with it, and removes that stone.
The move b2-b3 takes the stone on b3.` + family.StonesText}
