package input

import (
	"math"
	"strconv"
	"strings"
)

// Span is an inclusive range of numbers, {from, to, count or step, scale}.
type Span struct {
	From, To float64
	Log      bool
	Count    float64 // 0 until it is known
	Step     float64 // 0 if the count was given; a factor if Log
}

// SpanFields returns the values of a range's keys.
func (n Node) SpanFields(keys ...string) (map[string]Node, error) {
	fields, err := n.FieldsFunc(func(key Node) (string, error) {
		numpy := map[string]string{"start": "from", "min": "from", "stop": "to", "end": "to", "max": "to", "num": "count", "n": "count"}
		if ours, ok := numpy[strings.ToLower(key.Value)]; ok {
			return "", key.Errorf("unknown key %q; did you mean %q? (a range has %s, and includes both ends)", key.Value, ours, strings.Join(keys, ", "))
		}
		if strings.EqualFold(key.Value, "values") {
			return "", key.Errorf("%s: write the list itself, with no `values`, as in `%[1]s: [1, 2]`", n.Key)
		}
		return key.Value, nil
	}, keys...)
	if err == nil && (fields["from"].IsNull() || fields["to"].IsNull()) {
		err = n.Errorf("%s: a range needs `from` and `to`", n.Key)
	}
	return fields, err
}

// SpanKeys are those of a range.
var SpanKeys = []string{"from", "to", "count", "step", "scale"}

// ReadScale sets Log from a range's fields.
func (s *Span) ReadScale(fields map[string]Node) error {
	if scale, ok := fields["scale"]; ok {
		name, err := scale.Choice("linear", "log")
		s.Log = name == "log"
		return err
	}
	return nil
}

// CheckEnd refuses an end that the range at n cannot have.
func (s *Span) CheckEnd(n Node, x float64) error {
	switch {
	case math.IsNaN(x) || math.IsInf(x, 0):
		return n.Errorf("%s: a range cannot end at %v", n.Key, x)
	case s.Log && x < 0:
		return n.Errorf("%s: a log range needs ends above 0, and takes the values themselves, not their exponents; for 10^%s write that, or %s",
			n.Key, Decimal(x), Decimal(Significant(math.Pow(10, x), 12)))
	case s.Log && x == 0:
		return n.Errorf("%s: a log range needs ends above 0; list 0 beside it: [0, {from: …}]", n.Key)
	}
	return nil
}

// ReadSpacing sets Count and Step from the fields of the range at n, if it has either.
func (s *Span) ReadSpacing(n Node, fields map[string]Node) error {
	count, hasCount := fields["count"]
	step, hasStep := fields["step"]
	switch {
	case hasCount && hasStep:
		return n.Errorf("%s: a range needs either `count` or `step`, not both, as in {from: 1e-3, to: 1, count: 10, scale: log}", n.Key)
	case hasCount:
		points, err := count.Int()
		if s.Count = float64(points); err == nil && (points < 1 || points == 1 && s.From != s.To) {
			return count.Errorf("%s: a range includes both ends, so its count must be 2 or more", n.Key)
		}
		return err
	case hasStep:
		size, err := step.Float()
		if err != nil {
			return err
		}
		step.Key = n.Key
		return s.SetStep(step, size)
	}
	return nil
}

// SetStep sets Step, and the Count that follows from it.
func (s *Span) SetStep(at Node, step float64) error {
	strides, meaning := (s.To-s.From)/step, "added"
	if s.Log {
		strides, meaning = (math.Log(s.To)-math.Log(s.From))/math.Log(step), "a factor"
	}
	if !(strides >= 0) || math.IsInf(strides, 0) || step == 0 {
		return at.Errorf("%s: step %s, which is %s, never leads from %s to %s", at.Key, Decimal(step), meaning, Decimal(s.From), Decimal(s.To))
	}
	s.Step, s.Count = step, math.Floor(strides+1e-9+strides*1e-13)+1
	return nil
}

// Point returns the j-th point, from 0.
func (s Span) Point(j int) float64 {
	n := float64(j)
	switch {
	case j == 0:
		return s.From
	case s.Step != 0 && s.Log:
		return s.From * math.Pow(s.Step, n)
	case s.Step != 0:
		return s.From + float64(n*s.Step) // the conversion forbids fusing, which differs by processor
	case n == s.Count-1:
		return s.To
	case s.Log:
		return s.From * math.Pow(s.To/s.From, n/(s.Count-1))
	}
	return s.From + (s.To-s.From)*n/(s.Count-1)
}

// Rounded is Point to the digits that are sound, so that 0.1 + 0.2 is the 0.3 that a query names.
func (s Span) Rounded(j int) float64 {
	x, digits := s.Point(j), 12
	// Where x is a small difference of large numbers, as −0.3 + 3·0.1 is, fewer of its digits are sound.
	if !s.Log && math.Abs(x) < math.Abs(s.From)/100 && x != 0 {
		digits = min(digits, 14-int(math.Log10(math.Abs(s.From))-math.Log10(math.Abs(x))))
	}
	return Significant(x, digits)
}

// Significant rounds x to a number of significant digits.
func Significant(x float64, digits int) float64 {
	if digits < 1 {
		return 0
	}
	var buffer [32]byte
	rounded, _ := strconv.ParseFloat(string(strconv.AppendFloat(buffer[:0], x, 'e', digits-1, 64)), 64) // out of range gives ±Inf
	return rounded
}
