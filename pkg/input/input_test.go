package input

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"tdsweep/pkg/usererr"
)

func TestNumber(t *testing.T) {
	for text, want := range map[string]float64{
		"1e-3": 0.001, "1E-03": 0.001, " 0.5 ": 0.5, ".5": 0.5, "5.": 5, "+2": 2, "010": 10, "1_000_000": 1e6, "−1.5e−1": -0.15,
		"2^-8": 1.0 / 256, "2**10": 1024, "-2^2": -4, "10^-5": 1e-5, "1/3": 1.0 / 3, "-1 / 4": -0.25, "7%": 0.07, "33.3 %": 0.333,
	} {
		if got, err := Number(text); got != want || err != nil {
			t.Errorf("Number(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "nan", "inf", "-Infinity", "1e999", "1/0", "0/0", "2024-01-02", "1/2/24", "1-5", "0,5", "1 2", "%", "x", "2^"} {
		if got, err := Number(text); err == nil {
			t.Errorf("Number(%q) = %v, want an error", text, got)
		}
	}
}

func TestDecimal(t *testing.T) {
	for x, want := range map[float64]string{0: "0", 1e6: "1000000", 1e-5: "0.00001", 1e-7: "1e-7", 0.30000000000000004: "0.30000000000000004"} {
		if got := Decimal(x); got != want {
			t.Errorf("Decimal(%v) = %q, want %q", x, got, want)
		}
	}
}

var scope = Scope{Variables: []string{"t", "beta", "N"}, Words: map[string]float64{"iid": 0}}

func TestExpressionsAreFloat64(t *testing.T) {
	for text, want := range map[string]float64{
		"1/2": 0.5, "t*t*t": 1e30, "10000000000*10000000000": 1e20, "t/4 - 1": 2499999999, "-2^2": -4, "2^3^2": 512, "2*2^-2": 0.5,
		"1/sqrt(N)": 0.25, "1/SQRT(n)": 0.25, "2×β": 1.8, "min(t, N, 20)": 16, "max(0, N-20)": 0, "pow(N, 0.5)": 4, "ln(exp(2))": 2,
		"log2(N)": 4, "floor(2.5)+ceil(2.5)+abs(-1)": 6, "7.5 % 2": 1.5, "N > 10 ? 1 : 2": 1, "1,000,000": 1e6, "10 000": 1e4,
		"beta == 0.9 && N < 20": 1, "beta < 0.5 or not (N == 16)": 0, "0.1 <= 1 - beta": 1, "0.1 > 1 - beta": 0, "N != 16": 0,
		"N in [4, 16]": 1, "N not in [4, 16]": 0, "1 < N < 10": 0, "iid == 'iid'": 1, "beta == 0.900000000001": 0,
	} {
		e, err := Compile(text, scope)
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if got := e.Eval([]float64{1e10, 0.9, 16}); !(math.Abs(got-want) <= 1e-15*math.Abs(want)) {
			t.Errorf("%s = %v, want %v", text, got, want)
		}
	}
}

func TestExpressionErrorsNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"t//2": "floor", "0,5": "point", "1,000": "point", "100,200,300": "brackets", "beta = 1": "==", "bta": `did you mean "beta"?`,
		"sin(t)": "unknown function", "sqrt(1, 2)": "one argument", "2t": "arithmetic such as", "(t > 1) + 1": "is a condition",
		"t && N": "is a number", "1..5": "from: 1, to: 5", "np.sqrt(t)": "only arithmetic", strings.Repeat("(", 5000): "at most 2000",
	} {
		if _, err := Compile(text, scope); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s: got %v, want an error with %q", text, err, want)
		}
	}
}

