package toadsandfrogs_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"pgregory.net/rapid"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/cgttest"
	"github.com/cgt/cgt/internal/testkit"
	"github.com/cgt/cgt/internal/testkit/ruletest"
	"github.com/cgt/cgt/rulesets/toadsandfrogs"
)

func TestMain(m *testing.M) { testkit.Main(m) }

var value = ruletest.Values(toadsandfrogs.Parse)

func TestRuleset(t *testing.T) {
	cgttest.CheckRuleset(t, rapid.Map(rapid.StringMatching(`[.TF]{0,10}`), toadsandfrogs.MustParse), cgttest.WithSameTrees())
}

func TestReference(t *testing.T) { ruletest.Reference(t, "toadsandfrogs", toadsandfrogs.Parse) }

func TestKnownValues(t *testing.T) {
	for s, want := range map[string]string{
		"": "0", "T": "0", ".": "0", "T.F": "*", "T^3.^2F^3": "+-1/8", "T^5.^3F^3": "3/2",
		"T^100000.^100000": "10000000000", "(T.FFTTFF)^1000 .F": "-251",
	} {
		assert.Equal(t, cgt.MustParse(want), value(t, s), s)
	}
}

func TestLongStripsAgreeWithTheBareRules(t *testing.T) {
	for _, s := range []string{"T.^60F", "T^60.F", "F^60.TTF.F", ".F.T(TTFF)^15.TF.T."} {
		assert.Equal(t, value(t, s, cgt.WithRulesOnly()), value(t, s), s)
	}
}

func TestOnlyStripsOfSomeLengthAreSearched(t *testing.T) {
	assert.False(t, ruletest.IsSearched(t, toadsandfrogs.MustParse("TTT....FFF")))
	assert.True(t, ruletest.IsSearched(t, toadsandfrogs.MustParse("TTTT....FFF")))
}

func TestSearchesAgreeWithTheBareRules(t *testing.T) {
	intN, searched := ruletest.Source(), 0
	for range 100 {
		s := ruletest.Random(intN, ruletest.Point{Row: 1, Col: 6}, "TTT..F").String() + ruletest.Random(intN, ruletest.Point{Row: 1, Col: 7}, "T..FFF").String()
		if ruletest.IsSearched(t, toadsandfrogs.MustParse(s)) {
			searched++
		}
	}
	assert.Greater(t, searched, 30)
}

func TestDeadPiecesDivideTheStrip(t *testing.T) {
	for s, want := range map[string]string{
		"T.TTFTFF.F": "[T. .F]", "TFTFF.T.TTFT": "[.T.]", "F.T": "[.]", "TF.TF": "[TF.TF]", ".FFTT.": "[.FFTT.]", "TFTF": "[]",
	} {
		assert.Equal(t, want, fmt.Sprint(toadsandfrogs.MustParse(s).AppendComponents(nil)), s)
	}
}

func BenchmarkSimplify(b *testing.B) {
	for b.Loop() {
		value(b, "TTTTT....FFFFF")
	}
}

func FuzzParse(f *testing.F) {
	ruletest.Fuzz(f, toadsandfrogs.Parse, "", "TT..FF", "t^30□²f^30", "T^99999999999", "# note\r\n_T\nF")
}

func TestPicture(t *testing.T) {
	assert.Equal(t, "1x3; 0,0 blue stone T; 0,2 red stone F", ruletest.DescribePicture(t, toadsandfrogs.MustParse("T.F")))
	assert.Equal(t, "1x0", ruletest.DescribePicture(t, toadsandfrogs.Position{}))
}

// Cutting each part out of the whole list of runs would take minutes.
func TestAStripOfManyPartsIsSplitInOnePass(t *testing.T) {
	parts := toadsandfrogs.MustParse("(T.FTTFF)^150000").AppendComponents(nil)
	assert.Len(t, parts, 150000)
	assert.Equal(t, "T.F", parts[len(parts)/2].String())
}
