package rank

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"tdsweep/pkg/input"
	"tdsweep/pkg/store"
	"tdsweep/pkg/usererr"
)

const (
	whereExample   = `as in "beta=0.9 and gamma<=0.1" or "k=0,t/2"`
	maxFilterBytes = 10_000
	maxConditions  = 200 // operands in all; SQLite refuses an expression 1000 deep
)

// parseWhere reads filters such as `beta=0.9,0.99 and gamma<=gamma_max` over the given columns and the problems' parameters.
func parseWhere(filters, columns []string, axes []*Axis) ([]store.Condition, error) {
	var conditions []store.Condition
	operands := 0
	for _, filter := range filters {
		if strings.TrimSpace(filter) == "" {
			continue
		}
		if len(filter) > maxFilterBytes {
			return nil, usererr.Errorf("", 0, "a filter may be %d bytes long at most", maxFilterBytes)
		}
		clauses, err := splitClauses(filter)
		if err != nil {
			return nil, err
		}
		for _, c := range clauses {
			condition, err := c.condition(columns, axes)
			if err != nil {
				return nil, err
			}
			conditions = append(conditions, condition)
			if operands += len(condition.Any); operands > maxConditions {
				return nil, usererr.Errorf("", 0, "a filter may have %d values at most; use a range, such as gamma<=0.1", maxConditions)
			}
		}
	}
	return conditions, nil
}

// A clause is one comparison as it was typed.
type clause struct {
	column, operator string
	values           []string // with their quotes
}

func splitClauses(filter string) ([]clause, error) {
	const comparison = `([\pL_][\pL\pN_.]*)\s*(<=|>=|==|!=|<>|=|<|>)\s*`
	var (
		head      = regexp.MustCompile(`^\s*` + comparison)
		quoted    = regexp.MustCompile(`^(?:"[^"]*"|'[^']*')`)
		separator = regexp.MustCompile(`(?i)\s*(,|&&|\|\||$)\s*|\s+(?:(and|or)\s+)?(` + comparison + `)`)
		clauses   []clause
	)
	for rest, listing := filter, false; rest != "" || listing; {
		if m := head.FindStringSubmatch(rest); m != nil {
			clauses, rest = append(clauses, clause{column: m[1], operator: m[2]}), rest[len(m[0]):]
		} else if !listing {
			return nil, usererr.Errorf("", 0, "cannot read the filter at %q; write COLUMN=VALUE, %s", rest, whereExample)
		}
		skip := len(quoted.FindString(rest))
		m := separator.FindStringSubmatchIndex(rest[skip:])
		for m[1] < len(rest[skip:]) && !strings.ContainsAny(rest[:1], `'"`) && strings.Count(rest[:skip+m[0]], "(") > strings.Count(rest[:skip+m[0]], ")") {
			skip += m[1] // within the brackets of an expression
			m = separator.FindStringSubmatchIndex(rest[skip:])
		}
		value, joint, next := rest[:skip+m[0]], rest[skip+m[0]:skip+m[1]], rest[skip+m[1]:]
		if m[6] >= 0 { // the separator looked ahead into the next clause
			joint, next = rest[skip+m[0]:skip+m[6]], rest[skip+m[6]:]
		}
		last := &clauses[len(clauses)-1]
		switch joint = strings.ToLower(strings.TrimSpace(joint)); {
		case joint == "or" || joint == "||":
			return nil, usererr.Errorf("", 0, "a filter has no %q; list the values instead, %s", joint, whereExample)
		case value == "":
			return nil, usererr.Errorf("", 0, "the filter %q lacks a value for %s", filter, last.column)
		}
		last.values = append(last.values, value)
		rest, listing = next, joint == ","
	}
	return clauses, nil
}

// textColumns are those of the summary view, but for axes and their rules, whose values are not numbers.
var textColumns = []string{"sweep", "problem_id", "bound_note", "parameters", "seeds", "dropped"}

func (c clause) condition(columns []string, axes []*Axis) (store.Condition, error) {
	condition, axis := store.Condition{Column: canonical(c.column), Operator: c.operator}, findAxis(axes, c.column)
	switch {
	case slices.Contains(columns, condition.Column):
	case axis != nil:
		condition.Column, condition.Parameter = axis.Name, true
	default:
		return condition, Unknown("column", c.column, slices.Concat(columns, Names(axes[len(Axes):])))
	}
	switch c.operator {
	case "==":
		condition.Operator = "="
	case "<>":
		condition.Operator = "!="
	}
	equality := condition.Operator == "=" || condition.Operator == "!="
	if !equality && len(c.values) > 1 {
		return condition, usererr.Errorf("", 0, "%s %s takes one value, not a list", c.column, c.operator)
	}
	for _, typed := range c.values {
		text := typed
		if n := len(text); n >= 2 && text[0] == text[n-1] && strings.ContainsAny(text[:1], `'"`) {
			text = text[1 : n-1]
		}
		number, notNumber := input.Number(text)
		word := strings.ToLower(text)
		var operand store.Operand
		switch {
		case strings.HasSuffix(condition.Column, "_rule"):
			operand.Value = strings.ReplaceAll(text, " ", "")
		case equality && condition.Column == "dropped" && (word == "none" || word == "null"):
		case axis != nil && axis.grid != nil && !axis.numeric:
			operand.Value = word
		case condition.Parameter && notNumber != nil:
			operand.Value = text
		case axis == Label || axis == Problem || slices.Contains(textColumns, condition.Column):
			operand.Value = text
		case notNumber == nil:
			operand.Value, operand.Slack = number, rounding(text, number, axis)
		case word == "inf":
			operand.Value = math.Inf(1)
		case equality && (word == "none" || word == "null"):
		case equality && slices.Contains(columns, condition.Column+"_rule"):
			operand.Value, operand.Rule = strings.ReplaceAll(text, " ", ""), true
		case slices.Contains(columns, canonical(text)):
			operand.Column = canonical(text)
		default:
			return condition, usererr.Errorf("", 0, "%s is compared with a number or a column, not with %q", c.column, text)
		}
		condition.Any = append(condition.Any, operand)
	}
	return condition, nil
}

// rounding gives how far a value may be from the number and still be printed as text, so that 0.003162, copied from
// a table, stands for 0.00316227766017. A short number on an axis may have lost zeros: 0.1 is printed for 0.10002.
func rounding(text string, number float64, axis *Axis) float64 {
	mantissa, _, _ := strings.Cut(strings.ToLower(text), "e")
	digits := len(strings.TrimLeft(strings.Replace(mantissa, ".", "", 1), "-0"))
	switch {
	case number == 0 || math.IsInf(number, 0) || axis != nil && (axis.Whole() || axis.Parameter):
		return 0
	case axis == nil && (digits < 4 || !strings.Contains(mantissa, ".")):
		return 0
	case axis != nil && (digits < 3 || !strings.Contains(mantissa, ".") || axis == Beta):
		digits = max(digits, axis.digits())
	}
	return 0.5 * math.Pow10(int(math.Floor(math.Log10(math.Abs(number))))+1-digits)
}
