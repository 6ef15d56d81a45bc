package cgt

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"strconv"

	"golang.org/x/exp/constraints"

	"github.com/cgt/cgt/internal/halt"
)

// A Dyadic is an exact fraction m/2^k of any size. These are the numbers that
// short games can be worth.
//
// The zero value is 0, and == is equality. A Dyadic is immutable. Arithmetic
// allocates nothing while the numbers have at most 60 significant bits.
type Dyadic struct {
	// The number is odd × 2^exp, and 0 has exp 0. If the odd part needs more than
	// smallBits, digits holds its size (big-endian) and odd is only its sign.
	odd    int64
	exp    int32
	digits string
}

const smallBits = 60

// NewDyadic returns num/den. It panics unless den is a power of two,
// with an error that wraps [ErrNotDyadic].
func NewDyadic[T constraints.Integer](num, den T) Dyadic {
	if den <= 0 || den&(den-1) != 0 {
		panic(fmt.Errorf("cgt: %d/%d is %w: the denominator must be a positive power of two", num, den, ErrNotDyadic))
	}
	exp := -bits.TrailingZeros64(uint64(den))
	if num > 0 && uint64(num) > math.MaxInt64 {
		return scaledBig(new(big.Int).SetUint64(uint64(num)), exp)
	}
	return scaled(int64(num), exp)
}

// DyadicFromRat returns r as a Dyadic. The error wraps [ErrNotDyadic] if r's
// denominator is not a power of two.
func DyadicFromRat(r *big.Rat) (x Dyadic, err error) {
	defer halt.Recover(&err)
	k := r.Denom().BitLen() - 1
	if r.Denom().TrailingZeroBits() != uint(k) {
		return Dyadic{}, fmt.Errorf("cgt: %s is %w: the denominator must be a power of two", short(r), ErrNotDyadic)
	}
	return scaledBig(r.Num(), -k), nil
}

// scaled returns m × 2^exp.
func scaled(m int64, exp int) Dyadic {
	if m == 0 {
		return Dyadic{}
	}
	zeros := bits.TrailingZeros64(uint64(m))
	switch odd := m >> (zeros & 63); {
	case odd <= -1<<smallBits || odd >= 1<<smallBits:
		return scaledBig(big.NewInt(m), exp)
	case -64 <= exp && exp <= 64: // far from the limit
		return Dyadic{odd: odd, exp: int32(exp + zeros)}
	default:
		return Dyadic{odd: odd}.withExp(int64(exp + zeros))
	}
}

// scaledBig returns m × 2^exp.
func scaledBig(m *big.Int, exp int) Dyadic {
	if m.Sign() == 0 {
		return Dyadic{}
	}
	zeros := m.TrailingZeroBits()
	odd := new(big.Int).Rsh(m, zeros)
	x := Dyadic{odd: odd.Int64()}
	if odd.BitLen() > smallBits {
		x = Dyadic{odd: int64(m.Sign()), digits: string(odd.Bytes())}
	}
	return x.withExp(int64(exp) + int64(zeros))
}

// withExp gives a non-zero number its exponent, within the limit.
func (x Dyadic) withExp(exp int64) Dyadic {
	if exp < -maxBits || exp > int64(maxBits-x.oddBits()) {
		panic(halt.Limitf("a number needs more than %d bits on one side of the binary point", maxBits))
	}
	x.exp = int32(exp)
	return x
}

func (x Dyadic) small() bool { return x.digits == "" }

// oddBits returns the number of significant bits.
func (x Dyadic) oddBits() int {
	if x.small() {
		return bits.Len64(uint64(max(x.odd, -x.odd)))
	}
	return 8*(len(x.digits)-1) + bits.Len8(x.digits[0])
}

// top returns the least k with |x| < 2^k, for x other than 0.
func (x Dyadic) top() int { return x.oddBits() + int(x.exp) }

// inUnits returns x/2^exp, if that is an integer of at most 62 bits.
func (x Dyadic) inUnits(exp int) (int64, bool) {
	if x.odd == 0 {
		return 0, true
	}
	if !x.small() || int(x.exp) < exp || x.top()-exp > 62 {
		return 0, false
	}
	return x.odd << (int(x.exp) - exp), true
}

// bigInUnits returns x/2^exp, rounded down.
func (x Dyadic) bigInUnits(exp int) *big.Int {
	m := big.NewInt(x.odd)
	if !x.small() {
		if m.SetBytes([]byte(x.digits)); x.odd < 0 {
			m.Neg(m)
		}
	}
	if int(x.exp) < exp {
		return m.Rsh(m, uint(exp-int(x.exp)))
	}
	return m.Lsh(m, uint(int(x.exp)-exp))
}

// Add returns x + y.
func (x Dyadic) Add(y Dyadic) Dyadic {
	switch {
	case x.odd == 0:
		return y
	case y.odd == 0:
		return x
	}
	exp := int(min(x.exp, y.exp))
	if a, ok := x.inUnits(exp); ok {
		if b, ok := y.inUnits(exp); ok {
			return scaled(a+b, exp)
		}
	}
	sum := x.bigInUnits(exp)
	return scaledBig(sum.Add(sum, y.bigInUnits(exp)), exp)
}

