package chart

import (
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// stripRow is the room that a line has in a strip, for its points that are off the scale.
const stripRow vg.Length = 5

// An outlier is a point that is off the scale.
type outlier struct {
	Point
	line *Line
}

// strip gives the rows of the strip on one side of a scale. Each line that has a point there has a row to itself.
// A crowd shares two: one for what diverged, and one for the rest.
func (d *drawing) strip(panel Panel, y scale, side int) [][]outlier {
	var rows [][]outlier
	var diverged, finite []outlier
	for _, l := range slices.SortedStableFunc(linesOf([]Panel{panel}), byOrder) {
		var row []outlier
		for _, p := range l.Points {
			switch {
			case !d.inSight(l, p) || y.side(p.Error) != side:
			case !l.Faint:
				row = append(row, outlier{p, l})
			case math.IsInf(p.Error, 1):
				diverged = append(diverged, outlier{p, l})
			default:
				finite = append(finite, outlier{p, l})
			}
		}
		rows = append(rows, row)
	}
	if d.x.names != nil { // they stand side by side already
		rows = [][]outlier{slices.Concat(rows...)}
	}
	return slices.DeleteFunc(append(rows, diverged, finite), func(row []outlier) bool { return len(row) == 0 })
}

func byOrder(a, b *Line) int { return a.Order - b.Order }

func stripHeight(rows [][]outlier) vg.Length {
	if len(rows) == 0 {
		return 0
	}
	return vg.Length(len(rows))*stripRow + 4
}

// paintStrip fills the rows from the top down. Where a crowd's marks fall on one another, one is drawn with their number.
func paintStrip(f frame, rows [][]outlier, traces map[*Line]trace, top vg.Length, side int) {
	for i, row := range rows {
		counts := map[vg.Length]int{}
		for _, o := range row {
			counts[traces[o.line].place(o.Point, 0).X]++
		}
		places := len(counts)
		for _, o := range row {
			at, ink := vg.Point{X: traces[o.line].place(o.Point, 0).X, Y: top - 2 - (vg.Length(i)+0.5)*stripRow}, traces[o.line].Ink
			n := counts[at.X]
			if delete(counts, at.X); n > 1 {
				ink = darkGrey
			}
			if n > 0 {
				markBeyond(f.Canvas, at, ink, o.Error, side)
			}
			if n > 1 && vg.Length(places)*16 < f.Size().X {
				f.FillText(textStyle(5.5, ink, draw.XLeft, draw.YCenter), at.Add(vg.Point{X: 3.5, Y: 0.3}), strconv.Itoa(n))
			}
		}
	}
}
