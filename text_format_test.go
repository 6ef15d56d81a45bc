package cgt_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/cgt/cgt"
	"github.com/cgt/cgt/internal/testkit"
)

var everyStyle = []cgt.Style{cgt.ASCII, cgt.Unicode, cgt.LaTeX, cgt.Braces}

// Each row is one value in ASCII, Unicode, LaTeX and Braces.
var styleRows = [][4]string{
	{"0", "0", "0", "0"},
	{"-3/4", "-3/4", `-\frac{3}{4}`, "-3/4"},
	{"*2", "∗2", `{\ast}2`, "*2"},
	{"v", "↓", `{\downarrow}`, "v"},
	{"-1^", "-1↑", `-1{\uparrow}`, "{-1|{-1|-1}}"},
	{"^^*", "⇑∗", `{\Uparrow}{\ast}`, "{0|^}"},
	{"v3*2", "↓3∗2", `{\downarrow}3{\ast}2`, "{{{*3|0}|0}|0}"},
	{"2+^3", "2↑3", `2{\uparrow}3`, "{2|{2|{2|{2|2}}}}"},
	{"^<2>", "↑²", `{\uparrow}^{2}`, "{0|{0|0,*}}"},
	{"v[2]", "↓[2]", `{\downarrow}^{[2]}`, "{*|v}"},
	{"+-1", "±1", `\pm 1`, "{1|-1}"},
	{"+-(1*)", "±(1∗)", `\pm (1{\ast})`, "{{1|1}|{-1|-1}}"},
	{"+-{2|1}", "±{2|1}", `\pm \{2 \mid 1\}`, "{{2|1}|{-1|-2}}"},
	{"+-{0,^*}", "±{0,↑∗}", `\pm \{0, {\uparrow}{\ast}\}`, "{0,{0,*|0}|0,{0|0,*}}"},
	{"Tiny(2)", "⧾2", "{+}_{2}", "{0|{0|-2}}"},
	{"1Miny(1/2)", "1⧿(1/2)", `1{-}_{\frac{1}{2}}`, "{{3/2|1}|1}"},
	{"{3||2|1}", "{3||2|1}", `\{3 \mid\mid 2 \mid 1\}`, "{3|{2|1}}"},
	{"*1000000000000", "∗1000000000000", `{\ast}1000000000000`, "*1000000000000"},
	{"1*1000", "1∗1000", `1{\ast}1000`, "1+*1000"},
	{"^1000000000*2", "↑1000000000∗2", `{\uparrow}1000000000{\ast}2`, "^1000000000*2"},
	{"3v1000000000", "3↓1000000000", `3{\downarrow}1000000000`, "3+v1000000000"},
}

func TestTextInEachStyle(t *testing.T) {
	for _, row := range styleRows {
		v := cgt.MustParse(row[0])
		for i, s := range everyStyle {
			assert.Equal(t, row[i], v.Text(s), s)
			assert.Equal(t, v, cgt.MustParse(row[i]), row[i])
		}
	}
	for _, text := range []string{
		"-2+^3", "1/2+^3*", "10+^4", "-10+^3", "12^3", "20^3", "1/32^3", "2v3", "2^^", "2^<2>", "2^[2]",
		"{9||||8|||7||6|5}", "{10|{9||||8|||7||6|5}}", "{11||10|{9||||8|||7||6|5}}", "{0||0|^<2>}",
		"Tiny({2|0})", "-3Miny({1|^^*})", "{1^*||+-1|-2}",
	} {
		assert.Equal(t, text, cgt.MustParse(text).String())
	}
	assert.Equal(t, "{0,1|}", cgt.MustParseForm("{1,{|}|}").String())
	assert.Equal(t, "{{0,1|}|{|0,1}}", cgt.MustParseForm("{{0,1|}|{|0,1}}").String())
	assert.Equal(t, "^", cgt.Up().Text(9))
	assert.Equal(t, "LaTeX Style(9)", fmt.Sprint(cgt.LaTeX, cgt.Style(9)))
}

