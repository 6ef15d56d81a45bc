package symmetry

import "math"

// A Counting describes a game whose boards of each size are all listed, in the order of counting. What
// a square may hold are the digits, and the squares are the places, lowest first and row by row. So the
// number of a board's image follows from the board's own number.
type Counting struct {
	Digits int
	Group  Group
}

// Originals gives each board of a size the number of its original: the first of its images that has the same value.
type Originals struct {
	Boards uint32 // how many there are

	// A motion moves digits, so the image of a number is the sum of the images of its high and its low digits.
	digits  uint32
	weights [][]uint32 // for each motion, what 1 in each place comes to
	low     [][]uint32 // for each motion, the images of the numbers that have only low digits
}

// maxLow is how many numbers may have only low digits.
const maxLow = 1 << 10

// Originals returns nil if no board of the size has another for its original, or if there are 2^32 boards or more.
func (c Counting) Originals(rows, cols int) *Originals {
	boards := math.Pow(float64(c.Digits), float64(rows)*float64(cols))
	g := c.Group.keeping(rows, cols) &^ (Negating | swapping | 1)
	if g == 0 || c.Digits < 2 || boards > math.MaxUint32 {
		return nil
	}
	o := &Originals{Boards: 1, digits: uint32(c.Digits)}
	places, lows := make([]uint32, rows*cols), uint32(1)
	for i := range places {
		places[i] = o.Boards
		if o.Boards *= o.digits; o.Boards <= maxLow {
			lows = o.Boards
		}
	}
	for ; g != 0; g &= g - 1 {
		weights, low := make([]uint32, len(places)), make([]uint32, lows)
		for i := range weights {
			r, c := g.First().source(rows, cols, i/cols, i%cols)
			weights[r*cols+c] = places[i]
		}
		for n := range lows {
			low[n] = o.image(weights, n)
		}
		o.weights, o.low = append(o.weights, weights), append(o.low, low)
	}
	return o
}

// image returns the number that n becomes, when its places have these weights.
func (o *Originals) image(weights []uint32, n uint32) (sum uint32) {
	for i := 0; n > 0; i, n = i+1, n/o.digits {
		sum += n % o.digits * weights[i]
	}
	return sum
}

// Fill sets dst[i] to the number of the original of board first+i.
func (o *Originals) Fill(dst []uint32, first uint32) {
	for i := range dst {
		dst[i] = first + uint32(i)
	}
	for m, low := range o.low {
		for rest, n := dst, first; len(rest) > 0; {
			from := n % uint32(len(low))
			high, run := o.image(o.weights[m], n-from), rest[:min(len(rest), len(low)-int(from))]
			if rest, n = rest[len(run):], n+uint32(len(run)); high < n { // or else every image comes later
				for i, image := range low[from:][:len(run)] {
					run[i] = min(run[i], high+image)
				}
			}
		}
	}
}
