package sweep

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"tdsweep/pkg/input"
)

// A Move gives some axes new values, as a spec would write them. Its keys are indexes into Axes.
type Move map[int]string

// Moves returns the new points around a contender, given all that were tried against it. On each tuned
// axis that varies among those, it goes halfway to the neighbour on either side, or one and two
// gaps past an edge. A move changes one axis or two, so that a slanting valley can be followed.
func Moves(contender *Config, tried *List, fixed []string) (moves []Move) {
	n := newNeighbourhood(contender, tried, fixed)
	var single []Move
	for i := range n.axes {
		earlier := len(single)
		for _, text := range n.steps(&n.axes[i]) {
			move := Move{n.axes[i].Index: text}
			for _, other := range single[:earlier] {
				for axis, otherText := range other {
					moves = append(moves, Move{axis: otherText, n.axes[i].Index: text})
				}
			}
			single = append(single, move)
		}
	}
	return append(single, moves...)
}

// neighbourhood is what lies around a contender.
type neighbourhood struct {
	centre *Config
	axes   []direction
}

// direction is one axis of a neighbourhood. Its offsets are from the centre, on the axis's own scale.
type direction struct {
	*Axis
	levels      map[string]float64 // the offset of each value tried, by its text
	least, most float64            // of the finite offsets
	sides       [2]neighbour       // below and above
}

type neighbour struct {
	offset, distance float64 // 0 if there is none
	config           Config
}

func newNeighbourhood(centre *Config, tried *List, fixed []string) *neighbourhood {
	n := &neighbourhood{centre: centre}
	rival := func(c *Config) bool { return c.Algorithm == centre.Algorithm && c.Label == centre.Label }
	for i := range Axes {
		d := direction{Axis: &Axes[i], levels: map[string]float64{}}
		if d.Context || !d.Numeric() || !d.Applies(centre) || slices.Contains(fixed, d.Name) {
			continue
		}
		for _, c := range tried.All() {
			if offset := n.offset(&d, c); rival(c) && d.Applies(c) {
				if d.levels[d.Text(c)] = offset; finite(offset) {
					d.least, d.most = min(d.least, offset), max(d.most, offset)
				}
			}
		}
		if len(d.levels) > 1 {
			n.axes = append(n.axes, d)
		}
	}
	for _, c := range tried.All() {
		if rival(c) {
			n.consider(c)
		}
	}
	return n
}

// offset is infinite where one of the two values is off a log scale, as λ = 0 and `radius: none` are.
func (n *neighbourhood) offset(d *direction, c *Config) float64 {
	x, centre := d.Value(c), d.Value(n.centre)
	switch {
	case x == centre || !d.Applies(c) || d.rule != nil && d.Rule(c) == d.Rule(n.centre):
		return 0
	case d.log:
		return math.Log(x / centre)
	}
	return x - centre
}

// consider makes c the neighbour on the side where it differs most, if it is the nearest there.
// In a grid those are the next values on each axis; among sampled points they give the local spacing.
func (n *neighbourhood) consider(c *Config) {
	var side *neighbour
	var distance, farthest, offset float64
	for i := range n.axes {
		d := &n.axes[i]
		o := n.offset(d, c)
		if o == 0 {
			continue
		}
		share := math.Abs(o) / (d.most - d.least)
		if distance += float64(share * share); share > farthest {
			side, farthest, offset = &d.sides[int(truth(o > 0))], share, o
		}
	}
	if side != nil && finite(distance) && (side.distance == 0 || distance < side.distance) {
		*side = neighbour{offset, distance, *c}
	}
}

// steps writes the new values on one axis.
func (n *neighbourhood) steps(d *direction) (texts []string) {
	centre := d.Value(n.centre)
	if d.log && !positive(centre) {
		return nil
	}
	for i, sign := range []float64{-1, 1} {
		near, opposite := &d.sides[i], &d.sides[1-i]
		offsets := []float64{near.offset / 2}
		if near.offset == 0 {
			near, offsets = opposite, d.unaligned(sign, math.Abs(opposite.offset))
		}
		for _, offset := range offsets {
			if text := n.write(d, offset, &near.config); text != "" && !slices.Contains(texts, text) {
				texts = append(texts, text)
			}
		}
	}
	return texts
}

