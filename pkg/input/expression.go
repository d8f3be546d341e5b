package input

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"

	"tdsweep/pkg/usererr"
)

// Expression is compiled arithmetic over named variables, all in float64, so
// that 1/2 is a half and t*t cannot wrap around.
type Expression struct {
	// Eval takes the variables' values in the order of their names. A condition gives 1 or 0.
	Eval func(variables []float64) float64
	// Uses has bit i set if variable i occurs.
	Uses uint64
	// IsCondition tells a truth value from a number.
	IsCondition bool
}

// Scope names what an expression may refer to. Letter case does not matter.
type Scope struct {
	Variables []string           // at most 64
	Words     map[string]float64 // constants, written bare or in quotes
}

var (
	typography = strings.NewReplacer("−", "-", "–", "-", "×", "*", "·", "*", "÷", "/", "≤", "<=", "≥", ">=", "≠", "!=",
		"β", "beta", "γ", "gamma", "λ", "lambda", "μ", "mu", "µ", "mu", "Φ", "phi", "φ", "phi")
	digitGroups = regexp.MustCompile(`^[1-9]\d{0,2}((,\d{3})+,0\d\d(,\d{3})*|,0\d\d(,\d{3})+|([ '’]\d{3})+)$`)
	commaNumber = regexp.MustCompile(`^[-+]?[\d.]+(e[-+]?\d+)?\s*,`)
	notFinite   = regexp.MustCompile(`(?i)^[-+]?\.?(nan|inf|infinity)$`)
	loneEquals  = regexp.MustCompile(`[^=!<>]=[^=]`)
)

// Spelled returns an expression's text with Greek letters and typographic signs in ASCII.
func Spelled(text string) string { return typography.Replace(strings.TrimSpace(text)) }

// Compile reads a number or an expression.
func Compile(text string, scope Scope) (Expression, error) {
	text = Spelled(text)
	if x, err := Number(text); err == nil {
		return constant(x), nil
	}
	if digitGroups.MatchString(text) { // 1,000,000 can be neither a list nor a decimal comma
		return Compile(strings.NewReplacer(",", "", " ", "", "'", "", "’", "").Replace(text), scope)
	}
	tree, err := parse(text)
	if err != nil {
		return Expression{}, err
	}
	c := compiler{scope: scope}
	e := c.compile(tree)
	if c.err != nil {
		return Expression{}, fmt.Errorf("cannot read %q: %w", usererr.Excerpt(text), c.err)
	}
	e.Uses = c.uses
	return e, nil
}

func parse(text string) (ast.Node, error) {
	const longest = 2000
	var cause string
	switch {
	case len(text) > longest:
		cause = fmt.Sprintf("an expression has at most %d characters", longest)
	case strings.Contains(text, "//"), strings.Contains(text, "/*"): // the parser would drop the rest as a comment
		cause = "divide with /, and round down with floor(…)"
	case notFinite.MatchString(text):
		cause = "it is not a finite number"
	case commaNumber.MatchString(text):
		cause = "write decimals with a point (0.5), thousands without a comma (1000) and lists in brackets ([1, 2])"
	case loneEquals.MatchString(text):
		cause = "compare with =="
	default:
		tree, err := parser.Parse(text)
		if err == nil {
			return tree.Node, nil
		}
		cause = err.Error()
		if syntax, ok := errors.AsType[*file.Error](err); ok {
			cause = syntax.Message
		}
		cause += "; write a number such as 1e-3, or arithmetic such as 2*sqrt(3)"
	}
	return nil, fmt.Errorf("cannot read %q: %s", usererr.Excerpt(text), cause)
}

var (
	unaryFunctions = map[string]func(float64) float64{
		"sqrt": math.Sqrt, "exp": math.Exp, "ln": math.Log, "log": math.Log, "log2": math.Log2, "log10": math.Log10,
		"abs": math.Abs, "floor": math.Floor, "ceil": math.Ceil, "round": math.Round,
	}
	binaryFunctions = map[string]func(a, b float64) float64{"min": math.Min, "max": math.Max, "pow": power}

	arithmetic = map[string]func(a, b float64) float64{
		"+": func(a, b float64) float64 { return a + b },
		"-": func(a, b float64) float64 { return a - b },
		"*": func(a, b float64) float64 { return a * b },
		"/": func(a, b float64) float64 { return a / b },
		"%": math.Mod, "^": power, "**": power,
	}
	comparisons = map[string]func(a, b float64) float64{
		"==": func(a, b float64) float64 { return truth(same(a, b)) },
		"!=": func(a, b float64) float64 { return truth(!same(a, b)) },
		"<":  func(a, b float64) float64 { return truth(a < b && !same(a, b)) },
		">":  func(a, b float64) float64 { return truth(a > b && !same(a, b)) },
		"<=": func(a, b float64) float64 { return truth(a < b || same(a, b)) },
		">=": func(a, b float64) float64 { return truth(a > b || same(a, b)) },
	}
	connectives = map[string]func(a, b float64) float64{"&&": math.Min, "and": math.Min, "||": math.Max, "or": math.Max}
)

// same is equality up to rounding, so that gamma <= 1-beta holds for 0.1 and 0.9.
func same(a, b float64) bool {
	return a == b || math.Abs(a-b) <= 2e-13*min(math.Abs(a), math.Abs(b))
}