// inOptionOrder sorts every comma list of a text.
func inOptionOrder(text string) string {
	var sorted func() string
	sorted = func() string {
		var out string
		list := []string{""}
		for text != "" {
			c := text[:1]
			text = text[1:]
			switch c {
			case "{", "(":
				list[len(list)-1] += c + sorted()
			case ",":
				list = append(list, "")
			case "|", "}", ")":
				slices.Sort(list)
				if out, list = out+strings.Join(list, ",")+c, []string{""}; c != "|" {
					return out
				}
			default:
				list[len(list)-1] += c
			}
		}
		return list[0]
	}
	return sorted()
}

// cgsuiteTexts returns what CGSuite printed in the reference tables.
func cgsuiteTexts(t testing.TB) (texts []string) {
	for table, columns := range map[string]string{
		"canonical": "canonical", "arithmetic": "sum difference", "day2": "canonical", "day3": "canonical",
		"large": "canonical", "rulesets": "canonical", "atomic": "atomic_weight",
		"products": "ordinal_sum norton conway", "thermal": "cooled heated reduced frozen",
	} {
		for _, row := range testkit.Rows(t, "reference/"+table+".tsv") {
			for column := range strings.FieldsSeq(columns) {
				if row[column] != "" && row["ruleset"] != "konane" { // Konane's answers are from cgt-tools
					texts = append(texts, row[column])
				}
			}
		}
	}
	slices.Sort(texts)
	return slices.Compact(texts)
}

func TestStringMatchesCGSuite(t *testing.T) {
	plus := regexp.MustCompile(`(\d)\+\^`) // our one deliberate difference
	onlyBraces := regexp.MustCompile(`^([{},]|\|\{|((-?\d+(/\d+)?|\*\d*|\^|v)?[,|}]))*(-?\d+(/\d+)?|\*\d*|\^|v)?$`)
	power := regexp.MustCompile(`(^|\D)(2|10)\^(\d)`)
	for i, text := range cgsuiteTexts(t) {
		v := cgt.MustParse(power.ReplaceAllString(text, "$1$2+^$3"))
		if !assert.Equal(t, inOptionOrder(plus.ReplaceAllString(text, "$1^")), inOptionOrder(plus.ReplaceAllString(v.String(), "$1^"))) {
			break
		}
		if i%4 != 0 && !testkit.Slow() {
			continue
		}
		if braces := v.Text(cgt.Braces); !strings.Contains(braces, "=") {
			require.True(t, onlyBraces.MatchString(braces) && !strings.Contains(braces, "||"), braces)
		}
		requireReadsBack(t, v.Form())
	}
}

func requireReadsBack(t require.TestingT, f cgt.Form) {
	for _, s := range everyStyle {
		text := f.Text(s)
		g, err := cgt.ParseForm(text)
		require.NoError(t, err, "%.200s", text)
		require.True(t, f == g, "%.200s", text)

		text = f.Value().Text(s)
		v, err := cgt.Parse(text)
		require.NoError(t, err, "%.200s", text)
		require.True(t, f.Value() == v, "%.200s", text)
	}
}

func drawSpelledForm(t *rapid.T, depth int) cgt.Form {
	if depth == 0 || rapid.IntRange(0, 3).Draw(t, "leaf") == 0 {
		parts := []string{"0", "0", "1", "2", "-2", "10", "1/2", "*", "*2", "*9", "^", "^3", "v200", "^<2>", "v[3]", "+-1", "Tiny(1)"}
		return cgt.MustParse(strings.Join(rapid.SliceOfN(rapid.SampledFrom(parts), 1, 3).Draw(t, "parts"), " + ")).Form()
	}
	var sides [2][]cgt.Form
	for p := range sides {
		for range rapid.SampledFrom([]int{1, 1, 1, 2, 0}).Draw(t, "options") {
			sides[p] = append(sides[p], drawSpelledForm(t, depth-1))
		}
	}
	return cgt.NewForm(sides[0], sides[1])
}

func TestEveryStyleReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := drawSpelledForm(t, 4)
		requireReadsBack(t, f)
		var b strings.Builder
		require.NoError(t, f.Value().WriteText(&b, cgt.ASCII))
		if b.Len() <= 64<<10 {
			require.Equal(t, b.String(), f.Value().String())
		}
	})
}

// The twin builds ^[n] = {^[n-1] | *} and takes differences and sums; the printer and parser use closed forms.
func TestUptimalNames(t *testing.T) {
	total := cgt.Up()
	for n := 2; n <= 7; n++ {
		next := cgt.New([]cgt.Value{total}, []cgt.Value{cgt.Star()})
		for name, g := range map[string]cgt.Value{"[%d]": next, "<%d>": next.Sub(total)} {
			for m, star := range []string{"", "*", "*2", "*3", "*4", "*5", "*6", "*7", "*8"} {
				for prefix, v := range map[string]cgt.Value{"^": g, "v": g.Neg(), "-2^": g.Sub(cgt.Int(2))} {
					text, v := prefix+fmt.Sprintf(name, n)+star, v.Add(cgt.Nimber(uint64(m)))
					assert.Equal(t, text, v.String())
					assert.Equal(t, v, cgt.MustParse(text))
				}
			}
		}
		total = next
	}
	for _, text := range []string{"^[2000]*", "1v<2000>*5", "^[2]*1000000000000"} {
		assert.Equal(t, text, cgt.MustParse(text).String())
	}
}

// doublingValue has about 2n nodes, and is about 2^n bytes long when written out.
func doublingValue(n int) cgt.Value {
	v := cgt.MustParse("{3|1}")
	for i := range n {
		gap := cgt.Number(cgt.NewDyadic(1, 1).Shift(i + 3))
		v = cgt.New([]cgt.Value{v.Add(gap)}, []cgt.Value{v.Sub(gap).Add(cgt.Int(1))})
	}
	return v
}

func TestTextNamesSharedParts(t *testing.T) {
	// Only the two nodes of a level, and their negatives, are options in the next.
	a, b := cgt.MustParse("^*"), cgt.MustParse("{1|v}")
	loose := cgt.MustParseForm("{0,1|}")
	for range 30 {
		a, b = cgt.New([]cgt.Value{a, b}, []cgt.Value{b.Neg()}), cgt.New([]cgt.Value{cgt.Int(1)}, []cgt.Value{a, b})
		loose = cgt.NewForm([]cgt.Form{loose}, []cgt.Form{loose, a.Form()})
	}
	for _, f := range []cgt.Form{loose, doublingValue(60).Form()} {
		assert.Less(t, len(f.String()), 1<<18)
		assert.Less(t, len(f.Value().GoString()), 1<<18)
		requireReadsBack(t, f)
	}
	assert.Regexp(t, `^a = .*; b = `, loose.String())
	assert.Contains(t, doublingValue(60).String(), "; ")
}

func TestTextIsPlainUpTo64KiB(t *testing.T) {
	shared := cgt.MustParseForm("{*|*}")
	withDigits := func(n int) cgt.Form {
		return cgt.NewForm([]cgt.Form{shared}, []cgt.Form{shared, cgt.MustParseForm(strings.Repeat("7", n))})
	}
	n := 64<<10 - len("{*|*||,{*|*}}")
	assert.Len(t, withDigits(n).String(), 64<<10)
	assert.True(t, strings.HasPrefix(withDigits(n+1).String(), "a = {*|*}; {a|777"))
}

func TestTextOfDeepGames(t *testing.T) {
	depth := 40_000
	if testkit.Slow() {
		depth = 300_000
	}
	v, f := cgt.Int(-1), cgt.Form{}
	for range depth {
		v, f = cgt.New([]cgt.Value{cgt.Int(1)}, []cgt.Value{v}), cgt.NewForm([]cgt.Form{cgt.Star().Form(), f}, nil)
	}
	assert.True(t, v == cgt.MustParse(v.String()))
	assert.True(t, f == cgt.MustParseForm(f.String()))
	var b strings.Builder
	require.NoError(t, v.WriteText(&b, cgt.Braces))
	assert.True(t, b.String() == strings.Repeat("{1|", depth)+"-1"+strings.Repeat("}", depth))
}

