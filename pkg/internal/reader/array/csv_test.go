package array_test

import (
	"io"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"tdsweep/pkg/internal/reader/array"
)

func utf16LE(text string) string {
	out := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(text)) {
		out = append(out, byte(unit), byte(unit>>8))
	}
	return string(out)
}

// csvForms all hold the 3 × 2 matrix csvValues.
var (
	csvValues = []float64{0.5, -1, 0, 1250, 0.25, 2}
	csvForms  = map[string]string{
		"plain":             "0.5,-1\n0,1250\n0.25,2\n",
		"BOM and CRLF":      "\ufeff0.5,-1\r\n0,1250\r\n0.25,2",
		"CR":                "0.5,-1\r0,1250\r0.25,2\r",
		"UTF-16 and tabs":   utf16LE("0.5\t-1\r\n0\t1250\r\n0.25\t2\r\n"),
		"savetxt":           "# made by \"savetxt\", twice\n5.0e-01 -1.0e+00\n0.0e+00 1.25e+03\n2.5e-01 2.0e+00\n",
		"aligned":           "  0.5     -1 \n  0     1250\n  0.25     2\n",
		"decimal commas":    "0,5;-1\n0;1250,0\n0,25;2\n",
		"tabs and commas":   "0,5\t-1\n0\t1250\n0,25\t2\n",
		"quoted commas":     "\"0,5\",-1\n0,1250\n\"0,25\",2\n",
		"blank rows":        "\n0.5, -1,\n   \n0, 1250,\n,,\n0.25, 2,\n,,\n\n",
		"title and header":  "Features, as of March\n,\nx,y\n0.5,-1\n0,1250\n0.25,2\n",
		"title with a year": "Results for 2024\n0.5 -1\n0 1250\n0.25 2\n",
		"separator hint":    "sep=;\n0.5;-1\n0;1250\n0.25;2\n",
		"pandas":            ",0,1\n0,0.5,-1.0\n1,0.0,1250.0\n2,0.25,2.0\n",
		"pandas, twice":     "Unnamed: 0,x,y\n0,0.5,-1.0\n1,0.0,1250.0\n2,0.25,2.0\n",
		"pandas, no index":  "0,1\n0.5,-1.0\n0.0,1250.0\n0.25,2.0\n",
		"labels last":       "x,y,State\n0.5,-1,7\n0,1250,8\n0.25,2,9\n",
		"index and labels":  ",state,x,y\n0,7,0.5,-1\n1,8,0,1250\n2,9,0.25,2\n",
		"pandas, spaces":    " 0 1\n0 0.5 -1.0\n1 0.0 1250.0\n2 0.25 2.0\n",
		"pandas, to_string": "      x       y\n0  0.50    -1.0\n1  0.00  1250.0\n2  0.25     2.0\n",
		"named rows":        "a,0.5,-1\nb,0,1250\nc,0.25,2\n",
		"R's write.csv":     "\"\",\"V1\",\"V2\"\n\"1\",0.5,-1\n\"2\",0,1250\n\"3\",0.25,2\n",
		"R's write.table":   "\"V1\" \"V2\"\n\"1\" 0.5 -1\n\"2\" 0 1250\n\"3\" 0.25 2\n",
		"typed by hand":     "1/2,−1\nFALSE,1_250\n25%,+2\n",
	}
)

func readCSV(text string, o array.Options) (*array.Array, error) {
	o.Name = "features"
	if o.Fits == nil {
		o.Fits = func(shape []int) bool { return shape[0] == 3 }
	}
	return array.ReadCSV("a.csv", io.NewSectionReader(strings.NewReader(text), 0, int64(len(text))), o)
}

func TestCSVAsPeopleSaveIt(t *testing.T) {
	for name, text := range csvForms {
		a, err := readCSV(text, array.Options{})
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if !a.Is(3, 2) || !slices.Equal(a.Dense(), csvValues) {
			t.Errorf("%s: read %v with shape %v", name, a.Dense(), a.Shape)
		}
	}
}

