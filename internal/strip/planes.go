package strip

// Planes returns each player's squares, with the first square as the lowest bit.
// It reports false for a strip that is too long for a word.
func (s Strip) Planes() (left, right uint64, ok bool) {
	return s.left & plane, s.right & plane, !s.isLong()
}

// Squares returns all the squares of s, which must fit a word.
func (s Strip) Squares() uint64 { return below(int(s.left >> maxShort)) }

// Toggle returns s, which must fit a word, with the given bits of its planes changed.
func (s Strip) Toggle(left, right uint64) Strip {
	return Strip{left: s.left ^ left, right: s.right ^ right}
}

// Without returns s, which must fit a word, with the given squares cut out and the gaps closed.
func (s Strip) Without(squares uint64) Strip {
	left, right, n := s.left&plane, s.right, s.Len()
	for ; squares != 0; squares, n = squares&(squares-1)>>1, n-1 {
		before := squares&-squares - 1
		left, right = left&before|left>>1&^before, right&before|right>>1&^before
	}
	return short(left, right, n)
}
