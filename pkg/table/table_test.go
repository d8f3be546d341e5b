package table

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/parquet-go/parquet-go"
)

func render(t *testing.T, format Format, columns []string, rows ...[]any) string {
	t.Helper()
	var out bytes.Buffer
	w := NewWriter(&out, format, columns)
	for _, row := range rows {
		if err := w.Row(row...); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestFormats(t *testing.T) {
	columns := []string{"name", "n", "x", "x"}
	rows := [][]any{{"a,b", 1, 1.0 / 3, []float64{1, math.NaN()}}, {"試", int64(1000000), math.Inf(1), nil}, {"", nil, 2.0, []byte{0xAB}}}
	for format, want := range map[Format]string{
		Text:      "name        n         x  x\na,b         1  0.333333  [1.0,null]\n試    1000000       Inf  -\n            -         2  AB\n",
		CSV:       "name,n,x,x\n\"a,b\",1,0.3333333333333333,\"[1.0,null]\"\n試,1000000,Inf,\n,,2.0,AB\n",
		JSONLines: `{"name":"a,b","n":1,"x":0.3333333333333333,"x_2":[1.0,null]}` + "\n" + `{"name":"試","n":1000000,"x":9e999,"x_2":null}` + "\n" + `{"name":"","n":null,"x":2.0,"x_2":"AB"}` + "\n",
	} {
		if got := render(t, format, columns, rows...); got != want {
			t.Errorf("%s:\n%s\nwant\n%s", format, got, want)
		}
	}
	for format, want := range map[Format]string{Text: "a\n", CSV: "a\n", JSON: "[]\n", JSONLines: ""} {
		if got := render(t, format, []string{"a"}); got != want {
			t.Errorf("%s with no rows: %q, want %q", format, got, want)
		}
	}
	if got := render(t, CSV, []string{"a"}, []any{nil}, []any{1}); got != "a\n\"\"\n1\n" {
		t.Errorf("a lone NULL: %q", got)
	}
}

func TestTextStaysText(t *testing.T) {
	for text, want := range map[string]string{"=1+1": "'=1+1", " @x": "' @x", "-a": "'-a", "+A1": "'+A1", "-1.5": "-1.5", "t-1": "t-1", "a;=1": `"a;=1"`} {
		if got := render(t, CSV, []string{text, "b"}, []any{text, 1}); got != want+",b\n"+want+",1\n" {
			t.Errorf("%q is written as %q", text, got)
		}
	}
	if got := Printable("a\x1b[2J\n\u202e\x9bé"); got != `a\x1b[2J\n\u202e\ufffdé` {
		t.Errorf("got %s", got)
	}
}

func TestEveryDigitAndCharacterSurvives(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var rows [][]any
	for len(rows) < 2000 {
		x := math.Float64frombits(random.Uint64())
		if random.IntN(2) == 0 {
			x = float64(random.IntN(3)) / 2
		}
		text := []string{"plain", "a \"quote\", and\na line", "<é>\t\\", ""}[random.IntN(4)]
		if !math.IsNaN(x) {
			rows = append(rows, []any{x, text})
		}
	}
	records, err := csv.NewReader(strings.NewReader(render(t, CSV, []string{"x", "text"}, rows...))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	var objects []map[string]any
	if err := json.Unmarshal([]byte(render(t, JSON, []string{"x", "text"}, rows...)), &objects); err != nil {
		t.Fatal(err)
	}
	for i, row := range rows {
		x, err := strconv.ParseFloat(records[i+1][0], 64)
		if err != nil || !slices.Equal(row, []any{x, records[i+1][1]}) || !slices.Equal(row, []any{objects[i]["x"], objects[i]["text"]}) {
			t.Fatalf("%v reads back as %q and %v", row, records[i+1], objects[i])
		}
	}
}

func TestParquetReadsBack(t *testing.T) {
	type record struct {
		Seed  *int64   `parquet:"seed"`
		Error *float64 `parquet:"error"`
		Label *string  `parquet:"label"`
		Theta *string  `parquet:"theta"`
	}
	var out bytes.Buffer
	w := NewParquetWriter(&out, []string{"seed", "error", "label", "theta"}, []string{3: "TEXT"})
	var want []record
	for i := range int64(sampleRows + 1500) {
		r, row := record{Seed: &i, Error: new(1 / float64(i)), Label: new(strings.Repeat("=", int(i/7000)))}, make([]any, 4)
		row[0], row[1], row[2] = i, *r.Error, *r.Label
		if i == 1 {
			row[1] = 1
		}
		if i > sampleRows {
			r.Theta, row[3], r.Error, row[1] = new(fmt.Sprint(i)), fmt.Sprint(i), nil, nil
		}
		if want = append(want, r); w.Row(row...) != nil {
			t.Fatalf("row %d failed", i)
		}
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	got, err := parquet.Read[record](bytes.NewReader(out.Bytes()), int64(out.Len()))
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("read back %d rows of %d, or other values; %v", len(got), len(want), err)
	}
}

func TestParquetNeverRoundsAValueToFit(t *testing.T) {
	w := NewWriter(io.Discard, Parquet, []string{"x"})
	for range sampleRows {
		if err := w.Row(1); err != nil {
			t.Fatal(err)
		}
	}
	if err := w.Row(0.5); err == nil || !strings.Contains(err.Error(), "CAST") {
		t.Errorf("got %v", err)
	}
}

// counter is a Source of the rows 1, 2, …, last.
type counter struct {
	row     [1]any
	n, last int
}

func (c *counter) Next() bool    { c.n++; c.row[0] = c.n; return c.n <= c.last }
func (c *counter) Values() []any { return c.row[:] }

func TestCopy(t *testing.T) {
	for _, n := range []int{0, 1, 512, 5000} {
		var out bytes.Buffer
		w, want := NewWriter(&out, CSV, []string{"n"}), "n\n"
		for i := range n {
			want += strconv.Itoa(i+1) + "\n"
		}
		rows, err := Copy(w, &counter{last: n})
		if err != nil || w.Close() != nil || rows != int64(n) || out.String() != want {
			t.Errorf("copied %d rows of %d, or others; %v", rows, n, err)
		}
	}
	reader, closed := io.Pipe()
	if err := reader.Close(); err != nil {
		t.Fatal(err)
	}
	if _, err := Copy(NewWriter(closed, CSV, []string{"n"}), &counter{last: math.MaxInt}); err != io.ErrClosedPipe {
		t.Errorf("an endless copy into a closed pipe gave %v", err)
	}
}

// BenchmarkResultRow writes rows shaped like a sweep's: 21 columns that repeat, and 7 that are a run's own.
func BenchmarkResultRow(b *testing.B) {
	row := []any{"study", "", "garnet", "93afd4777f5f651d", int64(1), int64(100000), 0.9, 0.01, 0.0, int64(50000), "iid", int64(1), 0.0, 1.0, nil, 0.0,
		"0.01", "0", "t/2", "1", "none", int64(0), "ok", 0.5, 0.5, 0.5, 0.5, nil}
	for _, format := range []Format{CSV, JSONLines, Parquet} {
		b.Run(string(format), func(b *testing.B) {
			w := NewWriter(io.Discard, format, make([]string, len(row)))
			for seed := int64(0); b.Loop(); seed++ {
				row[21], row[23], row[24], row[25], row[26] = seed%1000, rand.Float64(), rand.Float64(), rand.Float64(), rand.Float64()
				if err := w.Row(row...); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestDigits(t *testing.T) {
	for v, want := range map[float64]string{
		0: "0", 1: "1", 0.00316227: "0.003162", 0.0001: "1e-4", 12345.6: "12350", 99999.9: "1e5", -2.5e-7: "-2.5e-7", 1e100: "1e100", math.Inf(1): "inf",
	} {
		if got := Digits(v, 4); got != want {
			t.Errorf("%v is written %q, want %q", v, got, want)
		}
	}
}

func TestMarkupKeepsTextText(t *testing.T) {
	for format, want := range map[Format]string{
		LaTeX: `\begin{tabular}{lr}
\toprule
a\_b & 5\% \\
\midrule
{[}1] \textbackslash{}input\{x\} \$\&\#\textasciicircum{}\textasciitilde{} $\lambda$-{}-{} & $1.5\times10^{-7}$ \\
\midrule
\textbf{\boldmath \textless{}i\textgreater{}\textbar{}{*}\textbackslash{}n} & \underline{$-\infty$} \\
\bottomrule
\end{tabular}
% one\ntwo ^ ^M
`,
		Markdown: `| a\_b | 5% |
|-|-:|
| \[1\] \\input{x} \$&amp;#^\~ λ-- | 1.5e-07 |
| **&lt;i&gt;\|\*\\n** | *-Inf* |

one\\ntwo ^^M
`,
	} {
		var out strings.Builder
		rows := NewPrinter(&out, format, []string{"a_b", "5%"})
		first := rows.Row(`[1] \input{x} $&#^~ λ--`, 1.5e-7)
		rows.Rule()
		if err := errors.Join(first, rows.Row(Bold{"<i>|*\n"}, Underlined{math.Inf(-1)}), rows.Close()); err != nil {
			t.Fatal(err)
		}
		unpadded := regexp.MustCompile(`( ) +|\|(-)-+`).ReplaceAllStringFunc(out.String(), func(run string) string { return run[:1+strings.Count(run, "|")] })
		if got := unpadded + format.Note("one\ntwo ^^M"); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}
