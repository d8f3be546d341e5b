package mdp

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"tdsweep/pkg/input"
	"tdsweep/pkg/usererr"
)

// Labels are the states or the actions of a problem, in their order.
type Labels struct {
	Kind    string // "state" or "action"
	Count   int
	Names   []string       // nil for 0, 1, 2, …
	Index   map[string]int // of names
	Words   bool           // some name is not a number
	Ordered bool           // the user can be in no doubt about the order
	Span    int            // if positive, the names are some of the integers below it, and an array may cover them all
}

func Numbered(kind string, count int) *Labels {
	return &Labels{Kind: kind, Count: count, Ordered: true}
}

// Named returns labels for names that are canonical and distinct.
func Named(kind string, names []string) *Labels {
	l := Numbered(kind, len(names))
	if input.Counts(names, 0) {
		return l
	}
	l.Names, l.Index = names, make(map[string]int, len(names))
	for i, name := range names {
		l.Index[name] = i
		l.Words = l.Words || !IsNumeric(name)
	}
	return l
}

// Canonical gives 3, 3.0 and 3e0 one spelling, and likewise accented letters.
func Canonical(name string) string {
	if n, err := strconv.ParseInt(name, 10, 64); err == nil {
		return strconv.FormatInt(n, 10)
	}
	if x, ok := NumericValue(name); ok && math.Abs(x) < 1<<53 {
		return input.Decimal(x + 0) // adding 0 turns −0 into 0
	}
	return norm.NFC.String(strings.ReplaceAll(name, "\u00a0", " "))
}

// NumericValue leaves 1_2, which is more likely a cell of a grid, a name.
func NumericValue(name string) (float64, bool) {
	if name == "" || strings.Trim(name, "0123456789+-.eE") != "" {
		return 0, false
	}
	x, err := strconv.ParseFloat(name, 64)
	return x, err == nil
}

func IsNumeric(name string) bool {
	_, ok := NumericValue(name)
	return ok
}

func (l *Labels) Name(i int) string {
	if l.Names == nil {
		return strconv.Itoa(i)
	}
	return l.Names[i]
}

// Quote returns a name for use in a message.
func (l *Labels) Quote(i int) string {
	if name := l.Name(i); !IsNumeric(name) {
		return strconv.Quote(usererr.Excerpt(name))
	}
	return l.Name(i)
}

func (l *Labels) Describe() string {
	if l.Names == nil {
		return fmt.Sprintf("the %ss are 0 to %d", l.Kind, l.Count-1)
	}
	var some []string
	for i := range min(l.Count, 6) {
		some = append(some, l.Quote(i))
	}
	if l.Count > len(some) {
		some[len(some)-1] = "… " + l.Quote(l.Count-1)
	}
	return fmt.Sprintf("the %ss are %s", l.Kind, strings.Join(some, ", "))
}

// Find looks a name up. Where the names are words in a known order, a position will do.
func (l *Labels) Find(name string) (int, bool) {
	name = Canonical(name)
	if i, ok := l.Index[name]; ok {
		return i, true
	}
	i, err := strconv.Atoi(name)
	byPosition := l.Names == nil || l.Ordered && l.Words
	return i, byPosition && err == nil && i >= 0 && i < l.Count && (l.Names == nil || !IsNumeric(l.Names[i]))
}

// wordBase less a position is the number that carries a word through an array.
const wordBase = -1 << 52

func (l *Labels) ToNumber(word string) (float64, bool) {
	i, ok := l.Index[Canonical(word)]
	return float64(wordBase - i), ok && !IsNumeric(word)
}

// FromNumber finds the label that an element of an array names.
func (l *Labels) FromNumber(x float64) (int, bool) {
	if i := wordBase - x; l.Words && i >= 0 && i < float64(l.Count) {
		return int(i), true
	}
	return l.Find(input.Decimal(x))
}

// Fits reports whether an array with n rows can cover the labels.
func (l *Labels) Fits(n int) bool { return n == l.Count || l.Span > 0 && n >= l.Span }

// Match returns where each label is among the given names, or else the first
// label that is not there exactly once. An optional one may be nowhere, at −1.
func (l *Labels) Match(given []string, optional []bool) (order []int, missing int) {
	positions := make(map[string]int, len(given))
	for i, name := range given {
		name = Canonical(name)
		if _, twice := positions[name]; twice {
			i = -1
		}
		positions[name] = i
	}
	for i := range l.Count {
		at, ok := positions[l.Name(i)]
		if !ok && optional != nil && optional[i] {
			at = -1
		} else if !ok || at < 0 {
			return nil, i
		}
		order = append(order, at)
	}
	return order, -1
}
