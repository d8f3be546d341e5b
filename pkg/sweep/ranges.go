package sweep

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"tdsweep/pkg/input"
)

var rangeKeys = []string{"from", "to", "count", "step", "scale"}

// span is an inclusive range, with a count or a step, or else sampled.
type span struct {
	at       input.Node
	from, to formula
	log      bool
	count    float64
	step     float64 // 0 if the count was given; a factor if log
}

// readRange reads {from, to, count or step, scale} for axis number i.
func readRange(i int, n input.Node) (piece, error) {
	fields, err := rangeFields(n, rangeKeys)
	if err != nil {
		return piece{}, err
	}
	s := span{at: n}
	if s.from, err = readFormula(i, fields["from"]); err != nil {
		return piece{}, err
	}
	if s.to, err = readFormula(i, fields["to"]); err != nil {
		return piece{}, err
	}
	if scale, ok := fields["scale"]; ok {
		name, err := scale.Choice("linear", "log")
		if err != nil {
			return piece{}, err
		}
		s.log = name == "log"
	}
	for _, end := range []formula{s.from, s.to} {
		if end.Uses != 0 {
			continue
		}
		if x := end.Eval(nil); !finite(x) {
			return piece{}, n.Errorf("%s: a range cannot end at %v", n.Key, x)
		} else if s.log && x < 0 {
			return piece{}, n.Errorf("%s: a log range needs ends above 0, and takes the values themselves, not their exponents; for 10^%s write that, or %s",
				n.Key, end.rule, input.Decimal(significant(math.Pow(10, x), 12)))
		} else if s.log && x == 0 {
			return piece{}, n.Errorf("%s: a log range needs ends above 0; list %s beside it: [%[2]s, {from: …}]", n.Key, end.rule)
		}
	}
	if _, hasCount := fields["count"]; !hasCount && fields["step"].Node == nil {
		return piece{uses: s.from.Uses | s.to.Uses, sampled: &s}, s.checkEnds(&Axes[i])
	}
	if err := s.readSpacing(fields); err != nil {
		return piece{}, err
	}
	return piece{count: s.count, uses: s.from.Uses | s.to.Uses, term: func(j int) (term, error) { return s.term(&Axes[i], j) }}, nil
}

// checkEnds refuses a sampled range that leaves the axis's values, wherever its points may fall.
func (s *span) checkEnds(axis *Axis) error {
	for _, end := range []formula{s.from, s.to} {
		if end.Uses == 0 {
			if _, err := axis.number(end.Eval(nil), &s.at); err != nil {
				return err
			}
		}
	}
	return nil
}

func rangeFields(n input.Node, keys []string) (map[string]input.Node, error) {
	fields, err := n.FieldsFunc(func(key input.Node) (string, error) {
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

func (s *span) readSpacing(fields map[string]input.Node) error {
	count, hasCount := fields["count"]
	step, hasStep := fields["step"]
	if hasCount == hasStep {
		return s.at.Errorf("%s: a range needs either `count` or `step`, not both, as in {from: 1e-3, to: 1, count: 10, scale: log}", s.at.Key)
	}
	if hasCount {
		n, err := count.Int()
		if err == nil && (n < 1 || n == 1 && s.from.rule != s.to.rule) {
			err = count.Errorf("%s: a range includes both ends, so its count must be 2 or more", s.at.Key)
		}
		s.count = float64(n)
		return err
	}
	if s.from.Uses|s.to.Uses != 0 {
		return step.Errorf("%s: a range whose ends are expressions needs `count`, not `step`", s.at.Key)
	}
	var err error
	if s.step, err = step.Float(); err != nil {
		return err
	}
	from, to := s.from.Eval(nil), s.to.Eval(nil)
	strides, meaning := (to-from)/s.step, "added"
	if s.log {
		strides, meaning = (math.Log(to)-math.Log(from))/math.Log(s.step), "a factor"
	}
	if !(strides >= 0 && finite(strides)) || s.step == 0 {
		return step.Errorf("%s: step %s, which is %s, never leads from %s to %s", s.at.Key, input.Decimal(s.step), meaning, s.from.rule, s.to.rule)
	}
	s.count = math.Floor(strides+1e-9+strides*1e-13) + 1
	return nil
}

func (s *span) term(axis *Axis, j int) (term, error) {
	if s.from.Uses|s.to.Uses == 0 {
		from := s.from.Eval(nil)
		x, digits := s.point(from, s.to.Eval(nil), j), 12
		// Where x is a small difference of large numbers, as −0.3 + 3·0.1 is, fewer of its digits are sound.
		if !s.log && math.Abs(x) < math.Abs(from)/100 && x != 0 {
			digits = min(digits, 14-int(math.Log10(math.Abs(from))-math.Log10(math.Abs(x))))
		}
		return axis.number(significant(x, digits), &s.at)
	}
	f, last := s.from, int(s.count)-1
	switch {
	case j == last:
		f = s.to
	case j > 0:
		f.Uses |= s.to.Uses
		f.rule = s.rule(fmt.Sprintf("%d/%d", j, last))
		f.Eval = func(v []float64) float64 { return s.point(s.from.Eval(v), s.to.Eval(v), j) }
	}
	if f.Uses == 0 {
		return axis.number(f.Eval(nil), &s.at)
	}
	return f.term(&s.at), nil
}

func (s *span) point(from, to float64, j int) float64 {
	n := float64(j)
	switch {
	case j == 0:
		return from
	case s.step != 0 && s.log:
		return from * math.Pow(s.step, n)
	case s.step != 0:
		return from + float64(n*s.step) // the conversion forbids fusing, which differs by processor
	case n == s.count-1:
		return to
	case s.log:
		return from * math.Pow(to/from, n/(s.count-1))
	}
	return from + (to-from)*n/(s.count-1)
}

// rule writes the point at a share of the way as an expression.
func (s *span) rule(share string) string {
	from, to := bracketed(s.from.rule), bracketed(s.to.rule)
	switch {
	case s.log:
		return fmt.Sprintf("%s*(%s/%[1]s)^(%[3]s)", from, to, share)
	case from == "0":
		return to + "*" + share
	}
	return fmt.Sprintf("%s+(%s-%[1]s)*%[3]s", from, to, share)
}

func bracketed(rule string) string {
	if strings.ContainsAny(rule, "+-−*×·/÷%^?") {
		return "(" + rule + ")"
	}
	return rule
}

// significant rounds x to a number of significant digits, so that 0.1 + 0.2 is the 0.3 that a query names.
func significant(x float64, digits int) float64 {
	if digits < 1 {
		return 0
	}
	var buffer [32]byte
	rounded, _ := strconv.ParseFloat(string(strconv.AppendFloat(buffer[:0], x, 'e', digits-1, 64)), 64) // out of range gives ±Inf, which no axis takes
	return rounded
}
