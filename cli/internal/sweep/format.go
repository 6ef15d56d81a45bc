package sweep

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"

	"github.com/cgt/cgt"
)

// A Format is a way to write rows, one a line. It is a [flag.Value].
type Format string

// The formats.
const (
	TSV   Format = "tsv"
	JSONL Format = "jsonl"
	LaTeX Format = "latex"
)

func (f Format) String() string { return string(f) }

// Set reads the name of a format.
func (f *Format) Set(name string) error {
	name = strings.ToLower(name)
	if name == "json" {
		name = string(JSONL)
	}
	if *f = Format(name); f.layout() == nil {
		return errors.New("want tsv, jsonl or latex")
	}
	return nil
}

// A layout gives the text round a row's three cells, and how a cell is kept from being read as that text.
type layout struct {
	header, footer   string
	around           [4]string
	escape, unescape func(string) string // for a position
	quote, unquote   func(string) string // for a value
	numbers          cgt.Style
}

func (f Format) layout() *layout {
	switch f {
	case TSV:
		// No value has a tab or a line end in its text, and a position that has one is refused.
		return &layout{
			header: "position\tvalue\ttemperature\n",
			around: [4]string{"", "\t", "\t", "\n"},
			escape: same, unescape: same, quote: same, unquote: same,
		}
	case JSONL:
		return &layout{
			around: [4]string{`{"position":"`, `","value":"`, `","temperature":"`, "\"}\n"},
			escape: quoteJSON, unescape: unquoteJSON, quote: quoteJSON, unquote: unquoteJSON,
		}
	case LaTeX:
		var forth, back []string
		for _, c := range `#$%&_{}~^\` {
			// A typewriter font has every ASCII character at its own code.
			code := "\\symbol{`\\" + string(c) + "}"
			if strings.ContainsRune(`#$%&_`, c) {
				code = `\` + string(c)
			}
			forth, back = append(forth, string(c), code), append(back, code, string(c))
		}
		return &layout{
			header: "% Needs the packages longtable, amsmath and amssymb.\n\\begin{longtable}{lll}\n" +
				"Position & Value & Temperature \\\\ \\hline \\endhead\n",
			footer: "\\end{longtable}\n",
			around: [4]string{`\texttt{`, `} & $`, `$ & $`, "$ \\\\\n"},
			escape: strings.NewReplacer(forth...).Replace, unescape: strings.NewReplacer(back...).Replace,
			quote: same, unquote: same, numbers: cgt.LaTeX,
		}
	}
	return nil
}

func same(s string) string { return s }

// quoteJSON returns what stands between the quotes of a JSON string.
func quoteJSON(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r == '"' || r == '\\' }) {
		return s
	}
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(s) // a string always encodes
	return string(b.Bytes()[1 : b.Len()-len("\"\n")])
}

func unquoteJSON(s string) string {
	if strings.Contains(s, `\`) {
		_ = json.Unmarshal([]byte(`"`+s+`"`), &s) // a checksum vouches for it
	}
	return s
}

// tail returns all of a row that follows its position.
func (l *layout) tail(value string, temperature cgt.Dyadic) string {
	return l.around[1] + l.quote(value) + l.around[2] + cgt.Number(temperature).Text(l.numbers) + l.around[3]
}

// split takes a row apart again. It reports false for any other line.
func (l *layout) split(line string) (position, value, temperature string, ok bool) {
	line, opened := strings.CutPrefix(line, l.around[0])
	line, closed := strings.CutSuffix(line, l.around[3])
	position, line, _ = strings.Cut(line, l.around[1])
	value, temperature, ok = strings.Cut(line, l.around[2])
	return l.unescape(position), l.unquote(value), temperature, ok && opened && closed
}