func fields(t *testing.T, text string, valid ...string) map[string]Node {
	t.Helper()
	root, err := Parse("dir/s.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	found, err := root.Fields(valid...)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestAliasesAndMergeKeys(t *testing.T) {
	top := fields(t, "a: &a {x: 1, y: 2}\nb: {<<: *a, Y: 3}\nc: *a\n", "a", "b", "c")
	for key, want := range map[string][2]int64{"b": {1, 3}, "c": {1, 2}} {
		inner, err := top[key].Fields("x", "y")
		if err != nil {
			t.Fatal(err)
		}
		x, _ := inner["x"].Int()
		y, _ := inner["y"].Int()
		if [2]int64{x, y} != want {
			t.Errorf("%s: x, y = %d, %d; want %v", key, x, y, want)
		}
	}
}

func TestVersionDirective(t *testing.T) {
	if got, err := fields(t, "# a spec\r\n%YAML 1.2\r\n---\r\nsize: 3\r\n...\r\n", "size")["size"].Int(); got != 3 || err != nil {
		t.Errorf("got %d, %v", got, err)
	}
}

func TestJSONEscapes(t *testing.T) {
	if got, err := fields(t, `{"name": "\ud83d\udd27 a\/b \u00e9"}`, "name")["name"].Text(); got != "🔧 a/b é" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestPathIsRelativeToItsFile(t *testing.T) {
	t.Setenv("HOME", "/home/me")
	for text, want := range map[string]string{"P.csv": "dir/P.csv", `data\P.csv`: "dir/data/P.csv", "/a/b.npz#P": "/a/b.npz#P", "~/P.npy": "/home/me/P.npy"} {
		if got, err := fields(t, "P: "+text, "P")["P"].Path(); got != want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	bomb := "a0: &a0 [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]\n"
	for i := range 20 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d,", i), 10))
	}
	for _, test := range []struct{ text, want string }{
		{"# nothing\n", "s.yaml: there is nothing"},
		{"size: 1\nsiez: 2", `s.yaml:2: unknown key "siez"; did you mean "size"?`},
		{"size: 1\nSize: 2", `s.yaml:2: duplicate key "Size": size is already on line 1`},
		{"size: 1\n---\nsize: 2", "s.yaml:3: a second document"},
		{"list: 1\nsize:2\nx: 1", "from line 2, at `x: 1`: up to there, write `key: value`"},
		{"size:2\nlist: 1", "s.yaml:2: not valid YAML: mapping values are not allowed"},
		{"size: 1\nlist: [1, 2\nx: 1", "s.yaml:2: not valid YAML"},
		{"size: 1\n  list: 2", "s.yaml:2: not valid YAML"},
		{`list: "C:\Users\P.csv"`, "single quotes"},
		{"list: &a [*a]", "s.yaml:1: *a is inside"},
		{"list: !(x > 1)", "single quotes"},
		{"```yaml\nsize: 1\n```", "at ````yaml`"},
		{"list:\n\ta: 1\n  b: 2", "s.yaml:3: not valid YAML: found indentation style that differs from earlier lines"},
		{"list: !x y", "in quotes"},
		{"list: caf\xe9", "save the file as UTF-8"},
		{"{size: 0,5}", `stray "5"`},
		{"\nsize: 2.5", `s.yaml:2: size: expected a whole number, found "2.5"`},
		{"size: 100.000", "ambiguous"},
		{"size: 1e300", "below 2^53"},
		{"size:", "expected a number, found nothing"},
		{"size: [1]", "found a list"},
		{"size: .nan", "size: cannot read"},
		{"size: 1/0", "finite"},
		{"- 1", "expected `key: value` pairs"},
		{bomb, "more than 20000000 values"},
	} {
		root, err := Parse("s.yaml", []byte(test.text))
		if err == nil {
			var found map[string]Node
			if found, err = root.Fields("size", "list"); err == nil {
				_, err = found["size"].Int()
			}
		}
		if _, ok := errors.AsType[*usererr.Error](err); !ok || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%.40q: got %v, want an *usererr.Error with %q", test.text, err, test.want)
		}
	}
}
