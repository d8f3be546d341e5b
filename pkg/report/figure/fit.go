package figure

import (
	"math"
	"slices"

	"tdsweep/pkg/report"
	"tdsweep/pkg/store"
)

func (c *lineChart) fitX() {
	var points []*store.Point
	for _, l := range c.lines {
		points = append(points, l.Points...)
	}
	if !c.X.Numeric() {
		var index map[report.Level]int
		c.x, index = levelScale(c.X, points)
		c.xOf = func(p *store.Point) float64 { return float64(index[c.X.Level(p)]) }
		return
	}
	var values []float64
	for _, p := range points {
		values = append(values, c.X.Value(p))
	}
	log := c.Kind == Curve || suitsLog(values)
	// β = 0.9, 0.99, 0.999 is spread evenly by 1 − β.
	if gaps := complement(values); c.X == report.Beta && suitsLog(gaps) {
		c.x, c.xTitle = newScale(gaps, true, ""), []string{"1 − β (discount)"}
		c.xOf = func(p *store.Point) float64 { return c.x.position(1 - p.Beta) }
		return
	}
	// The axis stretches to gamma_max, but not so far that the data are lost in a corner.
	least, most := slices.Min(values), slices.Max(values)
	log = log || c.X == report.Gamma && len(slices.Compact(slices.Sorted(slices.Values(values)))) < 4
	for _, g := range c.gammaMax() {
		if reach := max(most/least, 100); log && g >= least/reach && g <= most*reach || !log && g <= 2*most && least <= most/2 {
			values = append(values, g)
		}
	}
	c.x = newScale(values, log, "none")
	c.xOf = func(p *store.Point) float64 { return c.x.position(c.X.Value(p)) }
}

func complement(values []float64) []float64 {
	gaps := make([]float64, len(values))
	for i, v := range values {
		gaps[i] = 1 - v
	}
	return gaps
}

// gammaMax lists the distinct values of gamma_max that are to be marked: only the best line's, if they are many.
func (c *lineChart) gammaMax() []float64 {
	var values []float64
	for _, l := range slices.Backward(c.lines) {
		if g := l.last().GammaMax; c.X == report.Gamma && !l.faint && g > 0 && !slices.Contains(values, g) {
			values = append(values, g)
		}
	}
	if len(values) > maxOverlaid {
		return values[:1]
	}
	return values
}

func (c *lineChart) fitY() {
	ceiling := c.ceiling()
	var values []float64
	highest, cut := 0.0, false
	for _, l := range c.lines {
		for _, p := range l.Points {
			if !math.IsInf(p.Mean, 1) && p.Mean > ceiling {
				cut = true
				continue
			}
			if values = append(values, p.Mean); !math.IsInf(p.Mean, 1) {
				highest = max(highest, p.Mean)
			}
			if e := report.EstimateOf(p); l.banded && e.High > 0 && !math.IsInf(e.High, 1) {
				values = append(values, max(e.Low, e.Mean/3), e.High)
			}
		}
	}
	if cut {
		values = append(values, min(3*highest, math.MaxFloat64))
	}
	// Unless they were asked for, the scale stretches to one line's overlays only: the best that has them.
	for _, o := range c.overlays {
		for _, l := range slices.Backward(c.lines) {
			if l.overlaid && o.has(l.Series) {
				if values = append(values, o.extent(l.Series, highest)...); !c.allOverlays {
					break
				}
			}
		}
	}
	c.y = newScale(values, true, "diverged")
	c.y.empty = highest == 0
}

// ceiling is the error above which points leave by the top. Those on the brink of divergence, which
// would flatten all the others, show as far above the rest, or as means that one wild seed has made.
func (c *lineChart) ceiling() float64 {
	var means []float64
	var steady, start float64 // the largest well-measured error, and the largest at which a falling curve begins
	for _, l := range c.lines {
		for i, p := range l.Points {
			if p.Mean == 0 || math.IsInf(p.Mean, 1) {
				continue
			}
			if means = append(means, p.Mean); !(p.StdErr > 0.4*p.Mean) {
				steady = max(steady, p.Mean)
			}
			if i == 0 && c.Kind == Curve && !l.faint && l.last().Mean < p.Mean {
				start = max(start, p.Mean)
			}
		}
	}
	if len(means) == 0 {
		return 0
	}
	slices.Sort(means)
	usual := means[(len(means)-1)*3/4]
	return max(min(30*max(steady, usual), 1e4*usual), start)
}

// extent gives the values that the y axis must reach to show enough of the overlay.
func (o overlay) extent(s Series, highest float64) []float64 {
	low, high := math.Inf(1), 0.0
	for _, p := range s.Points {
		if v := o.value(p); v > 0 && !math.IsInf(v, 1) {
			low, high = min(low, v), max(high, v)
		}
	}
	return []float64{low, min(high, max(highest, 1e3*low))}
}
