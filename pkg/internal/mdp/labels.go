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
	First   int            // the number of the first, if they have no names
	Names   []string       // nil for First, First+1, …
	index   map[string]int // of names
	Words   bool           // some name is not a number
	Ordered bool           // the user can be in no doubt about the order
	Span    int            // if positive, the names are some of the integers below it, and an array may cover them all
}

// Numbered returns the labels 0, 1, 2, ….
func Numbered(kind string, count int) *Labels {
	return &Labels{Kind: kind, Count: count, Ordered: true}
}

// Named returns labels for names that are canonical and distinct.
func Named(kind string, names []string) *Labels {
	l := Numbered(kind, len(names))
	if input.Counts(names, 0) {
		return l
	}
	l.Names, l.index = names, make(map[string]int, len(names))
	for i, name := range names {
		l.index[name] = i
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

// IsNumeric reports whether a name is a number.
func IsNumeric(name string) bool {
	_, ok := NumericValue(name)
	return ok
}

// Name returns the name of the i-th.
func (l *Labels) Name(i int) string {
	if l.Names == nil {
		return strconv.Itoa(l.First + i)
	}
	return l.Names[i]
}

// All returns every name.
func (l *Labels) All() []string {
	if l.Names != nil {
		return l.Names
	}
	var digits strings.Builder // one allocation for millions
	digits.Grow(l.Count * len(strconv.Itoa(l.First+l.Count)))
	names := make([]string, l.Count)
	var buffer [20]byte
	for i := range names {
		start := digits.Len()
		digits.Write(strconv.AppendInt(buffer[:0], int64(l.First+i), 10))
		names[i] = digits.String()[start:]
	}
	return names
}

// ForMessages is All, or nil for 0, 1, 2, ….
func (l *Labels) ForMessages() []string {
	if l.Names == nil && l.First == 0 {
		return nil
	}
	return l.All()
}

// Quote returns a name for use in a message.
func (l *Labels) Quote(i int) string {
	if name := l.Name(i); !IsNumeric(name) {
		return strconv.Quote(usererr.Excerpt(name))
	}
	return l.Name(i)
}

// Describe lists the first few, for a message.
func (l *Labels) Describe() string {
	if l.Names == nil {
		return fmt.Sprintf("the %ss are %d to %d", l.Kind, l.First, l.First+l.Count-1)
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
	if i, ok := l.index[name]; ok {
		return i, true
	}
	i, err := strconv.Atoi(name)
	i -= l.First
	byPosition := l.Names == nil || l.Ordered && l.Words
	return i, byPosition && err == nil && i >= 0 && i < l.Count && (l.Names == nil || !IsNumeric(l.Names[i]))
}

// wordBase less a position is the number that carries a word through an array.
const wordBase = -1 << 52

// ToNumber returns the number that stands for a word in an array.
func (l *Labels) ToNumber(word string) (float64, bool) {
	i, ok := l.index[Canonical(word)]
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
