// Package chart draws panels of lines, cells or dots as PNG, SVG or PDF. It knows nothing of sweeps.
package chart

import "image/color"

// A Figure is panels that share their axes and one legend.
type Figure struct {
	Title    string
	Subtitle []string // phrases
	X, Y     Axis
	// Color measures the error on a map, or in a crowd of lines what tells them apart. Otherwise it is nil.
	Color   *Axis
	Panels  []Panel
	Columns int  // of panels; 0 for as many as fit
	OwnY    bool // each panel of lines has a scale of its own
	// Shortfalls word the reasons, three at most, for which a point has fewer seeds than others.
	Shortfalls []string
}

// An Axis is what is measured along an edge, or by colour.
type Axis struct {
	Titles []string // from the fullest wording to the shortest
	Names  []string // of the places 0, 1, …, if it has those and not a continuum
	Log    bool
	// Low and High are the limits, or nil to fit the data.
	Low, High *float64
	// Step is the width of a cell on a continuum, in decades if Log.
	Step float64
	// Infinite labels the place for +Inf.
	Infinite string
}

// A Panel holds lines and rules, or else the spots of a map.
type Panel struct {
	Heading string
	Lines   []Line // the last is drawn on top
	Rules   []Rule
	Spots   []Point // cells if both axes have Names or a Step, and otherwise dots
	Best    string  // words the spot that is Best
}

// A Point is an error, which is +Inf if it diverged.
type Point struct {
	X, Y      float64 // Y only on a map
	Error     float64
	Low, High float64 // of its band, or NaN
	Wild      bool    // a few runs made the mean, so it need not be on the scale
	Best      bool
	Seeds     int64
	Shortfall int // 0 if it has all the seeds, or else its place in Shortfalls, from 1
}

// A Line is points in the order of X.
type Line struct {
	Style
	Name   string // in the legend, if it has a place there
	Order  int    // in the legend
	Shade  float64
	Points []Point
	Level  bool // its one point has no X, and is drawn right across
	Loose  bool // its points differ in more than X, and are not joined
	Guides []Guide
}

// A Style is how a line looks. Marker and Dashes may be any number: they wrap around.
type Style struct {
	Ink            color.NRGBA
	Marker, Dashes int
	Faint          bool // one of a crowd: thin, and coloured by Shade if the figure has a Color
}

// A Guide is what theory says of a line.
type Guide struct {
	Name   string
	Dashes int
	Values []float64 // at the line's points, or NaN
	Fit    bool      // the scale stretches to show it
}

// A Rule is a vertical line.
type Rule struct {
	Name   string
	X      float64
	Ink    color.NRGBA
	Dashes int
}
