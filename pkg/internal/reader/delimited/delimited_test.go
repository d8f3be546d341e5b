package delimited

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"
)

// readAll returns "line: cell|cell" for each row, and then the error if there is one.
func readAll(r io.Reader) string {
	reader, err := NewReader("f", r, 0)
	var rows []string
	for err == nil {
		var cells []string
		if cells, err = reader.Next(); err == nil && !reader.Comment {
			rows = append(rows, fmt.Sprintf("%d: %s", reader.Line, strings.Join(cells, "|")))
		}
	}
	if !errors.Is(err, io.EOF) {
		rows = append(rows, err.Error())
	}
	return strings.Join(rows, "\n")
}

func TestRowsAndTheirLines(t *testing.T) {
	for text, want := range map[string]string{
		"a,b\r\n\r\n1, 2 ,,\r3,4":                    "1: a|b\n3: 1|2\n4: 3|4",
		"\ufeffa;b\n1,5;2\n":                         "1: a|b\n2: 1,5|2",
		"\xff\xfea\x00\t\x00b\x00\r\x00\n\x00":       "1: a|b",
		"a\t\tb c\n\t1\t2\n":                         "1: a||b c\n2: |1|2",
		"  1    2\n 30   40 \n":                      "1: 1|2\n2: 30|40",
		"A title, with a comma\n1 2\n3 4\n":          "1: A|title,|with|a|comma\n2: 1|2\n3: 3|4",
		"\"a;b\",\"say \"\"c\"\"\"\n\"x\ny\",2\n3,4": "1: a;b|say \"c\"\n2: x\ny|2\n4: 3|4",
		"# 5\" disks; old\n#N/A,1\n":                 "2: #N/A|1",
		"one word\n1\n2\n":                           "1: one word\n2: 1\n3: 2",
		"1,2\n3,\"4\n5,6\n":                          "1: 1|2\nf:2: extraneous or missing \" in quoted-field: remove the quotation mark, or quote the whole cell",
		"a\x00b":                                     "f: this is not a text file: save the table as CSV, or give the file its real extension",
	} {
		// A line end may be split between two reads.
		for _, r := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
			if got := readAll(r); got != want {
				t.Errorf("%q gave\n%s\nwant\n%s", text, got, want)
			}
		}
	}
}

func TestAFailingReadIsNotTheEnd(t *testing.T) {
	if got := readAll(io.MultiReader(strings.NewReader("1,2\n"), iotest.ErrReader(errors.New("disk fault")))); !strings.Contains(got, "disk fault") {
		t.Errorf("got %q", got)
	}
}

// What encoding/csv writes comes back, with any separator and line end.
func TestRoundTrip(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	words := []string{"1", "-0.5", "état", `a "b"`, "c\"d", "7e-3"}
	for range 200 {
		var text strings.Builder
		var want []string
		w := csv.NewWriter(&text)
		w.Comma, w.UseCRLF = rune(",;\t "[rng.IntN(4)]), rng.IntN(2) == 0
		for line := range 1 + rng.IntN(5) {
			row := []string{words[rng.IntN(len(words))], `"` + string(w.Comma) + `"`, words[rng.IntN(len(words))]}
			want = append(want, fmt.Sprintf("%d: %s", line+1, strings.Join(row, "|")))
			if err := w.Write(row); err != nil {
				t.Fatal(err)
			}
		}
		if w.Flush(); readAll(strings.NewReader(text.String())) != strings.Join(want, "\n") {
			t.Fatalf("%q gave %q", text.String(), readAll(strings.NewReader(text.String())))
		}
	}
}

var (
	amount = &Column{Name: "amount", Aliases: "| sum | total"}
	paid   = &Column{Name: "paid", Optional: true}
)

// readTable returns each row's amount and flag, and then the error if there is one.
func readTable(text string, names ...string) string {
	r, _ := NewReader("f", strings.NewReader(text), 0)
	table, err := NewTable(r, []*Column{amount, paid}, names)
	if err != nil {
		return err.Error()
	}
	got := ""
	for table.Next() {
		if x, flag := table.Float(amount), table.Flag(paid); table.Err() == nil {
			got += fmt.Sprint(x, flag, ";")
		}
	}
	if err := table.Err(); err != nil {
		return err.Error()
	}
	return got
}

func TestTables(t *testing.T) {
	for text, want := range map[string]string{
		"Title\n\nPaid;Amount (€)\nyes;1,5\n;−2\n": "1.5 true;-2 false;",
		"total,sum\n1,2\n":                        "2 false;",
		"# amount paid\n1/4 [True]\n# 9 9\n25% 0": "0.25 true;0.25 false;",
		"amount;x\n1,234;a\n":                     "1.234 false;",
		"amount\tx\n1,234\ta\n":                   `f:2: the comma in "1,234" may mark decimals or thousands`,
		"amount;x\n1.5;a\n2,5;b\n":                `f:3: "2,5" has a decimal comma, but "1.5" on line 2 has a point`,
		"sum,Sum\n1,2\n":                          `f:1: the columns "sum" and "Sum" may both be amount`,
		"amount,paid\n1,2\n":                      `f:2: paid: "2" is neither true nor false`,
		"amount,paid\n1,#N/A\n":                   `f:2: paid: "#N/A" is neither true nor false`,
		"amount,paid\ninf,1\n":                    `f:2: amount: "inf" is not a finite number`,
		"amount,paid\n1,0,3\n":                    "f:2: the row has 3 cells but 2 columns are named",
		"1,2\n":                                   "f: no header names the columns amount",
	} {
		if got := readTable(text); !strings.HasPrefix(got, want) {
			t.Errorf("%q gave %s, want %s", text, got, want)
		}
	}
	if got := readTable("their,names\n1,5\n", "paid", "amount"); got != "5 true;" {
		t.Errorf("with names: got %s", got)
	}
}
