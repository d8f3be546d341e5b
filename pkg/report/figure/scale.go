package figure

import (
	"math"
	"slices"
	"sort"
	"strconv"
	"strings"

	"gonum.org/v1/plot"

	"tdsweep/pkg/report"
)

// A scale places values along an axis. The plot itself is always linear in
// these positions, so that 0 and +Inf, which have no logarithm, get slots of
// their own beyond the ends.
type scale struct {
	log       bool
	low, high float64   // the positions of ordinary values
	zero      bool      // there is a slot for 0 below low
	infinite  string    // the label of the slot for +Inf above high, if there is one
	empty     bool      // every value is in a slot
	names     []string  // of the places 0, 1, …, if the axis has cells and not a continuum
	numbers   []float64 // of those places, or NaN for a name or an expression
}

const (
	marginShare = 0.04 // of the span, left free at each end
	slotShare   = 0.09 // of the span, between an end and its slot
)

// newScale fits a scale to values, leaving out NaN.
func newScale(values []float64, log bool, infinite string) scale {
	s := scale{log: log, low: math.Inf(1), high: math.Inf(-1)}
	for _, v := range values {
		switch {
		case math.IsNaN(v):
		case math.IsInf(v, 1):
			s.infinite = infinite
		case log && v <= 0:
			s.zero = true
		default:
			s.low, s.high = min(s.low, s.position(v)), max(s.high, s.position(v))
		}
	}
	if s.low > s.high {
		s.low, s.high = 0, 0
	}
	pad := marginShare * (s.high - s.low)
	if size := max(math.Abs(s.low), math.Abs(s.high)); pad <= 1e-9*max(size, 1) && (log || pad <= 1e-9*size) {
		pad = 0.5
		if !log && size > 0 {
			pad = size / 10
		}
	}
	s.low, s.high = s.low-pad, s.high+pad
	return s
}

// namedScale places the i-th name at i.
func namedScale(names []string) scale {
	return scale{low: -0.5, high: float64(len(names)) - 0.5, names: names}
}

// suitsLog reports whether values are spread more evenly by their logarithms.
func suitsLog(values []float64) bool {
	var positive []float64
	for _, v := range values {
		if v < 0 {
			return false
		}
		if v > 0 && !math.IsInf(v, 1) {
			positive = append(positive, v)
		}
	}
	slices.Sort(positive)
	positive = slices.Compact(positive)
	n := len(positive)
	if n < 2 || positive[n-1] < 8*positive[0] {
		return false
	}
	middle := positive[(n-1)/2]
	return middle-positive[0] < (positive[n-1]-positive[0])/3
}

func (s scale) slot() float64 { return slotShare * (s.high - s.low) }

func (s scale) position(v float64) float64 {
	switch {
	case math.IsInf(v, 1):
		return s.high + s.slot()/2
	case !s.log:
		return v
	case v <= 0:
		return s.low - s.slot()
	}
	return math.Log10(v)
}

// holds reports whether a position is on the scale proper.
func (s scale) holds(position float64) bool { return s.low <= position && position <= s.high }

// limits gives the ends of the axis, slots included.
func (s scale) limits() (low, high float64) {
	low, high = s.low, s.high
	if s.zero {
		low -= 1.5 * s.slot()
	}
	if s.infinite != "" {
		high += s.slot()
	}
	return low, high
}

// ticks labels about `room` places at most.
func (s scale) ticks(room int) []plot.Tick {
	var ticks []plot.Tick
	switch room = max(room, 3); {
	case s.empty:
	case s.dense():
		ticks = s.roundTicks(room)
	case s.names != nil:
		stride := (len(s.names) + room - 1) / room
		for i := 0; i < len(s.names); i += stride {
			ticks = append(ticks, plot.Tick{Value: float64(i), Label: s.names[i]})
		}
	case !s.log:
		ticks = evenTicks(s.low, s.high, room)
	case s.high-s.low < 0.9:
		ticks = evenTicks(math.Pow(10, s.low), math.Pow(10, s.high), room)
		for i := range ticks {
			ticks[i].Value = math.Log10(ticks[i].Value)
		}
	default:
		ticks = decadeTicks(s.low, s.high, room)
	}
	if s.zero {
		ticks = append(ticks, plot.Tick{Value: s.position(0), Label: "0"})
	}
	if s.infinite != "" {
		ticks = append(ticks, plot.Tick{Value: s.position(math.Inf(1)), Label: s.infinite})
	}
	return ticks
}

