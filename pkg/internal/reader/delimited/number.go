package delimited

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/usererr"
)

// decimalMarks remembers the first cell that wrote each mark. A file must keep
// to one, since otherwise the other separates thousands.
type decimalMarks struct {
	point, comma sighting
	doubtful     sighting // such as 1,234
}

type sighting struct {
	line int
	cell string
}

func (s *sighting) see(line int, cell string) {
	if s.line == 0 {
		*s = sighting{line, cell}
	}
}

// Number reads a cell of the last row as a finite number. Whether the file's
// decimal marks agree is known at its end, where Next reports it.
func (r *Reader) Number(cell string) (float64, error) {
	if len(cell) == 1 && '0' <= cell[0] && cell[0] <= '9' {
		return float64(cell[0] - '0'), nil
	}
	x, ok := parse(cell)
	switch {
	case cell == "" || ok && strings.HasSuffix(cell, ","): // nothing writes 1 as "1,"
		return 0, r.Errorf("a cell is empty: write its number, 0 included")
	case !ok && strings.Contains(cell, ","):
		return 0, r.Errorf("%.40q is not a number: write it with no thousands separator", cell)
	case !ok:
		return 0, r.Errorf("%.40q is not a number: write one such as 0.25, 1e-3 or 1/3", cell)
	case math.IsNaN(x) || math.IsInf(x, 0):
		return 0, r.Errorf("%.40q is not a finite number: replace it with one", cell)
	}
	if whole, fraction, found := strings.Cut(cell, ","); found {
		whole = strings.TrimLeft(whole, "+-−")
		if len(fraction) == 3 && len(whole) > 0 && len(whole) <= 3 && whole[0] != '0' {
			r.marks.doubtful.see(r.Line, cell)
		} else {
			r.marks.comma.see(r.Line, cell)
		}
	} else if r.marks.point.line == 0 && strings.Contains(cell, ".") {
		r.marks.point.see(r.Line, cell)
	}
	return x, nil
}

// DecimalCommas reports whether the file so far is in the style that has them.
func (r *Reader) DecimalCommas() bool { return r.marks.comma.line > 0 || r.Separator == ';' }

// IsNumber reports whether a cell is spelled as a number, finite or not.
func IsNumber(cell string) bool {
	_, ok := parse(cell)
	return ok
}

// IsMissing knows what pandas and spreadsheets write for no value.
func IsMissing(cell string) bool {
	return slices.Contains([]string{"", "nan", "n/a", "#n/a", "<na>", "inf"}, strings.ToLower(cell)) ||
		strings.HasPrefix(cell, "#") && strings.ContainsAny(cell, "!?")
}

func parse(cell string) (float64, bool) {
	if strings.IndexByte(cell, ',') >= 0 {
		cell = strings.Replace(cell, ",", ".", 1)
	}
	if x, err := strconv.ParseFloat(cell, 64); err == nil {
		return x, true
	}
	switch strings.ToLower(cell) {
	case "true":
		return 1, true
	case "false":
		return 0, true
	}
	if strings.Contains(cell, ",") {
		return 0, false
	}
	x, err := input.Number(strings.ReplaceAll(cell, "−", "-"))
	return x, err == nil
}

func (r *Reader) checkMarks() error {
	m := r.marks
	switch {
	case m.point.line > 0 && m.comma.line > 0:
		return usererr.Errorf(r.File, m.comma.line, "%q has a decimal comma, but %q on line %d has a point: keep to one, with no thousands separators",
			m.comma.cell, m.point.cell, m.point.line)
	case m.doubtful.line > 0 && m.comma.line == 0 && (m.point.line > 0 || r.Separator != ';'):
		return usererr.Errorf(r.File, m.doubtful.line, "the comma in %q may mark decimals or thousands: save the file with decimal points and no thousands separators",
			m.doubtful.cell)
	}
	return nil
}
