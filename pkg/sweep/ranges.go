package sweep

import (
	"fmt"
	"math"
	"strings"

	"tdsweep/pkg/input"
)

// span is an inclusive range, with a count or a step, or else sampled. An end that is an expression is NaN in the Span.
type span struct {
	input.Span
	at       input.Node
	from, to formula
}

// readRange reads {from, to, count or step, scale} for axis number i.
func readRange(i int, n input.Node) (piece, error) {
	fields, err := n.SpanFields(input.SpanKeys...)
	if err != nil {
		return piece{}, err
	}
	s := span{at: n}
	if err := s.ReadScale(fields); err != nil {
		return piece{}, err
	}
	if s.from, s.From, err = s.readEnd(i, fields["from"]); err != nil {
		return piece{}, err
	}
	if s.to, s.To, err = s.readEnd(i, fields["to"]); err != nil {
		return piece{}, err
	}
	if step, ok := fields["step"]; ok && s.uses() != 0 {
		return piece{}, step.Errorf("%s: a range whose ends are expressions needs `count`, not `step`", n.Key)
	}
	if s.uses() != 0 && s.from.rule == s.to.rule {
		s.From, s.To = 1, 1 // so that a count of 1 will do
	}
	if err := s.ReadSpacing(n, fields); err != nil {
		return piece{}, err
	}
	if s.Count == 0 {
		return piece{uses: s.uses(), sampled: &s}, s.checkEnds(&Axes[i])
	}
	return piece{count: s.Count, uses: s.uses(), term: func(j int) (term, error) { return s.term(&Axes[i], j) }}, nil
}

func (s *span) readEnd(axis int, n input.Node) (formula, float64, error) {
	f, err := readFormula(axis, n)
	if err != nil || f.Uses != 0 {
		return f, math.NaN(), err
	}
	return f, f.Eval(nil), s.CheckEnd(s.at, f.Eval(nil))
}

func (s *span) uses() uint64 { return s.from.Uses | s.to.Uses }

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

func (s *span) term(axis *Axis, j int) (term, error) {
	if s.uses() == 0 {
		return axis.number(s.Rounded(j), &s.at)
	}
	f, last := s.from, int(s.Count)-1
	switch {
	case j == last:
		f = s.to
	case j > 0:
		f.Uses |= s.to.Uses
		f.rule = s.rule(fmt.Sprintf("%d/%d", j, last))
		f.Eval = func(v []float64) float64 {
			return input.Span{From: s.from.Eval(v), To: s.to.Eval(v), Log: s.Log, Count: s.Count}.Point(j)
		}
	}
	if f.Uses == 0 {
		return axis.number(f.Eval(nil), &s.at)
	}
	return f.term(&s.at), nil
}

// rule writes the point at a share of the way as an expression.
func (s *span) rule(share string) string {
	from, to := bracketed(s.from.rule), bracketed(s.to.rule)
	switch {
	case s.Log:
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