func TestCSVIsSettledByShapeOrByOption(t *testing.T) {
	column := func(shape []int) bool { return shape[0] == 3 && shape[1] == 1 }
	for _, c := range []struct {
		text    string
		options array.Options
		want    []float64
	}{
		{"0,0.5\n1,1.5\n2,7\n", array.Options{Fits: column}, []float64{0.5, 1.5, 7}},
		{"0,0.5\n1,1.5\n2,7\n", array.Options{Index: new(true)}, []float64{0.5, 1.5, 7}},
		{"0,0.5\n1,1.5\n2,7\n", array.Options{Index: new(false)}, []float64{0, 0.5, 1, 1.5, 2, 7}},
		{"x,y\n0,0.5\n1,1.5\n2,7\n", array.Options{Index: new(false)}, []float64{0, 0.5, 1, 1.5, 2, 7}},
		{"0.0,0.5\n1.0,1.5\n2.0,7\n", array.Options{}, []float64{0, 0.5, 1, 1.5, 2, 7}},
		{"0\n0.5\n1.5\n7\n", array.Options{}, []float64{0.5, 1.5, 7}},
		{"0\n1.5\n7\n", array.Options{}, []float64{0, 1.5, 7}},
		{"5,6\n0.5,1\n1.5,1\n7,1\n", array.Options{Header: new(true)}, []float64{0.5, 1, 1.5, 1, 7, 1}},
		{"0,5\n1,5\n7\n", array.Options{}, []float64{0.5, 1.5, 7}},
		{"7\n0\n1,5\n", array.Options{}, []float64{7, 0, 1.5}},
		{"0,5\n1,5\n7,25\n", array.Options{Fits: column}, []float64{0.5, 1.5, 7.25}},
		{"0,5\n1,5\n7,25\n", array.Options{DecimalComma: new(true)}, []float64{0.5, 1.5, 7.25}},
		{"0,5\n1,5\n7,25\n", array.Options{DecimalComma: new(false)}, []float64{0, 5, 1, 5, 7, 25}},
		{"0,0\n0,1\n4,2\n", array.Options{}, []float64{0, 0, 0, 1, 4, 2}},
		{"x,y\n1,2\n3,4\n5,6\n", array.Options{}, []float64{1, 2, 3, 4, 5, 6}},
		{"Saved, by me\n,x\n0,1\n1,1\n2,5\n", array.Options{}, []float64{1, 1, 5}},
		{"bias,x\n,mm\n1,1\n1,1\n1,5\n", array.Options{}, []float64{1, 1, 1, 1, 1, 5}},
		{"1,0\n0,1\n1,1\n", array.Options{}, []float64{1, 0, 0, 1, 1, 1}},
		{"1,0\n0,0\n3,0\n", array.Options{Fits: column}, []float64{1, 0, 3}},
		{"1,250;1\n2;1\n3;1\n", array.Options{}, []float64{1.25, 1, 2, 1, 3, 1}},
	} {
		if a, err := readCSV(c.text, c.options); err != nil {
			t.Errorf("%q: %v", c.text, err)
		} else if !slices.Equal(a.Dense(), c.want) {
			t.Errorf("%q: read %v, want %v", c.text, a.Dense(), c.want)
		}
	}
}

func TestCSVFaults(t *testing.T) {
	if _, err := readCSV("1,0\n0,7\n2,64\n", array.Options{Fits: func(shape []int) bool { return shape[1] == 1 }}); err == nil {
		t.Error("decimal commas passed for a shuffled index")
	}
	for text, want := range map[string]string{
		"":                           "a.csv: the file holds no numbers",
		"0,0.5\n1,1.5\n2,7\n":        "a.csv:1: the first column holds each state's number once, and may be an index or data: say which, as in `features: {array: FILE, index: true}`",
		"0,5\n1,5\n7,25\n":           "a.csv:1: a line such as 1,5 may be one number or two",
		"1,0\n0,05\n7,5\n":           "a.csv:1: a line such as 1,5 may be one number or two",
		"1\t1,250\n2\t1\n3\t1\n":     `a.csv:1: the comma in "1,250" may mark decimals or thousands`,
		"1.250;1\n2;0,5\n3;1\n":      `a.csv:2: "0,5" has a decimal comma, but "1.250" on line 1 has a point`,
		"1;1\n1.234,5;1\n3;1\n":      "a.csv:2: \"1.234,5\" is not a number: write it with no thousands separator",
		"1,2,3\n\n4,5\n":             "a.csv:3: the row has 2 cells but line 1 has 3",
		",0.5\n1,2\n3,4\n":           "a.csv:1: a cell is empty",
		"0,0\n0,\n4,2\n":             "a.csv:2: the cell in column 2 is empty",
		"1,\n0,3\n2,5\n":             "a.csv:1: the cell in column 2 is empty",
		"1,2,3\n4,,6\n":              "a.csv:2: a cell is empty",
		"1.5,2\n4,NaN\n":             `a.csv:2: "NaN" is not a finite number`,
		"1.5,2\n#DIV/0!,1\n3,4\n":    `a.csv:2: "#DIV/0!" is not a number`,
		"n/a,2\n1.5,1\n3,4\n":        `a.csv:1: "n/a" is not a number`,
		"1.5,2\n2024-01-02,1\n3,4\n": `a.csv:2: "2024-01-02" is not a number`,
		"1.5,2\n3,\"4\n5,6\n":        "a.csv:2: extraneous or missing \" in quoted-field",
		"PK\x03\x04\x00\x00":         "a.csv: this is not a text file",
	} {
		if _, err := readCSV(text, array.Options{}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
