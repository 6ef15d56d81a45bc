package grid

// MaxLines is the most rows, and the most columns, that [Lines] holds.
const MaxLines = matrixSide

// Lines is room for the rows of a board or its columns, with a bit for each square.
type Lines [MaxLines]uint16

// Size returns the number of rows and of columns of f's boards.
func (f *Frame) Size() (rows, cols int) { return f.shape().Size() }

// Rows returns the squares of x row by row, in dst. The boards of f must fit both a Pair and dst.
func (f *Frame) Rows(dst *Lines, x Pair) []uint16 {
	s := f.shape()
	if s.tiles != nil {
		return dst.setTile(x.W0)[:s.rows]
	}
	return dst.setMatrix(x.Set().toMatrix(s.stride))[:s.rows]
}

// Columns is [Frame.Rows] for the columns.
func (f *Frame) Columns(dst *Lines, x Pair) []uint16 {
	s := f.shape()
	if s.tiles != nil {
		return dst.setTile(TransposeTile(x.W0))[:s.cols]
	}
	return dst.setMatrix(x.Set().toMatrix(s.stride).transposed())[:s.cols]
}

func (l *Lines) setTile(x uint64) *Lines {
	spread := func(x uint64) uint64 {
		x = (x | x<<16) & 0x0000ffff0000ffff
		return (x | x<<8) & 0x00ff00ff00ff00ff
	}
	l.setFour(0, spread(uint64(uint32(x))))
	l.setFour(4, spread(x>>32))
	return l
}

func (l *Lines) setMatrix(m Set) *Lines {
	l.setFour(0, m.w0)
	l.setFour(4, m.w1)
	l.setFour(8, m.w2)
	l.setFour(12, m.w3)
	return l
}

// setFour sets four lines from a word of a matrix.
func (l *Lines) setFour(first int, x uint64) {
	l[first], l[first+1], l[first+2], l[first+3] = uint16(x), uint16(x>>16), uint16(x>>32), uint16(x>>48)
}