// A fullDisk fails once it has taken so many bytes.
type fullDisk struct{ room int }

var errDiskFull = errors.New("no space left")

func (d *fullDisk) Write(p []byte) (int, error) {
	if d.room -= len(p); d.room < 0 {
		return 0, errDiskFull
	}
	return len(p), nil
}

func TestWriteText(t *testing.T) {
	var b strings.Builder
	v := doublingValue(13)
	require.NoError(t, v.WriteText(&b, cgt.ASCII))
	assert.Greater(t, b.Len(), 64<<10)
	assert.NotContains(t, b.String(), "=")
	assert.True(t, v == cgt.MustParse(b.String()))

	assert.ErrorIs(t, cgt.Up().WriteText(&fullDisk{}, cgt.ASCII), errDiskFull)
	assert.ErrorIs(t, v.WriteText(&fullDisk{1 << 15}, cgt.LaTeX), errDiskFull)
	if testkit.Slow() {
		assert.ErrorIs(t, doublingValue(60).WriteText(&fullDisk{1 << 20}, cgt.ASCII), errDiskFull)
	}
}

// Text uses the parts of earlier texts, and WriteText does not.
func TestTextDoesNotDependOnEarlierTexts(t *testing.T) {
	var values []cgt.Value
	for _, row := range testkit.Rows(t, "reference/day3.tsv") {
		for n := range 6 {
			values = append(values, cgt.MustParse(row["canonical"]).Add(cgt.Int(n)))
		}
	}
	styles := []cgt.Style{cgt.ASCII, cgt.Unicode, cgt.LaTeX, cgt.Braces}
	var texts []string
	for i, v := range values {
		if i%3000 == 5 {
			require.Contains(t, doublingValue(13).String(), "=")
		}
		for _, style := range styles {
			texts = append(texts, v.Text(style))
		}
	}
	for i, text := range texts {
		var want strings.Builder
		require.NoError(t, values[i/len(styles)].WriteText(&want, styles[i%len(styles)]))
		require.Equal(t, want.String(), text)
	}
}

func TestLaTeXCompiles(t *testing.T) {
	latex, err := exec.LookPath("pdflatex")
	if err != nil {
		t.Skip("pdflatex is not installed")
	}
	var b strings.Builder
	b.WriteString("\\documentclass{article}\\usepackage{amsmath,amssymb}\\begin{document}\n")
	for _, row := range styleRows {
		fmt.Fprintf(&b, "$%s$\n\n", row[2])
	}
	for i, text := range cgsuiteTexts(t) {
		if v, err := cgt.Parse(text); err == nil && (i%20 == 0 || strings.Contains(text, "iny")) {
			fmt.Fprintf(&b, "$%s$\n\n", v.Text(cgt.LaTeX))
		}
	}
	named := cgt.MustParseForm("{*|*}")
	for range 30 {
		named = cgt.NewForm([]cgt.Form{named}, []cgt.Form{named})
	}
	fmt.Fprintf(&b, "$%s$\n\\end{document}\n", named.Text(cgt.LaTeX))
	cmd := exec.Command(latex, "-draftmode", "-halt-on-error", "-interaction=nonstopmode", "values.tex")
	cmd.Dir = t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(cmd.Dir, "values.tex"), []byte(b.String()), 0o600))
	out, err := cmd.CombinedOutput()
	assert.NoError(t, err, "%s", out[max(0, len(out)-1000):])
}

