package chart

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"tdsweep/pkg/table"
)

// A scale places values along an axis. A frame is linear in these positions, so that
// 0 and +Inf, which have no logarithm, get slots of their own beyond the ends.
type scale struct {
	log       bool
	binary    bool     // every value is a power of two
	low, high float64  // the positions of ordinary values
	zero      bool     // there is a slot for 0 below low
	infinite  string   // the label of the slot for +Inf above high, if there is one
	empty     bool     // no value is on the scale proper
	names     []string // of the places 0, 1, …, if it is not a continuum
	featured  int      // the place that is labelled whichever others are
}

const (
	marginShare = 0.04 // of the span, left free at each end
	slotShare   = 0.09 // of the span, between an end and its slot
)

// Admits reports whether a value is within the axis's limits.
func (a Axis) Admits(v float64) bool {
	return (a.Low == nil || v >= *a.Low) && (a.High == nil || v <= *a.High)
}

// fit gives the scale for those of values that the axis admits.
func (a Axis) fit(values []float64) scale {
	if a.Names != nil {
		return scale{low: -0.5, high: float64(len(a.Names)) - 0.5, names: a.Names}
	}
	s := scale{log: a.Log, binary: a.Log, low: math.Inf(1), high: math.Inf(-1)}
	for _, v := range values {
		switch {
		case math.IsNaN(v) || !a.Admits(v):
		case math.IsInf(v, 1):
			s.infinite = a.Infinite
		case a.Log && v <= 0:
			s.zero = true
		default:
			s.low, s.high = min(s.low, s.position(v)), max(s.high, s.position(v))
			fraction, _ := math.Frexp(v)
			s.binary = s.binary && math.Abs(fraction-0.75) > 0.25-1e-12
		}
	}
	for _, limit := range []*float64{a.Low, a.High} {
		if limit != nil {
			s.low, s.high = min(s.low, s.position(*limit)), max(s.high, s.position(*limit))
		}
	}
	if s.empty = s.low > s.high; s.empty {
		s.low, s.high = 0, 0
	}
	s.binary = s.binary && s.high-s.low > 0.5
	pad := cmp.Or(a.Step/2, marginShare*(s.high-s.low))
	if size := max(math.Abs(s.low), math.Abs(s.high)); pad <= 1e-12*max(size, 1) && (a.Log || pad <= 1e-12*size || pad < 1e-300) {
		pad = 0.5
		if !a.Log && size > 1e-290 {
			pad = size / 10
		}
	}
	if a.Low == nil || a.Step > 0 {
		s.low -= pad
	}
	if a.High == nil || a.Step > 0 {
		s.high += pad
	}
	return s
}

// SuitsLog reports whether values are spread more evenly by their logarithms.
func SuitsLog(values []float64) bool {
	if slices.ContainsFunc(values, func(v float64) bool { return v < 0 }) {
		return false
	}
	positive := slices.DeleteFunc(slices.Clone(values), func(v float64) bool { return !(v > 0) || math.IsInf(v, 1) })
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

// holds reports whether a position is on the scale proper, to within rounding.
func (s scale) holds(position float64) bool {
	slack := 1e-9 * (s.high - s.low)
	return s.low-slack <= position && position <= s.high+slack
}

// side is 1 for a value above the axis and its slots, −1 for one below, and otherwise 0.
func (s scale) side(v float64) int {
	position := s.position(v)
	if s.holds(position) || s.zero && v <= 0 || s.infinite != "" && math.IsInf(v, 1) {
		return 0
	}
	return cmp.Compare(position, s.low)
}

// ends gives the positions at the ends of the axis, slots included.
func (s scale) ends() (low, high float64) {
	low, high = s.low, s.high
	if s.zero {
		low -= 1.5 * s.slot()
	}
	if s.infinite != "" {
		high += s.slot()
	}
	return low, high
}

// share is how far along the axis a position lies. Far beyond it, all are alike.
func (s scale) share(position float64) float64 {
	low, high := s.ends()
	return min(max((position-low)/(high-low), -1e3), 1e3)
}

// A tick with no label is a minor one.
type tick struct {
	position float64
	label    string
}

// ticks labels about `room` places at most, in order.
func (s scale) ticks(room int) []tick {
	var ticks []tick
	switch room = max(room, 2); {
	case s.empty:
	case s.names != nil:
		stride := (len(s.names) + room - 1) / room
		for i := s.featured % stride; i < len(s.names); i += stride {
			ticks = append(ticks, tick{float64(i), s.names[i]})
		}
	case !s.log:
		ticks = evenTicks(s.low, s.high, room)
	case s.binary:
		ticks = binaryTicks(s.low, s.high, room)
	case s.high-s.low < 0.8:
		ticks = evenTicks(math.Pow(10, s.low), min(math.Pow(10, s.high), math.MaxFloat64), room)
		for i := range ticks {
			ticks[i].position = math.Log10(ticks[i].position)
		}
	default:
		ticks = decadeTicks(s.low, s.high, room)
	}
	ticks = slices.DeleteFunc(ticks, func(t tick) bool { return !s.holds(t.position) })
	if s.zero {
		ticks = slices.Insert(ticks, 0, tick{s.position(0), "0"})
	}
	if s.infinite != "" {
		ticks = append(ticks, tick{s.position(math.Inf(1)), s.infinite})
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

// evenTicks gives two at least, since one says nothing of the scale.
func evenTicks(low, high float64, room int) []tick {
	var ticks []tick
	for parts := min(room, 7); len(ticks) < 2 && parts <= 7; parts++ {
		step := roundStep((high - low) / float64(parts))
		ticks = nil
		for i := math.Ceil(low/step - 1e-9); i <= high/step+1e-9 && len(ticks) <= parts; i++ {
			ticks = append(ticks, tick{i * step, Typeset(table.Digits(i*step, 13))})
		}
	}
	return ticks
}

// binaryTicks labels powers of two.
func binaryTicks(low, high float64, room int) []tick {
	octave := math.Log10(2)
	first, last := int(math.Ceil(low/octave-1e-9)), int(math.Floor(high/octave+1e-9))
	stride := (last - first + room) / room
	var ticks []tick
	for e := first; e <= last; e++ {
		t := tick{position: float64(e) * octave}
		switch {
		case (last-e)%stride != 0:
		case first >= 0 && last <= 12:
			t.label = strconv.Itoa(1 << e)
		default:
			t.label = "2" + superscript(e)
		}
		ticks = append(ticks, t)
	}
	return ticks
}

// decadeTicks labels powers of ten, and on a short axis 2 and 5 times them, or 3 times.
func decadeTicks(low, high float64, room int) []tick {
	span := high - low
	stride := int(max(roundStep(span/float64(room)), 1))
	if span < 2*float64(stride) && stride > 1 { // two labels at least
		stride /= 2
	}
	var ticks []tick
	for e := int(math.Floor(low)); e <= int(math.Ceil(high)); e++ {
		for m := 1; m <= 9; m++ {
			t := tick{position: float64(e) + math.Log10(float64(m))}
			if m > 1 && span > min(8, float64(room)) || stride > 5 && e%stride != 0 {
				continue
			}
			switch fine := span < 1.1 || 3*span <= float64(room); {
			case span < 2 && (m == 1 || fine && (m == 2 || m == 5) || !fine && m == 3):
				t.label = Typeset(table.Digits(float64(m)*math.Pow10(e), 3))
			case m == 1 && e%stride == 0:
				t.label = "10" + superscript(e)
			}
			ticks = append(ticks, t)
		}
	}
	return ticks
}