// unaligned gives the offsets on a side where no point is in line with the centre, from the gap on the
// other side. That is an edge only if nothing at all was tried beyond.
func (d *direction) unaligned(sign, gap float64) []float64 {
	// Among scattered points the one in line may be far off, so take at most their spacing in a plane.
	spacing := (d.most - d.least) / math.Sqrt(float64(len(d.levels)-1))
	switch {
	case gap > 0:
		gap = min(gap, spacing)
	case spacing > 0:
		gap = spacing / 2
	default: // the other values are off the scale
		gap = math.Ln10 / 2
	}
	if beyond := max(sign*d.least, sign*d.most); beyond > 0 {
		return []float64{sign * min(gap, beyond) / 2}
	}
	return []float64{sign * gap, 2 * sign * gap}
}

// write gives the text of the value at an offset, brought within the axis's limits, or "" if that is the centre.
// Beside an expression it is a multiple of that, so that it means the same at every t and on every problem.
func (n *neighbourhood) write(d *direction, offset float64, neighbour *Config) string {
	centre, steps := d.Value(n.centre), float64(n.centre.Steps)
	x := centre * math.Exp(offset)
	if !d.log {
		if x = max(centre+offset, 0); d.Name == "k" {
			x = min(x, steps-1)
		} else if !d.Valid(x) {
			x = 1
		}
		offset = x - centre
	}
	if x == centre || !d.Valid(x) {
		return ""
	}
	// A value that was tried keeps its spelling.
	same := ""
	for text, at := range d.levels {
		if math.Abs(at-offset) <= 1e-2*math.Abs(offset) && (same == "" || text < same) {
			same = text
		}
	}
	if same != "" {
		return same
	}
	unit, size := unitOf(d.Axis, n.centre)
	if unit == "" {
		unit, size = unitOf(d.Axis, neighbour)
	}
	switch {
	case d.Name == "k" && x == steps-1:
		return "t-1"
	case unit == "" || x == 0:
		if d.Whole {
			return input.Decimal(math.Round(x))
		}
		return input.Decimal(roundWithin(x, x-centre, 3))
	case d.Name == "k":
		unit, size = "t", steps
	}
	return input.Decimal(roundWithin(x/size, (x-centre)/size, 3)) + "*" + unit
}

// unitOf returns the expression that c's value is a multiple of, and what that comes to; or "" for a number or a word.
func unitOf(a *Axis, c *Config) (unit string, size float64) {
	rule := a.Rule(c)
	if _, err := strconv.ParseFloat(rule, 64); err == nil || rule == "" || slices.Contains(a.Words(), rule) {
		return "", 0
	}
	before, after, _ := strings.Cut(rule, "*")
	if factor, err := strconv.ParseFloat(before, 64); err == nil && factor != 0 && (bracketed(after) == after || enclosed(after)) {
		return after, a.Value(c) / factor
	}
	return bracketed(rule), a.Value(c)
}

// enclosed reports whether an expression is all within one pair of parentheses.
func enclosed(rule string) bool {
	depth := 0
	for i, r := range rule {
		if depth += int(truth(r == '(') - truth(r == ')')); depth == 0 {
			return i > 0 && i == len(rule)-1
		}
	}
	return false
}

// Moved yields what a move makes of a configuration, at its t and at the shorter ones of its grid, which cost
// next to nothing. It yields none that is invalid, or that the grid's `where` leaves out.
func (s *Spec) Moved(facts Facts, c *Config, move Move, yield func(*Config)) {
	for _, g := range s.grids {
		moved := g.moved(c, move)
		if moved == nil {
			continue
		}
		e := newExpander(facts, s.Delta, 0)
		e.lenient = true
		if e.expandGrid(moved, true) != nil {
			continue
		}
		reaches := false
		for _, made := range e.Configs.All() {
			reaches = reaches || made.Steps == c.Steps
		}
		for _, made := range e.Configs.All() {
			if reaches && made.Steps <= c.Steps {
				yield(made)
			}
		}
	}
}

// moved returns the grid narrowed to one moved configuration, or nil if c cannot be from this grid.
// The steps stay the grid's, as does any axis that did not apply to c.
func (g *grid) moved(c *Config, move Move) *grid {
	if g.label != c.Label {
		return nil
	}
	moved := *g
	moved.axes, moved.sample = slices.Clone(g.axes), 1
	for i := range Axes {
		a := &Axes[i]
		text, ok := move[i]
		switch {
		case ok:
		case a.Name == "steps" && g.axes[i].sampled == nil || !a.Applies(c):
			continue
		case !a.Numeric() && !slices.ContainsFunc(g.axes[i].terms, func(t term) bool { return t.value == a.Value(c) }):
			return nil
		default:
			text = a.Text(c)
		}
		v, err := readValues(i, literal(g.at, a.Name, text))
		if err != nil || v.build() != nil {
			return nil
		}
		moved.axes[i], moved.uses = v, moved.uses|v.pieces[0].uses
	}
	return &moved
}