// Sub returns x − y.
func (x Dyadic) Sub(y Dyadic) Dyadic { return x.Add(y.Neg()) }

// Mul returns x × y.
func (x Dyadic) Mul(y Dyadic) Dyadic {
	exp := int(x.exp + y.exp)
	switch {
	case x.odd == 0 || y.odd == 0:
		return Dyadic{}
	case x.oddBits()+y.oddBits() <= 63 && x.small() && y.small():
		return scaled(x.odd*y.odd, exp)
	case x.oddBits() == 1:
		y.odd *= x.odd
		return y.withExp(int64(exp))
	}
	product := x.bigInUnits(int(x.exp))
	return scaledBig(product.Mul(product, y.bigInUnits(int(y.exp))), exp)
}

// Neg returns −x.
func (x Dyadic) Neg() Dyadic {
	x.odd = -x.odd
	return x
}

// Abs returns the size of x.
func (x Dyadic) Abs() Dyadic {
	x.odd = max(x.odd, -x.odd)
	return x
}

// Shift returns x × 2^k. A negative k divides, exactly.
func (x Dyadic) Shift(k int) Dyadic {
	if x.odd == 0 {
		return x
	}
	// Any k beyond these bounds is past the limit, and the sum cannot wrap.
	return x.withExp(int64(x.exp) + int64(min(max(k, -4*maxBits), 4*maxBits)))
}

// Floor returns the greatest integer that is at most x.
func (x Dyadic) Floor() Dyadic {
	switch {
	case x.IsInteger():
		return x
	case x.small():
		return scaled(x.odd>>-x.exp, 0)
	}
	return scaledBig(x.bigInUnits(0), 0)
}

// Ceil returns the least integer that is at least x.
func (x Dyadic) Ceil() Dyadic { return x.Neg().Floor().Neg() }

// Cmp returns −1, 0 or +1 as x is less than, equal to or greater than y.
func (x Dyadic) Cmp(y Dyadic) int {
	sign := x.Sign()
	if sign != y.Sign() || sign == 0 {
		return cmp.Compare(sign, y.Sign())
	}
	if c := cmp.Compare(x.top(), y.top()); c != 0 {
		return sign * c
	}
	exp := min(x.exp, y.exp)
	if x.small() && y.small() {
		return cmp.Compare(x.odd<<(x.exp-exp), y.odd<<(y.exp-exp))
	}
	return x.bigInUnits(int(exp)).Cmp(y.bigInUnits(int(exp)))
}

// Equal reports whether x == y.
func (x Dyadic) Equal(y Dyadic) bool { return x == y }

// Sign returns −1, 0 or +1 as x is negative, zero or positive.
func (x Dyadic) Sign() int { return cmp.Compare(x.odd, 0) }

// IsInteger reports whether x is a whole number.
func (x Dyadic) IsInteger() bool { return x.exp >= 0 }

// Int64 returns x and true if x is an integer that fits, and otherwise 0 and false.
func (x Dyadic) Int64() (int64, bool) {
	if n, ok := x.inUnits(0); ok {
		return n, true
	}
	if x.IsInteger() && x.top() <= 64 {
		if n := x.bigInUnits(0); n.IsInt64() {
			return n.Int64(), true
		}
	}
	return 0, false
}

// Float64 returns the float64 nearest to x, or an infinity if x is too large for one.
func (x Dyadic) Float64() float64 {
	if x.small() && -64 <= x.exp && x.exp <= 64 { // only the conversion rounds, as the power of two is exact
		return float64(x.odd) * math.Float64frombits(uint64(1023+x.exp)<<52)
	}
	if x.oddBits() <= 53 {
		return math.Ldexp(float64(x.odd), int(x.exp))
	}
	f := new(big.Float).SetInt(x.bigInUnits(int(x.exp)))
	nearest, _ := f.SetMantExp(f, int(x.exp)).Float64()
	return nearest
}

// Rat returns x as a new [big.Rat].
func (x Dyadic) Rat() *big.Rat {
	exp := min(int(x.exp), 0)
	r := new(big.Rat).SetInt(x.bigInUnits(exp))
	// The fraction is in lowest terms already, and SetFrac would look for a divisor.
	r.Denom().Lsh(big.NewInt(1), uint(-exp))
	return r
}

// String returns x in lowest terms, such as "7" or "-3/8".
func (x Dyadic) String() string {
	exp := min(int(x.exp), 0)
	num, ok := x.inUnits(exp)
	switch {
	case !ok || exp < -62:
		return x.Rat().RatString()
	case exp == 0:
		return strconv.FormatInt(num, 10)
	}
	text := strconv.AppendInt(make([]byte, 0, 48), num, 10)
	return string(strconv.AppendInt(append(text, '/'), 1<<-exp, 10))
}