func TestJSONAndFmt(t *testing.T) {
	type record struct {
		V      cgt.Value
		F      *cgt.Form
		X      cgt.Dyadic
		Counts map[cgt.Value]int
		Halves map[cgt.Dyadic]cgt.Form
	}
	f, half := cgt.MustParseForm("{0,1|}"), cgt.NewDyadic(1, 2)
	in := record{cgt.MustParse("{2|0}"), &f, half.Neg(), map[cgt.Value]int{{}: 1, cgt.Up(): 2}, map[cgt.Dyadic]cgt.Form{half: f}}
	data, err := json.Marshal(in)
	require.NoError(t, err)
	assert.JSONEq(t, `{"V":"{2|0}","F":"{0,1|}","X":"-1/2","Counts":{"0":1,"^":2},"Halves":{"1/2":"{0,1|}"}}`, string(data))
	var out record
	require.NoError(t, json.Unmarshal(data, &out))
	assert.Equal(t, in, out)

	for _, bad := range []string{`{"V":"{2|"}`, `{"F":""}`, `{"X":"*"}`} {
		var e *cgt.SyntaxError
		assert.ErrorAs(t, json.Unmarshal([]byte(bad), &out), &e)
		assert.Equal(t, in, out, "a failure changes nothing")
	}

	assert.Equal(t, `[{2|0}] {0,1|} "1/2"`, fmt.Sprintf("%v %s %q", []cgt.Value{in.V}, f, half))
	assert.Equal(t, `cgt.MustParse("{2|0}") cgt.MustParseForm("{0,1|}") cgt.MustParseDyadic("1/2")`, fmt.Sprintf("%#v %#v %#v", in.V, f, half))
}

type failureLog struct{ strings.Builder }

func (l *failureLog) Errorf(format string, args ...any) { _, _ = fmt.Fprintf(l, format, args...) }

func TestAFailedAssertionIsShort(t *testing.T) {
	var log failureLog
	assert.Equal(&log, doublingValue(40), doublingValue(41))
	assert.Contains(t, log.String(), "cgt.MustParse(")
	assert.Less(t, strings.Count(log.String(), "\n"), 30)
}

// Each value gets another integer added every time, since the printer keeps the parts of recent texts.
func BenchmarkString(b *testing.B) {
	for _, text := range []string{"-3/8", "1^*", "{2|-1/2}", "{7/2||5/2^,{4|2^}|-3/2}", "+-{0,{{2|0},2Tiny(2)|{2|0},Miny(2)}}"} {
		b.Run(text, func(b *testing.B) {
			v := cgt.MustParse(text)
			b.ReportAllocs()
			for n := int64(0); b.Loop(); n++ {
				_ = v.Add(cgt.Int(n % 100_000 * 10)).String()
			}
		})
	}
}

func BenchmarkParse(b *testing.B) {
	for _, c := range []struct{ name, text string }{
		{"number", "-3/8"},
		{"game", "{7/2||5/2^,{4|2^}|-3/2}"},
		{"options=1e4", "{" + strings.Repeat("1/2*,", 1e4) + "0|}"},
		{"options=1e5", "{" + strings.Repeat("1/2*,", 1e5) + "0|}"},
		{"depth=1e3", strings.Repeat("{1|", 1e3) + "-1" + strings.Repeat("}", 1e3)},
		{"depth=1e4", strings.Repeat("{1|", 1e4) + "-1" + strings.Repeat("}", 1e4)},
		{"digits=3e4", strings.Repeat("7", 3e4)},
		{"digits=3e5", strings.Repeat("7", 3e5)},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			b.SetBytes(int64(len(c.text)))
			for b.Loop() {
				cgt.MustParse(c.text)
			}
		})
	}
}

// Other programs cannot read names, so WriteText must use none, where Text does.
func TestWriteTextNamesNoParts(t *testing.T) {
	v := cgt.MustParse("+-1 +-2 +-4 +-8 +-16 +-32 +-64 +-128 +-256 +-512 +-1024 +-2048 +-4096 +-8192")
	require.Contains(t, v.Text(cgt.Braces), "=")
	var full strings.Builder
	require.NoError(t, v.WriteText(&full, cgt.Braces))
	assert.Empty(t, strings.Trim(full.String(), "{|},-0123456789"))
	assert.True(t, v == cgt.MustParse(full.String()))
}
