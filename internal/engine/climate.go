package engine

// A climate tells how many of the searches of late were beside numbers.
//
// In a race such as Toads and Frogs nearly all are, and it is cold. Any other value is then likely to
// be hotter than the position beside it, and to be played first. In Clobber or Amazons few are, and it
// is warm. A guess that a position is worth a number is then likely to be wrong.
//
// It is a credit, which a search beside a number raises by one. It falls by more for a search beside
// another value, and for one that a ruleset's bounds spare, as those make moves in a position cheap to try.
type climate[G any] struct{ credit int }

const (
	lossPerOther = 4
	// The credit keeps between the first of these and the last.
	warmest, warmBelow, coldAbove, coldest = -128, -64, 512, 2048
)

func (c *climate[G]) countNumber() { c.credit = min(c.credit+1, coldest) }
func (c *climate[G]) countOther()  { c.credit = max(c.credit-lossPerOther, warmest) }
func (c *climate[G]) isCold() bool { return c.credit > coldAbove }
func (c *climate[G]) isWarm() bool { return c.credit < warmBelow }