func truth(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

func constant(x float64) Expression {
	return Expression{Eval: func([]float64) float64 { return x }}
}

func combine(f func(a, b float64) float64, a, b Expression, isCondition bool) Expression {
	left, right := a.Eval, b.Eval
	return Expression{Eval: func(v []float64) float64 { return f(left(v), right(v)) }, IsCondition: isCondition}
}

// compiler turns a syntax tree into closures, and keeps the first error.
type compiler struct {
	scope Scope
	uses  uint64
	err   error
}

func (c *compiler) failf(format string, args ...any) Expression {
	if c.err == nil {
		c.err = fmt.Errorf(format, args...)
	}
	return constant(0)
}

func (c *compiler) compile(node ast.Node) Expression {
	switch n := node.(type) {
	case *ast.IntegerNode:
		return constant(float64(n.Value))
	case *ast.FloatNode:
		return constant(n.Value)
	case *ast.BoolNode:
		return Expression{Eval: constant(truth(n.Value)).Eval, IsCondition: true}
	case *ast.IdentifierNode:
		return c.name(n.Value)
	case *ast.StringNode:
		return c.name(n.Value)
	case *ast.UnaryNode:
		return c.unary(n)
	case *ast.BinaryNode:
		return c.binary(n)
	case *ast.BuiltinNode:
		return c.call(n.Name, n.Arguments)
	case *ast.CallNode:
		if callee, ok := n.Callee.(*ast.IdentifierNode); ok {
			return c.call(strings.ToLower(callee.Value), n.Arguments)
		}
	case *ast.ConditionalNode:
		test, yes := c.condition(n.Cond), c.compile(n.Exp1)
		no := c.ofKind(n.Exp2, yes.IsCondition)
		return Expression{IsCondition: yes.IsCondition, Eval: func(v []float64) float64 {
			if test.Eval(v) != 0 {
				return yes.Eval(v)
			}
			return no.Eval(v)
		}}
	}
	return c.failf("only arithmetic, comparisons and plain functions such as sqrt(x) are allowed")
}

func (c *compiler) ofKind(node ast.Node, isCondition bool) Expression {
	e := c.compile(node)
	switch {
	case e.IsCondition == isCondition:
		return e
	case isCondition:
		return c.failf("%s is a number, where a condition such as x > 0 is needed", node)
	}
	return c.failf("%s is a condition, where a number is needed", node)
}

func (c *compiler) number(node ast.Node) Expression    { return c.ofKind(node, false) }
func (c *compiler) condition(node ast.Node) Expression { return c.ofKind(node, true) }

func (c *compiler) name(name string) Expression {
	for i, variable := range c.scope.Variables {
		if strings.EqualFold(name, variable) {
			c.uses |= 1 << i
			return Expression{Eval: func(v []float64) float64 { return v[i] }}
		}
	}
	if x, ok := c.scope.Words[strings.ToLower(name)]; ok {
		return constant(x)
	}
	names := slices.Concat(c.scope.Variables, slices.Sorted(maps.Keys(c.scope.Words)))
	if len(names) == 0 {
		return c.failf("it is not a finite number")
	}
	return c.failf("unknown name %q%s (known here: %s)", usererr.Excerpt(name), usererr.DidYouMean(name, names), strings.Join(names, ", "))
}

func (c *compiler) unary(n *ast.UnaryNode) Expression {
	switch n.Operator {
	case "+":
		return c.number(n.Node)
	case "-":
		return combine(arithmetic["-"], constant(0), c.number(n.Node), false)
	}
	return combine(arithmetic["-"], constant(1), c.condition(n.Node), true)
}

func (c *compiler) binary(n *ast.BinaryNode) Expression {
	if f, ok := arithmetic[n.Operator]; ok {
		return combine(f, c.number(n.Left), c.number(n.Right), false)
	}
	if f, ok := comparisons[n.Operator]; ok {
		return combine(f, c.number(n.Left), c.number(n.Right), true)
	}
	if f, ok := connectives[n.Operator]; ok {
		return combine(f, c.condition(n.Left), c.condition(n.Right), true)
	}
	if list, ok := n.Right.(*ast.ArrayNode); ok && n.Operator == "in" {
		x, members := c.number(n.Left).Eval, make([]Expression, len(list.Nodes))
		for i, member := range list.Nodes {
			members[i] = c.number(member)
		}
		return Expression{IsCondition: true, Eval: func(v []float64) float64 {
			value := x(v)
			return truth(slices.ContainsFunc(members, func(m Expression) bool { return same(value, m.Eval(v)) }))
		}}
	}
	if n.Operator == ".." {
		return c.failf("write a range as {from: %s, to: %s, step: 1}", n.Left, n.Right)
	}
	return c.failf("the operator %s is not available; there are + - * / %% ^, comparisons, && || ! and `in [a, b]`", n.Operator)
}

func (c *compiler) call(name string, arguments []ast.Node) Expression {
	if f, ok := unaryFunctions[name]; ok {
		if len(arguments) != 1 {
			return c.failf("%s takes one argument", name)
		}
		x := c.number(arguments[0]).Eval
		return Expression{Eval: func(v []float64) float64 { return f(x(v)) }}
	}
	if f, ok := binaryFunctions[name]; ok {
		if len(arguments) < 2 || name == "pow" && len(arguments) > 2 {
			return c.failf("%s takes two arguments", name)
		}
		e := c.number(arguments[0])
		for _, argument := range arguments[1:] {
			e = combine(f, e, c.number(argument), false)
		}
		return e
	}
	names := slices.Concat(slices.Sorted(maps.Keys(unaryFunctions)), slices.Sorted(maps.Keys(binaryFunctions)))
	return c.failf("unknown function %q; there are %s", usererr.Excerpt(name), strings.Join(names, ", "))
}