// dense reports whether there are too many numbered cells to label each.
func (s scale) dense() bool {
	return len(slices.DeleteFunc(slices.Clone(s.numbers), math.IsNaN)) > 9
}

// roundTicks labels round numbers where they fall among the cells, and the cells that stand apart.
func (s scale) roundTicks(room int) []plot.Tick {
	var ticks []plot.Tick
	var places, values []float64
	log := suitsLog(s.numbers)
	for i, v := range s.numbers {
		if math.IsNaN(v) || log && v == 0 {
			ticks = append(ticks, plot.Tick{Value: float64(i), Label: s.names[i]})
		} else {
			places, values = append(places, float64(i)), append(values, v)
		}
	}
	inner := newScale(values, log, "")
	for i, v := range values {
		values[i] = inner.position(v)
	}
	for _, tick := range inner.ticks(room) {
		if at := tick.Value; tick.Label != "" && at > values[0]-1e-9 && at < values[len(values)-1]+1e-9 {
			i := min(max(sort.SearchFloat64s(values, at), 1), len(values)-1)
			tick.Value = places[i-1] + (places[i]-places[i-1])*(at-values[i-1])/(values[i]-values[i-1])
			ticks = append(ticks, tick)
		}
	}
	gap := 0.6 * float64(len(s.numbers)) / float64(room)
	for i, tick := range ticks {
		if slices.ContainsFunc(ticks[:i], func(t plot.Tick) bool { return t.Label != "" && math.Abs(t.Value-tick.Value) < gap }) {
			ticks[i].Label = ""
		}
	}
	return ticks
}

// roundStep rounds up to 1, 2 or 5 times a power of ten.
func roundStep(least float64) float64 {
	unit := math.Pow(10, math.Floor(math.Log10(least)))
	for _, m := range []float64{1, 2, 5} {
		if m*unit >= least {
			return m * unit
		}
	}
	return 10 * unit
}

func evenTicks(low, high float64, room int) []plot.Tick {
	step := roundStep((high - low) / float64(min(room, 7)))
	var ticks []plot.Tick
	for i := math.Ceil(low / step); i*step <= high && len(ticks) <= room; i++ {
		ticks = append(ticks, plot.Tick{Value: i * step, Label: typeset(report.Digits(i*step, 12))})
	}
	return ticks
}

// decadeTicks labels powers of ten, and 2 and 5 times them on a short axis.
func decadeTicks(low, high float64, room int) []plot.Tick {
	stride := int(max(roundStep((high-low)/float64(room)), 1))
	var ticks []plot.Tick
	for e := int(math.Floor(low)); e <= int(math.Ceil(high)); e++ {
		for m := 1; m <= 9; m++ {
			tick := plot.Tick{Value: float64(e) + math.Log10(float64(m))}
			if tick.Value < low || tick.Value > high || m > 1 && high-low > 8 || stride > 5 && e%stride != 0 {
				continue
			}
			switch {
			case high-low < 2 && (m == 1 || m == 2 || m == 5):
				tick.Label = typeset(report.Digits(float64(m)*math.Pow10(e), 3))
			case m == 1 && e%stride == 0:
				tick.Label = "10" + superscript(e)
			}
			ticks = append(ticks, tick)
		}
	}
	return ticks
}

const (
	raised  = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
	lowered = "0123456789−"
)

func superscript(n int) string {
	return strings.Map(func(r rune) rune {
		if r == '-' {
			return '⁻'
		}
		return []rune(raised)[r-'0']
	}, strconv.Itoa(n))
}

// typeset writes a number such as 3e-5 as 3×10⁻⁵, and leaves other text alone.
func typeset(number string) string {
	if _, err := strconv.ParseFloat(number, 64); err != nil {
		return number
	}
	mantissa, exponent, scientific := strings.Cut(number, "e")
	mantissa = strings.Replace(mantissa, "-", "−", 1)
	if !scientific {
		return mantissa
	}
	e, _ := strconv.Atoi(exponent)
	if mantissa == "1" {
		return "10" + superscript(e)
	}
	return mantissa + "×10" + superscript(e)
}
