package grid

// A Wide is a [Board] with two words of each plane, so that it allocates only past 128 squares.
//
// Go keeps no struct of its size in registers, and a copy of one has to wait for the
// words that were written last. So its methods change it in place, a word at a time.
type Wide struct {
	Lo, Hi Pair
	Frame  *Frame // holds whatever is left
}

// SetWord makes b the board of f's that has nothing after the first word of its planes.
func (b *Wide) SetWord(lo, hi uint64, f *Frame) { b.Lo, b.Hi, b.Frame = Pair{W0: lo}, Pair{W0: hi}, f }

// Set makes b the same board as a.
func (b *Wide) Set(a Board) {
	if a.Frame == a.Frame.shape().frame {
		b.SetWord(a.Lo, a.Hi, a.Frame)
		return
	}
	l := a.Layout()
	*b = l.Wide()
}

// Wide returns b in the other form.
func (b Board) Wide() (wide Wide) {
	wide.Set(b)
	return wide
}

// Wide packs l.
func (l *Layout) Wide() Wide {
	f := l.frame
	if lo, hi := (Set{w2: l.lo.w2, w3: l.lo.w3}), (Set{w2: l.hi.w2, w3: l.hi.w3}); lo.Or(hi).Any() {
		f = l.frameWith(lo, hi)
	}
	return Wide{l.lo.Pair(), l.hi.Pair(), f}
}

// Layout unpacks b.
func (b *Wide) Layout() Layout {
	f := b.Frame
	if f == nil {
		return Layout{Shape: &noShape}
	}
	return Layout{f.shape(), Set{b.Lo.W0, b.Lo.W1, f.lo[1], f.lo[2]}, Set{b.Hi.W0, b.Hi.W1, f.hi[1], f.hi[2]}}
}

// Shape returns the geometry of b.
func (b *Wide) Shape() *Shape { return b.Frame.shape() }

// planeBits returns, for each plane, all ones if c is marked in it and otherwise 0.
func planeBits(c Cell) (lo, hi uint64) { return uint64((c^c>>1)&1) - 1, -uint64(c >> 1 & 1) }

// Where returns the squares that hold c.
func (b *Wide) Where(c Cell) Set {
	s := b.Shape()
	if s.all.w2 != 0 || c > Right {
		return b.whereLarge(c)
	}
	lo, hi := planeBits(c)
	return Set{w0: s.all.w0 &^ ((b.Lo.W0 ^ lo) | (b.Hi.W0 ^ hi)), w1: s.all.w1 &^ ((b.Lo.W1 ^ lo) | (b.Hi.W1 ^ hi))}
}

func (b *Wide) whereLarge(c Cell) Set {
	l := b.Layout()
	return l.Where(c)
}

// Put makes each of the squares hold c.
func (b *Wide) Put(squares Set, c Cell) {
	if squares.w2|squares.w3 != 0 {
		b.putLarge(squares, c)
		return
	}
	all := &b.Shape().all
	x, y := squares.w0&all.w0, squares.w1&all.w1
	lo, hi := planeBits(c)
	b.Lo, b.Hi = Pair{b.Lo.W0&^x | lo&x, b.Lo.W1&^y | lo&y}, Pair{b.Hi.W0&^x | hi&x, b.Hi.W1&^y | hi&y}
}

func (b *Wide) putLarge(squares Set, c Cell) {
	l := b.Layout()
	l.Put(squares.And(l.all), c&Right)
	*b = l.Wide()
}

// Keep blocks every other square.
func (b *Wide) Keep(squares Set) { b.Put(b.Shape().all.Minus(squares), Blocked) }

// SetNormal makes b the board that stands for all that are like a under sym, and
// reports whether that is a's negative.
func (b *Wide) SetNormal(a *Wide, sym Symmetry) (negated bool) {
	var n Board
	switch s := a.Shape(); {
	case !sym.isUsual():
		return b.setAnyNormal(a, sym)
	case s.tiles != nil && a.Hi.W0 == 0:
		n.Lo, n.Frame, negated = NormalizeTile(a.Lo.W0, a.Frame)
		negated = negated && sym == Axes
	case s.tiles != nil:
		n, negated = s.tiles.normalize(a.Lo.W0, a.Hi.W0, sym)
	case s.word.stride != 0:
		n, negated = normalizeWord(a.Lo.W0, a.Hi.W0, s, sym)
	case s.double.stride == 0 || a.Hi.Any():
		return b.setAnyNormal(a, sym)
	default:
		b.Lo, b.Frame, negated = NormalizeBare(a.Lo, a.Frame)
		b.Hi = Pair{}
		return negated && sym == Axes
	}
	b.SetWord(n.Lo, n.Hi, n.Frame)
	return negated
}

func (b *Wide) setAnyNormal(a *Wide, sym Symmetry) (negated bool) {
	if sym == 0 {
		*b = *a
		return false
	}
	l := a.Layout()
	negated = l.normalize(sym)
	*b = l.Wide()
	return negated
}

// NormalizeBare is [NormalizeTile] for the words and frame of any Wide that has no pieces.
func NormalizeBare(empty Pair, f *Frame) (cells Pair, frame *Frame, negated bool) {
	switch s := f.shape(); {
	case s.word.stride != 0:
		n, negated := Board{Lo: empty.W0, Frame: f}.Normalize(Axes)
		return Pair{W0: n.Lo}, n.Frame, negated
	case s.double.stride == 0 || !empty.Any():
		// The quick ways that follow need two words of empty squares.
	case s.isRoomy(empty):
		cells, negated = s.leastImage(empty)
		return cells, f, negated
	case max(s.rows, s.cols) <= matrixSide:
		return s.leastMatrix(empty)
	}
	b := Wide{Lo: empty, Frame: f}
	negated = b.setAnyNormal(&b, Axes)
	return b.Lo, b.Frame, negated
}
