package input

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"tdsweep/pkg/usererr"
)

// Number reads a finite number in any usual spelling: 1e-3, 1_000, 2^-8, 1/3
// or 25%. It does no other arithmetic, so a date such as 2024-01-02 or 1/2/24
// is an error.
func Number(text string) (float64, error) {
	x, err := strconv.ParseFloat(text, 64)
	if err != nil {
		var ok bool
		if x, ok = spelledOut(strings.ReplaceAll(strings.TrimSpace(text), "−", "-")); !ok {
			return 0, fmt.Errorf("%q is not a number", usererr.Excerpt(text))
		}
	}
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return 0, fmt.Errorf("%q is not a finite number", usererr.Excerpt(text))
	}
	return x, nil
}

func spelledOut(text string) (float64, bool) {
	if percent, ok := strings.CutSuffix(text, "%"); ok {
		return literal(strings.TrimSpace(percent) + "e-2")
	}
	for _, operator := range []string{"/", "^", "**"} {
		left, right, found := strings.Cut(text, operator)
		if !found {
			continue
		}
		a, aOK := literal(left)
		b, bOK := literal(right)
		if operator == "/" {
			return a / b, aOK && bOK
		}
		return math.Copysign(power(math.Abs(a), b), a), aOK && bOK // −2^2 is −4
	}
	return literal(text)
}

func literal(text string) (float64, bool) {
	x, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return x, err == nil
}

// power is math.Pow, except that 10^-5 is the very number that 1e-5 is.
func power(base, exponent float64) float64 {
	if base == 10 && exponent == math.Trunc(exponent) && math.Abs(exponent) <= 308 {
		x, _ := literal("1e" + strconv.Itoa(int(exponent)))
		return x
	}
	return math.Pow(base, exponent)
}

// Decimal is the shortest decimal that reads back as x. It has an exponent only
// below 1e-6 and from 1e21 on.
func Decimal(x float64) string { return string(AppendDecimal(nil, x)) }

// AppendDecimal appends Decimal(x) to text.
func AppendDecimal(text []byte, x float64) []byte {
	if size := math.Abs(x); size != 0 && (size < 1e-6 || size >= 1e21) {
		text = strconv.AppendFloat(text, x, 'e', -1, 64)
		if n := len(text); string(text[n-3:n-1]) == "-0" { // 1e-07
			text = append(text[:n-2], text[n-1])
		}
		return text
	}
	return strconv.AppendFloat(text, x, 'f', -1, 64)
}

// Counts reports whether the cells are first, first+1, … in plain digits.
func Counts(cells []string, first int) bool {
	for i, cell := range cells {
		if cell != strconv.Itoa(first+i) {
			return false
		}
	}
	return true
}
